import type { Series } from '../../src/lab/results.ts';
import type { Sketch } from '../support/sketch.ts';

/** The same force at each end of a strip of ground, with a prize in the middle. A game takes a few milliseconds. */
export const SKIRMISH = {
  ground: 'wood open wood',
  turns: 2,
  blue: { b1: { at: 0 }, b2: { at: 0 } },
  red: { r1: { at: 2 }, r2: { at: 2 } },
  victory: { objectives: [{ id: 'middle', at: '1,0', points: 1 }] },
} satisfies Sketch;

export const seriesOf = (games: number, more: Partial<Series> = {}): Series => ({
  players: ['scripted', 'scripted'],
  seed: 1,
  swap: false,
  games,
  ...more,
});

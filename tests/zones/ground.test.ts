import { describe, expect, it } from 'vitest';
import type { Game } from '../support/game.ts';
import { activated, duel } from '../support/situations.ts';
import { openGround } from '../support/sketch.ts';

/** Wheeled vehicles cover 4, 1 or 0 zones, and infantry tells very difficult from impassable. */
function difficultyOf(ground: string): string {
  const row = `open ${ground} open open open`;
  const reach = activated(row, { type: 'wheeled' }).destinations().length;
  if (reach > 0) return { 4: 'practicable', 1: 'difficult' }[reach] ?? `${reach} zones`;
  return activated(row).destinations().join() === '1' ? 'very difficult' : 'impassable';
}

const COVER_BY_DICE: Record<number, string> = { 4: 'open', 3: 'light', 2: 'dense' };
const coverIn = (game: Game) => COVER_BY_DICE[game.act('fire', { target: 'target' }).wanted.dice];

describe('ground', () => {
  const rows: [string, string, string][] = [
    ['open bridge ford', 'practicable', 'open'],
    ['field wood orchard paddy vineyard open+wreck', 'difficult', 'light'],
    ['marsh', 'very difficult', 'light'],
    ['bank dune rocks gully', 'difficult', 'dense'],
    ['building forest hill', 'very difficult', 'dense'],
    ['open+trench open+shell-hole open+barricade', 'very difficult', 'light'],
    ['open+mines open+wire', 'very difficult', 'open'],
    ['open+traps', 'practicable', 'open'],
    ['rocks+trench', 'very difficult', 'dense'],
    ['wood+wire', 'very difficult', 'light'],
  ];
  const cases = rows.flatMap(([grounds, ...effects]) =>
    grounds.split(' ').map((ground) => [ground, ...effects] as const),
  );

  it.each(cases)('%s is %s, with %s cover', (ground, difficulty, cover) => {
    expect(difficultyOf(ground)).toBe(difficulty);
    expect(coverIn(duel({ ground }))).toBe(cover);
  });

  it('a bunker is difficult, with dense cover', () => {
    expect(activated('open bunker open open open', { type: 'cavalry' }).destinations()).toEqual([1, 2, 3]);
    expect(activated('open bunker', { type: 'heavy' }).destinations()).toEqual([]);
    expect(coverIn(duel({ ground: 'bunker' }))).toBe('dense');
  });

  it('water is impassable, even to all-terrain groups', () => {
    expect(difficultyOf('water')).toBe('impassable');
    expect(activated('open water open', { skills: 'all-terrain' }).destinations()).toEqual([]);
  });

  it('wire does not hinder a tracked vehicle', () => {
    expect(activated('open open+wire open open open', { type: 'tracked' }).destinations()).toEqual([1, 2, 3]);
  });
});

describe('a vehicle in a zone', () => {
  const truck = { at: 1, type: 'wheeled' };

  it('gives light cover to others, but not to itself', () => {
    expect(coverIn(duel({ red: { truck } }))).toBe('light');
    expect(coverIn(duel({ target: truck }))).toBe('open');
    expect(coverIn(duel({ target: truck, red: { truck } }))).toBe('light');
  });

  it('gives none while it is face down, which would betray it', () => {
    expect(coverIn(duel({ red: { truck: { ...truck, hidden: true } } }))).toBe('open');
  });

  it('slows nobody', () => {
    expect(activated(openGround(6), { type: 'wheeled' }, { blue: { truck } }).destinations()).toEqual([1, 2, 3, 4]);
  });
});

describe('a lined border', () => {
  const lined = (kind: string, between = '0,0/1,0') => ({ map: { edges: [{ kind, between }] } });

  it.each(['hedge', 'wall', 'stream'])('with a %s is difficult, except by road', (kind) => {
    expect(activated(openGround(4), { type: 'wheeled' }, lined(kind)).destinations()).toEqual([1]);
    expect(activated('open+road open+road open open', { type: 'wheeled' }, lined(kind)).destinations()).toEqual([
      1, 2, 3,
    ]);
  });

  it.each([
    ['hedge', 'light'],
    ['wall', 'light'],
    ['stream', 'open'],
  ])('with a %s gives %s cover against fire across it', (kind, cover) => {
    expect(coverIn(duel({ more: lined(kind) }))).toBe(cover);
  });

  it('gives cover only if it is a border of the target’s zone, on the shooter’s side', () => {
    const coverBehind = (between: string) => coverIn(duel({ target: { at: 2 }, more: lined('wall', between) }));
    expect(['0,0/1,0', '1,0/2,0', '2,0/3,0'].map(coverBehind)).toEqual(['open', 'light', 'open']);
  });

  it('is the last one crossed, when the line leaves a zone and comes back to it', () => {
    const map = { zones: ['.. u .. u ..', '.. u u u ..'], edges: [{ kind: 'wall', between: 'u/4,0' }] };
    expect(coverIn(activated([openGround(5), openGround(5)], {}, { map, red: { target: { at: 4 } } }))).toBe('light');
  });

  it('must be lined for half of its length', () => {
    const coverBehind = (between: string) => {
      const map = { zones: ['a b', 'a b'], edges: [{ kind: 'wall', between }] };
      return coverIn(activated(['open open', 'open open'], {}, { map, red: { target: { at: 'b' } } }));
    };
    expect(['0,0/1,0', '0,0/1,0 0,1/1,1'].map(coverBehind)).toEqual(['open', 'light']);
  });
});

describe('a zone', () => {
  const three = { a: { at: 1 }, b: { at: 1 }, c: { at: 1 } };

  it('holds three groups besides characters', () => {
    const others = { a: { at: 1 }, b: { at: 1 }, chief: { at: 1, type: 'character' } };
    expect(activated('open open', {}, { blue: others }).destinations()).toEqual([1]);
    expect(activated('open open', {}, { blue: three }).refusal('move', { path: [1] })).toBe('noRoom');
    expect(activated('open open', { type: 'character' }, { blue: three }).destinations()).toEqual([1]);
  });

  it('cannot be crossed when it is full', () => {
    expect(activated('open open open', {}, { blue: three }).destinations()).toEqual([]);
  });

  it('holds one side only', () => {
    expect(duel().refusal('move', { path: [1] })).toBe('enemyZone');
  });

  it('counts as one step, however many hexes it has, and an obstacle in one hex fills it', () => {
    const map = { zones: ['a b b b b b c d'] };
    expect(activated(openGround(8), {}, { map }).destinations()).toEqual([3, 6]);
    expect(activated('open open open open open open+wire open open', {}, { map }).destinations()).toEqual([3]);
  });
});

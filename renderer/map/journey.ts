import { clamp, degrees, polar, TURN, times, turnBetween } from '../../src/art/drawing/geometry.ts';
import { Route } from '../../src/art/drawing/route.ts';
import { item } from '../../src/board/basics.ts';
import type { Point } from '../../src/board/grid.ts';
import type { Manner } from '../../src/board/pieces.ts';
import { easeInOut, easeOut } from './clock.ts';

/** Where a piece is and which way it points, at a time from 0 to 1. */
export type Journey = (time: number) => Point & { heading: number };

interface Gait {
  /** The share of the way that is covered by a time. */
  pace(time: number): number;
  /** How far it strays to the side, in map units. */
  sway(time: number): number;
}

const swing = (time: number, count: number) => Math.sin(time * count * TURN);

const GAITS: Record<Manner, Gait> = {
  march: { pace: easeInOut, sway: () => 0 },
  charge: { pace: (time) => time ** 2.2, sway: () => 0 },
  recoil: {
    pace: (time) => easeOut(easeOut(time) * 0.4 + time * 0.6),
    sway: (time) => swing(time, 4) * 6 * (1 - time),
  },
  rout: { pace: (time) => time + swing(time, 3) * 0.025, sway: (time) => swing(time, 2.5) * 13 * swing(time, 0.5) },
};

/** In map units: a piece looks this far along its way, and takes twice as far to wheel on to it or off it. */
const WHEEL = 40;
const SAMPLES = 48;

/** A piece points the way that it goes, unless it is thrown back or the way is too short to wheel in. */
export function journey(through: readonly Point[], from: number, to: number, manner: Manner): Journey {
  const route = new Route(through);
  const { pace, sway } = GAITS[manner];
  const follows = manner !== 'recoil' && route.length > 4 * WHEEL;
  const courseAt = follows ? course(route, from) : () => from;
  const last = courseAt(1) + turnBetween(courseAt(1), to);
  const wheeling = follows ? (2 * WHEEL) / route.length : 1;
  const mix = (a: number, b: number, share: number) => a + (b - a) * easeInOut(clamp(share / wheeling, 0, 1));
  return (time) => {
    const share = pace(time);
    const along = share * route.length;
    return {
      ...polar(route.at(along), route.bearingAt(along, WHEEL) + TURN / 4, sway(time)),
      heading: mix(last, mix(from, courseAt(share), share), 1 - share) + (manner === 'rout' ? sway(time) * 1.5 : 0),
    };
  };
}

/** The heading of a route at each share of its length, counted on from `start` so that it never jumps by a full turn. */
function course(route: Route, start: number): (share: number) => number {
  let heading = start;
  const headings = times(SAMPLES + 1, (step) => {
    heading += turnBetween(heading, degrees(route.bearingAt((step / SAMPLES) * route.length, WHEEL)) + 90);
    return heading;
  });
  return (share) => {
    const step = clamp(Math.floor(share * SAMPLES), 0, SAMPLES - 1);
    const [before, after] = [item(headings, step), item(headings, step + 1)];
    return before + (after - before) * (share * SAMPLES - step);
  };
}

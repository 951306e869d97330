import type { Hex } from '../../../board/grid.ts';
import { hexesBeside, sidesAlong, vertexOf } from '../ground/corners.ts';
import { brush, trail, unwound } from '../ground/shapes.ts';
import type { Land } from './land.ts';
import { route } from './routes.ts';

const NARROWEST_WITH_WATER = 6;

/** Where to put things that are about so far apart along a line: one at the least. */
function spaced(land: Land, length: number, spacing: number): number[] {
  const count = Math.max(1, Math.round(length / spacing));
  return Array.from({ length: count }, (_, index) => ((index + land.random(0.3, 0.7)) * length) / count);
}

/** How far a winding line has strayed, after so many hexes. */
function winding(land: Land, reach: number): (run: number) => number {
  const waves = [11, 23, 61].map((length) => ({ length: length * land.random(0.85, 1.3), phase: land.random(0, 7) }));
  const sway = ({ length, phase }: (typeof waves)[number], run: number) =>
    Math.min(reach, length / 6) * Math.sin(phase + (2 * Math.PI * run) / length);
  return (run) => waves.reduce((sum, wave) => sum + sway(wave, run), 0) * 0.7;
}

/** Winding courses from one long side of the map to the other. None on a map too small to have banks. */
export function coursesAcross(land: Land, spacing: number): Hex[][] {
  if (land.length < NARROWEST_WITH_WATER) return [];
  return spaced(land, land.length, spacing).map((start) => {
    const [stray, slant] = [winding(land, land.length / 9), land.random(-0.3, 0.3) * Math.min(1, 30 / land.breadth)];
    const points = Array.from({ length: Math.ceil(land.breadth / 2) + 1 }, (_, step) => {
      const along = start + stray(step * 2) + slant * (step * 2 - land.breadth / 2);
      return land.at(Math.max(2, Math.min(land.length - 3, along)), step * 2);
    });
    return unwound(trail(land.grid, points));
  });
}

/** `swell` is the share of its length in which a river is wider than a hex. */
export function floodRivers(land: Land, courses: readonly Hex[][], swell: number): void {
  const width = land.noise(4);
  for (const hex of courses.flat()) {
    const beside = land.at(Math.min(land.length - 2, land.along(hex) + 1), land.across(hex));
    land.paint(width(hex) + 0.5 < swell * 1.2 && land.length > 15 ? [hex, beside] : [hex], 'wa');
  }
}

/** Fords in the stretches of the rivers that are far from any other crossing. */
export function addFords(land: Land, courses: readonly Hex[][]): void {
  const gap = land.scale === 'zones' ? 6 : 9;
  for (const hex of courses.flat()) {
    if (land.inset(hex) === 0 || brush(land.grid, [hex], gap).some((near) => land.is(near, 'br', 'fd'))) continue;
    const [from, to] = [-3, 3].map((step) => land.at(land.along(hex) + step, land.across(hex))) as [Hex, Hex];
    if (land.is(from, 'wa') || land.is(to, 'wa')) continue;
    const wet = route(land, from, to, (_, next) => (land.is(next, 'wa') ? 4 : 1)).filter((one) => land.is(one, 'wa'));
    land.paint(wet, 'fd');
  }
}

/** Brooks that come in at one end of the map, and run until they meet a river or leave it. Gives their banks. */
export function runStreams(land: Land, spacing: number): Hex[] {
  const { grid, length, breadth } = land;
  if (breadth < NARROWEST_WITH_WATER) return [];
  return spaced(land, breadth, spacing).flatMap((start) => {
    const [stray, backward] = [winding(land, 2), land.chance(0.5)];
    const slant = land.pick([-1, 1]) * land.random(0.2, 0.5) * Math.min(1, 30 / length);
    const source = start - slant * land.random(0, length / 3);
    const points = [];
    for (let run = -2; run <= length + 2; run += 2) {
      const across = source + stray(run) + slant * run;
      const along = backward ? length - 1 - run : run;
      const hex = land.at(along, across);
      const { q, r } = vertexOf(grid, hex, 0);
      // A point off the map is thrown well clear of it, so that the brook does not stop short of the edge.
      const inward = land.at(Math.max(2, Math.min(length - 3, along)), Math.max(2, Math.min(breadth - 3, across)));
      const off = along < 0 || along > length - 1 || across < 0 || across > breadth - 1;
      const from = vertexOf(grid, off ? inward : hex, 0);
      points.push({ q: 2 * q - from.q, r: 2 * r - from.r });
      if (off && run > length / 3) break;
    }
    const sides = sidesAlong(grid, points);
    const mouth = sides.findIndex((side) => hexesBeside(grid, side).some((hex) => land.is(hex, 'wa')));
    const course = mouth < 0 ? sides : sides.slice(0, mouth);
    land.line(course, 'stream');
    return course.flatMap((side) => hexesBeside(grid, side));
  });
}

import { item, lowest } from '../../../board/basics.ts';
import type { Point } from '../../../board/grid.ts';
import type { RoadKind } from '../../../board/map.ts';
import { INK, SEPIA, SHADOW } from '../../drawing/colours.ts';
import { bearing, between, frame } from '../../drawing/geometry.ts';
import { type Pen, penOf } from '../../drawing/pen.ts';
import { placed, type Shape } from '../../drawing/shapes.ts';
import type { Site } from '../lattice.ts';
import type { Painter, Survey } from '../survey.ts';
import { WET } from './water.ts';

const along = (lines: readonly (readonly Point[])[]): Pen => penOf(lines, (pen, points) => pen.line(...points));

export function roads(survey: Survey): Shape[] {
  const lanes = survey.near(survey.sites).flatMap((site) => survey.lanes.through(site));
  const courses = (kind: RoadKind) => lanes.filter((lane) => lane.kind === kind).map(({ points }) => points);
  const [road, track] = [along(courses('road')), along(courses('track'))];
  const dashes = along(courses('track').flatMap((points) => [points.slice(0, 3), points.slice(4)]));
  return [
    track.shape({ stroke: '#a3875a', width: 7.6 }),
    track.shape({ stroke: '#dfc897', width: 6 }),
    dashes.shape({ stroke: SEPIA, width: 1.5, butt: true }),
    road.shape({ stroke: SHADOW, width: 16, alpha: 0.08 }),
    road.shape({ stroke: '#6b5639', width: 11.6 }),
    road.shape({ stroke: '#f8efd6', width: 9 }),
  ];
}

/** A bridge carries its road. With none in its space, it takes the driest way across. */
function spans(site: Site, survey: Survey): (readonly Point[])[] {
  const { board, lattice, lanes } = survey;
  if (board.hasRoad(board.spaceOf(site.hex))) return lanes.through(site).map(({ points }) => points);
  const ends = (direction: number) => [lattice.beside(site, direction), lattice.beside(site, direction + 3)];
  const depth = (end: Site) =>
    survey.terrain(end) === 'bridge' ? 1 : WET.some((wet) => wet === survey.terrain(end)) ? 3 : 0;
  const driest = lowest([0, 1, 2].map(ends), (pair) => pair.reduce((sum, end) => sum + depth(end), 0)) ?? [];
  return driest.map((end) => [site, between(site, end)]);
}

export const bridge: Painter = (sites, survey) => {
  const halves = survey.near(sites).flatMap((site) => (site.hex === site.nearest ? spans(site, survey) : []));
  const deck = along(halves.map((points) => [between(item(points, 0), item(points, 1), -0.1), ...points]));
  const wings = penOf(halves, (pen, points) => {
    const [before, end] = [item(points, points.length - 2), item(points, points.length - 1)];
    const at = frame(end, bearing(before, end));
    if (survey.board.terrain(survey.board.grid.atPoint(at(12, 0))) === 'bridge') return;
    for (const side of [-1, 1]) pen.line(at(-1, side * 9), at(5, side * 14));
  });
  return [
    placed([deck.shape({ stroke: SHADOW, width: 22, alpha: 0.3, butt: true })], { x: 2.5, y: 3.5 }),
    wings.shape({ stroke: INK, width: 4.6 }),
    deck.shape({ stroke: INK, width: 22, butt: true }),
    wings.shape({ stroke: '#b9b09c', width: 2.4 }),
    deck.shape({ stroke: '#b9b09c', width: 19.6, butt: true }),
    deck.shape({ stroke: INK, width: 14.6, butt: true }),
    deck.shape({ stroke: '#eadfc4', width: 13, butt: true }),
  ];
};

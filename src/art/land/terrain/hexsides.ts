import { DIRECTIONS, type Point } from '../../../board/grid.ts';
import type { EdgeKind } from '../../../board/map.ts';
import { darker, INK, lighter, SHADOW } from '../../drawing/colours.ts';
import { between, onCurve, times } from '../../drawing/geometry.ts';
import { penOf } from '../../drawing/pen.ts';
import { jitter } from '../../drawing/scatter.ts';
import { placed, type Shape } from '../../drawing/shapes.ts';
import type { Site } from '../lattice.ts';
import type { Survey } from '../survey.ts';
import { crowns } from './trees.ts';

/** From the middle of a hexside to one of its ends, bending toward the hexside that carries the line on. */
interface Stretch {
  readonly site: Site;
  readonly points: readonly Point[];
}

function stretches(survey: Survey, kind: EdgeKind): Stretch[] {
  const { lattice, board } = survey;
  const lined = (site: Site, direction: number) => board.ground.edges.get(site.hex * 6 + (direction % 6)) === kind;
  // Each hexside is met from both of its hexes, and each draws the half that leads clockwise.
  return survey.near(survey.sites).flatMap((site) =>
    DIRECTIONS.filter((direction) => lined(site, direction)).map((direction) => {
      const [start, corner] = [lattice.bend(site, direction), lattice.bend(site, direction + 1)];
      const across = lattice.beside(site, direction);
      const [inward, outward] = [lined(site, direction + 1), lined(across, direction + 2)];
      const next = lattice.bend(inward ? site : across, direction + 2);
      const rounding = corner.eased ? 0.44 : 0.36;
      const [from, to] = [between(corner, start, rounding), between(corner, next, rounding)];
      const bend = (step: number) =>
        inward === outward ? between(from, corner, step / 4) : onCurve(from, corner, to, step / 8);
      return { site, points: [between(start, corner), ...times(5, bend)] };
    }),
  );
}

export function streams(survey: Survey): Shape[] {
  const blue = survey.palette.wash.water;
  const course = penOf(stretches(survey, 'stream'), (pen, { points }) => pen.line(...points));
  return [
    course.shape({ stroke: darker(blue, 0.42), width: 8.4 }),
    course.shape({ stroke: blue, width: 6.2 }),
    course.shape({ stroke: lighter(blue, 0.35), width: 2 }),
  ];
}

/** Hedges and walls, with gaps where roads pass. */
export function fences(survey: Survey): Shape[] {
  const offRoad = ({ site, points }: Stretch) => points.filter((point) => survey.lanes.clearance(site, point) > 9);
  const lines = (kind: EdgeKind) =>
    stretches(survey, kind)
      .map(offRoad)
      .filter((points) => points.length > 1);
  const [hedges, walls] = [lines('hedge'), lines('wall')];
  const wall = penOf(walls, (pen, points) => pen.line(...points));
  const bushes = hedges.flatMap((points) => points.filter((_, index) => index % 3 !== 2).map((at) => jitter(at, 1.2)));
  const { leaves, stone } = survey.palette;
  return [
    placed([wall.shape({ stroke: SHADOW, width: 6, alpha: 0.3 })], { x: 1.5, y: 1.8 }),
    wall.shape({ stroke: INK, width: 6.4 }),
    wall.shape({ stroke: lighter(stone, 0.45), width: 4.4, dash: [5.2, 0.9], butt: true }),
    penOf(hedges, (pen, points) => pen.line(...points)).shape({ stroke: darker(leaves.forest, 0.35), width: 6 }),
    ...crowns(survey, bushes, 4.8, leaves.forest),
  ];
}

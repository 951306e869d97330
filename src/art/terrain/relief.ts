import { cached, item } from '../../board/basics.ts';
import type { Ground } from '../../board/board.ts';
import type { Point } from '../../board/grid.ts';
import { blend, darker, lighter, SEPIA, SHADOW } from '../colours.ts';
import { frame, polar, shift } from '../geometry.ts';
import { shorePen, shores, stepsAlong } from '../outline.ts';
import { penOf } from '../pen.ts';
import { lump, vary } from '../scatter.ts';
import { clipped, placed, type Shape } from '../shapes.ts';
import type { Painter, Survey } from '../survey.ts';

const MOST_CONTOURS = 8;
const contourLevels = new WeakMap<Ground, number[]>();

/** Wedges that point downhill from a crest: outward for a positive length. */
export function hachures(crest: readonly Point[][], length: number, fill: string): Shape {
  return penOf(stepsAlong(crest, 6).entries(), (pen, [index, step]) => {
    const at = frame(step, step.outward);
    pen.polygon([at(0, -1.3), at(length * (index % 2 ? 0.6 : 1), 0), at(0, 1.3)]);
  }).shape({ fill, alpha: 0.85 });
}

/** One step up, lit from the north-west. */
function terrace(loops: readonly Point[][], fill: string): Shape[] {
  const edge = shorePen(loops);
  return [
    placed([edge.shape({ fill: '#fffbe6', alpha: 0.4 })], { x: -1.6, y: -1.8 }),
    placed([edge.shape({ fill: SEPIA, alpha: 0.12 })], { x: 4, y: 4.8 }),
    placed([edge.shape({ fill: SEPIA, alpha: 0.2 })], { x: 1.8, y: 2.2 }),
    edge.shape({ fill, stroke: blend(fill, SEPIA, 0.6), width: 0.9 }),
  ];
}

/** The heights above the lowest that get a contour, thinned out if there are many. */
function levelsOf({ elevation, cells }: Ground): number[] {
  const heights = [...new Set(elevation.filter((_, hex) => cells[hex]))].sort((a, b) => a - b).slice(1);
  const stride = Math.ceil(heights.length / MOST_CONTOURS);
  return heights.filter((_, index) => index % stride === 0);
}

/** Tints go under the terrain, and lines over its washes. */
export function contours(survey: Survey): { tints: Shape[]; lines: Shape[] } {
  const { board, lattice, palette, sites } = survey;
  const levels = cached(contourLevels, board.ground, () => levelsOf(board.ground));
  const rings = levels.map((level, index) => {
    const above = sites.filter(({ nearest }) => item(board.ground.elevation, nearest) >= level);
    return shores(lattice, above, 6 - index * 2);
  });
  const step = Math.min(0.17, 0.6 / levels.length);
  return {
    tints: rings.flatMap((ring, index) => terrace(ring, blend(palette.wash.open, palette.heights, (index + 1) * step))),
    lines: rings.map((ring) => shorePen(ring).shape({ stroke: '#93622c', width: 1.3, alpha: 0.7 })),
  };
}

export const hill: Painter = (sites, { lattice, palette, board }) => {
  const slope = (height: number) => darker(palette.wash.hill, Math.min(0.3, height * 0.07));
  const heightOf = ({ nearest }: { nearest: number }) => item(board.ground.elevation, nearest);
  const levels = cached(contourLevels, board.ground, () => levelsOf(board.ground));
  const summits = levels.slice(1).map((level) => sites.filter((site) => heightOf(site) >= level));
  return [sites, ...summits].flatMap((tier, height) =>
    [0, 1, 2].flatMap((ring) =>
      terrace(
        shores(lattice, tier, (height ? -8 : 1) - ring * (height ? 6 : 8)),
        blend(slope(height), palette.heights, ring * 0.13),
      ),
    ),
  );
};

export const bank: Painter = (sites, { lattice, palette }) => {
  const crest = shores(lattice, sites, -15);
  const earth = darker(palette.wash.bank, 0.5);
  return [
    hachures(crest, 13, earth),
    shorePen(crest).shape({ fill: lighter(palette.wash.bank, 0.4), stroke: earth, width: 1.2 }),
  ];
};

export const gully: Painter = (sites, survey) => {
  const lip = shores(survey.lattice, sites, -2);
  const { gully: floor } = survey.palette.wash;
  const earth = darker(floor, 0.55);
  const pebbles = penOf(survey.spots(sites, 9, 17), (pen, at) => pen.circle(at, vary(at, 1, 0.6, 1.4)));
  return [
    survey.patch(sites, -13).shape({ fill: darker(floor, 0.12) }),
    survey.patch(sites, -21).shape({ fill: darker(floor, 0.25) }),
    pebbles.shape({ fill: lighter(floor, 0.45) }),
    hachures(lip, -13, earth),
    shorePen(lip).shape({ stroke: earth, width: 1.5 }),
  ];
};

export const dune: Painter = (sites, survey) => {
  const { dune: sand } = survey.palette.wash;
  const crests = survey.spots(sites, 3, 29).map((at) => frame(at, vary(at, 1, -0.6, -0.25), vary(at, 2, 0.8, 1.25)));
  const crescents = (belly: number) =>
    penOf(crests, (pen, at) => pen.move(at(-18, 5)).curve(at(0, -10), at(18, 5)).curve(at(2, belly), at(-18, 5)));
  const grains = penOf(survey.spots(sites, 22, 35), (pen, at) => pen.circle(at, 0.55));
  const drifts = [
    grains.shape({ fill: darker(sand, 0.35) }),
    crescents(-21).shape({ fill: lighter(sand, 0.55) }),
    crescents(3).shape({ fill: blend(sand, '#a5672a', 0.5) }),
  ];
  return [clipped(drifts, survey.patch(sites, 4))];
};

export const rocks: Painter = (sites, survey) => {
  const { stone } = survey.palette;
  const boulders = survey.spots(sites, 8, 29, 13).map((at) => ({ at, radius: vary(at, 1, 4.5, 11) }));
  const faces = (slide: number, share: number) =>
    penOf(boulders, (pen, { at, radius }) =>
      pen.polygon(lump(at, radius * share, 6).map((corner) => shift(corner, radius * slide, radius * slide))),
    );
  const scree = penOf(survey.spots(sites, 13, 32), (pen, at) => pen.polygon(lump(at, 1.8, 4)));
  const cracks = penOf(boulders, (pen, { at, radius }) => pen.line(at, polar(at, vary(at, 2, 0, 1.6), radius * 0.7)));
  return [
    scree.shape({ fill: darker(stone, 0.3) }),
    faces(0.32, 1).shape({ fill: SHADOW, alpha: 0.3 }),
    faces(0, 1).shape({ fill: darker(stone, 0.14), stroke: darker(stone, 0.6), width: 0.8 }),
    cracks.shape({ stroke: darker(stone, 0.5), width: 0.6 }),
    faces(-0.17, 0.62).shape({ fill: lighter(stone, 0.5) }),
  ];
};

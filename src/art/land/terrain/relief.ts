import type { Point } from '../../../board/grid.ts';
import { blend, darker, lighter, SHADOW } from '../../drawing/colours.ts';
import { frame, polar, shift } from '../../drawing/geometry.ts';
import { penOf } from '../../drawing/pen.ts';
import { lump, vary } from '../../drawing/scatter.ts';
import { clipped, placed, type Shape } from '../../drawing/shapes.ts';
import { loopsPen, shores, stepsAlong } from '../outline.ts';
import type { Painter } from '../survey.ts';

/** Wedges that point downhill from a crest: outward for a positive length. */
export function hachures(crest: readonly Point[][], length: number, fill: string): Shape {
  return penOf(stepsAlong(crest, 6).entries(), (pen, [index, step]) => {
    const at = frame(step, step.outward);
    pen.polygon([at(0, -1.3), at(length * (index % 2 ? 0.6 : 1), 0), at(0, 1.3)]);
  }).shape({ fill, alpha: 0.85 });
}

export const bank: Painter = (sites, { lattice, palette }) => {
  const crest = shores(lattice, sites, -23);
  const earth = darker(palette.wash.bank, 0.5);
  return [
    hachures(crest, 19, earth),
    loopsPen(crest).shape({ fill: lighter(palette.wash.bank, 0.4), stroke: earth, width: 1.2 }),
  ];
};

export const gully: Painter = (sites, survey) => {
  const lip = shores(survey.lattice, sites, -7);
  const { gully: floor } = survey.palette.wash;
  const earth = darker(floor, 0.55);
  const pebbles = penOf(survey.spots(sites, 9, 17), (pen, at) => pen.circle(at, vary(at, 1, 0.6, 1.4)));
  return [
    loopsPen(lip).shape({ fill: darker(floor, 0.14) }),
    clipped([placed([survey.patch(sites, -12).shape({ fill: lighter(floor, 0.12) })], { x: 5, y: 6 })], loopsPen(lip)),
    pebbles.shape({ fill: darker(floor, 0.35) }),
    hachures(lip, -16, earth),
    loopsPen(lip).shape({ stroke: earth, width: 1.5 }),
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
  return [clipped(drifts, survey.plot(sites))];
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

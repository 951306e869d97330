import type { Point } from '../../../board/grid.ts';
import type { Terrain } from '../../../board/map.ts';
import { blend, darker, lighter } from '../../drawing/colours.ts';
import { polar, shift, TURN } from '../../drawing/geometry.ts';
import { type Pen, penOf } from '../../drawing/pen.ts';
import { lump, noise, vary } from '../../drawing/scatter.ts';
import { clipped, type Shape } from '../../drawing/shapes.ts';
import type { Painter, Survey } from '../survey.ts';

export const WET: Terrain[] = ['water', 'ford', 'bridge'];

const waters = (survey: Survey): Pen => survey.patch(survey.sitesOf(...WET), -6);

/** Rivers and lakes, which run on through fords and under bridges. */
export function water(survey: Survey): Shape[] {
  const { water: blue, open } = survey.palette.wash;
  const shore = waters(survey);
  const shallows = [26, 15, 6].map((width) => shore.shape({ stroke: lighter(blue, 0.6), width, alpha: 0.24 }));
  return [
    shore.shape({ stroke: blend(open, '#b39a62', 0.45), width: 7 }),
    shore.shape({ fill: blue }),
    clipped(shallows, shore),
    shore.shape({ stroke: darker(blue, 0.38), width: 1.3 }),
  ];
}

export const ripples: Painter = (sites, survey) => [
  penOf(survey.spots(sites, 2, 16), (pen, at) => {
    pen
      .move(shift(at, -7, 0))
      .curve(shift(at, -3.5, -2.6), at)
      .curve(shift(at, 3.5, 2.6), shift(at, 7, 0));
  }).shape({ stroke: lighter(survey.palette.wash.water, 0.6), width: 0.9, alpha: 0.8 }),
];

/** Goes over the road, which shows through the shallows. */
export const ford: Painter = (sites, survey) => {
  const { wash, stone } = survey.palette;
  const stones = penOf(survey.spots(sites, 20, 29), (pen, at) => pen.loop(lump(at, vary(at, 1, 1.8, 3.6), 5)));
  const shallows = [14, 7, 0].map((spread) => survey.patch(sites, spread).shape({ fill: wash.ford, alpha: 0.36 }));
  return [
    clipped(
      [...shallows, stones.shape({ fill: lighter(stone, 0.4), stroke: darker(stone, 0.45), width: 0.6 })],
      waters(survey),
    ),
  ];
};

function tuft(pen: Pen, at: Point, height: number, blades: readonly number[]): void {
  for (const lean of blades) {
    const root = shift(at, lean * height * 0.4, 0);
    pen.line(root, polar(root, lean - TURN / 4, height * (1 - Math.abs(lean) * 0.35)));
  }
}

export const marsh: Painter = (sites, survey) => {
  const { wash, grass } = survey.palette;
  const pools = penOf(survey.spots(sites, 3, 26), (pen, at) =>
    pen.loop(lump(at, 14, 7).map(({ x, y }) => ({ x, y: at.y + (y - at.y) * 0.42 }))),
  );
  const tufts = survey.spots(sites, 7, 29, 9);
  const puddles = penOf(tufts, (pen, at) =>
    pen.line(shift(at, -7, 1), shift(at, 7, 1)).line(shift(at, -3, 3.6), shift(at, 4, 3.6)),
  );
  return [
    pools.shape({ fill: lighter(wash.water, 0.18), alpha: 0.85 }),
    puddles.shape({ stroke: darker(wash.water, 0.3), width: 0.9 }),
    penOf(tufts, (pen, at) => tuft(pen, at, 7.5, [-0.8, -0.4, 0, 0.4, 0.8])).shape({
      stroke: darker(grass, 0.35),
      width: 0.9,
    }),
  ];
};

export const open: Painter = (sites, survey) => {
  const { grass } = survey.palette;
  const tufts = survey.spots(sites, 3, 30).filter((at) => noise(at, 9) < 0.4);
  return [
    penOf(survey.spots(sites, 8, 36), (pen, at) => pen.line(at, shift(at, 0.5, 0))).shape({
      stroke: grass,
      width: 0.9,
      alpha: 0.35,
    }),
    penOf(tufts, (pen, at) => tuft(pen, at, 3.6, [-0.55, 0, 0.55])).shape({ stroke: grass, width: 0.7, alpha: 0.55 }),
  ];
};

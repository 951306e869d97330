import type { Point } from '../../../board/grid.ts';
import { blend, darker, lighter, type Palette, SEPIA } from '../../drawing/colours.ts';
import { type Bounds, boundsOf, frame, mean, ORIGIN, shift, times } from '../../drawing/geometry.ts';
import { type Pen, penOf } from '../../drawing/pen.ts';
import { jitter, noise, oneOf } from '../../drawing/scatter.ts';
import { clipped, inked, type Shape } from '../../drawing/shapes.ts';
import type { Site } from '../lattice.ts';
import { groupBy, type Painter } from '../survey.ts';

interface Parcel {
  readonly plot: Pen;
  readonly angle: number;
  readonly seed: Point;
}

/** The lines that cover a parcel, out of a turned grid that is fixed to the map. */
function ruling({ left, top, right, bottom }: Bounds, angle: number, length: number, gap: number) {
  const back = frame(ORIGIN, -angle);
  const turned = boundsOf([back(left, top), back(right, top), back(right, bottom), back(left, bottom)]);
  const marks = (from: number, to: number, step: number) =>
    times(Math.ceil((to - from) / step) + 3, (index) => (Math.floor(from / step) + index - 1) * step);
  return {
    at: frame(ORIGIN, angle),
    along: marks(turned.left, turned.right, length),
    across: marks(turned.top, turned.bottom, gap),
  };
}

/** Parallel lines that start on a multiple of `period`, so that their dashes fall alike however much is drawn. */
function rows({ plot, angle }: Parcel, gap: number, period: number): Pen {
  const { at, along, across } = ruling(plot.bounds, angle, period, gap);
  return penOf(across, (pen, row) => pen.line(at(along[0] ?? 0, row), at(along.at(-1) ?? 0, row)));
}

function eachParcel(draw: (parcel: Parcel, palette: Palette) => Shape[]): Painter {
  return (all, survey) => {
    const parcels = (plotOf: (sites: Site[]) => Pen) =>
      survey.parcels(all).flatMap(({ seed, sites }) => {
        return draw({ plot: plotOf(sites), angle: noise(seed) * Math.PI, seed }, survey.palette);
      });
    if (survey.board.scale === 'zones') return parcels((sites) => survey.plot(sites));
    // Natural outlines would leave gaps between parcels, so they overlap and are trimmed together.
    const whole = survey.plot(all);
    return [
      clipped(inked(parcels((sites) => survey.patch(sites, 16))), whole),
      whole.shape({ stroke: SEPIA, width: 1, alpha: 0.45 }),
    ];
  };
}

export const field = eachParcel((parcel, { crops }) => {
  const crop = oneOf(crops, parcel.seed, 1);
  const furrow = blend(crop, '#7a5a22', 0.5);
  const furrows = [
    rows(parcel, 33, 50).shape({ stroke: lighter(crop, 0.5), width: 12, alpha: 0.22 }),
    rows(parcel, 5.5, 50).shape({ stroke: furrow, width: 1.1, alpha: 0.5 }),
  ];
  return [
    parcel.plot.shape({ fill: crop }),
    clipped(furrows, parcel.plot),
    parcel.plot.shape({ stroke: furrow, width: 1, alpha: 0.6 }),
  ];
});

export const vineyard = eachParcel((parcel, { wash }) => {
  const vines = rows(parcel, 11, 14);
  const planted = [
    vines.shape({ stroke: darker(wash.vineyard, 0.45), width: 0.9 }),
    vines.shape({ stroke: '#6d8a45', width: 4.6, dash: [1.5, 5.5] }),
    vines.shape({ stroke: '#6e3f6c', width: 2.8, dash: [0.1, 13.9] }),
  ];
  return [
    parcel.plot.shape({ fill: wash.vineyard }),
    clipped(planted, parcel.plot),
    parcel.plot.shape({ stroke: darker(wash.vineyard, 0.3), width: 1 }),
  ];
});

const BASIN = { length: 34, width: 23 };

export const paddy = eachParcel(({ plot, angle }, { wash }) => {
  const { at, along, across } = ruling(plot.bounds, angle, BASIN.length, BASIN.width);
  const post = (x: number, y: number) => jitter(at(x, y), 4.5);
  const basins = along.flatMap((x) =>
    across.map((y) => {
      const [right, bottom] = [x + BASIN.length, y + BASIN.width];
      return [post(x, y), post(right, y), post(right, bottom), post(x, bottom)];
    }),
  );
  const tints = [wash.paddy, blend(wash.paddy, '#8fc1c6', 0.6), blend(wash.paddy, '#b5d078', 0.65)];
  const flooded = groupBy(basins, (basin) => oneOf(tints, mean(basin)));
  const shoots = penOf(basins.map(mean), (pen, middle) => {
    for (const shoot of [shift(middle, -6, 0), shift(middle, 0, 4), shift(middle, 6, -1)]) {
      pen.line(shift(shoot, -1.4, -3.4), shoot, shift(shoot, 1.4, -3.4));
    }
  });
  const dyke = '#d9cd9a';
  const water = tints.map((fill) =>
    penOf(flooded.get(fill) ?? [], (pen, basin) => pen.loop(basin, 0.16)).shape({ fill }),
  );
  const dykes = penOf(basins, (pen, basin) => pen.line(...basin.slice(0, 3)));
  const banked = (pen: Pen) => [
    pen.shape({ stroke: darker(dyke, 0.38), width: 3 }),
    pen.shape({ stroke: dyke, width: 1.8 }),
  ];
  return [
    clipped([...water, shoots.shape({ stroke: '#54854c', width: 0.7 }), ...banked(dykes)], plot),
    ...banked(plot),
  ];
});

import { DIRECTIONS, type Point } from '../../../board/grid.ts';
import { blend, darker, lighter, SHADOW } from '../../drawing/colours.ts';
import { contains, distance, grown, polar, shift, TURN, times } from '../../drawing/geometry.ts';
import { type Pen, penOf } from '../../drawing/pen.ts';
import { noise, vary } from '../../drawing/scatter.ts';
import type { Shape } from '../../drawing/shapes.ts';
import type { Site } from '../lattice.ts';
import type { Painter, Survey } from '../survey.ts';

const TIERS = 3;
const ORCHARD_ROWS = 18;

function palm(pen: Pen, at: Point, radius: number, angle: number): void {
  for (const frond of times(7, (index) => angle + (index * TURN) / 7)) {
    const tip = polar(at, frond, radius * 1.25);
    pen
      .move(at)
      .curve(polar(at, frond - 0.55, radius), tip)
      .curve(polar(at, frond + 0.3, radius * 0.7), at);
  }
}

/** Trees seen from above and lit from the north-west, in tiers so that they overlap. */
export function crowns({ region }: Survey, spots: readonly Point[], size: number, leaves: string, palms = 0): Shape[] {
  const reach = grown(region, 2 * size);
  const trees = spots
    .filter((at) => contains(reach, at))
    .map((at) => ({
      at,
      radius: size * vary(at, 1, 0.8, 1.2),
      angle: noise(at, 2) * TURN,
      tier: noise(at, 4) < palms ? TIERS : Math.floor(noise(at, 3) * TIERS),
    }));
  const inTier = (tier: number) => trees.filter((tree) => tree.tier === tier);
  const shadows = penOf(trees, (pen, { at, radius }) => pen.circle(shift(at, size * 0.3, size * 0.36), radius * 0.95));
  const tiers = times(TIERS, (tier) => {
    const green = blend(darker(leaves, 0.08), '#c9d26a', tier * 0.11);
    const layer = (share: number, lobes: number) =>
      penOf(inTier(tier), (pen, { at, radius, angle }) => {
        const lift = radius * (share - 1) * 0.55;
        pen.puff(shift(at, lift, lift), radius * share, lobes, angle);
      });
    return [
      layer(1, 7).shape({ fill: darker(green, 0.26) }),
      layer(0.8, 6).shape({ fill: green }),
      layer(0.42, 5).shape({ fill: blend(green, '#eef0a0', 0.3) }),
    ];
  });
  const fronds = penOf(inTier(TIERS), (pen, { at, radius, angle }) => palm(pen, at, radius, angle));
  return [
    shadows.shape({ fill: SHADOW, alpha: 0.24 }),
    ...tiers.flat(),
    fronds.shape({ fill: lighter(leaves, 0.14), stroke: darker(leaves, 0.45), width: 0.5 }),
  ];
}

export const wood: Painter = (sites, survey) =>
  crowns(survey, survey.spots(sites, 11, 31, 13), 8.6, survey.palette.leaves.wood, survey.palette.palms);

export const forest: Painter = (sites, survey) =>
  crowns(survey, survey.spots(sites, 19, 33, 14), 10, survey.palette.leaves.forest, survey.palette.palms / 2);

/** The points of one square grid over the whole map that fall in a site, away from the orchard's edge. */
function plantings(site: Site, survey: Survey): Point[] {
  const snap = (value: number) => Math.round(value / ORCHARD_ROWS) * ORCHARD_ROWS + 0.3;
  const square = times(25, (at) => ({
    x: snap(site.x) + ((at % 5) - 2) * ORCHARD_ROWS,
    y: snap(site.y) + (Math.floor(at / 5) - 2) * ORCHARD_ROWS,
  }));
  const belongs = (spot: Point, direction: number) => {
    const next = survey.lattice.beside(site, direction);
    return distance(spot, site) + (survey.terrain(next) === 'orchard' ? 0 : 11) < distance(spot, next);
  };
  return square.filter(
    (spot) => DIRECTIONS.every((way) => belongs(spot, way)) && survey.lanes.clearance(site, spot) > 12,
  );
}

export const orchard: Painter = (sites, survey) =>
  crowns(
    survey,
    survey.near(sites).flatMap((site) => plantings(site, survey)),
    5.4,
    survey.palette.leaves.orchard,
  );

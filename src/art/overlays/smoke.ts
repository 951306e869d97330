import type { Board, Space } from '../../board/board.ts';
import { HEX_RADIUS, type Point } from '../../board/grid.ts';
import { SHADOW } from '../drawing/colours.ts';
import { type Bounds, contains, grown, shift, TURN, times } from '../drawing/geometry.ts';
import { penOf } from '../drawing/pen.ts';
import { noise, scatter, vary } from '../drawing/scatter.ts';
import { inked, type Shape } from '../drawing/shapes.ts';

const BILLOWS_A_HEX = 5;
/** Billows of one bank merge, and the banks lie over each other, so that the smoke is thicker in places. */
const BANKS = 3;

/** From the fringe of a billow to its heart: its share of the billow's width, its colour and how well it covers. */
const TIERS = [
  [1.18, '#b9b8b6', 0.16],
  [1, '#a5a4a3', 0.24],
  [0.82, '#e4e3df', 0.36],
  [0.58, '#fbfaf6', 0.36],
] as const;

/** Billows seen from above and lit from the north-west, thin enough for the ground to show through. */
export function drawSmoke(board: Board, spaces: readonly Space[], region: Bounds): Shape[] {
  const near = grown(region, 2 * HEX_RADIUS);
  const centres = spaces.flatMap((space) => board.hexesOf(space).map((hex) => board.grid.centre(hex)));
  const billows = centres
    .filter((centre) => contains(near, centre))
    .flatMap((centre) => scatter(centre, BILLOWS_A_HEX, HEX_RADIUS * 0.66, 31));
  const radiusAt = (at: Point) => HEX_RADIUS * vary(at, 1, 0.42, 0.72);
  const banks = times(BANKS, (bank) => billows.filter((at) => Math.floor(noise(at, 3) * BANKS) === bank));
  const shadow = penOf(billows, (pen, at) => pen.circle(shift(at, 6, 7), radiusAt(at) * 0.9));
  const layers = banks.flatMap((bank) =>
    TIERS.map(([share, fill, alpha]) =>
      penOf(bank, (pen, at) => {
        const lift = radiusAt(at) * Math.min(0, share - 1) * 0.45;
        pen.puff(shift(at, lift, lift), radiusAt(at) * share, 6, (noise(at, 2) + share) * TURN);
      }).shape({ fill, alpha }),
    ),
  );
  return inked([shadow.shape({ fill: SHADOW, alpha: 0.1 }), ...layers]);
}

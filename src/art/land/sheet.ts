import type { Board } from '../../board/board.ts';
import { HEX_RADIUS } from '../../board/grid.ts';
import { INK, PAPER, SEPIA } from '../drawing/colours.ts';
import { type Bounds, boundsOf, grown } from '../drawing/geometry.ts';
import { Pen, penOf } from '../drawing/pen.ts';
import { jitter, lump, noise, vary } from '../drawing/scatter.ts';
import type { Shape } from '../drawing/shapes.ts';
import { HEX_WIDTH } from './lattice.ts';
import { borders, loopsPen } from './outline.ts';
import { groupBy, type Survey } from './survey.ts';

const MARGIN = 18;

/** The printed part of the sheet, which just holds every hex. */
export function neatline({ grid }: Board): Bounds {
  const { columns, rows, orientation } = grid.layout;
  const lines = (count: number) => [0, Math.min(1, count - 1), Math.max(0, count - 2), count - 1];
  const centres = boundsOf(
    lines(columns).flatMap((column) => lines(rows).map((row) => grid.centre(grid.at(column, row)))),
  );
  const [x, y] = orientation === 'flat' ? [HEX_RADIUS, HEX_WIDTH / 2] : [HEX_WIDTH / 2, HEX_RADIUS];
  return grown(
    { left: centres.left - x, top: centres.top - y, right: centres.right + x, bottom: centres.bottom + y },
    3,
  );
}

/** The whole sheet, with its margin. */
export const mapBounds = (board: Board): Bounds => grown(neatline(board), MARGIN);

export function margin(board: Board): { under: Shape; over: Shape[] } {
  const printed = neatline(board);
  return {
    under: new Pen().box(mapBounds(board), 4).shape({ fill: PAPER }),
    over: [
      new Pen().box(printed).shape({ stroke: INK, width: 1 }),
      new Pen().box(grown(printed, 5.5)).shape({ stroke: INK, width: 2.6 }),
    ],
  };
}

/** Faint overlapping stains, like a watercolour wash. */
export function mottling({ sites, palette }: Survey): Shape[] {
  return [...palette.mottles, ...palette.mottles].map((fill, salt) => {
    const stained = sites.filter((site) => noise(site, salt + 20) < 0.3);
    const stains = penOf(stained, (pen, site) =>
      pen.loop(lump(jitter(site, 26, salt), vary(site, salt, 24, 78), 9, salt)),
    );
    return stains.shape({ fill, alpha: 0.055 });
  });
}

export function gridLines(survey: Survey): Pen {
  const { board, lattice } = survey;
  const playable = survey.near(survey.sites).filter(({ hex }) => board.ground.cells[hex]);
  return penOf(playable, (pen, site) => pen.line(...[0, 1, 2, 3].map((corner) => lattice.corner(site, corner))));
}

export const hexGrid = (survey: Survey): Shape =>
  gridLines(survey).shape({ stroke: '#4a3d24', width: 0.9, alpha: survey.board.scale === 'zones' ? 0.13 : 0.3 });

export function zoneBorders({ board, lattice, sites }: Survey): Shape[] {
  if (board.scale !== 'zones') return [];
  const zones = groupBy(
    sites.filter(({ hex }) => board.ground.cells[hex]),
    ({ hex }) => board.spaceOf(hex),
  );
  const lines = loopsPen([...zones.values()].flatMap((zone) => borders(lattice, zone)));
  return [
    lines.shape({ stroke: PAPER, width: 6.4, alpha: 0.5 }),
    lines.shape({ stroke: '#54402a', width: 2.8, alpha: 0.8 }),
  ];
}

/** Fades the ground past the last hexes, and blanks the holes. */
export function outOfPlay(survey: Survey): Shape[] {
  const { board, lattice, sites } = survey;
  const outside = loopsPen(
    borders(
      lattice,
      sites.filter(({ hex }) => !board.ground.cells[hex]),
    ),
  );
  const holes = loopsPen(
    borders(
      lattice,
      sites.filter((site) => !survey.terrain(site)),
    ),
  );
  return [
    outside.shape({ fill: PAPER, alpha: 0.5 }),
    holes.shape({ fill: PAPER }),
    outside.shape({ stroke: SEPIA, width: 1.2, alpha: 0.7 }),
  ];
}

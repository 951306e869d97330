import type { Board } from '../../board/board.ts';
import type { Hex } from '../../board/grid.ts';
import type { Scan } from '../../board/map.ts';
import { originalOf } from '../../board/upheaval.ts';
import { INK, PAPER } from '../drawing/colours.ts';
import { cornersOf } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { clipped, image, inked, type Shape } from '../drawing/shapes.ts';
import { borders, loopsPen } from './outline.ts';
import { gridLines, mapBounds, margin, neatline, outOfPlay, zoneBorders } from './sheet.ts';
import type { Survey } from './survey.ts';

// A designer's own picture of the ground.

const veiled = (scan: Scan): Shape[] => [
  image(scan.source, scan),
  new Pen().polygon(cornersOf(scan)).shape({ fill: PAPER, alpha: scan.fade / 100 }),
];

/** The grid and the zones' borders, to be seen over light and dark alike. */
export function ruling(survey: Survey): Shape[] {
  const lines = gridLines(survey);
  const alpha = survey.board.scale === 'zones' ? 0.28 : 0.5;
  return [
    lines.shape({ stroke: PAPER, width: 2.6, alpha: alpha * 0.7 }),
    lines.shape({ stroke: INK, width: 1, alpha }),
    ...zoneBorders(survey),
  ];
}

/** Hexes whose terrain or road is no longer what the battle began with. */
function upheaved(board: Board): (hex: Hex) => boolean {
  const [before, after] = [originalOf(board).ground, board.ground];
  if (before === after) return () => false;
  const [had, has] = [before, after].map(({ roads }) => new Set(roads.flatMap(({ path }) => path)));
  return (hex) =>
    JSON.stringify(before.cells[hex]) !== JSON.stringify(after.cells[hex]) || had?.has(hex) !== has?.has(hex);
}

/** Goes over the drawn `land`, which still shows past the picture's edges and wherever the ground has changed. */
export function artOver(land: readonly Shape[], scan: Scan, survey: Survey, detail: boolean): Shape[] {
  const isChanged = upheaved(survey.board);
  const changed = loopsPen(
    borders(
      survey.lattice,
      survey.sites.filter(({ hex }) => isChanged(hex)),
    ),
  );
  const art = [...veiled(scan), ...(detail ? ruling(survey) : []), ...outOfPlay(survey)];
  return [
    clipped(inked(art), new Pen().polygon(cornersOf(scan))),
    clipped(land, changed),
    changed.shape({ stroke: INK, width: 2.4 }),
  ];
}

/** A bare sheet with the picture on it. What overhangs the sheet is faint if it is wanted `whole`, and else cut off. */
export function drawGuide(board: Board, scan: Scan, whole: boolean): Shape[] {
  const [faint, { left, top, right, bottom }] = [image(scan.source, scan, { alpha: 0.45 }), mapBounds(board)];
  // The sheet is a hole in it, since its edge runs the other way round.
  const beyond = new Pen().box(faint.bounds).trace(left, top, left, bottom, right, bottom, right, top).close();
  return [
    ...(whole ? [clipped([faint], beyond)] : []),
    margin(board).under,
    clipped(veiled(scan), new Pen().box(neatline(board))),
  ];
}

import { Grid, type Hex } from '../../board/grid.ts';
import { MOST_HEXES_A_SIDE } from '../../board/map.ts';
import { quoted, remark } from '../../board/problems.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { checkExtent, FROM_NORTH, linesIn, type Source, type SourceHex, tileMaker } from './source.ts';
import { wesnothTile } from './wesnoth-codes.ts';

const HEADER = /^(#|(border_size|usage)\s*=)/i;
const CELL = /^((?:\w{1,40}\s+){0,9})([\w\\|/]{1,4})(\^[\w\\|/]{0,4})?$/;

/** The sign in a bridge's code, by the side that its northern end lies on. */
const SPANS = '|/\\';

export const looksLikeWesnoth = (text: string): boolean =>
  /^\s*(#.*[\r\n]\s*){0,40}(border_size\s*=|usage\s*=|[\w\\|/^ \t]{1,80},[\w\\|/^ \t]{1,80},)/i.test(text);

function rowsOf(file: string, text: string) {
  const rows: { line: number; cells: string[] }[] = [];
  for (const { line, words } of linesIn(text)) {
    if (rows.length === 0 && HEADER.test(words)) continue;
    const cells = words.replace(/,$/, '').split(',', MOST_HEXES_A_SIDE + 3);
    const columns = rows[0]?.cells.length ?? cells.length;
    if (Math.max(rows.push({ line, cells }), cells.length) > MOST_HEXES_A_SIDE + 2)
      throw FileError.at(file, { line }, remark('import.tooLarge', { limit: MOST_HEXES_A_SIDE }));
    if (cells.length !== columns)
      throw FileError.at(file, { line }, remark('flaw.map.columns', { found: cells.length, columns }));
  }
  return rows;
}

function exitsOf(overlay: string): number[] | undefined {
  const span = overlay.startsWith('^B') ? [...SPANS].findIndex((sign) => overlay.includes(sign)) : -1;
  return span < 0 ? undefined : FROM_NORTH.filter((_, side) => side % 3 === span);
}

/** The outer ring is not played on, and is left out. Starts and other labels become areas. */
export function readWesnoth(file: string, text: string): Source {
  const rows = rowsOf(file, text);
  const size = { columns: (rows[0]?.cells.length ?? 0) - 2, rows: rows.length - 2 };
  checkExtent(file, rows.at(-1)?.line ?? 1, size.columns, size.rows);
  const tile = tileMaker(file, wesnothTile);
  const hexes: SourceHex[] = [];
  const areas = new Map<string, Hex>();
  for (const { line, cells } of rows.slice(1, -1)) {
    for (const [column, cell] of cells.slice(1, -1).entries()) {
      const [, labels = '', base, overlay = '^'] = CELL.exec(cell.trim()) ?? [];
      if (!base)
        throw FileError.at(file, { line }, remark('wesnoth.cell', { cell: column + 2, word: quoted(cell.trim()) }));
      for (const label of labels.match(/\w+/g) ?? [])
        areas.set(/^\d+$/.test(label) ? `start-${label}` : label.toLowerCase(), hexes.length);
      const tiles = overlay === '^' ? [tile(base)] : [tile(base), tile(overlay)];
      hexes.push({ tiles, exits: exitsOf(overlay) });
    }
  }
  return {
    format: 'wesnoth',
    grid: Grid.of({ ...size, orientation: 'flat', shifted: 'odd' }),
    hexes,
    areas,
    warnings: [],
  };
}

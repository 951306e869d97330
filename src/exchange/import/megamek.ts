import { Grid, type Hex, NOWHERE } from '../../board/grid.ts';
import { quoted, type Remark, remark, unknownWord } from '../../board/problems.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { isCosmetic, megamekTile, rankOf } from './megamek-terrains.ts';
import { checkExtent, FROM_NORTH, linesIn, type Source, type SourceHex, type Tile, tileMaker } from './source.ts';

export const looksLikeMegaMek = (text: string): boolean => /^[ \t]{0,40}(size|hex)[ \t]+-?\d/im.test(text);

const WHOLE = /^[-+]?\d{1,9}$/;
/** Far more than any hex has to say. */
const LONGEST_STATEMENT = 4000;

/** A statement's words up to any comment, without their quotes. */
function wordsOf(statement: string): string[] {
  const words = statement.slice(0, LONGEST_STATEMENT).match(/"[^"]*"?|#.*|[^\s"#]+/g) ?? [];
  return words.filter((word) => !word.startsWith('#')).map((word) => word.replaceAll('"', ''));
}

/** `refuse` is given a terrain that cannot be read. */
function hexOf(terrains: string, tile: (key: string) => Tile, refuse: (word: string) => never): SourceHex {
  const parts = terrains.split(';').flatMap((part) => {
    const [name = '', level = '1', exits] = part
      .toLowerCase()
      .split(':')
      .map((word) => word.trim());
    if (isCosmetic(name)) return [];
    if (!/^\w+$/.test(name) || !WHOLE.test(level) || !WHOLE.test(exits ?? '0')) refuse(part);
    return [{ name, level: Number(level), exits }];
  });
  const ways = parts.filter(({ name }) => name === 'road' || name === 'bridge');
  const mask = ways.reduce((all, { exits }) => all | Number(exits), 0);
  const stacked = parts.sort((a, b) => rankOf(a.name) - rankOf(b.name));
  return {
    tiles: [tile('clear'), ...stacked.map(({ name, level }) => tile(`${name}:${level}`))],
    exits: ways.some(({ exits }) => exits) ? FROM_NORTH.filter((_, side) => mask & (1 << side)) : undefined,
    paved: parts.some(({ name }) => name === 'pavement'),
  };
}

/** A label runs its column and its row together, so past 99 it may fit several hexes. The one that is `due` comes first. */
function hexCalled(grid: Grid, label: string, due: Hex): Hex {
  const fitting = [2, 3].flatMap((cut) => {
    const [column, row] = [label.slice(0, cut), label.slice(cut)];
    const isWritten = [column, row].every((part) => /^(\d\d|[1-9]\d\d)$/.test(part));
    const hex = isWritten ? grid.at(Number(column) - 1, Number(row) - 1) : NOWHERE;
    return hex === NOWHERE ? [] : [hex];
  });
  return fitting.includes(due) ? due : fitting.length === 1 ? (fitting[0] ?? NOWHERE) : NOWHERE;
}

/** Hexes go where their labels say, as in older boards; or row by row, as in newer ones, if the labels make no sense. */
function layOut(grid: Grid, listed: readonly { label: string; hex: SourceHex }[], clear: Tile) {
  const named = listed.map(({ label }, due) => hexCalled(grid, label, due));
  const byLabel = !named.includes(NOWHERE) && new Set(named).size === named.length;
  const placed = new Map(listed.map(({ hex }, due) => [byLabel ? named[due] : due, hex]));
  const warnings: Remark[] = [];
  if (!byLabel) warnings.push(remark('megamek.labels'));
  if (listed.length < grid.size) warnings.push(remark('megamek.missing', { count: grid.size - listed.length }));
  return { hexes: Array.from({ length: grid.size }, (_, hex) => placed.get(hex) ?? { tiles: [clear] }), warnings };
}

export function readMegaMek(file: string, text: string): Source {
  const tile = tileMaker(file, megamekTile);
  const listed: { label: string; hex: SourceHex }[] = [];
  let grid: Grid | undefined;
  for (const { line, words } of linesIn(text)) {
    const keyword = /^(size|hex|end)\b/i.exec(words)?.[0].toLowerCase();
    if (keyword === 'end') break;
    const refuse = (cause: Remark): never => {
      throw FileError.at(file, { line }, cause);
    };
    // No other statement starts with two numbers.
    const [, typo] = keyword ? [] : (/^([a-z]{1,9})\s+\d+\s+-?\d/i.exec(words) ?? []);
    if (typo) refuse(unknownWord('key', typo, ['hex', 'size']));
    if (!keyword) continue;
    const [, first = '', second = '', terrains = ''] = wordsOf(words);
    if (keyword === 'size') {
      if (grid || !WHOLE.test(first) || !WHOLE.test(second)) refuse(remark('megamek.size'));
      checkExtent(file, line, Number(first), Number(second));
      grid = Grid.of({ columns: Number(first), rows: Number(second), orientation: 'flat', shifted: 'odd' });
    } else {
      if (!grid) refuse(remark('megamek.size'));
      if (listed.length === grid?.size) refuse(remark('megamek.extra', { count: listed.length }));
      if (!WHOLE.test(second) || (words.split('#')[0]?.match(/"/g)?.length ?? 0) === 1) refuse(remark('megamek.hex'));
      const hex = hexOf(terrains, tile, (word) => refuse(remark('megamek.terrain', { word: quoted(word) })));
      listed.push({ label: first, hex: { ...hex, level: Number(second) } });
    }
  }
  if (!grid) throw FileError.at(file, { line: 1 }, remark('megamek.size'));
  return { format: 'megamek', grid, ...layOut(grid, listed, tile('clear')) };
}

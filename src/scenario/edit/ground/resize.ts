import type { Text } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import { type Layout, NOWHERE } from '../../../board/grid.ts';
import { type GameMap, type HexNumbers, MOST_HEXES_A_SIDE } from '../../../board/map.ts';
import type { Path } from '../../../board/problems.ts';
import { type Draft, setAt } from '../draft.ts';
import { groundIn, hexesIn } from '../reading.ts';
import { hexesBeside } from './corners.ts';
import { follow, isWaypoint } from './follow.ts';
import { BLANKS, filledTo, LAYERS, rowOf, withWidth, wordsOf } from './layers.ts';
import { mended } from './reshape.ts';
import { everyHex } from './shapes.ts';
import { Upheaval } from './upheaval.ts';

/** The columns and rows to add on each side; to take away, if negative. */
export interface Growth {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const otherStagger = (shifted: Layout['shifted']): Layout['shifted'] => (shifted === 'odd' ? 'even' : 'odd');

/** The layout after a resize; null if it would be too large, or keep nothing of the map. */
export function resized(layout: Layout, { left, right, top, bottom }: Growth): Layout | null {
  const allowed = (length: number, start: number, end: number) =>
    [start, end].every(Number.isInteger) &&
    length + Math.min(0, start) + Math.min(0, end) > 0 &&
    length + start + end <= MOST_HEXES_A_SIDE;
  if (!allowed(layout.columns, left, right) || !allowed(layout.rows, top, bottom)) return null;
  const odd = (layout.orientation === 'flat' ? left : top) % 2 !== 0;
  const shifted = odd ? otherStagger(layout.shifted) : layout.shifted;
  return { ...layout, columns: layout.columns + left + right, rows: layout.rows + top + bottom, shifted };
}

/** Whatever a list at fault has beyond its proper length stays beyond it. */
function stretched<T>(list: readonly T[], length: number, start: number, end: number, blank: T): T[] {
  const kept = filledTo(list, length, blank).slice(Math.max(0, -start), length + Math.min(0, end));
  return [...filledTo([], start, blank), ...kept, ...filledTo([], end, blank), ...list.slice(length)];
}

function withLayersResized(map: GameMap, { columns, rows }: Layout, { left, right, top, bottom }: Growth): GameMap {
  const changed = { ...map };
  for (const layer of LAYERS) {
    const old = map[layer];
    if (!old) continue;
    const across = (row: string) =>
      left === 0 && right === 0 && row !== ''
        ? row
        : rowOf(stretched(wordsOf(row), columns, left, right, BLANKS[layer]), row || old[0]);
    changed[layer] = stretched(old, rows, top, bottom, '').map(across);
  }
  return { ...changed, terrain: withWidth(changed.terrain, columns + left + right) };
}

/** So that each hex keeps its printed number, unless the new first would have none. */
function renumbered(numbers: HexNumbers, { left, right, top, bottom }: Growth): HexNumbers {
  const first = (old: number, added: number, lettered: boolean) =>
    Math.max(lettered && numbers.style === 'letters' ? Math.min(1, old) : 0, Math.min(999, old - added));
  const firstColumn = first(numbers.firstColumn, numbers.from.endsWith('left') ? left : right, !numbers.rowFirst);
  const firstRow = first(numbers.firstRow, numbers.from.startsWith('top') ? top : bottom, numbers.rowFirst);
  return setAt(setAt(numbers, ['firstColumn'], firstColumn), ['firstRow'], firstRow);
}

function withSheetMoved(map: GameMap, before: Ground, after: Ground, growth: Growth): GameMap {
  const { numbers, underlay } = map;
  const from = before.grid.centre(before.grid.at(Math.max(0, -growth.left), Math.max(0, -growth.top)));
  const to = after.grid.centre(after.grid.at(Math.max(0, growth.left), Math.max(0, growth.top)));
  const numbered = numbers ? { ...map, numbers: renumbered(numbers, growth) } : map;
  return underlay ? withUnderlayAt(numbered, underlay.x + to.x - from.x, underlay.y + to.y - from.y) : numbered;
}

export function withUnderlayAt(map: GameMap, x: number, y: number): GameMap {
  const move = (sofar: GameMap, axis: 'x' | 'y', to: number) =>
    Math.abs(to - (map.underlay?.[axis] ?? to)) < 1e-6
      ? sofar
      : setAt(sofar, ['underlay', axis], Math.max(-100_000, Math.min(100_000, Math.round(to * 100) / 100 + 0)));
  return move(move(map, 'x', x), 'y', y);
}

/** The cells and zones of a map whose lists still speak of another grid. */
export const layersIn = ({ orientation, shifted, terrain, zones }: GameMap): Ground =>
  groundIn({ orientation, shifted, terrain, zones });

function carriedOut(draft: Draft, growth: Growth): { draft: Draft; upheaval?: Upheaval; stranded: Path[] } {
  const before = groundIn(draft.map);
  const layout = resized(before.grid.layout, growth);
  const stranded: Path[] = [];
  if (!layout || Object.values(growth).every((count) => count === 0)) return { draft, stranded };
  const layers = { ...withLayersResized(draft.map, before.grid.layout, growth), shifted: layout.shifted };
  const cut = layersIn(layers);
  const trimmed = [...cut.zones].filter(([key, { length }]) => length !== before.zones.get(key)?.length);
  const worked = { map: withSheetMoved(layers, before, cut, growth), ground: cut };
  const { map, ground } = mended(draft, worked, new Map(trimmed).keys());
  const upheaval = new Upheaval(before, ground, (column, row) => [column + growth.left, row + growth.top]);
  const strand = (_: string, path: Path) => {
    stranded.push(path);
    return isWaypoint(path) ? undefined : '';
  };
  return { draft: follow(draft, map, upheaval, strand), upheaval, stranded };
}

/**
 * Everything stays on its ground. A waypoint that is cut off is dropped; a unit, an objective or the like is kept with
 * no place, for the checks to point out. A resize that `resized` refuses changes nothing.
 */
export const resize = (draft: Draft, growth: Growth): Draft => carriedOut(draft, growth).draft;

export interface Losses {
  /** The paths of the lists of places, outside the map, of which nothing would be left. */
  stranded: Path[];
  names: Text[];
  areas: string[];
  /** How many whole zones; hexes that are not open and level; hexes of road; lined hexsides; hexes with obstacles. */
  counts: Record<'zones' | 'terrain' | 'roads' | 'hexsides' | 'obstacles', number>;
}

/** What a resize would cut off; null if nothing but open ground. */
export function lossesOf(draft: Draft, growth: Growth): Losses | null {
  const { upheaval, stranded } = carriedOut(draft, growth);
  if (!upheaval) return null;
  const { before } = upheaval;
  const { grid, cells, elevation } = before;
  const isCut = (hex: number) => upheaval.hex(hex) === NOWHERE;
  const allCut = (hexes: readonly number[]) => hexes.length > 0 && hexes.every(isCut);
  const countCut = (hexes: number[]) => new Set(hexes.filter(isCut)).size;
  const counts = {
    zones: [...before.zones.values()].filter(allCut).length,
    terrain: countCut(everyHex(grid).filter((hex) => cells[hex] && (cells[hex].terrain !== 'open' || elevation[hex]))),
    roads: countCut(before.roads.flatMap(({ path }) => path)),
    hexsides: [...before.edges.keys()].filter((side) => hexesBeside(grid, side).some(isCut)).length / 2,
    obstacles: countCut((draft.map.obstacles ?? []).flatMap(({ at }) => hexesIn(before, at))),
  };
  const names = before.names.filter(({ hexes }) => allCut(hexes)).map(({ text }) => text);
  const areas = [...before.areas].filter(([, hexes]) => allCut(hexes)).map(([key]) => key);
  const any = [stranded.length, names.length, areas.length, ...Object.values(counts)].some(Boolean);
  return any ? { stranded, names, areas, counts } : null;
}

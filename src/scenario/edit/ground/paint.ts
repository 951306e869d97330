import { item } from '../../../board/basics.ts';
import { type Hex, NOWHERE } from '../../../board/grid.ts';
import { HIGHEST } from '../../../board/map.ts';
import type { Draft } from '../draft.ts';
import { groundIn } from '../reading.ts';
import { all, withWords } from './layers.ts';
import { withMap } from './lists.ts';
import { reshape } from './reshape.ts';

/**
 * `code` is a terrain's, or a hole's. A zone that is partly painted is divided. A new hole cuts roads and takes
 * hexsides, obstacles and names with it; a unit, or anything else that has no other place, goes to the nearest hex.
 */
export function paintTerrain(draft: Draft, hexes: readonly Hex[], code: string): Draft {
  const codes = all(hexes, code);
  codes.delete(NOWHERE);
  return reshape(draft, { codes });
}

/** Each hex changes once, however often it is listed. */
function changeElevation(draft: Draft, hexes: readonly Hex[], change: (height: number) => number): Draft {
  const { grid, cells, elevation } = groundIn(draft.map);
  const wordFor = (hex: Hex) => String(Math.max(-HIGHEST, Math.min(HIGHEST, Math.round(change(item(elevation, hex))))));
  const heights = hexes.filter((hex) => cells[hex]).map((hex) => [hex, wordFor(hex)] as const);
  return withMap(draft, withWords(draft.map, grid, 'elevation', heights));
}

export const setElevation = (draft: Draft, hexes: readonly Hex[], height: number): Draft =>
  changeElevation(draft, hexes, () => height);

/** Lowers it, by a negative number. */
export const raise = (draft: Draft, hexes: readonly Hex[], by: number): Draft =>
  changeElevation(draft, hexes, (height) => height + by);

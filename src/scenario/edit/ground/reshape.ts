import type { Ground } from '../../../board/board.ts';
import type { Hex } from '../../../board/grid.ts';
import { CELL_CODES, type GameMap, HOLE, NO_ZONE } from '../../../board/map.ts';
import type { Draft } from '../draft.ts';
import { groundIn, zoneAt } from '../reading.ts';
import type { Hexside } from './corners.ts';
import { follow } from './follow.ts';
import { placeKeys } from './keys.ts';
import { OPEN, withWords } from './layers.ts';
import { piecesOf } from './shapes.ts';
import { Upheaval } from './upheaval.ts';

/** A map, and the cells and zones that it reads as. */
export interface Worked {
  map: GameMap;
  ground: Ground;
}

function withZones({ map, ground }: Worked, keys: ReadonlyMap<Hex, string>): Worked {
  const rezoned = withWords(map, ground.grid, 'zones', keys);
  if (rezoned === map) return { map, ground };
  const gains = new Map<string, Hex[]>();
  for (const [hex, key] of keys) if (key !== NO_ZONE) gains.get(key)?.push(hex) ?? gains.set(key, [hex]);
  const zones = new Map(ground.zones);
  for (const [key, hexes] of ground.zones) {
    if (!hexes.some((hex) => keys.has(hex))) continue;
    const left = hexes.filter((hex) => !keys.has(hex));
    if (left.length > 0) zones.set(key, left);
    else zones.delete(key);
  }
  for (const [key, hexes] of gains) zones.set(key, [...(zones.get(key) ?? []), ...hexes]);
  return { map: rezoned, ground: { ...ground, zones } };
}

/** Divides some zones into connected pieces of one terrain, which no cut crosses. The largest keeps the key. */
export function mended(draft: Draft, worked: Worked, zones: Iterable<string>, cuts?: ReadonlySet<Hexside>): Worked {
  const { grid, cells } = worked.ground;
  const joins = (from: Hex, to: Hex, direction: number) =>
    cells[from]?.terrain === cells[to]?.terrain && !cuts?.has(from * 6 + direction);
  const keys = new Map<Hex, string>();
  let fresh: ((wanted: string) => string) | undefined;
  for (const zone of zones) {
    const pieces = piecesOf(grid, worked.ground.zones.get(zone) ?? [], joins).sort((a, b) => b.length - a.length);
    for (const piece of pieces.slice(1)) {
      fresh ??= placeKeys(draft);
      let key = fresh(zone);
      while (worked.ground.zones.has(key)) key = fresh(zone);
      for (const hex of piece) keys.set(hex, key);
    }
  }
  return withZones(worked, keys);
}

export interface Reshaping {
  /** New terrain. */
  codes?: ReadonlyMap<Hex, string>;
  /** New zones. */
  keys?: ReadonlyMap<Hex, string>;
  /** Hexsides, from both of their hexes, along which zones are to part. */
  cuts?: ReadonlySet<Hexside>;
  /** A zone that may be left in pieces. */
  spared?: string;
}

/** Changes terrain and zones. Each zone that is touched ends connected and of one terrain, and all stays on its ground. */
export function reshape(draft: Draft, { codes = new Map(), keys = new Map(), cuts, spared }: Reshaping): Draft {
  const before = groundIn(draft.map);
  const cells = before.cells.slice();
  const zoned = new Map(keys);
  const touched = new Set(keys.values());
  const touch = (hex: Hex) => touched.add(zoneAt(before, hex) ?? NO_ZONE);
  for (const [hex, code] of codes) {
    cells[hex] = code === HOLE ? null : (CELL_CODES.get(code.toLowerCase()) ?? CELL_CODES.get(OPEN) ?? null);
    if (cells[hex]?.terrain !== before.cells[hex]?.terrain) touch(hex);
    if (code === HOLE && before.cells[hex]) zoned.set(hex, NO_ZONE);
  }
  for (const hex of keys.keys()) touch(hex);
  for (const side of cuts ?? []) touch(Math.floor(side / 6));
  touched.delete(spared ?? NO_ZONE);
  const painted = { map: withWords(draft.map, before.grid, 'terrain', codes), ground: { ...before, cells } };
  const { map, ground } = mended(draft, withZones(painted, zoned), touched, cuts);
  return map === draft.map ? draft : follow(draft, map, new Upheaval(before, ground));
}

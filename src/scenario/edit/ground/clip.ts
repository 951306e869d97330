import { item, lowest, type Side, type Text } from '../../../board/basics.ts';
import { dot, type Offset, offsetOf } from '../../../board/facing.ts';
import { DIRECTIONS, type Grid, type Hex, type Layout } from '../../../board/grid.ts';
import type { EdgeKind, ObstacleKind, RoadKind } from '../../../board/map.ts';
import type { Draft } from '../draft.ts';
import { groundIn, hexesIn, zoneAt } from '../reading.ts';
import { readerOf } from './layers.ts';
import type { Flip } from './mirror.ts';
import { stretchesOf } from './roads.ts';

/**
 * A piece of a map, as plain data. Its places are axial offsets from its middle hex, so it has the same shape wherever
 * it is put. On a map of the other orientation it lies turned by a twelfth of a circle.
 */
export interface Clip {
  readonly hexes: readonly { at: Offset; code: string; height: number; zone?: string }[];
  readonly roads: readonly { kind: RoadKind; at: readonly Offset[] }[];
  /** Those round its edge too. `at` holds the hexes on either hand. */
  readonly sides: readonly { kind: EdgeKind; at: readonly Offset[] }[];
  readonly obstacles: readonly { kind: ObstacleKind; side?: Side; at: readonly Offset[] }[];
  readonly names: readonly { text: Text; at: readonly Offset[] }[];
}

/** Of some hexes, which must not be none, the nearest to their centre of gravity. */
export function middleOf(grid: Grid, hexes: readonly Hex[]): Hex {
  const mean = (axis: Int16Array) => hexes.reduce((sum, hex) => sum + item(axis, hex), 0) / hexes.length;
  const [q, r] = [mean(grid.q), mean(grid.r)];
  const away = (hex: Hex) => ({ q: item(grid.q, hex) - q, r: item(grid.r, hex) - r });
  return lowest(hexes, (hex) => dot(away(hex), away(hex))) ?? 0;
}

/** It takes the names of the places that lie wholly within it. */
export function copy(draft: Draft, selection: readonly Hex[]): Clip {
  const ground = groundIn(draft.map);
  const { grid } = ground;
  const inside = new Set(selection);
  const middle = middleOf(grid, selection);
  const offsets = (hexes: readonly Hex[]) => hexes.map((hex) => offsetOf(grid, middle, hex));
  const codeAt = readerOf(draft.map, grid, 'terrain');
  return {
    hexes: [...inside].map((hex) => ({
      at: offsetOf(grid, middle, hex),
      code: codeAt(hex),
      height: item(ground.elevation, hex),
      zone: zoneAt(ground, hex),
    })),
    roads: ground.roads.flatMap(({ kind, path }) =>
      stretchesOf(path, (from, to) => !inside.has(from) || !inside.has(to)).map((part) => ({
        kind,
        at: offsets(part),
      })),
    ),
    sides: [...inside].flatMap((hex) =>
      DIRECTIONS.flatMap((direction) => {
        const kind = ground.edges.get(hex * 6 + direction);
        return kind ? [{ kind, at: offsets([hex, grid.neighbour(hex, direction)]) }] : [];
      }),
    ),
    obstacles: (draft.map.obstacles ?? []).map(({ kind, at, side }) => ({
      kind,
      side: side === undefined ? undefined : side === draft.sides[1].id ? 1 : 0,
      at: offsets(hexesIn(ground, at).filter((hex) => inside.has(hex))),
    })),
    names: ground.names
      .filter(({ hexes }) => hexes.length > 0 && hexes.every((hex) => inside.has(hex)))
      .map(({ text, hexes }) => ({ text, at: offsets(hexes) })),
  };
}

/** As a mirror would show it on a map of that orientation. */
export function mirrorClip(clip: Clip, flip: Flip, orientation: Layout['orientation']): Clip {
  const sign = flip === 'left-right' ? 1 : -1;
  const reflect = ({ q, r }: Offset): Offset =>
    orientation === 'flat' ? { q: 0 - sign * q, r: 0 + sign * (r + q) } : { q: 0 - sign * (q + r), r: 0 + sign * r };
  const each = <T extends { at: readonly Offset[] }>(list: readonly T[]) =>
    list.map((one) => ({ ...one, at: one.at.map(reflect) }));
  return {
    hexes: clip.hexes.map((hex) => ({ ...hex, at: reflect(hex.at) })),
    roads: each(clip.roads),
    sides: each(clip.sides),
    obstacles: each(clip.obstacles),
    names: each(clip.names),
  };
}

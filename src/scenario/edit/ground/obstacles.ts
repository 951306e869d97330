import type { Hex } from '../../../board/grid.ts';
import type { ObstacleKind } from '../../../board/map.ts';
import { type Draft, setAt } from '../draft.ts';
import { groundIn, hexesIn } from '../reading.ts';
import { addEntries, changeEntries, excluding, including, rewritten, withMap } from './lists.ts';

/** Traps belong to the side that laid them, by default the first; nothing else has a side. */
export function placeObstacle(draft: Draft, kind: ObstacleKind, hexes: readonly Hex[], owner?: string): Draft {
  const { map } = draft;
  const ground = groundIn(map);
  const side = kind === 'traps' ? (owner ?? draft.sides[0].id) : undefined;
  const alike = (map.obstacles ?? []).filter((entry) => entry.kind === kind && entry.side === side);
  const present = new Set(alike.flatMap(({ at }) => hexesIn(ground, at)));
  const added = hexes.filter((hex) => ground.cells[hex] && !present.has(hex));
  const [first] = alike;
  if (added.length === 0) return draft;
  const at = including(ground, first?.at ?? '', added);
  if (first) return setAt(draft, ['map', 'obstacles', map.obstacles?.indexOf(first) ?? 0, 'at'], at);
  return withMap(draft, addEntries(map, 'obstacles', [side === undefined ? { kind, at } : { kind, at, side }]));
}

/** Of every kind. */
export function eraseObstacles(draft: Draft, hexes: readonly Hex[]): Draft {
  const [ground, erased] = [groundIn(draft.map), new Set(hexes)];
  return withMap(
    draft,
    changeEntries(draft.map, 'obstacles', (entry) => rewritten(entry, 'at', excluding(ground, entry.at, erased))),
  );
}

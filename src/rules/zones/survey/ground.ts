import type { Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { EDGES, type EdgeKind } from '../../../board/map.ts';
import { type Overlay, type Shade, shadesOf } from '../../../engine/contracts/surveyor.ts';
import type { Phrase } from '../../../engine/events.ts';
import { commandPenalty } from '../command.ts';
import { coverIn, goingIn } from '../ground.ts';
import type { ZonePosition } from '../state.ts';
import { COVERS, DIFFICULTIES } from '../tables.ts';

const borders = (kinds: readonly EdgeKind[]): Shade[] =>
  kinds.map((line) => ({ label: { key: `survey.line.${line}` }, grade: 4, spaces: [], line }));

export function difficulty(view: ZonePosition): Overlay {
  const legend = ([1, 2, 4] as const).map((grade, index) => ({
    grade,
    label: { key: `difficulty.${DIFFICULTIES[index + 1]}` },
  }));
  const classOf = (zone: Space) => DIFFICULTIES.indexOf(goingIn(view, zone)) - 1;
  return {
    note: {
      key: 'survey.difficulty.note',
      values: { border: DIFFICULTIES.indexOf(view.tables.border.difficulty.value) },
    },
    shades: [...shadesOf(view.board.spaces, classOf, legend), ...borders(EDGES)],
  };
}

export function cover(view: ZonePosition): Overlay {
  const shades = shadesOf(view.board.spaces, (zone) => COVERS.indexOf(coverIn(view, zone)) - 1, [
    { grade: 1, label: { key: 'cover.light' } },
    { grade: 3, label: { key: 'cover.dense' } },
  ]);
  return { note: { key: 'survey.cover.note' }, shades: [...shades, ...borders(['hedge', 'wall'])] };
}

export function command(view: ZonePosition, side: Side): Overlay {
  const { spaces } = view.board;
  const lost = new Map(spaces.map((zone) => [zone, -(commandPenalty(view, side, zone)?.value ?? 0)]));
  const amounts = [...new Set(lost.values())].sort((a, b) => a - b);
  const labelOf = (penalty: number): Phrase => ({ key: 'survey.command.loses', values: { penalty } });
  // The worst is most of the map, which is left bare unless there is nothing else.
  const shown = amounts.length > 1 ? amounts.slice(0, -1) : amounts;
  const legend = shown.map((penalty, index) => ({
    grade: ([3, 1, 2] as const)[index] ?? (4 as const),
    label: labelOf(Math.abs(penalty)),
  }));
  const bare = amounts.length > 1 ? (amounts.at(-1) ?? 0) : 0;
  return {
    note: { key: 'survey.command.note', side, values: { radius: view.tables.command.radius.value, bare } },
    shades: shadesOf(spaces, (zone) => shown.indexOf(lost.get(zone) ?? 0), legend),
  };
}

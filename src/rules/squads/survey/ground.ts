import type { Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { hexsideShades, type Overlay, type Shade, shadesOf } from '../../../engine/contracts/surveyor.ts';
import { forceOf } from '../../../engine/position.ts';
import { spotOf } from '../ground.ts';
import { type Field, stackIn } from '../state.ts';
import { isLeader, type Piece } from '../unit.ts';

export function difficulty(view: Field): Overlay {
  function classOf(space: Space): number {
    const spot = spotOf(view, space);
    if (!spot?.mounted) return spot ? 2 : 3;
    return spot.foot.value > 1 ? 1 : spot.mounted.value > 1 ? 0 : -1;
  }
  const legend = (['horse', 'all', 'foot', 'water'] as const).map((name, index) => ({
    grade: (index + 1) as Shade['grade'],
    label: { key: `survey.going.${name}` },
  }));
  const note = { key: 'survey.difficulty.note', values: { uphill: view.tables.move.uphill.value } };
  return {
    note,
    shades: [
      ...shadesOf(view.board.spaces, classOf, legend),
      ...hexsideShades((kind) => view.tables.hexside[kind].cost.value > 0),
    ],
  };
}

export function cover(view: Field): Overlay {
  const classOf = (space: Space) => {
    const spot = spotOf(view, space);
    return !spot || spot.isOpen ? -1 : Math.max(0, Math.min(spot.fire.value, 3));
  };
  const legend = [0, 1, 2, 3].map((cover) => ({
    grade: (cover + 1) as Shade['grade'],
    label: { key: 'survey.cover', values: { cover } },
  }));
  const shades = [
    ...shadesOf(view.board.spaces, classOf, legend),
    ...hexsideShades((kind) => view.tables.hexside[kind].fire.value > 0),
  ];
  return { note: { key: 'survey.cover.note' }, shades };
}

/** A leader's command is his own hex. */
export function command(view: Field, side: Side): Overlay {
  const isLed = (units: Piece[]) => units.some((unit) => isLeader(unit) && !unit.broken);
  const classOf = (space: Space) => {
    const stack = stackIn(view, space, side);
    return isLed(stack) ? 0 : stack.some(({ broken }) => broken) ? 2 : 1;
  };
  return {
    note: { key: 'survey.command.note', side },
    shades: shadesOf([...new Set(forceOf(view, side).map(({ at }) => at))], classOf, [
      { grade: 1, label: { key: 'survey.command.led' } },
      { grade: 2, label: { key: 'survey.command.unled' } },
      { grade: 4, label: { key: 'survey.command.wanted' } },
    ]),
  };
}

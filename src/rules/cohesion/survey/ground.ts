import type { Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { hexsideShades, type Overlay, shadesOf } from '../../../engine/contracts/surveyor.ts';
import { hexesInRange, leaderOf, leadersOf, rangeOf } from '../formation.ts';
import { coverIn, isDry, rowsFor } from '../ground.ts';
import type { Field } from '../state.ts';
import { isStaff, type Piece } from '../unit.ts';

export function difficulty(view: Field): Overlay {
  const costOf = (space: Space) => rowsFor(view, space).reduce((sum, { cost }) => sum + cost.value, 0);
  const shades = shadesOf(view.board.spaces, (space) => (isDry(view, space) ? Math.min(costOf(space), 3) - 2 : 2), [
    { grade: 2, label: { key: 'survey.going.2' } },
    { grade: 3, label: { key: 'survey.going.3' } },
    { grade: 4, label: { key: 'survey.going.water' } },
  ]);
  const note = { key: 'survey.difficulty.note', values: { uphill: view.tables.move.uphill.value } };
  return { note, shades: [...shades, ...hexsideShades((kind) => view.tables.hexside[kind].cost.value > 0)] };
}

export function cover(view: Field): Overlay {
  const shades = shadesOf(view.board.spaces, (space) => Math.min(coverIn(view, space), 2) - 1, [
    { grade: 1, label: { key: 'survey.cover.1' } },
    { grade: 3, label: { key: 'survey.cover.2' } },
  ]);
  return {
    note: { key: 'survey.cover.note' },
    shades: [...shades, ...hexsideShades((kind) => view.tables.hexside[kind].cover.value > 0)],
  };
}

/** The range of a unit's commander, or a commander's own; and otherwise that of all the side's commanders. */
export function command(view: Field, side: Side, unit?: Piece): Overlay {
  const own = unit && leaderOf(view, unit);
  if (own && isStaff(own)) {
    const label = { key: 'survey.command.within', values: { hexes: rangeOf(view, own) } };
    const note = { key: `survey.command.${own.type}`, unit: own.id };
    return { note, shades: [{ grade: own.type === 'chief' ? 2 : 1, label, spaces: hexesInRange(view, own) }] };
  }
  const spaces = new Set(
    leadersOf(view, side).flatMap((leader) => (isStaff(leader) ? hexesInRange(view, leader) : [])),
  );
  return {
    note: { key: 'survey.command.side', side },
    shades: [{ grade: 1, label: { key: 'survey.command.any' }, spaces: [...spaces] }],
  };
}

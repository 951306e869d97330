import type { Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { hexsideShades, type Overlay, shadesOf } from '../../../engine/contracts/surveyor.ts';
import { forceOf } from '../../../engine/position.ts';
import { brigadierOf } from '../brigade.ts';
import { goingOf, rowsFor } from '../ground.ts';
import { doubtOf } from '../obedience.ts';
import type { Field } from '../state.ts';
import { GOINGS } from '../tables.ts';
import type { Body } from '../unit.ts';

export function difficulty(view: Field): Overlay {
  const shades = shadesOf(view.board.spaces, (space) => GOINGS.indexOf(goingOf(rowsFor(view, space))) - 1, [
    { grade: 2, label: { key: 'survey.going.difficult' } },
    { grade: 3, label: { key: 'survey.going.infantry' } },
    { grade: 4, label: { key: 'survey.going.impassable' } },
  ]);
  return {
    note: { key: 'survey.difficulty.note', values: { paces: view.tables.move.difficult.value } },
    shades: [...shades, ...hexsideShades((kind) => view.tables.hexside[kind].going.value !== 'easy')],
  };
}

export function cover(view: Field): Overlay {
  const classOf = (space: Space) => {
    const shelters = rowsFor(view, space).map(({ shelter }) => shelter.value);
    return shelters[0] === 'screen' ? 1 : shelters.some((shelter) => shelter !== 'none') ? 0 : -1;
  };
  const shades = shadesOf(view.board.spaces, classOf, [
    { grade: 1, label: { key: 'survey.cover.cover' } },
    { grade: 3, label: { key: 'survey.cover.screen' } },
  ]);
  return {
    note: { key: 'survey.cover.note', values: { percent: view.tables.fire.cover.value } },
    shades: [...shades, ...hexsideShades((kind) => view.tables.hexside[kind].shelter.value !== 'none')],
  };
}

/** That of a unit's own brigadier; for a divisional commander, his; and otherwise that of all the side's brigadiers. */
export function command(view: Field, side: Side, unit?: Body): Overlay {
  const { board, tables } = view;
  if (unit?.type === 'divisional') {
    const { value: paces } = tables.within.divisional;
    const spaces = board.spaces.filter((space) => board.distance(unit.at, space) <= paces);
    return {
      note: { key: 'survey.command.divisional', unit: unit.id },
      shades: [{ grade: 2, label: { key: 'survey.command.within', values: { paces } }, spaces }],
    };
  }
  const own = unit && brigadierOf(view, unit);
  const brigadiers = own ? [own] : forceOf(view, side).filter(({ type }) => type === 'brigadier');
  const spaces = board.spaces.filter((at) =>
    brigadiers.some((brigadier) => !doubtOf(view, { ...brigadier, at, morale: 'steady' }, brigadier)),
  );
  return {
    note: own ? { key: 'survey.command.brigade', unit: own.id } : { key: 'survey.command.side', side },
    shades: [
      { grade: 1, label: { key: 'survey.command.within', values: { paces: tables.within.brigadier.value } }, spaces },
    ],
  };
}

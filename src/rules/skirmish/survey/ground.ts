import type { Side } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { hexsideShades, type Overlay, type Shade, shadesOf } from '../../../engine/contracts/surveyor.ts';
import { forceOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { isBurning, spotOf } from '../ground.ts';
import type { Field } from '../state.ts';
import { COVERS } from '../tables.ts';
import type { Model } from '../unit.ts';

const legendOf = (prefix: string, ...names: string[]) =>
  names.map((name, index) => ({ grade: (index + 1) as Shade['grade'], label: { key: `survey.${prefix}.${name}` } }));

export function difficulty(view: Field): Overlay {
  function classOf(space: Space): number {
    const spot = spotOf(view, space);
    if (!spot || isBurning(view, space)) return 3;
    return !spot.admits.tracks ? 2 : !spot.admits.wheels ? 1 : spot.isClear ? -1 : 0;
  }
  const shades = shadesOf(view.board.spaces, classOf, legendOf('going', 'rough', 'tracked', 'foot', 'closed'));
  const note = { key: 'survey.difficulty.note', values: { cm: view.tables.move.foot.value } };
  return { note, shades: [...shades, ...hexsideShades((kind) => view.tables.hexside[kind].going.value === 'rough')] };
}

export function cover(view: Field): Overlay {
  const classOf = (space: Space) => COVERS.indexOf(spotOf(view, space)?.cover ?? 'none') - 1;
  const legend = ([2, 4] as const).map((grade, index) => ({
    grade,
    label: { key: `survey.cover.${COVERS[index + 1]}` },
  }));
  const shades = [
    ...shadesOf(view.board.spaces, classOf, legend),
    ...hexsideShades((kind) => view.tables.hexside[kind].cover.value !== 'none'),
  ];
  return { note: { key: 'survey.cover.note' }, shades };
}

/** There are no leaders, so it shows who can still do what. */
export function command(view: Field, side: Side): Overlay {
  const force = new Map(forceOf(view, side).flatMap((unit) => (isPassenger(unit) ? [] : [[unit.at, unit] as const])));
  const classOf = (unit?: Model) => (unit?.stunned || unit?.shaken ? 3 : !unit?.activated ? 0 : unit.watching ? 1 : 2);
  return {
    note: { key: 'survey.command.note', side },
    shades: shadesOf(
      [...force.keys()],
      (space) => classOf(force.get(space)),
      legendOf('command', 'fresh', 'watching', 'done', 'lost'),
    ),
  };
}

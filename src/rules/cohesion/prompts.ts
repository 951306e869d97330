import type { Side } from '../../board/basics.ts';
import type { Phrase } from '../../engine/events.ts';
import { forceOf } from '../../engine/position.ts';
import { isPoised } from './assault.ts';
import { debtorsOf, demandOn, owes, trappedIn } from './demands.ts';
import { targetsOf } from './fire.ts';
import { Formation } from './formation-moves.ts';
import { mayAct } from './moves.ts';
import type { Field } from './state.ts';
import type { Piece } from './unit.ts';

function toPick(view: Field, side: Side): Phrase {
  const { state, tables } = view;
  if (state.phase === 'rest') {
    const free = forceOf(view, side).filter(mayAct);
    const [chief, astray] = [free.some(({ type }) => type === 'chief'), free.some((unit) => unit.astray)];
    return { key: 'prompt.stragglers', values: { chief: String(chief), astray: String(astray) } };
  }
  const trapped = trappedIn(view);
  const counts = { owing: debtorsOf(view).length, trapped: trapped.length, hexes: tables.personal.retreatBy.value };
  return { key: 'prompt.pick', unit: trapped[0]?.id, values: { stance: state.stance, ...counts } };
}

function taskOf(view: Field, unit: Piece): string {
  const demand = owes(view, unit) || unit.astray ? demandOn(view, unit) : null;
  if (demand) return demand.kind;
  if (trappedIn(view).includes(unit)) return 'trapped';
  if (unit.mark && isPoised(view, unit)) return 'poised';
  if (unit.points === 0) return 'face';
  if (unit.mark) return 'marked';
  return view.state.phase !== 'rest' && targetsOf(view, unit).length > 0 ? 'fire' : 'move';
}

/** What a side is asked in its moves. With `whole`, the unit in hand is a commander with his formation. */
export function promptFor(view: Field, { side, whole }: { side: Side; whole: boolean }, held?: Piece): Phrase {
  if (!held) return toPick(view, side);
  if (!whole) return { key: 'prompt.move', unit: held.id, values: { task: taskOf(view, held), gap: held.owed ?? 0 } };
  const { guide, isInFile } = new Formation(view, held);
  const task = !guide ? 'face' : isInFile ? 'file' : 'line';
  return { key: 'prompt.formation', unit: held.id, target: guide?.id, values: { task } };
}

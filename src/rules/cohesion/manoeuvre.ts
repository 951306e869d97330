import { lowest, type Side } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { forceOf, idsOf, unitOf } from '../../engine/position.ts';
import { depthOf } from '../../engine/toolbox/fronts.ts';
import { approachesOf } from './approach.ts';
import { goIn } from './closing.ts';
import { debtorsOf, destinationsOf, moverOf, owes } from './demands.ts';
import { aimBar, fireBar } from './fire.ts';
import { Formation } from './formation-moves.ts';
import { march } from './march.ts';
import { legOf, mayAct, mayStayInHand, movesOf, perform } from './moves.ts';
import { promptFor } from './prompts.ts';
import { type CohesionStep, type Field, type Fight, isFighting, type Steps, stackIn } from './state.ts';
import { isStaff, type Piece } from './unit.ts';

export type Manoeuvre = Extract<CohesionStep, { kind: 'manoeuvre' }>;

function activeFormation(position: Field): Formation | undefined {
  const commander = position.units[position.state.active ?? -1];
  return commander && isStaff(commander) ? new Formation(position, commander) : undefined;
}

/** The unit in hand, unless it can do no more. */
export function heldIn(position: Field, { unit, whole }: Manoeuvre): Piece | undefined {
  const held = position.units[unit ?? -1];
  const formation = whole ? activeFormation(position) : undefined;
  if (whole) return formation && formation.commander === held && formation.members.length > 1 ? held : undefined;
  return held && (mayStayInHand(held) || owes(position, held)) ? held : undefined;
}

function picks(
  position: Field,
  side: Side,
  held: Piece | undefined,
  whole: boolean,
  debtors: readonly Piece[],
): Action[] {
  const units = forceOf(position, side).filter(
    (unit) => (mayAct(unit) || debtors.includes(unit)) && (whole || unit !== held),
  );
  const formation = whole ? undefined : activeFormation(position);
  const commander = formation && formation.marchers.length > 1 ? formation.commander : undefined;
  return [
    ...units.map(({ id }) => ({ verb: 'select', unit: id })),
    ...(commander?.side === side ? [{ verb: 'select-formation', unit: commander.id }] : []),
  ];
}

/** The least that a personal initiative requires of a unit: the best way in, or else the shortest move that will do. */
function comply(battle: Fight, unit: Piece): void {
  const { position, log } = battle;
  const { mark, id, side } = unit;
  const [approach] = approachesOf(position, unit);
  const mover = moverOf(position, unit);
  const rearward = position.state.stance === 'retreat' ? 1 : -1;
  const way = lowest(
    destinationsOf(position, unit, mover),
    (one) => Number(mover.isStopped(one)) * 100 + one.points + (rearward * depthOf(position, side, one.space)) / 100,
  );
  log?.add({ type: 'action', key: 'act.comply', unit: id, at: approach?.from ?? way?.space });
  if (mark && approach) goIn(battle, approach, mark.at);
  else if (way) march(battle, [{ mover, way }]);
}

function refusalOf(view: Field, step: Manoeuvre, action: Action): Phrase | null {
  const [debtor] = debtorsOf(view);
  if (action.verb === 'end' && debtor) return { key: 'refusal.owes', unit: debtor.id };
  const unit = heldIn(view, step);
  if (!unit || action.unit !== unit.id || step.whole) return action.verb === 'move' ? { key: 'refusal.notNow' } : null;
  if (action.verb === 'move') {
    const bar = legOf(view, unit, action);
    return typeof bar === 'string' ? { key: 'refusal.cannotMove', unit: unit.id, values: { bar } } : null;
  }
  if (owes(view, unit) && action.verb !== 'close') return { key: 'refusal.owes', unit: unit.id };
  const target = view.units[action.target ?? -1];
  if (action.verb !== 'fire') return { key: 'refusal.notNow' };
  if (!target || target.side === unit.side || !isFighting(target)) return { key: 'refusal.noSuchTarget' };
  const bar = fireBar(unit) ?? aimBar(view, unit, target.at);
  return bar && { key: 'refusal.cannotFire', unit: unit.id, values: { bar } };
}

export const manoeuvreSteps: Steps<'manoeuvre' | 'comply'> = {
  /** One unit at a time, since each may draw a reaction or fill a hex; and first the one with the least choice. */
  comply: {
    run(battle, step) {
      const { position } = battle;
      const debtor = lowest(debtorsOf(position), (unit) => destinationsOf(position, unit).length);
      if (!debtor) return;
      battle.next(step);
      comply(battle, debtor);
    },
  },

  manoeuvre: {
    actions(view, step) {
      const held = heldIn(view, step);
      if (step.alone) return held ? [{ verb: 'end' }, ...movesOf(view, held)] : [];
      const [whole, debtors] = [step.whole && held !== undefined, debtorsOf(view)];
      const moves = held
        ? [
            ...(whole ? new Formation(view, held).actions() : movesOf(view, held)),
            { verb: 'put-down', unit: held.id },
            ...(whole || debtors.includes(held) ? [] : [{ verb: 'halt', unit: held.id }]),
          ]
        : [];
      return [
        { verb: debtors.length > 0 ? 'comply' : 'end' },
        ...moves,
        ...picks(view, step.side, held, whole, debtors),
      ];
    },
    prompt: (view, step) => promptFor(view, step, heldIn(view, step)),
    refusal: refusalOf,
    answer(battle, step, action) {
      const { position } = battle;
      const { verb } = action;
      if (verb === 'end') return;
      const isPick = verb.startsWith('select');
      const inHand = isPick ? { unit: action.unit ?? null, whole: verb === 'select-formation' } : {};
      const letsGo = verb === 'put-down' || verb === 'halt' || verb === 'comply';
      battle.next({ ...step, ...inHand, ...(letsGo && { unit: null, whole: false }) });
      if (verb === 'comply') battle.next({ kind: 'comply' });
      else if (verb === 'halt') unitOf(position, action.unit).halted = true;
      else if (isPick || letsGo) return;
      else if (step.whole) new Formation(position, unitOf(position, action.unit)).perform(battle, action);
      else perform(battle, unitOf(position, action.unit), action);
    },
    /** The odds of going in are those of the assault. */
    rehearse(battle, _, action) {
      const { position } = battle;
      const unit = unitOf(position, action.unit);
      perform(battle, unit, action);
      const party = stackIn(position, unit.at).filter(({ mark }) => mark && mark.at === unit.mark?.at);
      const charge = party.every(({ mark }) => mark?.charge);
      if (unit.mark) battle.before('movesOver', { kind: 'assault', attackers: idsOf(party), at: unit.mark.at, charge });
    },
  },
};

import { isPresent, unitOf } from '../../engine/position.ts';
import { chargeBar } from './charge-route.ts';
import { aimBar, fireBar } from './fire.ts';
import { mayAct } from './moves.ts';
import { type BattalionStep, type Field, type Fight, troopsOf } from './state.ts';
import { allowanceOf, type Body, isRouted, isTroops, NEW_TURN } from './unit.ts';

// What is left of the agenda after one of the umpire's rulings.

export const withNothingInHand = (step: BattalionStep): BattalionStep =>
  step.kind === 'manoeuvre' && !step.alone ? { ...step, unit: null, whole: false } : step;

/** A unit that is new, or of another kind, starts the turn afresh. One that the umpire moves has made a move. */
function refit({ state, tables }: Field, unit: Body, was: Body | undefined): void {
  const isNew = !was || was.type !== unit.type || !isPresent(was);
  const whole = allowanceOf(tables, unit).value;
  if (isNew) Object.assign(unit, NEW_TURN, { paces: state.phase === 'moves' ? whole : 0 });
  else if (state.phase === 'moves') {
    unit.moved ||= unit.at !== was.at;
    if (unit.formation !== was.formation) unit.paces = Math.min(unit.paces, whole);
  }
  if (isRouted(unit) && (isNew || !isRouted(was))) Object.assign(unit, { paces: 0, chit: null, mustTest: false });
}

export function mend({ position, log }: Fight, before: Field): void {
  const now = (id: number) => unitOf(position, id);
  const isGone = (id: number) => !isPresent(now(id)) || now(id).type !== before.units[id]?.type;
  const isMoved = (id: number) => now(id).at !== before.units[id]?.at;
  const isNewly = (barred: (field: Field) => unknown) => barred(position) && !barred(before);

  function callOff(unit: number): [] {
    if (!isGone(unit)) log?.add({ type: 'effect', key: 'umpire.calledOff', unit });
    return [];
  }

  function mendedClash(step: BattalionStep & { unit: number; target: number }): BattalionStep[] {
    const { unit, target } = step;
    const [gone, moved] = [isGone(unit) || isGone(target), isMoved(unit) || isMoved(target)];
    const parted = gone || (moved && !position.board.link(now(unit).at, now(target).at));
    const stopped = gone || isNewly((field) => chargeBar(field, unitOf(field, unit)));
    const halt = () => {
      now(unit).charging = false;
      return callOff(unit);
    };
    switch (step.kind) {
      case 'declare':
        return gone ? [] : [{ kind: 'sizeUp', unit }];
      case 'spurt':
      case 'measure':
      case 'runUp':
        return stopped ? [] : [step];
      case 'close':
        return stopped ? halt() : [step];
      case 'nerve':
      case 'receive':
        return stopped || moved ? [] : [step];
      case 'contact':
      case 'impact':
        if (stopped) return halt();
        return (step.kind === 'impact' ? parted : moved) ? [{ kind: 'close', unit, target }] : [step];
      case 'volley': {
        const barIn = (field: Field) => aimBar(field, unitOf(field, unit), unitOf(field, target).at);
        const barred = isNewly(barIn) || isNewly((field) => fireBar(unitOf(field, unit)));
        return gone || barred || (moved && step.cause !== 'fire') ? callOff(unit) : [step];
      }
      case 'meleeOver':
        // The losses that have been rolled for are still taken.
        return parted ? [unit, target].flatMap((id) => (isGone(id) ? [] : { kind: 'toll', unit: id })) : [step];
      case 'melee':
      case 'blows':
      case 'breakOff':
        return parted ? [] : [step];
      case 'mayPursue':
      case 'pursue':
      case 'pursuitTest':
        return stopped || moved || troopsOf(position).some(({ at }) => step.path.includes(at)) ? [] : [step];
      case 'interject':
        return [step];
      default:
        return gone || moved ? [] : [step];
    }
  }

  function mended(step: BattalionStep): BattalionStep[] {
    if ('target' in step) return mendedClash(step);
    if (!('unit' in step) || step.unit === null) return [step];
    const unit = now(step.unit);
    if (step.kind === 'manoeuvre') return [isGone(unit.id) || !mayAct(unit) ? withNothingInHand(step) : step];
    const needless =
      ((step.kind === 'rally' || step.kind === 'flee') && !isRouted(unit)) ||
      (step.kind === 'recover' && (isRouted(unit) || unit.morale === 'steady'));
    return isGone(unit.id) || needless ? [] : [step];
  }

  for (const unit of position.units) {
    if (isPresent(unit)) refit(position, unit, before.units[unit.id]);
    if (position.units.some((other) => other.key === unit.chit?.target && !isTroops(other))) unit.chit = null;
  }
  position.agenda = (position.agenda as BattalionStep[]).flatMap(mended);
}

import { oncePer, otherSide, SIDES, type Side } from '../../board/basics.ts';
import type { Battle, EffectStep } from '../battle.ts';
import { isPresent, type Position, type Step } from '../position.ts';
import { enlist, reveal } from '../units.ts';
import { changeGround, changeUnits } from './alterations.ts';
import { bombard } from './bombardment.ts';
import { holds, isSelected } from './conditions.ts';
import { reviewPlans, startStage } from './plans.ts';
import type { Effect, Selection, Trigger } from './script.ts';
import { drawVeil, liftVeils } from './veils.ts';
import { claimObjectives, end, endOnPoints } from './victory.ts';

const idsIn = oncePer((fired: readonly string[]) => new Set(fired));

function unfired({ script, fired }: Position): readonly Trigger[] {
  return fired.length === 0 ? script.triggers : script.triggers.filter(({ id }) => !idsIn(fired).has(id));
}

/**
 * Brings the scenario up to date with the map: objectives, triggers, plans, and whether one side is left alone.
 * A trigger's effects are steps, so each is over, dice and all, before the next; then the step that called for this is
 * done again. True if all is settled and the battle goes on.
 */
export function settle(battle: Battle, step: Step): boolean {
  const { position } = battle;
  liftVeils(battle);
  claimObjectives(battle);
  const trigger = unfired(position).find(({ when }) => holds(position, when, null));
  if (trigger) {
    // It fires only once, so triggers that set each other off run out.
    position.fired = [...position.fired, trigger.id];
    battle.next(...trigger.effects.map((effect) => ({ kind: 'effect' as const, effect })), step);
    return false;
  }
  reviewPlans(position);
  const gone = SIDES.filter((side) => hasLeftTheField(position, side));
  if (gone[0] !== undefined && !position.script.free)
    endOnPoints(battle, gone.length === 1 ? otherSide(gone[0]) : 'neither');
  return !position.result;
}

function hasLeftTheField(position: Position, side: Side): boolean {
  const force = position.units.filter((unit) => unit.side === side && !unit.dummy);
  const bringsMore = (effect: Effect) => effect.do === 'reinforce' && effect.recruits.some((one) => one.side === side);
  return (
    force.length > 0 && !force.some(isPresent) && !unfired(position).some(({ effects }) => effects.some(bringsMore))
  );
}

export function carryOut(battle: Battle, { effect }: EffectStep): void {
  const { position, log } = battle;
  const selected = (who: Selection) => position.units.filter((unit) => isPresent(unit) && isSelected(unit, who));
  switch (effect.do) {
    case 'reinforce':
      for (const { id, at } of enlist(position, effect.recruits)) {
        log?.addOvert({ type: 'message', key: 'event.arrives', unit: id, at });
      }
      break;
    case 'message':
      log?.add({
        type: 'message',
        key: 'text',
        text: effect.text,
        ...(effect.side !== null && { secret: effect.side }),
      });
      break;
    case 'plan':
      for (const unit of selected(effect.who)) {
        unit.plan = effect.plan;
        startStage(position, unit, 0);
      }
      break;
    case 'reveal':
      for (const unit of selected(effect.who)) reveal(battle, unit);
      break;
    case 'withdraw':
      for (const unit of selected(effect.who)) {
        log?.addOvert({ type: 'message', key: 'event.withdrawn', unit: unit.id, at: unit.at });
        position.ruleset.withdraw(battle, unit);
      }
      break;
    case 'change':
      changeUnits(
        battle,
        selected(effect.who).filter(({ dummy }) => !dummy),
        effect.traits,
      );
      break;
    case 'bombard':
      bombard(battle, effect.spaces, effect.strength);
      break;
    case 'sight':
    case 'smoke':
      drawVeil(battle, effect);
      break;
    case 'terrain':
      changeGround(battle, effect);
      break;
    case 'score': {
      const { side, points, reason } = effect;
      position.awards = [...position.awards, { side, points, reason }];
      log?.add({ type: 'message', key: 'event.scores', side, text: reason, values: { points } });
      break;
    }
    case 'end': {
      const { winner, reason } = effect;
      end(battle, { winner, grade: winner === null ? 'draw' : 'decisive', unopposed: null, reason });
    }
  }
}

import { otherSide, SIDES, type Side } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { actionsOf, isDriven, keepsWatch, perform, refusalOf } from './activation.ts';
import { isBurning } from './ground.ts';
import { mayWatch } from './reaction.ts';
import { type Field, type Fight, freshGo, type Go, goOf, type Steps } from './state.ts';
import { isVehicle, type Model } from './unit.ts';

/** The sides take it in turns to begin. */
export function beginTurn(battle: Fight): void {
  const { state, script, turn } = battle.position;
  state.next = turn % 2 === 1 ? script.first : otherSide(script.first);
  const tests = SIDES.flatMap((of) => [{ kind: 'resolve', of } as const, { kind: 'settle' } as const]);
  battle.next(...tests, { kind: 'alternate' }, { kind: 'embers' }, { kind: 'dusk' });
}

/** A stunned figure is left to the end of the turn, when he has lost his activation. */
export const isYetToAct = (unit: Model): boolean => isPresent(unit) && !unit.activated && !unit.stunned;

const yetToAct = ({ units }: Field, side: Side): Model[] =>
  units.filter((unit) => unit.side === side && isYetToAct(unit));

/** Those who may sit the turn out. */
export const idlersOf = (position: Field, side: Side): Model[] =>
  yetToAct(position, side).filter((unit) => !isDriven(position, unit));

export function activate(battle: Fight, unit: Model): Go {
  const { position, log } = battle;
  const go = freshGo(position, unit);
  position.state.go = go;
  Object.assign(unit, { activated: true, watching: false, shaken: false, dazed: [] });
  if (unit.hidden) log?.addOvert({ type: 'action', key: 'act.marker', unit: unit.id, at: unit.at });
  battle.next({ kind: 'standDown' }, { kind: 'settle' });
  return go;
}

/** The unit whose activation it is, unless something has cut that short. */
function actorOf(position: Field): Model | undefined {
  const { go } = position.state;
  const unit = go && unitOf(position, go.unit);
  return unit && (go.points > 0 || go.encore) && isPresent(unit) && !unit.stunned && !unit.shaken ? unit : undefined;
}

function act(battle: Fight, unit: Model, go: Go, action: Action): void {
  if (action.verb !== 'end') battle.next({ kind: 'resume' });
  perform(battle, unit, go, action);
}

function promptFor(view: Field, unit: Model): Phrase {
  const go = goOf(view, unit);
  const compulsion = go.fleeing ? 'flee' : isDriven(view, unit) && isBurning(view, unit.at) && 'escape';
  const kind = isVehicle(unit) ? (go.encore ? 'encore' : 'vehicle') : isPassenger(unit) ? 'passenger' : 'figure';
  return { key: `prompt.${compulsion || kind}`, unit: unit.id };
}

const heldAt = (view: Field, { side, unit }: { side: Side; unit: number | null }) =>
  yetToAct(view, side).find(({ id }) => id === unit);

export const turnSteps: Steps<'alternate' | 'pick' | 'resume' | 'act' | 'standDown' | 'dusk'> = {
  alternate: {
    outsideOdds: true,
    run(battle) {
      const { position } = battle;
      const { state } = position;
      const side = [state.next, otherSide(state.next)].find((one) => yetToAct(position, one).length > 0);
      if (side === undefined) return;
      state.next = otherSide(side);
      battle.next({ kind: 'pick', side, unit: null }, { kind: 'alternate' });
    },
  },

  /** To take a unit in hand commits nothing. Its activation begins with the first thing that it does. */
  pick: {
    actions(view, step) {
      const held = heldAt(view, step);
      const picks = yetToAct(view, step.side)
        .filter((unit) => unit !== held)
        .map(({ id }) => ({ verb: 'select', unit: id }));
      if (!held) return idlersOf(view, step.side).length > 0 ? [...picks, { verb: 'pass' }] : picks;
      return [...actionsOf(view, held, freshGo(view, held)), ...picks, { verb: 'put-down', unit: held.id }];
    },
    refusal(view, step, action) {
      const held = heldAt(view, step);
      return held ? refusalOf(view, held, freshGo(view, held), action) : { key: 'refusal.notNow' };
    },
    prompt(view, step) {
      const held = heldAt(view, step);
      return held ? promptFor(view, held) : { key: 'prompt.pick' };
    },
    answer(battle, step, action) {
      const { position, log } = battle;
      const { verb, unit = null } = action;
      if (verb === 'select' || verb === 'put-down')
        return battle.next({ ...step, unit: verb === 'select' ? unit : null });
      if (verb !== 'pass')
        return act(battle, unitOf(position, action.unit), activate(battle, unitOf(position, action.unit)), action);
      log?.add({ type: 'action', key: 'act.pass', side: step.side, origin: 'house' });
      for (const one of idlersOf(position, step.side))
        Object.assign(one, { activated: true, watching: mayWatch(one), dazed: [] });
    },
  },

  resume: {
    outsideOdds: true,
    run(battle) {
      const unit = actorOf(battle.position);
      if (unit) battle.next({ kind: 'act', side: unit.side, unit: unit.id });
    },
  },

  act: {
    actions(view) {
      const unit = actorOf(view);
      return unit ? actionsOf(view, unit, goOf(view, unit)) : [];
    },
    refusal: (view, { unit }, action) => refusalOf(view, unitOf(view, unit), goOf(view, unitOf(view, unit)), action),
    prompt: (view, { unit }) => promptFor(view, unitOf(view, unit)),
    answer(battle, step, action) {
      const unit = unitOf(battle.position, step.unit);
      act(battle, unit, goOf(battle.position, unit), action);
    },
  },

  standDown: {
    outsideOdds: true,
    run({ position }) {
      const { go } = position.state;
      if (go) unitOf(position, go.unit).watching = keepsWatch(unitOf(position, go.unit), go);
      position.state.go = null;
    },
  },

  dusk: {
    outsideOdds: true,
    run({ position, log }) {
      for (const unit of position.units) {
        if (unit.stunned && !unit.activated && isPresent(unit)) {
          unit.stunned = false;
          log?.add({ type: 'action', key: 'act.comesTo', unit: unit.id, at: unit.at });
        }
        unit.activated = false;
      }
    },
  },
};

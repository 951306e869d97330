import { cached } from '../../board/basics.ts';
import { turned } from '../../board/facing.ts';
import type { Action } from '../../engine/actions.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import { chancesOf } from '../../engine/dice/branches.ts';
import { unitOf } from '../../engine/position.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { membersOf } from './brigade.ts';
import { Brigade, type Leg } from './brigade-moves.ts';
import { spurtNeeded } from './charge.ts';
import { fireRoll, nearestTargets } from './fire.ts';
import { laggardsOf } from './manoeuvre.ts';
import { shownFacing } from './march.ts';
import { drillCost, formationIn, mayAct, mayLeave, pacesAfterDrill, turnCost } from './moves.ts';
import { type Field, troopsOf } from './state.ts';
import { Mover } from './strides.ts';
import { type Body, isRouted, isTroops, isUnlimbered } from './unit.ts';

/** A view never changes, and hundreds of its actions are captioned in a row. */
const movers = new WeakMap<Body, Mover>();
const brigades = new WeakMap<Body, Brigade>();
export const brigadeIn = (view: Field, brigadier: Body): Brigade =>
  cached(brigades, brigadier, () => new Brigade(view, brigadier));

const HEADED = ['turn', 'form', 'wheel', 'deploy'];
const FINISHING = ['seal', 'end', 'cease', 'forgo', 'rein-in'];

function chargeOrder(view: Field, unit: Body, target: Body): Partial<Caption> {
  const chargers = unit.type === 'brigadier' ? membersOf(view, unit) : [unit];
  const needs = chargers.map((charger) => spurtNeeded(view, charger, target)).filter(Number.isFinite);
  if (needs.length === 0) return { tone: 'work', note: { key: 'note.outOfReach' } };
  const key = unit.type === 'brigadier' ? 'note.brigadeInReach' : 'note.inReach';
  return { tone: 'attack', note: { key, values: { count: needs.length, needed: Math.max(0, Math.min(...needs)) } } };
}

/** Whether a move would disorganise a unit, or leave it too few paces to change formation afterwards. */
function caveat(view: Field, legs: readonly Omit<Leg, 'facing'>[]): Partial<Caption> {
  const upset = legs.filter(({ end }) => end.upset).length;
  if (upset > 0) return { tier: 3, note: { key: 'note.upset', values: { count: upset, of: legs.length } } };
  const spoilsDrill = ({ unit, cost }: (typeof legs)[number]) =>
    isTroops(unit) && unit.paces >= drillCost(view, unit) && unit.paces - cost < drillCost(view, unit);
  return legs.some(spoilsDrill) ? { tier: 2, note: { key: 'note.noDrill' } } : {};
}

/** It says so if some of the brigade's infantry would be left as it is. */
function deployment(view: Field, brigadier: Body, action: Action): Partial<Caption> {
  const changing = brigadeIn(view, brigadier).changing(action);
  const due = membersOf(view, brigadier).filter(
    (unit) => unit.type === 'infantry' && !isRouted(unit) && unit.formation !== formationIn(action),
  );
  const values = {
    ...action.options,
    count: changing.length,
    of: due.length,
    all: String(changing.length === due.length),
  };
  return {
    label: { key: 'verb.deploy', values },
    note: { key: 'note.deploy', values },
    company: changing.map(({ id }) => id),
  };
}

function ownMove(view: Field, unit: Body, path: readonly number[]): Partial<Caption> {
  const end = cached(movers, unit, () => new Mover(view, unit, 'march')).follow(path);
  if (typeof end === 'string') return { tone: 'go' };
  return {
    tone: 'go',
    cost: end.cost,
    ...caveat(view, [{ unit, end, cost: end.cost }]),
    landings: [{ unit: unit.id, at: end.space, facing: shownFacing(view, unit, end.facing) }],
  };
}

function brigadeMove(view: Field, brigadier: Body, action: Action): Partial<Caption> {
  const legs = brigadeIn(view, brigadier).legsOf(action) ?? [];
  return {
    tone: action.to === undefined ? 'work' : 'go',
    cost: Math.max(0, ...legs.map(({ cost }) => cost)),
    ...caveat(view, legs),
    landings: legs.map(({ unit, end, facing }) => ({
      unit: unit.id,
      at: end.space,
      facing: shownFacing(view, unit, facing),
    })),
  };
}

/** Troops that were ordered to move and have not stirred, or that have a target and have not fired. */
function leftUndone(view: Field, verb: 'end' | 'cease'): Partial<Caption> {
  const side = view.agenda.at(-1)?.side;
  if (side === undefined) return {};
  if (verb === 'cease') return { unused: nearestTargets(view, side).map(({ unit }) => unit) };
  const idle = (unit: Body) =>
    mayAct(unit) && mayLeave(view, unit) && !unit.moved && !unit.drilled && !isUnlimbered(unit);
  const count = laggardsOf(view, side).length;
  return {
    unused: troopsOf(view, side)
      .filter(idle)
      .map(({ id }) => id),
    ...(count > 0 && { note: { key: 'note.laggards', values: { count } } }),
  };
}

function particulars(view: Field, action: Action): Partial<Caption> {
  const { verb, target, path = [], options } = action;
  if (verb === 'end' || verb === 'cease') return leftUndone(view, verb);
  if (action.unit === undefined) return {};
  const unit = unitOf(view, action.unit);
  switch (verb) {
    case 'order-charge':
      return chargeOrder(view, unit, unitOf(view, target));
    case 'fire': {
      const roll = fireRoll(view, unit, unitOf(view, target));
      const mean = chancesOf((dice) => dice.cast(roll).result).chances.reduce(
        (sum, { outcome, p }) => sum + outcome * p,
        0,
      );
      return {
        tone: 'attack',
        note: { key: 'note.losses', values: { mean: mean.toFixed(1), pending: unitOf(view, target).pending } },
      };
    }
    case 'put-down':
      return { backs: true };
    case 'halt':
      return { unlisted: true };
    case 'deploy':
      return deployment(view, unit, action);
    case 'select':
      return { tone: 'pick', free: true };
    case 'select-brigade':
      return { tone: 'pick', free: true, usual: false, company: [unit, ...membersOf(view, unit)].map(({ id }) => id) };
    case 'move':
      return ownMove(view, unit, path);
    case 'advance':
    case 'wheel':
      return brigadeMove(view, unit, action);
    case 'turn': {
      const by = Number(options?.by);
      const facing = shownFacing(view, unit, turned(facingOf(view, unit), by));
      return { cost: turnCost(view, by), landings: [{ unit: unit.id, at: unit.at, facing }] };
    }
    case 'form':
    case 'reform':
      return {
        note: {
          key: 'note.pacesLeft',
          values: { paces: pacesAfterDrill(view, unit, formationIn(action) ?? unit.formation) },
        },
      };
    default:
      return {};
  }
}

export function caption(view: Field, action: Action): Caption {
  const { verb, unit, target, options } = action;
  const arm = unit === undefined ? '' : unitOf(view, unit).type;
  return {
    label: { key: `verb.${verb}`, unit, target, values: { ...options, arm } },
    ...(HEADED.includes(verb) && !(verb === 'form' && arm === 'artillery') && { heading: { key: `heading.${verb}` } }),
    tone: FINISHING.includes(verb) ? 'finish' : 'work',
    cost: 0,
    usual: true,
    ...particulars(view, action),
  };
}

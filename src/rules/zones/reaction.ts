import { lowest, otherSide } from '../../board/basics.ts';
import { firstOrLast } from '../../engine/actions.ts';
import type { Roll } from '../../engine/dice/dice.ts';
import { amounting } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { fireRefusal } from './fire.ts';
import type { Group } from './group.ts';
import { diceFor, dieFor, FAILED, test } from './rolls.ts';
import { sightRefusal } from './sight.ts';
import { newStint, type ZonePosition, type ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';

export const activeGroup = (position: ZonePosition): Group => unitOf(position, position.state.activation?.unit);

export function reactionRefusal(position: ZonePosition, group: Group, active: Group): string | null {
  if (!isPresent(group) || group.side === active.side) return 'refusal.notNow';
  if (group.reacted) return 'refusal.reacted';
  if (group.dummy) return 'refusal.dummy';
  if (isPassenger(group)) return 'refusal.passenger';
  if (group.state === 'shocked' || group.prone) return 'refusal.cannotReact';
  return sightRefusal(position, group.at, active.at);
}

const watchersOf = (position: ZonePosition, active: Group) =>
  position.units.filter((group) => !reactionRefusal(position, group, active));

/** The test needs the number of orders that the active group has left. */
export function reactionTest(tables: ZoneTables, group: Group, orders: number): Roll {
  const dice = diceFor(tables, group, group.type === 'cavalry' && tables.reaction.cavalry);
  const needs = amounting(tables.reaction.orders, orders * tables.reaction.orders.value);
  return test('roll.reaction', group, dieFor(tables, group.experience), dice, needs);
}

export const reactionSteps: ZoneSteps<'watch' | 'react' | 'reactionTest' | 'carryOn'> = {
  /** While the active group is moving, the order for that move counts as unspent. Nobody reacts to a marker. */
  watch: {
    outsideOdds: 'assumes.noReaction',
    run(battle, { moving, charging }) {
      const { position } = battle;
      const { activation } = position.state;
      if (activation?.kind !== 'activation' || activation.halted) return;
      const active = activeGroup(position);
      const orders = activation.orders + (moving ? 1 : 0);
      if (orders === 0 || !isPresent(active) || active.hidden || watchersOf(position, active).length === 0) return;
      battle.next({ kind: 'react', side: otherSide(active.side), orders, charging });
    },
  },

  react: {
    prompt(view, { orders, charging }) {
      const { id, at } = activeGroup(view);
      return { key: charging ? 'prompt.reactToCharge' : 'prompt.react', unit: id, at, values: { orders } };
    },
    actions: (view) => [
      ...watchersOf(view, activeGroup(view)).map(({ id }) => ({ verb: 'react', unit: id })),
      { verb: 'decline' },
    ],
    /** "Always" is the nearest group that has a shot. With none, their tries are kept for later. */
    habit(actions, view) {
      const [, decline] = firstOrLast(actions);
      const { at } = activeGroup(view);
      const shots = actions.filter(({ unit }) => unit !== undefined && !fireRefusal(view, unitOf(view, unit), at));
      return [lowest(shots, ({ unit }) => view.board.distance(unitOf(view, unit).at, at)) ?? decline, decline];
    },
    refusal(view, _, { verb, unit = -1 }) {
      const group = view.units[unit];
      const key = verb === 'react' && group && reactionRefusal(view, group, activeGroup(view));
      return key ? { key } : null;
    },
    answer(battle, { orders }, { unit }) {
      if (unit === undefined) return;
      const { position, log } = battle;
      unitOf(position, unit).reacted = true;
      log?.add({ type: 'action', key: 'act.react', unit, target: activeGroup(position).id });
      const interrupted = position.agenda.at(-1)?.kind;
      if (interrupted === 'march' || interrupted === 'melee') battle.next({ kind: 'carryOn', unit });
      battle.next({ kind: 'reactionTest', unit, orders });
    },
  },

  reactionTest: {
    run(battle, { unit, orders }) {
      const { position } = battle;
      if (battle.roll(reactionTest(position.tables, unitOf(position, unit), orders)) === FAILED) return;
      position.state.reaction = newStint(unit, 'reaction', orders);
      battle.next({ kind: 'resume', unit }, { kind: 'standDown' });
    },
  },

  /** Gives the rest of an interrupted move its own line in the log. A reaction that stayed hidden interrupted nothing. */
  carryOn: {
    outsideOdds: true,
    run({ position, log }, { unit }) {
      if (position.state.activation?.halted) return;
      const { hidden, side } = unitOf(position, unit);
      log?.add({ type: 'action', key: 'act.carryOn', unit: activeGroup(position).id, ...(hidden && { secret: side }) });
    },
  },
};

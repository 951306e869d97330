import { otherSide, type Side } from '../../board/basics.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { commandTest } from './command.ts';
import type { Group } from './group.ts';
import { stintAfter, type ZoneBattle, type ZonePosition, type ZoneSteps } from './state.ts';

export function beginTurn(battle: ZoneBattle): void {
  const { state, units, script, turn } = battle.position;
  state.next = turn % 2 === 1 ? script.first : otherSide(script.first);
  state.passed = [false, false];
  for (const group of units) {
    group.activated = false;
    group.reacted = false;
  }
  battle.next({ kind: 'alternate' });
}

export const yetToAct = ({ units, state }: ZonePosition, side: Side): Group[] =>
  state.passed[side] ? [] : units.filter((group) => group.side === side && isPresent(group) && !group.activated);

export const turnSteps: ZoneSteps<'alternate' | 'pick' | 'commandTest' | 'standDown'> = {
  alternate: {
    outsideOdds: true,
    run(battle) {
      const { position } = battle;
      const { state } = position;
      const side = [state.next, otherSide(state.next)].find((candidate) => yetToAct(position, candidate).length > 0);
      if (side === undefined) return;
      state.next = otherSide(side);
      battle.next({ kind: 'pick', side }, { kind: 'alternate' });
    },
  },

  pick: {
    prompt: () => ({ key: 'prompt.pick' }),
    actions: (view, { side }) => [
      ...yetToAct(view, side).map(({ id }) => ({ verb: 'activate', unit: id })),
      { verb: 'pass' },
    ],
    refusal(view, { side }, { verb, unit = -1 }) {
      const group = view.units[unit];
      return verb === 'activate' && group?.side === side && group.activated ? { key: 'refusal.activated' } : null;
    },
    answer(battle, { side }, { unit }) {
      const { position, log } = battle;
      if (unit === undefined) {
        position.state.passed[side] = true;
        log?.add({ type: 'action', key: 'act.pass', side, origin: 'house' });
        return;
      }
      log?.addOvert({ type: 'action', key: 'act.activate', unit, at: unitOf(position, unit).at });
      battle.next({ kind: 'commandTest', unit }, { kind: 'resume', unit }, { kind: 'standDown' }, { kind: 'settle' });
    },
  },

  commandTest: {
    run(battle, { unit }) {
      const { position } = battle;
      const group = unitOf(position, unit);
      const orders = battle.roll(commandTest(position, group));
      group.activated = true;
      position.state.activation = stintAfter(unit, orders);
    },
  },

  /** Ends a reaction if there is one, and otherwise the activation. */
  standDown: {
    outsideOdds: true,
    run({ position: { state } }) {
      if (state.reaction) state.reaction = null;
      else state.activation = null;
    },
  },
};

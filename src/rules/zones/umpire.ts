import { isPresent, unitOf } from '../../engine/position.ts';
import { interpose, type Umpiring } from '../../engine/umpire/umpiring.ts';
import { commandTest } from './command.ts';
import type { Group } from './group.ts';
import { mend } from './mending.ts';
import { goOf } from './orders.ts';
import { stintAfter, stintOf, type ZonePosition, type ZoneStep, type ZoneSteps, type Zones } from './state.ts';
import { COVERS } from './tables.ts';

/** The steps that come between two actions, or between two zones of a move. */
const LULLS = ['endTurn', 'alternate', 'pick', 'resume', 'orders', 'afterAction', 'watch', 'react'];

function interject(position: ZonePosition, { id: unit }: Group) {
  const agenda = position.agenda as ZoneStep[];
  const isDue = (step: ZoneStep) => (step.kind === 'commandTest' || step.kind === 'interject') && step.unit === unit;
  if (stintOf(position, unit) || agenda.some(isDue)) return { key: 'umpire.acting', unit };
  const reactionEnds = position.state.reaction ? agenda.findLastIndex(({ kind }) => kind === 'standDown') : Infinity;
  interpose(position, { kind: 'interject', unit }, ({ kind }, index) => index < reactionEnds && LULLS.includes(kind));
  return null;
}

export const umpireSteps: ZoneSteps<'interject'> = {
  /** A whole activation. In the middle of another it takes a reaction's place, so nobody can react to it in turn. */
  interject: {
    outsideOdds: true,
    run(battle, { unit }) {
      const { position, log } = battle;
      const group = unitOf(position, unit);
      if (!isPresent(group) || stintOf(position, unit)) return;
      log?.addOvert({ type: 'action', key: 'act.activate', unit, at: group.at });
      const stint = stintAfter(unit, battle.roll(commandTest(position, group)));
      group.activated = true;
      const slot = position.state.activation ? 'reaction' : 'activation';
      position.state[slot] = stint;
      if (slot === 'activation') battle.next({ kind: 'settle' });
      battle.next({ kind: 'resume', unit }, { kind: 'standDown' });
    },
  },
};

export const umpire: Umpiring<Zones> = {
  matters: { sight: ['clear', 'blocked'], range: ['in', 'out'], cover: COVERS },
  bears: ['flaw.impassable', 'flaw.noRoad', 'flaw.fullZone'],
  foremost: ['state', 'prone'],
  marks: ['activated', 'reacted'],
  allowance: {
    most: 6,
    of(position, { id }) {
      const stint = stintOf(position, id);
      return stint && (stint.kind === 'straggle' ? 0 : stint.orders);
    },
    set(position, { id }, orders) {
      const { stint } = goOf(position, id);
      Object.assign(stint, { orders, halted: false }, stint.kind === 'straggle' && { kind: 'activation' });
    },
  },
  ways: { activate: { aimed: false } },
  interject,
  restore() {},
  mend,
};

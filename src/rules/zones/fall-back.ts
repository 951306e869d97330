import { firstOrLast } from '../../engine/actions.ts';
import { bestDie, type Roll } from '../../engine/dice/dice.ts';
import { distanceToEnemy, isPresent, unitOf, unitsIn } from '../../engine/position.ts';
import { putOut } from './damage.ts';
import { type Group, isOnFoot } from './group.ts';
import { Mover } from './mover.ts';
import { destinations } from './moves.ts';
import { dieFor } from './rolls.ts';
import type { ZoneSteps } from './state.ts';
import type { ZoneTables } from './tables.ts';

/** Its result is the most zones that the group may cover. */
function fallBackRoll(tables: ZoneTables, group: Group): Roll {
  const { weapon, mounted, other } = tables.fallBack;
  const dice = group.type === 'medium' || group.type === 'heavy' ? weapon : isOnFoot(group) ? other : mounted;
  return { key: 'roll.fallBack', unit: group.id, die: dieFor(tables, 'average'), dice: [dice], fold: bestDie };
}

export const fallBackSteps: ZoneSteps<'fallBacks' | 'standOrFallBack' | 'fallBackRoll' | 'fallBack' | 'regroup'> = {
  /** Groups fall back one by one, after all have saved, so that none changes another's cover. */
  fallBacks: {
    outsideOdds: 'assumes.noFallBack',
    run(battle) {
      const group = battle.position.units.find(({ fallBack }) => fallBack !== 'no');
      if (!group) return;
      const { id: unit, side, fallBack } = group;
      group.fallBack = 'no';
      battle.next(fallBack === 'may' ? { kind: 'standOrFallBack', side, unit } : { kind: 'fallBackRoll', unit }, {
        kind: 'fallBacks',
      });
    },
  },

  standOrFallBack: {
    habit: firstOrLast,
    prompt: (_, { unit }) => ({ key: 'prompt.standOrFallBack', unit }),
    actions: (_, { unit }) => [
      { verb: 'stand', unit },
      { verb: 'give-ground', unit },
    ],
    answer(battle, { unit }, { verb }) {
      if (verb === 'stand') battle.log?.add({ type: 'effect', key: 'effect.stands', unit, origin: 'printed' });
      else battle.next({ kind: 'fallBackRoll', unit });
    },
  },

  fallBackRoll: {
    run(battle, { unit }) {
      const group = unitOf(battle.position, unit);
      const zones = battle.roll(fallBackRoll(battle.position.tables, group));
      battle.next({ kind: 'regroup', unit });
      if (zones > 0) battle.next({ kind: 'fallBack', side: group.side, unit, zones });
    },
  },

  fallBack: {
    prompt: (_, { unit, zones }) => ({ key: 'prompt.fallBack', unit, values: { zones } }),
    actions: (view, { unit, zones }) =>
      destinations(new Mover(view, unitOf(view, unit), 'fall-back', zones)).map((way) => ({
        verb: 'fall-back',
        unit,
        ...way,
      })),
    refusal(view, { unit, zones }, { path, to }) {
      const key = new Mover(view, unitOf(view, unit), 'fall-back', zones).refusal(path, to);
      return key === null ? null : { key };
    },
    answer(battle, { unit }, { path = [], to }) {
      unitOf(battle.position, unit).prone = false;
      battle.log?.add({ type: 'effect', key: 'effect.fallsBack', unit, at: to });
      battle.next({ kind: 'march', unit, path, manner: 'fall-back' });
    },
  },

  /** A group that ends its fall-back beside the enemy is removed, unless an unharmed friend is with it. */
  regroup: {
    run(battle, { unit }) {
      const { position, log } = battle;
      const group = unitOf(position, unit);
      if (!isPresent(group) || distanceToEnemy(position, group.side, group.at) > 1) return;
      if (unitsIn(position, group.at).some(({ state, dummy }) => state === 'unharmed' && !dummy)) return;
      log?.add({ type: 'effect', key: 'effect.cutOff', unit, origin: 'printed' });
      putOut(battle, group);
    },
  },
};

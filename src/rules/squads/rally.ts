import type { Side } from '../../board/basics.ts';
import { firstOrLast } from '../../engine/actions.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { amounting, applying, sum } from '../../engine/figures.ts';
import { forceOf, isPresent, unitOf } from '../../engine/position.ts';
import { eliminate } from './losses.ts';
import { helpFor, leadersFirst, moraleOf } from './morale.ts';
import { type Field, foesIn, type SquadsStep, type Steps, stackIn } from './state.ts';
import { isLeader, isSquad, type Piece } from './unit.ts';

export const RALLIES = ['eliminated', 'broken', 'rallied'] as const;

/** American squads and half-squads never are. */
export const isDesperate = (unit: Piece): boolean => unit.broken && unit.desperate && !(unit.us && isSquad(unit));

/** Why a broken unit cannot try. Leaders and the crews of guns need nobody's help. */
export function rallyBar(position: Field, unit: Piece) {
  if (foesIn(position, unit.at, unit.side).length > 0) return 'engaged';
  const isLed = stackIn(position, unit.at, unit.side).some((other) => isLeader(other) && !other.broken);
  return isSquad(unit) && !isLed ? 'leader' : null;
}

/** The result is an index into the outcomes of a rally. */
export function rallyRoll(position: Field, unit: Piece): Roll {
  const { dice, morale } = position.tables;
  const modifiers = applying(helpFor(unit, stackIn(position, unit.at, unit.side)));
  const needs = isDesperate(unit) ? amounting(morale.desperate, unit.morale + morale.desperate.value) : moraleOf(unit);
  return {
    ...{ key: 'roll.rally', unit: unit.id, die: D6, dice: [dice.check], ...SUMMED },
    ...{ modifiers, needs, atMost: true },
    read: (total) => (total - sum(modifiers) >= morale.fatal.value ? 0 : total <= needs.value ? 2 : 1),
  };
}

export const ralliesOf = (position: Field, side: Side): SquadsStep[] =>
  leadersFirst(forceOf(position, side).filter(({ broken }) => broken)).map(({ id }) => ({
    kind: 'rally',
    side,
    unit: id,
  }));

export const rallySteps: Steps<'rally' | 'attempt' | 'calm'> = {
  rally: {
    actions(view, { unit: id }) {
      const unit = unitOf(view, id);
      const mayTry = isPresent(unit) && unit.broken && !rallyBar(view, unit);
      return mayTry ? ['rally', 'wait'].map((verb) => ({ verb, unit: id })) : [];
    },
    prompt(view, { unit }) {
      const { needs, modifiers = [] } = rallyRoll(view, unitOf(view, unit));
      const values = { needs: (needs?.value ?? 0) - sum(modifiers), fatal: view.tables.morale.fatal.value };
      return { key: 'prompt.rally', unit, values: { ...values, desperate: String(isDesperate(unitOf(view, unit))) } };
    },
    answer(battle, { unit }, { verb }) {
      if (verb === 'rally') battle.next({ kind: 'attempt', unit });
    },
    habit: firstOrLast,
  },

  attempt: {
    run(battle, { unit: id }) {
      const { position, log } = battle;
      const unit = unitOf(position, id);
      if (!isPresent(unit) || !unit.broken) return;
      log?.add({ type: 'action', key: 'act.rally', unit: id, at: unit.at });
      const outcome = RALLIES[battle.roll(rallyRoll(position, unit))];
      if (outcome === 'eliminated') return eliminate(battle, [unit], unit.at);
      if (outcome === 'rallied') Object.assign(unit, { broken: false, desperate: false });
      log?.add({ type: 'effect', key: unit.broken ? 'effect.stillBroken' : 'effect.rallied', unit: id });
    },
  },

  calm: {
    outsideOdds: true,
    run({ position }) {
      for (const unit of position.units) unit.desperate = false;
    },
  },
};

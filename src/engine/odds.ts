import type { Action, Decision } from './actions.ts';
import { Battle, termsOf } from './battle.ts';
import { type Chance, chancesOf } from './branches.ts';
import { answer, ruleOf } from './course.ts';
import type { Dice } from './dice.ts';
import type { Phrase, Terms } from './events.ts';
import { clone, unitOf } from './position.ts';

/** What an action may bring, for each unit by itself. */
export interface Odds {
  /** A unit's chances run from the best outcome for it to the gravest. */
  units: { unit: number; chances: (Chance<string> & { gravity: number })[] }[];
  /** The first throw of each kind that each unit may come to make. */
  rolls: (Terms & { key: string; unit: number })[];
  assumes: Phrase[];
  exact: boolean;
}

/**
 * Runs the agenda's steps up to the next choice, leaving out those that lie outside the odds, and those that can only
 * affect a unit other than `focus`. Returns the keys of what that assumes.
 */
export function runWithinOdds(battle: Battle, focus?: number): string[] {
  const { position } = battle;
  const assumed: string[] = [];
  for (let step = position.agenda.pop(); step; step = position.agenda.pop()) {
    const rule = ruleOf(position, step);
    if (typeof rule.outsideOdds === 'string') assumed.push(rule.outsideOdds);
    if (rule.outsideOdds || (focus !== undefined && (step.victim ?? focus) !== focus)) continue;
    if (!('run' in rule)) break;
    rule.run(battle, step);
  }
  return assumed;
}

/** Plays an action out on the chooser's view, once for each way that the dice can fall. Null if no unit is at stake. */
export function oddsOf(decision: Decision, action: Action): Odds | null {
  const { presenter } = decision.view.ruleset;
  const rolls = new Map<string, Odds['rolls'][number]>();
  const assumed = new Set<string>();
  const noting = (dice: Dice): Dice => ({
    cast(roll) {
      const name = `${roll.key} ${roll.unit}`;
      if (!rolls.has(name)) rolls.set(name, { key: roll.key, unit: roll.unit, ...termsOf(roll) });
      return dice.cast(roll);
    },
  });
  const outcomeFor = (id: number) => (dice: Dice) => {
    const battle = new Battle(clone({ ...decision.view, agenda: [decision.step] }), noting(dice), null);
    answer(battle, decision, action);
    for (const key of runWithinOdds(battle, id)) assumed.add(key);
    return presenter.outcome(battle.position, unitOf(battle.position, id), action);
  };
  const ranked = (chances: Chance<string>[]) =>
    chances
      .map((chance) => ({ ...chance, gravity: presenter.outcomes[chance.outcome] ?? 0 }))
      .sort((a, b) => a.gravity - b.gravity);
  const found = presenter.atStake(decision.view, action).map(({ id }) => ({ unit: id, ...chancesOf(outcomeFor(id)) }));
  if (found.length === 0) return null;
  return {
    units: found.map(({ unit, chances }) => ({ unit, chances: ranked(chances) })),
    rolls: [...rolls.values()],
    assumes: [...assumed].map((key) => ({ key })),
    exact: found.every(({ exact }) => exact),
  };
}

import { item } from '../board/basics.ts';
import type { Action, Decision } from './actions.ts';
import { Battle, termsOf, throwerOf } from './battle.ts';
import { type Chance, everyBranch, MOST_BRANCHES, sampled, Tally } from './branches.ts';
import { choiceOf, ruleOf } from './course.ts';
import type { Dice, Roll } from './dice.ts';
import type { Phrase, Terms } from './events.ts';
import { clone, type Position, type Step, type Unit, unitOf } from './position.ts';
import { isSetUp } from './set-up.ts';

/** What an action may bring, for each unit by itself. */
export interface Odds {
  /** A unit's chances run from the best outcome for it to the gravest. */
  units: { unit: number; chances: (Chance<string> & { gravity: number })[] }[];
  /** The first throw of each kind that each unit may come to make. */
  rolls: (Terms & Pick<Roll, 'key' | 'unit' | 'side'>)[];
  assumes: Phrase[];
  exact: boolean;
}

/**
 * Takes the next step that counts off the agenda, and gives the doing of it; null at the end, or at a choice that is not
 * presumed. Steps outside the odds are dropped, and so are those that are not `wanted`.
 */
function nextWithinOdds(position: Position, assumed: Set<string>, wanted = (_: Step) => true) {
  for (let step = position.agenda.pop(); step; step = position.agenda.pop()) {
    const [due, rule] = [step, ruleOf(position, step)];
    if (typeof rule.outsideOdds === 'string') assumed.add(rule.outsideOdds);
    if (rule.outsideOdds || !(wanted(step) || position.agenda.some((later) => ruleOf(position, later).mutual)))
      continue;
    if ('run' in rule) return (battle: Battle) => rule.run(battle, due);
    if (rule.presumes === undefined) break;
    const [first, other] = rule.actions(position, step);
    if (other) assumed.add(rule.presumes);
    if (first) return (battle: Battle) => rule.answer(battle, due, first);
  }
  return null;
}

/** Runs the agenda's steps as far as odds go. */
export function runWithinOdds(battle: Battle, assumed = new Set<string>(), wanted?: (step: Step) => boolean): void {
  const next = () => nextWithinOdds(battle.position, assumed, wanted);
  for (let perform = next(); perform; perform = next()) perform(battle);
}

/** One action, played out on the chooser's view. It notes the throws that it meets, and what it assumes. */
class Preview {
  readonly rolls = new Map<string, Odds['rolls'][number]>();
  readonly assumed = new Set<string>();
  exact = true;
  /** Some step could affect only one unit, so each unit needs a pass of its own. */
  private separate = false;
  private readonly start: Position;

  constructor(
    decision: Decision,
    private readonly action: Action,
  ) {
    const choice = choiceOf(decision);
    this.start = clone({ ...decision.view, agenda: [] });
    (choice.rehearse ?? choice.answer)(new Battle(this.start, NO_DICE, null), decision.step, action);
  }

  /** The chances of each of some units. */
  chances(units: readonly Unit[]): Chance<string>[][] {
    const together = this.pass(units);
    return together.map((chances, index) =>
      index > 0 && this.separate ? item(this.pass([item(units, index)]), 0) : chances,
    );
  }

  /** Skips the steps that can only affect a unit other than the first. */
  private pass(units: readonly Unit[]): Chance<string>[][] {
    const wanted = ({ victim }: Step) => {
      this.separate ||= victim !== undefined;
      return victim === undefined || victim === units[0]?.id;
    };
    const outcomeOf = (after: Position, unit: Unit) =>
      after.ruleset.presenter.outcome(after, unitOf(after, unit.id), this.action, unit);
    const tallies = units.map((unit) => ({ unit, tally: new Tally<string>() }));
    let branches = 0;
    // Branches part at the step that throws, so what comes before it is played only once.
    const explore = (position: Position, p: number): boolean => {
      const perform = nextWithinOdds(position, this.assumed, wanted);
      if (!perform) {
        for (const { unit, tally } of tallies) tally.add(outcomeOf(position, unit), p);
        return ++branches <= MOST_BRANCHES;
      }
      return everyBranch(
        (dice) => this.played(position, dice, perform),
        (after, share) => explore(after, p * share),
      );
    };
    if (explore(clone(this.start), 1)) return tallies.map(({ tally }) => tally.chances);
    this.exact = false;
    const toTheEnd = (battle: Battle) => runWithinOdds(battle, this.assumed, wanted);
    return units.map((unit) => sampled((dice) => outcomeOf(this.played(this.start, dice, toTheEnd), unit)));
  }

  private played(position: Position, dice: Dice, perform: (battle: Battle) => void): Position {
    const cast = (roll: Roll) => {
      const { key, unit, roughly, read = (total) => total } = roll;
      const name = `${key} ${unit}`;
      if (!this.rolls.has(name)) this.rolls.set(name, { key, ...throwerOf(roll), ...termsOf(roll) });
      return dice.cast(roughly ? { ...roll, read: (total) => roughly(read(total)) } : roll);
    };
    const battle = new Battle(clone(position), { cast }, null);
    perform(battle);
    return battle.position;
  }
}

const NO_DICE: Dice = {
  cast() {
    throw new Error('A choice throws no dice');
  },
};

/** Null if no unit is at stake. */
export function oddsOf(decision: Decision, action: Action): Odds | null {
  if (isSetUp(decision.step)) return null;
  const { presenter } = decision.view.ruleset;
  const units = presenter.atStake(decision.view, action);
  if (units.length === 0) return null;
  const preview = new Preview(decision, action);
  const ranked = (chances: Chance<string>[]) =>
    chances
      .map((chance) => ({ ...chance, gravity: presenter.outcomes[chance.outcome] ?? 0 }))
      .sort((a, b) => a.gravity - b.gravity || b.p - a.p);
  return {
    units: preview.chances(units).map((chances, index) => ({ unit: item(units, index).id, chances: ranked(chances) })),
    rolls: [...preview.rolls.values()],
    assumes: [...preview.assumed].map((key) => ({ key })),
    exact: preview.exact,
  };
}

import { item } from '../../board/basics.ts';
import type { Action, Decision } from '../actions.ts';
import { Battle, termsOf, throwerOf } from '../battle.ts';
import { choiceOf, ruleOf } from '../course.ts';
import type { Phrase, Terms } from '../events.ts';
import { clone, type Position, type Step, type Unit, unitOf } from '../position.ts';
import { isSetUp } from '../script/set-up.ts';
import { type Chance, everyBranch, sampled, Tally } from './branches.ts';
import type { Dice, Roll } from './dice.ts';

/** As many as can be followed while the pointer rests. Past them a preview is an estimate. */
const MOST_BRANCHES = 3000;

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
    const isExact = this.explore(wanted, (end, p) => {
      for (const { unit, tally } of tallies) tally.add(outcomeOf(end, unit), p);
    });
    if (isExact) return tallies.map(({ tally }) => tally.chances);
    this.exact = false;
    const endOf = (dice: Dice) => {
      const battle = new Battle(clone(this.start), this.noting(dice), null);
      runWithinOdds(battle, this.assumed, wanted);
      return battle.position;
    };
    return units.map((unit) => sampled((dice) => outcomeOf(endOf(dice), unit)));
  }

  /** Visits each position in which the odds can end. False if it gives up, because there are too many branches. */
  private explore(wanted: (step: Step) => boolean, visit: (end: Position, p: number) => void): boolean {
    let branches = 0;
    // Branches part at the step that throws, so what comes before it is played only once.
    const follow = (position: Position, p: number): boolean => {
      const perform = nextWithinOdds(position, this.assumed, wanted);
      if (perform) return everyBranch(this.rerunner(position, perform), (after, share) => follow(after, p * share));
      visit(position, p);
      return ++branches <= MOST_BRANCHES;
    };
    return follow(clone(this.start), 1);
  }

  /** Does a step as often as asked, the first time on the position itself. Until it throws, it has changed nothing. */
  private rerunner(position: Position, perform: (battle: Battle) => void): (dice: Dice) => Position {
    let before: Position | undefined;
    return (dice) => {
      const cast = (roll: Roll) => {
        before ??= clone(position);
        return dice.cast(roll);
      };
      const battle = new Battle(before ? clone(before) : position, this.noting({ cast }), null);
      perform(battle);
      return battle.position;
    };
  }

  /** Dice that note each throw, and read it only as finely as the odds need. */
  private noting(dice: Dice): Dice {
    const cast = (roll: Roll) => {
      const { key, unit, roughly, read = (total) => total } = roll;
      const name = `${key} ${unit}`;
      if (!this.rolls.has(name)) this.rolls.set(name, { key, ...throwerOf(roll), ...termsOf(roll) });
      return dice.cast(roughly ? { ...roll, read: (total) => roughly(read(total)) } : roll);
    };
    return { cast };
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

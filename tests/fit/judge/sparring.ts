import { lowest } from '../../../src/board/basics.ts';
import { Battle } from '../../../src/engine/battle.ts';
import { answer, startPosition, takeStep } from '../../../src/engine/course.ts';
import { SeededDice } from '../../../src/engine/dice/dice.ts';
import { isSetUp } from '../../../src/engine/script/set-up.ts';
import { scoresOf, scripted } from '../../../src/opponent/scripted.ts';
import { absences, lotsFrom, varied } from '../variations.ts';

/** One in so many: battles that are varied, and answers that are given on a whim. */
const ONE_IN = { varied: 3, whim: 10 };
/** A whim adds up to one of these to each action's score, and as much again to all the actions of a kind. */
const BLURS = [0.05, 0.15, 0.4, 1];

function whimOf(decision, lot) {
  const blur = BLURS[lot(BLURS.length)] / 1000;
  const fancies = new Map(decision.actions.map(({ verb }) => [verb, lot(1000)]));
  const scores = scoresOf(decision, 0);
  const worthOf = (index) => scores[index] + blur * (lot(1000) + fancies.get(decision.actions[index].verb));
  return decision.actions[lowest(scores.keys(), (index) => -worthOf(index))];
}

function choose(decision, lot) {
  const proposal = scripted(decision, lot(2 ** 30));
  const action = !isSetUp(decision.step) && lot(ONE_IN.whim) === 0 ? whimOf(decision, lot) : proposal;
  return 2 * decision.actions.indexOf(action) + Number(action !== proposal);
}

/**
 * Plays a battle by the scripted tactics, with some whims, so that it comes to positions that only a search would try.
 * `look` is shown each at which a playout might end, and told whether a whim led there from the last. What is chosen
 * goes on the `tape`, with which the same battle is played again in a fraction of the time.
 */
export function spar(setup, seed, look, tape: number[] = []) {
  const lot = lotsFrom(seed);
  const isVaried = lot(ONE_IN.varied) === 0;
  const position = startPosition(isVaried ? varied(setup, lot) : setup, seed);
  const battle = new Battle(position, new SeededDice(position), null);
  const { ruleset } = position;
  const isAbsent = isVaried ? absences(lot) : () => false;
  let [played, strayed] = [0, false];
  const taped = (make) => {
    tape[played] ??= make();
    return tape[played++];
  };
  while (!position.result) {
    const { turn } = position;
    const step = position.agenda.at(-1);
    const decision = takeStep(battle);
    if (turn === 0 && position.turn === 1)
      for (const unit of position.units) if (taped(() => Number(isAbsent()))) ruleset.withdraw(battle, unit);
    if (decision) {
      const choice = taped(() => choose(decision, lot));
      strayed ||= choice % 2 === 1;
      answer(battle, decision, decision.actions[Math.floor(choice / 2)]);
    } else if (step?.kind === ruleset.tactics.foresight.horizon.kind && !position.result) {
      look(position, strayed);
      strayed = false;
    }
  }
  return position;
}

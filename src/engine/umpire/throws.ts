import { item } from '../../board/basics.ts';
import { Battle, termsOf, throwerOf } from '../battle.ts';
import { takeStep } from '../course.ts';
import { DiceWanted, NoSuchFace, type Roll, resultOf, TypedDice, tellingOf } from '../dice/dice.ts';
import type { Phrase } from '../events.ts';
import { sum } from '../figures.ts';
import { clone, type Position, type Step } from '../position.ts';

/** One way that a roll can come out, with the scores of a throw that would give it. */
export interface Outturn {
  result: number;
  says: Phrase;
  like: number[];
}

/** In the order of their results. */
export function outturnsOf(roll: Roll): Outturn[] {
  let throws = new Map<number, number[]>([[0, []]]);
  for (let index = 0; index < sum(roll.dice); index++) {
    const longer = [...throws].flatMap(([total, scores]) =>
      roll.die.values.map((value) => [roll.fold(total, value, index), [...scores, value]] as [number, number[]]),
    );
    throws = new Map(longer);
  }
  const results = new Map([...throws].map(([total, like]) => [resultOf(roll, total), like]));
  return [...results]
    .map(([result, like]) => ({
      result,
      like,
      says: { key: roll.key, ...throwerOf(roll), values: tellingOf(roll, result) },
    }))
    .sort((a, b) => a.result - b.result);
}

/** A roll that the waiting step has come to, and how many faces and named results it had used by then. */
interface Reached {
  roll: Roll;
  faces: number;
  named: number;
}

const withoutDice = ({ faces, named, ...bare }: Step): Step => bare;

/** Runs the waiting step on a copy, as far as its dice go. */
function rollsReached(position: Position): Reached[] {
  const copy = clone(position);
  const step = copy.agenda.pop();
  if (!step) return [];
  copy.agenda.push(withoutDice(step));
  const [dice, reached] = [new TypedDice(step.faces ?? [], step.named), [] as Reached[]];
  const cast = (roll: Roll) => {
    reached.push({ roll, faces: dice.used, named: dice.namedUsed });
    return dice.cast(roll);
  };
  try {
    takeStep(new Battle(copy, { cast }, null));
  } catch (error) {
    if (!(error instanceof DiceWanted || error instanceof NoSuchFace)) throw error;
  }
  return reached;
}

const upTo = (step: Step, { faces, named }: Reached): Step => ({
  ...withoutDice(step),
  faces: step.faces?.slice(0, faces) ?? [],
  named: step.named?.slice(0, named),
});

/** The result takes the place of any faces that the awaited roll has had. */
export function nameResult(position: Position, result: number): Phrase | null {
  const awaited = rollsReached(position).at(-1);
  if (!awaited) return { key: 'umpire.noRoll' };
  if (!outturnsOf(awaited.roll).some((one) => one.result === result)) return { key: 'umpire.noResult' };
  const step = upTo(item(position.agenda.splice(-1), 0), awaited);
  position.agenda.push({ ...step, named: [...(step.named ?? []), { after: awaited.faces, result }] });
  return null;
}

const termsIn = (one?: Reached) => one && JSON.stringify([one.roll.key, throwerOf(one.roll), termsOf(one.roll)]);

/** After a ruling, the dice of the waiting step stand as far as the first roll whose terms have changed. */
export function dropStaleFaces(position: Position, before: Position): void {
  const { agenda } = position;
  const index = agenda.findLastIndex(({ faces }) => faces);
  const step = agenda[index];
  if (!step) return;
  const now = index === agenda.length - 1 ? rollsReached(position) : [];
  const changed = rollsReached(before).find((was, order) => termsIn(was) !== termsIn(now[order]));
  if (changed) agenda[index] = changed.faces + changed.named > 0 ? upTo(step, changed) : withoutDice(step);
}

import type { BattleEvent } from '../engine/events.ts';
import { type Outturn, outturnsOf } from '../engine/umpire/throws.ts';
import type { Answer, Match } from './match.ts';

/** A way back to a roll: keep so many answers, give these, and its dice are awaited. */
interface Reopening {
  count: number;
  answers: Answer[];
  outturns: Outturn[];
}

const rollsIn = (events: readonly BattleEvent[]) => events.filter(({ type }) => type === 'roll').length;

/** The number of the answer that led to an event; -1 if the match cannot be wound back so far. */
export function answerBehind(match: Match, event: number): number {
  const since = match.events.length - event;
  for (let answer = match.answers.length - 1; answer >= match.earliest; answer--) {
    if (match.eventsSince(answer).length >= since) return answer;
  }
  return -1;
}

/** Whoever threw the earlier rolls, they fall as they did: those left to the computer draw the same dice again. */
function windBack(match: Match, roll: number, from: number, all: readonly Answer[]): Reopening | null {
  let count = from;
  match.rewind(count);
  // The faces of a step's first roll may have come several answers before the step was done.
  while (rollsIn(match.story) > roll && count > match.earliest) match.rewind(--count);
  const isThere = () => match.wanted !== null && rollsIn(match.story) === roll;
  const next = all[count];
  if (match.dice === 'seeded') match.give({ dice: 'typed' });
  if (!isThere() && next && !('dice' in next)) match.give(next);
  while (match.wanted && rollsIn(match.story) < roll) match.give({ thrown: 'computer' });
  const { wanted } = match;
  return wanted && isThere() ? { count, answers: match.answers.slice(count), outturns: outturnsOf(wanted.roll) } : null;
}

/** For the roll that is this event of the log. It leaves the match as it found it. */
export function reopening(match: Match, event: number): Reopening | null {
  const from = match.events[event]?.type === 'roll' ? answerBehind(match, event) : -1;
  if (from < 0) return null;
  const [all, { onStep }] = [[...match.answers], match];
  match.onStep = null;
  const found = windBack(match, rollsIn(match.events.slice(0, event)), from, all);
  const differs = match.answers.findIndex((answer, index) => answer !== all[index]);
  if (differs >= 0) match.rewind(differs);
  for (const answer of all.slice(match.answers.length)) match.give(answer);
  match.onStep = onStep;
  return found;
}

/** What gives a past roll another result, and then hands the dice back to whoever has them now. */
export function overruling(match: Match, event: number, result: number): Omit<Reopening, 'outturns'> | null {
  const found = reopening(match, event);
  if (!found?.outturns.some((one) => one.result === result)) return null;
  const handBack = match.dice === 'seeded' ? [{ dice: match.dice }] : [];
  return { count: found.count, answers: [...found.answers, { ruling: { do: 'result', result } }, ...handBack] };
}

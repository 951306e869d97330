import type { Space } from '../../board/board.ts';
import type { Fact } from '../contracts/presenter.ts';
import type { Reason, Sight } from '../contracts/surveyor.ts';
import type { Phrase } from '../events.ts';
import { isPresent, type Position, unitOf } from '../position.ts';

/** The umpire's verdict on some matter between two units. It lasts while they stay put, to the end of the turn. */
export interface Overruling {
  readonly unit: number;
  readonly target: number;
  readonly from: Space;
  readonly to: Space;
  readonly matter: string;
  readonly verdict: string;
}

type Overruled = Partial<Pick<Position, 'overruled'>>;

/** Sight holds both ways. */
export const covers = (one: Overruling, matter: string, from: Space, to: Space): boolean =>
  one.matter === matter &&
  ((one.from === from && one.to === to) || (matter === 'sight' && one.from === to && one.to === from));

/** A verdict holds for all who stand in the two spaces, unless the rule that asks names the `unit` that it is about. */
export function verdictOn({ overruled }: Overruled, matter: string, from: Space, to: Space, unit?: number) {
  return overruled?.findLast((one) => covers(one, matter, from, to) && (unit ?? one.unit) === one.unit)?.verdict;
}

/** With none left the position is as if there had been none. */
export function keepOverrulings(position: Position, stays: (one: Overruling) => boolean): void {
  const kept = position.overruled?.filter(stays);
  position.overruled = kept?.length ? kept : undefined;
}

export function dropLapsed(position: Position): void {
  const standsIn = (id: number, space: Space) => isPresent(unitOf(position, id)) && unitOf(position, id).at === space;
  keepOverrulings(position, ({ unit, target, from, to }) => standsIn(unit, from) && standsIn(target, to));
}

export const verdictInWords = (matter: string, verdict: string | null): Fact => ({
  label: { key: `matter.${matter}` },
  value: { key: verdict === null ? 'umpire.byTheRules' : `matter.${matter}.${verdict}` },
});

function reasonFor(matter: string, verdict: string): Reason {
  const { label, value } = verdictInWords(matter, verdict);
  const lead: Phrase = { key: 'umpire.title' };
  return { lead, says: label, effect: value };
}

/** For the surveyor: a line of sight as the rules find it, unless it has been overruled. */
export function asOverruled(view: Position, from: Space, to: Space, sight: Sight): Sight {
  const verdict = verdictOn(view, 'sight', from, to);
  return verdict
    ? { ...sight, clear: verdict === 'clear', blockers: [], reasons: [reasonFor('sight', verdict)] }
    : sight;
}

/** The verdicts that bear on a shot. One that blocks it is the surveyor's own reason, and is left out. */
export const overruledBetween = (view: Position, unit: number, from: Space, to: Space): Reason[] =>
  Object.keys(view.overruled ? view.ruleset.umpire.matters : {}).flatMap((matter) => {
    const verdict = verdictOn(view, matter, from, to, matter === 'sight' || matter === 'cover' ? undefined : unit);
    return verdict && verdict !== 'blocked' ? reasonFor(matter, verdict) : [];
  });

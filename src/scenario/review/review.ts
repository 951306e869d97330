import { item, type Language } from '../../board/basics.ts';
import { type Problem, Problems } from '../../board/problems.ts';
import type { CounterFace } from '../../engine/contracts/presenter.ts';
import { rulesetOf } from '../../rules/registry.ts';
import { compile } from '../compile/compile.ts';
import type { Draft } from '../edit/draft.ts';
import { rosterIn } from '../edit/roster.ts';
import { causeInWords } from '../files/findings.ts';
import { likenessesOf, readyUnitsOf } from '../forms/outfit.ts';

export type Check = Pick<Problem, 'severity' | 'path' | 'hex'> & { message: string };

/** What only the rules can say of a draft. */
export interface Review {
  /** The same that `sandtable validate` finds. */
  checks: Check[];
  /** In the roster's order. */
  faces: [id: string, face: CounterFace][];
  /** If forces are bought: what each unit costs under the draft's house rules, and each of the palette's. */
  prices?: Record<'units' | 'ready', [id: string, price: number][]>;
}

export function reviewOf(draft: Draft, language: Language): Review {
  const problems = new Problems();
  const ruleset = rulesetOf(draft.ruleset);
  compile(draft, ruleset, problems.under(ruleset.id));
  const roster = rosterIn(draft);
  const found = likenessesOf(ruleset, draft, roster);
  const ready = ruleset.kit.priceOf ? readyUnitsOf(ruleset).map((unit) => ({ unit, side: 0 as const })) : [];
  const pricesOf = (units: typeof ready | typeof roster, likenesses = likenessesOf(ruleset, draft, units)) =>
    likenesses.map(({ price = 0 }, index): [string, number] => [units[index]?.unit.id ?? '', price]);
  return {
    checks: problems.found.map(({ cause, ruleset, ...place }) => ({
      ...place,
      message: causeInWords({ cause, ruleset }, language),
    })),
    faces: found.map(({ face }, index) => [item(roster, index).unit.id, face]),
    ...(ruleset.kit.priceOf && { prices: { units: pricesOf(roster, found), ready: pricesOf(ready) } }),
  };
}

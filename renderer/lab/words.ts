import type { Interval, Shares } from '../../src/lab/results.ts';
import type { Bench } from '../editor/bench.ts';
import { nameOfSide } from '../editor/fields/units.tsx';
import { ui } from '../texts/index.ts';
import type { Study } from './lab.ts';
import { verdictOn, wholePercent } from './verdict.ts';

const rounded = (share: number) => wholePercent(share) / 100;

export const percent = (share: number): string => ui('lab.percent', { share: rounded(share) });
export const between = ({ low, high }: Interval): string =>
  ui('lab.between', { low: wholePercent(low), high: rounded(high) });
export const tenths = (number: number): string => ui('lab.tenths', { number });

export function verdictInWords(bench: Bench, { split, games, draws }: Shares): string {
  const { kind, side, share } = verdictOn(split, games - draws.count);
  if (kind === 'open' && rounded(share) === 0.5) return ui('verdict.level');
  return ui(`verdict.${kind}`, { share: rounded(share), side: nameOfSide(bench, side) });
}

/** One of the two versions of a comparison. */
export const versionCalled = ({ versions }: Study, index: number): string =>
  index === 1 ? ui('compare.own') : (versions[0]?.bench.standing.value.fileName ?? ui('compare.earlier'));

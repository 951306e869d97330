import { type Emblems, emblemsOf } from '../../scenario/pictures.ts';
import type { Match } from '../match.ts';

/** The scenario's, and the symbols of the units that the umpire has added. */
export function emblemsIn({ terms, answers, position }: Match): Emblems {
  const printed = emblemsOf(terms.scenario);
  const added = position.units.filter(({ key }) => !printed.has(key));
  if (added.length === 0) return printed;
  const symbols = answers.flatMap((given) =>
    'ruling' in given && given.ruling.do === 'add' ? [given.ruling.symbol] : [],
  );
  const own = added.map(({ key }, index) => [key, symbols[index] && { symbol: symbols[index] }] as const);
  return new Map([...printed, ...own]);
}

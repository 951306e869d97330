import { SIDES } from '../../../src/board/basics.ts';
import { rosterIn } from '../../../src/scenario/edit/roster.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench } from '../context.ts';
import { nameOfSide } from '../fields/units.tsx';

/** Undefined under a ruleset whose forces are not bought. */
export const priceOf = ({ review }: Bench, list: 'units' | 'ready', id: string): number | undefined =>
  review.value.prices?.[list].find(([other]) => other === id)?.[1];

export const priceInWords = (price: number | undefined): string | undefined =>
  price === undefined ? undefined : ui('price.points', { price });

/** What each side has cost so far, its reinforcements included; and the units in hand, if there are any. */
export function RunningTotal({ selected = [] }: { selected?: readonly string[] }) {
  const bench = useBench();
  const draft = bench.draft.value;
  const prices = new Map(bench.review.value.prices?.units);
  if (!bench.review.value.prices) return null;
  const total = (ids: readonly string[]) => priceInWords(ids.reduce((sum, id) => sum + (prices.get(id) ?? 0), 0));
  const lines = SIDES.map((side) => ({
    name: nameOfSide(bench, side),
    price: total(rosterIn(draft).flatMap((one) => (one.side === side ? one.unit.id : []))),
  }));
  if (selected.length > 0)
    lines.unshift({ name: ui('price.selected', { count: selected.length }), price: total(selected) });
  return (
    <p class="running-total" role="status" aria-label={ui('price.total')}>
      {lines.map(({ name, price }, index) => (
        <span key={index}>
          {name} <b>{price}</b>
        </span>
      ))}
    </p>
  );
}

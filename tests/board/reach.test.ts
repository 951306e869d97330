import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pathTo, reach } from '../../src/board/reach.ts';
import { range } from '../support/battles.ts';

const [SPACES, FACINGS] = [5, 3];
const state = fc.nat(SPACES * FACINGS - 1);
const webs = fc.array(fc.record({ from: state, to: state, cost: fc.nat(4) }), { maxLength: 60, size: 'max' });

const strideAt = (key, cost, previous) => ({ space: Math.floor(key / FACINGS), key, cost, previous });

const search = (web, meanwhile = () => {}) =>
  reach(strideAt(0, 0, null), (previous, offer) => {
    meanwhile();
    for (const { from, to, cost } of web)
      if (from === previous.key) offer(strideAt(to, previous.cost + cost, previous));
  });

function leastCosts(web) {
  const least = new Map([[0, 0]]);
  for (const _ of range(SPACES * FACINGS))
    for (const { from, to, cost } of web)
      if (least.get(from) + cost < (least.get(to) ?? Infinity)) least.set(to, least.get(from) + cost);
  return least;
}

it('reaches each state once, at its least cost and cheapest first, though states share a space', () => {
  const holds = (web) => {
    const reached = search(web);
    expect(reached.map(({ key, cost }) => [key, cost]).sort()).toEqual([...leastCosts(web)].sort());
    expect(reached).toEqual(reached.toSorted((a, b) => a.cost - b.cost));
  };
  fc.assert(fc.property(webs, holds), { seed: 1 });
});

it('is not disturbed by another search within it', () => {
  const holds = (web, other) => void expect(search(web, () => search(other))).toEqual(search(web));
  fc.assert(fc.property(webs, webs, holds), { seed: 1, numRuns: 30 });
});

it('gives a path without the start, or the turns made on the spot', () => {
  const end = [1, 3, 4, 9].reduce((previous, key) => strideAt(key, 0, previous), strideAt(0, 0, null));
  expect(pathTo(end)).toEqual([1, 3]);
});

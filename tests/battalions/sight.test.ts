import fc from 'fast-check';
import { expect, it } from 'vitest';
import { swung } from '../../src/board/facing.ts';
import { hasCover, sees } from '../../src/rules/battalions/sight.ts';
import { start } from '../support/battalions.ts';
import { range } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';
import { LAYOUTS, laidOut, landscapes, PLOTS } from '../support/landscapes.ts';

/** Whether Blue's `foot`, in the first hex, can fire on Red's `foe`, in the last. */
function canFire(row: string, blue = {}, red = {}) {
  const game = start({ ground: row, blue: { foot: { at: 0 }, ...blue }, red: { foe: { at: 3 }, ...red } }).toFire();
  return game.due === 'blue aim' && game.named('fire', 'foot').includes('foe');
}

it.each([
  ['open vineyard field open', true],
  ['open water open+barricade open', true],
  ['wood open open building', true],
  ['open orchard open open', false],
  ['open open wood open', false],
  ['open forest open open', false],
  ['open building open open', false],
  ['open hill open open', false],
  ['open open+1 open open', false],
  ['hill open+1 open open', true],
  ['hill wood open open', true],
  ['hill wood+1 open open', false],
  ['hill hill+1 open hill', false],
])('along %s: %s', (row, clear) => expect(canFire(row)).toBe(clear));

it('troops of either side mask fire, but not from above, and commanders never do', () => {
  const level = 'open open open open';
  expect([canFire(level, { friend: { at: 1 } }), canFire(level, {}, { other: { at: 2 } })]).toEqual([false, false]);
  expect(canFire('hill open open open', { friend: { at: 1 } })).toBe(true);
  expect(canFire(level, { chief: { at: 1, type: 'brigadier' } })).toBe(true);
});

it('along a hexside, one clear side is enough', () => {
  const clear = (features: Record<string, string>) => {
    const game = start({ ground: plain(3, 3, features), blue: { foot: { at: '1,0' } }, red: { foe: { at: '1,2' } } });
    return sees(game.position, game.hex('1,0'), game.hex('1,2'));
  };
  expect([{ '0,1': 'wood' }, { '1,1': 'wood' }, { '0,1': 'wood', '1,1': 'wood' }].map(clear)).toEqual([
    true,
    true,
    false,
  ]);
});

const layouts = fc.constantFrom(...LAYOUTS);
const MASKED = [3, 11, 18, 29];

/** A landscape with its first and last plots made dry, for the two units that a battle needs. */
function surveyOf(landscape, layout, place?) {
  const dry = landscape.map((plot, index) => ({ ...plot, joins: null, ...(index % 36 === 0 && { terrain: 'open' }) }));
  const { map, hexes } = laidOut(dry, layout, place);
  const columns = map.terrain[0].split(' ').length;
  const unitAt = (plot: number) => ({ at: `${hexes[plot] % columns},${Math.floor(hexes[plot] / columns)}` });
  const { position } = start({ map: { ...map, obstacles: [] }, blue: { foot: unitAt(0) }, red: { foe: unitAt(36) } });
  const masks = MASKED.map((plot) => hexes[plot]);
  return {
    sight: hexes.map((from) => hexes.map((to) => sees(position, from, to, masks))),
    cover: hexes.map((from) => hexes.map((to) => from !== to && hasCover(position, to, from))),
  };
}

it('fault 1: A sees B exactly when B sees A', () => {
  const answers = new Set<boolean>();
  const property = fc.property(landscapes, layouts, (landscape, layout) => {
    const { sight } = surveyOf(landscape, layout);
    expect(sight.join()).toBe(PLOTS.map((_, to) => sight.map((row) => row[to])).join());
    for (const answer of sight.flat()) answers.add(answer);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
  expect(answers.size).toBe(2);
});

it('fault 2: sight and cover survive shifting, mirroring and turning', () => {
  const shift = fc.integer({ min: -1, max: 1 });
  const moves = fc.record({ turns: fc.nat(5), mirrored: fc.boolean(), q: shift, r: shift });
  const property = fc.property(landscapes, layouts, layouts, moves, (landscape, layout, other, move) => {
    const place = ({ q, r }) => {
      const swing = range(move.turns).reduce((plot) => swung(plot, 1), move.mirrored ? { q: r, r: q } : { q, r });
      return { q: swing.q + move.q, r: swing.r + move.r };
    };
    expect(JSON.stringify(surveyOf(landscape, other, place))).toBe(JSON.stringify(surveyOf(landscape, layout)));
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

import { expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { facing, formation, start } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';
import { trueOddsPresuming } from '../support/true-odds.ts';

// Fault 8.
const expectTrueOdds = trueOddsPresuming(['stand', 'end', 'fight-all', 'retreat']);

const STACKS = {
  ground: plain(30, 1, { '15,0': 'water' }),
  blue: { mate: { at: 10, status: 'disordered' } },
  red: { other: { at: 13, cohesion: 9, exhausted: true }, reserve: { at: 29 } },
};

it('the odds of a try are true', () => {
  const game = start({
    blue: formation(8, { foot: { at: 10, status: 'disordered' } }, { markers: 1 }),
    red: { foe: { at: 20 } },
  });
  const odds = expectTrueOdds(game.initiative(), 'activate', { unit: 'boss' }, ['marking', 'demand', 'settle']);
  expect(Object.values(odds).map((p) => Math.round(36 * p))).toEqual([24, 4, 1, 6, 1]);
});

it('the odds of fire are true, for each unit in the hex', () => {
  const game = facing({ type: 'artillery' }, {}, STACKS).select('foot');
  expect(expectTrueOdds(game, 'fire', { target: 'foe' }, ['manoeuvre'])).toHaveProperty('disordered');
});

it.each(['volley', 'withdraw'])('the odds of a reaction are true: %s', (verb) => {
  const game = facing().move('foot', 12);
  expect(expectTrueOdds(game, verb, verb === 'withdraw' ? { to: 14 } : {}, ['manoeuvre'])).toHaveProperty('shaken');
});

it('the odds of a countercharge are true', () => {
  const game = facing({}, { type: 'cavalry' }).move('foot', 12);
  expect(expectTrueOdds(game, 'countercharge', {}, ['manoeuvre'])).toHaveProperty('won');
});

it('the odds of going in are those of the assault, blocked retreats included, and a mark has the same', () => {
  const game = facing({}, {}, STACKS);
  const marking = oddsOf(game.decision, game.action('assault', { unit: 'foot', target: 'foe' }));
  game.act('assault', { unit: 'foot', target: 'foe' }).select('foot');
  const close = { target: 'foe', from: 'west' };
  expect(Object.keys(expectTrueOdds(game, 'close', close, ['actOver']))).toContain('drewWorn');
  expect(marking.units).toEqual(oddsOf(game.decision, game.action('close', close)).units);
  expect([marking.units.length, marking.assumes]).toEqual([4, [{ key: 'assume.noReaction' }]]);
});

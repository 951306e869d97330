import { expect, it } from 'vitest';
import { atImpact } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

/** The column wins by 3, and its target recoils from 15 to 18. */
const won = (foot = {}, sketch = {}) => atImpact(foot, {}, sketch).roll(1, 1).roll(3, 3);

it.each([
  ['with 3 paces left', { at: 7 }, {}, 'blue pursue'],
  ['with 2', { at: 6 }, {}, 'initiative'],
  ['with 3, over difficult ground', { at: 7 }, { ground: plain(40, 1, { '16,0': 'ford' }) }, 'initiative'],
  ['with 4, over difficult ground', { at: 8 }, { ground: plain(40, 1, { '16,0': 'ford' }) }, 'blue pursue'],
  ['on horseback', { type: 'cavalry', formation: 'line' }, {}, 'blue pursue'],
  [
    'on horseback, into a forest',
    { type: 'cavalry', formation: 'line' },
    { ground: plain(40, 1, { '18,0': 'forest' }) },
    'initiative',
  ],
])('a winner %s', (_, foot, sketch, due) => expect(won(foot, sketch).due).toBe(due));

it.each([
  ['pursue', 4, true],
  ['pursue', 3, false],
  ['rein-in', 4, false],
  ['rein-in', 3, true],
])('meaning to %s, on a %i it follows: %s', (verb, die, follows) => {
  const game = won().act(verb).roll(die);
  expect(game.unit('foot')).toMatchObject({ at: follows ? 17 : 14, disorganised: follows });
  expect(game.due).toBe(follows ? 'melee foot' : 'initiative');
});

it('a loser that could not recoil at all is fought where it stands', () => {
  const game = won({ at: 4 }, { ground: plain(16) })
    .act('pursue')
    .roll(6);
  expect([game.at('foot'), game.due]).toEqual(['14,0', 'melee foot']);
});

it('neither side moves or fires again that turn, and the Charge order stands', () => {
  const game = won().act('rein-in').roll(6).toMoves();
  expect([game.position.turn, game.orderOf('foot')]).toEqual([2, 'charge foe']);
});

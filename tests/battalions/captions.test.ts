import { expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { Wording } from '../../src/texts/wording.ts';
import { atImpact, start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

function captionOf(game, verb, details) {
  const { view } = game.decision;
  const words = new Wording('en', [view.ruleset.texts]);
  const { label, note, ...rest } = view.ruleset.presenter.caption(view, game.action(verb, details));
  return { ...rest, label: words.say(label), note: note && words.say(note) };
}

const brigade = (features = {}) =>
  start({
    ground: plain(30, 5, features),
    blue: {
      chief: { at: '1,2', type: 'brigadier', order: 'move' },
      near: { at: '6,0', formation: 'column', commander: 'chief' },
      far: { at: '3,4', formation: 'column', commander: 'chief' },
    },
    red: { foe: { at: '15,0' } },
  });

it('a unit can be put down and taken up again, with nothing lost', () => {
  const game = brigade().toMoves().select('near');
  const reach = game.destinations();
  expect(captionOf(game, 'put-down').backs).toBe(true);
  expect(game.act('put-down').select('near').destinations()).toEqual(reach);
});

it('the ground is lit by what a move would rule out', () => {
  const game = start({
    ground: plain(20, 1, { '5,0': 'wood' }),
    blue: { foot: { at: 0, order: 'move' } },
    red: { foe: { at: 19 } },
  });
  game.toMoves().select('foot');
  expect([3, 4, 5].map((to) => captionOf(game, 'move', { to }).tier)).toEqual([undefined, 2, 3]);
});

it('a change of formation says when part of the brigade cannot make it', () => {
  const deployment = (game) =>
    captionOf(game.act('select-brigade', { unit: 'chief' }), 'deploy', { formation: 'line' }).label;
  expect(deployment(brigade().toMoves())).toBe('line');
  expect(deployment(brigade().toMoves().move('far', '9,4'))).toBe('line (1 of 2)');
});

it('a brigade’s Charge order shows the odds of its nearest unit, and an arrow from each', () => {
  const game = brigade();
  const order = { unit: 'chief', target: 'foe' };
  const [leader, target] = oddsOf(game.decision, game.action('order-charge', order)).units;
  expect([leader.unit, target.unit]).toEqual([game.unit('near').id, game.unit('foe').id]);
  const chance = (outcome) => leader.chances.find((one) => one.outcome === `outcome.${outcome}`).p;
  expect(chance('oldOrder')).toBeCloseTo(0.5, 10);
  expect(chance('wins')).toBeGreaterThan(0);
  const { marks } = sceneOf(game.act('order-charge', order).decision.view, 0);
  expect(marks.map(({ from, sealed }) => [from, sealed])).toEqual(
    ['near', 'far'].map((key) => [game.unit(key).at, true]),
  );
});

it('a shot says what it is worth, and the hit marker adds up a turn’s fire', () => {
  const line = (at) => ({ at, hasFired: true });
  const game = start({
    ground: plain(8, 3),
    blue: { one: line('1,0'), two: line('1,2') },
    red: { foe: { at: '3,1', type: 'cavalry' } },
  });
  game.toMoves().toFire();
  expect(captionOf(game, 'fire', { unit: 'one', target: 'foe' }).note).toBe('2.4 losses on average');
  game.act('fire', { unit: 'one', target: 'foe' }).rollAll(3).act('fire', { unit: 'two', target: 'foe' }).rollAll(4);
  expect(game.events('effect.losses').map(({ hits }) => hits)).toEqual([2, 5]);
});

it('the log says why a Charge order lapsed', () => {
  const game = atImpact().roll(6, 1).roll(3, 3).toMoves().toRecovery();
  expect(game.events('act.lapse')).toMatchObject([{ unit: game.unit('foot').id, values: { why: 'beaten' } }]);
});

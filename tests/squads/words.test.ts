import { expect, it } from 'vitest';
import { namesKnownTo } from '../../src/match/shown/scene.ts';
import { Wording } from '../../src/texts/wording.ts';
import { leader, riders, row, start } from '../support/squads.ts';

function wordsOf({ position }, language = 'en') {
  const { board, obstacles, ruleset } = position;
  const cast = { board, obstacles, sides: ['Blue', 'Red'], units: namesKnownTo(position, 'all') };
  return new Wording(language, [ruleset.texts], cast);
}

it('names all of a stack in the log, and calls a hex by its holes', () => {
  const blue = { a: { at: 0 }, b: { at: 0 }, boss: leader(0) };
  const game = start({ ground: row({ 2: 'open+trench' }), blue, red: { x: { at: 29 } } }).move('a', 2);
  const moved = game.match.events.find(({ key }) => key === 'act.move');
  expect(wordsOf(game).say(moved)).toBe('a, b and boss spent 2 points to reach the trenches at 2,0.');
  expect(wordsOf(game, 'fr').say(moved)).toMatch(/^a, b et boss.*tranchées/);
});

it('says when a hex that joins a group costs it its leader’s modifier', () => {
  const game = start({ blue: { a: { at: 0 }, boss: leader(0, 2), b: { at: 1 } }, red: { x: { at: 4 } } }).select('a');
  const isWarned = () => wordsOf(game).say(game.prompt).includes('worst led hex');
  expect([isWarned(), game.act('join', { unit: 'b' }) && isWarned()]).toEqual([false, true]);
});

it('shows no charge for the next move of riders who have just charged', () => {
  const game = start({ blue: { a: riders(0), b: riders(1) }, red: { x: { at: 6 }, y: { at: 12, range: 1 } } });
  const { position } = game.charge('a', 6).hold().total(2).act('put-down');
  const { spaces, targets } = position.ruleset.presenter.outlook(position, game.unit('a'));
  expect([targets, Math.max(...spaces.map(({ space }) => space))]).toEqual([[], 11]);
});

it('says that all stood firm, if they did', () => {
  const fired = (...checks) =>
    start({ blue: { a: { at: 0 } }, red: { x: { at: 4 }, y: { at: 4 } } })
      .fire('a', 'x')
      .total(6, ...checks);
  expect([fired(7, 7), fired(8, 7)].map((game) => game.events('effect.allStood').length)).toEqual([1, 0]);
});

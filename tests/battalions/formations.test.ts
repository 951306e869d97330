import { expect, it } from 'vitest';
import { start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const drilling = (foot = {}, sketch = {}) =>
  start({ blue: { foot: { at: 0, order: 'move', ...foot } }, red: { foe: { at: 39 } }, ...sketch })
    .toMoves()
    .select('foot');

const formations = (foot = {}, sketch = {}) =>
  drilling(foot, sketch).decision.actions.flatMap(({ options }) => options?.formation ?? []);

it.each([
  [{ formation: 'line' }, 'column', 5],
  [{ formation: 'column' }, 'line', 3],
  [{ formation: 'line' }, 'march', 7],
  [{ formation: 'march' }, 'square', 1],
  [{ type: 'cavalry' }, 'march', 9],
  [{ type: 'artillery', formation: 'unlimbered' }, 'march', 4],
])('changing formation takes half a move: %j to %s leaves %i paces', (foot, formation, paces) => {
  expect(drilling(foot).act('form', { formation }).unit('foot')).toMatchObject({ formation, paces });
});

it.each([
  [5, null],
  [6, 'notNow'],
])('a column that has gone %i paces may form line: %s', (to, refusal) => {
  expect(drilling({ formation: 'column' }).move('foot', to).refusal('form', { formation: 'line' })).toBe(refusal);
});

it('what is left of a move carries over in proportion, rounded down', () => {
  const game = drilling().move('foot', 1).act('form', { formation: 'column' });
  expect(game.unit('foot').paces).toBe(3);
});

it('each arm has its own formations', () => {
  expect(formations().sort()).toEqual(['column', 'march', 'square']);
  expect([formations({ type: 'cavalry' }), formations({ type: 'artillery' })]).toEqual([['march'], ['march']]);
  expect(formations({ type: 'brigadier' })).toEqual([]);
});

it('re-forming takes half a move, and only that mends disorder', () => {
  expect(drilling().verbs).not.toContain('reform');
  expect(drilling({ disorganised: true }).act('reform').unit('foot')).toMatchObject({ disorganised: false, paces: 3 });
  expect(drilling({ disorganised: true }).act('form', { formation: 'column' }).unit('foot').disorganised).toBe(true);
});

it('cavalry on a forest road cannot leave its march column', () => {
  const ground = plain(40, 1, { '0,0': 'forest+road', '1,0': 'open+road' });
  expect(formations({ type: 'cavalry', formation: 'march' }, { ground })).toEqual([]);
});

it('a battery may unlimber and fire in one turn', () => {
  const game = drilling({ at: 20, type: 'artillery', formation: 'limbered' }).move('foot', 24);
  expect(game.act('form', { formation: 'line' }).toFire().named('fire')).toEqual(['foe']);
});

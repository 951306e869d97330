import { expect, it } from 'vitest';
import type { Tables } from '../../src/engine/figures.ts';
import { TABLES } from '../../src/rules/battalions/tables.ts';
import { atImpact, battleOf, start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const withRules = (houseRules: object, foot = {}, sketch = {}) =>
  start({ blue: { foot: { at: 0, ...foot } }, red: { foe: { at: 8 } }, houseRules, ...sketch });

it('changes a test, and the log says so', () => {
  const game = withRules({ 'reactionTest.ordinary': 2 }).orders({ foot: 'move' }).roll(2);
  expect(game.orderOf('foot')).toBe('move');
  expect(game.events('roll.heed')).toMatchObject([{ needs: { value: 2, origin: 'changed' } }]);
});

it.each([
  [{}, 5],
  [{ 'paces.line': 4 }, 3],
  [{ 'move.difficult': 4 }, 3],
  [{ 'terrain.wood.going': 'easy' }, 6],
  [{ 'terrain.wood.going': 'impassable' }, 1],
])('with %j a line goes %i hexes past a wood', (houseRules, hexes) => {
  const game = withRules(houseRules, { order: 'move' }, { ground: plain(9, 1, { '2,0': 'wood' }) });
  expect(game.toMoves().select('foot').destinations().at(-1)).toBe(hexes);
});

it('changes ranges, dice and factors', () => {
  const houseRules = { 'range.muskets': 8, 'fire.muskets': 2, 'fire.longRange': 25, 'elements.infantry': 3 };
  const game = withRules(houseRules).toFire().act('fire-at-will');
  expect(game.wanted).toMatchObject({ dice: 6, modifiers: { 'fire.first': 6 }, factors: { 'fire.longRange': 25 } });
});

it('changes what a defeat does', () => {
  const houseRules = { 'defeat.routed': 3, 'recoil.blocked': 0 };
  const game = atImpact({}, {}, { houseRules, ground: plain(17) })
    .roll(1, 1)
    .roll(3, 3);
  expect(game.unit('foe')).toMatchObject({ morale: 'routed', at: 16, losses: 0 });
});

it.each([
  [{ 'paces.lign': 4 }, /paces\.line/],
  [{ 'paces.line': 0 }, /from 1 to 30/],
  [{ 'move.difficult': 0 }, /from 1 to 4/],
  [{ 'fire.perLoss': 0 }, /from 1 to 20/],
  [{ 'terrain.wood.going': 'hard' }, /value/],
])('refuses %j', (houseRules, message) => expect(() => battleOf({ houseRules })).toThrow(message));

it('marks as printed or inferred only what the worked examples bear out', () => {
  const cells = (tables: Tables, prefix = ''): [string, unknown][] =>
    Object.entries(tables).flatMap(([name, node]) =>
      'origin' in node ? [[prefix + name, node.origin]] : cells(node, `${prefix}${name}.`),
    );
  const marked = (origin: string) => cells(TABLES).flatMap(([id, its]) => (its === origin ? id : []));
  expect(marked('inferred').join(' ')).toBe(
    'lossesPerElement.mediocre lossesPerElement.ordinary lossesPerElement.superior paces.column dice.charge ' +
      'orderTest.good orderTest.poor reactionTest.ordinary',
  );
  expect(marked('printed').join(' ')).toBe(
    'elements.infantry dice.test dice.morale orderTest.average orderTest.divisional reactionTest.superior ' +
      'reactionTest.mediocre reactionTest.lightInfantry morale.superior morale.mediocre morale.hesitant ' +
      'morale.shaken morale.chargeOrder morale.elementLost morale.holds fire.muskets fire.first fire.hesitant ' +
      'fire.dense fire.perLoss impact.column melee.dice melee.unshaken melee.perLoss',
  );
});

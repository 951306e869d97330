import { describe, expect, it } from 'vitest';
import { atImpact, type Game } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';

const HORSE = { type: 'cavalry', formation: 'line' };
const LINE = { formation: 'line' };
const SQUARE = { formation: 'square' };
const ground = (features: Record<string, string>) => ({ ground: plain(40, 1, features) });

/** The modifiers of the impact table alone, such as "column 2". */
const bonuses = ({ wanted }: Game) =>
  Object.entries(wanted.modifiers)
    .flatMap(([id, value]) => (id.startsWith('impact.') ? `${id.slice('impact.'.length)} ${value}` : []))
    .join(', ');

it.each([
  ['a column on a line', {}, {}, {}, 'column 2', ''],
  ['a line on a column', LINE, { formation: 'column' }, {}, '', ''],
  ['a disorganised column', { disorganised: true }, {}, {}, '', ''],
  ['horse on a line', HORSE, {}, {}, 'cavalry 2', ''],
  ['horse on guns', HORSE, { type: 'artillery' }, {}, 'cavalry 2', ''],
  ['horse on horse', HORSE, HORSE, {}, '', ''],
  ['disorganised horse', { ...HORSE, disorganised: true }, {}, {}, '', ''],
  ['horse on a square', HORSE, SQUARE, {}, '', 'square 4'],
  ['horse on a disorganised square', HORSE, { ...SQUARE, disorganised: true }, {}, 'cavalry 2', ''],
  ['a line on horse', LINE, HORSE, {}, '', 'cavalry 2'],
  ['a line on a square', LINE, SQUARE, {}, '', ''],
  ['into cover', LINE, {}, ground({ '15,0': 'building' }), '', 'ground 1'],
  ['uphill', LINE, {}, ground({ '15,0': 'hill' }), '', 'ground 1'],
  ['uphill into cover', LINE, {}, ground({ '15,0': 'wood+1' }), '', 'ground 1'],
  ['from cover', { disorganised: true }, {}, ground({ '14,0': 'vineyard' }), '', ''],
  ['in flank', LINE, { facing: 'north' }, {}, '', 'flank -2'],
  ['in the rear', LINE, { facing: 'south-east' }, {}, '', 'flank -2'],
  ['on a square, which has no flank', LINE, { ...SQUARE, facing: 'north' }, {}, '', ''],
  ['with a friend at 2 paces', LINE, {}, { red: { friend: { at: 17 } } }, '', 'support 1'],
  ['with two', LINE, {}, { red: { friend: { at: 17 }, other: { at: 16 } } }, '', 'support 1'],
  ['with a friend at 3', LINE, {}, { red: { friend: { at: 18 } } }, '', ''],
  ['with a hesitant friend', LINE, {}, { red: { friend: { at: 17, morale: 'hesitant' } } }, '', ''],
  ['with a friend under another order', LINE, {}, { red: { friend: { at: 17, order: 'move' } } }, '', ''],
  ['with a commander', LINE, {}, { red: { friend: { at: 17, type: 'brigadier' } } }, '', ''],
])('modifiers: %s', (_, foot, foe, sketch, chargers, targets) => {
  const game = atImpact(foot, foe, sketch);
  expect(game.due).toBe('impact foe');
  expect([bonuses(game), bonuses(game.roll(1, 1))]).toEqual([targets, chargers]);
});

it('a charge that began in front is no flank attack, wherever it ends', () => {
  const sketch = { ground: plain(20, 5, { '14,2': 'water', '14,1': 'water' }) };
  const game = atImpact({ at: '11,2' }, { at: '15,2', facing: 'north-west' }, sketch);
  expect([game.at('foot'), game.due, bonuses(game)]).toEqual(['14,3', 'impact foe', '']);
});

describe('the loser', () => {
  // The column has +3, and its dice cancel out.
  it.each([
    ['steady', [3, 1], 1, 'hesitant'],
    ['steady', [2, 1], 2, 'hesitant'],
    ['hesitant', [4, 1], 1, 'shaken'],
    ['shaken', [4, 1], 2, 'shaken'],
    ['steady', [1, 1], 3, 'shaken'],
    ['steady', [1, 3], 5, 'shaken'],
    ['shaken', [1, 1], 5, 'shaken'],
    ['steady', [1, 4], 6, 'routed'],
  ])('that was %s and throws %j recoils %i paces, disorganised and %s', (before, faces, paces, morale) => {
    const game = atImpact({}, { morale: before })
      .roll(...faces)
      .roll(3, 3);
    expect(game.unit('foe')).toMatchObject({ at: 15 + paces, morale, disorganised: true, losses: 0 });
    expect(game.unit('foot')).toMatchObject({ at: 14, morale: 'steady', disorganised: false });
  });

  it('may be the charger, which keeps its facing, is not pursued, and then holds', () => {
    const game = atImpact().roll(6, 1).roll(3, 3);
    expect(game.unit('foot')).toMatchObject({ at: 12, morale: 'hesitant', disorganised: true, facing: 'south-east' });
    expect(game.toRecovery().orderOf('foot')).toBe('hold');
  });

  it.each([
    ['a friend', { red: { friend: { at: 17, order: 'move' } } }],
    ['an enemy', { blue: { other: { at: 17 } } }],
    ['water', ground({ '17,0': 'water' })],
    ['the edge of the map', { ground: plain(17) }],
  ])('is stopped by %s, at a loss for each pace not taken', (_, sketch) => {
    expect(atImpact({}, {}, sketch).roll(1, 2).roll(3, 3).unit('foe')).toMatchObject({ at: 16, losses: 3 });
  });

  it('takes a cohesion test if those losses cost it an element', () => {
    expect(
      atImpact({}, {}, { ground: plain(16) })
        .roll(1, 2)
        .roll(3, 3).due,
    ).toBe('cohesion foe');
  });

  it('recoils a hex a pace through difficult ground, and pushes a commander aside', () => {
    const red = { chief: { at: 18, type: 'brigadier' } };
    const game = atImpact({}, {}, { ...ground({ '16,0': 'wood' }), red })
      .roll(1, 1)
      .roll(3, 3);
    expect([game.at('foe'), game.at('chief')]).toEqual(['18,0', '19,0']);
  });
});

it('a tie goes straight to melee, with nobody disorganised', () => {
  const game = atImpact().roll(4, 1).roll(3, 3);
  expect([game.due, game.unit('foot').disorganised, game.unit('foe').disorganised]).toEqual([
    'melee foot',
    false,
    false,
  ]);
});

it('a routed target makes no stand, and strikes no blows', () => {
  const game = atImpact({}, { morale: 'routed' });
  expect([game.due, game.rollAll(1).due]).toEqual(['melee foot', 'initiative']);
});

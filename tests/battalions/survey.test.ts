import { describe, expect, it } from 'vitest';
import { start } from '../support/battalions.ts';
import { range } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';
import { surveyOf } from '../support/survey.ts';

const red = { foe: { at: 39 } };
const marching = (features, foot = {}, more = {}) =>
  start({
    ground: plain(40, 1, features),
    red,
    ...more,
    blue: { foot: { at: 5, order: 'move', ...foot }, ...more.blue },
  })
    .toMoves()
    .select('foot');

describe('a move', () => {
  it('is explained by what its paces are spent on', () => {
    const map = { edges: [{ kind: 'stream', between: '7,0/8,0' }] };
    expect(surveyOf(marching({ '7,0': 'wood' }, { formation: 'column' }, { map })).move('foot', 9)).toEqual([
      'now: 6 paces of 10',
      '2 × | open ground | 2 paces | house',
      '1 × | wood | 2 paces | house',
      '1 × | Stream | 2 paces | house',
      'a whole move in assault column | 10 paces | inferred',
    ]);
  });

  it('counts turns, roads, and the paces already spent', () => {
    const game = marching({ '5,0': 'open+road', '4,0': 'marsh+road' }, { formation: 'march' });
    expect(surveyOf(game).move('foot', 4).slice(0, 3)).toEqual([
      'now: 3 paces of 14',
      '1 × | bad going, by road | 1 pace | house',
      '2 × | turning by a corner | 2 paces | house',
    ]);
    expect(surveyOf(game.move('foot', 7)).move('foot', 8)).toContain('left this turn | 12 paces');
  });

  it.each([
    [{ '7,0': 'wood' }, {}, {}, 11, 'Too far: it takes 7 paces, and the unit has 6.'],
    [{}, {}, {}, 30, 'Too far: 25 hexes away, and the unit has 6 paces.'],
    [{ '6,0': 'water' }, {}, {}, 7, 'Too far: no way there is within 6 paces.'],
    [{ '6,0': 'forest' }, { type: 'cavalry' }, {}, 6, 'The ground is closed to this unit.'],
    [{}, {}, { blue: { friend: { at: 7 } } }, 7, 'Another unit stands there.'],
    [{}, {}, { red: { foe: { at: 9 } } }, 8, 'Only a charge may come next to the enemy.'],
    [{}, { order: 'hold' }, {}, 6, 'Under a Hold order, a unit may only turn or change formation.'],
  ])('is refused with a reason: %#', (features, foot, more, to, reason) => {
    expect(surveyOf(marching(features, foot, more)).move('foot', to)[0]).toBe(`never: ${reason}`);
  });

  it('is shown ahead of the moves, with the order that it needs, and refused once the paces are gone', () => {
    const game = start({ blue: { foot: { at: 5 }, horse: { at: 1, type: 'cavalry', order: 'move' } }, red });
    const lines = surveyOf(game).move('foot', 7);
    expect([lines[0], lines.at(-1)]).toEqual([
      'later: 2 paces of 6',
      expect.stringContaining('first take a Move order'),
    ]);
    expect(surveyOf(game.toMoves().move('horse', 19)).move('horse', 20)).toEqual([
      'never: The unit has no paces left this turn.',
    ]);
  });

  it('of a brigade goes by its slowest leg, or by the unit that cannot keep its place', () => {
    const member = (at) => ({ at, commander: 'chief' });
    const blue = { chief: { at: 0, type: 'brigadier', order: 'move' }, rear: member(2), van: member(10) };
    const game = start({ ground: plain(40, 1, { '11,0': 'wood', '14,0': 'water' }), blue, red });
    const { move, overlay } = surveyOf(game.toMoves().act('select-brigade', { unit: 'chief' }));
    expect(move('chief', 4).slice(0, 3)).toEqual([
      'now: 3 paces of 6',
      'The slowest in the brigade: van',
      '1 × | wood | 2 paces | house',
    ]);
    expect(move('chief', 6).slice(0, 2)).toEqual([
      'never: The ground is closed to this unit.',
      'Cannot keep its place in the brigade: van',
    ]);
    expect(overlay('reach', 'chief')['Disorganised by the ground']).toEqual([3, 4, 5]);
  });
});

describe('fire', () => {
  const game = () =>
    start({
      ground: plain(40, 1, { '22,0': 'wood', '25,0': 'hill' }),
      blue: { foot: { at: 10 }, guns: { at: 20, type: 'artillery' }, other: { at: 14 } },
      red: {
        near: { at: 12 },
        masked: { at: 16 },
        behind: { at: 8 },
        far: { at: 28 },
        chief: { at: 11, type: 'divisional' },
      },
    }).toFire();

  it('says why an enemy cannot be fired on', () => {
    const { shot } = surveyOf(game());
    expect(shot('foot', 'near')[0]).toBe('now: In range, in sight and to the front.');
    expect(shot('foot', 'behind')[0]).toContain('not to the front');
    expect(shot('foot', 'chief')).toEqual(['never: A commander cannot be fired on.']);
    expect(shot('foot', 'far')[1]).toBe('It is 18 paces away, and the unit’s fire reaches 6.');
    expect(shot('foot', 'masked').slice(1)).toEqual([
      'near | Troops mask fire | house',
      'other | Troops mask fire | house',
    ]);
    expect(shot('guns', 'far').slice(1)).toEqual([
      'the wood at 22,0 | Blocks sight | house',
      'the hill at 25,0 | Higher than both ends | house',
    ]);
  });

  it('keeps its field once the unit has fired', () => {
    const { shot, overlay } = surveyOf(game().act('fire', { unit: 'foot', target: 'near' }).rollAll(1));
    expect(shot('foot', 'near')[0]).toContain('fires once a turn');
    expect(overlay('fire', 'foot')).toEqual({ 'Within half range': [11, 12] });
    expect(overlay('fire', 'guns')).toEqual({ 'Within half range': [21, 22, 25] });
  });
});

it('overlays sort the hexes by the tables', () => {
  const blue = {
    general: { at: 30, type: 'divisional' },
    chief: { at: 0, type: 'brigadier' },
    foot: { at: 9, commander: 'chief' },
  };
  const ground = plain(40, 1, { '1,0': 'vineyard', '2,0': 'forest', '3,0': 'water' });
  const { overlay } = surveyOf(start({ ground, blue, red }));
  expect(overlay('difficulty')).toEqual({ Difficult: [1], 'Infantry only': [2], Impassable: [3] });
  expect(overlay('cover')).toEqual({ Cover: [1], 'Cover that blocks sight': [2] });
  expect(overlay('command', 'foot')).toEqual({ 'Within 12 paces': range(13) });
  expect(overlay('command', 'general')).toEqual({ 'Within 6 paces': range(13, 24) });
  expect(overlay('reach', 'foot')).toEqual({
    'With paces in hand': [8, 10, 11, 12],
    'No change of formation afterwards': [5, 6, 7, 13, 14, 15],
  });
});

import { describe, expect, it } from 'vitest';
import { activated } from '../support/situations.ts';
import { surveyOf } from '../support/survey.ts';

describe('a move', () => {
  it('is explained zone by zone, and then by the allowance of its worst going', () => {
    expect(surveyOf(activated('open field open+wreck open')).move('group', 2)).toEqual([
      'now: 2 zones in one move, for 1 order',
      'Zone 1 | fields | Difficult | inferred',
      'Zone 2 | open ground | Practicable | house',
      'Wreck | Difficult | inferred',
      'Worst | Difficult | Allows 2 zones | printed',
      'zones counted | 2 of 2',
    ]);
  });

  it('names the zone that the road made free, and what the road cancels', () => {
    expect(surveyOf(activated('open+road forest+road open open open')).move('group', 2)).toEqual([
      'now: 2 zones in one move, for 1 order',
      'Zone 1 | along the road | Practicable | house',
      'forest | Very difficult | inferred',
      'road bonus | This zone is free | printed',
      'Zone 2 | open ground | Practicable | house',
      'Worst | Very difficult | Allows 1 zone | printed',
      'zones counted | 1 of 1',
    ]);
  });

  it('shows a hedge, the enemy, skills and a house rule', () => {
    const more = {
      map: { edges: [{ kind: 'hedge', between: '0,0/1,0' }] },
      red: { post: { at: 4 } },
      houseRules: { 'movement.fast': 2 },
    };
    const { move } = surveyOf(activated('open open open open open', { skills: ['fast', 'all-terrain'] }, more));
    expect(move('group', 1)).toEqual(
      expect.arrayContaining([
        'Zone 1 | Hedge | Difficult | house',
        'All-terrain | Easier | inferred',
        'Fast | +2 zones | changed',
      ]),
    );
    expect(move('group', 3)).toContain('next to the enemy | Very difficult | inferred');
  });

  it('that must go round water is not explained by the water', () => {
    const { move } = surveyOf(activated(['open water open', 'open water open', 'open open open'], { type: 'cavalry' }));
    expect(move('group', 2)).toEqual(['later: Not in one move. Moving again, it takes 2 orders in all.']);
  });

  const three = { blue: { one: { at: 1 }, two: { at: 1 }, three: { at: 1 } } };
  it.each([
    ['open open open open open open open', {}, {}, 6, 'never: Too far for one move: 6 zones away.'],
    ['open open open open', {}, {}, 3, 'later: Not in one move. Moving again, it takes 2 orders in all.'],
    ['open water open', {}, {}, 1, 'never: The group cannot cross such ground.'],
    ['open water open', {}, {}, 2, 'never: It is 2 zones away, and the way is barred.'],
    [
      'open building',
      { type: 'tracked' },
      {},
      1,
      'Zone 1 | a vehicle, off the road, among walls | Impassable | printed',
    ],
    ['open open open', {}, three, 1, 'never: That zone is full.'],
    ['open open open', {}, { red: { post: { at: 1 } } }, 1, 'never: The enemy holds that zone.'],
  ])('over %s is refused with a reason: %#', (ground, group, more, to, line) => {
    expect(surveyOf(activated(ground, group, more)).move('group', to)).toContain(line);
  });

  it('is refused once the group has made all its moves', () => {
    const game = activated('open open open open').act('move', { to: 1 }).act('move', { to: 2 });
    expect(surveyOf(game).move('group', 3)).toEqual(['never: The group has made all the moves that it may.']);
  });
});

describe('fire', () => {
  const red = { near: { at: 1 }, wooded: { at: 4 }, far: { at: 6 }, marker: { at: 2, hidden: true } };
  const duel = (group = {}) => activated('open open field wood open open open', group, { red });

  it('says why an enemy cannot be shot at', () => {
    const game = duel();
    const { shot } = surveyOf(game);
    expect(shot('group', 'near')[0]).toBe('now: In range and in sight.');
    expect(shot('group', 'far')).toEqual([
      'never: That is out of range.',
      'It is 6 zones away, and the weapon reaches 4.',
    ]);
    expect(shot('group', 'wooded')).toEqual([
      'never: That is out of sight.',
      'the fields at 2,0 | Light cover, 2 zones deep | house',
      'the wood at 3,0 | Light cover, 2 zones deep | house',
    ]);
    expect(shot('group', 'marker')[0]).toContain('must first be detected');
    game.act('fire', { target: 'near' }).scoreAll(0);
    expect(surveyOf(game).shot('group', 'near')).toEqual(['never: The group has already fired.']);
    expect(surveyOf(game).overlay('fire', 'group')).toEqual({ 'In range and in sight': [0, 1, 2, 3] });
  });

  it('reaches out of sight for an indirect weapon, and nowhere for an unarmed one', () => {
    expect(surveyOf(duel({ type: 'light', skills: 'indirect' })).overlay('fire', 'group')).toEqual({
      'In range and in sight': [0, 1, 2, 3],
      'Indirect fire only': [4, 5],
    });
    expect(surveyOf(duel({ type: 'wheeled' })).overlay('fire', 'group')).toEqual({});
  });

  it.each([
    ['open forest field open', [1], 'Dense cover'],
    ['open field hill open', [2], 'Higher than both ends'],
    ['open+1 forest field open', [], 'Nothing in between'],
  ])('over %s is blocked by %j', (ground, blockers, cause) => {
    const { blockers: found, lines } = surveyOf(activated(ground)).sight(0, 3);
    expect([found, lines]).toEqual([blockers, ['3 zones', expect.stringContaining(cause)]]);
  });
});

it('overlays sort the zones by the tables', () => {
  const more = { blue: { chief: { at: 0, type: 'character', skills: 'leader' } } };
  const { overlay } = surveyOf(activated('open field open+wire forest water open', {}, more));
  expect(overlay('difficulty')).toEqual({ Difficult: [1], 'Very difficult': [2, 3], Impassable: [4] });
  expect(overlay('cover')).toEqual({ Light: [1], Dense: [3] });
  expect(overlay('obstacles')).toEqual({ Wire: [2] });
  expect(overlay('command')).toEqual({ 'In command': [0, 1, 2], '1 order fewer': [3] });
  expect(overlay('reach', 'group')).toEqual({ Difficult: [1] });
  expect(overlay('reach', 'chief')).toEqual({ '1 order': [1], '2 orders': [2] });
});

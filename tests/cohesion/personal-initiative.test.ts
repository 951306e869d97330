import { describe, expect, it } from 'vitest';
import { captionOf, choiceOf } from '../../src/engine/course.ts';
import { formation, start } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

/** Blue's formation, which a disordered unit at the rear keeps at a morale of 0, has thrown a 6 and then this. */
const ordered = (die: number, units: object, red: object, sketch = {}) =>
  start({
    blue: formation(8, { ...units, rear: { at: 6, status: 'disordered', type: 'artillery' } }),
    red,
    ...sketch,
  }).tries('boss', 6, die);

const promptOf = ({ decision }) => choiceOf(decision).prompt(decision.view, decision.step).values;

describe('a formation’s morale', () => {
  it.each([
    ['good good shaken', 0, { 'morale.high': 1 }],
    ['good good disordered', 0, {}],
    ['good good good good', 1, {}],
    ['good good good', 1, { 'morale.low': -1 }],
    ['good good good good', 2, { 'morale.broken': -2 }],
  ])('with units %s, of which %i have routed, is %j', (statuses, routed, modifiers) => {
    const units = statuses.split(' ').map((status, at) => [`u${at}`, { at, status }]);
    const game = start({ blue: formation(2, Object.fromEntries(units)), red: { foe: { at: 29 } } });
    for (let index = 0; index < routed; index++)
      game.match.give({ ruling: { do: 'remove', unit: game.unit(`u${index}`).id, fate: 'lost' } });
    expect(game.tries('boss', 6).wanted).toMatchObject({ dice: 1 });
    expect(game.wanted.modifiers).toEqual(modifiers);
  });
});

describe('Retreat', () => {
  it('for all at once moves first the unit that has the least choice', () => {
    const units = { fast: { at: 5, type: 'cavalry', status: 'disordered' }, gun: { at: 5, type: 'artillery' } };
    const game = start({
      ground: plain(12, 1, { '4,0': 'wood', '3,0': 'vineyard' }),
      blue: { ...formation(5, units), other: { at: 3 } },
      red: { foe: { at: 8 } },
    }).tries('boss', 6, 1);
    expect([game.act('comply').endMoves().at('gun'), game.status('gun'), game.at('fast')]).toEqual([
      '3,0',
      'good',
      '2,0',
    ]);
  });

  it('names a unit that has no way out, and warns before it surrenders', () => {
    const units = { gun: { at: 0, type: 'artillery', status: 'disordered' }, foot: { at: 3 } };
    const game = start({ blue: formation(1, units), red: { foe: { at: 6 } } }).tries('boss', 6, 1);
    expect(promptOf(game)).toMatchObject({ owing: 1, trapped: 1 });
    expect(promptOf(game.select('gun')).task).toBe('trapped');
    expect(captionOf(game.act('comply').decision, { verb: 'end' }).unused).toEqual([game.unit('gun').id]);
  });

  const retreating = (sketch = {}) => ordered(1, { foot: { at: 10 } }, { foe: { at: 11 } }, sketch);

  it('offers a unit only the hexes two or more further from the nearest enemy, and nothing else', () => {
    const game = retreating().select('foot');
    expect([game.destinations(), game.verbs]).toEqual([
      [5, 6, 7, 8],
      ['comply', 'move', 'put-down', 'select', 'select-formation'],
    ]);
    expect(game.refusal('move', { path: [9] })).toBe('retreat');
    expect(game.refusal('fire', { target: 'foe' })).toBe('owes');
    expect(promptOf(game)).toEqual({ task: 'retreat', gap: 3 });
  });

  it('does not let the moves end while a unit that could obey has not', () => {
    const game = retreating().move('foot', 7);
    expect(game.refusal('end')).toBe('owes');
    expect(game.move('rear', 4).endMoves().status('foot')).toBe('good');
  });

  it('does not let a unit come back', () => expect(retreating().move('foot', 8).destinations()).toEqual([5, 6, 7]));

  it('can be carried out for all at once, each by the shortest move', () => {
    const game = retreating().act('comply');
    expect([game.at('foot'), game.at('rear'), game.verbs.includes('end')]).toEqual(['8,0', '4,0', true]);
  });

  it('makes a unit that cannot get so far surrender, which counts as a loss', () => {
    const game = retreating({ ground: plain(30, 1, { '4,0': 'water' }) })
      .act('comply')
      .endMoves();
    expect([game.status('foot'), game.status('rear')]).toEqual(['good', 'lost']);
    expect(game.events('act.surrender')).toHaveLength(1);
  });

  it('is measured from whichever enemy is then the nearest', () => {
    const game = ordered(1, { foot: { at: 10 } }, { foe: { at: 12 }, raiders: { at: 3 } });
    expect(game.select('foot').destinations()).toEqual([7, 8]);
  });
});

describe('Defence', () => {
  const defending = (foe = 12) => ordered(3, { foot: { at: 10 } }, { foe: { at: foe } });

  it('keeps the commander where he is, and marks no assault', () =>
    expect([defending().due, defending().named('select')]).toEqual(['blue manoeuvre', ['foot', 'rear']]));

  it('keeps units out of enemy zones', () => {
    const game = defending().select('foot');
    expect(game.destinations()).toEqual([5, 6, 7, 8, 9]);
    expect(game.refusal('move', { path: [11] })).toBe('zone');
  });

  it('keeps units within the commander’s range', () => {
    const game = defending(25).select('foot');
    expect(game.destinations().at(-1)).toBe(12);
    expect(game.refusal('move', { path: [11, 12, 13] })).toBe('range');
    expect(game.select('rear').destinations()[0]).toBe(4);
  });

  it('lets them fire, or do nothing', () => {
    expect(defending(11).select('foot').named('fire')).toEqual(['foe']);
    expect(defending().refusal('end')).toBeNull();
  });
});

describe('Attack', () => {
  it('cannot be dodged by filling the only way in', () => {
    const units = { a: { at: 10 }, b: { at: 9 }, gun: { at: 11, type: 'artillery' } };
    const game = start({ blue: formation(8, units), red: { foe: { at: 13 } } }).tries('boss', 6, 6);
    game.act('assault', { unit: 'a', target: 'foe' }).select('gun');
    expect([game.refusal('move', { path: [12] }), game.refusal('move', { path: [10] })]).toEqual(['kept', null]);
  });

  it('for all at once keeps a charge a charge, though a flank would add more', () => {
    const game = start({
      ground: plain(20, 7),
      blue: { ...formation('9,3', { horse: { at: '10,3', type: 'cavalry' } }), pin: { at: '13,2' } },
      red: { foe: { at: '13,3', facing: 'north-west' } },
    }).tries('boss', 6, 6);
    game.act('charge', { unit: 'horse', target: 'foe' }).toMoves().act('comply');
    expect(game.unit('horse').mark.charge).toBe(true);
  });

  const wide = { ground: plain(30, 3) };
  const attacking = () =>
    ordered(6, { left: { at: '10,0' }, right: { at: '10,2' } }, { foe: { at: '13,0' }, other: { at: '13,2' } }, wide);

  it('must mark two assaults if it can', () => {
    const game = attacking();
    expect([game.verbs, promptOf(game).owed]).toEqual([['assault'], 2]);
    expect(game.act('assault', { unit: 'left', target: 'foe' }).refusal('go-on')).toBe('marksOwed');
    expect(game.act('assault', { unit: 'right', target: 'foe' }).due).toBe('blue manoeuvre');
  });

  it('must then make them, while the rest move freely', () => {
    const game = attacking()
      .act('assault', { unit: 'left', target: 'foe' })
      .act('assault', { unit: 'right', target: 'other' });
    expect(game.select('left').places()).toEqual(['12,0', '12,1']);
    expect(game.refusal('end')).toBe('owes');
    expect(game.move('rear', 2).move('boss', 1).act('comply').due).toMatch(/^red react/);
    while (game.due.startsWith('red')) game.act('stand');
    expect(game.endMoves().due).toMatch(/^assault/);
  });

  it('does not let a unit turn its back on the enemy that it has marked', () => {
    const game = ordered(
      6,
      { left: { at: '10,0' }, right: { at: '10,2' } },
      { foe: { at: '11,0' }, other: { at: '11,2' } },
      wide,
    );
    game
      .act('assault', { unit: 'left', target: 'foe' })
      .act('assault', { unit: 'right', target: 'other' })
      .select('left');
    expect(game.decision.actions.filter(({ verb }) => verb === 'turn').map(({ options }) => options.by)).toEqual([-1]);
  });

  it('otherwise moves every unit two hexes toward the nearest enemy', () => {
    const game = ordered(6, { foot: { at: 10 } }, { foe: { at: 25 } });
    expect(game.select('foot').destinations()).toEqual([12, 13, 14, 15]);
    expect([game.refusal('move', { path: [11] }), game.refusal('end')]).toEqual(['advance', 'owes']);
    game.act('comply');
    expect([game.at('foot'), game.at('rear')]).toEqual(['12,0', '8,0']);
  });

  it('does so too if only one assault can be marked, which it need not be', () => {
    const game = ordered(6, { foot: { at: 10 } }, { foe: { at: 15 } });
    expect(game.verbs).toEqual(['assault', 'go-on']);
    expect(game.select('foot').destinations()).toEqual([12, 13, 14]);
  });

  it('asks of a unit that is cut off only as much as it can do', () => {
    const game = ordered(6, { foot: { at: 10 } }, { foe: { at: 25 } }, { ground: plain(30, 1, { '12,0': 'water' }) });
    expect(game.select('foot').destinations()).toEqual([11]);
    expect(game.act('comply').endMoves().status('foot')).toBe('good');
  });
});

import { describe, expect, it } from 'vitest';
import { stageOf } from '../../src/engine/script/plans.ts';
import { type Game, start } from '../support/game.ts';
import type { Json, Sketch } from '../support/sketch.ts';

const turn = (from: number) => ({ is: 'turn', from });
const planned = (plan: Json[], more: Sketch = {}) =>
  start({ blue: { group: { at: 0, type: 'cavalry', plan } }, ...more });
const postureOf = (game: Game, key = 'group') => stageOf(game.position, game.group(key))?.posture;
const moved = (game: Game, to: number) => game.activate('group').act('move', { to }).act('end');

describe('a stage', () => {
  it('without a "when" starts when the one before has entered its last place', () => {
    const game = planned([{ do: 'advance', at: '3,0' }, { do: 'hold' }]);
    expect([postureOf(moved(game, 2)), postureOf(moved(game, 3))]).toEqual(['advance', 'hold']);
  });

  it('with a "when" waits for it, even after the one before has finished', () => {
    const game = planned([
      { do: 'advance', at: '1,0' },
      { when: turn(3), do: 'withdraw' },
    ]);
    expect([postureOf(moved(game, 1)), postureOf(game.endTurn())]).toEqual(['advance', 'withdraw']);
  });

  it('may skip those between, and never goes back', () => {
    const away = { is: 'present', in: '2,0' };
    const game = planned([{ do: 'hold' }, { when: turn(3), do: 'ambush' }, { when: away, do: 'withdraw' }]);
    expect([postureOf(moved(game, 2)), postureOf(moved(game, 0)), game.position.turn]).toEqual([
      'withdraw',
      'withdraw',
      3,
    ]);
  });

  it('passes a waypoint from the zone beside it, and in order', () => {
    const game = planned([{ do: 'advance', via: ['4,0', '0,0'], at: '7,0' }]);
    expect([2, 3, 1].map((to) => moved(game, to).group('group').waypoint)).toEqual([0, 1, 2]);
  });

  it('goes on for a passenger as it is carried', () => {
    const rider = { at: 0, carrier: 'group', plan: [{ do: 'advance', via: '2,0', at: '4,0' }, { do: 'hold' }] };
    const game = start({ blue: { group: { at: 0, type: 'wheeled', skills: 'transport' }, rider } });
    expect(postureOf(moved(game, 4), 'rider')).toBe('hold');
  });
});

describe('a plan sees only what its side can', () => {
  it.each<[Json, boolean]>([
    [{ is: 'present', side: 'red', in: '5,0' }, true],
    [{ is: 'present', side: 'red', in: '3,0' }, true],
    [{ is: 'near', within: 3 }, true],
    [{ is: 'near', within: 2 }, false],
    [{ is: 'present', units: 'lurker', in: '5,0' }, false],
    [{ is: 'shaken', side: 'red' }, false],
  ])('%j: %s', (when, holds) => {
    const red = { lurker: { at: 5, hidden: true, state: 'shocked' }, decoy: { at: 3, dummy: true } };
    expect(postureOf(planned([{ do: 'hold' }, { when, do: 'withdraw' }], { red }))).toBe(holds ? 'withdraw' : 'hold');
  });
});

it('a trigger replaces a plan, which starts from its first stage and shows in its side’s view', () => {
  const effects = { do: 'plan', units: 'group', plan: [{ do: 'assault', at: '7,0' }, { do: 'hold' }] };
  const game = planned([{ do: 'hold' }, { do: 'ambush' }], { triggers: [{ id: 'go', when: turn(2), effects }] });
  expect([postureOf(game), postureOf(game.endTurn())]).toEqual(['ambush', 'assault']);
  expect(stageOf(game.view(0), game.group('group'))?.posture).toBe('assault');
});

it('a plan does not bind a human player', () => {
  expect(moved(planned([{ do: 'hold' }]), 3).group('group').at).toBe(3);
});

import { describe, expect, it } from 'vitest';
import { standingOf } from '../../src/engine/script/victory.ts';
import { type Game, start } from '../support/game.ts';
import { hit } from '../support/situations.ts';
import type { Json, Sketch } from '../support/sketch.ts';

const pointsOf = (game: Game) => standingOf(game.position).points;
const apart = (victory: Json, more: Sketch = {}) =>
  start({ blue: { a: { at: 0 } }, red: { x: { at: 7 } }, victory, ...more });

describe('an objective', () => {
  const mill = { id: 'mill', at: '1,0', points: { blue: 3, red: 1 } };

  it('goes to the side that ends an activation in it, and stays with it', () => {
    const game = apart({ objectives: [{ ...mill, heldBy: 'red' }] });
    expect(pointsOf(game)).toEqual([0, 1]);
    expect(pointsOf(game.activate('a').act('move', { to: 1 }).act('end'))).toEqual([3, 0]);
    expect(pointsOf(game.endTurn().act('pass').activate('a').act('move', { to: 0 }).act('end'))).toEqual([3, 0]);
  });

  it('is not taken in passing', () => {
    expect(
      pointsOf(
        apart({ objectives: [mill] })
          .activate('a')
          .act('move', { to: 2 })
          .act('end'),
      ),
    ).toEqual([0, 0]);
  });

  it('does not change hands while both sides are in it', () => {
    const wide = { ...mill, at: '0,0 7,0' };
    expect(apart({ objectives: [wide] }).endTurn().position.holders).toEqual([null]);
    expect(apart({ objectives: [{ ...wide, heldBy: 'red' }] }).endTurn().position.holders).toEqual([1]);
    expect(
      apart({ objectives: [{ ...wide, heldBy: 'red' }] }, { red: { x: { at: 7, hidden: true } } }).position.holders,
    ).toEqual([0]);
  });
});

describe('losses', () => {
  const afterLoss = (target: Json, victory?: Json) =>
    pointsOf(hit(4, { target, red: { rest: { at: 5 } }, more: { victory } }).scoreAll(0));

  it('score a point each, times the unit’s worth and the side’s rate', () => {
    expect(afterLoss({})).toEqual([1, 0]);
    expect(afterLoss({ worth: 3 }, { losses: { blue: 2, red: 5 } })).toEqual([6, 0]);
  });

  it('leave out dummies', () => {
    const game = hit(1, { red: { decoy: { at: 1, dummy: true, worth: 5 } } }).scoreAll(3);
    expect([game.stateOf('decoy'), pointsOf(game)]).toEqual(['withdrawn', [0, 0]]);
  });
});

describe('an exit', () => {
  const exit = { name: 'West', side: 'blue', at: '0,0', points: 2 };
  const convoy = {
    truck: { at: 0, type: 'wheeled', skills: 'transport', worth: 2 },
    rider: { at: 0, carrier: 'truck' },
    rest: { at: 1 },
  };

  it('scores for each unit that leaves, passengers included, by its worth', () => {
    const game = apart({ exits: [exit] }, { blue: convoy })
      .activate('truck')
      .act('exit');
    expect([game.stateOf('truck'), game.stateOf('rider'), pointsOf(game)]).toEqual(['exited', 'exited', [6, 0]]);
  });

  it('is only for those who stand at it, of its side and on its list', () => {
    expect(
      apart({ exits: [exit] }, { blue: convoy })
        .activate('rest')
        .refusal('exit'),
    ).toBe('noExit');
    expect(
      apart({ exits: [{ ...exit, side: 'red' }] })
        .activate('a')
        .refusal('exit'),
    ).toBe('noExit');
    expect(
      apart({ exits: [{ ...exit, units: 'rest' }] }, { blue: convoy })
        .activate('truck')
        .refusal('exit'),
    ).toBe('noExit');
  });
});

describe('after the last turn', () => {
  it.each([
    [0, 0, null, 'draw'],
    [1, 0, 0, 'marginal'],
    [2, 4, 1, 'marginal'],
    [3, 0, 0, 'clear'],
    [0, 5, 1, 'clear'],
    [-2, 4, 1, 'decisive'],
  ])('head starts of %i and %i give %s a %s result', (blue, red, winner, grade) => {
    const game = apart({ headStart: { blue, red } }, { turns: 2 }).endTurn();
    expect(game.position.result).toBeNull();
    expect(game.endTurn().position).toMatchObject({ turn: 2, result: { winner, grade, unopposed: null } });
    expect(game.match.give({ side: 0, action: { verb: 'pass' } })?.key).toBe('refusal.notNow');
  });

  it('a lead below the scenario’s least margin is a draw', () => {
    const game = apart({ headStart: { blue: 1 }, margins: { marginal: 2 } }, { turns: 1 });
    expect(game.endTurn().position.result).toMatchObject({ winner: null, grade: 'draw' });
  });
});

describe('a side left alone', () => {
  const victory = {
    objectives: [{ id: 'far', at: '5,0', points: 2, heldBy: 'red' }],
    exits: [{ name: 'East', side: 'blue', at: '4,0', points: 4 }],
  };

  it('ends the battle, takes every objective, and counts as having left by its exits', () => {
    const game = hit(4, { more: { victory } }).scoreAll(0);
    expect([game.position.result, pointsOf(game)]).toEqual([
      { winner: 0, grade: 'decisive', unopposed: 0, reason: null },
      [7, 0],
    ]);
  });

  it('is alone although dummies remain', () => {
    expect(hit(4, { red: { decoy: { at: 5, dummy: true } } }).scoreAll(0).due).toBe('the end');
  });

  it('is not alone while the enemy has units to come', () => {
    const effects = { do: 'reinforce', side: 'red', units: [{ id: 'relief', at: '5,0' }] };
    const game = hit(4, { more: { triggers: [{ id: 'relief', when: { is: 'turn', from: 2 }, effects }] } }).scoreAll(0);
    expect([game.position.turn, game.due]).toEqual([2, 'red pick']);
  });

  it('is nobody if both sides leave at once, and objectives stay as they were held', () => {
    const effects = ['blue', 'red'].map((side) => ({ do: 'withdraw', side }));
    const game = hit(1, {
      more: { victory, triggers: [{ id: 'truce', when: { is: 'shaken', side: 'red' }, effects }] },
    })
      .scoreAll(0)
      .endTurn();
    expect([game.position.result, pointsOf(game)]).toMatchObject([{ winner: 1, unopposed: 'neither' }, [0, 2]]);
    expect(game.events('result.deserted')).toHaveLength(1);
  });

  it('may still lose on points to an enemy that has got away', () => {
    const game = apart({ exits: [{ name: 'West', side: 'blue', at: '0,0', points: 3 }] })
      .activate('a')
      .act('exit');
    expect(game.position.result).toMatchObject({ winner: 0, grade: 'clear', unopposed: 1 });
  });
});

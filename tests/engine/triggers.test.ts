import { describe, expect, it } from 'vitest';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { standingOf } from '../../src/engine/script/victory.ts';
import { range } from '../support/battles.ts';
import { type Game, start } from '../support/game.ts';
import { hit } from '../support/situations.ts';
import { type Force, type Json, type Sketch, unitsOf } from '../support/sketch.ts';

const turn = (from: number) => ({ is: 'turn', from });
const note = { do: 'message', text: 'Now' };
const watching = (when: Json) => [{ id: 'it', when, effects: note }];
const fired = (game: Game) => game.position.fired.includes('it');

const field: Sketch = {
  blue: { a: { at: 0 }, b: { at: 1, state: 'stressed' } },
  red: { x: { at: 4 }, lurker: { at: 6, hidden: true, state: 'shocked' }, decoy: { at: 7, dummy: true } },
  victory: {
    objectives: [{ id: 'mill', at: '4,0', points: 1 }],
    exits: [{ name: 'West', side: 'blue', at: '0,0', points: 1 }],
  },
};

describe('a condition', () => {
  it.each<[Json, boolean]>([
    [turn(1), true],
    [turn(2), false],
    [{ is: 'present', side: 'blue', in: '0,0 1,0', count: 2 }, true],
    [{ is: 'present', side: 'blue', in: '0,0 4,0', count: 2 }, false],
    [{ is: 'present', units: ['a'], in: '1,0' }, false],
    [{ is: 'present', units: ['a', 'x'], in: '4,0' }, true],
    [{ is: 'present', units: ['lurker'], in: '6,0' }, true],
    [{ is: 'present', side: 'red', in: '7,0' }, false],
    [{ is: 'shaken', side: 'blue' }, true],
    [{ is: 'shaken', side: 'blue', count: 2 }, false],
    [{ is: 'shaken', side: 'red' }, true],
    [{ is: 'lost', side: 'red' }, false],
    [{ is: 'near', side: 'blue', within: 3 }, true],
    [{ is: 'near', units: ['a'], within: 3 }, false],
    [{ is: 'held', objective: 'mill', side: 'red' }, true],
    [{ is: 'held', objective: 'mill', side: 'blue' }, false],
    [{ is: 'chance', percent: 100 }, true],
    [{ is: 'chance', percent: 0 }, false],
    [{ is: 'all', of: [turn(1), turn(2)] }, false],
    [{ is: 'all', of: [turn(1), turn(1)] }, true],
    [{ is: 'any', of: [turn(2), turn(1)] }, true],
    [{ is: 'any', of: [turn(2), turn(3)] }, false],
    [{ is: 'not', of: turn(2) }, true],
  ])('%j at the start: %s', (when, holds) => expect(fired(start({ ...field, triggers: watching(when) }))).toBe(holds));

  it('counts the lost', () => {
    const after = (when: Json) =>
      fired(hit(4, { red: { rest: { at: 5 } }, more: { triggers: watching(when) } }).scoreAll(0));
    expect(
      [{ side: 'red' }, { side: 'red', count: 2 }, { units: 'rest' }].map((who) => after({ is: 'lost', ...who })),
    ).toEqual([true, false, false]);
  });

  it('counts those that have left', () => {
    const game = start({ ...field, triggers: watching({ is: 'exited', side: 'blue' }) });
    expect([fired(game), fired(game.activate('a').act('exit'))]).toEqual([false, true]);
  });

  it('draws a lot once a turn, as often as it says, and leaves the dice alone', () => {
    const games = range(100).map((seed) =>
      start({ ...field, triggers: watching({ is: 'chance', percent: 30 }) }, { seed }),
    );
    const unlucky = games.filter((game) => !fired(game));
    expect(Math.abs(unlucky.length - 70)).toBeLessThan(14);
    expect(unlucky.some((game) => fired(game.activate('a').act('end')))).toBe(false);
    expect(unlucky.some((game) => fired(game.endTurn()))).toBe(true);
    expect(games[0]?.position.luck).toEqual(start(field, { seed: 0 }).position.luck);
  });
});

describe('a trigger', () => {
  it('is looked at after an activation, not during it, and fires once', () => {
    const game = start({ ...field, triggers: watching({ is: 'present', side: 'blue', in: '2,0' }) });
    expect(fired(game.activate('a').act('move', { to: 2 }))).toBe(false);
    expect(fired(game.act('end'))).toBe(true);
    expect(game.endTurn().endTurn().events('text')).toHaveLength(1);
  });

  it('sets others off at once, in any order', () => {
    const after = (id: string, trigger: string) => ({ id, when: { is: 'fired', trigger }, effects: note });
    const game = start({ ...field, triggers: [after('third', 'second'), after('second', 'it'), ...watching(turn(1))] });
    expect(game.position.fired).toEqual(['it', 'second', 'third']);
  });
});

describe('an effect', () => {
  const causing = (...effects: Json[]) =>
    start({ ...field, triggers: [{ id: 'it', when: turn(2), effects }] }).endTurn();

  it('shows a message to one side or to both', () => {
    const { events } = causing({ ...note, side: 'red' }, { do: 'message', text: 'All' }).match;
    const readBy = (side: 0 | 1) =>
      eventsSeenBy(events, side)
        .filter(({ key }) => key === 'text')
        .map(({ text }) => text);
    expect([readBy(0), readBy(1)]).toEqual([['All'], ['Now', 'All']]);
  });

  it('reveals', () => {
    const game = causing({ do: 'reveal', side: 'red' });
    expect([game.group('lurker').hidden, game.stateOf('decoy')]).toEqual([false, 'withdrawn']);
  });

  it('withdraws units, which count for nothing', () => {
    const game = causing({ do: 'withdraw', units: 'b' });
    expect([game.stateOf('b'), game.stateOf('a'), standingOf(game.position).points]).toEqual([
      'withdrawn',
      'unharmed',
      [0, 1],
    ]);
  });

  it('scores', () => {
    expect(standingOf(causing({ do: 'score', side: 'blue', points: 4, reason: 'Luck' }).position).points).toEqual([
      4, 1,
    ]);
  });

  it('ends the battle, whatever the points, and nothing follows', () => {
    const game = causing({ do: 'end', winner: 'blue', reason: 'Truce' }, { do: 'withdraw', side: 'red' });
    expect([game.position.result, game.stateOf('x')]).toEqual([
      { winner: 0, grade: 'decisive', unopposed: null, reason: 'Truce' },
      'unharmed',
    ]);
    expect(causing({ do: 'end', reason: 'Truce' }).position.result).toMatchObject({ winner: null, grade: 'draw' });
  });

  describe('brings reinforcements', () => {
    const arriving = (force: Force) => causing({ do: 'reinforce', side: 'blue', units: unitsOf(force) });

    it('that may act in that turn', () => {
      const game = arriving({ relief: { at: 2 } }).act('pass');
      expect([game.group('relief').at, game.named('activate')]).toEqual([2, ['a', 'b', 'relief']]);
    });

    it('as near as there is room, and never among the enemy', () => {
      const game = arriving({ c: { at: 0 }, d: { at: 0 }, e: { at: 0 }, f: { at: 4 } });
      expect(['c', 'd', 'e'].map((key) => game.group(key).at)).toEqual([0, 0, 1]);
      expect([3, 5]).toContain(game.group('f').at);
    });

    it('with passengers, wherever their transport finds room', () => {
      const game = arriving({
        truck: { at: 4, type: 'wheeled', skills: 'transport' },
        rider: { at: 4, carrier: 'truck' },
      });
      expect(game.group('rider')).toMatchObject({ at: game.group('truck').at, carrier: 'truck' });
    });

    it('face down, of which the enemy learns only the place', () => {
      const { events } = arriving({ relief: { at: 2, hidden: true } }).match;
      expect(eventsSeenBy(events, 1).filter(({ key }) => key === 'event.arrives')).toMatchObject([
        { at: 2, anonymous: true },
      ]);
    });
  });
});

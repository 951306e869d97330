import { expect, it } from 'vitest';
import { offsetOf, swung, turned } from '../../src/board/facing.ts';
import { Battle } from '../../src/engine/battle.ts';
import { answer } from '../../src/engine/course.ts';
import { TypedDice } from '../../src/engine/dice/dice.ts';
import { Log } from '../../src/engine/events.ts';
import { clone } from '../../src/engine/position.ts';
import { facingOf } from '../../src/engine/toolbox/fronts.ts';
import { Mover } from '../../src/rules/battalions/strides.ts';
import { isTroops, isUnlimbered } from '../../src/rules/battalions/unit.ts';
import { randomSketch, start } from '../support/battalions.ts';
import { range } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';

/** Three columns abreast face north, with their brigadier behind them. */
const brigade = (right = {}, blue = {}, features = {}) => {
  const column = (at: string) => ({ at, formation: 'column', facing: 'north', commander: 'chief' });
  return start({
    ground: plain(24, 13, features),
    blue: {
      chief: { at: '5,12', type: 'brigadier', order: 'move' },
      left: column('3,10'),
      centre: column('5,10'),
      right: { ...column('7,10'), ...right },
      ...blue,
    },
    red: { foe: { at: '23,0' } },
  })
    .toMoves()
    .act('select-brigade', { unit: 'chief' });
};

const places = (game) => ['left', 'centre', 'right', 'chief'].map((key) => game.at(key)).join(' ');

it('advances in its shape, with its brigadier', () => {
  const game = brigade().act('advance', { to: '5,4' });
  expect(places(game)).toBe('3,4 5,4 7,4 5,6');
  expect(game.unit('left')).toMatchObject({ paces: 4, facing: 'north', moved: true });
});

it('pays to face as it did, after a move to the side', () => {
  expect(brigade().act('advance', { to: '8,10' }).unit('left')).toMatchObject({ paces: 5, facing: 'north' });
});

it('goes no further than its slowest unit', () => {
  const game = brigade({ formation: 'line' });
  expect([game.refusal('advance', { to: '5,4' }), game.refusal('advance', { to: '5,3' })]).toEqual([null, 'notNow']);
});

it('wheels about its middle', () => {
  const game = brigade().act('wheel', { by: 1 });
  expect(places(game)).toBe('4,8 5,10 6,12 3,11');
  expect(game.unit('centre')).toMatchObject({ paces: 9, facing: 'north-east', moved: false });
});

it.each([
  ['a unit under Hold', { order: 'hold' }],
  ['guns in battery', { type: 'artillery', formation: 'line' }],
])('leaves behind %s', (_, right) => {
  expect(places(brigade(right).act('advance', { to: '3,6' }))).toBe('3,6 5,6 7,10 5,8');
});

it.each([
  ['water', {}, { '7,6': 'water' }],
  ['a friend', { friend: { at: '7,6' } }, {}],
  ['a commander', { general: { at: '7,6', type: 'divisional' } }, {}],
])('cannot put a unit on %s', (_, blue, features) => {
  expect(brigade({}, blue, features).refusal('advance', { to: '5,6' })).toBe('notNow');
});

it('deploys its infantry together, each at its own cost', () => {
  const game = brigade({ formation: 'march' }).act('deploy', { formation: 'line' });
  for (const key of ['left', 'right']) expect(game.unit(key)).toMatchObject({ formation: 'line', paces: 3 });
});

it('halts together', () => expect(brigade().act('halt').named('select')).toEqual(['chief']));

it('on any ground keeps its shape, and does only what its units could do one by one', () => {
  const counts = { advance: 0, wheel: 0 };
  for (const seed of range(25)) {
    const { position, decision } = start(randomSketch(seed)).toMoves().act('select-brigade', { unit: 'bx' });
    const { grid } = position.board;
    const marchers = position.units.filter((unit) => unit.side === 0 && isTroops(unit) && !isUnlimbered(unit));
    for (const action of decision.actions.filter(({ verb }) => verb in counts)) {
      const after = clone(position);
      const log = new Log(after);
      answer(new Battle(after, new TypedDice([]), log), decision, action);
      counts[action.verb]++;
      const by = action.options?.by ?? 0;
      for (const unit of marchers) {
        const moved = after.units[unit.id];
        const offset = offsetOf(grid, marchers[0].at, unit.at);
        const kept = offsetOf(grid, after.units[marchers[0].id].at, moved.at);
        expect(JSON.stringify(kept)).toBe(JSON.stringify(by ? swung(offset, by) : offset));
        expect(facingOf(after, moved)).toBe(turned(facingOf(position, unit), by));
        const mover = new Mover(position, unit, 'march');
        const end = mover.follow(log.events.find((event) => event.type === 'travel' && event.unit === unit.id).path);
        const paces = unit.paces - mover.costTo(end, facingOf(after, moved));
        expect([moved.at, moved.paces, moved.disorganised]).toEqual([end.space, paces, end.upset]);
        expect(paces).toBeGreaterThanOrEqual(0);
      }
      const stayers = position.units.filter((unit) => unit.side === 0 && unit.key !== 'bx' && !marchers.includes(unit));
      expect(stayers.filter(({ id, at }) => after.units[id].at !== at)).toEqual([]);
      expect(new Set(after.units.map(({ at }) => at)).size).toBe(after.units.length);
    }
  }
  expect(counts.advance).toBeGreaterThan(50);
  expect(counts.wheel).toBeGreaterThan(3);
});

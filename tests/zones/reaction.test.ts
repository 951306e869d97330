import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';
import type { Json, Sketch } from '../support/sketch.ts';

/** Blue's group in zone 0 is activated under the eyes of Red's watcher in zone 4. */
const watched = (watcher: Json = {}, orders = 3, more: Sketch = {}) =>
  start(
    { ...more, blue: { group: { at: 0 }, ...more.blue }, red: { watcher: { at: 4, ...watcher }, ...more.red } },
    { reactions: true },
  ).activate('group', orders);

const reacting = (watcher?: Json, more?: Sketch) =>
  watched(watcher, 3, more).act('move', { to: 2 }).act('react', { unit: 'watcher' }).scoreAll(3);

describe('a reaction is offered', () => {
  it('after an action that leaves orders, against their number', () => {
    const game = watched({ experience: 'veteran' }).act('prone').act('react', { unit: 'watcher' });
    expect(game.wanted).toEqual({ key: 'roll.reaction', unit: 'watcher', die: 'strong', dice: 3, needs: 2 });
  });

  it('not after the last order', () => {
    expect(watched({}, 1).act('prone').due).toBe('red pick');
  });

  it('in each zone that a move enters, whose order counts as unspent', () => {
    const game = watched({}, 1).act('move', { to: 2 });
    expect([game.due, game.group('group').at]).toEqual(['red react', 1]);
    expect([game.act('decline').due, game.group('group').at]).toEqual(['red react', 2]);
    expect(game.act('react', { unit: 'watcher' }).wanted.needs).toBe(1);
  });

  it('in each zone that a charge enters', () => {
    const game = watched({ at: 2 }, 2).act('charge', { target: 'watcher' }).scoreAll(2);
    expect(game.act('react', { unit: 'watcher' }).wanted.needs).toBe(2);
  });

  it('with one more die for cavalry', () => {
    expect(watched({ type: 'cavalry' }).act('prone').act('react', { unit: 'watcher' }).wanted.dice).toBe(4);
  });

  it.each<[string, Json, Sketch]>([
    ['shocked', { state: 'shocked' }, {}],
    ['prone', { prone: true }, {}],
    ['a dummy', { dummy: true }, {}],
    ['out of sight', {}, { ground: 'open open forest open open' }],
  ])('not to a group that is %s', (_, watcher, more) => {
    expect(watched(watcher, 3, more).act('prone').due).toBe('blue orders');
  });

  it('to one group only, and to each once a turn', () => {
    const game = watched({}, 3, { red: { second: { at: 4 } } }).act('prone');
    expect(game.named('react')).toEqual(['second', 'watcher']);
    expect(game.act('react', { unit: 'watcher' }).score(1, 1, 1).due).toBe('blue orders');
    expect(game.act('crawl', { to: 1 }).named('react')).toEqual(['second']);
    expect(game.refusal('react', { unit: 'watcher' })).toBe('reacted');
    game.act('decline').act('decline').endTurn().act('pass').activate('group').act('crawl', { to: 0 });
    expect(game.named('react')).toEqual(['second', 'watcher']);
  });

  it('never against a marker', () => {
    expect(watched({}, 3, { blue: { group: { at: 0, hidden: true } } }).act('prone').due).toBe('blue orders');
  });
});

describe('a group that reacts', () => {
  it('has as many orders as the active group, whatever it rolled', () => {
    expect(watched().act('prone').act('react', { unit: 'watcher' }).scoreAll(3).orders).toBe(2);
  });

  it('may only fire at the active group, go prone or move', () => {
    const game = reacting({ state: 'stressed' }, { blue: { other: { at: 0 } } });
    expect(game.verbs).toEqual(['end', 'fire', 'move', 'prone']);
    expect(game.named('fire')).toEqual(['group']);
    expect(game.refusal('fire', { target: 'other' })).toBe('reactionTarget');
    expect(game.refusal('rally')).toBe('reaction');
  });

  it('moves once, and nobody reacts to it', () => {
    const game = reacting({}, { blue: { other: { at: 0 } } }).act('move', { to: 5 });
    expect([game.due, game.refusal('move', { path: [6] })]).toEqual(['red orders', 'moves']);
  });

  it('keeps its own activation, and lets the move go on', () => {
    const game = reacting().act('fire', { target: 'group' }).scoreAll(0).act('end');
    expect([game.group('group').at, game.orders]).toEqual([2, 2]);
    expect(game.act('end').activate('watcher').verbs).toContain('fire');
  });

  it('ends the activation where it stands if the active group’s state worsens', () => {
    const game = reacting().act('fire', { target: 'group' }).score(2, 0, 0, 0).scoreAll(0).act('end');
    expect([game.stateOf('group'), game.group('group').at, game.due]).toEqual(['stressed', 1, 'red pick']);
  });

  it('stops the mover short by stepping into its way', () => {
    const game = reacting({ at: 4, type: 'tracked' }).act('move', { to: 2 });
    expect([game.group('group').at, game.due]).toEqual([1, 'blue orders']);
  });
});

describe('in the log, the rest of an interrupted move', () => {
  const interrupted = (watcher?: Json) =>
    watched(watcher).act('move', { to: 2 }).act('react', { unit: 'watcher' }).scoreAll(0);

  it('has a line of its own', () => {
    const game = interrupted();
    expect(game.events('act.carryOn')).toEqual([{ type: 'action', key: 'act.carryOn', unit: game.group('group').id }]);
  });

  it('has none for the mover if the group that tried to react is still hidden', () => {
    expect(interrupted({ hidden: true }).events('act.carryOn')).toMatchObject([{ secret: 1 }]);
  });

  it('has none if the move was already over', () => {
    expect(
      watched().act('move', { to: 1 }).act('react', { unit: 'watcher' }).scoreAll(0).events('act.carryOn'),
    ).toEqual([]);
  });
});

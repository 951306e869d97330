import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { type Details, start } from '../support/game.ts';
import { activated, duel } from '../support/situations.ts';
import type { Json } from '../support/sketch.ts';

const hidden = { hidden: true };
const dummy = { dummy: true };

describe('setting an ambush', () => {
  it.each([
    ['wood', 2, null],
    ['building', 2, null],
    ['open+trench', 2, null],
    ['open', 2, 'noCover'],
    ['wood', 1, 'enemyBeside'],
  ])('in %s with the enemy %i away: refusal %s', (ground, at, refusal) => {
    expect(activated(`${ground} open open`, {}, { red: { foe: { at } } }).refusal('ambush')).toBe(refusal);
  });

  it('leaves the enemy a marker that tells nothing', () => {
    const game = activated('wood open open', { type: 'heavy', state: 'stressed' }, { red: { foe: { at: 2 } } }).act(
      'ambush',
    );
    expect(game.view(1).units[0]).toMatchObject({
      at: 0,
      hidden: true,
      key: '',
      name: '',
      type: 'infantry',
      state: 'unharmed',
    });
  });

  it('is not for a loaded transport', () => {
    const more = { blue: { rider: { at: 0, carrier: 'group' } } };
    expect(activated('wood open', { type: 'wheeled', skills: 'transport' }, more).refusal('ambush')).toBe('loaded');
  });
});

describe('a hidden group', () => {
  const able = { at: 1, hidden: true, prone: true, state: 'stressed', skills: 'briber', purses: 1 };
  const lurking = (group: Json = {}) =>
    activated(
      'wood wood open open+wire',
      { ...able, ...group },
      { blueSide: { stock: { wire: 1 } }, red: { foe: { at: 2 }, marker: { at: 3, hidden: true } } },
    );

  it.each<[string, Details, boolean]>([
    ['move', { to: 0 }, false],
    ['crawl', { to: 0 }, false],
    ['fire', { target: 'foe' }, false],
    ['charge', { target: 'foe' }, false],
    ['bribe', { target: 'foe' }, false],
    ['lay', { to: 0, obstacle: 'wire' }, false],
    ['infiltrate', { to: 0 }, true],
    ['rally', {}, true],
    ['detect', { target: 'marker' }, true],
  ])('after "%s" %j is still hidden: %s', (verb, details, still) => {
    expect(lurking().act(verb, details).group('group').hidden).toBe(still);
  });

  it('infiltrates one zone, into cover', () => {
    const game = activated('open+road wood+road wood+road wood+road', { at: 1, hidden: true });
    expect([game.destinations('infiltrate'), game.refusal('infiltrate', { path: [0] })]).toEqual([[2], 'noCover']);
    expect(game.act('infiltrate', { to: 2 }).view(1).units).toMatchObject([{ at: 2, key: '' }]);
    expect(activated('wood wood').refusal('infiltrate', { path: [1] })).toBe('notHidden');
  });
});

describe.each<[string, Json]>([
  ['a hidden group', hidden],
  ['a dummy', dummy],
])('the marker of %s', (_, marker) => {
  it('can be neither fired at nor charged', () => {
    const game = duel({ target: marker });
    expect(game.refusal('fire', { target: 'target' })).toBe('target');
    expect(game.refusal('charge', { target: 'target', path: [1] })).toBe('target');
  });

  it('counts as an enemy', () => {
    expect(duel({ target: { ...marker, at: 3 } }).destinations()).toEqual([1]);
    expect(activated('wood open', {}, { red: { marker: { at: 1, ...marker } } }).refusal('ambush')).toBe('enemyBeside');
  });

  it('is activated like a group, and can infiltrate', () => {
    expect(activated('wood wood', marker).act('infiltrate', { to: 1 }).group('group')).toMatchObject({
      at: 1,
      hidden: true,
    });
  });

  it('holds no objective', () => {
    const victory = { objectives: [{ id: 'wood', at: '0,0', points: 1 }] };
    expect(start({ blue: { marker: { at: 0, ...marker } }, victory }).endTurn().position.holders).toEqual([null]);
  });
});

describe('trying a marker’s zone', () => {
  const tries = (marker: Json) =>
    duel({ group: { type: 'tracked' }, target: marker, red: { rest: { at: 5 } } }).act('move', { to: 2 });

  it('makes a dummy vanish, and the move goes on', () => {
    const game = tries(dummy);
    expect([game.stateOf('target'), game.group('group').at]).toEqual(['withdrawn', 2]);
  });

  it('reveals a group, and the mover stops short', () => {
    const game = tries(hidden);
    expect([game.group('target').hidden, game.group('group').at, game.orders]).toEqual([false, 0, 2]);
  });
});

it('a dummy can do nothing but infiltrate', () => {
  expect(activated('wood wood open', dummy, { red: { foe: { at: 2 } } }).verbs).toEqual(['end', 'infiltrate']);
});

describe('detection', () => {
  const search = (target: Json) =>
    duel({ group: { experience: 'veteran' }, target }).act('detect', { target: 'target' });

  it.each<[Json, number]>([
    [hidden, 2],
    [{ ...hidden, type: 'character' }, 3],
    [{ ...hidden, type: 'wheeled' }, 1],
    [dummy, 2],
    [{ ...dummy, type: 'character' }, 2],
  ])('of %j is an experience test against %i', (target, needs) => {
    expect(search(target).wanted).toMatchObject({ key: 'roll.detect', die: 'strong', dice: 3, needs });
    expect(search(target).scoreAll(needs).group('target').hidden).toBe(false);
  });

  it('keeps the number needed secret on a failure', () => {
    const game = search({ ...hidden, type: 'character' }).scoreAll(2);
    expect(game.group('target').hidden).toBe(true);
    expect(game.events('roll.detect')[0]).not.toHaveProperty('needs');
  });

  it('needs sight, and a marker', () => {
    expect(duel({ ground: 'forest', target: { ...hidden, at: 2 } }).refusal('detect', { target: 'target' })).toBe(
      'sight',
    );
    expect(duel().refusal('detect', { target: 'target' })).toBe('target');
  });

  it('is previewed against 2, whatever the marker is', () => {
    const game = duel({ target: { ...hidden, type: 'character' } });
    expect(oddsOf(game.decision, game.action('detect', { target: 'target' }))?.units[0]?.chances).toMatchObject([
      { outcome: 'outcome.hidden', p: expect.closeTo(1 / 8) },
      { outcome: 'outcome.revealed', p: expect.closeTo(7 / 8) },
    ]);
  });
});

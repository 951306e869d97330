import { describe, expect, it } from 'vitest';
import { type Details, start } from '../support/game.ts';
import { activated, duel } from '../support/situations.ts';
import { type Json, openGround } from '../support/sketch.ts';

describe('an action costs', () => {
  const scout = { skills: 'scout' };
  const sapper = { skills: 'sapper' };
  const situation = (group: Json) => ({
    ground: 'wood wood open open',
    blueSide: { stock: { wire: 1, traps: 1, mines: 1 } },
    blue: { group: { at: 0, ...group } },
    red: { foe: { at: 3 }, marker: { at: 3, hidden: true } },
  });

  it.each<[string, Json, Details, number]>([
    ['move', {}, { to: 1 }, 1],
    ['fire', {}, { target: 'foe' }, 1],
    ['fire', {}, { target: 'foe', aim: 1 }, 2],
    ['fire', { skills: 'sniper' }, { target: 'foe', aim: 2 }, 3],
    ['fire', { skills: 'automatic' }, { target: 'foe', burst: 1 }, 2],
    ['fire', { skills: 'automatic' }, { target: 'foe', burst: 2 }, 3],
    ['charge', { type: 'cavalry' }, { target: 'foe' }, 1],
    ['rally', { state: 'stressed' }, {}, 1],
    ['rally', { state: 'stressed' }, { extra: 2 }, 3],
    ['prone', {}, {}, 1],
    ['crawl', { prone: true }, { to: 1 }, 1],
    ['ambush', {}, {}, 2],
    ['ambush', scout, {}, 1],
    ['infiltrate', { hidden: true }, { to: 1 }, 3],
    ['infiltrate', { hidden: true, ...scout }, { to: 1 }, 2],
    ['detect', {}, { target: 'marker' }, 2],
    ['detect', scout, { target: 'marker' }, 1],
    ['adjust', { skills: 'indirect' }, { to: 3 }, 1],
    ['bribe', { at: 1, skills: 'briber', purses: 1 }, { target: 'foe' }, 1],
    ['lay', {}, { to: 0, obstacle: 'wire' }, 2],
    ['lay', {}, { to: 0, obstacle: 'traps' }, 3],
    ['lay', sapper, { to: 0, obstacle: 'traps' }, 2],
    ['lay', sapper, { to: 0, obstacle: 'mines' }, 2],
  ])('%s by %j with %j: %i', (verb, group, details, cost) => {
    const game = start(situation(group)).activate('group');
    const { presenter } = game.position.ruleset;
    expect(presenter.caption(game.decision.view, game.action(verb, details)).cost).toBe(cost);
    expect(game.act(verb, details).position.state.activation?.orders ?? 0).toBe(3 - cost);
    if (cost > 1)
      expect(
        start(situation(group))
          .activate('group', cost - 1)
          .refusal(verb, details),
      ).toBe('orders');
  });
});

describe('an activation allows', () => {
  it('two moves, of which a crawl is one', () => {
    const game = activated(openGround(8), { prone: true }).act('crawl', { to: 1 }).act('move', { to: 3 });
    expect([game.orders, game.refusal('move', { path: [4] })]).toEqual([1, 'moves']);
  });

  it('one shot, or one adjustment of fire in its place', () => {
    const mortar = () => duel({ group: { skills: 'indirect' } });
    const fired = mortar().act('fire', { target: 'target' }).scoreAll(0);
    expect([fired.refusal('fire', { target: 'target' }), fired.refusal('adjust', { to: 1 })]).toEqual([
      'fired',
      'fired',
    ]);
    expect(mortar().act('adjust', { to: 1 }).scoreAll(0).refusal('fire', { target: 'target' })).toBe('fired');
  });

  it('aim or burst, not both; two aims to a sniper, and bursts to automatic weapons', () => {
    const refusal = (skills: string, way: Details) =>
      duel({ group: { skills } }).refusal('fire', { target: 'target', ...way });
    expect(refusal('automatic', { aim: 1, burst: 1 })).toBe('aimAndBurst');
    expect(refusal('automatic', { aim: 2 })).toBe('aims');
    expect(refusal('sniper', { burst: 1 })).toBe('bursts');
  });

  it('nothing after a charge or a bribe, even one that fails', () => {
    for (const verb of ['charge', 'bribe']) {
      const game = duel({ group: { skills: 'briber', purses: 2 } });
      expect(game.act(verb, { target: 'target' }).scoreAll(0).due).toBe('red pick');
    }
  });
});

describe('a shocked group', () => {
  const able = { at: 2, skills: 'briber indirect', purses: 1 };
  const inWood = (group: Json) =>
    activated(
      'open open wood open+wire open open',
      { ...able, ...group },
      { red: { foe: { at: 4 }, marker: { at: 4, hidden: true } } },
    );

  it('may only move, fire, rally, go prone and crawl', () => {
    expect(inWood({ state: 'stressed' }).verbs).toEqual(
      expect.arrayContaining(['adjust', 'ambush', 'bribe', 'clear', 'detect']),
    );
    expect(inWood({ state: 'shocked' }).verbs).toEqual(['end', 'fire', 'move', 'prone', 'rally']);
    expect(inWood({ state: 'shocked', prone: true }).verbs).toEqual(['crawl', 'end', 'fire', 'move', 'rally']);
    expect(duel({ group: { state: 'shocked' } }).refusal('charge', { target: 'target', path: [1] })).toBe('shocked');
  });

  it('goes no nearer to the nearest enemy', () => {
    const game = inWood({ state: 'shocked', prone: true });
    expect([game.destinations(), game.destinations('crawl')]).toEqual([[0, 1], [1]]);
    expect(game.refusal('move', { path: [3] })).toBe('nearerEnemy');
  });
});

describe('going prone', () => {
  it.each(['cavalry', 'tracked', 'wheeled'])('is not for %s', (type) => {
    expect(activated('open open', { type }).refusal('prone')).toBe('notOnFoot');
  });

  it('lets a group crawl one zone and stay down', () => {
    const game = activated('open+road open+road open+road');
    expect(game.refusal('crawl', { path: [1] })).toBe('notProne');
    expect(game.act('prone').destinations('crawl')).toEqual([1]);
    expect(game.act('crawl', { to: 1 }).group('group')).toMatchObject({ at: 1, prone: true });
  });

  it('ends when the group moves, infiltrates or charges', () => {
    const down = { prone: true };
    expect(activated('open open', down).act('move', { to: 1 }).group('group').prone).toBe(false);
    expect(
      activated('wood wood', { ...down, hidden: true })
        .act('infiltrate', { to: 1 })
        .group('group').prone,
    ).toBe(false);
    expect(duel({ group: down }).act('charge', { target: 'target' }).scoreAll(2).group('group').prone).toBe(false);
  });
});

import { describe, expect, it } from 'vitest';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { activated, duel } from '../support/situations.ts';
import type { Json, Sketch } from '../support/sketch.ts';

const sapper = { skills: 'sapper' };
const stocked = (stock: Json, more: Sketch = {}) => ({ blueSide: { stock }, ...more });

describe('clearing', () => {
  it.each(['wire', 'barricade'])('takes one %s away, from the group’s zone or the next', (obstacle) => {
    const game = activated(`open+${obstacle} open+${obstacle}+trench open+${obstacle}`);
    expect([game.destinations('clear'), game.refusal('clear', { to: 2, obstacle })]).toEqual([[0, 1], 'range']);
    game.act('clear', { to: 1, obstacle });
    expect([game.obstaclesIn(0), game.obstaclesIn(1), game.orders]).toEqual([[obstacle], ['trench'], 1]);
  });

  it('is for infantry only', () => {
    for (const type of ['character', 'light', 'cavalry', 'tracked']) {
      expect(activated('open open+wire', { type, ...sapper }).refusal('clear', { to: 1, obstacle: 'wire' })).toBe(
        'notInfantry',
      );
    }
  });

  it('cannot be done in the enemy’s zone', () => {
    expect(duel({ ground: 'open+wire' }).refusal('clear', { to: 1, obstacle: 'wire' })).toBe('enemyZone');
  });

  it('mines needs sappers', () => {
    expect(activated('open open+mines').refusal('clear', { to: 1, obstacle: 'mines' })).toBe('notSapper');
    expect(activated('open open+mines', sapper).act('clear', { to: 1, obstacle: 'mines' }).obstaclesIn(1)).toEqual([]);
  });

  it('leaves trenches, shell holes, wrecks and unknown traps', () => {
    expect(activated('open+trench+traps open+shell-hole+wreck', sapper).verbs).not.toContain('clear');
  });

  it('known traps takes 3 orders without sappers', () => {
    const found = (group: Json) => activated('open open+traps', group).act('move', { to: 1 }).scoreAll(3);
    expect(found({}).refusal('clear', { to: 1, obstacle: 'traps' })).toBe('orders');
    expect(found(sapper).act('clear', { to: 1, obstacle: 'traps' }).obstaclesIn(1)).toEqual([]);
  });
});

describe('laying', () => {
  it('needs a stock, which is empty unless the scenario says so', () => {
    expect(activated('open open', sapper).verbs).not.toContain('lay');
    const game = activated('open open open', {}, stocked({ barricade: 1 }));
    expect(game.destinations('lay')).toEqual([0, 1]);
    expect(game.act('lay', { to: 1, obstacle: 'barricade' }).obstaclesIn(1)).toEqual(['barricade']);
    expect(game.endTurn().activate('group').verbs).not.toContain('lay');
  });

  it('mines needs sappers', () => {
    const mines = { to: 0, obstacle: 'mines' };
    expect(activated('open open', {}, stocked({ mines: 1 })).refusal('lay', mines)).toBe('notSapper');
    expect(
      activated('open open', sapper, stocked({ mines: 1 }))
        .act('lay', mines)
        .obstaclesIn(0),
    ).toEqual(['mines']);
  });

  it('is not done twice in a zone, in water or among the enemy', () => {
    const more = stocked({ wire: 9 }, { red: { foe: { at: 2 } } });
    expect(activated('water open+wire open', { at: 1 }, more).verbs).not.toContain('lay');
  });

  it('traps is kept from the enemy', () => {
    const game = activated('open open', sapper, stocked({ traps: 1 })).act('lay', { to: 1, obstacle: 'traps' });
    expect([game.obstaclesIn(1, game.view(0)), game.obstaclesIn(1, game.view(1))]).toEqual([['traps'], []]);
    expect(eventsSeenBy(game.match.events, 1).map(({ key }) => key)).not.toContain('act.lay');
  });
});

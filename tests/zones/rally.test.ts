import { describe, expect, it } from 'vitest';
import { activated } from '../support/situations.ts';
import type { Json, Sketch } from '../support/sketch.ts';

const rallying = (ground: string, group: Json = {}, more: Sketch = {}, extra?: number) =>
  activated(ground, { state: 'stressed', ...group }, more).act('rally', { extra });
const friend = (skills: string, at: number) => ({ blue: { friend: { at, type: 'character', skills } } });

describe('a rally test', () => {
  it.each<[string, Json, Sketch, number]>([
    ['alone', {}, {}, 3],
    ['with a leader in the zone', {}, friend('leader', 0), 2],
    ['with a leader next door', {}, friend('leader', 1), 3],
    ['by a leader', { skills: 'leader' }, {}, 2],
    ['in sight of an inspiring friend', {}, friend('inspiring', 3), 2],
    ['with an inspiring friend out of sight', {}, friend('inspiring', 4), 3],
    ['by the inspiring group itself', { skills: 'inspiring' }, {}, 3],
    ['in sight of an inspiring enemy', {}, { red: { foe: { at: 2, skills: 'inspiring' } } }, 3],
  ])('%s', (_, group, more, needs) => {
    expect(rallying('open open open forest open', group, more).wanted.needs).toBe(needs);
  });

  it('is on morale, with a die for each extra order, and one for a bunker or armour', () => {
    expect(rallying('open', { morale: 'hesitant' }).wanted).toMatchObject({ die: 'weak', dice: 2 });
    expect([1, 2].map((extra) => rallying('open', {}, {}, extra).wanted.dice)).toEqual([3, 4]);
    expect(rallying('bunker').wanted.dice).toBe(3);
    expect(rallying('building+trench').wanted.dice).toBe(2);
    expect(rallying('open', { type: 'wheeled', armoured: true }).wanted.dice).toBe(3);
  });

  it('lowers stress one level on a pass, and may be tried again', () => {
    const game = rallying('open', { state: 'shocked' });
    expect(game.score(2).stateOf('group')).toBe('shocked');
    expect(game.act('rally').score(3).stateOf('group')).toBe('stressed');
    expect(game.act('rally').score(3, 3).stateOf('group')).toBe('unharmed');
  });

  it('is not for the unharmed', () => {
    expect(activated('open').refusal('rally')).toBe('unharmed');
  });
});

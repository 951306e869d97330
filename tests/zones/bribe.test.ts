import { describe, expect, it } from 'vitest';
import { type Duel, duel } from '../support/situations.ts';
import type { Force, Json } from '../support/sketch.ts';

const briber = { skills: 'briber', purses: 2, experience: 'green' };
const offer = (target: Json = {}, red: Force = {}) =>
  duel({ group: briber, target, red }).act('bribe', { target: 'target' });

describe('a bribe', () => {
  it('needs a purse, and a face-up target in sight within 2 zones', () => {
    const refusal = (situation: Duel) => duel({ group: briber, ...situation }).refusal('bribe', { target: 'target' });
    expect(refusal({ target: { at: 2 } })).toBeNull();
    expect(refusal({ target: { at: 3 } })).toBe('range');
    expect(refusal({ target: { at: 2 }, ground: 'forest' })).toBe('sight');
    expect(refusal({ target: { hidden: true } })).toBe('target');
    expect(refusal({ group: { ...briber, purses: 0 } })).toBe('noPurse');
  });

  it.each([
    ['unharmed', 1],
    ['stressed', 2],
    ['shocked', 3],
  ])('to the %s rolls %i average dice', (state, dice) => {
    expect(offer({ state }).wanted).toMatchObject({ key: 'roll.bribe', die: 'average', dice });
  });

  it.each([
    ['fanatic', 3],
    ['motivated', 2],
    ['hesitant', 1],
  ])('to the %s needs %i', (morale, needs) => {
    expect(offer({ morale }).score(needs - 1).due).toBe('red pick');
    expect(offer({ morale }).score(needs).due).toBe('roll.loyalty');
  });

  it('makes the target take a rally test, which a leader helps', () => {
    expect(offer({ morale: 'hesitant' }).score(3).wanted).toMatchObject({
      unit: 'target',
      die: 'weak',
      dice: 3,
      needs: 3,
    });
    expect(offer({}, { chief: { at: 1, skills: 'leader' } }).score(3).wanted.needs).toBe(2);
  });

  it('changes nothing if the target passes, and makes it quit the field if it fails', () => {
    const tempted = () => offer({ state: 'stressed', type: 'wheeled' }).scoreAll(3);
    expect(tempted().scoreAll(3).stateOf('target')).toBe('stressed');
    const game = tempted().scoreAll(2);
    expect([game.stateOf('target'), game.obstaclesIn(1)]).toEqual(['out', []]);
  });

  it('spends a purse on every try', () => {
    expect(offer().score(0).group('group').purses).toBe(1);
    expect(offer().score(3).scoreAll(0).group('group').purses).toBe(1);
  });
});

import { describe, expect, it } from 'vitest';
import { start } from '../support/game.ts';
import { activated, duel, hit } from '../support/situations.ts';

const truck = { at: 0, type: 'wheeled', skills: 'transport' };
const rider = { at: 0, carrier: 'truck' };

describe('a transport', () => {
  it('is boarded in its own zone, as a move', () => {
    const game = activated('open open', { at: 1 }, { blue: { truck } });
    expect(game.verbs).not.toContain('embark');
    game.act('move', { to: 0 }).act('embark', { target: 'truck' });
    expect([game.group('group').carrier, game.group('truck').activated]).toEqual(['truck', false]);
    expect(game.due).toBe('blue pick');
  });

  it('carries one group, and neither cavalry nor a vehicle', () => {
    expect(activated('open', {}, { blue: { truck, rider } }).verbs).not.toContain('embark');
    for (const type of ['cavalry', 'tracked']) {
      expect(activated('open open', { type }, { blue: { truck } }).refusal('embark', { target: 'truck' })).toBe(
        'notOnFoot',
      );
    }
  });

  it('takes its passenger along', () => {
    const game = start({ blue: { truck, rider } }).activate('truck').act('move', { to: 4 });
    expect(game.group('rider').at).toBe(4);
  });

  it('takes a heavy weapon into difficult ground, but never into very difficult', () => {
    const tractor = (type: string) =>
      start({
        ground: 'open wood forest',
        blue: { truck: { ...truck, type: 'tracked' }, rider: { ...rider, type } },
      }).activate('truck');
    expect(tractor('medium').destinations()).toEqual([1, 2]);
    expect(tractor('heavy').destinations()).toEqual([1]);
    expect(tractor('heavy').refusal('move', { path: [1, 2] })).toBe('heavyLoad');
  });
});

describe('a passenger', () => {
  const aboard = { target: { ...truck, at: 1 }, red: { rider: { at: 1, carrier: 'target' }, rest: { at: 5 } } };

  it('can only rally or get off, which is a move', () => {
    const game = start({ blue: { truck, rider: { ...rider, state: 'stressed' } }, red: { foe: { at: 1 } } }).activate(
      'rider',
    );
    expect(game.verbs).toEqual(['disembark', 'end', 'rally']);
    game.act('disembark').act('embark', { target: 'truck' });
    expect([game.orders, game.refusal('disembark')]).toEqual([1, 'moves']);
  });

  it('takes no room, and needs some to get off', () => {
    const game = start({ blue: { truck, rider: { ...rider, state: 'stressed' }, a: { at: 0 }, b: { at: 0 } } });
    expect(game.activate('rider').refusal('disembark')).toBe('noRoom');
  });

  it('cannot react', () => {
    const game = start(
      { blue: { group: { at: 0 } }, red: { target: aboard.target, rider: aboard.red.rider } },
      { reactions: true },
    );
    expect(game.activate('group').act('prone').named('react')).toEqual(['target']);
  });

  it('can be neither shot at nor charged, and takes no hits', () => {
    expect(duel(aboard).refusal('fire', { target: 'rider' })).toBe('target');
    expect(duel(aboard).named('charge')).toEqual(['target']);
    const game = hit(2, aboard).scoreAll(0);
    expect([game.stateOf('target'), game.stateOf('rider'), game.due]).toEqual(['shocked', 'unharmed', 'red pick']);
  });

  it('is set down when its vehicle is put out, and takes a survival test against 2', () => {
    const wrecked = () => hit(4, aboard).scoreAll(0);
    expect(wrecked().wanted).toMatchObject({ key: 'roll.survival', unit: 'rider', needs: 2 });
    expect(wrecked().scoreAll(1).stateOf('rider')).toBe('out');
    const game = wrecked().scoreAll(2);
    expect([game.group('rider').carrier, game.stateOf('rider'), game.due]).toEqual([null, 'shocked', 'roll.fallBack']);
  });
});

import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { FAR_OFF, leader, row, start } from '../support/squads.ts';

describe('the turn', () => {
  const phasesOf = (game) => {
    const asked = [];
    for (; game.position.turn === 1; game.decline()) asked.push(`${game.phase}: ${game.due}`);
    return asked;
  };

  it('runs through each side’s phases, and defensive fire is the enemy’s', () => {
    const blue = { a: { at: 0 }, b: { at: 0, broken: true }, sergeant: leader(0) };
    const game = start({ ground: row({ 0: 'wood' }), blue, red: { x: { at: 5 } } });
    expect(phasesOf(game)).toEqual([
      ...[
        'blue rally: blue rally',
        'blue prep: blue firing',
        'blue movement: blue moves',
        'blue defensive: red firing',
      ],
      ...['blue advancing: blue firing', 'blue advance: blue moves', 'red rally: blue rally', 'red prep: red firing'],
      ...[
        'red movement: red moves',
        'red defensive: blue firing',
        'red advancing: red firing',
        'red advance: red moves',
      ],
    ]);
  });

  it('skips the phases in which there is nothing to do, and shows all eight on its track', () => {
    const game = start({ first: 'red', blue: { a: { at: 0 } }, red: FAR_OFF });
    const { phase, phases } = sceneOf(game.decision.view, 1);
    expect([phase, phases.length]).toEqual([{ key: 'phase.movement', side: 1 }, 8]);
    expect(phasesOf(game).map((line) => line.split(':')[0])).toEqual([
      'red movement',
      'red advance',
      'blue movement',
      'blue advance',
    ]);
  });

  it('forbids a unit that has fired first to move, or to fire again, but lets it advance and fire in the enemy’s turn', () => {
    const game = start({ blue: { a: { at: 0 }, b: { at: 2 } }, red: { x: { at: 5 } } })
      .fire('a', 'x')
      .total(12);
    expect(game.until('movement').named('select')).toEqual(['b']);
    expect(game.until('advancing').named('select')).toEqual(['b']);
    expect(game.until('advance').named('select')).toEqual(['a', 'b']);
    expect(game.until('red defensive').named('select')).toEqual(['a', 'b']);
  });
});

describe('a rally', () => {
  const broken = (more = {}, sketch = {}) =>
    start({ blue: { a: { at: 0, broken: true, ...more }, sergeant: leader(0, 1) }, red: FAR_OFF, ...sketch });

  it('is a morale check, helped by the leader in the hex', () => {
    const game = broken().act('rally');
    expect(game.wanted).toMatchObject({ needs: 7, modifiers: { 'led.by': -1 } });
    expect(game.total(8).state('a')).toBe('good');
  });

  it('eliminates on a natural 12', () => expect(broken().act('rally').total(12).state('a')).toBe('lost'));

  it('needs an unbroken leader in a squad’s own hex, and leaders try first', () => {
    const apart = start({ blue: { a: { at: 0, broken: true }, sergeant: leader(1) }, red: FAR_OFF });
    expect(apart.phase).toBe('blue movement');
    const both = () =>
      start({ blue: { a: { at: 0, broken: true }, sergeant: leader(0, 0, { broken: true }) }, red: FAR_OFF });
    expect(both().named('rally')).toEqual(['sergeant']);
    expect(both().act('rally').total(8).named('rally')).toEqual(['a']);
    expect(both().act('rally').total(9).phase).toBe('red rally');
  });

  it('in desperation is at 4 less, and the marker then goes', () => {
    const game = broken({ morale: 9, desperate: true }).act('rally');
    expect(game.wanted.needs).toBe(5);
    expect(game.total(7).state('a')).toBe('broken');
    expect(game.until('red rally').act('rally').wanted.needs).toBe(9);
  });

  it('is never desperate for American squads and half-squads, but is for their leaders', () => {
    for (const type of ['squad', 'half'])
      expect(broken({ type, us: true, desperate: true }).act('rally').wanted.needs).toBe(7);
    expect(broken({ type: 'leader', us: true, desperate: true }).act('rally').wanted.needs).toBe(3);
  });
});

describe('desperation', () => {
  const underFire = (firer, target) =>
    start({ ground: row({ 3: 'wood' }), blue: { a: { at: 0, ...firer } }, red: { x: { at: 3, ...target } } }).fire(
      'a',
      'x',
    );

  it('comes from fire on a broken unit, whatever the result', () =>
    expect(underFire({}, { broken: true }).total(12).state('x')).toBe('desperate'));

  it('comes from the shot that breaks it', () => expect(underFire({}, {}).total(5, 9).state('x')).toBe('desperate'));

  it('does not come from a firepower under 1, nor to a unit in good order', () => {
    expect(underFire({ firepower: 1, range: 2 }, { broken: true }).total(2).state('x')).toBe('broken');
    expect(underFire({}, {}).total(5, 5).unit('x').desperate).toBe(false);
  });
});

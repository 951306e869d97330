import { describe, expect, it } from 'vitest';
import { stir } from '../../src/engine/dice/chance.ts';
import type { Allowed } from '../../src/engine/figures.ts';
import { TABLES } from '../../src/rules/zones/tables.ts';
import { give, matchOf, range, reloaded, whimsicalAnswer } from '../support/battles.ts';
import { start } from '../support/game.ts';
import { KITCHEN_SINK } from '../support/kitchen-sink.ts';
import { activated, duel, hit } from '../support/situations.ts';
import { type Json, openGround, scenarioOf } from '../support/sketch.ts';

const ruled = (houseRules: Json) => ({ houseRules });

describe('a house rule', () => {
  it('changes a number, and the log marks it as changed', () => {
    const game = hit(1, { ground: 'wood', more: ruled({ 'save.inCover': 3, 'dice.unharmed': 3 }) }).scoreAll(2);
    expect(game.stateOf('target')).toBe('stressed');
    expect(game.events('roll.save')).toMatchObject([
      {
        needs: { id: 'save.inCover', value: 3, origin: 'changed' },
        dice: [{ id: 'dice.unharmed', origin: 'inferred' }],
      },
    ]);
  });

  it('changes a word', () => {
    expect(
      hit(1, { more: ruled({ 'result.one.unharmed': 'out' }) })
        .scoreAll(0)
        .stateOf('target'),
    ).toBe('out');
    expect(activated('open water', {}, ruled({ 'terrain.water.difficulty': 'difficult' })).destinations()).toEqual([1]);
  });

  it('changes a die', () => {
    const game = start({ blue: { group: { at: 0 } }, ...ruled({ 'die.average.1': 2 }) });
    expect(game.act('activate', { unit: 'group' }).roll(1, 1, 1).orders).toBe(2);
  });

  it('changes a cost and a limit', () => {
    expect(activated('open open', {}, ruled({ 'cost.move': 2 })).act('move', { to: 1 }).orders).toBe(1);
    expect(activated('open open', {}, ruled({ 'limit.moves': 1 })).act('move', { to: 1 }).verbs).not.toContain('move');
  });

  it('holds for its own scenario only', () => {
    const reach = (more: Json) => activated(openGround(8), {}, more).destinations().length;
    expect([reach({}), reach(ruled({ 'allowance.foot.practicable': 4 })), reach({})]).toEqual([2, 4, 2]);
  });

  it('cannot turn a command penalty into more orders than a die can give', () => {
    expect(() => start(ruled({ 'command.beyond': 4 }))).toThrow('Expected a whole number from -4 to 0.');
  });
});

describe('the origin of a figure', () => {
  it('is shown with each modifier', () => {
    const game = duel({ group: { weapon: 'heavy' } })
      .act('fire', { target: 'target' })
      .score(2, 0, 0, 0)
      .scoreAll(0);
    expect(game.events('roll.precision')).toMatchObject([
      {
        dice: [
          { id: 'dice.unharmed', value: 3, origin: 'inferred' },
          { id: 'precision.open', value: 1, origin: 'inferred' },
        ],
        needs: { id: 'spotting.other', value: 2, origin: 'house' },
      },
    ]);
    expect(game.events('effect.extraHits')).toMatchObject([{ figure: { id: 'extraHits.heavy', origin: 'printed' } }]);
    expect(game.events('effect.unsaved')).toMatchObject([
      { figure: { id: 'result.three.unharmed', origin: 'printed' } },
    ]);
  });
});

describe('any allowed value of every figure', () => {
  interface Cell {
    allowed: Allowed;
  }
  const cellsIn = (node: object, prefix = ''): [string, Cell][] =>
    Object.entries(node).flatMap(([name, part]) =>
      'allowed' in part ? [[prefix + name, part]] : cellsIn(part, `${prefix}${name}.`),
    );
  const drawn = (allowed: Allowed, lot: number) =>
    'from' in allowed ? allowed.from + (lot % (allowed.to - allowed.from + 1)) : allowed[lot % allowed.length];

  it.each(range(6))('leaves a battle that can be played to its end and saved: seed %i', (seed) => {
    const houseRules = Object.fromEntries(
      cellsIn(TABLES)
        .map(([id, { allowed }], index) => [id, drawn(allowed, stir(seed, index))] as const)
        .filter(([id, value]) => id !== 'stacking.groups' && !(id.startsWith('terrain.') && value === 'impassable')),
    );
    const match = matchOf(scenarioOf({ ...KITCHEN_SINK, turns: 2, houseRules }), seed, 'seeded', ['human', 'scripted']);
    while (match.awaited) if (!match.playComputer()) give(match, whimsicalAnswer(match));
    expect(reloaded(match).summary()).toEqual({ ...match.summary(), finished: true });
  });
});

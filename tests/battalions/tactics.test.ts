import { describe, expect, it } from 'vitest';
import type { Action, Decision } from '../../src/engine/actions.ts';
import { Battle } from '../../src/engine/battle.ts';
import { advance, answer, startPosition } from '../../src/engine/course.ts';
import { SeededDice } from '../../src/engine/dice/dice.ts';
import { PLAYERS, seedFor } from '../../src/opponent/players.ts';
import { targetsOf } from '../../src/rules/battalions/fire.ts';
import { hasToItsFront } from '../../src/rules/battalions/sight.ts';
import type { Field } from '../../src/rules/battalions/state.ts';
import type { Body } from '../../src/rules/battalions/unit.ts';
import { range } from '../support/battles.ts';
import { type Force, type Json, openGround, type Sketch, scenarioOf } from '../support/sketch.ts';

const MOST_ANSWERS = 2000;
const BUDGET = 12;
/** Every order gets through, so that a test shows what was meant and not how the dice fell. */
const OBEDIENT = { 'orderTest.average': 1, 'reactionTest.ordinary': 1 };

const plain = (columns = 30, rows = 11) => range(rows).map(() => openGround(columns));
const passive = ({ view, actions }: Decision) =>
  actions.find((action) => view.ruleset.presenter.caption(view, action).tone === 'finish') ?? actions[0];

/** The computer has Blue, on flat hexes unless the sketch says otherwise. Red gives up every choice that it can. */
function played(sketch: Sketch, seed: number, player = 'scripted') {
  const usual = {
    ruleset: 'battalions',
    turns: 8,
    ground: plain(),
    map: { orientation: 'flat' },
    houseRules: OBEDIENT,
  };
  const field = startPosition(scenarioOf({ ...usual, ...sketch }).setup, seed) as Field;
  const battle = new Battle(field, new SeededDice(field), null);
  const deeds: (Action & { turn: number; view: Field })[] = [];
  for (let decision = advance(battle); decision; decision = advance(battle)) {
    if (deeds.length > MOST_ANSWERS) throw new Error('The battle does not end');
    const isBlue = decision.side === 0;
    const action = (
      isBlue ? PLAYERS[player](decision, seedFor(seed, 0, deeds.length), BUDGET) : passive(decision)
    ) as Action;
    if (isBlue) deeds.push({ ...action, turn: field.turn, view: decision.view as Field });
    answer(battle, decision, action);
  }
  const unit = (key: string, { units } = field) => units.find((one) => one.key === key) as Body;
  return {
    field,
    unit,
    did: (...verbs: string[]) => deeds.filter(({ verb }) => verbs.includes(verb)),
    apart: (a: string, b: string, view = field) => field.board.distance(unit(a, view).at, unit(b, view).at),
    where: (key: string) => field.board.grid.label(unit(key).at),
  };
}

const assault = { do: 'assault' };
const hold = { do: 'hold' };

/** Three battalions abreast in a column of the map, with their brigadier behind. */
const brigade = (column: number, fields: Json): Force => ({
  general: { at: `${column - 1},5`, type: 'brigadier' },
  left: { at: `${column},3`, commander: 'general', ...fields },
  centre: { at: `${column},5`, commander: 'general', ...fields },
  right: { at: `${column},7`, commander: 'general', ...fields },
});
const BATTALIONS = ['left', 'centre', 'right'];

describe.each(range(3))('with seed %i', (seed) => {
  describe('a brigade', () => {
    const plan = { do: 'hold', at: '26,3 26,4 26,5 26,6 26,7' };

    it('takes one order, marches as one, and halts in line, abreast and steady', () => {
      const { did, unit, apart, field } = played({ blue: brigade(2, { formation: 'column', plan }) }, seed);
      expect(did('order-move', 'order-hold').map((order) => order.unit)).toEqual([0, 0]);
      expect(did('advance').length).toBeGreaterThanOrEqual(2);
      for (const key of BATTALIONS) {
        expect(unit(key)).toMatchObject({ formation: 'line', morale: 'steady' });
        expect(field.board.grid.column(unit(key).at)).toBe(26);
      }
      expect(Math.max(apart('left', 'centre'), apart('centre', 'right'))).toBeLessThanOrEqual(2);
      expect(apart('general', 'centre')).toBeLessThanOrEqual(6);
    });

    it('deploys before it is in range of a steady line, and then gives fire to its front', () => {
      const red = Object.fromEntries([3, 5, 7].map((row) => [`foe${row}`, { at: `24,${row}`, cohesion: 'superior' }]));
      const blue = brigade(2, { formation: 'column', plan: { do: 'advance', at: '29,5' } });
      const volleys = played({ blue, red }, seed).did('fire', 'fire-at-will');
      expect(volleys).not.toEqual([]);
      for (const { view } of volleys.slice(0, 1)) {
        for (const unit of view.units.filter(({ commander }) => commander)) expect(unit.formation).toBe('line');
      }
    });

    it('is ordered to hold when it has nowhere to go, and nobody goes hesitant', () => {
      const blue = brigade(5, { plan: hold });
      const { did, unit } = played(
        { blue: { ...blue, general: { at: '4,5', type: 'brigadier', order: 'move' } } },
        seed,
      );
      expect(did('order-hold')).toHaveLength(1);
      expect(did('move', 'advance', 'turn', 'form')).toEqual([]);
      for (const key of BATTALIONS) expect(unit(key).morale).toBe('steady');
    });
  });

  describe('infantry', () => {
    const foot = (fields: Json = {}) => ({ foot: { at: '10,5', plan: hold, ...fields } });

    it('turns to face an enemy on its flank, and does not turn back', () => {
      const { did, unit, field } = played({ blue: foot(), red: { foe: { at: '9,10' } }, turns: 2 }, seed);
      expect(hasToItsFront(field, unit('foot'), unit('foe').at)).toBe(true);
      expect(new Set(did('turn').map(({ options }) => options?.by)).size).toBe(1);
    });

    it('re-forms', () => {
      expect(played({ blue: foot({ disorganised: true }), turns: 1 }, seed).unit('foot').disorganised).toBe(false);
    });

    it('forms square when horse is near, and line again when it has gone', () => {
      const triggers = [{ id: 'off', when: { is: 'turn', from: 3 }, effects: [{ do: 'withdraw', units: 'horse' }] }];
      const red = { horse: { at: '18,5', type: 'cavalry' }, far: { at: '29,0' } };
      const changes = played({ blue: foot(), red, triggers }, seed).did('form');
      expect(changes.map(({ turn, options }) => `${turn} ${options?.formation}`)).toEqual(['1 square', '3 line']);
    });

    it('forms square against a charge', () => {
      const red = { horse: { at: '24,5', type: 'cavalry', order: 'charge', target: 'foot' } };
      expect(played({ blue: foot(), red, turns: 1 }, seed).did('square')).toHaveLength(1);
    });

    it('keeps its first volley while it closes the range', () => {
      const blue = foot({ at: '8,5', plan: assault, order: 'move' });
      const { did, apart } = played({ blue, red: { foe: { at: '19,5' } } }, seed);
      expect(apart('foot', 'foe', did('fire', 'fire-at-will')[0]?.view)).toBeLessThanOrEqual(3);
    });

    it('charges a shaken enemy in column, and does not rein in', () => {
      const blue = foot({ formation: 'column', plan: assault });
      const red = { foe: { at: '15,5', morale: 'shaken', hasFired: true } };
      const houseRules = { ...OBEDIENT, 'defeat.routed': 20 };
      const { did } = played({ blue, red, houseRules, turns: 1 }, seed);
      expect(did('spurt')).toHaveLength(1);
      expect(did('rein-in')).toEqual([]);
    });

    it('in line leaves a steady line to its muskets', () => {
      const { did } = played({ blue: foot({ plan: assault }), red: { foe: { at: '13,5' } }, turns: 1 }, seed);
      expect(did('order-charge')).toEqual([]);
      expect(did('fire-at-will')).toHaveLength(1);
    });

    it('falls back out of range when shaken, and recovers', () => {
      const blue = foot({ morale: 'shaken', plan: assault });
      const red = { foe: { at: '15,5' } };
      expect(played({ blue, red, turns: 1 }, seed).apart('foot', 'foe')).toBeGreaterThan(6);
      expect(played({ blue, red, turns: 5 }, seed).unit('foot').morale).not.toBe('shaken');
    });
  });

  describe('cavalry', () => {
    const blue = { horse: { at: '5,5', type: 'cavalry', plan: assault } };
    const charges = (foe: Json) =>
      played({ houseRules: {}, blue, red: { foe: { at: '17,5', ...foe } }, turns: 1 }, seed).did('order-charge').length;

    it('rides at a flank, at the shaken and at limbered guns', () => {
      expect(
        [{ facing: 'east' }, { morale: 'shaken' }, { type: 'artillery', formation: 'march' }].map((foe) =>
          charges(foe),
        ),
      ).toEqual([1, 1, 1]);
    });

    it('does not ride at a square, and waits out of its range', () => {
      const { did, apart } = played({ blue, red: { foe: { at: '22,5', formation: 'square' } } }, seed);
      expect(did('order-charge')).toEqual([]);
      expect(apart('horse', 'foe')).toBeGreaterThan(6);
    });

    it('goes round a wood', () => {
      const ground = plain().map((row, y) => (y > 2 && y < 8 ? `${openGround(10)} wood wood ${openGround(18)}` : row));
      const { did, where } = played(
        { ground, blue: { horse: { ...blue.horse, plan: { do: 'hold', at: '16,5' } } } },
        seed,
      );
      expect(where('horse')).toBe('16,5');
      expect(did('reform')).toEqual([]);
    });
  });

  describe('a battery', () => {
    it('drives to its post, unlimbers and fires', () => {
      const blue = { guns: { at: '1,5', type: 'artillery', formation: 'march', plan: { do: 'hold', at: '12,5' } } };
      const { did, unit } = played({ blue, red: { foe: { at: '26,5' } }, turns: 4 }, seed);
      expect(unit('guns')).toMatchObject({ formation: 'line', hasFired: true });
      expect(did('form')).toHaveLength(1);
    });

    it('is not masked by its own infantry', () => {
      const blue = {
        guns: { at: '8,4', type: 'artillery', plan: hold },
        foot: { at: '10,6', plan: { do: 'hold', at: '14,3 14,4 14,5' } },
      };
      const { field, unit } = played({ blue, red: { foe: { at: '22,4', elements: 8 } }, turns: 2 }, seed);
      expect(field.board.grid.column(unit('foot').at)).toBe(14);
      expect(targetsOf(field, unit('guns'))).toHaveLength(1);
    });
  });

  describe('a commander', () => {
    it('rides to a routed unit and rallies it', () => {
      const blue = { ...brigade(20, { plan: hold }), left: { at: '12,1', commander: 'general', morale: 'routed' } };
      expect(played({ blue, turns: 1 }, seed).unit('left').morale).toBe('shaken');
    });

    it('keeps near his brigade, and his chief near him', () => {
      const general = { at: '1,1', type: 'brigadier', commander: 'chief' };
      const blue = { ...brigade(25, { plan: hold }), general, chief: { at: '0,9', type: 'divisional' } };
      const { apart } = played({ blue, turns: 3 }, seed);
      for (const key of BATTALIONS) expect(apart('general', key)).toBeLessThanOrEqual(12);
      expect(apart('general', 'chief')).toBeLessThanOrEqual(6);
    });
  });

  describe('objectives', () => {
    const victory = { objectives: [{ id: 'mill', at: '14,5', points: 3 }] };

    it('are taken by a unit with no plan', () => {
      expect(played({ blue: { foot: { at: '2,2' } }, victory }, seed).field.holders).toEqual([0]);
    });

    it('come before a plan to hold, but only near the end', () => {
      const { did, field } = played({ blue: { foot: { at: '6,5', plan: hold } }, victory }, seed);
      expect(did('move')[0]?.turn).toBe(6);
      expect(field.holders).toEqual([0]);
    });
  });

  describe.each([
    ['scripted', 'flat'],
    ['scripted', 'pointy'],
    ['search', seed % 2 ? 'flat' : 'pointy'],
  ])('fault 9: %s, on %s hexes', (player, orientation) => {
    const map = { orientation };
    const lone = (plan?: Json, fields: Json = {}) => ({ one: { at: 0, plan, ...fields } });
    const victory = { objectives: [{ id: 'far', at: '3,0', points: 1 }] };
    const freeTurns = { 'move.turn': 0 };

    it.each<[string, Sketch]>([
      ['with no enemy', { blue: lone(assault) }],
      ['with no enemy to withdraw from', { blue: lone({ do: 'withdraw' }) }],
      ['with no exit', { blue: lone({ do: 'exit' }) }],
      ['with no route', { ground: 'open open water open', blue: lone(), victory }],
      ['across a hole', { ground: 'open open -- open', blue: lone(assault), red: { foe: { at: 3, type: 'cavalry' } } }],
      ['on a single hex', { ground: 'open', blue: lone(assault) }],
      ['with only a commander', { blue: lone(undefined, { type: 'brigadier' }), victory }],
      ['when turning is free', { blue: brigade(3, {}), red: { foe: { at: '3,0' } }, houseRules: freeTurns }],
    ])('the battle ends %s', (_, sketch) => {
      expect(played({ map, ...sketch }, seed, player).field.result).not.toBeNull();
    });

    it('a unit that can get no further stands, and stays steady', () => {
      const { unit, did } = played(
        { map, ground: 'open open open water open', blue: lone({ do: 'hold', at: '4,0' }) },
        seed,
        player,
      );
      expect(unit('one')).toMatchObject({ at: 2, morale: 'steady' });
      expect(did('move')).toHaveLength(1);
    });

    it.each(['infantry', 'cavalry', 'artillery'])('%s ordered round a U-shaped lake arrives', (type) => {
      const shore = (y: number) => (x: number) =>
        (x === 12 && y >= 2 && y <= 10) || ((y === 2 || y === 10) && x >= 4 && x <= 12) ? 'water' : 'open';
      const ground = range(13).map((y) => range(18).map(shore(y)).join(' '));
      const blue = lone({ do: 'hold', at: '15,6' }, { at: '10,6', type });
      const { field, unit } = played({ map, ground, blue, turns: 10 }, seed, player);
      expect(field.board.distance(unit('one').at, field.board.grid.at(15, 6))).toBeLessThanOrEqual(
        type === 'artillery' ? 1 : 0,
      );
    });

    it('a unit leaves by its exit', () => {
      const exits = [{ name: 'East', side: 'blue', at: '29,5', points: 1 }];
      expect(played({ map, blue: lone(), victory: { exits } }, seed, player).unit('one').fate).toBe('exited');
    });
  });
});

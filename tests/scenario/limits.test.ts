import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Problems } from '../../src/board/problems.ts';
import { EndlessTurn } from '../../src/engine/endless.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { playOut } from '../../src/opponent/simulation.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { asMeant } from '../../src/scenario/files/lenience.ts';
import { readChecked, readDraft, readScenario } from '../../src/scenario/scenario.ts';
import { matchOf, range } from '../support/battles.ts';
import { scenarioData, scenarioOf } from '../support/sketch.ts';

const read = (data) => readChecked(parseDocument('big.json', JSON.stringify(data)), readScenario).read;

describe('far past a limit, a file is refused before the rest of it is read', () => {
  it.each([
    [`{"sides": [{"Units": [${'{},'.repeat(10_000)}`, 'There are too many units; the limit is 2000.'],
    [`{"map": {"terrain": [${'"..",'.repeat(10_000)}`, 'There are too many rows; the limit is 300.'],
    [`{${range(110_000).map((key) => `"${key}":0`)}`, 'There are too many keys in this object; the limit is 100000.'],
  ])('%#: $1', (start, message) => {
    expect(() => parseDocument('big.json', `${start} and then no JSON at all`)).toThrow(message);
  });
});

it('a scenario with too many units is no draft either, so the editor can never save one', () => {
  const blue = Object.fromEntries(range(2001).map((id) => [`u${id}`, { at: 0 }]));
  const problems = new Problems();
  expect(readDraft(scenarioData({ blue, red: {} }), problems)).toBeUndefined();
  expect(problems.found).toMatchObject([{ cause: { key: 'flaw.tooManyUnits', values: { count: 2001 } } }]);
});

it('of a huge list of misfits, only the first are looked into', () => {
  const list = [...new Array(150_000).fill(1), ...new Array(150_000).fill(null)];
  expect(asMeant(z.array(z.int()), list)).toHaveLength(150_001);
});

describe('a word that names a whole map', () => {
  const all = range(10_000).map((hex) => `${hex % 100},${Math.floor(hex / 100)}`);
  const map = { terrain: new Array(100).fill('.. '.repeat(100)), elevation: undefined, areas: { all: all.join(' ') } };
  const planning = (at) =>
    scenarioData({ map, blue: { a: { at: 0, plan: range(300).map((index) => ({ do: 'advance', at: at(index) })) } } });

  it('costs nothing more each time that it is used', () => {
    const { plans } = read(planning(() => 'all')).setup.script;
    const [stages] = plans[0];
    expect(new Set(stages.map(({ waypoints }) => waypoints[0])).size).toBe(1);
  });

  it('cannot be made to fill the memory', () => {
    expect(() => read(planning((index) => `all ${all[index]}`))).toThrow('come to more than 2000000 hexes in all');
  });
});

it('a thousand triggers that set each other off all fire, once', () => {
  const triggers = range(1000).map((index) => ({
    id: `t${index}`,
    when: {
      is: 'any',
      of: [
        { is: 'fired', trigger: `t${(index + 999) % 1000}` },
        { is: 'turn', from: index === 0 ? 1 : 2 },
      ],
    },
    effects: { do: 'message', text: 'Again' },
  }));
  const match = matchOf(scenarioOf({ blue: { a: { at: 0 } }, red: { x: { at: 4 } }, triggers }), 1);
  expect([match.position.turn, match.events.filter(({ text }) => text === 'Again').length]).toEqual([1, 1000]);
});

describe.each([
  ['a step that calls for itself', { run: (battle, step) => battle.next(step) }],
  [
    'a choice that leads nowhere',
    { actions: () => [{ verb: 'pass' }, { verb: 'end' }], answer: (battle, step) => battle.next(step) },
  ],
])('%s stops the battle with a message', (_, circle) => {
  const sound = scenarioOf({ blue: { a: { at: 0 } }, red: { x: { at: 4 } } });
  const { ruleset } = sound.setup;
  const beginTurn = (battle) => battle.next({ kind: 'circle', side: 0 });
  const setup = { ...sound.setup, ruleset: { ...ruleset, beginTurn, steps: { ...ruleset.steps, circle } } };

  it('in a simulation', () => {
    expect(() => playOut(setup, [PLAYERS.random, PLAYERS.random], 1)).toThrow('The battle cannot end: turn 1');
  });

  it('in a match', () => {
    expect(() => {
      const match = matchOf({ ...sound, setup }, 1, 'seeded', ['random', 'random']);
      while (match.playComputer());
    }).toThrow(EndlessTurn);
  });
});

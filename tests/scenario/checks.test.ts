import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FileError, type Finding, findingInWords } from '../../src/scenario/files/findings.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { readChecked, readScenario } from '../../src/scenario/scenario.ts';
import { matchOf, playOn, range } from '../support/battles.ts';
import { kitchenSinkData } from '../support/kitchen-sink.ts';
import { changed, mutants } from '../support/mutation.ts';
import { openGround, type Sketch, scenarioData, unitsOf } from '../support/sketch.ts';

const read = (text: string) => readChecked(parseDocument('farm.json', text), readScenario);

function rawFindingsOf(data: unknown): readonly Finding[] {
  try {
    return read(JSON.stringify(data, null, 2)).warnings;
  } catch (error) {
    if (error instanceof FileError) return error.findings;
    throw error;
  }
}

const findingsOf = (data: unknown) => rawFindingsOf(data).map((finding) => findingInWords(finding, 'en'));

const sound: Sketch = {
  ground: ['open open wood water', 'open building -- open'],
  blue: { a: { at: 0 } },
  red: { x: { at: 2 } },
};
const turn = { is: 'turn', from: 1 };
const truck = { at: 0, type: 'wheeled', skills: 'transport' };
const unit = (fields: object): Sketch => ({ blue: { a: { at: 0, ...fields } } });
const trigger = (when: object, effects: object = { do: 'message', text: 'Now' }): Sketch => ({
  triggers: [{ id: 't', when, effects }],
});
const map = (fields: Sketch['map']): Sketch => ({ map: fields });
const A = 'sides[0].units[0]';

describe('a broken scenario is refused with the place and the cause', () => {
  it.each<[Sketch, string, string]>([
    [{ format: 'other' }, 'format', 'not a Sandtable file'],
    [{ format: 'sandtable-battle' }, 'format', 'a saved battle, not a scenario'],
    [{ version: 2 }, 'version', 'newer release'],
    [{ ruleset: 'zone' }, 'ruleset', 'Did you mean "zones"?'],
    [{ title: undefined }, 'title', 'required'],
    [{ titel: 'x' }, 'titel', 'Did you mean "title"?'],
    [{ turns: 0 }, 'turns', 'at least 1'],
    [{ turns: 'many' }, 'turns', 'Expected a number, but found "many"'],
    [{ first: 'green' }, 'first', 'Unknown side "green"'],
    [{ sides: [] }, 'sides', 'at least 2'],
    [{ redSide: { id: 'blue' } }, 'sides[1].id', 'used twice'],
    [{ redSide: { colour: 'red' } }, 'sides[1].colour', 'Expected a colour'],
    [{ redSide: { command: { toString: 1 } } }, 'sides[1].command', 'but found an object'],
    [{ houseRules: { 'save.inCovr': 3 } }, 'houseRules.save.inCovr', 'Did you mean "save.inCover"?'],
    [{ houseRules: { 'save.other': 9 } }, 'houseRules.save.other', 'from 1 to 3'],
    [{ houseRules: { 'terrain.wood.cover': 'thick' } }, 'houseRules.terrain.wood.cover', 'open, light, dense'],

    [map({ terrain: [] }), 'map.terrain', 'at least one hex'],
    [{ ground: ['open open wood', 'open open'] }, 'map.terrain[1]', '2 hexes, but the map has 3 columns'],
    [{ ground: 'open xx wood' }, 'map.terrain[0]', 'Hex 1,0: Unknown terrain code "xx"'],
    [map({ elevation: ['0 0 0 0'] }), 'map.elevation', '1 rows here, but the map has 2'],
    [map({ elevation: ['0 0 0 0', '0 high 0 0'] }), 'map.elevation[1]', 'Hex 1,1: "high" is not a whole number'],
    [map({ zones: ['a a a ..', '.. .. .. ..'] }), 'map.zones[0]', 'A zone has one terrain'],
    [map({ zones: ['a .. .. ..', '.. .. .. a'] }), 'map.zones[1]', 'Zone "a" is split'],
    [map({ zones: ['.. .. .. ..', '.. .. a ..'] }), 'map.zones[1]', 'a hole cannot be part'],
    [map({ areas: { 'two words': '0,0' } }), 'map.areas.two words', 'one word'],
    [map({ names: { farm: 'The Farm' } }), 'map.names.farm', 'Unknown place "farm"'],
    [map({ roads: [{ path: '0,0 2,0' }] }), 'map.roads[0].path', 'jumps from 0,0 to 2,0'],
    [map({ roads: [{ path: '0,0' }] }), 'map.roads[0].path', 'at least two hexes'],
    [map({ edges: [{ kind: 'wall', between: '0,0/2,0' }] }), 'map.edges[0].between', 'do not touch'],
    [map({ edges: [{ kind: 'wall', between: '0,0' }] }), 'map.edges[0].between', 'a slash between them'],
    [map({ obstacles: [{ kind: 'traps', at: '0,0' }] }), 'map.obstacles[0]', 'Traps need a "side"'],
    [map({ obstacles: [{ kind: 'wire', at: '0,0', side: 'red' }] }), 'map.obstacles[0].side', 'Only traps'],

    [unit({ at: '9,9' }), `${A}.at`, 'off the map, which runs from 0,0 to 3,1'],
    [unit({ at: '2,1' }), `${A}.at`, 'a hole'],
    [unit({ at: 3 }), `${A}.at`, 'Nobody can stand in water'],
    [unit({ at: '1,1', type: 'tracked' }), `${A}.at`, 'A vehicle cannot be in a building'],
    [unit({ at: 2 }), 'sides[1].units[0].at', 'one side only'],
    [{ blue: { a: { at: 0 }, b: { at: 0 }, c: { at: 0 }, d: { at: 0 } } }, 'sides[0].units[3].at', 'This zone is full'],
    [unit({ id: 'x' }), 'sides[1].units[0].id', 'used twice'],
    [unit({ type: 'infantery' }), `${A}.type`, 'Did you mean "infantry"?'],
    [unit({ skills: ['fast', 'flying'] }), `${A}.skills[1]`, 'Unknown value "flying"'],
    [unit({ armoured: true }), `${A}.armoured`, 'Only a tracked or wheeled vehicle'],
    [unit({ type: 'cavalry', prone: true }), `${A}.prone`, 'cannot go prone'],
    [unit({ purses: 1 }), `${A}.purses`, '"briber"'],
    [unit({ missions: 1 }), `${A}.missions`, '"observer"'],
    [unit({ skills: 'transport' }), `${A}.skills`, 'Only a vehicle'],
    [unit({ dummy: true, skills: 'leader' }), `${A}.skills`, 'A dummy has no skills'],
    [{ blue: { a: { at: 0, carrier: 'truck' }, truck } }, `${A}.at`, 'listed before its passenger'],
    [{ blue: { truck, a: { at: 1, carrier: 'truck' } } }, 'sides[0].units[1].at', 'same zone as its transport'],
    [
      { blue: { truck, a: { at: 0, carrier: 'truck', type: 'cavalry' } } },
      'sides[0].units[1].carrier',
      'cannot be carried',
    ],

    [unit({ plan: [{ do: 'advance' }] }), `${A}.plan[0]`, 'Say where it advances to'],
    [unit({ plan: [{ do: 'support' }] }), `${A}.plan[0]`, 'Say whom it supports'],
    [unit({ plan: [{ do: 'support', units: ['x'] }] }), `${A}.plan[0].units[0]`, 'on the other side'],
    [unit({ plan: [{ do: 'hold', when: turn }] }), `${A}.plan[0].when`, 'cannot have a "when"'],
    [trigger({ is: 'dawn' }), 'triggers[0].when.is', 'Unknown value "dawn"'],
    [trigger({ is: 'lost' }), 'triggers[0].when', 'Say who is meant'],
    [trigger({ is: 'lost', units: ['zed'] }), 'triggers[0].when.units[0]', 'Unknown unit "zed"'],
    [trigger({ is: 'not', of: { is: 'fired', trigger: 'other' } }), 'triggers[0].when.of.trigger', 'Unknown trigger'],
    [trigger({ is: 'held', objective: 'mill', side: 'red' }), 'triggers[0].when.objective', 'Unknown objective'],
    [trigger(turn, [{ do: 'plan', units: ['a', 'x'], plan: [] }]), 'triggers[0].effects[0].units', 'on one side'],
    [
      {
        blue: { truck },
        ...trigger(turn, [{ do: 'reinforce', side: 'blue', units: unitsOf({ b: { at: 0, carrier: 'truck' } }) }]),
      },
      'triggers[0].effects[0].units[0].at',
      'listed before its passenger',
    ],
    [{ victory: { margins: { marginal: 5 } } }, 'victory.margins', 'must rise'],
    [{ victory: { losses: { green: 1 } } }, 'victory.losses.green', 'Unknown side'],

    [{ ground: openGround(301) }, 'map.terrain', '301 x 1 hexes; the limit is 300 x 300'],
    [{ ground: new Array(301).fill('open') }, 'map.terrain', '1 x 301 hexes; the limit is 300 x 300'],
    [{ blue: Object.fromEntries(range(2000).map((id) => [id, { at: 0 }])) }, 'sides', '2001 units; the limit is 2000'],
    [{ turns: 1000 }, 'turns', 'at most 999'],
    [{ triggers: range(1001).map((id) => ({ id: `t${id}`, when: turn, effects: [] })) }, 'triggers', 'at most 1000'],
  ])('%#: $1', (fault, place, cause) => {
    const errors = findingsOf(scenarioData({ ...sound, ...fault })).filter(({ severity }) => severity === 'error');
    const lines = errors.map(({ where, message }) => `${where.replace(/^line \d+, /, '')}: ${message}`);
    expect(lines.find((line) => line.startsWith(`${place}: `)) ?? lines).toContain(cause);
  });

  it('names the file and the line of the value', () => {
    const text = JSON.stringify(scenarioData({ ...sound, ...unit({ morale: 'grumpy' }) }), null, 2);
    const line = text.split('\n').findIndex((one) => one.includes('grumpy')) + 1;
    expect(() => read(text)).toThrow(`farm.json: line ${line}, ${A}.morale: Unknown value "grumpy".`);
  });

  it('lists several problems at once, but not without end', () => {
    expect(findingsOf(scenarioData({ ground: new Array(30).fill('xx '.repeat(30)) }))).toHaveLength(100);
  });
});

describe('a doubtful scenario is read with a warning', () => {
  it.each<[Sketch, string]>([
    [{ red: {} }, 'This side has no units'],
    [trigger({ is: 'turn', from: 6 }), 'The battle ends on turn 5'],
    [unit({ plan: { do: 'exit' } }), 'no exit is open'],
    [trigger(turn, { do: 'reinforce', side: 'red', units: unitsOf({ y: { at: 3 } }) }), 'as near as it can'],
  ])('%#: $1', (doubt, message) => {
    expect(findingsOf(scenarioData({ ...sound, ...doubt }))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(message) },
    ]);
  });
});

describe('a sound scenario has no problems', () => {
  it.each(shippedScenarios())('$id', ({ file }) => expect(read(readFileSync(file, 'utf8')).warnings).toEqual([]));

  it('the kitchen sink', () => expect(findingsOf(kitchenSinkData())).toEqual([]));

  it('the example in docs/scenarios.md', () => {
    const manual = readFileSync(new URL('../../docs/scenarios.md', import.meta.url), 'utf8');
    expect(read(/```json\r?\n(.*?)```/s.exec(manual)?.[1] ?? '').warnings).toEqual([]);
  });

  it('whatever its letter case, stray spaces and quoted numbers', () => {
    const loose = {
      ...sound,
      ruleset: ' Zones ',
      turns: '3',
      first: 'RED',
      ...unit({ at: ' 1 , 0 ', type: 'Cavalry ', hidden: 'yes' }),
    };
    const { setup } = read(JSON.stringify(scenarioData(loose))).read;
    expect(setup.script).toMatchObject({ lastTurn: 3, first: 1 });
    expect(setup.recruits[0]).toMatchObject({ spaces: [1], hidden: true, traits: { type: 'cavalry' } });
  });

  it('at the limits of size', () => {
    const force = (row: number) =>
      Object.fromEntries(
        range(1000).map((id) => [`${row}-${id}`, { at: `${id % 300},${row + Math.floor(id / 300)}` }]),
      );
    const terrain = new Array(300).fill('.. '.repeat(300));
    expect(
      findingsOf(scenarioData({ map: { terrain, elevation: undefined }, blue: force(0), red: force(290) })),
    ).toEqual([]);
  });
});

it('a scenario with any one part changed is either refused with a place and a cause, or can be played', () => {
  const outcomes = new Set<string>();
  const property = fc.property(mutants(changed(kitchenSinkData(), ['turns'], 2)), (data) => {
    const findings = findingsOf(data);
    for (const finding of findings) {
      expect(`${finding.where}: ${finding.message}`).toMatch(/^line \d+.*: .{10,}/);
      expect(finding.message).not.toMatch(/undefined|\[object|Invalid input/);
    }
    const refused = findings.some(({ severity }) => severity === 'error');
    outcomes.add(String(refused));
    if (!refused) playOn(matchOf(read(JSON.stringify(data)).read, 1), ({ answers }) => answers.length > 15);
  });
  fc.assert(property, { seed: 6, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 120) });
  expect(outcomes.size).toBe(2);
});

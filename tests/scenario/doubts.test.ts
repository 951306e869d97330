import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { Problems } from '../../src/board/problems.ts';
import { causeInWords } from '../../src/scenario/files/findings.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { type Json, openGround, type Sketch, scenarioData } from '../support/sketch.ts';

/** A river with a wood before it, and Red beyond. */
const field: Sketch = { ground: 'open open wood open water open open', blue: { a: { at: 0 } }, red: { x: { at: 6 } } };

/** A line for each problem: its severity, cause, path and column. */
function problemsOf(sketch: Sketch): string[] {
  const problems = new Problems();
  readScenario(scenarioData({ ...field, ...sketch }), problems);
  for (const language of LANGUAGES)
    expect(problems.found.map((problem) => causeInWords(problem, language)).join()).not.toMatch(/\[\w+\./);
  return problems.found.map(({ severity, cause, path, hex }) =>
    [severity, cause.key, path.join('.'), hex?.column ?? []].flat().join(' '),
  );
}

const note = { do: 'message', text: 'Now' };
const turn = { is: 'turn', from: 1 };
const fired = (trigger: string) => ({ is: 'fired', trigger });
const when = (condition: Json): Sketch => ({ triggers: [{ id: 't', when: condition, effects: note }] });
const doing = (...effects: Json[]): Sketch => ({ triggers: [{ id: 't', when: turn, effects }] });
const prize = (at: string, more: Json = {}): Sketch => ({
  victory: { objectives: [{ id: 'o', at, points: 1, ...more }] },
});
const planning = (plan: Json, more: Json = {}): Sketch => ({ blue: { a: { at: 0, plan, ...more } } });
const BATTALIONS = { ruleset: 'battalions' };
const EFFECT = 'triggers.0.effects.0';

describe.each(['zones', 'battalions'])('in %s', (ruleset) => {
  it.each<[string, Sketch, ...string[]]>([
    ['an objective over the river', prize('5,0'), 'warning doubt.cutOff victory.objectives.0.at 5'],
    ['one that only the near side scores by', prize('5,0', { points: { red: 1 } })],
    ['one that the far side holds already', prize('5,0', { heldBy: 'blue' })],
    [
      'one beyond a river that a trigger only widens',
      { ...prize('5,0'), ...doing({ do: 'terrain', at: '3,0 4,0', to: 'wa' }) },
      'warning doubt.cutOff victory.objectives.0.at 5',
    ],
    [
      'an exit that nobody may use',
      { victory: { exits: [{ name: 'Out', side: 'blue', at: '1,0', points: 1, units: [] }] } },
      'warning doubt.noUnits victory.exits.0.units',
    ],
    [
      'more losses than the units named',
      when({ is: 'lost', units: ['a'], count: 2 }),
      'warning doubt.tooFew triggers.0.when.count',
    ],
    [
      'points for no reason',
      doing({ do: 'score', side: 'red', points: 1, reason: ' ' }),
      `warning doubt.blankReason ${EFFECT}.reason`,
    ],
    ['one that a trigger opens the way to', { ...prize('5,0'), ...doing({ do: 'terrain', at: '4,0', to: 'br' }) }],
    [
      'one that reinforcements can reach',
      { ...prize('5,0'), ...doing({ do: 'reinforce', side: 'blue', units: [{ id: 'b', at: '5,0' }] }) },
    ],
    [
      'one that is too far for the turns',
      { ...prize('59,0'), ground: openGround(60), red: { x: { at: 58 } }, turns: 2 },
      'warning doubt.tooFar victory.objectives.0.at 59',
    ],
    ['the same with more turns', { ...prize('59,0'), ground: openGround(60), red: { x: { at: 58 } }, turns: 3 }],
    [
      'an exit over the river',
      { victory: { exits: [{ name: 'East', side: 'blue', at: '5,0', points: 1 }] } },
      'warning doubt.cutOff victory.exits.0.at 5',
    ],
    [
      'a plan that ends in the river',
      planning({ do: 'advance', at: '4,0' }),
      'warning doubt.noWay sides.0.units.0.plan.0.at 4',
    ],
    ['one that only passes by it', planning({ do: 'advance', via: '4,0', at: '1,0' })],
    [
      'a plan handed out by a trigger',
      doing({ do: 'plan', side: 'blue', plan: { do: 'advance', via: ['1,0', '6,0'], at: '0,0' } }),
      `warning doubt.noWay ${EFFECT}.plan.0.via.1 6`,
    ],
    [
      'no objective chosen',
      when({ is: 'held', objective: '', side: 'red' }),
      'warning doubt.no.objective triggers.0.when.objective',
    ],
    ['no trigger chosen', when(fired('')), 'warning doubt.no.trigger triggers.0.when.trigger'],
    ['no unit chosen', when({ is: 'lost', units: [] }), 'warning doubt.noUnits triggers.0.when.units'],
    ['no effect', doing(), 'warning doubt.noEffects triggers.0.effects'],
    ['a blank message', doing({ do: 'message', text: { en: ' ' } }), `warning doubt.blankMessage ${EFFECT}.text`],
    [
      'no reinforcements',
      doing({ do: 'reinforce', side: 'red', units: [] }),
      `warning doubt.noRecruits ${EFFECT}.units`,
    ],
    ['an empty change', doing({ do: 'change', side: 'red', set: {} }), `warning doubt.emptyChange ${EFFECT}.set`],
    [
      'ground that stays as it is',
      doing({ do: 'terrain', at: '2,0', to: 'wo' }),
      `warning doubt.sameTerrain ${EFFECT}.to 2`,
    ],
    [
      'a bridge that keeps its road',
      {
        ground: 'open+road bridge+road open+road open open open open',
        ...doing({ do: 'terrain', at: '1,0', to: 'wa' }),
      },
      `warning doubt.roadStays ${EFFECT}.cutsRoads 1`,
    ],
    [
      'a trigger that waits for itself',
      when({ is: 'all', of: [turn, fired('t')] }),
      'warning doubt.waitsForItself triggers.0.when.of.1.trigger',
    ],
    ['one that need not', when({ is: 'any', of: [turn, fired('t')] })],
    [
      'two that wait for each other',
      {
        triggers: [
          { id: 't', when: fired('u'), effects: note },
          { id: 'u', when: fired('t'), effects: [] },
        ],
      },
      'warning doubt.waitsInVain triggers.0.when.trigger',
      'warning doubt.waitsInVain triggers.1.when.trigger',
    ],
    [
      'a unit in the river, after slips elsewhere',
      { ...when(fired('nothing')), blue: { a: { at: 4 }, b: { at: 'nowhere' } } },
      'error unknown.place sides.0.units.1.at',
      'error problem.both triggers.0.when.trigger',
      'error flaw.impassable sides.0.units.0.at 4',
    ],
  ])('%s', (_, sketch, ...expected) => expect(problemsOf({ ruleset, ...sketch })).toEqual(expected));
});

const truck = { at: 0, type: 'wheeled', skills: 'transport' };
const change = (who: Json, set: Json) => ({ do: 'change', ...who, set });
const overFord = { ground: 'open open forest open open open open' };

it.each<[string, Sketch, ...string[]]>([
  [
    'a truck that cannot cross a forest',
    { ...overFord, ...planning({ do: 'advance', at: '3,0' }, truck) },
    'warning doubt.noWay sides.0.units.0.plan.0.at 3',
  ],
  [
    'a gun that cannot cross a wood',
    planning({ do: 'advance', at: '3,0' }, { type: 'heavy' }),
    'warning doubt.noWay sides.0.units.0.plan.0.at 3',
  ],
  [
    'a gun that rides through it',
    { blue: { truck, a: { at: 0, type: 'heavy', carrier: 'truck', plan: { do: 'advance', at: '3,0' } } } },
  ],
  ['traps in zones', { ground: 'open open+traps open open open open open' }],
  [
    'traps in battalions',
    { ...BATTALIONS, ground: 'open open+traps open open open open open' },
    'warning doubt.ignored map.obstacles.0 1',
  ],
  [
    'a reveal in battalions',
    { ...BATTALIONS, ...doing({ do: 'reveal', side: 'red' }) },
    `warning doubt.nothingHidden ${EFFECT}`,
  ],
  [
    'a hedge inside a zone',
    {
      map: {
        zones: ['a a .. .. .. .. ..'],
        edges: [
          { kind: 'hedge', between: '0,0/1,0' },
          { kind: 'wall', between: '1,0/2,0' },
        ],
      },
    },
    'warning doubt.lining map.edges.0.between 0',
  ],
  [
    'missions for one who is no observer',
    doing(change({ units: 'a' }, { missions: 1 })),
    `error flaw.change ${EFFECT}.set.missions 0`,
  ],
  [
    'the same once he is',
    doing(change({ units: 'a' }, { skills: 'observer' }), change({ units: 'a' }, { missions: 1 })),
  ],
  [
    'a whole side to go prone, truck and all',
    { blue: { a: { at: 0 }, truck }, ...doing(change({ side: 'blue' }, { prone: true })) },
    `warning doubt.changeSkips ${EFFECT}.set.prone 0`,
  ],
  [
    'cavalry in square',
    { ...BATTALIONS, ...doing(change({ side: 'red' }, { type: 'cavalry', formation: 'square' })) },
    `error flaw.change ${EFFECT}.set.formation 6`,
  ],
])('%s', (_, sketch, ...expected) => expect(problemsOf(sketch)).toEqual(expected));

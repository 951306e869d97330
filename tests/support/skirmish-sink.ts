import { isPresent } from '../../src/engine/position.ts';
import { carrierOf } from '../../src/engine/toolbox/passengers.ts';
import type { Field } from '../../src/rules/skirmish/state.ts';
import { isVehicle } from '../../src/rules/skirmish/unit.ts';
import { type Sketch, unitsOf } from './sketch.ts';
import { dusk, either, flood, fromTurn } from './triggers.ts';

const assault = { do: 'assault' };
const hold = { do: 'hold' };

/** A small field with every kind of unit and of ground, on which even random play comes to blows. */
export const SKIRMISH_SINK: Sketch = {
  ruleset: 'skirmish',
  turns: 3,
  ground: [
    'wood field open open field bw bw open forest --',
    'field open open open open open open+1 hill building open',
    'open+road open+road open+road open+road open+road open+road open+road open+road open+road open+road',
    'open open open open open+trench open+traps open open open open',
    'field gully open open open water ford open+shell-hole open wood',
  ],
  map: {
    edges: [
      { kind: 'wall', between: '7,1/8,1' },
      { kind: 'hedge', between: '1,3/2,3 1,4/2,4' },
    ],
  },
  blue: {
    sergeant: { at: '3,3', weapon: 'submachine-gun', blade: 'knife', grenades: 3, morale: 6, plan: assault },
    rider: {
      at: '3,1',
      weapon: 'pistol',
      second: 'pistol',
      blade: 'sword',
      posture: 'mounted',
      watching: true,
      plan: assault,
    },
    hunter: { at: '1,0', weapon: 'panzerschreck', mines: 1, morale: 7, horse: true, hidden: true, plan: assault },
    jeep: { at: '1,2', type: 'jeep', plan: { do: 'exit' } },
    flamer: { at: '1,2', weapon: 'flame-thrower', weaponState: 'jammed', carrier: 'jeep' },
    mortar: { at: '0,3', weapon: 'mortar', second: 'repeater', watching: true, plan: hold },
  },
  red: {
    gunner: { at: '4,3', weapon: 'machine-gun', second: 'pistol', posture: 'prone', watching: true, plan: hold },
    sentry: { at: '5,0', weapon: 'repeater', grenades: 1, hidden: true, watching: true, plan: hold },
    decoy: { at: '8,1', dummy: true, hidden: true },
    scout: { at: '6,1', weapon: 'none', blade: 'club', plan: assault },
    tank: { at: '8,2', type: 'light-tank', plan: assault },
    lorry: { at: '7,3', type: 'motorcycle', worth: 0 },
  },
  victory: {
    objectives: [{ id: 'hut', at: '5,0 6,0', points: 3, heldBy: 'red' }],
    exits: [{ name: 'The lane', side: 'blue', at: '1,2 4,2 5,2 6,2', points: 1, units: ['jeep'] }],
  },
  triggers: [
    {
      id: 'warning',
      when: fromTurn(1),
      effects: { do: 'message', side: 'blue', text: 'They have a tank.' },
    },
    {
      id: 'cannonade',
      when: fromTurn(2),
      effects: { do: 'bombard', strength: 'heavy', at: '6,0 8,2 7,3 0,3' },
    },
    {
      id: 'relief',
      when: either(fromTurn(2), { is: 'chance', percent: 30 }),
      effects: [
        { do: 'reinforce', side: 'red', units: unitsOf({ runner: { at: '9,3', weapon: 'assault-rifle' } }) },
        { do: 'message', side: 'red', text: 'A runner is up.' },
      ],
    },
    { id: 'recall', when: { is: 'lost', side: 'blue', count: 2 }, effects: { do: 'withdraw', units: ['tank'] } },
    {
      id: 'barrage',
      when: either({ is: 'lost', side: 'red' }, { is: 'chance', percent: 20 }),
      effects: [
        { do: 'smoke', at: '6,2 6,3', turns: 1 },
        { do: 'change', units: ['sergeant', 'gunner'], set: { morale: 4 } },
      ],
    },
    dusk(2, 5),
    flood(2, '1,2 3,3 7,3 6,0'),
  ],
};

const gunners = (side: string, column: number) =>
  Object.fromEntries(
    [0, 2, 4, 6].map((row) => [
      side + row,
      { at: `${column},${row}`, weapon: 'automatic-rifle', second: 'assault-rifle', defence: 7, morale: 7 },
    ]),
  );

/** On islands, where there is little to do but shoot. */
export const SKIRMISH_FIREFIGHT: Sketch = {
  ruleset: 'skirmish',
  turns: 10,
  ground: [0, 1, 2, 3, 4, 5, 6].map((row) => (row % 2 ? 'water water water water' : 'rocks water water rocks')),
  blue: gunners('b', 0),
  red: gunners('r', 3),
};

export function faultsOfSkirmish(position: Field): string[] {
  const { units, state, agenda } = position;
  const faults = units
    .filter(isPresent)
    .flatMap((unit) => [
      unit.carrier !== null && carrierOf(position, unit)?.at !== unit.at && `${unit.key} is not in his vehicle`,
      (unit.grenades < 0 || unit.mines < 0) && `${unit.key} has used more than he had`,
      unit.watching && (unit.stunned || unit.shaken) && `${unit.key} is on watch, and cannot be`,
      isVehicle(unit) && (unit.wounded || unit.stunned || unit.shaken) && `${unit.key} suffers as a man does`,
    ]);
  const betweenTurns = agenda.length === 0 && !position.result;
  return [
    ...faults,
    state.go && state.go.points < 0 && 'more points were spent than there were',
    state.go?.moves > 2 && 'someone has moved three times',
    state.fires.some(({ spaces }) => spaces.some((hex) => state.ruins.includes(hex))) && 'a ruin is on fire',
    betweenTurns && (state.go || units.some(({ activated }) => activated)) && 'something is left over',
  ].filter((fault) => typeof fault === 'string');
}

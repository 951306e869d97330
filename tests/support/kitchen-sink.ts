import { isPresent } from '../../src/engine/position.ts';
import type { ZonePosition } from '../../src/rules/zones/state.ts';
import { type Json, type Sketch, scenarioData, scenarioOf, unitsOf } from './sketch.ts';

const chance = (percent: number) => ({ is: 'chance', percent });
const turn = (from: number) => ({ is: 'turn', from });
const stock = { wire: 1, barricade: 1, mines: 1, traps: 2 };

const map: Json = {
  orientation: 'flat',
  shifted: 'odd',
  terrain: [
    'wo wo .. fi fi .. bu bu hi --',
    'wo wo .. fi fi .. bu bu hi ..',
    '.. .. .. .. br .. .. .. .. ..',
    'or vi ma .. wa ba bk fo du ..',
    'or pa ro gu fd .. bw fo .. ..',
  ],
  elevation: [
    '0 0 0 0 0 0 0 0 1 0',
    '0 0 0 0 0 0 0 0 1 0',
    '0 0 0 0 0 0 0 0 0 0',
    '0 0 0 0 0 0 0 0 0 0',
    '1 0 0 -1 0 0 0 0 0 0',
  ],
  zones: [
    'copse copse lea  corn corn green farm   farm   knoll --',
    'copse copse lea  corn corn green farm   farm   knoll east',
    'west  west  lane lane ..   cross street street gate  east',
    'pears ..    ..   ..   ..   ..    ..     forest ..    south',
    'pears ..    ..   ..   ..   ..    ..     forest south south',
  ],
  areas: { village: 'farm street' },
  names: { farm: { en: 'The Farm', fr: 'La Ferme brûlée' }, '4,2': 'The Bridge' },
  roads: [
    { kind: 'road', path: '0,2 1,2 2,2 3,2 4,2 5,2 6,2 7,2 8,2 9,2' },
    { kind: 'track', path: '6,2 6,1' },
  ],
  edges: [
    { kind: 'hedge', between: 'lea/corn' },
    { kind: 'wall', between: 'green/farm' },
    { kind: 'stream', between: '3,3/3,4' },
  ],
  obstacles: [
    { kind: 'mines', at: 'lea' },
    { kind: 'wire', at: '3,3' },
    { kind: 'barricade', at: 'cross' },
    { kind: 'trench', at: '5,3' },
    { kind: 'shell-hole', at: '5,4' },
    { kind: 'wreck', at: 'gate' },
    { kind: 'traps', at: 'green 4,4', side: 'red' },
  ],
};

/** A small battle with every terrain, type, skill, posture, condition and effect, in which every verb can be used. */
export const KITCHEN_SINK: Sketch = {
  title: { en: 'The Kitchen Sink', fr: 'Tout y est', it: 'C’è di tutto' },
  turns: 5,
  map,
  blueSide: { command: 'good', stock },
  redSide: { stock },
  blue: {
    captain: { at: 'lane', type: 'character', skills: ['leader', 'observer'], missions: 2, worth: 2 },
    sappers: { at: 'lane', skills: ['sapper', 'flamethrower'], plan: { do: 'assault', via: 'corn', at: 'farm' } },
    truck: { at: 'west', type: 'wheeled', skills: ['transport', 'fast'], plan: { do: 'exit' } },
    gun: { at: 'west', type: 'heavy', skills: ['anti-tank'], carrier: 'truck' },
    tank: { at: 'lane', type: 'tracked', armoured: true, plan: { do: 'support', units: 'sappers' } },
    scouts: {
      at: 'copse',
      hidden: true,
      experience: 'veteran',
      skills: ['scout', 'all-terrain'],
      plan: [
        { do: 'advance', at: 'corn' },
        { when: { is: 'any', of: [chance(40), { is: 'shaken' }] }, do: 'withdraw', at: 'copse' },
      ],
    },
    horse: { at: '3,3', type: 'cavalry', morale: 'fanatic' },
  },
  red: {
    chief: { at: 'farm', type: 'character', skills: ['leader', 'inspiring', 'briber'], purses: 2 },
    militia: { at: 'cross', experience: 'green', morale: 'hesitant', plan: { do: 'hold' } },
    maxim: { at: '6,3', type: 'medium', skills: ['automatic'], state: 'stressed' },
    mortar: { at: 'knoll', type: 'light', skills: ['indirect'], prone: true },
    sniper: {
      at: '5,3',
      hidden: true,
      skills: ['sniper', 'shock'],
      plan: [{ do: 'ambush' }, { when: { is: 'near', within: 1 }, do: 'assault' }],
    },
    decoy: { at: 'corn', dummy: true },
  },
  victory: {
    objectives: [
      { id: 'village', at: 'village', points: { blue: 3, red: 2 }, heldBy: 'red' },
      { id: 'bridge', at: '4,2', points: 2 },
    ],
    exits: [
      { name: 'The east road', side: 'blue', at: 'east', points: 2, units: ['truck', 'gun'] },
      { name: 'The ford', side: 'blue', at: '4,4', points: 1, units: ['horse'] },
    ],
    headStart: { blue: 1 },
  },
  triggers: [
    {
      id: 'relief',
      when: { is: 'all', of: [turn(2), chance(60)] },
      effects: [
        {
          do: 'reinforce',
          side: 'red',
          units: unitsOf({
            carrier: { at: 'east', type: 'tracked', skills: ['transport'] },
            riders: { at: 'east', carrier: 'carrier' },
            ghost: { at: 'forest', dummy: true },
          }),
        },
        { do: 'message', side: 'red', text: 'Help has come.' },
      ],
    },
    {
      id: 'counter',
      when: { is: 'any', of: [{ is: 'held', objective: 'bridge', side: 'blue' }, turn(3)] },
      effects: { do: 'plan', units: ['militia', 'maxim'], plan: { do: 'assault', at: '4,2' } },
    },
    {
      id: 'flare',
      when: { is: 'all', of: [{ is: 'fired', trigger: 'counter' }, chance(30)] },
      effects: { do: 'reveal', side: 'red' },
    },
    {
      id: 'foothold',
      when: { is: 'present', side: 'blue', in: 'cross green' },
      effects: { do: 'score', side: 'blue', points: 1, reason: 'A foothold' },
    },
    {
      id: 'flight',
      when: {
        is: 'all',
        of: [
          { is: 'lost', side: 'red', count: 2 },
          { is: 'not', of: { is: 'exited', side: 'blue' } },
        ],
      },
      effects: { do: 'withdraw', units: ['mortar', 'carrier'] },
    },
    {
      id: 'rout',
      when: { is: 'lost', side: 'blue', count: 5 },
      effects: { do: 'end', winner: 'red', reason: 'The attack is broken.' },
    },
    {
      id: 'barrage',
      when: chance(35),
      effects: [
        { do: 'bombard', at: 'lane corn cross 5,3', strength: 'light' },
        { do: 'smoke', at: 'green 4,2', turns: 2 },
        { do: 'change', units: ['sniper', 'militia', 'gun'], set: { experience: 'veteran', prone: false } },
      ],
    },
    { id: 'mist', when: { is: 'all', of: [turn(3), chance(50)] }, effects: { do: 'sight', range: 2, turns: 1 } },
    {
      id: 'flood',
      when: { is: 'all', of: [turn(3), chance(40)] },
      effects: { do: 'terrain', at: '4,2 lane 5,3', to: 'wa', cutsRoads: true },
    },
  ],
  houseRules: { 'range.character': 2 },
};

export const kitchenSinkData = (): Json => scenarioData(KITCHEN_SINK);
export const kitchenSink = () => scenarioOf(KITCHEN_SINK);

export function faultsOfZones({ units, state, tables, agenda }: ZonePosition): string[] {
  const present = units.filter(isPresent);
  const faults = present.flatMap((group) => {
    const here = present.filter(({ at }) => at === group.at);
    const standing = here.filter(({ type, carrier }) => type !== 'character' && carrier === null);
    const riders = here.filter(({ carrier }) => carrier === group.key);
    return [
      here.some(({ side }) => side !== group.side) && `${group.key} shares a zone with the enemy`,
      standing.length > tables.stacking.groups.value && `${group.key} is in an overfull zone`,
      group.carrier !== null && !here.some(({ key }) => key === group.carrier) && `${group.key} is off its carrier`,
      riders.length > 1 && `${group.key} carries two groups`,
      group.dummy && !group.hidden && `${group.key} is a face-up dummy`,
      (group.purses < 0 || group.missions < 0) && `${group.key} has overspent`,
    ].filter(Boolean);
  });
  const unfinished = state.activation || state.reaction || units.some(({ fallBack }) => fallBack !== 'no');
  return [
    ...faults,
    [state.activation, state.reaction].some((stint) => stint && stint.orders < 0) && 'orders are negative',
    state.sides.some(({ stock }) => Object.values(stock).some((count) => count < 0)) && 'a stock is negative',
    agenda.length === 0 && Boolean(unfinished) && 'something is left over between turns',
  ].filter((fault) => typeof fault === 'string');
}

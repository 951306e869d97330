import { isPresent } from '../../src/engine/position.ts';
import type { Field } from '../../src/rules/squads/state.ts';
import { isRider, isVehicle, NEW_TURN } from '../../src/rules/squads/unit.ts';
import { type Sketch, unitsOf } from './sketch.ts';
import { dusk, either, flood, fromTurn } from './triggers.ts';

const assault = { do: 'assault' };
const hold = { do: 'hold' };

/** A small field with every kind of unit and of ground, on which even random play comes to blows. */
export const SQUADS_SINK: Sketch = {
  ruleset: 'squads',
  turns: 4,
  ground: [
    'wood bunker open open field field open open open forest wood --',
    'wood open open open open open open+1 hill open open building open',
    'open+road open+road open+road wood+road open+road open+road open+road open+road open+road open+road building+road open+road',
    'open open open open open open open open+trench open open open open',
    'field open open open open open open open open open+shell-hole open wood',
    'field field gully open open open water ford open open open wood',
  ],
  map: {
    edges: [
      { kind: 'wall', between: '8,1/9,1 9,2/9,1' },
      { kind: 'hedge', between: '1,4/2,4 1,5/2,5' },
    ],
  },
  blue: {
    lancers: { at: '3,4', horses: 'ridden', morale: 8, plan: assault },
    major: { at: '3,4', type: 'leader', morale: 9, leadership: 1, horses: 'ridden', plan: assault },
    dragoons: { at: '1,1', horses: 'held', weapons: ['light'], plan: [{ do: 'advance', at: '10,1' }, assault] },
    stragglers: { at: '0,4', type: 'half', broken: true, us: true },
    corporal: { at: '0,4', type: 'leader' },
    train: { at: '1,2', type: 'wagon', plan: { do: 'exit' } },
    gun: { at: '1,2', type: 'gun', firepower: 6 },
    lame: { at: '0,0', type: 'wagon', pointsLost: 10, worth: 0 },
    halt: { at: '0,0', type: 'wagon', pointsLost: 10, worth: 0 },
    uhlans: { at: '3,3', horses: 'ridden', morale: 9, plan: assault },
    wounded: { at: '0,0', type: 'half', carrier: 'halt' },
  },
  red: {
    rifles: { at: '7,3', range: 4, plan: hold },
    gunners: { at: '9,1', weapons: ['medium'], range: 4, plan: hold },
    sergeant: { at: '9,1', type: 'leader', morale: 8, leadership: 1, plan: hold },
    shaken: { at: '9,0', broken: true, desperate: true },
    car: { at: '7,3', type: 'armour', firepower: 4, plan: assault },
    riders: { at: '7,3', type: 'half', carrier: 'car' },
    picket: { at: '1,0', type: 'half', morale: 9, plan: hold },
  },
  victory: {
    objectives: [{ id: 'farm', at: '10,1', points: 3, heldBy: 'red' }],
    exits: [{ name: 'The lane', side: 'blue', at: '1,2 4,2 5,2 6,2 4,0 5,0 3,3', points: 1, units: ['train'] }],
  },
  triggers: [
    {
      id: 'warning',
      when: fromTurn(1),
      effects: { do: 'message', side: 'blue', text: 'They have a car.' },
    },
    {
      id: 'cannonade',
      when: fromTurn(2),
      effects: { do: 'bombard', strength: 'light', at: '0,4 1,1 1,2 9,1 7,3 9,0' },
    },
    {
      id: 'relief',
      when: either(fromTurn(2), { is: 'chance', percent: 30 }),
      effects: [
        { do: 'reinforce', side: 'red', units: unitsOf({ cossacks: { at: '11,3', horses: 'ridden' } }) },
        { do: 'message', side: 'red', text: 'The Cossacks are up.' },
      ],
    },
    { id: 'recall', when: { is: 'lost', side: 'blue', count: 2 }, effects: { do: 'withdraw', units: ['car'] } },
    {
      id: 'barrage',
      when: either({ is: 'lost', side: 'red' }, { is: 'chance', percent: 20 }),
      effects: [
        { do: 'smoke', at: '6,2 6,3', turns: 1 },
        { do: 'change', units: ['lancers', 'rifles'], set: { morale: 6 } },
      ],
    },
    dusk(2, 5),
    flood(2, '1,2 3,3 7,3 9,4'),
    { id: 'salvo', when: fromTurn(1), effects: { do: 'bombard', strength: 'heavy', at: '0,0' } },
  ],
};

export function faultsOfSquads(position: Field): string[] {
  const { units, state, agenda } = position;
  const party = state.party.map((id) => units[id]).filter(isPresent);
  const faults = units
    .filter(isPresent)
    .flatMap((unit) => [
      unit.broken &&
        (isRider(unit) || unit.carrier !== null || party.includes(unit)) &&
        `${unit.key} is broken, and rides`,
      unit.desperate && !unit.broken && `${unit.key} is desperate, and in good order`,
      unit.moved && unit.side !== state.side && `${unit.key} has moved out of turn`,
      unit.exposed?.includes(unit.trail[0]) && `${unit.key} could be hit where it started`,
      unit.charged &&
        (unit.saddled || (!isRider(unit) && !unit.broken)) &&
        `${unit.key} has charged, and got on or off`,
      unit.spent > (isVehicle(unit) ? 12 : 14) && `${unit.key} has spent ${unit.spent} points`,
      unit.nerve && state.phase !== 'movement' && `${unit.key} still faces a charge`,
    ]);
  const betweenTurns = agenda.length === 0 && !position.result;
  const differs = (unit) => Object.entries(NEW_TURN).some(([name, value]) => unit[name] !== value);
  return [
    ...faults,
    party.length > 0 && state.phase !== 'movement' && state.phase !== 'advance' && 'a party is in hand out of turn',
    party.some(({ at }) => at !== party[0].at) && 'a party has come apart',
    betweenTurns && (state.party.length + state.run.length > 0 || units.some(differs)) && 'something is left over',
  ].filter((fault) => typeof fault === 'string');
}

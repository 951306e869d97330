import { isPresent } from '../../src/engine/position.ts';
import { orderOf } from '../../src/rules/battalions/brigade.ts';
import type { Field } from '../../src/rules/battalions/state.ts';
import { allowanceOf, isTroops, NEW_TURN } from '../../src/rules/battalions/unit.ts';
import { type Sketch, unitsOf } from './sketch.ts';
import { dusk, flood, fromTurn } from './triggers.ts';

const assault = { do: 'assault' };

/** A crowded field with every arm, formation and kind of going, on which even random play comes to blows. */
export const BATTALIONS_SINK: Sketch = {
  ruleset: 'battalions',
  turns: 6,
  ground: [
    'open open open open wood open open open open open forest open open --',
    'open open open open open open open+1 open+1 open open open open open open',
    'open open open open open open hill open open building open open open open',
    'open+road open+road open+road marsh+road open+road open+road open+road open+road forest+road open+road open+road open+road open open',
    'open open open open open open+trench open open open open open open open open',
    'open open open field field open open open open vineyard open open open open',
    'open open open open open open water ford open open open open open open',
    'open open rocks open open open water water open open open open open open',
  ],
  map: {
    edges: [
      { kind: 'hedge', between: '8,4/9,4 8,5/9,5' },
      { kind: 'stream', between: '5,1/6,1 5,2/6,2' },
    ],
  },
  blueSide: { edge: 'west' },
  blue: {
    general: { at: '0,3', type: 'divisional', quality: 'good', worth: 0 },
    colonel: { at: '1,3', type: 'brigadier', commander: 'general', order: 'move', worth: 0 },
    guard: { at: '3,2', commander: 'colonel', cohesion: 'superior', formation: 'column', light: true, plan: assault },
    line: { at: '3,4', commander: 'colonel', plan: [{ do: 'advance', at: '9,2' }, assault] },
    levy: { at: '2,5', commander: 'colonel', cohesion: 'mediocre', formation: 'march', elements: 2 },
    guns: { at: '2,1', commander: 'colonel', type: 'artillery', formation: 'limbered' },
    hussars: { at: '4,5', type: 'cavalry', order: 'charge', target: 'fusiliers' },
  },
  red: {
    count: { at: '12,3', type: 'brigadier', quality: 'poor', order: 'move', worth: 0 },
    fusiliers: { at: '8,5', commander: 'count', cohesion: 'superior' },
    landwehr: { at: '10,2', commander: 'count', cohesion: 'mediocre', morale: 'shaken', losses: 5 },
    grenadiers: { at: '10,4', commander: 'count', formation: 'column', disorganised: true, plan: assault },
    battery: { at: '11,1', type: 'artillery', plan: { do: 'hold' } },
    stragglers: { at: '12,4', morale: 'routed', formation: 'column' },
  },
  victory: {
    objectives: [{ id: 'farm', at: '9,2', points: 3, heldBy: 'red' }],
    exits: [{ name: 'The lane', side: 'blue', at: '2,5 3,5 4,5 2,4', points: 1, units: ['levy'] }],
  },
  triggers: [
    {
      id: 'relief',
      when: {
        is: 'any',
        of: [fromTurn(3), { is: 'chance', percent: 30 }],
      },
      effects: [
        {
          do: 'reinforce',
          side: 'red',
          units: unitsOf({ dragoons: { at: '12,5', type: 'cavalry', commander: 'count' } }),
        },
        { do: 'message', side: 'red', text: 'The dragoons are up.' },
      ],
    },
    { id: 'recall', when: { is: 'lost', side: 'blue', count: 2 }, effects: { do: 'withdraw', units: ['colonel'] } },
    {
      id: 'barrage',
      when: {
        is: 'any',
        of: [
          { is: 'lost', side: 'red' },
          { is: 'chance', percent: 20 },
        ],
      },
      effects: [
        { do: 'bombard', at: '3,4 5,4 6,4 8,5 9,2 10,2 12,3' },
        { do: 'smoke', at: '7,3 7,4', turns: 2 },
        { do: 'change', units: ['line', 'battery'], set: { morale: 'hesitant', formation: 'line' } },
      ],
    },
    dusk(5, 4),
    flood(3, '2,1 3,3 8,5 11,1'),
  ],
};

export function faultsOfBattalions(position: Field): string[] {
  const { units, state, tables, agenda, board } = position;
  const troops = units.filter((unit) => isPresent(unit) && isTroops(unit));
  const inContact = (unit) => troops.some(({ side, at }) => side !== unit.side && board.distance(at, unit.at) === 1);
  const faults = troops.flatMap((unit) => {
    const marched = state.phase === 'moves' && unit.moved && !unit.charge && !unit.fought;
    return [
      (unit.paces < 0 || !Number.isInteger(unit.paces)) && `${unit.key} has ${unit.paces} paces`,
      state.phase === 'moves' && unit.paces > allowanceOf(tables, unit).value && `${unit.key} has paces to spare`,
      marched && inContact(unit) && `${unit.key} has marched into contact`,
      marched && orderOf(position, unit).kind === 'hold' && `${unit.key} has moved under Hold`,
      unit.chit && state.phase !== 'orders' && state.phase !== 'tests' && `${unit.key} has an untested order`,
      unit.charging && state.phase !== 'charges' && `${unit.key} is still charging`,
      (unit.pending > 0 || unit.mustTest) && state.phase === 'recovery' && `${unit.key} has losses to settle`,
    ].filter(Boolean);
  });
  const unwiped = (unit) => Object.entries(NEW_TURN).some(([name, value]) => unit[name] !== value);
  const betweenTurns = agenda.length === 0 && !position.result;
  return [...faults, betweenTurns && units.some(unwiped) && 'something is left over between turns'].filter(
    (fault) => typeof fault === 'string',
  );
}

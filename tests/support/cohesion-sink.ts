import { isPresent } from '../../src/engine/position.ts';
import { leaderOf } from '../../src/rules/cohesion/formation.ts';
import type { Field } from '../../src/rules/cohesion/state.ts';
import { allowanceOf, isTroops, NEW_ACTIVATION, NEW_TURN } from '../../src/rules/cohesion/unit.ts';
import { type Sketch, unitsOf } from './sketch.ts';
import { dusk, either, flood, fromTurn } from './triggers.ts';

const assault = { do: 'assault' };

/** A crowded field with every arm, status and kind of ground, on which even random play comes to blows. */
export const COHESION_SINK: Sketch = {
  ruleset: 'cohesion',
  turns: 5,
  ground: [
    'open open open open wood open open open open open forest open --',
    'open open open open open open open+1 open+1 open open open open open',
    'open open open open open open hill open open building open open open',
    'open+road open+road open+road marsh+road open+road open+road open+road open+road wood+road open+road open+road open+road open',
    'open open open open open open+trench open open open open open open open',
    'open open open field field open open open open vineyard open open open',
    'open open open open open open water ford open open open open open',
    'open open rocks open open open water water open open open open open',
  ],
  map: {
    edges: [
      { kind: 'wall', between: '8,4/9,4 8,5/9,5' },
      { kind: 'stream', between: '5,1/6,1 5,2/6,2' },
    ],
  },
  blue: {
    king: { at: '0,3', type: 'chief', bonus: 1, worth: 0 },
    colonel: { at: '3,3', type: 'commander', command: 4, worth: 0 },
    guard: { at: '4,3', commander: 'colonel', strength: 6, cohesion: 9, plan: assault },
    line: { at: '4,3', commander: 'colonel', plan: [{ do: 'advance', at: '9,2' }, assault] },
    levy: { at: '3,5', commander: 'colonel', cohesion: 7, column: true, status: 'disordered' },
    guns: { at: '3,1', commander: 'colonel', type: 'artillery', strength: 3 },
    howitzers: { at: '4,4', type: 'artillery', strength: 6, facing: 'south-east' },
    lancers: { at: '4,5', type: 'cavalry', strength: 3, cohesion: 9 },
    laggards: { at: '0,7', commander: 'colonel', status: 'disorganised', exhausted: true, movement: 1 },
  },
  red: {
    count: { at: '9,4', type: 'commander', command: 3, markers: 1, worth: 0 },
    fusiliers: { at: '7,4', commander: 'count', strength: 7 },
    hussars: { at: '7,5', commander: 'count', type: 'cavalry', strength: 4, plan: assault },
    landwehr: { at: '9,2', commander: 'count', status: 'disordered', exhausted: true, plan: { do: 'hold' } },
    battery: { at: '8,3', commander: 'count', type: 'artillery', plan: { do: 'hold' } },
    reserve: { at: '12,7', type: 'artillery', strength: 2 },
    stragglers: { at: '12,7', commander: 'count', status: 'disorganised', exhausted: true, movement: 4 },
  },
  victory: {
    objectives: [{ id: 'farm', at: '9,2', points: 3, heldBy: 'red' }],
    exits: [{ name: 'The lane', side: 'blue', at: '2,5 3,5 2,4', points: 1, units: ['levy'] }],
  },
  triggers: [
    { id: 'warning', when: fromTurn(1), effects: { do: 'message', side: 'blue', text: 'They have guns.' } },
    {
      id: 'cannonade',
      when: fromTurn(2),
      effects: { do: 'bombard', strength: 'heavy', at: '4,3 3,5 3,1 4,4 4,5 7,4 7,5 8,3 9,2 12,7' },
    },
    {
      id: 'relief',
      when: either(fromTurn(3), { is: 'chance', percent: 30 }),
      effects: [
        { do: 'reinforce', side: 'red', units: unitsOf({ jaegers: { at: '11,3', commander: 'count', column: true } }) },
        { do: 'message', side: 'red', text: 'The jägers are up.' },
      ],
    },
    { id: 'recall', when: { is: 'lost', side: 'blue', count: 2 }, effects: { do: 'withdraw', units: ['colonel'] } },
    {
      id: 'barrage',
      when: either({ is: 'lost', side: 'red' }, { is: 'chance', percent: 20 }),
      effects: [
        { do: 'bombard', at: '4,3 5,4 6,4 7,4 9,2 9,4' },
        { do: 'smoke', at: '6,2 6,3', turns: 2 },
        { do: 'change', units: ['line', 'battery'], set: { status: 'shaken' } },
      ],
    },
    dusk(5, 2),
    flood(3, '3,1 3,3 7,5 8,3'),
  ],
};

const differs = (unit, fresh) => Object.entries(fresh).some(([name, value]) => unit[name] !== value);

export function faultsOfCohesion(position: Field): string[] {
  const { units, state, tables, agenda } = position;
  const faults = units.filter(isPresent).flatMap((unit) => {
    const isActing = state.active === leaderOf(position, unit).id && !unit.astray;
    const mayMove = state.phase === 'rest' ? unit.astray || unit.type === 'chief' : isActing;
    return [
      (unit.points < 0 || unit.points > allowanceOf(tables, unit)) && `${unit.key} has ${unit.points} points`,
      unit.points > 0 && !mayMove && `${unit.key} could move out of turn`,
      unit.fired && (unit.moved || unit.drilled || unit.mark || unit.column) && `${unit.key} has fired, and done more`,
      unit.mark && (!isActing || unit.column || unit.type === 'artillery') && `${unit.key} has a mark`,
      unit.mark && (state.stance === 'defence' || state.stance === 'retreat') && `${unit.key} disobeys`,
      state.stance === 'defence' && isActing && !isTroops(unit) && unit.moved && `${unit.key} has left his post`,
      unit.reacted && isActing && `${unit.key} has reacted in its own activation`,
      state.active === null && state.phase !== 'rest' && differs(unit, NEW_ACTIVATION) && `${unit.key} is not done`,
    ].filter(Boolean);
  });
  const betweenTurns = agenda.length === 0 && !position.result;
  const isUnwiped = betweenTurns && (state.active !== null || units.some((unit) => differs(unit, NEW_TURN)));
  return [...faults, isUnwiped && 'something is left over between turns'].filter((fault) => typeof fault === 'string');
}

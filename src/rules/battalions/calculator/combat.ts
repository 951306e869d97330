import { remark } from '../../../board/problems.ts';
import { Impossible, told } from '../../../engine/calculator/calculator.ts';
import { alone, situation } from '../../../engine/calculator/layout.ts';
import { no, whole } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { meleeSteps } from '../melee.ts';
import {
  charger,
  cohesion,
  elements,
  elementsLostSince,
  losses,
  MORALE,
  morale,
  moraleOf,
  order,
  TARGET,
  target,
  type,
  UNIT,
  under,
} from './fields.ts';
import { procedure, stage } from './stage.ts';

const IF_BOTH = { for: { both: [true] } };
const ORDER = { ...IF_BOTH, label: 'card.order', called: 'chit' };

/** One side's blows; or with `both`, the whole melee with its cohesion tests. */
const melee = procedure(
  {
    elements,
    morale,
    targetCohesion: cohesion,
    targetLosses: losses,
    targetElements: elements,
    both: no,
    type,
    cohesion,
    losses,
    order,
    target: type,
    targetMorale: morale,
    targetOrder: order,
  },
  {
    parts: [
      {
        ...charger(false, 'type', 'elements', 'cohesion', 'losses', 'morale', 'order'),
        implies: { charging: false },
        notes: { order: { ...ORDER, start: 'charge' } },
      },
      {
        ...target(
          ...['target:type', 'targetElements:elements', 'targetCohesion:cohesion', 'targetLosses:losses'],
          ...['targetMorale:morale', 'targetOrder:order'],
        ),
        notes: { morale: IF_BOTH, order: ORDER },
      },
      situation('both'),
    ],
    notes: { both: { start: true } },
    gauges: {
      ownLosses: { called: 'losses', of: 'actor' },
      ownElementsLost: { called: 'elementsLost', of: 'actor', aside: true },
      morale: { ...MORALE, of: 'actor' },
      losses: { of: 'target' },
      elementsLost: { of: 'target', aside: true },
      targetMorale: { ...MORALE, of: 'target' },
    },
  },
  (input, rules) => {
    const { both, type, elements, cohesion, losses, morale } = input;
    if (morale === 'routed') throw new Impossible(remark('refusal.routedBlows'));
    const position = stage(rules, [
      { ...UNIT, type, elements, cohesion, losses, morale, ...under(input.order, 'target') },
      {
        ...TARGET,
        type: input.target,
        elements: input.targetElements,
        cohesion: input.targetCohesion,
        losses: input.targetLosses,
        morale: input.targetMorale,
        ...under(input.targetOrder, 'unit'),
      },
    ]);
    const clash = { unit: 0, target: 1 };
    return {
      position,
      begin(battle) {
        // Odds leave a melee out, so its first step is run here.
        if (both && 'run' in meleeSteps.melee) meleeSteps.melee.run(battle, { kind: 'melee', ...clash });
        else battle.next({ kind: 'blows', ...clash }, { kind: 'suffer', unit: 1 });
      },
      rough: ['roll.cohesion'],
      verdict: (after, events) => ({
        losses: told(events, 'roll.melee'),
        elementsLost: elementsLostSince(position, after, 1),
        ...(both && {
          ownLosses: told(events, 'roll.melee', 'result', 1),
          ownElementsLost: elementsLostSince(position, after, 0),
          morale: moraleOf(after, 0),
          targetMorale: moraleOf(after, 1),
        }),
      }),
    };
  },
);

/** `elementsLost` are all those of the battle so far. */
const cohesionTest = procedure(
  { cohesion, morale, order, elementsLost: whole(0, 7).default(1), type, charging: no },
  {
    parts: [alone('type', 'cohesion', 'morale', 'order', 'charging', 'elementsLost')],
    gauges: { morale: { ...MORALE, of: 'subject' }, score: { of: 'subject', aside: true } },
  },
  ({ elementsLost, order, ...traits }, rules) => {
    if (traits.morale === 'routed') throw new Impossible(remark('refusal.routedTest'));
    const losses = elementsLost * rules.tables.lossesPerElement[traits.cohesion].value;
    const position = stage(rules, [{ ...UNIT, ...traits, elements: 8, losses, ...under(order, 'target') }, TARGET]);
    unitOf(position, 0).mustTest = true;
    return {
      position,
      begin: (battle) => battle.next({ kind: 'cohesion', unit: 0 }),
      verdict: (after, events) => ({ score: told(events, 'roll.cohesion'), morale: moraleOf(after, 0) }),
    };
  },
);

export const combat = { melee, cohesion: cohesionTest };

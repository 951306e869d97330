import type { Side } from '../../board/basics.ts';
import type { EffectFile, TriggerFile } from '../schema.ts';
import type { ConditionFile, StageFile } from '../script-schema.ts';
import { appendAt, type Draft, freshKey } from './draft.ts';

// New stages, conditions, effects and triggers, with what a designer is likeliest to want in them.

// The kinds on offer, in the order of their menus.
export const SIMPLE_CONDITIONS: ConditionFile['is'][] = [
  'turn',
  'present',
  'lost',
  'held',
  'chance',
  'shaken',
  'exited',
  'near',
  'fired',
];
export const COMBINATIONS: ConditionFile['is'][] = ['all', 'any', 'not'];
export const EFFECTS: EffectFile['do'][] = [
  'reinforce',
  'message',
  'plan',
  'change',
  'reveal',
  'withdraw',
  'bombard',
  'sight',
  'smoke',
  'terrain',
  'score',
  'end',
];

export const freshStage = (posture: StageFile['do']): StageFile => ({ do: posture, via: [], units: [], within: 2 });

const MOVING: readonly StageFile['do'][] = ['advance', 'assault', 'withdraw', 'exit'];

/** The stage with these waypoints, the last of which is its goal. One that stood still becomes an advance. */
export function routed(stage: StageFile, waypoints: readonly string[]): StageFile {
  const { at, ...rest } = stage;
  const keeps = MOVING.includes(stage.do) || (stage.do === 'ambush' && waypoints.length > 0);
  const goal = waypoints.at(-1);
  return {
    ...rest,
    do: keeps ? stage.do : 'advance',
    via: waypoints.slice(0, -1),
    ...(goal !== undefined && { at: goal }),
  };
}

/** `old` is the condition that it replaces, which a combination takes in. In a plan, `planner` is the plan's side. */
export function freshCondition(
  draft: Draft,
  is: ConditionFile['is'],
  planner: Side | null,
  old?: ConditionFile,
): ConditionFile {
  const enemy = draft.sides[planner === 0 ? 1 : 0].id;
  const who = planner === null ? { side: enemy } : {};
  const inner = old ?? { is: 'turn', from: Math.min(2, draft.turns) };
  switch (is) {
    case 'turn':
      return { is, from: Math.min(2, draft.turns) };
    case 'present':
      return { is, side: enemy, in: '', count: 1 };
    case 'lost':
    case 'exited':
    case 'shaken':
      return { is, ...who, count: 1 };
    case 'near':
      return { is, ...who, within: 2 };
    case 'held':
      return { is, objective: draft.victory.objectives[0]?.id ?? '', side: enemy };
    case 'fired':
      return { is, trigger: '' };
    case 'chance':
      return { is, percent: 50 };
    case 'all':
    case 'any':
      return { is, of: inner.is === 'all' || inner.is === 'any' ? inner.of : [inner] };
    case 'not':
      return { is, of: inner };
  }
}

export function freshEffect(draft: Draft, kind: EffectFile['do']): EffectFile {
  const side = draft.sides[1].id;
  switch (kind) {
    case 'reinforce':
      return { do: kind, side, units: [] };
    case 'message':
      return { do: kind, text: '' };
    case 'plan':
      return { do: kind, side, plan: [freshStage('assault')] };
    case 'change':
      return { do: kind, units: [], set: {} };
    case 'reveal':
    case 'withdraw':
      return { do: kind, units: [] };
    case 'bombard':
      return { do: kind, at: '', strength: 'medium' };
    case 'sight':
      return { do: kind, range: 2 };
    case 'smoke':
      return { do: kind, at: '', turns: 2 };
    case 'terrain':
      return { do: kind, at: '', to: 'wa', cutsRoads: false };
    case 'score':
      return { do: kind, side, points: 1, reason: '' };
    case 'end':
      return { do: kind, reason: '' };
  }
}

/** Adds a trigger, as the last, that waits for the second turn and does nothing yet. */
export function withTrigger(draft: Draft, name: string): Draft {
  const id = freshKey(
    name,
    draft.triggers.map((trigger) => trigger.id),
  );
  return appendAt(draft, ['triggers'], {
    id,
    when: freshCondition(draft, 'turn', null),
    effects: [],
  } satisfies TriggerFile);
}

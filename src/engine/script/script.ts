import type { Pair, Side, Text } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';

// What a scenario lays down for a battle, with every name resolved. It never changes, so positions share it.

/** The units that a condition or an effect is about: those of a side, those with these keys, or both at once. */
export interface Selection {
  readonly side: Side | null;
  readonly keys: readonly string[] | null;
}

/** The one language of plans and triggers. `who: null` is the unit whose plan it is. */
export type Condition =
  | { is: 'turn'; from: number }
  | { is: 'present'; who: Selection | null; spaces: readonly Space[]; count: number }
  | { is: 'lost' | 'exited' | 'shaken'; who: Selection | null; count: number }
  | { is: 'near'; who: Selection | null; within: number }
  | { is: 'held'; objective: number; side: Side }
  | { is: 'fired'; trigger: string }
  /** Drawn once a turn; `lot` tells this draw from the others. */
  | { is: 'chance'; percent: number; lot: number }
  | { is: 'all' | 'any'; of: readonly Condition[] }
  | { is: 'not'; of: Condition };

export const POSTURES = ['hold', 'advance', 'assault', 'ambush', 'support', 'withdraw', 'exit'] as const;
export type Posture = (typeof POSTURES)[number];

export interface Stage {
  readonly posture: Posture;
  /** Each is a place, reached in any of its spaces. */
  readonly waypoints: readonly (readonly Space[])[];
  /** Its one waypoint is where the unit starts, and so moves with it when it is set up. */
  readonly atStart?: boolean;
  /** The keys of the units to support. */
  readonly wards: readonly string[];
  /** How near an ambush lets the enemy come. */
  readonly within: number;
  /** The stage starts as soon as this holds; without it, when the stage before has reached its last waypoint. */
  readonly when: Condition | null;
}
export type Plan = readonly Stage[];
export const NO_PLAN = -1;

export const MOST_UNITS = 2000;
export const MOST_TRIGGERS = 1000;

/** A unit that is not yet on the map. */
export interface Recruit {
  readonly key: string;
  readonly side: Side;
  readonly name: Text;
  /** It takes the first of these that has room. */
  readonly spaces: readonly Space[];
  readonly hidden: boolean;
  readonly dummy: boolean;
  readonly worth: number;
  readonly plan: number;
  /** The fields that its ruleset adds. */
  readonly traits: object;
}

export const STRENGTHS = ['light', 'medium', 'heavy'] as const;
export type Strength = (typeof STRENGTHS)[number];

export type Effect =
  | { do: 'reinforce'; recruits: readonly Recruit[] }
  | { do: 'message'; text: Text; side: Side | null }
  | { do: 'plan'; who: Selection; plan: number }
  | { do: 'reveal' | 'withdraw'; who: Selection }
  | { do: 'change'; who: Selection; traits: object }
  | { do: 'bombard'; spaces: readonly Space[]; strength: Strength }
  /** `turns` is null for the rest of the battle. */
  | { do: 'sight'; range: number; turns: number | null }
  | { do: 'smoke'; spaces: readonly Space[]; turns: number | null }
  /** `to` is a cell's code. */
  | { do: 'terrain'; spaces: readonly Space[]; to: string; cutsRoads: boolean }
  | { do: 'score'; side: Side; points: number; reason: Text }
  | { do: 'end'; winner: Side | null; reason: Text };

/** Fires once, the first time that its condition is found to hold. */
export interface Trigger {
  readonly id: string;
  readonly when: Condition;
  readonly effects: readonly Effect[];
}

export interface Objective {
  readonly name: Text;
  readonly spaces: readonly Space[];
  readonly points: Pair<number>;
  readonly firstHolder: Side | null;
}

export interface Exit {
  readonly name: Text;
  readonly side: Side;
  readonly spaces: readonly Space[];
  /** For each point of a unit's worth. */
  readonly points: number;
  /** The units that may use it; null for all. */
  readonly keys: readonly string[] | null;
}

export interface Victory {
  readonly objectives: readonly Objective[];
  readonly exits: readonly Exit[];
  /** What each side scores for each point of worth that the other loses. */
  readonly losses: Pair<number>;
  readonly headStart: Pair<number>;
  /** The least lead for each grade of victory; less than marginal is a draw. */
  readonly margins: { readonly marginal: number; readonly clear: number; readonly decisive: number };
}

/** Where the starting units with these keys may be set up. */
export interface Area {
  readonly spaces: readonly Space[];
  readonly keys: readonly string[];
}

/** Another way for a side to fight the battle. Its recruits take the place of those with the same keys. */
export interface Alternative {
  readonly name: Text;
  readonly weight: number;
  readonly recruits: readonly Recruit[];
}

export interface Script {
  readonly lastTurn: number;
  /** A free table: it waits for the umpire before each turn, and only a concession ends it. */
  readonly free?: true;
  /** Who starts turn 1. */
  readonly first: Side;
  readonly victory: Victory;
  readonly plans: Pair<readonly Plan[]>;
  readonly triggers: readonly Trigger[];
  readonly deployment: Pair<readonly Area[]>;
  readonly alternatives: Pair<readonly Alternative[]>;
}

/** One turn, with nothing to win and nothing planned. */
export const BLANK_SCRIPT: Script = {
  lastTurn: 1,
  first: 0,
  victory: {
    objectives: [],
    exits: [],
    losses: [0, 0],
    headStart: [0, 0],
    margins: { marginal: 1, clear: 3, decisive: 6 },
  },
  plans: [[], []],
  triggers: [],
  deployment: [[], []],
  alternatives: [[], []],
};

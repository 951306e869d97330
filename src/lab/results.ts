import type { Pair, Side, Text } from '../board/basics.ts';
import type { Space } from '../board/board.ts';
import type { Grade } from '../engine/position.ts';
import type { PlayerName } from '../opponent/players.ts';
import type { Tweak } from '../scenario/edit/tweaks.ts';

// What the lab is asked, and what it answers. All of it is plain data, and a pair is by side unless it says otherwise.

/** Game k, from 0, has the seed plus k. The first player has side 0; with `swap`, side 1 in odd games. */
export interface Series {
  players: Pair<PlayerName>;
  seed: number;
  games: number;
  swap: boolean;
  budget?: number;
}

/** A match with this seed and these seats, and the series' budget, is the same battle. */
export interface GameRecord {
  game: number;
  seed: number;
  seats: Pair<PlayerName>;
  winner: Side | null;
  /** The winner's index among the series' players. */
  winningPlayer: 0 | 1 | null;
  grade: Grade;
  points: Pair<number>;
  turns: number;
  actions: number;
  /** Units lost, dummies aside. */
  losses: Pair<number>;
}

/** The ends of a 95% confidence interval. */
export interface Interval {
  low: number;
  high: number;
}

/** A fraction of some games, with Wilson's interval. Of no games it is 0, and anywhere from 0 to 1. */
export interface Share extends Interval {
  count: number;
  share: number;
}

export interface Shares {
  games: number;
  sides: Pair<Share>;
  draws: Share;
  /** Side 0's share of the games that were not drawn: one half in an even scenario. */
  split: Share;
}

/** How a whole number fell out over the games. Of no games, all is 0. */
export interface Spread {
  mean: number;
  least: number;
  median: number;
  most: number;
  /** Only the values that came up, the lowest first. */
  counts: { value: number; games: number }[];
}

/** Totals over all games. Divide by `fielded` for a game in which the unit took part. */
export interface Deeds {
  /** Spaces entered, willingly or not. */
  moves: number;
  /** Shots fired and close combats begun. */
  attacks: number;
  /** Times that it put one or more hits on an enemy unit, before any save. */
  hits: number;
  /** Lost enemy units that it was the last to hit. */
  kills: number;
  /** Times that it stood in an objective as its side took it. */
  objectives: number;
}

export interface UnitSummary extends Deeds {
  /** Its id in the scenario. */
  key: string;
  name: Text;
  side: Side;
  /** The id of the trigger that brings it; null if it starts on the map. */
  trigger: string | null;
  /** The games in which it came onto the map, and in how many of those it was lost, left by an exit, or was withdrawn. */
  fielded: number;
  lost: number;
  exited: number;
  withdrawn: number;
  /** Of the games in which it was fielded, those in which it was not lost. */
  survived: Share;
}

export interface ObjectiveSummary {
  name: Text;
  spaces: readonly Space[];
  /** The games at whose end each side held it, as they were scored; in the rest, neither did. */
  held: Pair<number>;
}

/** Totals over all games, for the spaces that have any, in the order of the spaces. */
export type Heat = { at: Space; count: number }[];

export interface Summary {
  games: number;
  /** By player. */
  wins: Pair<number>;
  draws: number;
  actions: number;
  /** `players` is by player. */
  shares: Shares & { players: Pair<Share> };
  turns: Spread;
  losses: Pair<Spread>;
  /** Side 0's points less side 1's. */
  lead: Spread;
  /** `went` counts a unit once a game in each space that it stood in or passed through, from the start of turn 1. */
  heat: { went: Pair<Heat>; fell: Pair<Heat> };
  objectives: ObjectiveSummary[];
  /** All but dummies, in the scenario's order, whether or not they ever came. */
  units: UnitSummary[];
  /** All of them, with the number of games in which each fired. */
  triggers: { id: string; fired: number }[];
}

/** Always of the first games of a series, with no gap, so a cancelled run is the same as a shorter one. */
export interface Run {
  series: Series;
  summary: Summary;
  /** In order. */
  records: GameRecord[];
  /** Of play, start-up aside. */
  seconds: number;
  cancelled: boolean;
  /** Why it stopped short, if a game or a worker failed. A run that fails before any game is finished throws. */
  failure?: string;
}

/** The second version's share less the first's, from -1 to 1. It is beyond chance if the interval leaves out 0. */
export interface Difference extends Interval {
  difference: number;
}

/** Two versions of a scenario, after the same games. */
export interface Comparison {
  runs: Pair<Run>;
  /** In each side's share of wins. */
  differences: Pair<Difference>;
  /** The games that ended with another winner. */
  changed: number;
}

/** Changes that go together, and how the scenario did with them on seeds that had no part in choosing them. */
export interface Offer {
  tweaks: Tweak[];
  shares: Shares;
  /** Its split is within 40:60, and not by way of many more draws. */
  even: boolean;
}

export interface Advice {
  /**
   * `even`: it needs no change. `balanced`: the first offer is even. `nearer`: the offers help, but not enough.
   * `stuck`: nothing that was tried helps. `undecided`: nearly every game is drawn. Only `balanced` and `nearer` have offers.
   */
  verdict: 'even' | 'balanced' | 'nearer' | 'stuck' | 'undecided' | 'cancelled';
  /** The scenario as it is; on the same seeds as the offers, if there are any. */
  baseline: Shares;
  /** Up to three, the best first. Each is for the scenario as it is: they are not meant to be added together. */
  offers: Offer[];
  /** How many changed versions were played, and how many games in all. */
  tried: number;
  games: number;
  seconds: number;
}

export interface BalanceProgress {
  stage: 'measuring' | 'screening' | 'confirming';
  /** How many changes are being tried together; 0 while measuring. */
  depth: number;
  /** The games of this stage. Screening starts again for each depth. */
  done: number;
  of: number;
  /** Null until it has been measured. */
  baseline: Shares | null;
}

/** How any of the lab's jobs is watched. All play is on worker threads. */
export interface Watch<Progress> {
  /** By default, one a core. It changes nothing but the time. */
  workers?: number;
  /** Stops the job at once, even in the middle of a game. The job then resolves with what it has. */
  signal?: AbortSignal;
  /** Called a few times a second at most. */
  onProgress?: (progress: Progress) => void;
}

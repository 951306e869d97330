import type { Pair, Side, Text } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Caption, Fact, Outlook } from '../../engine/contracts/presenter.ts';
import type { BattleEvent, Phrase, Viewer } from '../../engine/events.ts';
import type { StandingAnswers } from '../habits.ts';
import type { Seat, Throwing } from '../match.ts';
import type { Playbill } from '../playbill.ts';
import type { Bearing } from '../replay/bearing.ts';
import type { Regret } from '../undoing.ts';
import type { Scene } from './scene.ts';
import type { Throw } from './throws.ts';

// What a window is told of a battle.

/** Some events, and the scene after them. */
export interface Frame {
  events: BattleEvent[];
  scene: Scene;
  /** The match is by now further on. A question about this scene quotes this, so that the reply gives nothing away. */
  moment: number;
}

export interface Offer extends Caption {
  action: Action;
}

export interface Question {
  /** An answer quotes this, so that a stale one is dropped. */
  id: string;
  side: Side;
  prompt: Phrase;
  offers: Offer[];
  /** If it can have a standing answer: its kind, and whether it is a chance to interrupt the enemy. */
  habit: { kind: string; interrupts: boolean } | null;
}

/** What the window does once it has shown an update's frames. It proceeds after a curtain too, and after a `wait`. */
export type Cue =
  | { do: 'ask'; question: Question }
  /** The faces quote `id`, so that stale ones are dropped. */
  | { do: 'throw'; id: string; throw: Throw }
  | { do: 'curtain'; side: Side }
  | { do: 'proceed' | 'wait' | 'rest' };

export interface Update {
  viewer: Viewer;
  /** The whole log before the frames, when the viewer is new to the screen. */
  history: BattleEvent[] | null;
  frames: Frame[];
  names: Record<number, Text>;
  cue: Cue;
  undo: Regret | null;
  redo: boolean;
  dice: Throwing;
  /** What undo would take back is a throw of real dice. */
  correctable: boolean;
  /** The viewer's. */
  habits: StandingAnswers;
  /** Where a replay or a lesson stands. */
  bearing?: Bearing;
}

export interface Opening {
  playbill: Playbill;
  seats: Pair<Seat>;
  seed: number;
  update: Update;
  /** It has branched off from a replay, which is still there to go back to. */
  whatIf?: true;
  /** It is a lesson's own battle. One that ships has an id. */
  lesson?: { id: string | null };
}

export interface UnitReport {
  facts: Fact[];
  outlook: Outlook;
}

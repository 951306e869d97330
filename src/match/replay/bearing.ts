import type { Side, Text } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Phrase } from '../../engine/events.ts';
import type { Parting } from './replay.ts';

// What a window is told of a replay. It counts in the viewer's own stops, and never in answers.

export type Mark = { stop: number } & (
  | { kind: 'turn'; turn: number }
  | { kind: 'loss'; side: Side; name: Text }
  | { kind: 'bookmark' }
  /** `number` is as on its page. */
  | { kind: 'caption' | 'task'; text: Text; number: number }
);

/** The caption on show. */
export interface Page {
  /** Among all the captions, from 1. */
  number: number;
  text: Text;
  look: Space | null;
  slowly: boolean;
  /** Null unless the learner makes the next move. It is for the author, and so is null in a lesson too. */
  hint: Text | null;
}

export interface Bearing {
  /** As a lesson it runs from caption to caption, and asks the learner for moves. */
  isLesson: boolean;
  stop: number;
  lastStop: number;
  marks: Mark[];
  page: Page | null;
  pages: number;
  /** Why the move that the learner has just tried is wrong. */
  correction: Text | null;
  /** The choice that was made here, if the viewer may know it. A lesson keeps it to itself. */
  choice: { side: Side; unit: number | null; words: Phrase[]; to: Space | null } | null;
  /** The battle is not over, and the viewer has not asked to see its secrets. */
  guarded: boolean;
  parting: Parting | null;
}

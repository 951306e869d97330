import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Pair, Text } from '../../src/board/basics.ts';
import { pair, text } from '../../src/engine/fields.ts';
import { type Match, SEATS, type Seat } from '../../src/match/match.ts';
import { countOf, type Notes, notesSchema } from '../../src/match/replay/notes.ts';
import { battleBytes } from '../../src/match/saving/saving.ts';
import { KeptFolder } from './kept-folder.ts';

/** A battle that can be taken up again. */
export interface Unfinished {
  battle: string;
  /** In milliseconds since 1970. */
  played: number;
  /** Null for a damaged file, which says what is wrong with it when it is opened. */
  about: {
    title: Text;
    sides: Pair<Text>;
    seats: Pair<Seat>;
    turn: number;
    last: number;
    notes?: number;
    whatIf?: true;
  } | null;
}

/** The name of a battle that has branched off from another starts so. */
export const WHAT_IF = 'what-if-';

const glimpse = z.object({
  players: pair(z.enum(SEATS)),
  freeTable: z.boolean().optional(),
  scenario: z.object({ title: text, turns: z.int(), sides: pair(z.object({ name: text })) }),
  turnStart: z.object({ position: z.object({ turn: z.int() }) }),
  events: z.array(z.object({ type: z.string() })),
  notes: notesSchema.optional(),
});

/** The app wrote the file itself, so the quickest reader will do. */
function glimpseAt(file: string) {
  try {
    return glimpse.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return null;
  }
}

/** The battles in progress, each an ordinary saved battle in one folder. */
export class Autosaves extends KeptFolder {
  constructor(folder: string) {
    super(folder, '.battle');
  }

  /** The last played first. */
  all(): Unfinished[] {
    return this.entries().map(({ name, changed }) => ({ battle: name, played: changed, about: this.about(name) }));
  }

  keep(battle: string, match: Match, notes: Notes): void {
    this.write(battle, battleBytes(match, notes));
  }

  private about(battle: string): Unfinished['about'] {
    const read = glimpseAt(this.fileOf(battle));
    if (!read) return null;
    const { players, freeTable, scenario, turnStart, events, notes } = read;
    const { title, turns, sides } = scenario;
    return {
      title,
      sides: [sides[0].name, sides[1].name],
      seats: players,
      turn: events.some(({ type }) => type === 'turn') ? turnStart.position.turn + 1 : 0,
      last: freeTable ? 0 : turns,
      ...(notes && { notes: countOf(notes) }),
      ...(battle.startsWith(WHAT_IF) && { whatIf: true as const }),
    };
  }
}

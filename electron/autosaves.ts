import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Pair, Text } from '../src/board/basics.ts';
import { pair, text } from '../src/engine/fields.ts';
import { type Match, SEATS, type Seat } from '../src/match/match.ts';
import { countOf, type Notes, notesSchema } from '../src/match/replay/notes.ts';
import { battleBytes } from '../src/match/saving.ts';
import { writeText } from '../src/scenario/files.ts';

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

export const battleName = z.string().regex(/^[\w-]{1,80}$/);

const glimpse = z.object({
  players: pair(z.enum(SEATS)),
  freeTable: z.boolean().optional(),
  scenario: z.object({ title: text, turns: z.coerce.number(), sides: pair(z.object({ name: text })) }),
  turnStart: z.object({ position: z.object({ turn: z.int() }) }),
  events: z.array(z.object({ type: z.string() })),
  notes: notesSchema.optional(),
});

/** The battles in progress, each an ordinary saved battle in one folder. */
export class Autosaves {
  constructor(private readonly folder: string) {}

  fileOf(battle: string): string {
    return join(this.folder, `${battle}.battle`);
  }

  /** The last played first. */
  all(): Unfinished[] {
    const names = existsSync(this.folder) && statSync(this.folder).isDirectory() ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.battle'))
      .flatMap((name) => battleName.safeParse(basename(name, '.battle')).data ?? [])
      .map((battle) => ({ battle, played: statSync(this.fileOf(battle)).mtimeMs, about: this.about(battle) }))
      .sort((a, b) => b.played - a.played);
  }

  keep(battle: string, match: Match, notes: Notes): void {
    mkdirSync(this.folder, { recursive: true });
    writeText(this.fileOf(battle), battleBytes(match, notes));
  }

  discard(battle: string): void {
    rmSync(this.fileOf(battle), { force: true });
  }

  private about(battle: string): Unfinished['about'] {
    try {
      const { players, freeTable, scenario, turnStart, events, notes } = glimpse.parse(
        JSON.parse(readFileSync(this.fileOf(battle), 'utf8')),
      );
      const { title, turns, sides } = scenario;
      const hasBegun = events.some(({ type }) => type === 'turn');
      const turn = hasBegun ? turnStart.position.turn + 1 : 0;
      const more = {
        ...(notes && { notes: countOf(notes) }),
        ...(battle.startsWith(WHAT_IF) && { whatIf: true as const }),
      };
      return {
        title,
        sides: [sides[0].name, sides[1].name],
        seats: players,
        turn,
        last: freeTable ? 0 : turns,
        ...more,
      };
    } catch {
      return null;
    }
  }
}

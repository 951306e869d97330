import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { cached, type Text } from '../src/board/basics.ts';
import { text } from '../src/engine/fields.ts';
import type { Draft } from '../src/scenario/edit/draft.ts';
import { readDocument, writeText } from '../src/scenario/files.ts';
import { readChecked, readDraft } from '../src/scenario/scenario.ts';
import { readShape } from '../src/scenario/shape.ts';
import { battleName } from './autosaves.ts';

const DRAFT_FORMAT = { format: 'sandtable-draft', version: 1 } as const;

/** The user's own file that a draft belongs in, and when that was last changed as far as the draft knows. */
const home = z.object({ file: z.string(), changed: z.number() });
export type Home = z.output<typeof home>;

const keptDraft = z.object({
  format: z.literal(DRAFT_FORMAT.format),
  version: z.literal(DRAFT_FORMAT.version),
  home: home.nullable(),
  scenario: z.looseObject({ title: text }),
});

/** Work that was never saved or discarded. */
export interface Recoverable {
  draft: string;
  /** Null for a damaged file, which says what is wrong with it when it is opened. */
  title: Text | null;
  /** In milliseconds since 1970. */
  changed: number;
}

/** The end of a file, which holds its pictures. They are most of it, and seldom change. */
const encoded = new WeakMap<Draft['pictures'], Buffer>();

/** The unsaved changes of the editor, kept against a crash. */
export class Recovery {
  constructor(readonly folder: string) {}

  /** The last changed first. */
  all(): Recoverable[] {
    const names = existsSync(this.folder) && statSync(this.folder).isDirectory() ? readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => battleName.safeParse(basename(name, '.json')).data ?? [])
      .map((draft) => ({ draft, title: this.titleOf(draft), changed: statSync(this.fileOf(draft)).mtimeMs }))
      .sort((a, b) => b.changed - a.changed);
  }

  keep(name: string, { pictures, ...scenario }: Draft, home: Home | null): void {
    mkdirSync(this.folder, { recursive: true });
    const rest = JSON.stringify({ ...DRAFT_FORMAT, home, scenario }).slice(0, -'}}'.length);
    const bytes = cached(encoded, pictures, () => Buffer.from(`,"pictures":${JSON.stringify(pictures)}}}`));
    writeText(this.fileOf(name), Buffer.concat([Buffer.from(rest), bytes]));
  }

  read(name: string): { draft: Draft; home: Home | null } {
    return readChecked(readDocument(this.fileOf(name)), (value, problems) => {
      const kept = readShape(keptDraft, value, problems);
      const draft = kept && readDraft(kept.scenario, problems.at('scenario'));
      return draft && { draft, home: kept.home };
    }).read;
  }

  discard(name: string): void {
    if (existsSync(this.fileOf(name))) rmSync(this.fileOf(name));
  }

  private fileOf(name: string): string {
    return join(this.folder, `${name}.json`);
  }

  private titleOf(name: string): Text | null {
    try {
      return keptDraft.parse(readDocument(this.fileOf(name)).value).scenario.title;
    } catch {
      return null;
    }
  }
}

import { z } from 'zod';
import { cached, type Text } from '../../src/board/basics.ts';
import { Problems } from '../../src/board/problems.ts';
import { text } from '../../src/engine/fields.ts';
import type { Draft } from '../../src/scenario/edit/draft.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { headerFor, readKind } from '../../src/scenario/files/formats.ts';
import { readShape } from '../../src/scenario/files/shape.ts';
import { dataAt } from '../../src/scenario/files/target.ts';
import { readChecked, readDraft } from '../../src/scenario/scenario.ts';
import { KeptFolder } from './kept-folder.ts';

/** The user's own file that a draft belongs in, and when that was last changed as far as the draft knows. */
const home = z.object({ file: z.string(), changed: z.number() });
export type Home = z.output<typeof home>;

const keptDraft = z.object({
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
export class Recovery extends KeptFolder {
  constructor(folder: string) {
    super(folder, '.json');
  }

  /** The last changed first. */
  all(): Recoverable[] {
    return this.entries().map(({ name, changed }) => ({ draft: name, title: this.titleOf(name), changed }));
  }

  keep(name: string, { pictures, ...scenario }: Draft, home: Home | null): void {
    const rest = JSON.stringify({ ...headerFor('draft'), home, scenario }).slice(0, -'}}'.length);
    const bytes = cached(encoded, pictures, () => Buffer.from(`,"pictures":${JSON.stringify(pictures)}}}`));
    this.write(name, Buffer.concat([Buffer.from(rest), bytes]));
  }

  read(name: string): { draft: Draft; home: Home | null } {
    return readChecked(readDocument(this.fileOf(name)), (value, problems) => {
      const kept = readKind(value, ['draft'], problems) && readShape(keptDraft, value, problems);
      const draft = kept && readDraft(kept.scenario, problems.at('scenario'));
      return draft && { draft, home: kept.home };
    }).read;
  }

  private titleOf(name: string): Text | null {
    return readShape(keptDraft, dataAt(this.fileOf(name)), new Problems())?.scenario.title ?? null;
  }
}

import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../../src/scenario/edit/draft.ts';
import { saveScenario } from '../../src/scenario/writing.ts';
import type { Profile } from '../profile/profile.ts';
import type { Home } from '../profile/recovery.ts';

const lastChangeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export const homeAt = (file: string): Home => ({ file, changed: lastChangeOf(file) });

/** The scenario that the editor shows, and where it is kept. */
export class DraftInHand {
  unsaved: boolean;

  /** `safe` is what could be had again without saving. `name` is that of its recovery file. */
  constructor(
    public draft: Draft,
    private safe: Draft | null,
    public home: Home | null,
    private readonly profile: Profile,
    private readonly name: string = randomUUID(),
  ) {
    this.unsaved = safe === null;
  }

  get fileName(): string | null {
    return this.home && basename(this.home.file);
  }

  /** The file that it may be saved to without a question: its own, if nothing else has changed that meanwhile. */
  get file(): string | null {
    const { home } = this;
    return home && lastChangeOf(home.file) === home.changed ? home.file : null;
  }

  change(draft: Draft): void {
    const { recovery } = this.profile;
    this.draft = draft;
    this.unsaved = !isDeepStrictEqual(draft, this.safe);
    try {
      if (this.unsaved) recovery.keep(this.name, draft, this.home);
      else recovery.discard(this.name);
    } catch (cause) {
      this.profile.report({ key: 'trouble.recovery', file: recovery.folder, cause });
    }
  }

  save(file: string): void {
    // Until it has worked the file counts as changed, so that after a failure the next try asks for another.
    if (this.home?.file === file) this.home = { file, changed: -1 };
    saveScenario(this.draft, file);
    this.home = homeAt(file);
    this.safe = this.draft;
    this.change(this.draft);
  }

  abandon(): void {
    this.profile.recovery.discard(this.name);
  }
}

import { stripComments } from 'jsonc-parser';
import { z } from 'zod';
import type { Text } from '../../src/board/basics.ts';
import { key } from '../../src/engine/fields.ts';
import { rulesetOf } from '../../src/rules/registry.ts';
import type { Draft } from '../../src/scenario/edit/draft.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import type { Review } from '../../src/scenario/review/review.ts';
import { reviewAside } from '../../src/scenario/review/review-pool.ts';
import { readChecked, readDraft, readScenario, type Scenario } from '../../src/scenario/scenario.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { DraftInHand, homeAt } from '../host/draft-in-hand.ts';
import type { Dialogs } from '../host/host.ts';
import { isShipped, type Library } from '../host/library.ts';
import { keptUnit } from '../profile/my-units.ts';
import type { Profile } from '../profile/profile.ts';
import { fileNameFor } from '../texts.ts';
import { draft, type InputOf } from './desk.ts';

export const WORKSHOP_REQUESTS = {
  review: draft,
  saveDraft: z.strictObject({ rename: z.boolean() }),
  myUnits: key,
  keepUnit: keptUnit,
  dropUnit: z.strictObject({ ruleset: key, id: key }),
};
type Input<Name extends keyof typeof WORKSHOP_REQUESTS> = InputOf<typeof WORKSHOP_REQUESTS, Name>;

/** Where a draft stands with its file. */
export interface Standing {
  fileName: string | null;
  unsaved: boolean;
}

export interface Design extends Standing {
  draft: Draft;
  /** Its file has comments, which a save would not keep; so it is treated as a copy. */
  commented: boolean;
}

const asDocument = (value: unknown) => ({ file: '', text: '', value });
const draftFrom = (value: unknown): Draft => readChecked(asDocument(value), readDraft).read;

/** The editor's side of the main process. The window makes the edits; this checks them and keeps them. */
export class Workshop {
  current: DraftInHand | null = null;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly profile: Profile,
    private readonly library: () => Library,
  ) {}

  /** One that is `unsaved` from the start holds work that the user would have to do again. */
  begin(source: unknown, unsaved = false): Design {
    const draft = draftFrom(source);
    return this.take(new DraftInHand(draft, unsaved ? null : draft, null, this.profile));
  }

  /** A shipped scenario opens as a copy. */
  open(file: string): Design {
    const document = readDocument(file);
    const draft = readChecked(document, readDraft).read;
    const commented = stripComments(document.text) !== document.text;
    this.profile.recent.note(file);
    const home = isShipped(file) || commented ? null : homeAt(file);
    return { ...this.take(new DraftInHand(draft, draft, home, this.profile)), commented };
  }

  recover(name: string): Design {
    const { draft, home } = this.profile.recovery.read(name);
    return this.take(new DraftInHand(draft, null, home, this.profile, name));
  }

  /** For a window that was reloaded. */
  resumed(): Design | null {
    return this.current && this.take(this.current);
  }

  /** Null for its `pictures` says that they are those of the last draft. */
  async review(source: Record<string, unknown>): Promise<Review & Standing> {
    const held = this.held();
    const { pictures } = held.draft;
    held.change(source.pictures === null ? { ...draftFrom({ ...source, pictures: {} }), pictures } : draftFrom(source));
    return { ...(await reviewAside(held.draft, this.profile.language)), ...standingOf(held) };
  }

  /** The draft as it would be played from its file. */
  scenario(source: unknown): Scenario {
    return readChecked(asDocument(JSON.parse(scenarioText(draftFrom(source)))), readScenario).read;
  }

  async saveDraft({ rename }: Input<'saveDraft'>): Promise<Standing | null> {
    const held = this.held();
    const suggestion = held.home?.file ?? this.nameFor(held.draft.title);
    const file = (!rename && held.file) || (await this.dialogs.fileToSave(suggestion, 'scenario'));
    if (file === null) return null;
    held.save(file);
    this.library().remember(file, true);
    this.profile.recent.note(file);
    return standingOf(held);
  }

  myUnits(ruleset: string) {
    return this.profile.myUnits.of(rulesetOf(ruleset));
  }

  keepUnit(kept: Input<'keepUnit'>) {
    this.profile.myUnits.keep(rulesetOf(kept.ruleset), kept);
    return this.myUnits(kept.ruleset);
  }

  dropUnit({ ruleset, id }: Input<'dropUnit'>) {
    this.profile.myUnits.drop(rulesetOf(ruleset), id);
    return this.myUnits(ruleset);
  }

  /** Puts the draft away, after offering to save its changes. False if the user would rather stay. */
  async leave(): Promise<boolean> {
    if (this.current?.unsaved) {
      const wish = await this.dialogs.aboutUnsaved('scenario');
      if (wish === 'cancel' || (wish === 'save' && (await this.saveDraft({ rename: false })) === null)) return false;
      this.current.abandon();
    }
    this.current = null;
    return true;
  }

  private nameFor(title: Text): string {
    return `${fileNameFor(title, this.profile.language)}.sandtable`;
  }

  private take(held: DraftInHand): Design {
    this.current = held;
    return { draft: held.draft, commented: false, ...standingOf(held) };
  }

  private held(): DraftInHand {
    if (!this.current) throw new Error('No scenario is being edited.');
    return this.current;
  }
}

const standingOf = ({ fileName, unsaved }: DraftInHand): Standing => ({ fileName, unsaved });

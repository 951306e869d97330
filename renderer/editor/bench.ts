import { batch, computed, signal } from '@preact/signals';
import type { Design, Standing } from '../../electron/desks/workshop.ts';
import { SAFE_COLOURS } from '../../src/art/drawing/colours.ts';
import type { Shape } from '../../src/art/drawing/shapes.ts';
import type { Pair, Side } from '../../src/board/basics.ts';
import { Board } from '../../src/board/board.ts';
import type { GameMap } from '../../src/board/map.ts';
import type { Seat } from '../../src/match/match.ts';
import { intoAlternative, type Lot, withAlternative } from '../../src/scenario/edit/alternatives.ts';
import { coloursIn, type Draft, type Edit } from '../../src/scenario/edit/draft.ts';
import { withDistinctIds } from '../../src/scenario/edit/forces.ts';
import { historyOf, recorded, redone, undone } from '../../src/scenario/edit/history.ts';
import { isSameButForUnderlay, scanOf } from '../../src/scenario/edit/pictures.ts';
import { groundIn } from '../../src/scenario/edit/reading.ts';
import { rosterIn } from '../../src/scenario/edit/roster.ts';
import type { Outfit } from '../../src/scenario/forms/outfit.ts';
import type { Review } from '../../src/scenario/review/review.ts';
import { ask } from '../host.ts';
import { remark, reporting } from '../notices.ts';
import { language, settings } from '../settings.ts';
import { ui, wordingWith } from '../texts/index.ts';
import { Hand } from './hand.ts';

export const TABS = [
  'ground',
  'picture',
  'zones',
  'sides',
  'forces',
  'plans',
  'triggers',
  'victory',
  'story',
  'rules',
] as const;
export type Tab = (typeof TABS)[number];

/** A pointer that has reached no new hex for this long is at rest. */
const RESTING_MS = 160;

/** A scenario in the editor: its history, what is chosen in it, and what the rules last said of it. */
export class Bench {
  readonly history;
  readonly standing;
  readonly review = signal<Review>({ checks: [], faces: [] });
  /** The review is of the draft as it is now. */
  readonly isReviewed = signal(false);
  readonly hand = new Hand(this);

  readonly tab = signal<Tab>('ground');
  /** The side that new units join. */
  readonly side = signal<Side>(0);
  /** The ids of the units that are selected. */
  readonly selection = signal<readonly string[]>([]);
  /** The index of the trigger that is open. */
  readonly trigger = signal<number | null>(null);
  /** The alternative that is shown, and edited, in place of its side's main set-up. */
  readonly lot = signal<Lot | null>(null);

  /** The picture under the grid is in view, if there is one. */
  readonly showsPicture = signal(true);

  /** Who played it when it was last tried out. */
  trialSeats: Pair<Seat> | null = null;

  /** What a drag would make of the draft, if it ended now. */
  private readonly tentative = signal<Draft | null>(null);
  /** Those that the main process is known to have, which are not sent again. */
  private picturesSent: Draft['pictures'] | null = null;
  readonly wet = signal<readonly Shape[]>([]);
  private drying: ReturnType<typeof setTimeout> | undefined;
  private reviewing: Promise<void> | null = null;

  /** As it would be saved. */
  readonly whole = computed(() => this.history.value.present);
  private readonly settled = computed(() => {
    const [whole, lot] = [this.whole.value, this.lot.value];
    return lot ? withAlternative(whole, lot) : whole;
  });
  /** As it is shown. */
  readonly draft = computed(() => this.tentative.value ?? this.settled.value);
  private readonly map = computed(() => this.draft.value.map);
  private lastLand: GameMap | undefined;
  /** The map, less the changes that only move its picture. */
  private readonly land = computed(() => {
    const map = this.map.value;
    this.lastLand = this.lastLand && isSameButForUnderlay(this.lastLand, map) ? this.lastLand : map;
    return this.lastLand;
  });
  readonly board = computed(() => new Board(groundIn(this.land.value), this.outfit.scale));
  private readonly underlay = computed(() => this.map.value.underlay);
  private readonly pictures = computed(() => this.draft.value.pictures);
  readonly scan = computed(() => scanOf(this.underlay.value, this.pictures.value));
  readonly colours = computed(() => (settings.colours.value === 'safe' ? SAFE_COLOURS : coloursIn(this.draft.value)));
  /** The screens' words and the ruleset's. */
  readonly words = computed(() => wordingWith(this.outfit.texts));

  constructor(
    { draft, fileName, unsaved }: Design,
    readonly outfit: Outfit,
  ) {
    this.history = signal(historyOf(withDistinctIds(draft)));
    if (this.whole.peek() !== draft) remark(ui('editor.twins'));
    this.standing = signal<Standing>({ fileName, unsaved });
  }

  /** Changes the draft as it is shown. Changes of the same `run` that follow each other are undone as one. */
  edit(edit: Edit, run?: string): void {
    const [shown, lot] = [this.settled.peek(), this.lot.peek()];
    const edited = edit(shown);
    const traits = this.outfit.unitFields.map(({ name }) => name);
    this.editWhole(
      (whole) => (edited === shown ? whole : lot ? intoAlternative(whole, edited, lot, traits) : edited),
      run,
    );
  }

  /** The same, for a change that must reach into every alternative. */
  editWhole(edit: Edit, run?: string): void {
    const [whole, { mostUnits }] = [this.whole.peek(), this.outfit];
    const edited = edit(whole);
    const overflows = rosterIn(edited).length > Math.max(mostUnits, rosterIn(whole).length);
    if (overflows) remark(ui('forces.tooMany', { limit: mostUnits }));
    batch(() => {
      this.attempt(null);
      this.hand.draftChanged();
      this.history.value = recorded(this.history.peek(), overflows ? whole : edited, run);
    });
  }

  /** Shows an edit without making it, in place of the last one shown; null shows none. */
  attempt(edit: Edit | null): void {
    clearTimeout(this.drying);
    batch(() => {
      if (this.wet.peek().length > 0) this.wet.value = [];
      this.tentative.value = edit?.(this.settled.peek()) ?? null;
    });
  }

  /** The same for a change of the ground, which takes too long to print while the pointer moves: `wet` stands for it. */
  attemptAtRest(edit: Edit, wet: readonly Shape[]): void {
    clearTimeout(this.drying);
    this.wet.value = wet;
    this.drying = setTimeout(() => this.attempt(edit), RESTING_MS);
  }

  undo(): void {
    this.wind(undone);
  }

  redo(): void {
    this.wind(redone);
  }

  open(tab: Tab): void {
    batch(() => {
      this.hand.drop();
      this.tab.value = tab;
      if (tab !== 'forces' && tab !== 'plans') this.lot.value = null;
    });
  }

  /** Has the main process check the draft and keep it against a crash. Settles once that is done for its latest state. */
  submit(): Promise<void> {
    this.isReviewed.value = false;
    this.reviewing ??= reporting('notice.failed', () => this.catchUp()).finally(() => (this.reviewing = null));
    return this.reviewing;
  }

  private async catchUp(): Promise<void> {
    let [sent, tongue] = [null as Draft | null, ''];
    while (sent !== this.whole.peek() || tongue !== language.peek()) {
      [sent, tongue] = [this.whole.peek(), language.peek()];
      const pictures = sent.pictures === this.picturesSent ? null : sent.pictures;
      this.picturesSent = null;
      const { fileName, unsaved, ...review } = await ask('review', { ...sent, pictures });
      this.picturesSent = sent.pictures;
      batch(() => {
        this.review.value = review;
        this.standing.value = { fileName, unsaved };
      });
    }
    this.isReviewed.value = true;
  }

  private wind(way: typeof undone): void {
    batch(() => {
      this.hand.cancel();
      this.hand.draftChanged();
      this.history.value = way(this.history.peek());
      const lot = this.lot.peek();
      if (lot && !this.whole.peek().sides[lot.side].alternatives[lot.index]) this.lot.value = null;
    });
  }
}

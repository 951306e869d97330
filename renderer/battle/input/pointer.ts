import { batch, computed, effect, signal } from '@preact/signals';
import type { Space } from '../../../src/board/board.ts';
import type { Offer, UnitReport } from '../../../src/match/sitting.ts';
import { ask } from '../../host.ts';
import type { Drag, Hints, MapListener, Pick, Spot } from '../../map/types.ts';
import type { Table } from '../table/table.ts';

export const isOnMap = ({ action }: Offer): boolean => action.to !== undefined || action.target !== undefined;

/** What takes the player's place at the map. */
export interface StandingTool {
  click(pick: Pick | null): void;
  press(spot: Spot): Drag | undefined;
  escape(): void;
  hints(): Partial<Hints>;
}

/** What the player is looking at and about to choose. Nothing here commits anything but `table.choose`. */
export class Pointer implements MapListener {
  readonly selected = signal<number | null>(null);
  readonly hovered = signal<Pick | null>(null);
  /** The offers of one unusual kind that the player has asked to see on the map, in place of the usual ones. */
  readonly mode = signal<{ label: string; offers: Offer[] } | null>(null);
  /** The offers for the place or counter that was clicked. */
  readonly menu = signal<{ pick: Pick; offers: Offer[] } | null>(null);
  /** The offer whose button is under the pointer. */
  readonly considered = signal<Offer | null>(null);
  /** The place of the line of the log that was clicked, until the player turns back to the map. */
  readonly spotlight = signal<{ space: Space } | null>(null);
  /** Counts the map's movements, for whatever is pinned to it. */
  readonly moves = signal(0);
  readonly report = signal<(UnitReport & { unit: number }) | null>(null);

  /** While there is one, clicks on the map are its own, and Escape puts it away. */
  readonly tool = signal<{ click(pick: Pick | null): void } | null>(null);

  /** While there is one, and no `tool`, the map is its own. Nothing is offered there. */
  readonly standing = signal<StandingTool | null>(null);
  readonly isLent = computed(() => this.tool.value !== null || this.standing.value !== null);

  /** Of several units that could act, the one that the player has clicked. */
  private readonly held = signal<number | null>(null);

  /** The units that the question has actions for, picks aside. */
  readonly actors = computed(() => [
    ...new Set(
      this.table.question.value?.offers.flatMap(({ tone, action }) => (tone === 'pick' ? [] : (action.unit ?? []))),
    ),
  ]);
  /** The units that the player may turn to, in the order of their numbers. */
  readonly ready = computed(() => {
    const picks = this.table.question.value?.offers.flatMap(({ tone, free, usual, action }) =>
      tone === 'pick' && (usual || !free) ? (action.unit ?? []) : [],
    );
    return [...new Set([...(picks ?? []), ...this.actors.value])].sort((a, b) => a - b);
  });
  /** The unit that the question is about, if it is about one. */
  readonly subject = computed(() => (this.actors.value.length > 1 ? this.held.value : (this.actors.value[0] ?? null)));
  /** All but the actions of other units. */
  readonly offers = computed(() =>
    (this.table.question.value?.offers ?? []).filter(
      ({ tone, action: { unit = null } }) => tone === 'pick' || unit === null || unit === this.subject.value,
    ),
  );
  /** Those that commit the selected unit to act. */
  readonly picks = computed(() =>
    this.offers.value.filter(
      ({ tone, free, company, action }) =>
        tone === 'pick' && !free && (company ?? [action.unit]).includes(this.selected.value ?? -1),
    ),
  );
  /** The unit whose card is shown. */
  readonly featured = computed(() => this.selected.value ?? this.subject.value ?? this.table.actor.value?.unit ?? null);
  /** The player is looking at a unit other than the one that is acting, so no offer is on the map. */
  readonly looking = computed(() => ![null, this.subject.value].includes(this.selected.value) && !this.menu.value);
  /** That of the selected unit, even the one that is acting, unless something else has been asked for. */
  readonly outlook = computed(() => {
    const report = this.report.value;
    return report?.unit === this.selected.value && !this.menu.value && !this.mode.value ? report.outlook : null;
  });
  /** The outlook takes the place of the question, and is not just a background to it. */
  readonly surveying = computed(
    () => this.outlook.value !== null && (this.looking.value || this.outlook.value.numbered),
  );
  readonly shown = computed(() =>
    this.looking.value || this.isLent.value
      ? []
      : (this.mode.value?.offers ?? this.offers.value.filter((offer) => offer.usual && isOnMap(offer))),
  );

  /** What could be done to the enemy or the place under the pointer, before any click. */
  readonly previewed = computed(() => {
    const pick = this.hovered.value;
    const offers = pick && !this.menu.value && !this.isLent.value ? this.offersAt(pick) : [];
    return pick && offers.some(({ tone }) => tone !== 'go') ? { pick, offers } : null;
  });

  private readonly stops: (() => void)[];

  constructor(private readonly table: Table) {
    this.stops = [
      table.question.subscribe(() => this.back()),
      // A counter may leave from under a pointer that is at rest.
      table.scene.subscribe(({ counters }) => {
        const pick = this.hovered.peek();
        if (pick?.counter != null && !counters.some(({ id, at }) => id === pick.counter && at === pick.space))
          this.hovered.value = { ...pick, counter: null };
      }),
      effect(() => this.fetchReport()),
    ];
  }

  click(pick: Pick | null): void {
    this.table.show.dispatches.value = [];
    const tool = this.tool.value ?? this.standing.value;
    if (tool) {
      tool.click(pick);
      return;
    }
    const wasOpen = this.menu.value !== null;
    const offers = pick ? this.offersAt(pick) : [];
    const [only, another] = offers;
    const counter = pick?.counter ?? null;
    const atOnce =
      counter === null || (this.mode.value && only?.action.target === counter)
        ? only?.tone === 'go' && !another && !wasOpen && only
        : !this.mode.value &&
          this.offers.value.find(({ free, usual, action }) => free && usual && action.unit === counter);
    if (atOnce) {
      this.table.choose(atOnce.action);
      return;
    }
    batch(() => {
      const dismissing = wasOpen && counter === null;
      this.menu.value = pick && only && !dismissing ? { pick, offers } : null;
      if (only || dismissing) this.selected.value = counter ?? this.held.value;
      else this.select(counter);
      this.considered.value = null;
    });
  }

  /** During the set-up a counter can be dragged to its place. Any other press is a click, or moves the map. */
  press(pressed: Spot): Drag | undefined {
    if (this.standing.value) return this.tool.value ? undefined : this.standing.value.press(pressed);
    const { counter, space, point } = pressed;
    const { map, scene, question } = this.table;
    if (!map || scene.value.turn > 0 || this.mode.value || counter === null || !this.ready.value.includes(counter))
      return undefined;
    let pick = this.offers.value.find(({ free, usual, action }) => free && usual && action.unit === counter);
    const putDown = (to: Space) => {
      const offer = this.shown.peek().find(({ action }) => action.to === to && action.unit === counter);
      if (offer) this.table.choose(offer.action);
    };
    return {
      move: () => {
        if (pick) this.table.choose(pick.action);
        pick = undefined;
      },
      release: async (spot, moved) => {
        if (!moved) return this.click({ counter, space, point: map.inWindow(point) });
        // A quick drag is over before the unit's places have come.
        await new Promise((done) => {
          const stop = effect(() => void (question.value && setTimeout(() => done(stop()))));
        });
        putDown(spot.space);
      },
    };
  }

  select(counter: number | null): void {
    this.selected.value = counter;
    this.held.value =
      counter !== null && this.actors.value.length > 1 && this.actors.value.includes(counter) ? counter : null;
  }

  hover(pick: Pick | null): void {
    this.hovered.value = pick;
    if (pick) this.spotlight.value = null;
  }

  moved(): void {
    this.moves.value++;
  }

  /** One step back: out of a menu or a look, or else putting down the unit in hand. */
  escape(): void {
    const plain = this.selected.value === null && !this.menu.value && !this.mode.value;
    const putDown = plain && this.offers.value.find(({ backs }) => backs);
    if (this.tool.value) this.tool.value = null;
    else if (this.standing.value) this.standing.value.escape();
    else if (putDown) this.table.choose(putDown.action);
    else this.back();
  }

  /** Back to the plain question. */
  back(): void {
    batch(() => {
      this.select(null);
      this.spotlight.value = null;
      this.mode.value = null;
      this.menu.value = null;
      this.considered.value = null;
    });
  }

  /** Those for the counter and its place; or, on bare ground, for the place and whoever stands in it. */
  offersAt({ space, counter }: Pick): Offer[] {
    const { counters } = this.table.scene.value;
    const fitsCounter = ({ usual, tone }: Offer) => usual || tone === 'attack';
    const pool = counter !== null && !this.mode.value ? this.offers.value.filter(fitsCounter) : this.shown.value;
    const here = pool.filter(({ action }) => action.to === space);
    const target =
      counter ?? counters.find(({ id, at }) => at === space && pool.some(({ action }) => action.target === id))?.id;
    const aimed = pool.filter(({ action }) => target !== undefined && action.target === target);
    return [...aimed, ...here];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  /** Asks again whenever the featured unit or the scene changes; the function returned drops a late reply. */
  private fetchReport(): () => void {
    const unit = this.featured.value;
    let wanted = this.table.scene.value.counters.some(({ id }) => id === unit);
    if (unit === null || !wanted) this.report.value = null;
    else {
      // At instant speed, many units are featured in turn before any could be shown.
      queueMicrotask(async () => {
        const report = wanted ? await ask('unit', { unit, moment: this.table.moment }) : null;
        if (wanted) this.report.value = report && { ...report, unit };
      });
    }
    return () => {
      wanted = false;
    };
  }
}

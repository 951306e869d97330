import { computed, effect, type Signal, signal } from '@preact/signals';
import type { Space } from '../../../src/board/board.ts';
import type { OverlayKind } from '../../../src/board/overlays.ts';
import type { Fact } from '../../../src/engine/contracts/presenter.ts';
import type { Account, Overlay, Sight } from '../../../src/engine/contracts/surveyor.ts';
import type { Inquiry } from '../../../src/match/shown/survey.ts';
import { together } from '../../common/together.ts';
import { ask } from '../../host.ts';
import type { MapView, Pick } from '../../map/types.ts';
import { settings } from '../../settings.ts';
import type { Pointer } from '../input/pointer.ts';
import type { Table } from '../table/table.ts';

/** All that is known of the place under the pointer. */
export interface Spot {
  pick: Pick;
  facts: Fact[];
  /** What it would take for the featured unit to go there, or to fire on the enemy there. */
  errand?: { about: 'move' | 'shot'; unit: number; account: Account };
}

/** What the player has laid over the map to study it. It commits nothing. */
export class Lens {
  readonly overlay = signal<OverlayKind | null>(null);
  /** The places that have been clicked with the sight tool: none, one or two. */
  readonly ends = signal<readonly Space[]>([]);
  readonly sighting = computed(() => this.pointer.tool.value === this.sightTool);

  // Each of these is the latest answer, which stays until the next one comes.
  readonly tracing = signal<(Overlay & { kind: OverlayKind }) | null>(null);
  readonly sight = signal<(Sight & { from: Space; to: Space }) | null>(null);
  readonly spot = signal<Spot | null>(null);

  private readonly sightTool = {
    click: (pick: Pick | null) => {
      const [from, to] = this.ends.value;
      if (!pick) this.ends.value = [];
      else
        this.ends.value =
          from === undefined || to !== undefined || from === pick.space ? [pick.space] : [from, pick.space];
    },
  };

  constructor(
    readonly table: Table,
    readonly pointer: Pointer,
  ) {}

  toggle(kind: OverlayKind): void {
    this.overlay.value = this.overlay.value === kind ? null : kind;
  }

  toggleSight(): void {
    this.ends.value = [];
    this.pointer.tool.value = this.sighting.value ? null : this.sightTool;
  }

  /** Keeps a map up to date, until the function that is returned is called. */
  attach(map: MapView): () => void {
    const dressed = (then: () => void) => effect(() => this.table.backdrop && then());
    const stops = [
      this.follow(this.tracing, () => this.fetchTracing()),
      this.follow(this.sight, () => this.fetchSight()),
      this.follow(this.spot, () => this.fetchSpot()),
      this.overlay.subscribe(() => (this.pointer.spotlight.value = null)),
      dressed(() => map.setTracing(this.tracing.value)),
      dressed(() => map.setNumbering(settings.numbering.value)),
      dressed(() => {
        const [[from], sight] = [this.ends.value, this.sight.value];
        const shown = this.sighting.value && from !== undefined;
        map.setThread(shown ? { from, ends: sight?.thread, blockers: sight?.blockers ?? [] } : null);
      }),
      dressed(() => {
        const { when, path } = this.spot.value?.errand?.account ?? {};
        // A move that is on offer has an arrow of its own.
        map.setWay(path && when !== 'now' ? { path, barred: when === 'never' } : null);
      }),
    ];
    return together(stops);
  }

  /** Asks again whenever the scene changes, or any signal that the question reads; a late answer is dropped. */
  private follow<T>(answer: Signal<T | null>, fetch: () => Promise<T | null> | null): () => void {
    return effect(() => {
      let wanted = true;
      const coming = this.table.scene.value && fetch();
      if (!coming) answer.value = null;
      void coming?.then((value) => {
        if (wanted) answer.value = value;
      });
      return () => {
        wanted = false;
      };
    });
  }

  private inquire(inquiry: Inquiry) {
    return ask('survey', { inquiry, moment: this.table.moment });
  }

  private fetchTracing() {
    const kind = this.overlay.value;
    if (!kind) return null;
    const unit = this.pointer.featured.value ?? undefined;
    return this.inquire({ about: 'overlay', kind, unit }).then((found) =>
      found?.overlay ? { ...found.overlay, kind } : null,
    );
  }

  private fetchSight() {
    if (!this.sighting.value) return null;
    const [from, to = this.pointer.hovered.value?.space] = this.ends.value;
    if (from === undefined || to === undefined || to === from) return null;
    return this.inquire({ about: 'sight', from, to }).then((found) =>
      found?.sight ? { ...found.sight, from, to } : null,
    );
  }

  private fetchSpot(): Promise<Spot> | null {
    const pick = this.pointer.hovered.value;
    if (!pick) return null;
    const inquiry = this.errandAt(pick);
    return Promise.all([ask('ground', pick.space), inquiry && this.inquire(inquiry)]).then(([facts, found]) => ({
      pick,
      facts,
      ...(inquiry &&
        found?.account && { errand: { about: inquiry.about, unit: inquiry.unit, account: found.account } }),
    }));
  }

  /** Only while the battle waits for the player, and a click on the map would be about that unit. */
  private errandAt({ space, counter }: Pick): Extract<Inquiry, { about: 'move' | 'shot' }> | null {
    const { pointer, table } = this;
    const unit = pointer.selected.value ?? pointer.subject.value;
    if (unit === null || table.cue.value === null || pointer.isLent.value || pointer.menu.value) return null;
    const sideOf = (id: number | null) => table.scene.value.counters.find((one) => one.id === id)?.side;
    const [offer] = pointer.mode.value?.offers ?? [];
    if (offer) return offer.tone === 'go' ? { about: 'move', unit, to: space, verb: offer.action.verb } : null;
    return counter !== null && sideOf(counter) !== sideOf(unit)
      ? { about: 'shot', unit, target: counter }
      : { about: 'move', unit, to: space };
  }
}

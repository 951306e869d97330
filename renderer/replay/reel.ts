import { computed, effect, signal, untracked } from '@preact/signals';
import type { Outcome } from '../../electron/desks/desk.ts';
import { HEX_RADIUS } from '../../src/board/grid.ts';
import type { Viewer } from '../../src/engine/events.ts';
import type { Bearing, Mark, Page } from '../../src/match/replay/bearing.ts';
import type { Table } from '../battle/table/table.ts';
import { ask } from '../host.ts';
import { ui, written } from '../texts/index.ts';

/** While a replay plays, each step stays on show at least this long. */
const BREATH_MS = 120;
/** Laying out a long log again would be most of the time that a seek takes. */
const LINES_OF_LOG = 25;

/** A replay or a lesson on screen. The table shows each step; this winds it, and holds the caption up. */
export class Reel {
  readonly playing = signal(false);
  /** Where the slider has been dragged to, until the map has caught up. */
  readonly wanted = signal<number | null>(null);
  readonly showsWholeLog = signal(false);
  readonly dialog = signal<'caption' | 'delete' | 'branch' | 'secrets' | null>(null);
  /** The last caption that was come to. A lesson leaves it up while what it announced is acted out. */
  readonly lastPage = signal<Page | null>(null);
  /** The caption that is waiting to be read. */
  readonly page = computed(() => {
    const { cue, stepper } = this.table;
    return cue.value && cue.value.do !== 'curtain' && stepper.behind.value === 0 ? this.bearing.page : null;
  });
  /** The place that it is about, as a circle in map units. */
  readonly look = computed(() => {
    const [space = null, { board }] = [this.page.value?.look, this.table.backdrop];
    if (space === null) return null;
    const hexes = board.hexesOf(space).map((hex) => board.grid.centre(hex));
    const mean = (axis: 'x' | 'y') => hexes.reduce((total, centre) => total + centre[axis], 0) / hexes.length;
    return { space, centre: { x: mean('x'), y: mean('y') }, radius: HEX_RADIUS * (0.1 + Math.sqrt(hexes.length)) };
  });
  /** It was a caption that turned step by step on, and not the user. */
  private slowed = false;
  private readonly stops: (() => void)[];

  constructor(
    private readonly table: Table,
    private readonly first: Bearing,
  ) {
    table.rewinder = () => void this.request(() => ask('stepBack'));
    this.stops = [
      effect(() => this.holdUp()),
      effect(() => {
        const page = this.page.value;
        if (page) untracked(() => this.turnTo(page));
      }),
      effect(() => this.playOn()),
    ];
  }

  get bearing(): Bearing {
    return this.table.bearing.value ?? this.first;
  }

  /** Stops playing, and shows what a request gives. */
  request(request: () => Promise<Outcome>): Promise<boolean> {
    this.pause();
    this.showsWholeLog.value = false;
    return this.table.attempt(request);
  }

  /** Of the places that the slider passes while one is being fetched, only the last is sought. */
  async seek(stop: number): Promise<void> {
    const isSeeking = this.wanted.peek() !== null;
    this.wanted.value = stop;
    if (isSeeking) return;
    for (let sought = -1; sought !== this.wanted.peek(); ) {
      const next = this.wanted.peek() ?? stop;
      await this.request(() => ask('seek', next));
      await new Promise(requestAnimationFrame);
      sought = next;
    }
    this.wanted.value = null;
  }

  pause(): void {
    this.playing.value = false;
  }

  /** It plays as far as the next caption. From the end it starts again. */
  async playOrPause(): Promise<void> {
    if (this.playing.value) return this.pause();
    if (this.table.cue.value?.do === 'rest') await this.seek(0);
    else if (!this.table.isBusy.value) this.table.forward();
    this.playing.value = true;
  }

  /** The secrets of a battle that is not over are shown only after a question. Null is the view that it opened with. */
  viewAs(viewer: Viewer | null): void {
    if (this.bearing.guarded && viewer !== this.table.viewer.value) this.dialog.value = 'secrets';
    else void this.changeView(viewer);
  }

  /** Rolls that were yet to be shown are not skipped: it goes back to before them. */
  async changeView(viewer: Viewer | null): Promise<void> {
    const wasStopped = this.table.stepper.isStopped.value;
    await this.request(async () => {
      const changed = await (viewer === null ? ask('showAll', false) : ask('viewAs', viewer));
      return wasStopped && !('refusal' in changed) ? ask('stepBack') : changed;
    });
  }

  /** Several captions may share a stop. */
  goTo(mark: Mark): void {
    void ('number' in mark ? this.request(() => ask('turnTo', mark.number)) : this.seek(mark.stop));
  }

  /** Of a log with so many lines, how many of the first are left out until they are asked for. */
  linesFolded(lines: number): number {
    return this.showsWholeLog.value ? 0 : Math.max(0, lines - LINES_OF_LOG);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  /** For the projector. */
  private holdUp(): void {
    const [page, { correction }] = [this.page.value, this.bearing];
    const wrong = correction !== null && `${ui('lesson.wrong')} ${written(correction)}`;
    this.table.caption.value = page && (wrong || written(page.text));
  }

  private turnTo(page: Page): void {
    const { stepping, map } = this.table;
    this.lastPage.value = page;
    if (page.look !== null) void map?.bringIntoView(page.look, 0);
    const isUsersOwn = stepping.value && !this.slowed;
    this.slowed = page.slowly && this.bearing.isLesson && !isUsersOwn;
    stepping.value = isUsersOwn || this.slowed;
  }

  private playOn(): (() => void) | undefined {
    const cue = this.table.cue.value;
    if (!this.playing.value || !cue) return undefined;
    const goesOn = cue.do === 'wait' && !this.bearing.page;
    const timer = setTimeout(() => (goesOn ? this.table.proceed() : this.pause()), BREATH_MS);
    return () => clearTimeout(timer);
  }
}

import { batch, computed, effect, signal } from '@preact/signals';
import { item, type Side } from '../../src/board/basics.ts';
import type { Space } from '../../src/board/board.ts';
import type { Ruling } from '../../src/engine/umpire/rulings.ts';
import type { Docket } from '../../src/match/docket.ts';
import type { Pointer } from '../battle/input/pointer.ts';
import type { Table } from '../battle/table/table.ts';
import { isClubNight } from '../club/club-bar.tsx';
import { together } from '../common/together.ts';
import { ask } from '../host.ts';
import type { Pick } from '../map/types.ts';
import { outfits } from '../navigation.ts';
import { reporting } from '../notices.ts';
import { toolOf } from './tool.ts';

export const TABS = ['units', 'add', 'overrule', 'rolls'] as const;

/** A ruling that lacks only a click on the map. */
export interface Errand {
  /** Tells the button that it came from. */
  owner: string;
  hint: string;
  /** It stays in hand, for the next click. */
  repeats?: boolean;
  /** Null if that is nothing that it can use. */
  at(pick: Pick): Ruling | null;
}

/** The umpire's end of a battle on screen: what he has picked, and what he is about to rule. */
export class Umpire {
  readonly isOn;
  /** A lone player is being asked whether to see the computer's secrets. */
  readonly isWarning = signal(false);
  readonly docket = signal<Docket | null>(null);
  readonly tab = signal<(typeof TABS)[number]>('units');
  readonly unit = signal<number | null>(null);
  readonly target = signal<number | null>(null);
  /** The place that was last clicked, for its obstacles. */
  readonly place = signal<Space | null>(null);
  /** Whose units and traps are added. */
  readonly side = signal<Side>(0);
  readonly errand = signal<Errand | null>(null);
  readonly present = computed(() => this.docket.value?.units.filter(({ fate }) => fate === 'present') ?? []);
  readonly outfit;
  /** The screen showed one side only, and will again. */
  private wasPartial = false;
  private hasSeenAll = false;
  /** Hands back the rolls that he was called in front of. */
  private releaseRolls: (() => Promise<unknown>) | null = null;

  constructor(
    readonly table: Table,
    private readonly pointer: Pointer,
  ) {
    this.isOn = table.umpired;
    const ofRuleset = outfits.value.filter(({ ruleset }) => ruleset === table.playbill.ruleset);
    this.outfit = item(ofRuleset, 0);
  }

  /** Keeps up with the battle, until the function that is returned is called. */
  attach(): () => void {
    const { table, pointer, isOn } = this;
    const tool = toolOf(this);
    let wasWaiting = false;
    if (table.playbill.turns === 0 && table.viewer.value === 'all' && !table.opening.update.bearing) {
      isClubNight.value = true;
      this.begin();
    }
    const stops = [
      effect(() => {
        if (table.viewer.value !== 'all') isOn.value = false;
      }),
      // To play a free table's turn is to go back to play.
      table.question.subscribe((question) => {
        if (!question) return;
        const waits = question.prompt.key === 'prompt.freeTable';
        if (wasWaiting && !waits) isOn.value = false;
        wasWaiting = waits;
      }),
      isOn.subscribe((on) => (pointer.standing.value = on ? tool : null)),
      effect(() => {
        let wanted = isOn.value && !table.isBusy.value && Boolean(table.scene.value);
        if (wanted) void reporting('notice.failed', async () => this.takeUp(await ask('docket'), wanted));
        return () => {
          wanted = false;
        };
      }),
    ];
    return together(stops);
  }

  toggle(): void {
    const { table } = this;
    const isAlone = table.opening.seats.filter((seat) => seat === 'human').length === 1;
    if (this.isOn.value) void this.leave();
    else if (isAlone && !this.hasSeenAll && table.viewer.value !== 'all') this.isWarning.value = true;
    else void this.enter();
  }

  async enter(): Promise<void> {
    this.wasPartial = this.table.viewer.value !== 'all';
    this.hasSeenAll = true;
    this.begin();
    this.releaseRolls = await this.table.cup.holdRolls();
    if (!(await this.table.attempt(() => ask('showAll', true)))) this.isOn.value = false;
  }

  async leave(): Promise<void> {
    const { table, releaseRolls } = this;
    this.isOn.value = false;
    this.releaseRolls = null;
    if (this.wasPartial) await table.attempt(() => ask('showAll', false));
    if (!(await releaseRolls?.()) && table.cue.value?.do === 'wait') table.proceed();
  }

  /** False, after saying why, if it is refused. A unit that is made to act is then played as usual. */
  async rule(ruling: Ruling): Promise<boolean> {
    const stands = await this.table.attempt(() => ask('ruling', ruling));
    // A control that was refused is drawn again as it was.
    if (!stands) this.docket.value &&= { ...this.docket.value };
    if (stands && ruling.do === 'act') await this.leave();
    return stands;
  }

  /** Takes an errand in hand, or puts it down if it is in hand already. */
  hold(errand: Errand): void {
    this.pointer.tool.value = null;
    this.errand.value = this.errand.value?.owner === errand.owner ? null : errand;
  }

  async carryOut(errand: Errand, pick: Pick): Promise<void> {
    const ruling = errand.at(pick);
    if (ruling && (await this.rule(ruling)) && !errand.repeats) this.errand.value = null;
  }

  open(tab: (typeof TABS)[number]): void {
    batch(() => {
      this.tab.value = tab;
      this.errand.value = null;
      if (tab === 'overrule' && this.target.value === null) this.pickLatestPair();
    });
  }

  /** The argument is most likely about the last shot or charge. */
  private pickLatestPair(): void {
    const { unit, target } = this.table.log.value.findLast(({ type }) => type === 'action') ?? {};
    const [first, second] = [unit, target].map((id) => this.present.value.find((one) => one.id === id));
    if (first && second && (this.unit.value ?? unit) === unit)
      [this.unit.value, this.target.value] = [first.id, second.id];
  }

  private begin(): void {
    const { table, pointer } = this;
    batch(() => {
      const isBare = table.scene.value.counters.length === 0;
      this.open(table.throw.value ? 'rolls' : isBare ? 'add' : 'units');
      this.unit.value = pointer.selected.value;
      this.target.value = null;
      this.docket.value = null;
      pointer.back();
      pointer.tool.value = null;
      this.isOn.value = true;
    });
  }

  private takeUp(docket: Docket | null, wanted: boolean): void {
    if (!wanted) return;
    batch(() => {
      this.docket.value = docket;
      for (const picked of [this.unit, this.target]) {
        if (docket?.units[picked.value ?? -1]?.fate !== 'present') picked.value = null;
      }
    });
  }
}

import { signal } from '@preact/signals';
import type { BattleEvent } from '../../../src/engine/events.ts';
import type { RollEvent } from '../../../src/texts/story.ts';
import type { MapView } from '../../map/types.ts';
import { isStill, settings } from '../../settings.ts';
import { sound } from './sounds.ts';

const SPEEDS = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 } as const;
export const SPEED_NAMES = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];

/** How long each kind of event lasts at normal speed, in milliseconds. */
const LENGTHS: Record<BattleEvent['type'], number> = {
  turn: 900,
  message: 700,
  result: 700,
  action: 450,
  roll: 750,
  move: 260,
  travel: 200,
  strike: 450,
  hits: 250,
  effect: 300,
};

/** Each hex makes a `travel` so much longer. */
const SHARE_FOR_A_HEX = 0.3;

function soundOf(event: BattleEvent) {
  if (event.type === 'strike') return event.blow;
  if (event.type === 'move' || event.type === 'travel') return 'step';
  if (event.type === 'roll') return 'dice';
  return event.type === 'turn' || event.type === 'result' ? event.type : null;
}

/** Acts events out. What it puts on show stays until the next action, so that it can be read at leisure. */
export class Show {
  /** The latest action's throws. */
  readonly rolls = signal<readonly RollEvent[]>([]);
  /** The latest action's hits, by counter. */
  readonly hits = signal<ReadonlyMap<number, number>>(new Map());
  /** A new turn, for a moment. */
  readonly banner = signal<BattleEvent | null>(null);
  /** The scenario's messages, until they are dismissed or the player turns to the map or to a question. */
  readonly dispatches = signal<readonly BattleEvent[]>([]);

  /** Nothing takes any time, until this is put back. */
  skipping = false;
  private readonly pauses = new Set<() => void>();

  /** An `echo` repeats another window's show, so it makes no sound and leaves the camera alone. */
  constructor(private readonly echo = false) {}

  skip(map: MapView | null): void {
    this.skipping = true;
    map?.finish();
    for (const end of this.pauses) end();
  }

  /** Starts from a log that was not acted out, by showing what came of its last action. */
  takeUp(history: readonly BattleEvent[]): void {
    const latest = history.slice(history.findLastIndex(({ type }) => type === 'action') + 1);
    this.rolls.value = latest.filter((event) => event.type === 'roll');
    this.hits.value = new Map(latest.filter((event) => event.type === 'hits').map(({ unit, hits }) => [unit, hits]));
    this.dispatches.value = latest.filter(isDispatch);
  }

  async perform(event: BattleEvent, map: MapView, byComputer: boolean): Promise<void> {
    const hexes = event.type === 'travel' ? event.path.length : 0;
    const ms = this.skipping ? 0 : LENGTHS[event.type] * SPEEDS[settings.speed.value] * (1 + hexes * SHARE_FOR_A_HEX);
    const heard = ms > 0 && !this.echo && settings.sound.value && soundOf(event);
    if (heard) sound(heard);
    // With reduced motion a thing happens at once, and there is still time to see it.
    const motion = isStill.value ? 0 : ms;
    const follows = !this.echo && settings.follow.value && (byComputer || event.type === 'strike');
    const place = follows && event.type !== 'effect' ? event.at : undefined;
    const looking = place === undefined ? undefined : map.bringIntoView(place, motion / 2);
    switch (event.type) {
      case 'action':
        this.clear();
        await looking;
        return this.pause(byComputer ? ms : 0);
      case 'roll':
        this.rolls.value = [...this.rolls.value, event];
        return this.pause(ms);
      case 'move':
        await map.glide(event.unit, event.at, motion);
        return this.pause(ms - motion);
      case 'travel':
        await map.travel(event.unit, event.path, event.facing, event.manner, motion);
        return this.pause(ms - motion);
      case 'strike':
        await looking;
        await map.strike(event.blow, event.unit ?? null, event.at, this.skipping ? 0 : motion);
        return this.pause(ms - motion);
      case 'hits':
        this.hits.value = new Map(this.hits.value).set(event.unit, event.hits);
        return this.pause(ms);
      case 'turn':
        this.clear();
        this.banner.value = event;
        await this.pause(ms);
        this.banner.value = null;
        return;
      case 'message':
        if (isDispatch(event)) this.dispatches.value = [...this.dispatches.value.slice(-2), event];
        return this.pause(ms);
      case 'effect':
      case 'result':
        return this.pause(ms);
    }
  }

  private clear(): void {
    this.rolls.value = [];
    this.hits.value = new Map();
  }

  private async pause(ms: number): Promise<void> {
    if (ms <= 0 || this.skipping) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, ms);
    this.pauses.add(resolve);
    await promise;
    clearTimeout(timer);
    this.pauses.delete(resolve);
  }
}

const isDispatch = ({ type, key }: BattleEvent) => type === 'message' && key === 'text';

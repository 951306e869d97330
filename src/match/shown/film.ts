import { type BattleEvent, eventsSeenBy, knows, type Viewer } from '../../engine/events.ts';
import { clone, type Position } from '../../engine/position.ts';
import { viewOf } from '../../engine/view.ts';
import type { Match } from '../match.ts';
import { emblemsIn } from './emblems.ts';
import { sceneOf } from './scene.ts';
import type { Frame } from './updates.ts';

const VIEWERS: Viewer[] = [0, 1, 'all'];
/** A window can step back through so many frames before those of its last update. */
const FRAMES_BEHIND = 200;

/** A match made into frames for one viewer at a time. It keeps the position behind each, since the match runs ahead. */
export class Film {
  /** How many times its frames have been given up. */
  cuts = 0;
  private frames: Frame[] = [];
  private eventsShown = 0;
  private readonly moments = new Map<number, Position>();
  /** Counted for each viewer, since how many choices the other has made is a secret. */
  private readonly framesMade: Record<Viewer, number> = { 0: 0, 1: 0, all: 0 };

  constructor(
    private readonly match: Match,
    public viewer: Viewer,
  ) {}

  /** How many frames are waiting to be shown. */
  get length(): number {
    return this.frames.length;
  }

  /** Makes a frame of whatever the viewer has yet to see. */
  shoot(): void {
    const { story } = this.match;
    const events = eventsSeenBy(story.slice(this.eventsShown), this.viewer);
    this.eventsShown = Math.max(this.eventsShown, story.length);
    if (events.length > 0) this.frames.push(this.frameOf(events));
  }

  /** Gives up the frames that are waiting, and one of the present. */
  cut(): Frame[] {
    this.cuts++;
    const frames = [...this.frames.splice(0), this.frameOf([])];
    for (const old of [...this.moments.keys()].slice(0, -frames.length - FRAMES_BEHIND)) this.moments.delete(old);
    return frames;
  }

  /** Starts again from the present, and gives the whole log up to it. */
  restart(): BattleEvent[] {
    const { story } = this.match;
    this.frames = [];
    this.eventsShown = story.length;
    return eventsSeenBy(story, this.viewer);
  }

  /** With all its secrets. For a moment that is not kept, the present. */
  positionAt(moment: number): Position {
    return this.moments.get(moment) ?? this.match.position;
  }

  viewAt(moment = -1): Position {
    return viewOf(this.positionAt(moment), this.viewer);
  }

  private frameOf(events: BattleEvent[]): Frame {
    const { position } = this.match;
    const moment = this.framesMade[this.viewer]++ * VIEWERS.length + VIEWERS.indexOf(this.viewer);
    this.moments.set(moment, clone(position));
    return { events, scene: sceneOf(this.viewAt(), this.viewer, emblemsIn(this.match)), moment };
  }
}

/** The index of the first event that a viewer may know, after the `told` that it has been shown. */
export function nextUnshown(story: readonly BattleEvent[], viewer: Viewer, told: number): number {
  let left = told;
  const first = story.findIndex(({ secret }) => knows(viewer, secret) && left-- === 0);
  return first < 0 ? story.length : first;
}

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { cached } from '../../src/board/basics.ts';
import { side } from '../../src/engine/fields.ts';
import { type Slide, type Stage, slideOf, stageOf, vantageSchema } from '../../src/match/shown/slides.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import type { Host } from '../host/host.ts';
import type { InputOf } from './desk.ts';
import type { Preferences } from './home.ts';

const point = z.strictObject({ x: z.number(), y: z.number() });

/** What the presenter puts on the projector by hand, and so is passed on as it is. Points are in map units. */
const PROPS = {
  /** Clockwise. */
  quarterTurns: z.int().min(0).max(3),
  /** The part of the map to show; null for all. */
  region: z.tuple([point, point]).nullable(),
  dot: point.nullable(),
  /** Round the place that a caption is about. */
  ring: z.strictObject({ centre: point, radius: z.number() }).nullable(),
  arrows: z.array(z.tuple([point, point])).max(100),
  caption: z.string().max(40_000).nullable(),
  /** Of a face that was typed in the projector's own window. */
  refusal: z.string().max(400),
  /** Each roll is spelled out. */
  working: z.boolean(),
  aid: z.looseObject({}).nullable(),
};

export const PROJECTOR_REQUESTS = {
  lightProjector: z.boolean(),
  project: z.strictObject(PROPS).partial(),
  /** Null when no battle is on screen. */
  projectBattle: z
    .strictObject({ vantage: vantageSchema, audience: z.union([side, z.literal(['both', 'all'])]) })
    .nullable(),
};
type Input<Name extends keyof typeof PROJECTOR_REQUESTS> = InputOf<typeof PROJECTOR_REQUESTS, Name>;

/** All that the projector's window is ever told. */
export interface Projection extends Required<Input<'project'>> {
  preferences: Preferences;
  stage: Stage | null;
  slide: Slide | null;
}

/** The window itself. */
export interface Lamp {
  /** True if it covers the presenter's window, for want of another screen. */
  light(on: boolean): boolean;
  send(changes: Partial<Projection>): void;
}

const stages = new WeakMap<Scenario, Stage>();

/** Keeps the projector in step with the presenter. It sends only what has changed, so a secret step sends nothing. */
export class ProjectorDesk {
  lamp: Lamp | null = null;
  private shown: Partial<Projection> = {};

  constructor(private readonly host: Host) {}

  lightProjector(on: Input<'lightProjector'>): boolean {
    return this.lamp?.light(on) ?? false;
  }

  project(props: Input<'project'>): void {
    this.show(props);
  }

  projectBattle(battle: Input<'projectBattle'>): void {
    const sitting = battle && this.host.current?.sitting;
    if (!battle || !sitting) this.show({ stage: null, slide: null });
    else {
      const { scenario } = sitting.match.terms;
      this.show({
        stage: cached(stages, scenario, () => stageOf(scenario)),
        slide: slideOf(sitting, battle.vantage, battle.audience),
      });
    }
  }

  /** For a window that has just loaded. */
  resend(): void {
    this.lamp?.send(this.shown);
  }

  /** Without the player's standing answers, which are a secret from the other side. */
  preferences(): Preferences {
    const { settings, language } = this.host.profile;
    return { language, settings: { ...settings, habits: {} } };
  }

  private show(some: Partial<Projection>): void {
    const wanted = Object.entries({ preferences: this.preferences(), ...some });
    const changed = wanted.filter(([name, value]) => !isDeepStrictEqual(value, this.shown[name as keyof Projection]));
    Object.assign(this.shown, Object.fromEntries(changed));
    if (changed.length > 0) this.lamp?.send(Object.fromEntries(changed));
  }
}

import { join } from 'node:path';
import { z } from 'zod';
import { pair, side } from '../../src/engine/fields.ts';
import { type Lesson, readLesson } from '../../src/match/lessons/lesson.ts';
import type { ShippedLesson } from '../../src/match/lessons/syllabus.ts';
import { type Match, SEATS } from '../../src/match/match.ts';
import { BRANCH_DICE, branchOf } from '../../src/match/replay/branch.ts';
import { bookmarked, captioned, type Notes } from '../../src/match/replay/notes.ts';
import type { Showing } from '../../src/match/replay/showing.ts';
import type { Opening, Update } from '../../src/match/sitting.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { packageFolder } from '../../src/scenario/library.ts';
import { readChecked } from '../../src/scenario/scenario.ts';
import { BattleInHand } from '../host/battle-in-hand.ts';
import { catalogue } from '../host/catalogue.ts';
import type { Host } from '../host/host.ts';
import type { InputOf, Outcome } from './desk.ts';

const nothing = z.undefined();
const words = z.string().max(20_000);

const shippedLessons = () => catalogue().lessons.map((one) => ({ ...one, file: join(packageFolder(), one.file) }));

export const REPLAY_REQUESTS = {
  lessons: nothing,
  lesson: z.string().max(200),
  replay: nothing,
  closeReplay: nothing,
  seek: z.int().min(0),
  turnTo: z.int().min(1),
  stepBack: nothing,
  showMe: nothing,
  teach: z.boolean(),
  viewAs: z.union([side, z.literal('all')]),
  bookmark: nothing,
  /** Null deletes the caption on show. */
  caption: z.strictObject({ text: words, hint: words.nullable() }).nullable(),
  branch: z.strictObject({ seats: pair(z.enum(SEATS)), dice: z.enum(BRANCH_DICE) }),
  backToReplay: nothing,
};
type Input<Name extends keyof typeof REPLAY_REQUESTS> = InputOf<typeof REPLAY_REQUESTS, Name>;

export type LessonListing = Omit<ShippedLesson, 'file'> & { finished: boolean };

/** Replays, what-ifs and lessons. */
export class ReplayDesk {
  constructor(private readonly host: Host) {}

  /** Opens any match as a replay, in place of the battle in hand; a draft is kept. Null if the user would rather stay. */
  async show(match: Match): Promise<Opening | null> {
    if (!(await this.host.mayLeave(this.host.current?.line ?? []))) return null;
    this.host.current = new BattleInHand(match, this.host.profile);
    this.host.current.isTrial = this.host.workshop.current !== null;
    return this.replay();
  }

  /** Starts a lesson that has been read, in place of the battle in hand. */
  give({ match, notes }: Lesson, file: string): Opening {
    const { profile } = this.host;
    const id = shippedLessons().find((one) => one.file === file)?.id ?? null;
    const battle = new BattleInHand(match, profile, undefined, notes);
    battle.isTrial = true;
    battle.lesson = { id };
    const showing = battle.replay();
    if (id !== null) showing.onFinish = () => profile.lessons.note(id);
    showing.teach(true);
    this.host.current = battle;
    return battle.open();
  }

  lessons(): LessonListing[] {
    const finished = this.host.profile.lessons.all();
    return shippedLessons().map(({ file, ...lesson }) => ({ ...lesson, finished: finished.includes(lesson.id) }));
  }

  /** Null if the user would rather stay. */
  async lesson(id: Input<'lesson'>): Promise<Opening | null> {
    const file = shippedLessons().find((one) => one.id === id)?.file;
    if (file === undefined) throw new Error(`There is no lesson "${id}".`);
    const { read } = readChecked(readDocument(file), readLesson);
    return (await this.host.leaveAll()) ? this.give(read, file) : null;
  }

  /** A finished battle opens at its start, and any other at the present. */
  replay(): Opening {
    const battle = this.battle();
    if (!battle.showing) battle.replay().seek(battle.match.position.result ? 0 : Infinity);
    return battle.open();
  }

  closeReplay(): Opening {
    const battle = this.battle();
    if (!battle.lesson) battle.showing = null;
    return battle.open();
  }

  seek(stop: Input<'seek'>): Update {
    return this.showing().seek(stop);
  }

  turnTo(caption: Input<'turnTo'>): Update {
    return this.showing().turnTo(caption);
  }

  stepBack(): Update {
    return this.showing().back();
  }

  showMe(): Update {
    return this.showing().showMe();
  }

  teach(on: Input<'teach'>): Update {
    return this.showing().teach(on);
  }

  viewAs(viewer: Input<'viewAs'>): Outcome {
    return this.showing().viewAs(viewer);
  }

  bookmark(): Update {
    const { notes, replay } = this.showing();
    return this.annotate(bookmarked(notes, replay.at));
  }

  caption(writing: Input<'caption'>): Update {
    const { notes, note, replay } = this.showing();
    return this.annotate(captioned(notes, note ?? { at: replay.at }, writing, this.host.profile.language));
  }

  branch({ seats, dice }: Input<'branch'>): Opening {
    const { match } = this.showing();
    if (match.position.result) throw new Error('The battle is over here, so there is nothing to play on.');
    this.host.current = this.battle().branch(branchOf(match, seats, dice, this.host.freshSeed()));
    return this.host.current.open();
  }

  /** Null if the user would rather stay. */
  async backToReplay(): Promise<Opening | null> {
    const battle = this.battle();
    if (!battle.origin || !(await this.host.mayLeave([battle]))) return null;
    this.host.current = battle.origin;
    return battle.origin.open();
  }

  private annotate(notes: Notes): Update {
    this.battle().annotate(notes);
    return this.showing().rewritten(notes);
  }

  private battle(): BattleInHand {
    if (!this.host.current) throw new Error('No battle is being played.');
    return this.host.current;
  }

  private showing(): Showing {
    const { showing } = this.battle();
    if (!showing) throw new Error('No replay is open.');
    return showing;
  }
}

import { cached, item, type Side, type Text } from '../../board/basics.ts';
import { CONCEDE, type Decision, sameAim } from '../../engine/actions.ts';
import { captionOf } from '../../engine/course.ts';
import { knows, type Viewer } from '../../engine/events.ts';
import { clone } from '../../engine/position.ts';
import { type Answer, Match, type Past } from '../match.ts';
import { sealOf } from '../saving/hash.ts';

/** A seek starts from the last position that was kept: one in so many answers, and no more than so many in all. */
const STRIDE = 8;
const MOST_KEPT = 250;

/** What one answer did. */
interface Entry {
  /** It was given while a roll was awaited, and so goes with the answer before. */
  midRoll: boolean;
  /** The side whose choice it was, unless it only took a unit in hand or put one down. */
  chooser: Side | null;
  /** For each event that came of it, the side whose secret that is. */
  secrets: (Side | undefined)[];
  /** The turn that it led to, if that is a new one. */
  turn: number | null;
  losses: { side: Side; name: Text; hidden: boolean }[];
}

/** Something to mark on the timeline, after so many answers. */
export type Landmark = { at: number } & ({ kind: 'turn'; turn: number } | { kind: 'loss'; side: Side; name: Text });

/** How a replay parts from its battle: an answer of this turn no longer holds; or they all do, but lead elsewhere. */
export interface Parting {
  how: 'refused' | 'elsewhere';
  turn: number;
}

function chooserOf(decision: Decision | null, given: Answer): Side | null {
  if (decision === null || !('side' in given) || sameAim(given.action, CONCEDE)) return null;
  const listed = decision.actions.find((action) => sameAim(action, given.action));
  const caption = listed && captionOf(decision, listed);
  return !caption || caption.free || caption.backs || caption.unlisted ? null : given.side;
}

/** A battle's answers played again from its seed, in a match of their own that can be wound to any of them. */
export class Replay {
  readonly match: Match;
  /** As many as hold. */
  readonly answers: readonly Answer[];
  readonly parting: Parting | null;
  /** The battle is over, so its secrets no longer matter. */
  readonly isOver: boolean;
  private readonly entries: Entry[] = [];
  private readonly kept: Past[] = [];
  private readonly firstTurn: number;
  private readonly stops = new Map<Viewer, number[]>();

  /** The battle itself is left as it is. */
  constructor(battle: Match) {
    const match = new Match(battle.terms);
    const stride = Math.max(STRIDE, Math.ceil(battle.answers.length / MOST_KEPT));
    this.match = match;
    this.isOver = battle.position.result !== null;
    this.firstTurn = match.position.turn;
    this.keep();
    for (const given of battle.answers) {
      if (!this.enter(given)) break;
      if (match.answers.length % stride === 0) this.keep();
    }
    this.answers = [...match.answers];
    const holds = this.answers.length === battle.answers.length;
    const agrees = holds && sealOf(match.position) === sealOf(battle.position);
    this.parting = agrees ? null : { how: holds ? 'elsewhere' : 'refused', turn: match.position.turn };
    this.windTo(0);
  }

  /** How many answers have been given. */
  get at(): number {
    return this.match.answers.length;
  }

  /** The recorded answer that comes next, if it is a side's real choice. */
  get choice(): Extract<Answer, { side: Side }> | null {
    const given = this.answers[this.at];
    return given && 'side' in given && this.chooserAt(this.at) !== null ? given : null;
  }

  chooserAt(at: number): Side | null {
    return this.entries[at]?.chooser ?? null;
  }

  /** Gives each answer up to there, so that whoever follows the match sees them all. */
  playTo(at: number): void {
    for (const given of this.answers.slice(this.at, at)) this.match.give(given);
  }

  /** Goes there by the shortest way. */
  windTo(at: number): void {
    const past = this.kept.findLast(({ answers }) => answers.length <= at) ?? item(this.kept, 0);
    if (at < this.at || past.answers.length > this.at) this.match.takeUp(past);
    this.playTo(at);
  }

  /**
   * Where a viewer can stop: before each answer that it would notice, and at the end. What it would not notice makes no
   * stop, so their number gives no secret away.
   */
  stopsFor(viewer: Viewer): readonly number[] {
    return cached(this.stops, viewer, () => {
      const stops = new Set<number>();
      let start = 0;
      for (const [at, { midRoll, chooser, secrets }] of this.entries.entries()) {
        if (!midRoll) start = at;
        if ((chooser !== null && knows(viewer, chooser)) || secrets.some((owner) => knows(viewer, owner)))
          stops.add(start);
      }
      return [...stops, this.answers.length];
    });
  }

  landmarksFor(viewer: Viewer): Landmark[] {
    const later = this.entries.flatMap(({ turn, losses }, index): Landmark[] => [
      ...losses
        .filter(({ hidden, side }) => !hidden || knows(viewer, side))
        .map(({ side, name }) => ({ at: index + 1, kind: 'loss' as const, side, name })),
      ...(turn === null ? [] : [{ at: index + 1, kind: 'turn' as const, turn }]),
    ]);
    return [{ at: 0, kind: 'turn', turn: this.firstTurn }, ...later];
  }

  /** False if the answer no longer holds. */
  private enter(given: Answer): boolean {
    const { position, decision, wanted, events } = this.match;
    const [told, turn] = [events.length, position.turn];
    const lost = () => position.units.filter(({ fate, dummy }) => fate === 'lost' && !dummy);
    const lostBefore = new Set(lost().map(({ key }) => key));
    if (this.match.give(given)) return false;
    this.entries.push({
      midRoll: wanted !== null,
      chooser: chooserOf(decision, given),
      secrets: this.match.events.slice(told).map(({ secret }) => secret),
      turn: position.turn === turn ? null : position.turn,
      losses: lost().flatMap(({ key, side, name, hidden }) => (lostBefore.has(key) ? [] : { side, name, hidden })),
    });
    return true;
  }

  private keep(): void {
    const { position, answers, events } = this.match;
    this.kept.push({ position: clone(position), answers: [...answers], events: [...events] });
  }
}

import type { Side, Text } from '../board/basics.ts';
import type { Board, Space } from '../board/board.ts';
import type { Blow, Manner } from '../board/pieces.ts';
import type { Reading } from './dice/dice.ts';
import type { Figure, Origin } from './figures.ts';

/** Something to be said, in no language yet. The words for `key` may use every other field. */
export interface Phrase {
  key: string;
  unit?: number;
  /** Those that act with `unit`. The words have them all as `party`. */
  company?: readonly number[];
  target?: number;
  at?: Space;
  side?: Side;
  /** A designer's own words. */
  text?: Text;
  values?: Readonly<Record<string, number | string>>;
  /** The reader may know that `unit` did this, but not which unit it is. */
  anonymous?: boolean;
  /** A line of a card, which the words have as `label` and `value`. */
  fact?: { label: Phrase; value: Phrase };
}

/** For words about several spaces: the first of them, and how many `more` there are, on what `scale`. */
export const placesOf = ({ scale }: Board, spaces: readonly Space[], values: Phrase['values'] = {}) => ({
  at: spaces[0],
  values: { ...values, more: spaces.length - 1, scale },
});

/** What is known of a throw before it is made. */
export interface Terms {
  die: string;
  dice: readonly Figure[];
  reading?: Reading;
  modifiers: readonly Figure[];
  factors?: readonly Figure[];
  per?: Figure;
  needs?: Figure;
  basis?: readonly Figure[];
  atMost?: true;
}

/** How a throw came out among all that it might have. It is kept for the report after the battle. */
export interface Prospects {
  /** The rounded chance of each result, from the worst for the thrower to the best. */
  chances: readonly number[];
  /** The index of the one that came. */
  got: number;
  /** All the faces of the die, unless they are 1 to 6. */
  die?: readonly number[];
}

export type Happening =
  | { type: 'turn' | 'message' | 'result' }
  /** A side's choice; what follows, up to the next one, is its consequence. */
  | { type: 'action' }
  /** `scores` are what the faces are worth. */
  | ({ type: 'roll'; faces: readonly number[]; scores: readonly number[]; prospects?: Prospects } & Terms)
  | { type: 'move'; unit: number; at: Space }
  /** A whole move at once, for a ruleset in which nothing can interrupt it. `facing` is as on a counter. */
  | { type: 'travel'; unit: number; at: Space; path: readonly Space[]; facing?: number; manner: Manner }
  /** `mate` is a second unit that strikes as one with the first. */
  | { type: 'strike'; blow: Blow; at: Space; mate?: number }
  | { type: 'hits'; unit: number; hits: number }
  /** `figure` is the table cell that was read. */
  | { type: 'effect'; figure?: Figure<number | string> };

export type BattleEvent = Phrase &
  Happening & {
    /** Of the rule at work, when no figure carries it. */
    origin?: Origin;
    /** Only this side learns of it. */
    secret?: Side;
    /** The other side learns of it, but not which of this side's units it was. */
    veiled?: Side;
  };

/** Who is looking: one side, or someone who may see everything. */
export type Viewer = Side | 'all';
/** A room may also be shown only what `both` sides know. */
export type Audience = Viewer | 'both';

/** The record of a battle. No rule reads it, and a battle that nobody watches has none. */
export class Log {
  constructor(
    private readonly field: { readonly units: readonly { hidden: boolean; side: Side }[] },
    readonly events: BattleEvent[] = [],
  ) {}

  /** What a hidden unit does is its side's secret. */
  add(event: BattleEvent): void {
    const owner = this.ownerIfHidden(event);
    this.events.push(owner === undefined ? event : { ...event, secret: owner });
  }

  /** For what the enemy sees even of a hidden unit, such as its marker moving. */
  addOvert(event: BattleEvent): void {
    const owner = this.ownerIfHidden(event);
    this.events.push(owner === undefined ? event : { ...event, veiled: owner });
  }

  private ownerIfHidden({ unit }: BattleEvent): Side | undefined {
    const actor = unit === undefined ? undefined : this.field.units[unit];
    return actor?.hidden ? actor.side : undefined;
  }
}

/** A throw's prospects would give away the number that a blind one needed, so no viewer is shown them. */
function withoutProspects(event: BattleEvent): BattleEvent {
  if (event.type !== 'roll') return event;
  const { prospects, ...shown } = event;
  return shown;
}

/** Whether a viewer shares a secret of its owner's. What has no owner is no secret. */
export const knows = (viewer: Audience, owner: Side | undefined): boolean =>
  owner === undefined || viewer === 'all' || viewer === owner;

export function eventsSeenBy(events: readonly BattleEvent[], viewer: Audience): BattleEvent[] {
  return events
    .filter((event) => knows(viewer, event.secret))
    .map(withoutProspects)
    .map((event) => (knows(viewer, event.veiled) ? event : { ...event, anonymous: true }));
}

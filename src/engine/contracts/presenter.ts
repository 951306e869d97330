import type { Space } from '../../board/board.ts';
import type { Counter, Landing, Mark } from '../../board/pieces.ts';
import type { Action } from '../actions.ts';
import type { Phrase } from '../events.ts';
import type { Figure } from '../figures.ts';
import type { Parts, Position } from '../position.ts';
import type { Advice, Maybe } from './motives.ts';

/** One line of a card. */
export interface Fact {
  label: Phrase;
  value: Phrase;
}

/** How an action is put to a player. */
export interface Caption {
  label: Phrase;
  /** `pick` chooses a unit to act, `finish` gives up the rest of a go; `go`, `attack` and `work` are shown on the map. */
  tone: 'pick' | 'finish' | 'go' | 'attack' | 'work';
  /** In the unit of the allowance. */
  cost: number;
  /** Made straight on the map. Any other action has a button, which lights its places if it has any. */
  usual: boolean;
  /** A `pick` that commits nothing, made by a click on the counter if it is usual, and by a button if not. */
  free?: boolean;
  /** Actions with the same heading share a row of small buttons, and their labels go on from it. */
  heading?: Phrase;
  /** What a player should know before choosing it. */
  note?: Phrase;
  /** How its place is lit: 1 plainly; 2 dimly, for a move that rules something out; 3 hatched, for one that does harm. */
  tier?: 1 | 2 | 3;
  /** The units that it would leave unused, of which a player is warned. */
  unused?: number[];
  /** It only puts a unit down again, so Escape does it. */
  backs?: boolean;
  /** It is of use only to a computer player, which has no memory of its own, and is not offered to people. */
  unlisted?: boolean;
  /** The units that it would take in hand. */
  company?: number[];
  /** Where it would leave the units that it moves or turns. */
  landings?: Landing[];
  /** The radius of the blast that it would make, in spaces. */
  blast?: number;
}

/** What the unit whose go it is has left to spend. */
export interface Allowance {
  unit: number;
  label: Phrase;
  /** Null while it is a secret. */
  left: number | null;
  /** The units that act together with it. */
  company?: number[];
}

/** Where a unit could go and what it could strike. `tier` runs from 1 to 3, and the legend says what it means. */
export interface Outlook {
  legend: Phrase;
  /** The tiers are printed on the map. */
  numbered: boolean;
  spaces: { space: Space; tier: number }[];
  targets: { unit: number; tier: number }[];
}

/** What a ruleset prints on a counter. */
export type CounterFace = Omit<Counter, 'id' | 'side' | 'at' | 'name' | 'emblem' | 'faceDown'>;

/** One picture in the key to the counters: the key of its words, and how it differs from a plain counter. */
export interface Sample {
  key: string;
  look: Partial<Counter>;
  /** If it shows a token: the figures to print on a sheet of them. */
  tokens?: readonly string[];
}

/**
 * A row of a table, which is quoted beside a roll or a result that read one of its cells. Rows whose cells are named
 * "table.row.column" make a grid. The scores of a die are the row `die.ID`, with a column for each face.
 */
export interface Chart {
  title: Phrase;
  /** A cell is headed by its figure's words, or else by `cell.COLUMN`. One that holds a word shows `cell.WORD`. */
  cells: Figure<number | string>[];
  /** For a table of modifiers or of percentages: the keys of the rolls that consult it, even when none applies. */
  consulted?: { by: readonly string[]; as: 'modifiers' | 'factors' };
}

/** Describes a ruleset's pieces and actions as data, so that the same screens serve every ruleset. */
export interface Presenter<P extends Parts = Parts> {
  counter(view: Position<P>, unit: P['unit']): CounterFace;
  readonly samples: readonly Sample[];
  charts(tables: P['tables']): Chart[];
  marks?(view: Position<P>): Mark[];
  /** For a ruleset whose turns have phases. */
  phase?(view: Position<P>): Phrase;
  /** For one whose sides each go through many: all of them, in order. `phase` then gives the key of one. */
  readonly phases?: readonly string[];
  unitCard(view: Position<P>, unit: P['unit']): Fact[];
  groundCard(view: Position<P>, space: Space): Fact[];
  allowance(view: Position<P>): Allowance | null;
  caption(view: Position<P>, action: Action): Caption;
  outlook(view: Position<P>, unit: P['unit']): Outlook;
  /** The units whose odds are worth showing before an action is taken. */
  atStake(view: Position<P>, action: Action): P['unit'][];
  /** The keys of the words for how a unit may come out of an action, each with how grave that is for it, from 0 to 3. */
  readonly outcomes: Readonly<Record<string, number>>;
  outcome(after: Position<P>, unit: P['unit'], action: Action, before: P['unit']): string;
  /** What speaks for a hinted move under these rules. Goals, objectives and fields of fire are seen to for all. */
  motives?(advice: Advice<P>): Maybe[];
}

/** A line of a card. Its words are `card.NAME` and `card.NAMEIs`. */
export const fact = (name: string, value: Omit<Phrase, 'key'> = {}): Fact => ({
  label: { key: `card.${name}` },
  value: { key: `card.${name}Is`, ...value },
});

/** A line that a card has only if something holds. */
export const when = (holds: unknown, make: () => Fact): Fact[] => (holds ? [make()] : []);

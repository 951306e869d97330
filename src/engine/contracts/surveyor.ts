import { cached, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Hex } from '../../board/grid.ts';
import { EDGES, type EdgeKind } from '../../board/map.ts';
import type { Wash } from '../../board/overlays.ts';
import type { Phrase } from '../events.ts';
import type { Figure, Origin } from '../figures.ts';
import type { Parts, Position } from '../position.ts';

/** One line of a working: where or how often, what is at work, what it comes to, and where that rule is from. */
export interface Reason {
  lead?: Phrase;
  says: Phrase;
  effect?: Phrase;
  origin?: Origin;
  /** It begins a new part of the working. */
  apart?: boolean;
}

/** What a move or a shot takes, or why it cannot be made. */
export interface Account {
  /** `now` is for exactly what the unit is being offered; `later`, for what it could do when its time comes. */
  when: 'now' | 'later' | 'never';
  summary: Phrase;
  reasons: Reason[];
  /** The way that was weighed, from where it starts. Unless the move is possible, its last step is the one too many. */
  path?: Space[];
}

export interface Sight {
  clear: boolean;
  /** The line that decides it runs between the centres of these. */
  thread: [Hex, Hex];
  blockers: Space[];
  /** The distance, in the ruleset's own measure. */
  range: Phrase;
  reasons: Reason[];
}

export interface Shade extends Wash {
  readonly label: Phrase;
}

/** The shades are its legend; one with nothing to show is left out of that. */
export interface Overlay {
  note: Phrase;
  shades: Shade[];
}

/** Lets a player study the ground. Each answer comes from the rules' own code, and units are face up and on the map. */
export interface Surveyor<P extends Parts = Parts> {
  /** `to` is not where the unit stands. `verb` names a way of moving other than the usual one. */
  move(view: Position<P>, unit: P['unit'], to: Space, verb?: string): Account;
  /** The target is an enemy, and may be face down. */
  shot(view: Position<P>, unit: P['unit'], target: P['unit']): Account;
  /** As it counts for fire. */
  sight(view: Position<P>, from: Space, to: Space): Sight;
  /** For a unit that is being asked to move, exactly the places on offer. */
  reach(view: Position<P>, unit: P['unit']): Overlay;
  /** All the ground that a unit could fire on from where it stands, even if it has had this turn's shot. */
  fire(view: Position<P>, unit: P['unit']): Overlay;
  difficulty(view: Position<P>): Overlay;
  cover(view: Position<P>): Overlay;
  /** A side's, or the part of it that matters to one of its units. */
  command(view: Position<P>, side: Side, unit?: P['unit']): Overlay;
}

export const never = (summary: Phrase, reasons: Reason[] = []): Account => ({ when: 'never', summary, reasons });

/** A shade for each class of some spaces. `classOf` gives an index into the legend, or else leaves a space bare. */
export function shadesOf(
  spaces: readonly Space[],
  classOf: (space: Space) => number,
  legend: readonly Omit<Shade, 'spaces'>[],
): Shade[] {
  const shades = legend.map((entry) => ({ ...entry, spaces: [] as Space[] }));
  for (const space of spaces) shades[classOf(space)]?.spaces.push(space);
  return shades;
}

/** The legend's entries for the kinds of hexside that count. */
export const hexsideShades = (counts: (kind: EdgeKind) => boolean): Shade[] =>
  EDGES.filter(counts).map((line) => ({ label: { key: `survey.line.${line}` }, grade: 4, spaces: [], line }));

/** So many movement points. */
export const points = (cost: number): Phrase => ({ key: 'cost', values: { cost } });

/** What a way's points are spent on, gathered by cause. The tolls are given from the last step back to the first. */
export function tollsInWords(tolls: readonly Figure[]): Reason[] {
  const counted = new Map<string, { toll: Figure; count: number }>();
  for (const toll of tolls) cached(counted, `${toll.id} ${toll.value}`, () => ({ toll, count: 0 })).count++;
  return [...counted.values()].reverse().map(({ toll: { id, value, origin }, count }) => {
    const [table, kind] = id.split('.');
    const key = table === 'hexside' ? `survey.line.${kind}` : table === 'move' ? `survey.${kind}` : `${table}.${kind}`;
    return { lead: { key: 'survey.times', values: { count } }, says: { key }, effect: points(value * count), origin };
  });
}

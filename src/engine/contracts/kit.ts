import type { Parts } from '../position.ts';

/** A unit is like this if each field named has one of the values; a list must hold one of them. */
export type Likeness = Readonly<Record<string, readonly (string | boolean)[]>>;

/** What a form needs to know of a field, beyond its schema. */
export interface FieldNote {
  /** The units that it bears on; by default, all. */
  readonly for?: Likeness;
  /** It is folded away until asked for. */
  readonly rare?: boolean;
  /** Its values' words are `PREFIX.VALUE`; by default the prefix is `field.NAME`. */
  readonly called?: string;
  /** It tells how good a unit is, by a number or by words from worst to best. The lab may move it a rung. */
  readonly ladder?: boolean;
  /** It holds the bearing of the corner that the unit faces; or any of the eight points of the `compass`. */
  readonly facing?: true | 'compass';
  /** The table whose figure `TABLE.VALUE.price` is shown beside each value. */
  readonly priced?: string;
  /** It holds the id of another unit: one that leads it, one that it rides on, or an enemy. */
  readonly names?: {
    readonly role: 'leader' | 'carrier' | 'enemy';
    readonly pairs: readonly (readonly [namer: Likeness, named: Likeness])[];
  };
}

/** What the editor offers for a ruleset. A field's label is `field.NAME`, and its empty value `field.NAME.usual`. */
export interface Kit<P extends Parts = Parts> {
  /** Ready units, as a file writes them. Their names are `ready.KEY`. */
  readonly palette: Readonly<Record<string, object>>;
  readonly notes: Readonly<Record<string, FieldNote>>;
  /** For a ruleset whose forces are bought. */
  priceOf?(tables: P['tables'], unit: P['unit']): number;
}

import type { Seat, Sequel, Traits } from '../../../src/engine/calculator/layout.ts';
import type { Conclusion } from '../../../src/match/reckoning.ts';
import type { Worksheet } from '../../../src/scenario/forms/handbook.ts';
import { castOf, filledIn, type Slot, seatsOf, unitIn } from './filling.ts';
import { inHand, isSame, lapseOf } from './sequels.ts';

// What the calculator remembers of the game on the table, and each change to it as a pure function.

/** It has only the traits that have been set; a form supplies its own for the rest. */
export interface Miniature {
  readonly id: number;
  /** The user's own, if any. */
  readonly name: string;
  /** Those in the same place are each other's company. */
  readonly place: number;
  readonly traits: Traits;
}

export interface Situation {
  readonly procedure: string;
  readonly units: readonly Miniature[];
  /** How many there have been. */
  readonly made: number;
  /** The actor and the target are never in the same place. */
  readonly seats: Readonly<Record<Seat, number>>;
  readonly places: Readonly<Record<number, Traits>>;
  /** For each procedure, the keys that belong to no unit. */
  readonly settings: Readonly<Record<string, Traits>>;
  /** What results have called for, and is still to do. Their units are given by id. */
  readonly sequels: readonly Sequel[];
}

const fresh = (id: number, place = id): Miniature => ({ id, name: '', place, traits: {} });

export const firstSituation = (procedure: string): Situation => ({
  procedure,
  units: [fresh(0), fresh(1)],
  made: 2,
  seats: { actor: 0, target: 1, subject: 0 },
  places: {},
  settings: {},
  sequels: [],
});

/** The new unit's id is `made` as it was. Without a place, it has one to itself. */
export const withNewUnit = (situation: Situation, place?: number): Situation => ({
  ...situation,
  units: [...situation.units, fresh(situation.made, place)],
  made: situation.made + 1,
});

export const amended = (situation: Situation, id: number, change: Partial<Miniature>): Situation => ({
  ...situation,
  units: situation.units.map((unit) =>
    unit.id === id ? { ...unit, ...change, traits: { ...unit.traits, ...change.traits } } : unit,
  ),
});

export function withTraits(
  situation: Situation,
  { unit, ground }: Pick<Slot, 'unit' | 'ground'>,
  traits: Traits,
): Situation {
  const { places, settings, procedure } = situation;
  if (!unit) return { ...situation, settings: { ...settings, [procedure]: { ...settings[procedure], ...traits } } };
  if (ground) return { ...situation, places: { ...places, [unit.place]: { ...places[unit.place], ...traits } } };
  return amended(situation, unit.id, { traits });
}

/** To seat one of the enemy's company as the actor, or the other way about, turns the fight round. */
export function seated(situation: Situation, seat: Seat, id: number): Situation {
  const next = { ...situation, seats: { ...situation.seats, [seat]: id } };
  if (unitIn(next, 'actor').place !== unitIn(next, 'target').place) return next;
  return { ...next, seats: { ...next.seats, [seat === 'actor' ? 'target' : 'actor']: situation.seats[seat] } };
}

/** Its seats go to another in its place, or else to a new unit on the same ground. */
export function without(situation: Situation, { id, place }: Miniature): Situation {
  const heir = situation.units.find((unit) => unit.place === place && unit.id !== id)?.id;
  const needsHeir = Object.values(situation.seats).includes(id);
  const next = needsHeir && heir === undefined ? withNewUnit(situation, place) : situation;
  const held = (seat: Seat) => (situation.seats[seat] === id ? (heir ?? situation.made) : situation.seats[seat]);
  return {
    ...next,
    units: next.units.filter((unit) => unit.id !== id),
    seats: { actor: held('actor'), target: held('target'), subject: held('subject') },
    sequels: next.sequels.filter(({ units }) => !units.includes(id)),
  };
}

/** The units become what the form showed, with the result's changes. One that was changed is the next subject. */
export function carried(situation: Situation, sheet: Worksheet, { changes, sequels }: Conclusion): Situation {
  const slots = filledIn(situation, sheet);
  const cast = castOf(situation, sheet);
  const ground = slots.find((slot) => slot.ground);
  let next = situation;
  for (const slot of slots) {
    const shown = Object.fromEntries(slot.fields.map(({ entry, value }) => [entry.trait, value]));
    next = withTraits(next, slot, { ...shown, ...slot.implies });
  }
  for (const [index, unit] of cast.entries()) {
    for (const [trait, value] of Object.entries(changes[index]?.traits ?? {})) {
      const isGround = ground?.fields.some(({ entry }) => entry.trait === trait);
      if (!isGround) next = amended(next, unit.id, { traits: { [trait]: value } });
      else if (ground?.unit?.place === unit.place) next = withTraits(next, ground, { [trait]: value });
    }
  }
  const called = sequels.map((sequel) => ({
    ...sequel,
    units: sequel.units.flatMap((index) => cast[index]?.id ?? []),
  }));
  const done = inHand(situation, sheet);
  // One that this result makes moot stays until the next, so that the user is told.
  const older = situation.sequels.filter(
    (sequel) => sequel !== done && !lapseOf(situation, sequel) && !called.some((other) => isSame(sequel, other)),
  );
  const settings = Object.entries(next.settings[sheet.procedure] ?? {}).filter(
    ([key]) => !(key in (done?.settings ?? {})),
  );
  const changed = cast.filter(
    (_, index) => !changes[index]?.gone && Object.keys(changes[index]?.traits ?? {}).length > 0,
  );
  const subject = changed.find(({ id }) => id !== situation.seats.actor) ?? changed[0];
  next = {
    ...next,
    sequels: [...called, ...older],
    settings: { ...next.settings, [sheet.procedure]: Object.fromEntries(settings) },
    seats: { ...next.seats, subject: subject?.id ?? next.seats.subject },
  };
  return cast.filter((_, index) => changes[index]?.gone).reduce(without, next);
}

/** Goes on to a procedure that a result called for. */
export function following(situation: Situation, sequel: Sequel, sheet: Worksheet): Situation {
  const seats = Object.fromEntries(seatsOf(sheet).map((seat, index) => [seat, sequel.units[index]]));
  const next = { ...situation, procedure: sequel.procedure, seats: { ...situation.seats, ...seats } };
  return withTraits(next, {}, sequel.settings ?? {});
}

/** Turns to a procedure, with the units for which a result has called for it, if any has. */
export function turnedTo(situation: Situation, sheet: Worksheet): Situation {
  const called = situation.sequels.filter(({ procedure }) => procedure === sheet.procedure);
  const sequel = called.find((one) => !lapseOf(situation, one)) ?? called[0];
  return sequel ? following(situation, sequel, sheet) : { ...situation, procedure: sheet.procedure };
}

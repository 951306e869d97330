import { item } from '../../../src/board/basics.ts';
import type { Seat, Traits } from '../../../src/engine/calculator/layout.ts';
import { isLike } from '../../../src/scenario/edit/roster.ts';
import type { Box, Entry, Worksheet } from '../../../src/scenario/forms/handbook.ts';
import type { Miniature, Situation } from './situation.ts';

// A procedure's form, filled in from a situation.

export interface Filled {
  entry: Entry;
  value: Traits[string];
}

/** One box of the form, with only the fields that apply. One of the target's company has a `unit` and no `seat`. */
export interface Slot extends Omit<Box, 'entries'> {
  unit?: Miniature | undefined;
  fields: Filled[];
}

export const unitIn = ({ units, seats }: Situation, seat: Seat): Miniature =>
  item(
    units,
    units.findIndex(({ id }) => id === seats[seat]),
  );

export const seatsOf = ({ boxes }: Worksheet): Seat[] => [...new Set(boxes.flatMap(({ seat }) => seat ?? []))];

function companyOf(situation: Situation, { company }: Worksheet): Miniature[] {
  const { id, place } = unitIn(situation, 'target');
  return company ? situation.units.filter((unit) => unit.place === place && unit.id !== id) : [];
}

/** The units, as the procedure's position numbers them. */
export const castOf = (situation: Situation, sheet: Worksheet): Miniature[] => [
  ...seatsOf(sheet).map((seat) => unitIn(situation, seat)),
  ...companyOf(situation, sheet),
];

const byKey = (fields: readonly Filled[], name: 'key' | 'trait' = 'key') =>
  Object.fromEntries(fields.map(({ entry, value }) => [entry[name], value]));

export function filledIn(situation: Situation, sheet: Worksheet): Slot[] {
  const fill = (entries: readonly Entry[], traits: Traits = {}) =>
    entries.map((entry) => ({ entry, value: traits[entry.trait] ?? entry.usual }));
  const boxes = sheet.boxes.map(({ entries, ...box }): Slot => {
    const unit = box.seat && unitIn(situation, box.seat);
    const traits = unit
      ? box.ground
        ? situation.places[unit.place]
        : unit.traits
      : situation.settings[sheet.procedure];
    return { ...box, unit, fields: fill(entries, traits) };
  });
  const company = companyOf(situation, sheet).map((unit) => ({
    role: 'company',
    unit,
    fields: fill(sheet.company?.entries ?? [], unit.traits),
  }));
  const keys = byKey(boxes.flatMap(({ fields }) => fields));
  return [...boxes, ...company].map((slot) => {
    const known = { ...keys, ...byKey(slot.fields, 'trait') };
    return { ...slot, fields: slot.fields.filter(({ entry }) => isLike(known, entry.for)) };
  });
}

export const isCompany = ({ unit, seat }: Slot): boolean => unit !== undefined && seat === undefined;

/** As the procedure reads it. */
export const inputOf = (slots: readonly Slot[], { company }: Worksheet): Record<string, unknown> => ({
  ...byKey(slots.filter((slot) => !isCompany(slot)).flatMap(({ fields }) => fields)),
  ...(company && { [company.key]: slots.filter(isCompany).map(({ fields }) => byKey(fields)) }),
});

/** A unit may come from another procedure with a trait that this one is not for. */
export const isMisfit = ({ entry, value }: Filled): boolean =>
  entry.kind === 'word' && !entry.choices.includes(String(value));

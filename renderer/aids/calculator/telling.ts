import type { Language } from '../../../src/board/basics.ts';
import type { Dictionary } from '../../../src/board/dictionary.ts';
import type { Gauge, Sequel, Traits, Value } from '../../../src/engine/calculator/layout.ts';
import type { Conclusion, Forecast, Reckoning } from '../../../src/match/reckoning.ts';
import type { Entry, Worksheet } from '../../../src/scenario/forms/handbook.ts';
import { cellInWords } from '../../../src/texts/figures.ts';
import { Wording } from '../../../src/texts/wording.ts';
import { capital } from '../../common/phrases.ts';
import { type Filled, isMisfit, type Slot, seatsOf } from './filling.ts';
import { lapseOf } from './sequels.ts';
import type { Miniature, Situation } from './situation.ts';

// The calculator's situation, odds and results put into words, for the window and the projector alike.

/** "Group A", and after the alphabet "Group A2". */
export const usualName = ({ id }: Miniature, words: Wording): string =>
  `${words.word('role.unit')} ${String.fromCharCode(65 + (id % 26))}${id < 26 ? '' : Math.floor(id / 26) + 1}`;

export const nameOf = (unit: Miniature, words: Wording): string => unit.name.trim() || usualName(unit, words);

/** It calls the units of a procedure what the form calls them, and a place by its terrain. */
export class CastWording extends Wording {
  constructor(
    language: Language,
    dictionaries: readonly Dictionary[],
    private readonly miniatures: readonly Miniature[],
    private readonly scene: Pick<Reckoning, 'names' | 'places'>,
  ) {
    super(language, dictionaries);
  }

  override unit(id: number): string {
    const unit = this.miniatures[id];
    return unit ? nameOf(unit, this) : this.text(this.scene.names[id] ?? '');
  }

  override side(side: number): string {
    return this.word(side === 0 ? 'side.blue' : 'side.red');
  }

  override place(space: number): string {
    return this.word('calculator.place', { terrain: this.word(`terrain.${this.scene.places[space]}`) });
  }
}

export function valueInWords(entry: Entry, value: Traits[string], words: Wording): string {
  if (entry.kind === 'compound') {
    const names = { ...entry.one, ...entry.some };
    const place = (written: string) =>
      written.split('+').flatMap((part) => (names[part] ? words.word(names[part]) : []));
    return String(value)
      .split(',')
      .map((one) => capital(place(one).join(', ').toLowerCase()))
      .join(' › ');
  }
  if (entry.kind === 'flag') return words.word(value ? 'calculator.yes' : 'calculator.no');
  if (entry.kind === 'whole') return String(value ?? words.word(`field.${entry.trait}.usual`));
  const chosen = [value].flat().filter((one) => entry.kind === 'word' || entry.choices.includes(String(one)));
  return chosen.map((one) => words.word(`${entry.called}.${one}`)).join(', ');
}

const pair = (words: Wording, label: string, value: string) => words.word('calculator.pair', { label, value });

/** A box in a line, leaving out what is off or nothing. */
export function slotInWords({ role, unit, ground, fields }: Slot, words: Wording): { title: string; text: string } {
  const told = ({ entry, value }: Filled) => {
    if (entry.kind === 'flag') return value ? words.word(entry.label) : '';
    const text = valueInWords(entry, value, words);
    return entry.kind === 'whole' ? (value ? pair(words, words.word(entry.label), text) : '') : text;
  };
  const [title, name] = [words.word(`role.${role}`), unit && !ground && nameOf(unit, words)];
  return { title: name ? pair(words, title, name) : title, text: fields.map(told).filter(Boolean).join(' · ') };
}

/** The boxes that have a unit to name, or something to say. */
export const boxesInWords = (slots: readonly Slot[], words: Wording): ReturnType<typeof slotInWords>[] =>
  slots.map((slot) => slotInWords(slot, words)).filter(({ text }, index) => text || slots[index]?.unit);

/** "Fall-back · Group B", and any choice that there is in it; or why it is called off. */
export function sequelInWords(situation: Situation, sequel: Sequel, words: Wording): string {
  const unit = situation.units.find(({ id }) => id === sequel.units[0]);
  const step = `${words.word(`procedure.${sequel.procedure}`)} · ${unit ? nameOf(unit, words) : ''}`;
  const lapse = lapseOf(situation, sequel);
  if (lapse) return words.word('calculator.lapsed', { step, reason: words.word(lapse) });
  return sequel.proviso ? `${step} (${words.word(sequel.proviso)})` : step;
}

/** A sentence for each that is called off. */
export const lapsesInWords = (situation: Situation, words: Wording): string[] =>
  situation.sequels.filter((one) => lapseOf(situation, one)).map((one) => sequelInWords(situation, one, words));

/** Why the procedure is not for a unit as it is; null if it is. */
export function misfitIn(slots: readonly Slot[], words: Wording): string | null {
  for (const { unit, fields } of slots) {
    const { entry, value = null } = fields.find(isMisfit) ?? {};
    if (entry?.kind !== 'word') continue;
    return words.word('calculator.misfit', {
      name: unit ? nameOf(unit, words) : '',
      value: valueInWords(entry, value, words),
      choices: entry.choices.map((choice) => valueInWords(entry, choice, words)).join(', '),
    });
  }
  return null;
}

/** The chances of one field of a verdict. `gravity` runs from 0 to 3, and is left out for numbers. */
export interface Bars {
  title: string;
  aside: boolean;
  isNumeric: boolean;
  chances: { label: string; p: number; gravity?: number; came: boolean }[];
}

type Verdicts = Conclusion['verdicts'];

/** Each gauge of each victim, with the unit that it is of. What is of no unit is given once. */
function gaugesIn<T>(sheet: Worksheet, victims: readonly { unit: number; fields: Readonly<Record<string, T>> }[]) {
  return victims.flatMap(({ unit: victim, fields }, index) =>
    Object.entries<Gauge>(sheet.gauges).flatMap(([field, gauge]) => {
      const reading = fields[field];
      if (reading === undefined || (index > 0 && !gauge.of)) return [];
      const unit = gauge.of && (index > 0 ? victim : seatsOf(sheet).indexOf(gauge.of));
      return { field, gauge, name: `verdict.${gauge.called ?? field}`, unit, index, reading };
    }),
  );
}

const worded = (name: string, value: Value, words: Wording) =>
  words.word(`${name}.is`, { value: typeof value === 'number' ? value : String(value).replaceAll('-', '') });

export function barsOf(
  sheet: Worksheet,
  { victims }: Forecast,
  verdicts: Verdicts | undefined,
  words: Wording,
): Bars[] {
  const all = gaugesIn(sheet, victims).map(({ field, gauge: { scale, aside = false }, name, unit, index, reading }) => {
    const rank = (value: Value) => scale?.indexOf(value) ?? (typeof value === 'number' ? value : 0);
    const chances = reading.toSorted((a, b) => rank(a.outcome) - rank(b.outcome));
    return {
      title: unit === undefined ? words.word(name) : `${words.unit(unit)} · ${words.word(name)}`,
      aside,
      isNumeric: typeof chances[0]?.outcome === 'number',
      chances: chances.map(({ outcome, p }) => ({
        label: typeof outcome === 'number' ? cellInWords(outcome, words) : capital(worded(name, outcome, words)),
        p,
        ...(scale && { gravity: Math.round((rank(outcome) * Math.min(3, scale.length)) / (scale.length - 1)) }),
        came: verdicts?.[index]?.fields[field] === outcome,
      })),
    };
  });
  return all.sort((a, b) => Number(a.aside) - Number(b.aside));
}

/** A sentence for each unit. */
export function resultInWords(sheet: Worksheet, verdicts: Verdicts, words: Wording): string {
  const gauges = gaugesIn(sheet, verdicts).filter(({ gauge }) => !gauge.aside);
  const sentenceOf = (unit: number | undefined) => {
    const text = gauges.flatMap((one) => (one.unit === unit ? worded(one.name, one.reading, words) : [])).join(', ');
    return `${unit === undefined ? capital(text) : pair(words, words.unit(unit), text)}.`;
  };
  return [...new Set(gauges.map(({ unit }) => unit))].map(sentenceOf).join(' ');
}

/** What would be carried forward, a line for each unit. A trait is worded as any of the ruleset's forms words it. */
export function changesInWords(
  cast: readonly Miniature[],
  { changes }: Conclusion,
  sheets: readonly Worksheet[],
  words: Wording,
): string[] {
  const entries = sheets.flatMap(({ boxes }) => boxes.flatMap((box) => box.entries));
  return cast.flatMap((unit, index) => {
    const { traits = {}, gone } = changes[index] ?? {};
    const told = Object.entries(traits).flatMap(([trait, value]) => {
      const entry = entries.find((one) => one.trait === trait);
      return entry ? `${words.word(entry.label)} → ${valueInWords(entry, value, words)}` : [];
    });
    if (!gone && told.length === 0) return [];
    return pair(words, nameOf(unit, words), gone ? words.word('calculator.gone') : told.join(' · '));
  });
}

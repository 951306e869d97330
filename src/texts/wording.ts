import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import { cached, inLanguage, type Language, type Pair, type Side, type Text } from '../board/basics.ts';
import type { Board, Space } from '../board/board.ts';
import type { Dictionary } from '../board/dictionary.ts';
import { hexNumber, type Numbering } from '../board/numbering.ts';
import type { Obstacle } from '../board/pieces.ts';
import type { Phrase } from '../engine/events.ts';
import { common } from './common.ts';
import { effects } from './effects.ts';
import { rulings } from './rulings.ts';
import { setUpWords } from './set-up.ts';

/** What the things of one battle are called. A unit that the reader has never seen has no name here. */
export interface Cast {
  readonly board: Board;
  readonly sides: Pair<Text>;
  readonly units: Readonly<Record<number, Text>>;
  readonly numbering?: Numbering;
  /** Those that both sides know at the start. */
  readonly obstacles?: readonly Obstacle[];
}

const formats = new Map<string, IntlMessageFormat>();

/** Numbers take a true minus sign. */
class Numerals extends Intl.NumberFormat {
  /** Most are small whole numbers, met again and again. */
  private readonly written: string[] = [];

  override format(value: number): string {
    const text = this.written[value] ?? super.format(value).replace('-', '−');
    if (Number.isInteger(value) && value > 0 && value < 1000) this.written[value] = text;
    return text;
  }
}

const made = new Map<string, object>();
const once = <T extends object>(key: unknown[], make: () => T) => cached(made, JSON.stringify(key), make) as T;

const formatters: Formatters = {
  getNumberFormat: (locales, options) =>
    once(['number', locales, options], () => new Numerals(locales, options as Intl.NumberFormatOptions)),
  getDateTimeFormat: (locales, options) => new Intl.DateTimeFormat(locales, options),
  getPluralRules: (locales, options) =>
    once(['plural', locales, options], () => new Intl.PluralRules(locales, options)),
};

/** A format is slow to make, and a message with none of ICU's signs needs none. */
const formatOf = (message: string, language: Language) =>
  /[{}<']/.test(message)
    ? cached(
        formats,
        `${language} ${message}`,
        () => new IntlMessageFormat(message, language, undefined, { formatters }),
      )
    : message;

/** Puts phrases into words. A designer's text is only ever a value in a message, so it stays text. */
export class Wording {
  /** The first that has a key gives its words. */
  private readonly layers: Dictionary[Language][];
  private readonly found = new Map<string, string | IntlMessageFormat>();

  constructor(
    readonly language: Language,
    dictionaries: readonly Dictionary[],
    private readonly cast?: Cast,
  ) {
    const all = [common, effects, setUpWords, rulings, ...dictionaries].reverse();
    this.layers = ([language, 'en'] as const).flatMap((tongue) => all.map((words) => words[tongue]));
  }

  knows(key: string): boolean {
    return this.messageFor(key) !== undefined;
  }

  /** A key with no words is shown as it is: a battle saved under other rules may hold one. */
  word(key: string, values: Phrase['values'] = {}): string {
    const format = cached(this.found, key, () => {
      const message = this.messageFor(key);
      return message === undefined ? `[${key}]` : formatOf(message, this.language);
    });
    if (typeof format === 'string') return format;
    try {
      return String(format.format(values));
    } catch {
      return `[${key}]`;
    }
  }

  say({ key, unit, company, target, at, side, text, values, anonymous, fact }: Phrase): string {
    const all: Record<string, number | string> = Object.assign({}, values);
    if (unit !== undefined) all.unit = this.unit(anonymous ? -1 : unit);
    if (unit !== undefined) all.party = company?.length ? this.party([unit, ...company]) : (all.unit ?? '');
    if (target !== undefined) all.target = this.unit(target);
    if (at !== undefined) all.at = this.place(at);
    if (side !== undefined) all.side = this.side(side);
    if (text !== undefined) all.text = this.text(text);
    if (fact) [all.label, all.value] = [this.say(fact.label), this.say(fact.value)];
    return this.word(key, all);
  }

  text(text: Text): string {
    return inLanguage(text, this.language);
  }

  unit(id: number): string {
    const name = this.cast?.units[id];
    return name === undefined ? this.word('unit.unknown') : this.text(name);
  }

  private party(ids: readonly number[]): string {
    // British English has no comma before "and".
    const locale = this.language === 'en' ? 'en-GB' : this.language;
    return once(['list', locale], () => new Intl.ListFormat(locale)).format(ids.map((id) => this.unit(id)));
  }

  side(side: Side): string {
    return this.text(this.cast?.sides[side] ?? '');
  }

  /** Whoever makes a throw. */
  thrower({ unit, side }: Pick<Phrase, 'unit' | 'side'>): string {
    if (unit !== undefined) return this.unit(unit);
    return side === undefined ? this.word('unit.offMap') : this.side(side);
  }

  place(space: Space): string {
    if (!this.cast) return String(space);
    const { board, numbering } = this.cast;
    const name = board.name(space);
    const hex = numbering ? hexNumber(board.ground, space, numbering) : board.grid.label(space);
    if (name === undefined) return this.word('place.unnamed', { terrain: this.ground(board, space), hex });
    // A name may cover many hexes, but a zone's name says all that its number would.
    return numbering && numbering !== 'none' && board.scale === 'hexes'
      ? `${this.text(name)} (${hex})`
      : this.text(name);
  }

  /** An open hex that has been dug up or barricaded goes by its works. */
  ground(board: Board, space: Space): string {
    const terrain = board.terrain(space);
    const isWorks = ({ hex, kind }: Obstacle) => hex === space && ['trench', 'shell-hole', 'barricade'].includes(kind);
    const works = terrain === 'open' && board.scale === 'hexes' && this.cast?.obstacles?.find(isWorks);
    return works ? this.word(`obstacle.${works.kind}`).toLowerCase() : this.word(`terrain.${terrain}`);
  }

  private messageFor(key: string): string | undefined {
    return this.layers.find((layer) => Object.hasOwn(layer, key))?.[key];
  }
}

import { oncePer, type Side } from '../../board/basics.ts';
import { Board, type Scale } from '../../board/board.ts';
import { type Dictionary, inEveryLanguage } from '../../board/dictionary.ts';
import type { GameMap } from '../../board/map.ts';
import { groundOf } from '../../board/read-map.ts';
import type { CounterFace } from '../../engine/contracts/presenter.ts';
import { startPosition } from '../../engine/course.ts';
import { type Cell, compileTables, figuresOf } from '../../engine/figures.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { BLANK_SCRIPT, MOST_UNITS, NO_PLAN } from '../../engine/script/script.ts';
import { unitFrom } from '../../engine/units.ts';
import { common } from '../../texts/common.ts';
import { headerFor } from '../files/formats.ts';
import { type ScenarioFile, scenarioSchema, type UnitFile, unitSchema } from '../schema.ts';
import { type Field, fieldsOf } from './forms.ts';

/** A unit that is ready to be put on a map. */
export interface Pattern {
  unit: UnitFile;
  face: CounterFace;
  price?: number | undefined;
  /** Its own picture, if it has one. */
  picture?: string;
}

/** All that the editor knows of a ruleset. */
export interface Outfit {
  ruleset: string;
  scale: Scale;
  texts: Dictionary;
  /** Its units may be hidden. */
  hides: boolean;
  mostUnits: number;
  sideFields: Field[];
  unitFields: Field[];
  palette: Pattern[];
  figures: Cell[];
  /** A scenario with one hex and nothing on it. */
  blank: ScenarioFile;
}

const ONE_HEX: GameMap = { orientation: 'flat', shifted: 'odd', terrain: ['..'] };

export const blankOf = (ruleset: Ruleset): ScenarioFile =>
  scenarioSchema(ruleset).parse({
    ...headerFor('scenario'),
    ruleset: ruleset.id,
    title: '',
    turns: 6,
    map: ONE_HEX,
    sides: ['blue', 'red'].map((id) => ({ id, name: inEveryLanguage(common, `side.${id}`) })),
  });

const pick = (from: object, shape: object) =>
  Object.fromEntries(Object.keys(shape).map((name) => [name, Reflect.get(from, name)]));

/**
 * What is printed on some units' counters, wherever they stand, and what each costs. A face names its carrier by its
 * index among them.
 */
export function likenessesOf(
  ruleset: Ruleset,
  { map, sides, houseRules }: ScenarioFile,
  units: readonly { unit: UnitFile; side: Side }[],
): Pick<Pattern, 'face' | 'price'>[] {
  const { schemas, presenter, kit } = ruleset;
  const parade = startPosition(
    {
      ruleset,
      board: new Board(groundOf({ ...ONE_HEX, orientation: map.orientation }), ruleset.scale),
      tables: compileTables(ruleset.tables, houseRules),
      script: BLANK_SCRIPT,
      sides: [pick(sides[0], schemas.side), pick(sides[1], schemas.side)],
      recruits: [],
      obstacles: [],
    },
    0,
  );
  parade.units = units.map(({ unit, side }, index) => {
    const { id: key, dummy, worth } = unit;
    const [hidden, traits] = [unit.hidden || dummy, pick(unit, schemas.unit)];
    return unitFrom(ruleset, { key, side, name: '', spaces: [0], hidden, dummy, worth, plan: NO_PLAN, traits }, index);
  });
  return parade.units.map((unit) => ({
    face: presenter.counter(parade, unit),
    price: kit.priceOf?.(parade.tables, unit),
  }));
}

export function patternsOf(ruleset: Ruleset, units: readonly UnitFile[]): Pattern[] {
  const blank = blankOf(ruleset);
  return units.flatMap((unit) =>
    likenessesOf(ruleset, blank, [{ unit, side: 0 }]).map((found) => ({ unit, ...found })),
  );
}

export const readyUnitsOf = oncePer((ruleset: Ruleset): UnitFile[] =>
  Object.entries(ruleset.kit.palette).map(([key, fields]) =>
    unitSchema(ruleset).parse({ ...fields, id: key, name: inEveryLanguage(ruleset.texts, `ready.${key}`), at: '' }),
  ),
);

export function outfitOf(ruleset: Ruleset): Outfit {
  const { id, scale, texts, schemas, kit } = ruleset;
  return {
    ruleset: id,
    scale,
    texts,
    hides: ruleset.faceDown !== undefined,
    mostUnits: MOST_UNITS,
    sideFields: fieldsOf(schemas.side, kit.notes),
    unitFields: fieldsOf(schemas.unit, kit.notes),
    palette: patternsOf(ruleset, readyUnitsOf(ruleset)),
    figures: figuresOf(ruleset.tables),
    blank: blankOf(ruleset),
  };
}

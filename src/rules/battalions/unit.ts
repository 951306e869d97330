import { z } from 'zod';
import { FORMATIONS, type Formation } from '../../board/pieces.ts';
import { flag, key, whole, wipedEachTurn, word } from '../../engine/fields.ts';
import type { Figure } from '../../engine/figures.ts';
import type { Unit } from '../../engine/position.ts';
import { facingField } from '../../engine/toolbox/fronts.ts';
import type { BattalionTables } from './tables.ts';

export const ARMS = ['infantry', 'cavalry', 'artillery'] as const;
export type Arm = (typeof ARMS)[number];
const TYPES = [...ARMS, 'brigadier', 'divisional'] as const;
export const QUALITIES = ['poor', 'average', 'good'] as const;
export const COHESIONS = ['mediocre', 'ordinary', 'superior'] as const;
/** The ladder, from the top. */
export const MORALES = ['steady', 'hesitant', 'shaken', 'routed'] as const;
export type Morale = (typeof MORALES)[number];
export const ORDERS = ['hold', 'move', 'charge'] as const;
export type OrderKind = (typeof ORDERS)[number];

/** Reads a word, or another name for it. */
function wordOr<const T extends readonly string[]>(choices: T, synonyms: Record<string, T[number]>) {
  const known = new Map<unknown, string>(Object.entries(synonyms));
  return z.preprocess(
    (value) => (typeof value === 'string' && known.get(value.trim().toLowerCase())) || value,
    word(choices),
  );
}

/** The printed chits are T, for "tenir", M and C. */
export const orderWord = wordOr(ORDERS, { t: 'hold', m: 'move', c: 'charge' });
/** A battery is in line when it is unlimbered, and in march column when it is limbered. */
export const formationWord = wordOr(FORMATIONS, { unlimbered: 'line', limbered: 'march' });

export const UNIT_FIELDS = {
  type: word(TYPES).default('infantry'),
  /** The id of a unit's brigadier, or of a brigadier's divisional commander. */
  commander: key.nullable().default(null),
  quality: word(QUALITIES).default('average'),
  cohesion: word(COHESIONS).default('ordinary'),
  /** At full strength; by default, what is usual for its arm. */
  elements: whole(1, 8).nullable().default(null),
  losses: whole(0, 999).default(0),
  light: flag.default(false),
  formation: formationWord.default('line'),
  facing: facingField,
  morale: word(MORALES).default('steady'),
  disorganised: flag.default(false),
  /** A brigadier's is his brigade's. A unit's is a specific order, and without one it follows its brigade. */
  order: orderWord.nullable().default(null),
  /** The id of the enemy that a Charge order names. */
  target: key.nullable().default(null),
  hasFired: flag.default(false),
  /** It did not leave its hex last turn. */
  stayedPut: flag.default(false),
};

/** What a turn does to a unit. It is all wiped when the turn ends. */
export const NEW_TURN = {
  /** The order that it has been given, until that is tested. */
  chit: null as Order | null,
  /** What is left of its move. */
  paces: 0,
  moved: false,
  /** It changed formation, or re-formed. */
  drilled: false,
  halted: false,
  /** Where its charge began, and how far that could go. */
  charge: null as { from: number; reach: number; paces: number } | null,
  /** Its charge is still going forward. */
  charging: false,
  fought: false,
  beaten: false,
  pursued: false,
  fired: false,
  /** Losses that have been rolled for, and are yet to be taken. */
  pending: 0,
  hurt: false,
  mustTest: false,
  /** It got its morale marker this turn. */
  marked: false,
};

export const UNIT_IN_PLAY = wipedEachTurn(NEW_TURN);

export interface Order {
  readonly kind: OrderKind;
  readonly target: string | null;
}

export const traitsSchema = z.object(UNIT_FIELDS);

/** A battalion, a regiment of horse, a battery, or a commander. */
export type Body = Unit & z.output<typeof traitsSchema> & typeof NEW_TURN;

export const isCommander = ({ type }: Body): boolean => type === 'brigadier' || type === 'divisional';
export const isTroops = (unit: Body): boolean => !isCommander(unit);
export const isRouted = ({ morale }: Body): boolean => morale === 'routed';
/** Whoever charged, was struck or changed formation has had its move, and the routed move only to flee. */
export const hasHadItsMove = (unit: Body): boolean =>
  unit.charge !== null || unit.fought || unit.drilled || isRouted(unit);
export const isDense = ({ formation }: Body): boolean => formation !== 'line';
export const isUnlimbered = ({ type, formation }: Body): boolean => type === 'artillery' && formation === 'line';
/** Disorganisation cancels the benefits of a formation. */
export const isFormedIn = (unit: Body, formation: Formation): boolean =>
  unit.formation === formation && !unit.disorganised;

export const formationsFor = (unit: Body): readonly Formation[] =>
  unit.type === 'infantry' ? FORMATIONS : isCommander(unit) ? [] : ['line', 'march'];

export const fullStrengthOf = (tables: BattalionTables, unit: Body): number =>
  isCommander(unit) ? 0 : (unit.elements ?? tables.elements[unit.type as Arm].value);

export const elementsLostBy = (tables: BattalionTables, unit: Body, losses = unit.losses): number =>
  Math.min(fullStrengthOf(tables, unit), Math.floor(losses / tables.lossesPerElement[unit.cohesion].value));

export const elementsOf = (tables: BattalionTables, unit: Body): number =>
  fullStrengthOf(tables, unit) - elementsLostBy(tables, unit);

/** A whole move. */
export function allowanceOf({ paces }: BattalionTables, unit: Body, formation = unit.formation): Figure {
  if (unit.type === 'infantry') return paces[formation];
  if (unit.type === 'artillery') return formation === 'line' ? paces.unlimbered : paces.limbered;
  return unit.type === 'cavalry' ? paces.cavalry : paces.commander;
}

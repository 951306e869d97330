import { z } from 'zod';
import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../../engine/battle.ts';
import { side } from '../../engine/fields.ts';
import type { Figure } from '../../engine/figures.ts';
import { isPresent, type Position, stepInHand } from '../../engine/position.ts';
import type { StepRules } from '../../engine/ruleset.ts';
import type { Strength } from '../../engine/script/script.ts';
import type { Rate, SkirmishTables } from './tables.ts';
import { CONDITIONS, type Model, type Seat } from './unit.ts';
import { BLADES, type Blast, FIREARMS, type Punch, type Weapon } from './weapons.ts';

/** What a shot is made with. `both` is a pair of pistols. */
export type Using = 'weapon' | 'second' | 'both' | 'grenade';

/** One unit's activation. */
export interface Go {
  unit: number;
  points: number;
  moves: number;
  /** It has left its hex, or has got on or off something. */
  moved: boolean;
  fired: readonly Using[];
  /** It has fired a cumbersome weapon, and cannot move. */
  anchored: boolean;
  /** It is spent running for cover. */
  fleeing: boolean;
  /** A vehicle that has fired and driven on has paid for another shot. */
  encore: boolean;
  /** Those of a vehicle's crew who are losing it. */
  idle: readonly Seat[];
}

const space = z.int().min(0);

export const stateSchema = z.strictObject({
  /** Who activates a unit next. */
  next: side,
  go: z.null(),
  /** Buildings that burn to the end of the turn `until`. */
  fires: z.array(z.strictObject({ spaces: z.array(space), until: z.int() })),
  /** The hexes of buildings that have been destroyed, and of those that have collapsed. */
  ruins: z.array(space),
  rubble: z.array(space),
  /** The weapons on the ground. */
  litter: z.array(z.strictObject({ at: space, weapon: z.enum([...FIREARMS, ...BLADES]), state: z.enum(CONDITIONS) })),
});

export type State = Omit<z.output<typeof stateSchema>, 'go'> & { go: Go | null };

export const HINDRANCES = ['moved', 'mounted', 'reaction', 'pistols', 'flurried'] as const;
export type Hindrance = (typeof HINDRANCES)[number];

/** At an enemy, or else at the hex. */
export interface Shot {
  readonly unit: number;
  readonly using: Using;
  readonly rate: Rate;
  readonly at: Space;
  readonly target?: number;
  readonly aimed?: boolean;
  readonly hindrance?: Hindrance | undefined;
}

/** Something that calls for a defence test. */
export interface Hit {
  /** What it takes off the test. */
  readonly penalty: Figure | null;
  /** Where it comes from, for a vehicle's armour; null for above or below. */
  readonly from: Space | null;
  /** The target is more than half hidden. */
  readonly sheltered?: boolean;
  readonly stuns?: boolean;
}

/** An explosion. `unit` is who caused it. */
export interface Charge {
  readonly unit?: number;
  readonly blast: Blast;
  readonly punch: Punch;
  readonly at: Space;
  readonly from: Space | null;
}

/** What is left of a unit's way. A vehicle has a heading for each hex of it. */
export interface Stride {
  readonly unit: number;
  readonly path: readonly Space[];
  readonly headings?: readonly number[] | undefined;
  readonly backward?: boolean;
  /** The chances to fire on it that the enemy has already had. */
  readonly chances: readonly { unit: number; quality: number }[];
}

/** The dice of a long burst that are still to be given out, and who has had the others. */
export interface Spray {
  readonly side: Side;
  readonly shot: Shot;
  readonly weapon: Weapon;
  /** How many would hit anyone, and how many only those of the `targets` who are `exposed`. */
  readonly sure: number;
  readonly marginal: number;
  readonly targets: readonly number[];
  readonly exposed: readonly number[];
  readonly struck: readonly number[];
}

export type SkirmishStep =
  | { kind: 'alternate' | 'resume' | 'standDown' | 'dusk' | 'embers' }
  /** `unit` is in hand, and has yet to do anything. */
  | { kind: 'pick'; side: Side; unit: number | null }
  | { kind: 'act'; side: Side; unit: number }
  | ({ kind: 'stride' } & Stride)
  | { kind: 'carryOn'; unit: number }
  | { kind: 'react'; side: Side; target: number }
  | { kind: 'steady' | 'shot'; shot: Shot }
  | ({ kind: 'spray' } & Spray)
  | { kind: 'fumble'; shot: Shot; weapon: Weapon; victim?: number | undefined }
  | ({ kind: 'scatter' | 'burst' } & Charge)
  | { kind: 'bombard'; at: Space; strength: Strength }
  | ({ kind: 'defend'; victim: number } & Hit)
  | { kind: 'damage'; victim: number; stuns?: boolean | undefined }
  | { kind: 'wreck'; victim: number }
  | { kind: 'crew'; victim: number; seat: Seat }
  | { kind: 'fuel'; at: Space }
  | { kind: 'walls'; at: Space; penalty: Figure | null; flame: boolean }
  | { kind: 'building'; at: Space; flame: boolean }
  | { kind: 'nerve'; unit: number; penalty?: Figure }
  | { kind: 'resolve'; of: Side }
  | { kind: 'spot'; unit: number; target: number }
  /** Those who swing do so at once. */
  | { kind: 'melee'; swings: readonly { unit: number; target: number }[]; foiled?: boolean }
  | { kind: 'interject'; unit: number; target: number; way: string };

export interface Skirmish {
  unit: Model;
  state: State;
  step: SkirmishStep;
  tables: SkirmishTables;
}

export type Field = Position<Skirmish>;
export type Fight = Battle<Skirmish>;
export type Steps<Kind extends SkirmishStep['kind']> = Pick<StepRules<Skirmish>, Kind>;

export const freshGo = ({ tables }: Field, unit: Model): Go => ({
  unit: unit.id,
  points: tables.points.activation.value,
  moves: 0,
  moved: false,
  fired: [],
  anchored: false,
  fleeing: unit.shaken,
  encore: false,
  idle: unit.dazed,
});

/** The activation that a unit is having, or else the one that it would have next. */
export const goOf = (position: Field, unit: Model): Go =>
  position.state.go?.unit === unit.id ? position.state.go : freshGo(position, unit);

/** Whether the viewer is being asked what this unit does. */
export function isInHand(view: Field, unit: Model): boolean {
  const step = stepInHand(view);
  return (step?.kind === 'pick' || step?.kind === 'act') && step.unit === unit.id;
}

/** The figure or the vehicle in a hex. */
export const occupantOf = ({ units }: Field, space: Space): Model | undefined =>
  units.find((unit) => unit.at === space && unit.carrier === null && isPresent(unit));

/** The figures and vehicles within so many hexes, passengers aside. */
export const unitsWithin = ({ units, board }: Field, space: Space, hexes: number): Model[] =>
  units.filter((unit) => isPresent(unit) && unit.carrier === null && board.distance(unit.at, space) <= hexes);

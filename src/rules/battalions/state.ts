import { z } from 'zod';
import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../../engine/battle.ts';
import { side } from '../../engine/fields.ts';
import { isPresent, type Position } from '../../engine/position.ts';
import type { StepRules } from '../../engine/ruleset.ts';
import type { Strength } from '../../engine/script/script.ts';
import { edgesSchema } from '../../engine/toolbox/fronts.ts';
import type { BattalionTables } from './tables.ts';
import { type Body, isTroops } from './unit.ts';

export const stateSchema = z.strictObject({
  edges: edgesSchema,
  phase: z.enum(['orders', 'tests', 'charges', 'moves', 'fire', 'recovery']),
  initiative: side.nullable(),
});

/** Who is charging whom. */
interface Clash {
  unit: number;
  target: number;
}

export type BattalionStep =
  | { kind: 'showOrders' | 'specificOrders' | 'ordersStand' | 'charges' | 'initiative' | 'firefight' }
  /** With `aside` it ends only a charge made out of sequence, and not the phase. */
  | { kind: 'chargesOver'; aside?: true }
  | { kind: 'fireOver' | 'recovery' | 'wipe' | 'lull' }
  | { kind: 'giveOrders' | 'movesOver' | 'aim'; side: Side }
  | { kind: 'brigadeOrder' | 'heed' | 'fluster' | 'sizeUp' | 'suffer' | 'toll' | 'cohesion'; unit: number }
  | { kind: 'recover' | 'rally' | 'flee'; unit: number }
  | { kind: 'bombard'; unit: number; strength: Strength }
  | ({ kind: 'declare' | 'receive'; side: Side } & Clash)
  | ({ kind: 'spurt' | 'measure' | 'runUp' | 'close' | 'nerve' | 'contact' | 'impact' } & Clash)
  | ({ kind: 'melee' | 'blows' | 'meleeOver' } & Clash)
  | ({ kind: 'breakOff'; loser: number } & Clash)
  | ({ kind: 'volley'; cause: 'fire' | 'early' | 'pointBlank' } & Clash)
  | ({ kind: 'recoil'; loser: number; paces: number; pursued: boolean } & Clash)
  | ({ kind: 'mayPursue'; path: readonly Space[] } & Clash)
  | ({ kind: 'pursue'; side: Side; path: readonly Space[] } & Clash)
  | ({ kind: 'pursuitTest'; path: readonly Space[]; goOn: boolean } & Clash)
  | ({ kind: 'interject'; way: string } & Clash)
  | { kind: 'rejoin'; mover: number | null }
  /** `unit` is the one in hand; with `whole` it is a brigadier, and his brigade is. With `alone` no other may move. */
  | { kind: 'manoeuvre'; side: Side; unit: number | null; whole: boolean; alone?: true };

export interface Battalions {
  unit: Body;
  state: z.output<typeof stateSchema>;
  step: BattalionStep;
  tables: BattalionTables;
}

export type Field = Position<Battalions>;
export type Fight = Battle<Battalions>;
export type Steps<Kind extends BattalionStep['kind']> = Pick<StepRules<Battalions>, Kind>;

/** A side's fighting units on the map, or both sides'. */
export const troopsOf = ({ units }: Field, owner?: Side): Body[] =>
  units.filter((unit) => isPresent(unit) && isTroops(unit) && (owner ?? unit.side) === unit.side);

/** On the map. */
export const unitCalled = ({ units }: Field, key: string | null): Body | undefined =>
  key === null ? undefined : units.find((unit) => unit.key === key && isPresent(unit));

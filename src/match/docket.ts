import { OBSTACLES, type ObstacleKind } from '../board/map.ts';
import { isPresent, type Unit } from '../engine/position.ts';
import type { Overruling } from '../engine/umpire/overrulings.ts';
import { type Outturn, outturnsOf } from '../engine/umpire/throws.ts';
import type { Umpiring } from '../engine/umpire/umpiring.ts';
import type { RollEvent } from '../texts/story.ts';
import type { Match } from './match.ts';
import { answerBehind } from './reopening.ts';

const LATEST_ROLLS = 8;

export interface Entrant extends Pick<Unit, 'id' | 'key' | 'side' | 'name' | 'fate' | 'hidden' | 'dummy'> {
  /** Its ruleset's fields, and the marks that the umpire may set. */
  traits: Record<string, unknown>;
  /** What it has left to spend, if that means anything just now. */
  left: number | null;
}

/** All that the umpire may rule on. It holds both sides' secrets. */
export interface Docket extends Pick<Umpiring, 'matters' | 'foremost' | 'marks' | 'ways'> {
  mostLeft: number;
  obstacles: ObstacleKind[];
  lastTurn: number;
  units: Entrant[];
  overruled: readonly Overruling[];
  /** The results that the roll whose dice are awaited could have. */
  awaited: Outturn[] | null;
  /** Those that can be reopened, the latest first, each with its place in the whole log. */
  rolls: { event: number; roll: RollEvent }[];
}

export function docketOf(match: Match): Docket {
  const { position, wanted, events } = match;
  const { umpire, schemas, ignores } = position.ruleset;
  const { matters, foremost, marks, ways, allowance } = umpire;
  const fields = [...Object.keys(schemas.unit), ...marks];
  const units = position.units.map((unit): Entrant => {
    const { id, key, side, name, fate, hidden, dummy } = unit;
    const traits = Object.fromEntries(fields.map((field) => [field, Reflect.get(unit, field)]));
    return {
      id,
      key,
      side,
      name,
      fate,
      hidden,
      dummy,
      traits,
      left: isPresent(unit) ? allowance.of(position, unit) : null,
    };
  });
  const rolls = events.flatMap((roll, event) => (roll.type === 'roll' && roll.faces.length > 0 ? { event, roll } : []));
  return {
    ...{ matters, foremost, marks, ways, units },
    mostLeft: allowance.most,
    obstacles: OBSTACLES.filter((kind) => !ignores.includes(kind)),
    lastTurn: position.script.lastTurn,
    overruled: position.overruled ?? [],
    awaited: wanted && outturnsOf(wanted.roll),
    rolls: rolls
      .slice(-LATEST_ROLLS)
      .filter(({ event }) => answerBehind(match, event) >= 0)
      .reverse(),
  };
}

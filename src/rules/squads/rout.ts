import { otherSide, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { pathTo, reach, type Stride } from '../../board/reach.ts';
import { forceOf, isPresent, unitOf } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { rangeOf } from './firepower.ts';
import { crossingsFrom, spotOf } from './ground.ts';
import { eliminate, setDown } from './losses.ts';
import { carry } from './march.ts';
import { sees } from './sight.ts';
import { hasRoom } from './stacking.ts';
import { type Field, foesIn, type SquadsStep, type Steps } from './state.ts';
import { isCombatant, isInfantry, type Piece } from './unit.ts';

/** A refuge is looked for within so many routs. */
const HORIZON = 3;

/** What a broken unit of one side has to fear. */
class Peril {
  readonly enemies: Piece[];

  constructor(
    private readonly position: Field,
    side: Side,
  ) {
    this.enemies = forceOf(position, otherSide(side)).filter(isCombatant);
  }

  isBeside(space: Space): boolean {
    return this.enemies.some(({ at }) => this.position.board.distance(at, space) <= 1);
  }

  /** Open ground within an enemy's sight and range. */
  isSwept(space: Space): boolean {
    const { position } = this;
    const sweeps = (enemy: Piece) =>
      !isPassenger(enemy) &&
      position.board.distance(enemy.at, space) <= rangeOf(position.tables, enemy) &&
      sees(position, enemy.at, space);
    return Boolean(spotOf(position, space)?.isOpen) && this.enemies.some(sweeps);
  }
}

/** A gun's crew stays by its gun. */
export function mustRout(position: Field, unit: Piece): boolean {
  if (!isPresent(unit) || !unit.broken || !isInfantry(unit)) return false;
  const peril = new Peril(position, unit.side);
  return peril.isBeside(unit.at) || peril.isSwept(unit.at);
}

/**
 * The paths that a unit may rout by: to the nearest woods or buildings, or as far toward them as it gets; or, if it has
 * a way to none, to the nearest hexes that are safe. The enemies that it knows of are those that it sees as it starts.
 */
export function waysOut(position: Field, unit: Piece): Space[][] {
  const { board, tables } = position;
  const peril = new Peril(position, unit.side);
  const known = peril.enemies.filter(({ at }) => sees(position, at, unit.at));
  // In half points.
  const most = 2 * tables.allowance.rout.value;
  const isBarred = board.perSpace((space) => peril.isSwept(space) || foesIn(position, space, unit.side).length > 0);
  const ways = reach<Stride>({ key: unit.at, space: unit.at, cost: 0, previous: null }, (from, offer) => {
    for (const { to, foot } of crossingsFrom(position, from.space)) {
      const cost = from.cost + 2 * foot;
      const nears = ({ at }: Piece) => board.distance(at, to) < board.distance(at, from.space);
      if (cost <= most * HORIZON && !known.some(nears) && !isBarred(to))
        offer({ key: to, space: to, cost, previous: from });
    }
  });
  const isSafe = ({ space, previous }: Stride) =>
    previous !== null && !peril.isBeside(space) && hasRoom(position, [unit], space);
  const nearest = (some: Stride[]) => some.filter(({ cost }) => cost === some[0]?.cost);
  const stopOn = (way: Stride | null): Stride[] =>
    !way ? [] : way.cost <= most && isSafe(way) ? [way] : stopOn(way.previous);
  const safe = ways.filter(isSafe);
  const stops = nearest(safe.filter(({ space }) => spotOf(position, space)?.isRefuge)).flatMap(stopOn);
  return [...new Set(stops.length > 0 ? stops : nearest(safe.filter(({ cost }) => cost <= most)))].map(pathTo);
}

export const routsOf = (position: Field, side: Side): SquadsStep[] =>
  forceOf(position, side).flatMap(({ id, broken }) => (broken ? { kind: 'flee', unit: id } : []));

export const routSteps: Steps<'flee' | 'rout'> = {
  flee: {
    run(battle, { unit: id }) {
      const { position, log } = battle;
      const unit = unitOf(position, id);
      if (!mustRout(position, unit)) return;
      if (waysOut(position, unit).length > 0) return battle.next({ kind: 'rout', side: unit.side, unit: id });
      log?.add({ type: 'action', key: 'act.trapped', unit: id, at: unit.at, origin: 'inferred' });
      eliminate(battle, [unit], unit.at);
    },
  },

  rout: {
    actions: (view, { unit }) =>
      waysOut(view, unitOf(view, unit)).map((path) => ({ verb: 'rout', unit, to: path.at(-1), path })),
    prompt: (_, { unit }) => ({ key: 'prompt.rout', unit }),
    answer(battle, { unit: id }, { to, path = [] }) {
      const unit = unitOf(battle.position, id);
      battle.log?.add({ type: 'action', key: 'act.rout', unit: id, at: to, origin: 'inferred' });
      setDown(battle.position, unit);
      carry(battle, [unit], path, 'rout');
    },
  },
};

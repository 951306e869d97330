import { item, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Bearing, bearingBetween, turned } from '../../board/facing.ts';
import { DIRECTIONS } from '../../board/grid.ts';
import { pathTo } from '../../board/reach.ts';
import { applying } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { coverOf } from './cover.ts';
import { type Attack, strike, tellFirepower } from './fire.ts';
import { firepowerOf, type Share, weaponsOf } from './firepower.ts';
import { spotOf } from './ground.ts';
import { leadershipOf } from './groups.ts';
import { finishMove, partyOf } from './march.ts';
import { checkRoll, leadersFirst } from './morale.ts';
import type { Mover } from './mover.ts';
import { type Field, type Fight, foesIn, type Steps } from './state.ts';
import { foremostOf, isArmour, isLeader, isRider, type Piece, shiesFrom } from './unit.ts';

/** Why a unit cannot charge at all. */
export function chargeBar(unit: Piece) {
  if (!isRider(unit)) return 'foot';
  if (unit.blown) return 'blown';
  if (unit.saddled) return 'saddled';
  return unit.weapons.length > 0 ? 'laden' : null;
}

/** Why a party cannot. Leaders do not charge by themselves. */
export const partyBar = (party: readonly Piece[]) =>
  party.map(chargeBar).find(Boolean) ?? (party.every(isLeader) ? 'unarmed' : null);

/** The enemies in a hex that a charge would hit. */
export const troopsIn = (position: Field, space: Space, of: Side): Piece[] =>
  foesIn(position, space, of).filter((unit) => !isArmour(unit));

/** Why it cannot charge a hex, from whichever side. */
export function goalBar(position: Field, party: readonly Piece[], space: Space) {
  const foes = foesIn(position, space, item(party, 0).side);
  if (foes.every(isArmour)) return foes.length > 0 ? 'armour' : 'empty';
  if (!spotOf(position, space)?.mayBeCharged) return 'ground';
  return party.some((unit) => unit.struck?.includes(space) || shiesFrom(unit, space)) ? 'twice' : null;
}

/** The straight run that leads to a hex in a direction, and then that hex; null if it has a wood or a gully in it. */
function runTo(position: Field, space: Space, direction: number): Space[] | null {
  const run = [space];
  while (run.length <= position.tables.move.run.value) {
    const hex = position.board.grid.neighbour(item(run, 0), turned(direction, 3));
    const spot = position.board.isSpace(hex) && spotOf(position, hex);
    if (!spot || spot.isWood || spot.terrain === 'gully') return null;
    run.unshift(hex);
  }
  return run;
}

const endsWith = (hexes: readonly Space[], end: readonly Space[]) =>
  end.length <= hexes.length && end.every((hex, index) => hex === hexes[hexes.length - end.length + index]);

/** The run that a path ends in, which may have begun earlier in the move; null if it ends in none. */
export function runOf(position: Field, lead: Piece, path: readonly Space[]): Space[] | null {
  const hexes = [...(lead.trail ?? [lead.at]), ...path];
  const [before = -1, last = -1] = hexes.slice(-2);
  const run = runTo(position, last, position.board.grid.directionTo(before, last));
  return run && endsWith(hexes, run) ? run : null;
}

export interface Charge {
  readonly at: Space;
  /** The side of the hex that it comes from. */
  readonly from: Bearing;
  readonly path: readonly Space[];
}

/** One for each enemy hex and each side of it that the party could come from. */
export function chargesOf(position: Field, mover: Mover): Charge[] {
  const { party, lead } = mover;
  if (partyBar(party)) return [];
  const { board } = position;
  const ways = new Map(mover.ways.map((way) => [way.space, way]));
  const goals = new Set(
    position.units.filter((unit) => unit.side !== lead.side && isPresent(unit)).map(({ at }) => at),
  );
  const pathBy = (run: Space[]) => {
    const begun = run.indexOf(lead.at) + 1;
    if (begun > 0 && endsWith(lead.trail ?? [lead.at], run.slice(0, begun))) return run.slice(begun);
    const way = ways.get(item(run, 0));
    return way && [...pathTo(way), ...run.slice(1)];
  };
  return [...goals]
    .filter((at) => !goalBar(position, party, at))
    .flatMap((at) =>
      DIRECTIONS.flatMap((direction) => {
        const run = runTo(position, at, direction);
        const path = run && pathBy(run);
        if (!run || !path || typeof mover.follow(path, true) === 'string') return [];
        return { at, from: bearingBetween(board.grid, at, item(run, run.length - 2)), path };
      }),
    );
}

/** Doubled, except into wheat; and neither halved for riding nor doubled for nearness. */
export function chargeShares(position: Field, party: readonly Piece[], at: Space): Share[] {
  const factors = applying(spotOf(position, at)?.terrain !== 'field' && position.tables.firepower.charge);
  return party.flatMap((unit) => weaponsOf(position.tables, unit).map((weapon) => ({ unit, weapon, factors })));
}

export function chargeOn(position: Field, party: readonly Piece[], at: Space, from: Space): Attack {
  const { id, side } = party.find((unit) => !isLeader(unit)) ?? item(party, 0);
  return {
    key: 'roll.charge',
    unit: id,
    at,
    firepower: firepowerOf(chargeShares(position, party, at)),
    modifiers: applying(position.tables.fire.charge, leadershipOf(party)),
    victims: troopsIn(position, at, side).map((unit) => ({ unit, cover: coverOf(position, unit, at, [from], false) })),
  };
}

/** Declares a charge. Against troops with armour in their hex, each rider must first find the nerve. */
export function launchCharge(battle: Fight, party: readonly Piece[], path: readonly Space[]): void {
  const { position } = battle;
  const [{ side }, at] = [item(party, 0), item(path, path.length - 1)];
  const doubters = foesIn(position, at, side).some(isArmour) ? leadersFirst(party) : [];
  battle.next(...doubters.map(({ id }) => ({ kind: 'dare' as const, unit: id, at })), { kind: 'gallop', path });
}

export const chargeSteps: Steps<'dare' | 'gallop' | 'impact'> = {
  /** Failure breaks nobody, but forbids the hex. */
  dare: {
    run(battle, { unit: id, at }) {
      const { position, log } = battle;
      const [unit, party] = [unitOf(position, id), partyOf(position)];
      if (!party.includes(unit) || battle.roll(checkRoll(position, 'roll.dare', unit, party))) return;
      unit.balked = [...(unit.balked ?? []), at];
      log?.add({ type: 'effect', key: 'effect.balks', unit: id, origin: 'printed' });
    },
  },

  /** Those who dare go on without the rest. If none does, the party is still in hand. */
  gallop: {
    run(battle, { path }) {
      const { position } = battle;
      const party = partyOf(position);
      const daring = party.filter((unit) => !shiesFrom(unit, path.at(-1) ?? -1));
      const run = daring[0] && !partyBar(daring) && runOf(position, daring[0], path);
      if (!run) return;
      for (const unit of party) if (!daring.includes(unit)) finishMove(battle, unit);
      position.state.run = run;
      battle.next({ kind: 'stride', path });
    },
  },

  impact: {
    run(battle) {
      const { position, log } = battle;
      const [from = -1, at = -1] = position.state.run.slice(-2);
      const party = partyOf(position).filter((unit) => unit.at === at);
      if (party.length === 0) return;
      const attack = chargeOn(position, party, at, from);
      const [unit, target] = [attack.unit, foremostOf(attack.victims.map((victim) => victim.unit))?.id];
      if (target === undefined) return;
      log?.add({ type: 'action', key: 'act.impact', unit, target, at, values: { firepower: attack.firepower } });
      log?.add({ type: 'strike', key: 'effect.clash', blow: 'melee', unit, target, at });
      tellFirepower(battle, chargeShares(position, party, at));
      strike(battle, attack);
      for (const one of party) Object.assign(one, { charged: true, fired: true, struck: [...(one.struck ?? []), at] });
    },
  },
};

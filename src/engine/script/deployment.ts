import { cached, gather, oncePer, otherSide, SIDES, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { offsetOf, shifted } from '../../board/facing.ts';
import type { Landing } from '../../board/pieces.ts';
import type { Intent } from '../contracts/tactics.ts';
import { clone, forceOf, type Parts, type Position, type Unit, unitOf } from '../position.ts';
import type { Traits } from '../ruleset.ts';
import type { Script } from './script.ts';

// Who may set up where, before turn 1. `set-up.ts` asks the players.

/** What a ruleset adds to the setting up of its units. */
export interface Deployer<P extends Parts = Parts> {
  /** Those that go wherever a unit goes, and nowhere without it. */
  ridersOf?(position: Position<P>, unit: P['unit']): P['unit'][];
  /** Those that may be set up together with their commander, keeping their shape. */
  formationOf?(position: Position<P>, commander: P['unit']): P['unit'][];
  /** The fields that change when a unit is turned clockwise, by sixths of a circle; null if it has no facing. */
  turned?(position: Position<P>, unit: P['unit'], sixths: number): Partial<Traits<P>> | null;
  /** How the computer likes each place for a unit, its goal aside. One point is worth starting a move nearer to that. */
  appeal(view: Position<P>, unit: P['unit'], intent: Intent): (space: Space) => number;
}

export const hasDeployment = ({ deployment }: Script): boolean => deployment.some((areas) => areas.length > 0);

/** The defender goes first: the side that holds more objectives, or else the one that does not start turn 1. */
export function sidesToSetUp({ deployment, victory, first }: Script): Side[] {
  const held = SIDES.map((side) => victory.objectives.filter(({ firstHolder }) => firstHolder === side).length);
  const defender = Number(held[first]) > Number(held[otherSide(first)]) ? first : otherSide(first);
  return [defender, otherSide(defender)].filter((side) => deployment[side].length > 0);
}

/** Until it is ready, the enemy sees nothing of a side that sets up. */
export const isStillToSetUp = ({ turn, agenda }: Position, side: Side): boolean =>
  turn === 0 && agenda.some((step) => step.kind === 'setUp' && step.side === side);

const areasIn = oncePer((_: Script['deployment'][Side]) => new Map<string, ReadonlySet<Space>>());

export function areaOf({ script }: Position, { side, key }: Unit): ReadonlySet<Space> {
  const areas = script.deployment[side];
  return cached(
    areasIn(areas),
    key,
    () => new Set(gather(areas, ({ keys, spaces }) => (keys.includes(key) ? spaces : []))),
  );
}

export const ridersOf = (position: Position, unit: Unit): Unit[] =>
  position.ruleset.deployer.ridersOf?.(position, unit) ?? [];

/** The units that a side may take in hand. */
export function movablesOf(position: Position, side: Side): Unit[] {
  const force = forceOf(position, side);
  const listed = new Set(gather(position.script.deployment[side], ({ keys }) => keys));
  const riders = new Set(gather(force, (unit) => ridersOf(position, unit)));
  return force.filter((unit) => listed.has(unit.key) && !riders.has(unit));
}

/** Those of a commander's formation that have an area. */
export function followersOf(position: Position, commander: Unit): Unit[] {
  const areas = position.script.deployment[commander.side];
  const formation = position.ruleset.deployer.formationOf?.(position, commander) ?? [];
  return formation.filter(({ key }) => areas.some(({ keys }) => keys.includes(key)));
}

/** Where some units and their riders would stand, in the same shape, with the first of them in a space. */
export function landingsOf(position: Position, party: readonly Unit[], to: Space): Landing[] {
  const { board } = position;
  const offset = offsetOf(board.grid, party[0]?.at ?? to, to);
  const landings: Landing[] = [];
  for (const unit of party) {
    const at = board.spaceOf(shifted(board.grid, unit.at, offset));
    landings.push({ unit: unit.id, at });
    for (const rider of ridersOf(position, unit)) landings.push({ unit: rider.id, at });
  }
  return landings;
}

export const swapOf = (position: Position, one: Unit, other: Unit): Landing[] => [
  ...landingsOf(position, [one], other.at),
  ...landingsOf(position, [other], one.at),
];

/** A test of whether the ruleset accepts some units in new places, all at once. */
function roomIn(position: Position): (landings: readonly Landing[]) => boolean {
  const trial = clone(position);
  return (landings) => {
    for (const { unit, at } of landings) unitOf(trial, unit).at = at;
    const fits = landings.every(({ unit, at }) => trial.ruleset.objectionTo(trial, unitOf(trial, unit), at) === null);
    for (const { unit } of landings) unitOf(trial, unit).at = unitOf(position, unit).at;
    return fits;
  };
}

/** Where the first of some units may go, with the others in the same shape and each in its own area. */
export function placesFor(position: Position, party: readonly Unit[]): Space[] {
  const [leader] = party;
  if (!leader) return [];
  const areas = new Map(party.map((unit) => [unit.id, areaOf(position, unit)]));
  const hasRoom = roomIn(position);
  return [...areaOf(position, leader)].filter((to) => {
    const landings = landingsOf(position, party, to);
    return to !== leader.at && landings.every(({ unit, at }) => areas.get(unit)?.has(at) ?? true) && hasRoom(landings);
  });
}

/** The friends with which a unit may change places. */
export function partnersOf(position: Position, unit: Unit): Unit[] {
  const area = areaOf(position, unit);
  const hasRoom = roomIn(position);
  return movablesOf(position, unit.side).filter(
    (other) =>
      other.at !== unit.at &&
      area.has(other.at) &&
      areaOf(position, other).has(unit.at) &&
      hasRoom(swapOf(position, unit, other)),
  );
}

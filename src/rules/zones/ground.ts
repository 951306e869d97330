import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { ObstacleKind } from '../../board/map.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { isPresent } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { type Group, isVehicle } from './group.ts';
import { sightLine } from './sight.ts';
import { betterCover, siteOf } from './sites.ts';
import type { ZonePosition } from './state.ts';
import { type Cover, DIFFICULTIES, type Difficulty } from './tables.ts';

export const obstaclesIn = (position: ZonePosition, zone: Space): readonly Obstacle[] =>
  siteOf(position, zone).obstacles;

export const holdsObstacle = (position: ZonePosition, zone: Space, kind: ObstacleKind): boolean =>
  obstaclesIn(position, zone).some((obstacle) => obstacle.kind === kind);

/** A wreck is not one of the obstacles that the rules mean by that word, and traps that nobody knows of deter nobody. */
export const isObstructed = (position: ZonePosition, zone: Space): boolean =>
  obstaclesIn(position, zone).some(({ kind, secret }) => kind !== 'wreck' && !secret);

/** The groups that stand in a zone on their own feet or wheels. */
export const groupsIn = (position: ZonePosition, zone: Space): Group[] =>
  position.units.filter((group) => group.at === zone && isPresent(group) && !isPassenger(group));

/** Whether a zone has room for a group among its friends there. */
export function hasRoom(position: ZonePosition, group: Group, zone: Space): boolean {
  if (group.type === 'character') return true;
  let friends = 0;
  for (const other of position.units) {
    if (other.at !== zone || other.side !== group.side || other.id === group.id) continue;
    if (isPresent(other) && !isPassenger(other) && other.type !== 'character') friends++;
  }
  return friends < position.tables.stacking.groups.value;
}

/** A wreck, or a face-up vehicle other than the group itself, shares its zone. */
export function hasHulkBeside(position: ZonePosition, { at, id }: Group): boolean {
  for (const other of position.units)
    if (other.at === at && other.id !== id && isVehicle(other) && isPresent(other) && !other.hidden) return true;
  return holdsObstacle(position, at, 'wreck');
}

/** The worst difficulty of a zone's terrain and obstacles, whoever moves there and however. */
export function goingIn(position: ZonePosition, zone: Space): Difficulty {
  const { board, tables } = position;
  const rows = [
    tables.terrain[board.terrain(zone)],
    ...obstaclesIn(position, zone).map(({ kind }) => tables.obstacle[kind]),
  ];
  return item(DIFFICULTIES, Math.max(...rows.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty.value))));
}

export const coverIn = (position: ZonePosition, zone: Space): Cover => siteOf(position, zone).cover;

/** A group's cover against fire from a zone, or from above. */
export function coverOf(position: ZonePosition, group: Group, from: Space | null): Cover {
  const { tables } = position;
  const verdict = from !== null && verdictOn(position, 'cover', from, group.at);
  if (verdict) return verdict as Cover;
  let cover = coverIn(position, group.at);
  if (hasHulkBeside(position, group)) cover = betterCover(cover, tables.obstacle.wreck.cover.value);
  if (from !== null && sightLine(position, from, group.at).screened)
    cover = betterCover(cover, tables.border.cover.value);
  return cover;
}

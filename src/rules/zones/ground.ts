import { cached, item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { ObstacleKind } from '../../board/map.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { isPresent, unitsIn } from '../../engine/position.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { type Group, isPassenger, isVehicle } from './group.ts';
import { sightLine } from './sight.ts';
import type { ZonePosition } from './state.ts';
import { COVERS, type Cover, DIFFICULTIES, type Difficulty } from './tables.ts';

const NONE: readonly Obstacle[] = [];
const byZone = new WeakMap<readonly Obstacle[], Map<Space, Obstacle[]>>();

/** An obstacle in any hex of a zone counts for the whole zone. */
export function obstaclesIn({ board, obstacles }: ZonePosition, zone: Space): readonly Obstacle[] {
  if (obstacles.length === 0) return NONE;
  const index = cached(byZone, obstacles, () => {
    const zones = new Map<Space, Obstacle[]>();
    for (const obstacle of obstacles) {
      const here = cached(zones, board.spaceOf(obstacle.hex), () => []);
      if (!here.some(({ kind, side }) => kind === obstacle.kind && side === obstacle.side)) here.push(obstacle);
    }
    return zones;
  });
  return index.get(zone) ?? NONE;
}

export const holdsObstacle = (position: ZonePosition, zone: Space, kind: ObstacleKind): boolean =>
  obstaclesIn(position, zone).some((obstacle) => obstacle.kind === kind);

/** A wreck is not one of the obstacles that the rules mean by that word, and traps that nobody knows of deter nobody. */
export const isObstructed = (position: ZonePosition, zone: Space): boolean =>
  obstaclesIn(position, zone).some(({ kind, secret }) => kind !== 'wreck' && !secret);

/** The groups that stand in a zone on their own feet or wheels. */
export const groupsIn = (position: ZonePosition, zone: Space): Group[] =>
  unitsIn(position, zone).filter((group) => !isPassenger(group));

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
export const hasHulkBeside = (position: ZonePosition, group: Group): boolean =>
  holdsObstacle(position, group.at, 'wreck') ||
  position.units.some(
    (other) => other.at === group.at && other.id !== group.id && isVehicle(other) && isPresent(other) && !other.hidden,
  );

/** The worst difficulty of a zone's terrain and obstacles, whoever moves there and however. */
export function goingIn(position: ZonePosition, zone: Space): Difficulty {
  const { board, tables } = position;
  const rows = [
    tables.terrain[board.terrain(zone)],
    ...obstaclesIn(position, zone).map(({ kind }) => tables.obstacle[kind]),
  ];
  return item(DIFFICULTIES, Math.max(...rows.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty.value))));
}

const better = (a: Cover, b: Cover): Cover => (COVERS.indexOf(b) > COVERS.indexOf(a) ? b : a);

/** The best cover of a zone's terrain and obstacles. */
export function coverIn(position: ZonePosition, zone: Space): Cover {
  const { board, tables } = position;
  let cover = tables.terrain[board.terrain(zone)].cover.value;
  for (const { kind } of obstaclesIn(position, zone)) cover = better(cover, tables.obstacle[kind].cover.value);
  return cover;
}

/** A group's cover against fire from a zone, or from above. */
export function coverOf(position: ZonePosition, group: Group, from: Space | null): Cover {
  const { tables } = position;
  const verdict = from !== null && verdictOn(position, 'cover', from, group.at);
  if (verdict) return verdict as Cover;
  let cover = coverIn(position, group.at);
  if (hasHulkBeside(position, group)) cover = better(cover, tables.obstacle.wreck.cover.value);
  if (from !== null && sightLine(position, from, group.at).screened) cover = better(cover, tables.border.cover.value);
  return cover;
}

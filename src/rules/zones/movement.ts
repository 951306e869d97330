import { item } from '../../board/basics.ts';
import type { Link, Space } from '../../board/board.ts';
import type { EdgeKind, ObstacleKind, Terrain } from '../../board/map.ts';
import type { Figure, Origin } from '../../engine/figures.ts';
import { obstaclesIn } from './ground.ts';
import { type Group, has, isVehicle } from './group.ts';
import { siteOf } from './sites.ts';
import type { ZonePosition } from './state.ts';
import { DIFFICULTIES, type Difficulty, type ZoneTables } from './tables.ts';

/** Difficulties by their place in `DIFFICULTIES`, so that the worst is the greatest. */
const level = (difficulty: Difficulty) => DIFFICULTIES.indexOf(difficulty);
export const PRACTICABLE = level('practicable');
export const VERY_DIFFICULT = level('very-difficult');
export const IMPASSABLE = level('impassable');

/** One thing that tells on the difficulty of a step. A road has no difficulty: it cancels others. */
export interface Hindrance {
  readonly cause: Terrain | ObstacleKind | EdgeKind | 'road' | 'vehicle' | 'enemy';
  readonly zone: Space;
  readonly difficulty?: Difficulty;
  readonly origin: Origin;
}

/** Is told what a rule takes into account, as it does so. */
export type Witness<T> = (found: T) => void;

export function levelOf(
  figure: Figure<Difficulty>,
  cause: Hindrance['cause'],
  zone: Space,
  witness?: Witness<Hindrance>,
) {
  witness?.({ cause, zone, difficulty: figure.value, origin: figure.origin });
  return level(figure.value);
}

/** How hard one step is, by both zones' ground. A road cancels their terrain and the border, but not obstacles. */
export function difficultyOf(position: ZonePosition, group: Group, link: Link, witness?: Witness<Hindrance>): number {
  const { board, tables } = position;
  if (link.road) witness?.({ cause: 'road', zone: link.to, origin: 'house' });
  let worst = link.edge && !link.road ? levelOf(tables.border.difficulty, link.edge, link.to, witness) : PRACTICABLE;
  for (const zone of [link.from, link.to]) {
    const terrain = board.terrain(zone);
    if (!link.road) {
      if (isVehicle(group) && (terrain === 'building' || terrain === 'bunker')) {
        witness?.({ cause: 'vehicle', zone, difficulty: 'impassable', origin: 'printed' });
        return IMPASSABLE;
      }
      worst = Math.max(worst, levelOf(tables.terrain[terrain].difficulty, terrain, zone, witness));
    }
    for (const { kind, secret, side } of obstaclesIn(position, zone)) {
      const ignored = (kind === 'wire' && group.type === 'tracked') || (secret && side !== group.side);
      if (!ignored) worst = Math.max(worst, levelOf(tables.obstacle[kind].difficulty, kind, zone, witness));
    }
  }
  return worst;
}

/** `difficultyOf` for each of a zone's links. */
export function difficultiesFrom(position: ZonePosition, group: Group, zone: Space): readonly number[] {
  const { difficulties } = siteOf(position, zone);
  const way = (group.type === 'tracked' ? 4 : isVehicle(group) ? 2 : 0) + group.side;
  difficulties[way] ??= position.board.links(zone).map((link) => difficultyOf(position, group, link));
  return difficulties[way];
}

function allowanceRow(tables: ZoneTables, { type }: Group) {
  const own = type === 'cavalry' || type === 'tracked' || type === 'wheeled' || type === 'heavy';
  return tables.allowance[own ? type : 'foot'];
}

/** How many zones a group may count in one move whose worst difficulty is this. 0 forbids the move. */
export function allowanceOf(tables: ZoneTables, group: Group, worst: number, witness?: Witness<Figure>): number {
  const { allTerrain, fast } = tables.movement;
  const eased =
    has(group, 'all-terrain') && worst < IMPASSABLE ? Math.max(PRACTICABLE, worst - allTerrain.value) : worst;
  const column = item(DIFFICULTIES, eased);
  if (column === 'impassable') return 0;
  const zones = allowanceRow(tables, group)[column];
  const quick = zones.value > 0 && eased === PRACTICABLE && has(group, 'fast');
  if (eased < worst) witness?.(allTerrain);
  witness?.(zones);
  if (quick) witness?.(fast);
  return quick ? zones.value + fast.value : zones.value;
}

/** Its moves and a charge, in its activation and again in a reaction, with a zone to follow up each. */
export function farthestInATurn(tables: ZoneTables, group: Group): number {
  const { road, fast } = tables.movement;
  const move = Math.max(...Object.values(allowanceRow(tables, group)).map(({ value }) => value)) + road.value;
  return 2 * ((tables.limit.moves.value + 1) * (move + (has(group, 'fast') ? fast.value : 0)) + 1);
}

/** The mines in a zone, and the traps that the group's enemy has laid there. */
export const hazardsFor = (position: ZonePosition, group: Group, zone: Space) =>
  obstaclesIn(position, zone).filter(({ kind, side }) => kind === 'mines' || (kind === 'traps' && side !== group.side));

export const isMined = (position: ZonePosition, group: Group, zone: Space): boolean =>
  obstaclesIn(position, zone).length > 0 && hazardsFor(position, group, zone).length > 0;

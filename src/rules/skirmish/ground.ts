import { cached, gather, item } from '../../board/basics.ts';
import type { Link, Space } from '../../board/board.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { oncePerGround } from '../../engine/toolbox/per-ground.ts';
import type { Field } from './state.ts';
import { COVERS, type Cover, type GroundRow, SCREENS } from './tables.ts';
import type { Gait, Model } from './unit.ts';

/** What a hex comes to, with its obstacles. */
export interface Spot {
  readonly isClear: boolean;
  readonly cover: Cover;
  readonly screen: (typeof SCREENS)[number];
  /** It has cover, or a hedge or a wall beside it: a figure can hide there. */
  readonly conceals: boolean;
  readonly admits: Readonly<Record<Gait, boolean>>;
}

/** One way out of a hex, and who can take it. */
export interface Crossing extends Readonly<Record<Gait, boolean>> {
  readonly to: Space;
  readonly isClear: boolean;
  readonly road: boolean;
}

export const isMine = ({ kind }: Obstacle): boolean => kind === 'mines' || kind === 'traps';

const surveyOf = oncePerGround(({ board, obstacles, tables }: Field) => {
  const works = new Map<Space, GroundRow[]>();
  for (const { kind, hex } of obstacles)
    if (kind !== 'mines' && kind !== 'traps') cached(works, hex, () => []).push(tables.obstacle[kind]);
  return {
    works,
    mines: obstacles.filter(isMine),
    spots: new Array<Spot | null | undefined>(board.grid.size),
    crossings: new Array<readonly Crossing[] | undefined>(board.grid.size),
  };
});

const areClear = (rows: readonly GroundRow[]) => rows.every(({ going }) => going.value === 'clear');
const takeWheels = (rows: readonly GroundRow[]) => rows.every(({ traffic }) => traffic.value === 'all');
const takeTracks = (rows: readonly GroundRow[]) => rows.every(({ traffic }) => traffic.value !== 'none');
const best = <T>(scale: readonly T[], found: readonly T[]): T =>
  scale.findLast((grade) => found.includes(grade)) ?? item(scale, 0);

export const isBuiltUp = ({ board }: Field, space: Space): boolean =>
  board.terrain(space) === 'building' || board.terrain(space) === 'bunker';

/** A road opens a hex's terrain to all, and not its obstacles. */
function inspect(position: Field, space: Space, works: readonly GroundRow[]): Spot | null {
  const { board, tables } = position;
  const terrain = board.ground.cells[space]?.terrain;
  if (!terrain || terrain === 'water') return null;
  const rows = [tables.terrain[terrain], ...works];
  const inTheWay = board.hasRoad(space) ? works : rows;
  const cover = best(
    COVERS,
    rows.map((row) => row.cover.value),
  );
  return {
    isClear: areClear(rows),
    cover,
    screen: best(
      SCREENS,
      rows.map((row) => row.screen.value),
    ),
    conceals:
      cover !== 'none' || board.links(space).some(({ edge }) => edge && tables.hexside[edge].cover.value !== 'none'),
    admits: {
      foot: true,
      horse: board.hasRoad(space) || !isBuiltUp(position, space),
      wheels: takeWheels(inTheWay),
      tracks: takeTracks(inTheWay),
    },
  };
}

/** Null for water. */
export function spotOf(position: Field, space: Space): Spot | null {
  const { spots, works } = surveyOf(position);
  let spot = spots[space];
  if (spot === undefined) spot = spots[space] = inspect(position, space, works.get(space) ?? []);
  return spot;
}

export const heightOf = ({ board, tables }: Field, space: Space): number =>
  item(board.ground.elevation, space) + (board.terrain(space) === 'hill' ? tables.move.hill.value : 0);

/** Where a road crosses a hexside there is a gap or a bridge. */
function cross(position: Field, { to, edge, road }: Link): Crossing[] {
  const { board, tables } = position;
  const terrain = board.terrain(to);
  if (terrain === 'water') return [];
  const works = surveyOf(position).works.get(to) ?? [];
  const rows = road ? works : [tables.terrain[terrain], ...works, ...(edge ? [tables.hexside[edge]] : [])];
  const [wheels, tracks, horse] = [takeWheels(rows), takeTracks(rows), road || !isBuiltUp(position, to)];
  return [{ to, road, isClear: areClear(rows), foot: true, horse, wheels, tracks }];
}

export function crossingsFrom(position: Field, space: Space): readonly Crossing[] {
  const { crossings } = surveyOf(position);
  crossings[space] ??= gather(position.board.links(space), (link) => cross(position, link));
  return crossings[space];
}

export function crossingBetween(position: Field, from: Space, to: Space): Crossing | undefined {
  for (const crossing of crossingsFrom(position, from)) if (crossing.to === to) return crossing;
  return undefined;
}

/** The mine that a unit would set off in a hex. One that belongs to no side bursts under anyone. */
export const mineFor = (position: Field, { side }: Model, space: Space): Obstacle | undefined =>
  surveyOf(position).mines.find((mine) => mine.hex === space && mine.side !== side);

export const isBurning = ({ state }: Field, space: Space): boolean =>
  state.fires.length > 0 && state.fires.some(({ spaces }) => spaces.includes(space));

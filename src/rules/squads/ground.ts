import { cached, item, lowest } from '../../board/basics.ts';
import type { Link, Space } from '../../board/board.ts';
import type { ObstacleKind } from '../../board/map.ts';
import { amounting, applying, type Figure, sum } from '../../engine/figures.ts';
import { oncePerGround } from '../../engine/toolbox/per-ground.ts';
import type { Field } from './state.ts';
import type { GroundRow, SquadsTables } from './tables.ts';
import type { Gait } from './unit.ts';

type TerrainName = keyof SquadsTables['terrain'];
type Work = Exclude<ObstacleKind, 'traps'>;

/** What a hex comes to, with its obstacles. */
export interface Spot extends GroundRow {
  readonly terrain: TerrainName;
  readonly height: number;
  /** Open ground, which the broken do not cross. */
  readonly isOpen: boolean;
  /** A wood or a building, for which they make. */
  readonly isRefuge: boolean;
  readonly isWood: boolean;
  readonly mayBeCharged: boolean;
}

/** One way out of a hex, and its cost for each gait: Infinity if it is barred. */
export interface Crossing extends Readonly<Record<Gait, number>> {
  readonly to: Space;
  /** It takes a wagon into a wood, for all its points. */
  readonly bogs: boolean;
  readonly isOpen: boolean;
}

const REFUGES: readonly TerrainName[] = ['wood', 'forest', 'timber', 'building', 'bunker'];
const NO_BAR_TO_A_CHARGE: readonly Work[] = ['trench', 'shell-hole', 'wreck'];

const surveyOf = oncePerGround(({ board, obstacles }: Field) => {
  const works = new Map<Space, Work[]>();
  for (const { kind, hex } of obstacles) if (kind !== 'traps') cached(works, hex, () => []).push(kind);
  return {
    works,
    spots: new Array<Spot | null | undefined>(board.grid.size),
    crossings: new Array<readonly Crossing[] | undefined>(board.grid.size),
  };
});

/** A row's fire modifiers, with the ids of the words that say where the target is. */
export const coverBy = (name: string, { fire, moving }: GroundRow): Pick<GroundRow, 'fire' | 'moving'> => ({
  fire: { ...fire, id: `cover.${name}` },
  moving: moving && { ...moving, id: `cover.moving.${fire.value > 0 ? 'holes' : 'open'}` },
});

function inspect({ board, tables }: Field, space: Space, works: readonly Work[]): Spot | null {
  const cell = board.ground.cells[space];
  if (!cell || cell.terrain === 'water') return null;
  const terrain = cell.material === 'wood' ? 'timber' : cell.terrain;
  const own: GroundRow = tables.terrain[terrain];
  const rows = [{ name: terrain as string, ...own }, ...works.map((name) => ({ name, ...tables.obstacle[name] }))];
  const highest = (column: keyof GroundRow) => lowest(rows, (row) => -(row[column]?.value ?? 0)) ?? item(rows, 0);
  const shelter = highest('fire');
  const isPlain = own.moving !== undefined;
  return {
    terrain,
    height: item(board.ground.elevation, space) + (terrain === 'hill' ? tables.move.hill.value : 0),
    foot: highest('foot').foot,
    mounted: own.mounted && highest('mounted').mounted,
    ...coverBy(shelter.name, shelter),
    isOpen: isPlain && shelter === rows[0],
    isRefuge: REFUGES.includes(terrain),
    isWood: terrain === 'wood' || terrain === 'forest',
    mayBeCharged: (isPlain || terrain === 'field') && works.every((kind) => NO_BAR_TO_A_CHARGE.includes(kind)),
  };
}

/** Null for water. */
export function spotOf(position: Field, space: Space): Spot | null {
  const { spots, works } = surveyOf(position);
  let spot = spots[space];
  if (spot === undefined) spot = spots[space] = inspect(position, space, works.get(space) ?? []);
  return spot;
}

export const heightOf = (position: Field, space: Space): number =>
  spotOf(position, space)?.height ?? item(position.board.ground.elevation, space);

/** Horses and vehicles stand in a built-up hex only on its road. */
export function canStandIn(position: Field, gait: Gait, space: Space): boolean {
  const spot = spotOf(position, space);
  return spot !== null && (gait === 'foot' || spot.mounted !== undefined || position.board.hasRoad(space));
}

/** All that is paid to cross a hexside; null if it is barred. Where a road crosses it there is a gap or a bridge. */
export function tollsOf(position: Field, gait: Gait, { from, to, edge, road }: Link): Figure[] | null {
  const { move, hexside } = position.tables;
  const spot = spotOf(position, to);
  const going = spot && (road ? amounting(move.road, 1 / move.road.value) : gait === 'foot' ? spot.foot : spot.mounted);
  const lining = road ? null : edge;
  if (!going || (gait === 'wagon' && (lining === 'wall' || lining === 'hedge'))) return null;
  const isUphill = heightOf(position, to) > heightOf(position, from);
  return applying(
    going,
    isUphill && amounting(move.uphill, going.value * (move.uphill.value - 1)),
    lining && hexside[lining].cost,
  );
}

export function crossingsFrom(position: Field, space: Space): readonly Crossing[] {
  const { crossings } = surveyOf(position);
  crossings[space] ??= position.board.links(space).map((link) => {
    const costFor = (gait: Gait) => {
      const tolls = tollsOf(position, gait, link);
      return tolls ? sum(tolls) : Infinity;
    };
    const { isWood = false, isOpen = false } = spotOf(position, link.to) ?? {};
    const [foot, horse, wagon] = [costFor('foot'), costFor('horse'), costFor('wagon')];
    return { to: link.to, foot, horse, wagon, armour: horse, bogs: isWood && !link.road, isOpen };
  });
  return crossings[space];
}

export const crossingBetween = (position: Field, from: Space, to: Space): Crossing | undefined =>
  crossingsFrom(position, from).find((crossing) => crossing.to === to);

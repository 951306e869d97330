import { cached, item } from '../../board/basics.ts';
import type { Link, Space } from '../../board/board.ts';
import type { Figure } from '../../engine/figures.ts';
import { oncePerGround } from '../../engine/toolbox/per-ground.ts';
import type { Field } from './state.ts';
import type { GroundRow } from './tables.ts';

/** One way out of a hex, and the movement points that it takes off the road. */
export interface Crossing {
  readonly to: Space;
  readonly cost: number;
  readonly road: boolean;
}

const surveyOf = oncePerGround(({ board, tables, obstacles }: Field) => {
  const works = new Map<Space, GroundRow[]>();
  for (const { kind, hex } of obstacles) if (kind !== 'traps') cached(works, hex, () => []).push(tables.obstacle[kind]);
  return {
    works,
    covers: new Array<number | undefined>(board.grid.size),
    crossings: new Array<readonly Crossing[] | undefined>(board.grid.size),
  };
});

export const isDry = ({ board }: Field, space: Space): boolean => board.terrain(space) !== 'water';

export function terrainRow({ board, tables }: Field, space: Space) {
  const terrain = board.terrain(space);
  return terrain === 'water' ? undefined : tables.terrain[terrain];
}

/** The table's rows for a hex: its terrain's, and its obstacles'. */
export const rowsFor = (position: Field, space: Space): GroundRow[] =>
  [terrainRow(position, space) ?? [], surveyOf(position).works.get(space) ?? []].flat();

export const heightOf = ({ board, tables }: Field, space: Space): number =>
  item(board.ground.elevation, space) + (board.terrain(space) === 'hill' ? tables.move.hill.value : 0);

export const isUphill = (position: Field, from: Space, to: Space): boolean =>
  heightOf(position, to) > heightOf(position, from);

/** All that is paid to cross a hexside. Where a road crosses it there is a gap or a bridge. */
export const tollsOf = (position: Field, { from, to, edge, road }: Link): Figure[] => [
  ...rowsFor(position, to).map(({ cost }) => cost),
  ...(edge && !road ? [position.tables.hexside[edge].cost] : []),
  ...(isUphill(position, from, to) ? [position.tables.move.uphill] : []),
];

/** None leads into water. */
export function crossingsFrom(position: Field, space: Space): readonly Crossing[] {
  const { crossings } = surveyOf(position);
  crossings[space] ??= position.board
    .links(space)
    .filter(({ to }) => isDry(position, to))
    .map((link) => ({
      to: link.to,
      cost: tollsOf(position, link).reduce((sum, { value }) => sum + value, 0),
      road: link.road,
    }));
  return crossings[space];
}

export const crossingBetween = (position: Field, from: Space, to: Space): Crossing | undefined =>
  crossingsFrom(position, from).find((crossing) => crossing.to === to);

/** That of the hex itself, whatever lines its sides. */
export function coverIn(position: Field, space: Space): number {
  const { covers } = surveyOf(position);
  covers[space] ??= Math.max(0, ...rowsFor(position, space).map(({ cover }) => cover.value));
  return covers[space];
}

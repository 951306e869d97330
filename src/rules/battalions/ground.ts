import { cached, item } from '../../board/basics.ts';
import type { Board, Link, Space } from '../../board/board.ts';
import type { Edge } from '../../engine/toolbox/fronts.ts';
import { oncePerGround } from '../../engine/toolbox/per-ground.ts';
import type { Field } from './state.ts';
import { GOINGS, type Going, type GroundRow } from './tables.ts';
import { type Body, isCommander } from './unit.ts';

/** One way out of a hex. */
export interface Crossing {
  readonly link: Link;
  readonly direction: number;
  /** Of the hex beyond and of the hexside together. */
  readonly going: Going;
}

/** What has been worked out from the ground, which nothing in this game changes. */
interface Survey {
  readonly board: Board;
  readonly works: ReadonlyMap<Space, GroundRow[]>;
  readonly rows: (readonly GroundRow[] | undefined)[];
  readonly crossings: (readonly Crossing[] | undefined)[];
  readonly waysHome: Map<string, Uint16Array>;
}

const surveyOf = oncePerGround(({ board, tables, obstacles }: Field): Survey => {
  const works = new Map<Space, GroundRow[]>();
  for (const { kind, hex } of obstacles) if (kind !== 'traps') cached(works, hex, () => []).push(tables.obstacle[kind]);
  return {
    board,
    works,
    rows: new Array(board.grid.size),
    crossings: new Array(board.grid.size),
    waysHome: new Map(),
  };
});

/** The table's rows for a hex: its terrain's, and its obstacles'. */
export function rowsFor(position: Field, space: Space): readonly GroundRow[] {
  const { rows, works } = surveyOf(position);
  rows[space] ??= [position.tables.terrain[position.board.terrain(space)], ...(works.get(space) ?? [])];
  return rows[space];
}

export const goingOf = (rows: readonly GroundRow[]): Going =>
  item(GOINGS, Math.max(...rows.map(({ going }) => GOINGS.indexOf(going.value))));

/** The rows for a hex and for the hexside into it. Where a road crosses a hexside there is a gap or a bridge. */
export const rowsAcross = (position: Field, { to, edge, road }: Link): GroundRow[] => [
  ...rowsFor(position, to),
  ...(edge && !road ? [position.tables.hexside[edge]] : []),
];

export const goingAcross = (position: Field, link: Link): Going => goingOf(rowsAcross(position, link));

export function crossingsFrom(position: Field, space: Space): readonly Crossing[] {
  const { board, crossings } = surveyOf(position);
  crossings[space] ??= board.links(space).map((link) => ({
    link,
    direction: board.grid.directionTo(space, link.to),
    going: goingAcross(position, link),
  }));
  return crossings[space];
}

/** How a unit finds some ground. Commanders go as infantry does, and use roads as a march column does. */
export function goingFor(
  unit: Body,
  going: Going,
  road: boolean,
  formation = unit.formation,
): Exclude<Going, 'infantry-only'> {
  if (going === 'easy' || going === 'impassable') return going;
  if (road && (formation === 'march' || isCommander(unit))) return 'easy';
  return going === 'infantry-only' && isMounted(unit) ? 'impassable' : 'difficult';
}

const isMounted = ({ type }: Body) => type === 'cavalry' || type === 'artillery';

export const isUpsetByGround = (unit: Body): boolean =>
  !unit.disorganised && (unit.type === 'cavalry' || (unit.type === 'infantry' && unit.formation === 'line'));

export const canStandIn = (position: Field, unit: Body, space: Space, formation = unit.formation): boolean =>
  goingFor(unit, goingOf(rowsFor(position, space)), position.board.hasRoad(space), formation) !== 'impassable';

export const heightOf = ({ board, tables }: Field, space: Space): number =>
  item(board.ground.elevation, space) + (board.terrain(space) === 'hill' ? tables.sight.hill.value : 0);

const NO_WAY_HOME = 0xffff;

/** For each hex, how many steps a unit needs from there to its side's edge of the map. */
export function wayHome(position: Field, unit: Body): Uint16Array {
  const edge = position.state.edges[unit.side];
  const key = `${edge} ${isMounted(unit) && unit.formation}`;
  return cached(surveyOf(position).waysHome, key, () => {
    const steps = new Uint16Array(position.board.grid.size).fill(NO_WAY_HOME);
    const queue = hexesAlong(position.board, edge).filter((space) => canStandIn(position, unit, space));
    for (const space of queue) steps[space] = 0;
    for (const space of queue) {
      for (const link of position.board.links(space)) {
        const back = goingFor(unit, goingAcross(position, { ...link, from: link.to, to: space }), link.road);
        if (steps[link.to] !== NO_WAY_HOME || back === 'impassable') continue;
        steps[link.to] = item(steps, space) + 1;
        queue.push(link.to);
      }
    }
    return steps;
  });
}

/** The outermost hex of each column, or of each row. */
function hexesAlong(board: Board, edge: Edge): Space[] {
  const { grid } = board;
  const outermost = new Map<number, Space>();
  for (const space of edge === 'north' || edge === 'west' ? board.spaces.toReversed() : board.spaces) {
    outermost.set(edge === 'north' || edge === 'south' ? grid.column(space) : grid.row(space), space);
  }
  return [...outermost.values()];
}

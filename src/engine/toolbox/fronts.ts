import { z } from 'zod';
import { item, otherSide, type Pair, type Side } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { type Bearing, COMPASS, type Corner, cornerNames, cornerToward } from '../../board/facing.ts';
import { type Remark, remark } from '../../board/problems.ts';
import { pair, word } from '../fields.ts';
import type { Unit } from '../position.ts';

// For rulesets whose sides come from an edge of the map, and whose units face a corner of their hex.

const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const EDGE_FIELDS = { edge: word(EDGES).optional() };
export const edgesSchema = pair(z.enum(EDGES));
const edged = z.object(EDGE_FIELDS);

/** By default the first side comes from the west, and the second from the east. */
export function edgesOf([first, second]: Pair<object>): Pair<Edge> {
  return [edged.parse(first).edge ?? 'west', edged.parse(second).edge ?? 'east'];
}

/** By default, away from its side's edge. */
export const facingField = word(COMPASS).nullable().default(null);

interface Front {
  readonly board: Board;
  readonly state: { readonly edges: Pair<Edge> };
}
type Faced = Unit & { facing: Bearing | null };

const AWAY_FROM: Record<Edge, Bearing> = { north: 'south', east: 'west', south: 'north', west: 'east' };

export const facingOf = ({ board, state }: Front, unit: Faced): Corner =>
  cornerToward(board.grid, unit.facing ?? AWAY_FROM[state.edges[unit.side]]);

export const bearingOf = ({ board }: Front, corner: Corner): Bearing => item(cornerNames(board.grid), corner);

export function face(front: Front, unit: Faced, corner: Corner): void {
  unit.facing = bearingOf(front, corner);
}

/** It grows by one for each row or column further from a side's edge. */
export function depthOf({ board: { grid }, state }: Front, side: Side, space: Space): number {
  const edge = state.edges[side];
  const along = edge === 'west' || edge === 'east' ? grid.column(space) : grid.row(space);
  return edge === 'west' || edge === 'north' ? along : -along;
}

/** The words of both flaws are the ruleset's. */
export function facingFlaw({ board }: Front, { facing }: Faced): Remark | false {
  const corners = cornerNames(board.grid);
  return facing !== null && !corners.includes(facing) && remark('flaw.facing', { corners: corners.join(', '), facing });
}

export function edgeFlaw(start: Front, side: Side, troops: readonly Unit[]): Remark | false {
  const edge = start.state.edges[side];
  if (edge === start.state.edges[otherSide(side)]) return side === 1 && remark('flaw.sameEdge', { edge });
  const depthsOf = (owner: Side) =>
    troops.flatMap((unit) => (unit.side === owner ? depthOf(start, side, unit.at) : []));
  const [friends, enemies] = [depthsOf(side), depthsOf(otherSide(side))];
  const cutOff = friends.length > 0 && enemies.length > 0 && Math.min(...friends) > Math.max(...enemies);
  return cutOff && remark('flaw.cutOff', { edge });
}

import { cached } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { NOWHERE } from '../../board/grid.ts';
import { trace } from '../../board/trace.ts';
import type { ZoneTables } from './tables.ts';

interface Landscape {
  readonly board: Board;
  readonly tables: ZoneTables;
}

export interface SightLine {
  readonly clear: boolean;
  /** Every clear line comes into the far zone across a hedge or a wall. */
  readonly screened: boolean;
}

const BLOCKED: SightLine = { clear: false, screened: false };
const OPEN: SightLine = { clear: true, screened: false };
const SCREENED: SightLine = { clear: true, screened: true };

const MOST_LINES_KEPT = 2_000_000;
const known = new WeakMap<Board, { tables: ZoneTables; lines: Map<number, SightLine> }>();

/** Only terrain blocks, so a line is traced once for a board. */
export function sightLine(landscape: Landscape, from: Space, to: Space): SightLine {
  const { board, tables } = landscape;
  let memory = known.get(board);
  if (memory?.tables !== tables || memory.lines.size > MOST_LINES_KEPT) {
    memory = { tables, lines: new Map() };
    known.set(board, memory);
  }
  return cached(memory.lines, from * board.grid.size + to, () => look(landscape, from, to));
}

export const sees = (landscape: Landscape, from: Space, to: Space): boolean => sightLine(landscape, from, to).clear;

function look(landscape: Landscape, from: Space, to: Space): SightLine {
  const { board } = landscape;
  const lines = from === to || board.link(from, to) ? [[]] : zonesCrossed(board, from, to);
  const between = (line: Space[]) => [...new Set(line)].filter((zone) => zone !== from && zone !== to);
  const clear = lines.filter((line) => !blocks(landscape, between(line), from, to));
  if (clear.length === 0) return BLOCKED;
  const lastBorders = clear.map((line) => board.link(line.findLast((zone) => zone !== to) ?? from, to)?.edge);
  return lastBorders.every((edge) => edge === 'hedge' || edge === 'wall') ? SCREENED : OPEN;
}

/** For each line between the two zones' central hexes, the zone of each hex that it crosses. */
function zonesCrossed(board: Board, from: Space, to: Space): Space[][] {
  return board
    .centresOf(from)
    .flatMap((near) => board.centresOf(to).flatMap((far) => trace(board.grid, near, far)))
    .map((hexes) => hexes.map((hex) => board.spaceOf(hex)).filter((zone) => zone !== NOWHERE));
}

function blocks({ board, tables }: Landscape, between: readonly Space[], from: Space, to: Space): boolean {
  const height = (zone: Space) =>
    board.elevation(zone) + (board.terrain(zone) === 'hill' ? tables.sight.hill.value : 0);
  const higherEnd = Math.max(height(from), height(to));
  if (between.some((zone) => height(zone) > higherEnd)) return true;
  const covers = between
    .filter((zone) => height(zone) === higherEnd)
    .map((zone) => tables.terrain[board.terrain(zone)].cover.value);
  return (
    covers.includes('dense') || covers.filter((cover) => cover === 'light').length >= tables.sight.lightZones.value
  );
}

import { gather, oncePer } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { type Hex, NOWHERE } from '../../board/grid.ts';
import { trace } from '../../board/trace.ts';
import { type Veil, type Veiling, veilOver } from '../../engine/script/veils.ts';
import { type Overruling, verdictOn } from '../../engine/umpire/overrulings.ts';
import type { Cover, ZoneTables } from './tables.ts';

interface Landscape {
  readonly board: Board;
  readonly tables: ZoneTables;
  readonly veils: readonly Veil[];
  readonly overruled?: readonly Overruling[];
}

export interface SightLine {
  readonly clear: boolean;
  /** Every clear line comes into the far zone across a hedge or a wall. */
  readonly screened: boolean;
  /** What stops it, if the ground alone would not. */
  readonly veil: Veil['kind'] | null;
}

const BLOCKED: SightLine = { clear: false, screened: false, veil: null };
const OPEN: SightLine = { clear: true, screened: false, veil: null };
const SCREENED: SightLine = { clear: true, screened: true, veil: null };

const MOST_LINES_KEPT = 10_000_000;
const traced = oncePer((_: object): { memory?: Memory } => ({}));

interface Memory {
  readonly board: Board;
  readonly tables: ZoneTables;
  /** By one end, and then by the other. */
  readonly lines: (SightLine | undefined)[][];
  kept: number;
}

/** Troops do not block, so a line is traced once for a board, and once more while anything veils it. */
export function sightLine(landscape: Landscape, from: Space, to: Space): SightLine {
  const { board, tables, veils } = landscape;
  const kept = traced(veils.length > 0 ? veils : board);
  let { memory } = kept;
  if (memory?.tables !== tables || memory.board !== board || memory.kept > MOST_LINES_KEPT) {
    memory = { board, tables, lines: new Array(board.grid.size), kept: 0 };
    kept.memory = memory;
  }
  let lines = memory.lines[from];
  if (!lines) {
    lines = new Array(board.grid.size);
    memory.lines[from] = lines;
    memory.kept += lines.length;
  }
  lines[to] ??= look(landscape, from, to);
  const line = lines[to];
  const verdict = verdictOn(landscape, 'sight', from, to);
  return verdict === 'blocked' ? BLOCKED : verdict && !line.clear ? OPEN : line;
}

export const sees = (landscape: Landscape, from: Space, to: Space): boolean => sightLine(landscape, from, to).clear;

export function sightRefusal(landscape: Landscape, from: Space, to: Space): string | null {
  const { clear, veil } = sightLine(landscape, from, to);
  return clear ? null : veil ? `refusal.${veil}` : 'refusal.sight';
}

/** What stops a line: ground higher than both ends, or else cover as high as the higher end. */
export interface Obstruction {
  readonly cause: 'height' | 'dense' | 'light';
  readonly zones: readonly Space[];
}

/** One line between two zones' central hexes. */
export interface Thread {
  readonly ends: [Hex, Hex];
  /** The zones that it crosses, in order, the ends left out. */
  readonly between: readonly Space[];
  /** The one from which it comes into the far zone. */
  readonly last: Space;
  readonly obstruction: Obstruction | null;
  readonly veiling: Veiling | null;
}

/** One clear thread is enough. Neighbours always see each other. Threads through a hex that `blocks` are left out. */
export function threadsBetween(landscape: Landscape, from: Space, to: Space, blocks?: (hex: Hex) => boolean): Thread[] {
  const { board } = landscape;
  if (from === to || board.link(from, to))
    return [{ ends: [from, to], between: [], last: from, obstruction: null, veiling: null }];
  const threadOf = (ends: [Hex, Hex], hexes: Hex[]): Thread => {
    const crossed = hexes.map((hex) => board.spaceOf(hex)).filter((zone) => zone !== NOWHERE && zone !== to);
    const between = [...new Set(crossed)].filter((zone) => zone !== from);
    return {
      ends,
      between,
      last: crossed.at(-1) ?? from,
      obstruction: obstructionOf(landscape, between, from, to),
      veiling: veilOver(landscape, from, to, between),
    };
  };
  return gather(board.centresOf(from), (near) =>
    gather(board.centresOf(to), (far) =>
      trace(board.grid, near, far, blocks).map((hexes) => threadOf([near, far], hexes)),
    ),
  );
}

export const heightOf = ({ board, tables }: Landscape, zone: Space): number =>
  board.elevation(zone) + (board.terrain(zone) === 'hill' ? tables.sight.hill.value : 0);

const higherEndOf = (landscape: Landscape, from: Space, to: Space) =>
  Math.max(heightOf(landscape, from), heightOf(landscape, to));

const screenIn = ({ board, tables }: Landscape, zone: Space): Cover => tables.terrain[board.terrain(zone)].cover.value;

function look(landscape: Landscape, from: Space, to: Space): SightLine {
  const { board } = landscape;
  const higherEnd = higherEndOf(landscape, from, to);
  // Most long lines are stopped by one zone, and need be followed no further.
  const blocks = (hex: Hex) => {
    const zone = board.spaceOf(hex);
    if (zone === NOWHERE || zone === from || zone === to) return false;
    const height = heightOf(landscape, zone);
    return height > higherEnd || (height === higherEnd && screenIn(landscape, zone) === 'dense');
  };
  const open = threadsBetween(landscape, from, to, blocks).filter(({ obstruction }) => !obstruction);
  const clear = open.filter(({ veiling }) => !veiling);
  if (clear.length === 0) return open[0]?.veiling ? { ...BLOCKED, veil: open[0].veiling.cause } : BLOCKED;
  const lastBorders = clear.map(({ last }) => board.link(last, to)?.edge);
  return lastBorders.every((edge) => edge === 'hedge' || edge === 'wall') ? SCREENED : OPEN;
}

function obstructionOf(landscape: Landscape, between: readonly Space[], from: Space, to: Space): Obstruction | null {
  const higherEnd = higherEndOf(landscape, from, to);
  const higher = between.filter((zone) => heightOf(landscape, zone) > higherEnd);
  if (higher.length > 0) return { cause: 'height', zones: higher };
  const level = between.filter((zone) => heightOf(landscape, zone) === higherEnd);
  const having = (cover: Cover) => level.filter((zone) => screenIn(landscape, zone) === cover);
  const [dense, light] = [having('dense'), having('light')];
  if (dense.length > 0) return { cause: 'dense', zones: dense };
  return light.length >= landscape.tables.sight.lightZones.value ? { cause: 'light', zones: light } : null;
}

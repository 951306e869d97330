import { cached, lowest, oncePer } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { EDGES, type EdgeKind } from '../../board/map.ts';
import { isPresent } from '../../engine/position.ts';
import { sightLimit, smokeOf } from '../../engine/script/veils.ts';
import { hexsidesBefore, type SightBar, Sightlines } from '../../engine/toolbox/sightlines.ts';
import { verdictOn } from '../../engine/umpire/overrulings.ts';
import { heightOf, spotOf } from './ground.ts';
import type { Field } from './state.ts';
import { COVERS, type Cover } from './tables.ts';
import { isMounted, type Model } from './unit.ts';

/** Units mask nothing, and a ruin blocks a line as its building did. */
export const sightlines = new Sightlines<Field>({
  heightOf,
  screenIn({ board, tables }, hex) {
    const terrain = board.terrain(hex);
    const sight = terrain === 'water' ? null : tables.terrain[terrain].sight;
    return sight?.value === 'blocks' ? sight.origin : null;
  },
});

const MOST_LINES_KEPT = 20_000_000;
const NOTHING: readonly never[] = [];
const LININGS = [null, ...EDGES];

/** What the bare ground makes of each line: bits for whether it is known and is open, and then the lining at its end. */
class Lines {
  private rows: (Uint8Array | undefined)[] = [];
  private kept = 0;
  readonly ground: Field;

  constructor(position: Field) {
    this.ground = { ...position, units: [], obstacles: NOTHING, veils: NOTHING, overruled: undefined };
  }

  between(from: Space, to: Space): number {
    const row = this.rows[from] ?? this.newRow(from);
    return row[to] || this.trace(row, from, to);
  }

  private newRow(from: Space): Uint8Array {
    const { size } = this.ground.board.grid;
    this.kept += size;
    if (this.kept > MOST_LINES_KEPT) [this.rows, this.kept] = [[], size];
    this.rows[from] = new Uint8Array(size);
    return this.rows[from];
  }

  private trace(row: Uint8Array, from: Space, to: Space): number {
    const { ground } = this;
    const isOpen = from === to || !sightlines.barBetween(ground, from, to);
    const coverBy = (edge: EdgeKind | null) => (edge ? COVERS.indexOf(ground.tables.hexside[edge].cover.value) : 0);
    const lining = from === to ? null : (lowest(hexsidesBefore(ground, from, to), coverBy) ?? null);
    const line = 1 + 2 * Number(isOpen) + 4 * LININGS.indexOf(lining);
    row[to] = line;
    return line;
  }
}

const shelves = oncePer((_: Field['board']) => new WeakMap<Field['tables'], Lines>());
let last: Lines | undefined;

function linesOf(position: Field): Lines {
  const { board, tables } = position;
  if (last?.ground.board !== board || last.ground.tables !== tables)
    last = cached(shelves(board), tables, () => new Lines(position));
  return last;
}

/** Why one hex cannot be seen from another. */
export function sightBar(position: Field, from: Space, to: Space): SightBar | null {
  if (from === to) return null;
  if (position.overruled) return sightlines.barBetween(position, from, to);
  if ((linesOf(position).between(from, to) & 2) === 0) return 'sight';
  if (position.veils.length === 0) return null;
  if (smokeOf(position).size > 0) return sightlines.barBetween(position, from, to);
  return position.board.distance(from, to) > (sightLimit(position) ?? Infinity) ? 'gloom' : null;
}

export const sees = (position: Field, from: Space, to: Space): boolean => sightBar(position, from, to) === null;

/** It is night whenever the scenario limits sight. */
export const isNight = (position: Field): boolean => sightLimit(position) !== null;

/** The hedge or wall that every line into a hex crosses last; of several, the least. */
export const liningOf = (position: Field, from: Space, to: Space): EdgeKind | null =>
  LININGS[linesOf(position).between(from, to) >> 2] ?? null;

/** What the ground gives a hex against fire from another. `heavy` hides more than half of a figure. */
export function sceneryOf(position: Field, from: Space, to: Space): Cover {
  const verdict = position.overruled && (verdictOn(position, 'cover', from, to) as Cover | undefined);
  if (verdict) return verdict;
  const [own, lining] = [spotOf(position, to)?.cover ?? 'none', liningOf(position, from, to)];
  const lined = lining ? position.tables.hexside[lining].cover.value : 'none';
  return own === 'heavy' || lined === 'none' ? own : lined;
}

/** Whether a hex has cover against every enemy who sees it. A hedge or a wall gives that on one side only. */
export function isScreened(position: Field, { side }: Model, space: Space): boolean {
  const spot = spotOf(position, space);
  const seesPast = (other: Model) =>
    other.side !== side &&
    isPresent(other) &&
    sees(position, other.at, space) &&
    sceneryOf(position, other.at, space) === 'none';
  return Boolean(spot?.conceals) && (spot?.cover !== 'none' || !position.units.some(seesPast));
}

/** Any cover hides more than half of a man who lies in it, and none does of a rider. */
export const isSheltered = (unit: Model, scenery: Cover): boolean =>
  scenery === 'heavy' ? !isMounted(unit) : scenery === 'light' && unit.posture === 'prone';

import { signal } from '@preact/signals';
import { distance } from '../../../src/art/drawing/geometry.ts';
import { item, lowest } from '../../../src/board/basics.ts';
import type { Board, Space } from '../../../src/board/board.ts';
import type { Point } from '../../../src/board/grid.ts';
import type { Table } from '../table/table.ts';
import type { Pointer } from './pointer.ts';

/** The next space that way: the next hex of the row or column, or else the nearest space that lies mostly that way. */
export function spaceToward(board: Board, from: Space, way: Point): Space | undefined {
  const { grid } = board;
  const beside = grid.at(grid.column(from) + way.x, grid.row(from) + way.y);
  if (board.scale === 'hexes' && board.isSpace(beside)) return beside;
  const here = grid.centre(from);
  const ahead = board.spaces
    .map((space) => {
      const there = grid.centre(space);
      const length = distance(here, there);
      return { space, length, aim: ((there.x - here.x) * way.x + (there.y - here.y) * way.y) / length };
    })
    .filter(({ aim }) => aim > 0.45);
  return lowest(ahead, ({ length, aim }) => length / aim)?.space;
}

/** The one after `current`, round and round. */
function following<T>(all: readonly T[], current: T, step = 1): T | undefined {
  const index = all.indexOf(current);
  return all.at(index < 0 ? Math.min(step, 0) : (index + step) % all.length);
}

/** Points at the map without a mouse. What it points at is hovered, and so is explained in the same way. */
export class Cursor {
  /** The keys were the last to point. */
  readonly inUse = signal(false);

  constructor(
    private readonly table: Table,
    private readonly pointer: Pointer,
  ) {}

  /** A place to move to is pointed at as ground, even if a counter stands in it. */
  pointAt(space: Space, counter?: number): void {
    const { map, scene } = this.table;
    if (!map) return;
    const isLit = this.pointer.shown.value.some(({ action }) => action.to === space);
    const found = counter ?? (isLit ? undefined : scene.value.counters.find(({ at }) => at === space)?.id);
    void map.bringIntoView(space, 0);
    map.point(space);
    this.pointer.hover({ space, counter: found ?? null, point: map.pointOfSpace(space) });
  }

  pointAtUnit(unit: number | null | undefined): void {
    const counter = this.table.scene.value.counters.find(({ id }) => id === unit);
    if (counter) this.pointAt(counter.at, counter.id);
  }

  step(way: Point): void {
    const { board } = this.table.backdrop;
    const { counters } = this.table.scene.value;
    const from = this.pointer.hovered.value?.space;
    const home = counters.find(({ id }) => id === (this.pointer.featured.value ?? this.pointer.ready.value[0]))?.at;
    this.pointer.menu.value = null;
    this.pointAt(
      from === undefined
        ? (home ?? item(board.spaces, board.spaces.length >> 1))
        : (spaceToward(board, from, way) ?? from),
    );
  }

  nextUnit(step: 1 | -1): void {
    const { pointer } = this;
    const unit = following(pointer.ready.value, pointer.selected.value ?? pointer.subject.value ?? -1, step);
    if (unit === undefined) return;
    pointer.back();
    pointer.tool.value = null;
    this.pointAtUnit(unit);
    const free = pointer.offers.value.find(({ free, usual, action }) => free && usual && action.unit === unit);
    if (free) this.table.take(free);
    else pointer.select(unit);
  }

  /** The next of some units, after the one that is pointed at. */
  nextOf(units: readonly number[], step: 1 | -1 = 1): void {
    this.pointAtUnit(following(units, this.pointer.hovered.value?.counter ?? -1, step));
  }

  nextTarget(): void {
    this.pointer.menu.value = null;
    const targets = new Set(this.pointer.shown.value.flatMap(({ action }) => action.target ?? []));
    this.nextOf([...targets]);
  }

  nextPlace(): void {
    this.pointer.menu.value = null;
    const places = new Set(this.pointer.shown.value.flatMap(({ action }) => action.to ?? []));
    const place = following([...places], this.pointer.hovered.value?.space ?? -1);
    if (place !== undefined) this.pointAt(place);
  }

  nextCounter(): void {
    const { space, counter } = this.pointer.hovered.value ?? {};
    const here = this.table.scene.value.counters.filter(({ at }) => at === space).map(({ id }) => id);
    this.pointAtUnit(following(here, counter ?? -1));
  }

  /** As a click; on a unit that is already selected, as a click on the button that picks it. */
  confirm(): void {
    const { pointer } = this;
    const pick = pointer.hovered.value;
    const [offer] = pointer.picks.value;
    if (offer && (!pick || pick.counter === offer.action.unit)) this.table.take(offer);
    else if (pick) pointer.click(pick);
  }
}

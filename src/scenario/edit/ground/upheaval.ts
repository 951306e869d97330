import { cached, item, lowest } from '../../../board/basics.ts';
import type { Ground } from '../../../board/board.ts';
import { type Hex, NOWHERE } from '../../../board/grid.ts';
import { zoneAt } from '../reading.ts';
import { labelsOf, wordsFor } from './lists.ts';
import { everyHex } from './shapes.ts';

/** Where a column and row go. It need not be on the map. */
export type Move = (column: number, row: number) => [number, number];

const HEX = /^(-?\d+),(-?\d+)$/;

/** A change to a map's hexes or zones, and what each word for a place becomes by it. Unknown words stay as they are. */
export class Upheaval {
  /** No hex has moved or gone. */
  readonly still: boolean;
  private readonly survivors = new Map<string, readonly Hex[]>();

  /** Only the grid, cells and zones of `after` count. */
  constructor(
    readonly before: Ground,
    readonly after: Ground,
    private readonly move?: Move,
  ) {
    this.still = !move && before.cells.every((cell, hex) => !cell || after.cells[hex]);
  }

  /** NOWHERE if it is gone. */
  hex(hex: Hex): Hex {
    const { grid } = this.before;
    const moved = this.move ? this.after.grid.at(...this.move(grid.column(hex), grid.row(hex))) : hex;
    return this.after.cells[moved] ? moved : NOWHERE;
  }

  /** What is left of some hexes. */
  hexes(hexes: readonly Hex[]): readonly Hex[] {
    return this.still ? hexes : hexes.map((hex) => this.hex(hex)).filter((hex) => hex !== NOWHERE);
  }

  /** Whether a word surely stands for the same hexes as it did. */
  spares(word: string): boolean {
    return this.still && (word.includes(',') || this.before.zones.get(word) === this.after.zones.get(word));
  }

  /** Words for the very same hexes, or what is left of them. */
  exactly(word: string): readonly string[] {
    if (this.spares(word)) return [word];
    const [, column, row] = HEX.exec(word) ?? [];
    if (column && row) return this.moved(Number(column), Number(row), word);
    const area = this.before.areas.get(word);
    if (this.before.zones.has(word)) return wordsFor(this.after, this.leftOf(word));
    return area?.length && this.hexes(area).length === 0 ? [] : [word];
  }

  /**
   * For what names whole spaces. A zone's heirs are itself, if it is still there, and the zones that are mostly made of
   * its ground; or failing these, whatever took most of it. The chief heir is first.
   */
  heirs(word: string): readonly string[] {
    if (this.spares(word) || !this.before.zones.has(word)) return this.exactly(word);
    const { after } = this;
    const shares = new Map<string, number>();
    const loose: Hex[] = [];
    for (const hex of this.leftOf(word)) {
      const key = zoneAt(after, hex);
      if (key === undefined) loose.push(hex);
      else shares.set(key, (shares.get(key) ?? 0) + 1);
    }
    const takers = [...shares].sort(([, a], [, b]) => b - a);
    const made = takers.filter(([key, share]) => share * 2 > (after.zones.get(key)?.length ?? 0)).map(([key]) => key);
    if (shares.has(word)) return [...new Set([word, ...made])];
    const spreadOf = (hex: Hex) => loose.reduce((sum, other) => sum + after.grid.distance(hex, other), 0);
    const middle = lowest(loose.slice(0, 100), spreadOf);
    const heirs = [...made, ...labelsOf(after.grid, middle === undefined ? [] : [...new Set([middle, ...loose])])];
    return heirs.length > 0 ? heirs : takers.slice(0, 1).map(([key]) => key);
  }

  /** The nearest hex that is left to some that were. For a change that moves nothing. */
  refuge(hexes: readonly Hex[]): string {
    const { grid, cells } = this.after;
    const land = hexes.length > 0 ? everyHex(grid).filter((hex) => cells[hex]) : [];
    const nearest = lowest(land, (hex) => grid.distance(hex, item(hexes, 0)));
    return nearest === undefined ? '' : grid.label(nearest);
  }

  private leftOf(zone: string): readonly Hex[] {
    return cached(this.survivors, zone, () => this.hexes(this.before.zones.get(zone) ?? []));
  }

  /** A hex that was off the map, or a hole, goes along with the rest, and so is as wrong as it was. */
  private moved(column: number, row: number, word: string): string[] {
    const hex = this.before.grid.at(column, row);
    if (this.before.cells[hex] && this.hex(hex) === NOWHERE) return [];
    return [this.move ? this.move(column, row).join(',') : word];
  }
}

import type { Space } from '../../board/board.ts';
import { pathTo, type Trail } from '../../board/reach.ts';
import { Slate } from '../../board/slate.ts';
import { isPresent } from '../../engine/position.ts';
import { type Crossing, crossingBetween, crossingsFrom, isBurning, mineFor } from './ground.ts';
import type { Field, Go } from './state.ts';
import { hexesIn, type SkirmishTables } from './tables.ts';
import { abilityOf, type Gait, gaitOf, isMounted, type Model } from './unit.ts';

/** A way that a unit could go, and the points that it takes. */
export interface Journey {
  readonly to: Space;
  readonly path: readonly Space[];
  readonly cost: number;
}

interface Footprint extends Trail {
  readonly cost: number;
}

/** Each move sweeps outward twice: over any ground, and further in the clear. This has the last sweep to pass each hex. */
const lastSweep = new Slate();

/** The hexes of one move: if all of it is in the clear, and otherwise. A man who lies down crawls. */
export function stridesOf(tables: SkirmishTables, unit: Model): { clear: number; rough: number } {
  if (unit.posture === 'prone') return { clear: 1, rough: 1 };
  const { foot, mounted, horse } = tables.move;
  const rough = Math.max(1, hexesIn(abilityOf(tables, unit, 'agility') * (isMounted(unit) ? horse.value : 1)));
  return { clear: Math.max(rough, hexesIn((isMounted(unit) ? mounted : foot).value)), rough };
}

export const movesLeft = ({ move, points }: SkirmishTables, go: Go): number =>
  go.anchored ? 0 : Math.min(move.moves.value - go.moves, Math.floor(go.points / points.move.value));

/** Where a figure could go, on foot or on his horse. He may pass through friends. */
export class Walker {
  readonly strides: { clear: number; rough: number };
  private readonly gait: Gait;
  private readonly enemies = new Set<Space>();
  private readonly friends = new Set<Space>();

  constructor(
    private readonly position: Field,
    private readonly unit: Model,
  ) {
    this.strides = stridesOf(position.tables, unit);
    this.gait = gaitOf(unit);
    for (const other of position.units)
      if (isPresent(other)) (other.side === unit.side ? this.friends : this.enemies).add(other.at);
  }

  /** Nobody walks into a fire, but a man may cross one to get out of it. */
  barTo(from: Space, crossing: Crossing | undefined): 'ground' | 'enemy' | 'fire' | null {
    if (!crossing?.[this.gait]) return 'ground';
    if (this.enemies.has(crossing.to)) return 'enemy';
    return isBurning(this.position, crossing.to) && !isBurning(this.position, from) ? 'fire' : null;
  }

  /** A way to each free hex within so many moves, by the fewest. None leads on over a mine that is known. */
  journeys(moves: number): Journey[] {
    const { position, unit, strides } = this;
    const found: Footprint[] = [{ space: unit.at, previous: null, cost: 0 }];
    let sweep = 1;
    lastSweep.wipe().write(unit.at, sweep);
    for (let move = 1; move <= moves; move++) {
      const [before, cost] = [found.slice(), move * position.tables.points.move.value];
      for (const isClear of [false, true]) {
        sweep++;
        for (const { space } of before) lastSweep.write(space, sweep);
        let edge = before;
        for (let left = isClear ? strides.clear : strides.rough; left > 0; left--) {
          const next: Footprint[] = [];
          for (const previous of edge) {
            if (previous.previous && mineFor(position, unit, previous.space)) continue;
            for (const crossing of crossingsFrom(position, previous.space)) {
              const passed = lastSweep.at(crossing.to);
              if (passed === sweep || (isClear && !crossing.isClear) || this.barTo(previous.space, crossing)) continue;
              const footprint = { space: crossing.to, previous, cost };
              lastSweep.write(crossing.to, sweep);
              next.push(footprint);
              if (passed === 0) found.push(footprint);
            }
          }
          edge = next;
        }
      }
    }
    return found
      .filter(({ space }) => !this.friends.has(space))
      .map((end) => ({ to: end.space, path: pathTo(end), cost: end.cost }));
  }

  /** The moves that a path takes, each as long as it can be; or why it cannot be taken. */
  follow(path: readonly Space[]) {
    const moves: { hexes: number; isClear: boolean }[] = [];
    let at = this.unit.at;
    for (const to of path) {
      const crossing = crossingBetween(this.position, at, to);
      const bar = this.barTo(at, crossing);
      if (bar || !crossing) return bar ?? 'ground';
      const last = moves.at(-1);
      const isClear = crossing.isClear && (last?.isClear ?? true);
      if (last && last.hexes < (isClear ? this.strides.clear : this.strides.rough)) {
        last.hexes++;
        last.isClear = isClear;
      } else moves.push({ hexes: 1, isClear: crossing.isClear });
      at = to;
    }
    return this.friends.has(at) ? 'taken' : moves;
  }
}

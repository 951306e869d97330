import { cached, item, lowest } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { trace } from '../../board/trace.ts';
import type { Reason, Sight } from '../contracts/surveyor.ts';
import type { Origin } from '../figures.ts';
import type { Position, Unit } from '../position.ts';
import { reasonsFor, veilOver } from '../script/veils.ts';
import { verdictOn } from '../umpire/overrulings.ts';
import { oncePerGround } from './per-ground.ts';

// Sight from hex to hex, for any ruleset that plays on single hexes.

const MOST_LINES_KEPT = 200_000;
const NONE: readonly never[] = [];
const traced = new WeakMap<Board, Map<number, Space[][]>>();

export function linesBetween({ board }: Position, from: Space, to: Space): Space[][] {
  const lines = cached(traced, board, () => new Map<number, Space[][]>());
  if (lines.size > MOST_LINES_KEPT) lines.clear();
  return cached(lines, from * board.grid.size + to, () => trace(board.grid, from, to));
}

const BARS = ['sight', 'smoke', 'gloom'] as const;
/** Why one hex cannot be seen from another. */
export type SightBar = (typeof BARS)[number];
export const isSightBar = (bar: string): boolean => BARS.some((one) => one === bar);

/** What a ruleset makes of the ground. */
export interface Relief<G> {
  heightOf(ground: G, hex: Space): number;
  /** The origin of the rule by which a hex blocks sight at its own height; null if it does not. */
  screenIn(ground: G, hex: Space): Origin | null;
}

/** A line that the ground does not block, and those of its hexes in which troops would. */
interface OpenLine {
  readonly hexes: readonly Space[];
  readonly maskable: readonly Space[];
}

/**
 * Ground that is higher than both ends blocks a line. So do a screen and the hexes in `masks`, unless one end stands
 * above them. Along a hexside, one clear side is enough.
 */
export class Sightlines<G extends Position> {
  private readonly known = oncePerGround((_: G) => new Map<number, readonly OpenLine[]>());

  constructor(private readonly relief: Relief<G>) {}

  barBetween(ground: G, from: Space, to: Space, masks: readonly Space[] = []): SightBar | null {
    let bar: SightBar = 'sight';
    const verdict = verdictOn(ground, 'sight', from, to);
    if (verdict) return verdict === 'clear' ? null : bar;
    for (const { hexes, maskable } of this.openLines(ground, from, to)) {
      if (masks.length > 0 && maskable.some((hex) => masks.includes(hex))) continue;
      const veiling = veilOver(ground, from, to, hexes);
      if (!veiling) return null;
      bar = veiling.cause;
    }
    return bar;
  }

  /** The same for the surveyor, but for the umpire's word. If the line is clear, it gives the `remarks` too. */
  study(ground: G, from: Space, to: Space, masking: readonly Unit[], remarks: Reason[]): Omit<Sight, 'range'> {
    const [eye, masks] = [this.eyeOf(ground, from, to), masking.map(({ at }) => at)];
    const causeIn = (hex: Space) => this.blockIn(ground, hex, eye, masks);
    const lines = linesBetween(ground, from, to).map((line) => ({
      blocks: line.filter(causeIn),
      veiling: veilOver(ground, from, to, line),
    }));
    const { blocks, veiling } =
      lowest(lines, (line) => line.blocks.length || (line.veiling ? 0.5 : 0)) ?? item(lines, 0);
    const causes = blocks.map((hex): Reason => {
      const [cause, unit] = [causeIn(hex), masking.find(({ at }) => at === hex)?.id];
      return {
        says: cause === 'troops' ? { key: 'survey.unit', unit } : { key: 'survey.place', at: hex },
        effect: { key: `survey.blocks.${cause}`, values: { height: this.relief.heightOf(ground, hex) } },
        origin: (cause === 'screen' && this.relief.screenIn(ground, hex)) || 'house',
      };
    });
    const clear = blocks.length === 0 && !veiling;
    return {
      clear,
      thread: [from, to],
      blockers: [...new Set([...blocks, ...(veiling?.spaces ?? [])])],
      reasons: clear
        ? [{ says: { key: 'survey.nothingBetween' } }, ...remarks]
        : [...causes, ...(veiling ? reasonsFor(ground, veiling) : [])],
    };
  }

  private eyeOf(ground: G, from: Space, to: Space): number {
    return Math.max(this.relief.heightOf(ground, from), this.relief.heightOf(ground, to));
  }

  /** How a hex blocks a line whose higher end is at the height `eye`. */
  private blockIn(ground: G, hex: Space, eye: number, masks: readonly Space[]) {
    if (!ground.board.isSpace(hex)) return null;
    const height = this.relief.heightOf(ground, hex);
    if (height !== eye) return height > eye ? 'height' : null;
    if (this.relief.screenIn(ground, hex)) return 'screen';
    return masks.includes(hex) ? 'troops' : null;
  }

  private openLines(ground: G, from: Space, to: Space): readonly OpenLine[] {
    const known = this.known(ground);
    const key = from * ground.board.grid.size + to;
    const lines = known.get(key);
    if (lines) return lines;
    if (known.size > MOST_LINES_KEPT) known.clear();
    const eye = this.eyeOf(ground, from, to);
    const open = trace(ground.board.grid, from, to, (hex) => this.blockIn(ground, hex, eye, NONE) !== null).map(
      (hexes) => ({
        hexes,
        maskable: hexes.filter((hex) => this.blockIn(ground, hex, eye, [hex])),
      }),
    );
    known.set(key, open.length > 0 ? open : NONE);
    return open;
  }
}

/** For each line from one hex to another, what lines the last hexside that it crosses. */
export const hexsidesBefore = (position: Position, from: Space, to: Space) =>
  position.board.links(to).some(({ edge }) => edge)
    ? linesBetween(position, from, to).map((line) => position.board.link(to, line.at(-1) ?? from)?.edge ?? null)
    : [null];

import { cached, entry } from '../../../../board/basics.ts';
import type { Space } from '../../../../board/board.ts';
import { oncePerGround } from '../../../../engine/toolbox/per-ground.ts';
import { crossingBetween } from '../../ground.ts';
import type { Field } from '../../state.ts';
import { hexesIn } from '../../tables.ts';
import { type Gait, gaitOf, isVehicle, type Model } from '../../unit.ts';
import { stridesOf } from '../../walker.ts';

/** Any march of more moves than this counts as this. */
export const FAR = 24;

type Strides = ReturnType<typeof stridesOf>;

const chartsOf = oncePerGround((_: Field) => new Map<string, WeakMap<readonly Space[], Uint8Array>>());

/** The moves from each hex to the nearest of a goal's. It spreads from the goal, a move at a time. */
function chart(position: Field, gait: Gait, strides: Strides, goal: readonly Space[]): Uint8Array {
  const { board } = position;
  const moves = new Uint8Array(board.grid.size).fill(FAR);
  const startsOf = (ends: readonly Space[], isClear: boolean) => {
    const found = new Set(ends);
    for (let [left, edge] = [isClear ? strides.clear : strides.rough, ends]; left > 0; left--) {
      const further: Space[] = [];
      for (const hex of edge)
        for (const { to: before } of board.links(hex)) {
          const crossing = found.has(before) ? undefined : crossingBetween(position, before, hex);
          if (!crossing?.[gait] || (isClear && !crossing.isClear)) continue;
          found.add(before);
          further.push(before);
        }
      edge = further;
    }
    return found;
  };
  for (let [move, edge] = [0, goal]; move < FAR && edge.length > 0; move++) {
    for (const hex of edge) moves[hex] = move;
    edge = [...new Set([...startsOf(edge, false), ...startsOf(edge, true)])].filter((hex) => moves[hex] === FAR);
  }
  return moves;
}

/** A man who lies down would get up first. A vehicle is taken to cruise across country. */
function paceOf({ tables }: Field, unit: Model): Strides {
  if (!isVehicle(unit)) return stridesOf(tables, unit.posture === 'prone' ? { ...unit, posture: 'standing' } : unit);
  const hexes = Math.max(1, hexesIn(tables.drive.cruise.field?.value ?? 0));
  return { clear: hexes, rough: hexes };
}

/** The whole moves that a unit needs to reach a goal, going by the ground alone. The same list is charted once. */
export function marchesOf(position: Field, unit: Model): (goal: readonly Space[]) => number {
  const [gait, strides] = [gaitOf(unit), paceOf(position, unit)];
  const charts = cached(chartsOf(position), `${gait} ${strides.clear} ${strides.rough}`, () => new WeakMap());
  return (goal) => entry(charts.get(goal) ?? cached(charts, goal, () => chart(position, gait, strides, goal)), unit.at);
}

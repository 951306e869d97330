import { batch } from '@preact/signals';
import { INK, PAPER } from '../../../src/art/drawing/colours.ts';
import { boundsOf, contains } from '../../../src/art/drawing/geometry.ts';
import { Pen } from '../../../src/art/drawing/pen.ts';
import { standCounters } from '../../../src/art/pieces/stacks.ts';
import { type Enrolled, rosterIn } from '../../../src/scenario/edit/roster.ts';
import type { Drag, Spot } from '../../map/types.ts';
import type { Bench } from '../bench.ts';
import { countersIn } from '../pieces.ts';

export const selectedIn = ({ draft, selection }: Bench): Enrolled[] =>
  selection.value.flatMap((id) => rosterIn(draft.value).find(({ unit }) => unit.id === id) ?? []);

/** The counters on the map, each with its unit. */
export const standsIn = ({ draft, board, review }: Bench) =>
  standCounters(board.value, countersIn(draft.value, board.value, review.value)).flatMap((stand) => {
    const found = rosterIn(draft.value)[stand.counter.id];
    return found ? [{ ...stand, ...found }] : [];
  });

/** With `adding` it joins the selection, or leaves it. A selection is of one side. */
export function select(bench: Bench, { unit, side }: Enrolled, adding: boolean): void {
  const had = adding && side === bench.side.peek() ? bench.selection.peek() : [];
  batch(() => {
    bench.selection.value = had.includes(unit.id) ? had.filter((id) => id !== unit.id) : [...had, unit.id];
    bench.side.value = side;
  });
}

/** Takes the unit under a press in hand, and with it the rest of the selection if it was part of that. */
export function grasp(bench: Bench, { counter, space, shift }: Spot): Enrolled | undefined {
  // The keyboard's cursor goes by hexes, and a counter may stand anywhere in its zone.
  const nearby = bench.hand.byKeys.peek() ? standsIn(bench).find((one) => one.counter.at === space) : undefined;
  const found = rosterIn(bench.draft.peek())[counter ?? nearby?.counter.id ?? -1];
  if (found && (shift || !bench.selection.peek().includes(found.unit.id))) select(bench, found, shift);
  return found;
}

/** Selects the counters in a box: those of the side in hand, if there are any. */
export function lasso(bench: Bench, start: Spot): Drag {
  const map = bench.hand.map.peek();
  const boxTo = ({ point }: Spot) => boundsOf([start.point, point]);
  const cancel = () => map?.setSketch('handles', []);
  return {
    move(spot) {
      const box = new Pen().box(boxTo(spot));
      map?.setSketch('handles', [
        box.shape({ fill: PAPER, alpha: 0.25 }),
        box.shape({ stroke: INK, width: 2, dash: [8, 6] }),
      ]);
    },
    release(spot, moved) {
      cancel();
      const inside = moved ? standsIn(bench).filter((stand) => contains(boxTo(spot), stand)) : [];
      const side = inside.some((one) => one.side === bench.side.peek()) ? bench.side.peek() : inside[0]?.side;
      batch(() => {
        bench.side.value = side ?? bench.side.peek();
        bench.selection.value = inside.flatMap((one) => (one.side === side ? one.unit.id : []));
      });
    },
    cancel,
  };
}

import { COMPASS } from '../../../board/facing.ts';
import type { Layout } from '../../../board/grid.ts';
import { CORNERS, type GameMap } from '../../../board/map.ts';
import type { Path } from '../../../board/problems.ts';
import { type Draft, rewrite, setAt } from '../draft.ts';
import { groundIn } from '../reading.ts';
import { follow } from './follow.ts';
import { BLANKS, filledTo, LAYERS, rowOf, withWidth, wordsOf } from './layers.ts';
import { layersIn, otherStagger, withUnderlayAt } from './resize.ts';
import { type Move, Upheaval } from './upheaval.ts';

export type Flip = 'left-right' | 'top-bottom';

/** Whatever a list at fault has beyond its proper length stays beyond it. */
const backward = <T>(list: readonly T[], length: number, blank: T): T[] => [
  ...filledTo(list, length, blank).slice(0, length).reverse(),
  ...list.slice(length),
];

function withLayersMirrored(map: GameMap, { columns, rows, orientation, shifted }: Layout, flip: Flip): GameMap {
  // Across the staggered lines, they change parity if there is an even number of them. Along them, they always do.
  const across = (orientation === 'flat') === (flip === 'left-right');
  const keepsStagger = across && (orientation === 'flat' ? columns : rows) % 2 === 1;
  const mirrored = { ...map, shifted: keepsStagger ? shifted : otherStagger(shifted) };
  for (const layer of LAYERS) {
    const [old, blank] = [map[layer], BLANKS[layer]];
    if (!old) continue;
    mirrored[layer] =
      flip === 'left-right'
        ? old.map((row) => rowOf(backward(wordsOf(row), columns, blank), row))
        : backward(old, rows, rowOf(filledTo([], columns, blank)));
  }
  return { ...mirrored, terrain: withWidth(mirrored.terrain, columns) };
}

const OPPOSITES: Record<Flip, readonly [string, string][]> = {
  'left-right': [
    ['east', 'west'],
    ['left', 'right'],
  ],
  'top-bottom': [
    ['north', 'south'],
    ['top', 'bottom'],
  ],
};

/** A bearing, or a corner of the map, as the mirror shows it. */
const reflected = (name: string, flip: Flip) =>
  name.replace(
    /\w+/g,
    (part) => OPPOSITES[flip].find((pair) => pair.includes(part))?.find((one) => one !== part) ?? part,
  );

/**
 * Mirrors the whole map with all that is on it. `bearings` names the fields of units and sides that hold a point of the
 * compass. Each hex keeps its printed number. A picture under the grid takes its mirrored place, but is not redrawn.
 */
export function mirrorMap(draft: Draft, flip: Flip, bearings: readonly string[]): Draft {
  const before = groundIn(draft.map);
  const { columns, rows } = before.grid.layout;
  const sideways = flip === 'left-right';
  const move: Move = (column, row) => (sideways ? [columns - 1 - column, row] : [column, rows - 1 - row]);
  let map = withLayersMirrored(draft.map, before.grid.layout, flip);
  const after = layersIn(map);
  const { numbers, underlay } = map;
  const corner = CORNERS.find((one) => numbers && one === reflected(numbers.from, flip));
  if (corner) map = setAt(map, ['numbers', 'from'], corner);
  if (underlay) {
    const [from, to] = [before.grid.centre(0), after.grid.centre(after.grid.at(...move(0, 0)))];
    const [right, down] = [underlay.x - from.x, underlay.y - from.y];
    map = withUnderlayAt(map, to.x + (sideways ? -right : right), to.y + (sideways ? down : -down));
    map = setAt(map, ['underlay', 'angle'], 0 - underlay.angle);
  }
  const turn = (value: unknown, path: Path) => {
    const bearing = bearings.includes(String(path.at(-1))) && COMPASS.find((one) => one === value);
    return bearing ? reflected(bearing, flip) : value;
  };
  const moved = follow(draft, map, new Upheaval(before, after, move));
  return { ...moved, sides: rewrite(moved.sides, turn), triggers: rewrite(moved.triggers, turn) };
}

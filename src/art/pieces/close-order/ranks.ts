import type { Point } from '../../../board/grid.ts';
import type { Formation, Ranks, UnitSymbol } from '../../../board/pieces.ts';
import { around, between, type Frame, frame, mean, oblong, times } from '../../drawing/geometry.ts';
import { Pen, penOf } from '../../drawing/pen.ts';
import type { Shape } from '../../drawing/shapes.ts';

/** The outline of one element, to the right of the unit's middle and behind it. */
type Block = Point[];

const GAP = 2;
/** The files of a column stand close, so that from afar it is one deep mass. */
const CLOSE = 0.7;

/** Blocks in so many files, within a frontage and a depth. A short last rank is centred. */
function drawnUp(count: number, files: number, frontage: number, depth: number, gap = GAP): Block[] {
  const rows = Math.ceil(count / files);
  const [wide, deep] = [frontage / files, depth / rows];
  return times(count, (index) => {
    const row = Math.floor(index / files);
    const abreast = Math.min(files, count - row * files);
    const middle = { x: ((index % files) - (abreast - 1) / 2) * wide, y: (row - (rows - 1) / 2) * deep };
    return oblong(frame(middle), (wide - gap) / 2, (deep - GAP) / 2);
  });
}

/** The four faces are shared out evenly, so that an element may turn a corner. */
function hollowSquare(count: number): Block[] {
  const corners = oblong(frame({ x: 0, y: 0 }), 1, 1);
  const onFace = (place: number, half: number) => {
    const face = Math.floor(place);
    const { x, y } = between(around(corners, face), around(corners, face + 1), place - face);
    return { x: x * half, y: y * half };
  };
  return times(count, (index) => {
    const [from, to] = [(index * 4) / count + 0.025, ((index + 1) * 4) / count - 0.025];
    const places = [from, ...[1, 2, 3].filter((corner) => corner > from && corner < to), to];
    return [...places.map((place) => onFace(place, 24)), ...places.toReversed().map((place) => onFace(place, 13))];
  });
}

const LAYOUTS: Record<Formation, (count: number) => Block[]> = {
  line: (count) => drawnUp(count, count, Math.min(70, count * 26), 19),
  column: (count) => drawnUp(count, Math.min(2, count), Math.min(2, count) * 14, count > 2 ? 55 : 38, CLOSE),
  march: (count) => drawnUp(count, 1, 12, Math.min(56, count * 22)),
  square: hollowSquare,
};

/** Knocks an element out of its place. */
function jostled(block: Block, index: number): Block {
  const { x, y } = mean(block);
  const askew = frame(
    { x: x + around([-1, 2, 0], index), y: y + around([-4, 4, -2, 3, 0], index) },
    around([0.3, -0.26, -0.14, 0.34], index),
    0.9,
  );
  return block.map((point) => askew(point.x - x, point.y - y));
}

/** A gun from above, with its muzzle forward: barrel, axle, wheels and trail. */
function gun(at: Frame): Pen {
  const pen = new Pen().polygon([
    at(-2.4, -24),
    at(2.4, -24),
    at(4, 5),
    at(2, 8),
    at(3, 21),
    at(-3, 21),
    at(-2, 8),
    at(-4, 5),
  ]);
  for (const x of [-10.5, 10.5]) pen.polygon([at(x - 2.4, -11), at(x + 2.4, -11), at(x + 2.4, 11), at(x - 2.4, 11)]);
  return pen.polygon([at(-10, -2), at(10, -2), at(10, 2), at(-10, 2)]);
}

/** Unlimbered, the guns stand abreast. Limbered, they follow their team in file with their muzzles to the rear. */
function battery({ formation, elements, lost }: Ranks, at: Frame, ink: string): Shape[] {
  const count = elements + lost;
  const limbered = formation === 'march';
  const size = limbered ? Math.min(0.8, 1.3 / count) : Math.min(1.05, 2.2 / count);
  const guns = times(count, (index) => {
    const place = (index - (count - 1) / 2) * size;
    const carriage = gun((x, y) =>
      limbered ? at(-x * size * 1.3, 5 + place * 36 - y * size * 0.8) : at(place * 32 + x * size, y * size),
    );
    return carriage.shape({ fill: ink, alpha: index < elements ? 1 : 0.26 });
  });
  const team = penOf(limbered ? [-5, 5] : [], (pen, x) => pen.line(at(x, -27), at(x, -20)));
  return [...guns, team.shape({ stroke: ink, width: 6 })];
}

export interface Inks {
  readonly ink: string;
  /** For the other half of a cavalry block. */
  readonly shade: string;
}

/** A unit's elements in their formation, with those that it has lost left empty. */
export function drawRanks(
  ranks: Ranks,
  arm: UnitSymbol,
  disordered: boolean,
  at: Frame,
  { ink, shade }: Inks,
): Shape[] {
  if (arm === 'artillery') return battery(ranks, at, ink);
  const blocks = LAYOUTS[ranks.formation](ranks.elements + ranks.lost).map((block, index) =>
    (disordered ? jostled(block, index) : block).map(({ x, y }) => at(x, y)),
  );
  const outlines = (some: readonly Block[]) => penOf(some, (pen, block) => pen.polygon(block));
  const [standing, fallen] = [blocks.slice(0, ranks.elements), blocks.slice(ranks.elements)];
  const halves = arm === 'cavalry' ? standing.map((block) => block.slice(1)) : [];
  return [
    outlines(fallen).shape({ stroke: ink, width: 1.1, alpha: 0.75, dash: [2.6, 2], butt: true }),
    outlines(standing).shape({ fill: ink }),
    outlines(halves).shape({ fill: shade, stroke: ink, width: 1 }),
  ];
}

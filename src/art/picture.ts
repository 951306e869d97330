import type { Language, Pair } from '../board/basics.ts';
import type { Board } from '../board/board.ts';
import type { Scan } from '../board/map.ts';
import type { Counter, Flag, Mark, Obstacle } from '../board/pieces.ts';
import { inked, placed, type Shape } from './drawing/shapes.ts';
import { drawLand, mapBounds } from './land/ground.ts';
import { captionsAmong, drawNames } from './land/names.ts';
import { drawObstacles } from './land/obstacles.ts';
import { COUNTER_SIZE, counterLayers } from './pieces/counter.ts';
import { drawFlags } from './pieces/flags.ts';
import { drawMarks } from './pieces/marks.ts';
import { squareOf, standCounters } from './pieces/stacks.ts';

export interface Table {
  board: Board;
  /** A picture that is the map. */
  art?: Scan;
  colours: Pair<string>;
  language: Language;
  counters: readonly Counter[];
  obstacles: readonly Obstacle[];
  flags: readonly Flag[];
  marks?: readonly Mark[];
  /** For a small picture: pieces that fill a hex lose their lettering and show the rest larger. */
  distant?: boolean;
}

/** The map and all that lies on it, within `mapBounds(board)`. */
export const drawPicture = (table: Table): Shape[] => [
  ...drawLand(table.board, mapBounds(table.board), undefined, table.art),
  ...drawUponLand(table),
];

export function drawUponLand({
  board,
  colours,
  language,
  counters,
  obstacles,
  flags,
  marks = [],
  distant,
}: Table): Shape[] {
  const { under, over } = drawMarks(board, marks, colours);
  const stands = standCounters(board, counters);
  const pieces = stands.map((stand) => {
    const { body, tags } = counterLayers(stand.counter, colours[stand.counter.side], language, { distant });
    const scale = stand.size / COUNTER_SIZE;
    return { body: placed(body, stand, scale), tags: placed(tags, stand, scale) };
  });
  return [
    ...drawObstacles(board, obstacles),
    ...drawFlags(board, flags, colours),
    ...drawNames(board, language, captionsAmong(board, stands.map(squareOf))),
    ...under,
    ...pieces.map(({ body }) => body),
    ...inked(pieces.map(({ tags }) => tags)),
    ...over,
  ];
}

import { drawGround, mapBounds } from '../../../src/art/land/ground.ts';
import { Board } from '../../../src/board/board.ts';
import type { GameMap } from '../../../src/board/map.ts';
import { generateMap, type Recipe } from '../../../src/scenario/edit/generate/generate.ts';
import type { Landscape } from '../../../src/scenario/edit/generate/landscapes.ts';
import { blankMap } from '../../../src/scenario/edit/ground/layers.ts';
import { groundIn } from '../../../src/scenario/edit/reading.ts';
import type { Sample } from '../ground/samples.ts';

// A worker that makes a new map and its picture, since the largest take seconds.

export type Order = Omit<Recipe, 'landscape'> & { landscape: Landscape | 'blank' };
export type Proposal = Sample & { map: GameMap };

addEventListener('message', ({ data: { landscape, ...order } }: MessageEvent<Order>) => {
  const map = landscape === 'blank' ? blankMap(order.layout) : generateMap({ ...order, landscape });
  const board = new Board(groundIn(map), order.scale);
  // Made-up names are the same in every language.
  postMessage({ map, shapes: drawGround(board, 'en'), bounds: mapBounds(board) } satisfies Proposal);
});

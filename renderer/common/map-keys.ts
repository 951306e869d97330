import type { Board } from '../../src/board/board.ts';
import type { Point } from '../../src/board/grid.ts';
import { numberingAfter } from '../../src/board/numbering.ts';
import type { Commands } from '../commands.ts';
import type { MapView } from '../map/types.ts';
import { change, settings } from '../settings.ts';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const ZOOM = 1.3;

/** What can be done to any map. */
export const mapCommands = (map: () => MapView | null, board: () => Board): Commands => ({
  zoomIn: () => map()?.zoomBy(ZOOM),
  zoomOut: () => map()?.zoomBy(1 / ZOOM),
  fit: () => map()?.fit(),
  numbering: () => change({ numbering: numberingAfter(settings.numbering.value, board().ground) }),
});

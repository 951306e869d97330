import { Board, type Scale } from '../../src/board/board.ts';
import type { GameMap } from '../../src/board/map.ts';
import type { Counter } from '../../src/board/pieces.ts';
import { groundOf } from '../../src/board/read-map.ts';

export const LAYOUTS = [
  { orientation: 'flat', shifted: 'odd' },
  { orientation: 'flat', shifted: 'even' },
  { orientation: 'pointy', shifted: 'odd' },
  { orientation: 'pointy', shifted: 'even' },
] as const;

export function boardOf(map: Partial<GameMap> & Pick<GameMap, 'terrain'>, scale: Scale = 'hexes'): Board {
  return new Board(groundOf({ ...LAYOUTS[0], ...map }), scale);
}

export function counter(changes: Partial<Counter> = {}): Counter {
  return {
    id: 0,
    side: 0,
    at: 0,
    name: '1st Section',
    symbol: 'infantry',
    figures: ['4', '2'],
    rank: 0,
    badges: [],
    faceDown: false,
    spent: false,
    carrier: null,
    ...changes,
  };
}

/** How many of some drawings differ in more than colour. */
export function distinctForms(drawings: readonly unknown[]): number {
  return new Set(drawings.map((drawing) => JSON.stringify(drawing).replace(/#[0-9a-f]{6}/g, ''))).size;
}

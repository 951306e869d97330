import { Board } from '../../src/board/board.ts';
import { groundOf } from '../../src/board/read-map.ts';
import type { Playbill } from '../../src/match/playbill.ts';
import type { Backdrop } from '../map/types.ts';
import { LANGUAGE } from '../texts.ts';

export const backdropOf = ({ map, scale, sides }: Playbill): Backdrop => ({
  board: new Board(groundOf(map), scale),
  colours: [sides[0].colour, sides[1].colour],
  language: LANGUAGE,
});

/** The style that gives an element, and all in it, a side's colour. */
export const inColour = (colour: string) => ({ '--side': colour });

import { SAFE_COLOURS } from '../../src/art/colours.ts';
import { cached, type Pair } from '../../src/board/basics.ts';
import { Board } from '../../src/board/board.ts';
import { groundOf } from '../../src/board/read-map.ts';
import type { Playbill } from '../../src/match/playbill.ts';
import type { Backdrop } from '../map/types.ts';
import { language, settings } from '../settings.ts';

const boards = new WeakMap<Playbill, Board>();

export const coloursFor = ({ sides }: Playbill): Pair<string> =>
  settings.colours.value === 'safe' ? SAFE_COLOURS : [sides[0].colour, sides[1].colour];

export const backdropOf = (playbill: Playbill): Backdrop => ({
  board: cached(boards, playbill, () => new Board(groundOf(playbill.map), playbill.scale)),
  art: playbill.art,
  colours: coloursFor(playbill),
  language: language.value,
});

/** The style that gives an element, and all in it, a side's colour. */
export const inColour = (colour: string) => ({ '--side': colour });

import { SAFE_COLOURS } from '../../src/art/drawing/colours.ts';
import { cached, type Pair } from '../../src/board/basics.ts';
import { Board } from '../../src/board/board.ts';
import { groundOf } from '../../src/board/read-map.ts';
import type { Stage } from '../../src/match/shown/slides.ts';
import type { Backdrop } from '../map/types.ts';
import { language, settings } from '../settings.ts';

const boards = new WeakMap<Stage, Board>();

export const coloursFor = ({ sides }: Stage): Pair<string> =>
  settings.colours.value === 'safe' ? SAFE_COLOURS : [sides[0].colour, sides[1].colour];

export const backdropOf = (stage: Stage): Backdrop => ({
  board: cached(boards, stage, () => new Board(groundOf(stage.map), stage.scale)),
  art: stage.art,
  colours: coloursFor(stage),
  language: language.value,
});

/** The style that gives an element, and all in it, a side's colour. */
export const inColour = (colour: string) => ({ '--side': colour });

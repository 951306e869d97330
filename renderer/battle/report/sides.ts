import { inkOn } from '../../../src/art/drawing/colours.ts';
import type { Side } from '../../../src/board/basics.ts';
import { inColour } from '../../common/backdrop.ts';
import { written } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** Each side's name, and the style that gives its colour and an ink that can be read on it. */
export function useSides() {
  const { playbill, backdrop } = useBattle().table;
  return (side: Side) => ({
    name: written(playbill.sides[side].name),
    style: { ...inColour(backdrop.colours[side]), '--on-side': inkOn(backdrop.colours[side]) },
  });
}

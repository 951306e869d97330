import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../src/board/grid.ts';

export const MARGIN = 8;
/** Room is kept for a menu this tall, so that its buttons do not shift when its odds arrive or change. */
const MENU_HEIGHT = 500;
/** A menu is squeezed to this width sooner than cover the way of the unit that acts. */
const NARROWEST = 260;

/** A box beside, or below, a point of the map, and within the map's pane. */
export function Pinned({
  point,
  gap,
  spare,
  class: kind,
  below,
  children,
}: {
  point: Point;
  gap: number;
  /** It goes on the far side from this point, if there is room. */
  spare?: Point | null;
  class: string;
  below?: boolean;
  children: ComponentChildren;
}) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    const pane = element?.parentElement?.getBoundingClientRect();
    if (!element || !pane) return;
    const [x, y] = [point.x - pane.left, point.y - pane.top];
    const isLeftWanted = spare ? spare.x > point.x : x > pane.width / 2;
    const room = (isLeftWanted ? x : pane.width - x) - gap - MARGIN;
    element.style.maxWidth = spare && room >= NARROWEST ? `${room}px` : '';
    const width = element.offsetWidth;
    const [left, right] = [x - gap - width, x + gap];
    const [wanted, other] = isLeftWanted ? [left, right] : [right, left];
    const overflow = (start: number) => Math.max(0, -start, start + width - pane.width);
    const beside = overflow(wanted) <= overflow(other) ? wanted : other;
    const within = (start: number, length: number, room: number) =>
      Math.max(MARGIN, Math.min(start, room - length - MARGIN));
    const top = below
      ? within(y + gap, element.offsetHeight, pane.height)
      : within(y - 5 * MARGIN, MENU_HEIGHT, pane.height);
    element.style.left = `${within(below ? x - width / 2 : beside, width, pane.width)}px`;
    element.style.top = `${top}px`;
    element.style.maxHeight = `${pane.height - top - MARGIN}px`;
  });
  return (
    <div ref={box} class={kind}>
      {children}
    </div>
  );
}

import { clamp, distance } from '../../src/art/geometry.ts';
import type { Point } from '../../src/board/grid.ts';

/** Points are in the window's CSS pixels. */
export interface Gestures {
  click(point: Point): void;
  /** Null when the pointer leaves, or starts a drag. */
  hover(point: Point | null): void;
  drag(right: number, down: number): void;
  zoom(factor: number, point: Point): void;
}

/** A press that strays further than this is a drag. */
const CLICK_SLOP = 5;
const PIXELS_A_LINE = 33;

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

export function watchGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  let press: { pointer: number; at: Point; dragging: boolean } | null = null;
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void) =>
    element.addEventListener(type, handle, { signal, passive: false });
  const release = () => {
    press = null;
    element.style.cursor = '';
  };

  on('pointerdown', (event) => {
    if (!event.isPrimary || event.button > 1) return;
    press = { pointer: event.pointerId, at: pointOf(event), dragging: false };
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const point = pointOf(event);
    if (!press) return gestures.hover(point);
    if (event.pointerId !== press.pointer || (!press.dragging && distance(press.at, point) <= CLICK_SLOP)) return;
    element.style.cursor = 'grabbing';
    gestures.hover(null);
    gestures.drag(point.x - press.at.x, point.y - press.at.y);
    press = { ...press, at: point, dragging: true };
  });
  on('pointerup', (event) => {
    if (event.pointerId !== press?.pointer) return;
    const clicked = !press.dragging && event.button === 0;
    release();
    gestures.hover(pointOf(event));
    if (clicked) gestures.click(pointOf(event));
  });
  on('pointercancel', release);
  on('pointerleave', () => gestures.hover(null));
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    // A pinch on a touchpad comes as small turns of the wheel with the control key down.
    gestures.zoom(Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.0018), -0.5, 0.5)), pointOf(event));
    gestures.hover(pointOf(event));
  });
}

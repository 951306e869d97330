import { clamp, distance } from '../../src/art/drawing/geometry.ts';
import type { Point } from '../../src/board/grid.ts';

/** In the window's CSS pixels, and whether the shift key is down. */
export type Pointing = Point & { shift: boolean };

/** A press that has been taken away from panning. */
export interface Grip {
  move(point: Pointing): void;
  release(point: Pointing, moved: boolean): void;
  cancel(): void;
}

export interface Gestures {
  grip(point: Pointing): Grip | undefined;
  click(point: Point): void;
  /** Null when the pointer leaves, or starts to pan. */
  hover(point: Pointing | null): void;
  drag(right: number, down: number): void;
  zoom(factor: number, point: Point): void;
}

/** A press that strays further than this is a drag. */
const CLICK_SLOP = 5;
const PIXELS_A_LINE = 33;

const pointOf = (event: MouseEvent): Pointing => ({ x: event.clientX, y: event.clientY, shift: event.shiftKey });

export function watchGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  let press: { pointer: number; at: Point; dragging: boolean; grip?: Grip } | null = null;
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void) =>
    element.addEventListener(type, handle, { signal, passive: false });
  const release = () => {
    press = null;
    element.style.cursor = '';
  };

  on('pointerdown', (event) => {
    if (!event.isPrimary || event.button > 2) return;
    const at = pointOf(event);
    const grip = event.button === 0 && !event.altKey ? gestures.grip(at) : undefined;
    press = { pointer: event.pointerId, at, dragging: false, grip };
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const point = pointOf(event);
    if (!press) return gestures.hover(point);
    if (event.pointerId !== press.pointer || (!press.dragging && distance(press.at, point) <= CLICK_SLOP)) return;
    if (press.grip) {
      press.grip.move(point);
      gestures.hover(point);
    } else {
      element.style.cursor = 'grabbing';
      gestures.hover(null);
      gestures.drag(point.x - press.at.x, point.y - press.at.y);
    }
    press = { ...press, at: point, dragging: true };
  });
  on('pointerup', (event) => {
    if (event.pointerId !== press?.pointer) return;
    const { grip, dragging } = press;
    release();
    grip?.release(pointOf(event), dragging);
    gestures.hover(pointOf(event));
    if (!grip && !dragging && event.button === 0) gestures.click(pointOf(event));
  });
  on('pointercancel', () => {
    press?.grip?.cancel();
    release();
  });
  on('pointerleave', () => gestures.hover(null));
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    // A pinch on a touchpad comes as small turns of the wheel with the control key down.
    gestures.zoom(Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.0018), -0.5, 0.5)), pointOf(event));
    gestures.hover(pointOf(event));
  });
}

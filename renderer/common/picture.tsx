import type { Ref } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Bounds, Shape } from '../../src/art/drawing/shapes.ts';
import { arrivals, missingIn } from '../map/images.ts';
import { paint } from '../map/paint.ts';

interface Props {
  shapes: readonly Shape[];
  bounds: Bounds;
  label: string;
  /** Whether it fills its box and is cropped, or is shown whole. */
  fit: 'cover' | 'contain';
  frame?: Ref<HTMLDivElement>;
}

/** A still picture, painted sharp at whatever size its box has. */
export function Picture({ shapes, bounds, label, fit, frame }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const missing = useMemo(() => missingIn(shapes), [shapes, arrivals.value]);
  useEffect(() => {
    const sheet = canvas.current;
    const context = sheet?.getContext('2d');
    if (!sheet || !context) return;
    const observer = new ResizeObserver(() => {
      sheet.width = sheet.clientWidth * devicePixelRatio;
      sheet.height = sheet.clientHeight * devicePixelRatio;
      const [across, down] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
      const scale = (fit === 'cover' ? Math.max : Math.min)(sheet.width / across, sheet.height / down);
      context.setTransform(scale, 0, 0, scale, sheet.width / 2, sheet.height / 2);
      context.translate(-bounds.left - across / 2, -bounds.top - down / 2);
      paint(context, shapes);
    });
    observer.observe(sheet);
    return () => observer.disconnect();
  }, [shapes, bounds, fit, missing]);
  return (
    <div class="picture" role="img" aria-label={label} ref={frame}>
      <canvas ref={canvas} />
    </div>
  );
}

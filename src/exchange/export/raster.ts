import type { Canvas, CanvasKit, Image, Paint, Path } from 'canvaskit-wasm';
import { type Bounds, heightOf, widthOf } from '../../art/drawing/geometry.ts';
import { HALO, type ImageShape, inked, type Shape, type Style } from '../../art/drawing/shapes.ts';
import { cached } from '../../board/basics.ts';
import { decoded, skia, spreadOf } from './skia.ts';
import type { Typesetter } from './typesetter.ts';

/** In map units. A large map is drawn a patch at a time, since the cost of a path grows faster than its size. */
const PATCH = 2400;

/** Paints shapes as the window does. What Skia makes is not collected, and must be deleted. */
class Brush {
  private readonly images = new Map<string, Image | null>();

  constructor(
    private readonly kit: CanvasKit,
    private readonly canvas: Canvas,
    private readonly type: Typesetter,
  ) {}

  paint(shapes: readonly Shape[]): void {
    const { canvas, kit } = this;
    for (const shape of inked(shapes)) {
      canvas.save();
      if (shape.kind === 'path') this.path(shape.d, shape);
      else if (shape.kind === 'image') this.image(shape);
      else if (shape.kind === 'text') {
        const outline = this.type.outline(shape);
        if (shape.halo) this.path(outline, { stroke: shape.halo, width: shape.size * HALO });
        this.path(outline, { fill: shape.fill });
      } else {
        canvas.translate(shape.x, shape.y);
        canvas.scale(shape.scale, shape.scale);
        if (shape.clip) this.withPath(shape.clip, (path) => canvas.clipPath(path, kit.ClipOp.Intersect, true));
        this.paint(shape.shapes);
      }
      canvas.restore();
    }
  }

  putAway(): void {
    for (const image of this.images.values()) image?.delete();
  }

  private withPath(d: string, use: (path: Path) => void): void {
    const path = this.kit.Path.MakeFromSVGString(d);
    if (path) use(path);
    path?.delete();
  }

  private withPaint(colour: string, alpha: number, use: (paint: Paint) => void): void {
    const paint = new this.kit.Paint();
    paint.setAntiAlias(true);
    paint.setColor(this.kit.multiplyByAlpha(this.kit.parseColorString(colour), alpha));
    use(paint);
    paint.delete();
  }

  private path(d: string, { fill, stroke, width = 1, dash, butt, alpha = 1 }: Style): void {
    const { canvas, kit } = this;
    this.withPath(d, (path) => {
      if (fill) this.withPaint(fill, alpha, (paint) => canvas.drawPath(path, paint));
      if (!stroke) return;
      this.withPaint(stroke, alpha, (paint) => {
        const dashes = dash?.length ? kit.PathEffect.MakeDash([...dash, ...dash]) : null;
        paint.setStyle(kit.PaintStyle.Stroke);
        paint.setStrokeWidth(width);
        paint.setStrokeJoin(kit.StrokeJoin.Round);
        paint.setStrokeCap(butt ? kit.StrokeCap.Butt : kit.StrokeCap.Round);
        paint.setPathEffect(dashes);
        canvas.drawPath(path, paint);
        dashes?.delete();
      });
    });
  }

  private image(shape: ImageShape): void {
    const { canvas, kit } = this;
    const image = cached(this.images, shape.source, () => decoded(kit, shape.source));
    if (!image) return;
    const centred = (width: number, height: number) => kit.XYWHRect(-width / 2, -height / 2, width, height);
    const [whole, spread] = [
      kit.XYWHRect(0, 0, image.width(), image.height()),
      spreadOf(shape, image.width(), image.height()),
    ];
    canvas.translate(shape.x, shape.y);
    canvas.rotate(shape.angle, 0, 0);
    canvas.clipRect(centred(shape.width, shape.height), kit.ClipOp.Intersect, true);
    this.withPaint('#000000', shape.alpha ?? 1, (paint) =>
      canvas.drawImageRectOptions(
        image,
        whole,
        centred(...spread),
        kit.FilterMode.Linear,
        kit.MipmapMode.Linear,
        paint,
      ),
    );
  }
}

/** A PNG of some bounds. `draw` gives the shapes for any region of them. */
export async function rasterise(
  draw: (region: Bounds) => Shape[],
  bounds: Bounds,
  { width, height }: { width: number; height: number },
  type: Typesetter,
): Promise<Uint8Array> {
  const kit = await skia();
  const surface = kit.MakeSurface(width, height);
  if (!surface) throw new Error(`There is not enough memory for ${width} x ${height} pixels.`);
  const canvas = surface.getCanvas();
  const brush = new Brush(kit, canvas, type);
  const [across, down] = [width / widthOf(bounds), height / heightOf(bounds)];
  // Patches meet on whole pixels, or they would show a seam.
  const step = Math.ceil(PATCH * across);
  try {
    canvas.clear(kit.TRANSPARENT);
    for (let y = 0; y < height; y += step) {
      for (let x = 0; x < width; x += step) {
        const [left, top] = [bounds.left + x / across, bounds.top + y / down];
        const [right, bottom] = [
          Math.min(bounds.right, left + step / across),
          Math.min(bounds.bottom, top + step / down),
        ];
        canvas.save();
        canvas.clipRect(kit.XYWHRect(x, y, step, step), kit.ClipOp.Intersect, false);
        canvas.scale(across, down);
        canvas.translate(-bounds.left, -bounds.top);
        brush.paint(draw({ left, top, right, bottom }));
        canvas.restore();
      }
    }
    const snapshot = surface.makeImageSnapshot();
    const bytes = snapshot.encodeToBytes();
    snapshot.delete();
    if (!bytes) throw new Error('The picture could not be encoded.');
    return bytes;
  } finally {
    brush.putAway();
    surface.dispose();
  }
}

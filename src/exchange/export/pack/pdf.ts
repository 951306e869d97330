import { buffer } from 'node:stream/consumers';
import type { CanvasKit } from 'canvaskit-wasm';
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { HALO, type ImageShape, type Style } from '../../../art/drawing/shapes.ts';
import { cached, type Language } from '../../../board/basics.ts';
import { bytesOf, decoded, skia, spreadOf } from '../skia.ts';
import type { Typesetter } from '../typesetter.ts';
import type { Line, Mark, Page } from './page.ts';

/** What PDFKit can do, and its published types leave out. */
interface Document extends PDFKit.PDFDocument {
  font(font: Font | PDFKit.Mixins.PDFFontSource): this;
  openImage(bytes: Buffer): PDFKit.Mixins.ImageSrc & { width: number; height: number };
}

const short = (value: number) => Math.round(value * 100) / 100;

/** A map is mostly curves. PDFKit writes them to six places, which doubles the size of the file and shows nowhere. */
class Concise extends PDFDocument {
  override bezierCurveTo(...points: [number, number, number, number, number, number]): this {
    this.addContent(`${points.map(short).join(' ')} c`);
    return this;
  }
}

/** A colour may end in two digits for its opacity. */
const inkOf = (colour: string, alpha: number): [string, number] =>
  colour.length === 9 ? [colour.slice(0, 7), (alpha * Number.parseInt(colour.slice(7), 16)) / 255] : [colour, alpha];

class Printer {
  private readonly images = new Map<string, ReturnType<Document['openImage']> | null>();

  /** Skia is needed only for pictures. */
  constructor(
    private readonly pdf: Document,
    private readonly type: Typesetter,
    private readonly kit?: CanvasKit,
  ) {}

  print(marks: readonly Mark[]): void {
    const { pdf, type } = this;
    for (const mark of marks) {
      if (mark.kind !== 'line' && !(mark.bounds.left <= mark.bounds.right)) continue;
      pdf.save();
      if (mark.kind === 'path') this.path(mark.d, mark);
      else if (mark.kind === 'line') this.line(mark);
      else if (mark.kind === 'image') this.image(mark);
      else if (mark.kind === 'text') {
        // The halo is a path, so that a search finds the words only once.
        if (mark.halo) this.path(type.outline(mark), { stroke: mark.halo, width: mark.size * HALO });
        const { left, squeeze } = type.fit(mark);
        pdf.transform(squeeze, 0, 0, 1, left, 0);
        this.line({ ...mark, kind: 'line', face: mark.font, x: 0 });
      } else {
        pdf.transform(mark.scale, 0, 0, mark.scale, mark.x, mark.y);
        if (mark.clip) pdf.path(mark.clip).clip();
        this.print(mark.shapes);
      }
      pdf.restore();
    }
  }

  private path(d: string, { fill, stroke, width = 1, dash, butt, alpha = 1 }: Style): void {
    const { pdf } = this;
    if (d === '') return;
    if (fill) pdf.fillColor(...inkOf(fill, alpha));
    if (stroke)
      pdf
        .strokeColor(...inkOf(stroke, alpha))
        .lineWidth(width)
        .lineJoin('round')
        .lineCap(butt ? 'butt' : 'round');
    // PDFKit's own `dash` refuses a dash of no length, which is how a dot is drawn.
    if (stroke && dash) pdf.addContent(`[${dash.join(' ')}] 0 d`);
    pdf.path(d).addContent(fill && stroke ? 'B' : fill ? 'f' : stroke ? 'S' : 'n');
  }

  /** Letters that no font has are printed as boxes, and can still be searched for and copied. */
  private line({ text, face, size, fill, x, y }: Line): void {
    const { pdf } = this;
    let left = x;
    pdf.fillColor(...inkOf(fill, 1)).fontSize(size);
    for (const run of this.type.runs(text, face)) {
      if (run.lacking) pdf.markContent('Span', { actual: run.text });
      pdf.font(run.font).text(run.text, left, y, { lineBreak: false, baseline: 'alphabetic' });
      if (run.lacking) pdf.endMarkedContent();
      left += run.width * size;
    }
  }

  private image(shape: ImageShape): void {
    const { pdf, kit } = this;
    const image = cached(this.images, shape.source, () => {
      const [picture, bytes] = [kit && decoded(kit, shape.source), bytesOf(shape.source)];
      // A PDF can hold a JPEG as it is, but no WebP.
      const encoded = picture && (bytes[0] === 0xff ? bytes : picture.encodeToBytes());
      picture?.delete();
      return encoded ? pdf.openImage(Buffer.from(encoded)) : null;
    });
    if (!image) return;
    const [width, height] = spreadOf(shape, image.width, image.height);
    pdf.translate(shape.x, shape.y).rotate(shape.angle);
    pdf.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height).clip();
    pdf.fillOpacity(shape.alpha ?? 1).image(image, -width / 2, -height / 2, { width, height });
  }
}

interface Details {
  title: string;
  author: string;
  language: Language;
  hasPictures: boolean;
}

/** A page with a `bookmark` is listed in a reader's sidebar. */
export async function pdfOf(
  pages: readonly (Page & { bookmark?: string })[],
  details: Details,
  type: Typesetter,
): Promise<Buffer> {
  const info = { Title: details.title, Author: details.author, Creator: 'Sandtable' };
  const pdf = new Concise({
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    lang: details.language,
    displayTitle: true,
    info,
  }) as Document;
  const bytes = buffer(pdf);
  const printer = new Printer(pdf, type, details.hasPictures ? await skia() : undefined);
  for (const { width, height, marks, bookmark } of pages) {
    pdf.addPage({ size: [width, height], margin: 0 });
    if (bookmark) pdf.outline.addItem(bookmark);
    printer.print(marks());
  }
  pdf.end();
  return bytes;
}

import type { Font } from 'fontkit';
import type { TextShape } from '../../art/drawing/shapes.ts';
import { cached } from '../../board/basics.ts';
import { type Remark, remark } from '../../board/problems.ts';
import { type Face, ownFontFor, SystemFonts } from './fonts.ts';

/** A stretch of a line in one font. Its width is in ems. If it is `lacking`, no font has its letters: they print as boxes. */
export interface Run {
  text: string;
  font: Font;
  width: number;
  lacking: boolean;
}

const LETTERS_NAMED = 20;
const wordWidths = new WeakMap<Font, Map<string, number>>();

/** Finds a font for each letter and measures text, for a PNG and a PDF alike. */
export class Typesetter {
  private readonly system = new SystemFonts();
  private readonly fonts = new Map<string, Font | null>();
  private readonly lacking = new Set<string>();

  runs(text: string, face: Face): Run[] {
    const plain = this.fontFor(' ', face);
    if (!plain) throw new Error(`The font for "${face}" is damaged.`);
    const runs: Omit<Run, 'width'>[] = [];
    // Our fonts have no narrow spaces, and nothing is printed for a sign that only steers a browser.
    const tidy = text
      .normalize()
      .replace(/[\p{Cc}\p{Cs}\p{Z}]/gu, ' ')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
    for (const letter of tidy) {
      const found = this.fontFor(letter, face);
      const [font, lacking, last] = [found ?? plain, !found, runs.at(-1)];
      if (last?.font === font && last.lacking === lacking) last.text += letter;
      else runs.push({ text: letter, font, lacking });
    }
    return runs.map((run) => ({ ...run, width: this.measure(run.text, run.font) }));
  }

  /** In ems. */
  width(text: string, face: Face): number {
    return this.runs(text, face).reduce((sum, run) => sum + run.width, 0);
  }

  /** Where a text of the art begins, and how much it is condensed to fit its room. */
  fit({ text, font, size, x, maxWidth = Infinity }: TextShape): { left: number; squeeze: number } {
    const width = this.width(text, font) * size;
    return { left: x - Math.min(width, maxWidth) / 2, squeeze: width > maxWidth ? maxWidth / width : 1 };
  }

  /** The letters of a text of the art, as path data. */
  outline(shape: TextShape): string {
    let { left, squeeze } = this.fit(shape);
    let path = '';
    for (const { text, font } of this.runs(shape.text, shape.font)) {
      const down = shape.size / font.unitsPerEm;
      const across = down * squeeze;
      const { glyphs, positions } = font.layout(text);
      for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
        path += glyphs[index]?.path
          .transform(across, 0, 0, -down, left + xOffset * across, shape.y - yOffset * down)
          .toSVG();
        left += xAdvance * across;
      }
    }
    return path;
  }

  warnings(): Remark[] {
    const letters =
      [...this.lacking].slice(0, LETTERS_NAMED).join(' ') + (this.lacking.size > LETTERS_NAMED ? '…' : '');
    return letters ? [remark('export.noFont', { letters })] : [];
  }

  private fontFor(letter: string, face: Face): Font | null {
    return cached(this.fonts, face + letter, () => {
      const point = letter.codePointAt(0) ?? 0;
      const font = (ownFontFor(face, point) ?? ownFontFor('body', point))?.font ?? this.system.fontFor(point);
      if (!font) this.lacking.add(letter);
      return font ?? null;
    });
  }

  /** Word by word, as the PDF writer sets it. */
  private measure(text: string, font: Font): number {
    const known = cached(wordWidths, font, () => new Map<string, number>());
    const widths = text.split(/(?<= )/).map((word) => cached(known, word, () => font.layout(word).advanceWidth));
    return widths.reduce((sum, width) => sum + width, 0) / font.unitsPerEm;
  }
}

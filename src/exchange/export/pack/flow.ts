import type { Typesetter } from '../typesetter.ts';
import { line, type Mark, MM, moved, type Page, type Size, TYPES, type Type } from './page.ts';

/** Something that is never split between columns. Its marks are measured from its own top left corner. */
export interface Block {
  height: number;
  marks: Mark[];
  /** It stays with the next. */
  leads?: boolean;
  /** It goes above this one if this one starts a column, as a table's head does. */
  reminder?: Block;
}

export const MARGIN = 14 * MM;
const GUTTER = 7 * MM;
export const LEADING = 1.28;

export const columnWidth = ({ width }: Size, columns = 1): number =>
  (width - 2 * MARGIN - (columns - 1) * GUTTER) / columns;

export const gap = (height: number, leads = false): Block => ({ height, marks: [], leads });

/** A line may break after a space that allows it, and between the letters of a script that has none. */
export const piecesOf = (text: string): string[] =>
  text.split(/(?<=[ \t])(?! )|(?<=[\u2e80-\ud7a3])(?![\u3001\u3002])/u);

/** Breaks a text into lines. A word that is too long for one is broken wherever it must be. */
export function wrapped(setter: Typesetter, text: string, { face, size }: Type, width: number): string[] {
  const measure = (piece: string) => setter.width(piece, face) * size;
  return text.split(/\r?\n/).flatMap((stretch) => {
    const lines: string[] = [];
    let [current, used] = ['', 0];
    for (const piece of piecesOf(stretch).flatMap((word) =>
      measure(word.trimEnd()) > width + 0.01 ? [...word] : word,
    )) {
      if (current !== '' && used + measure(piece.trimEnd()) > width + 0.01) {
        lines.push(current.trimEnd());
        [current, used] = ['', 0];
      }
      current += piece;
      used += measure(piece);
    }
    return [...lines, current.trimEnd()];
  });
}

/** Makes blocks of text for a column. */
export class Column {
  constructor(
    readonly setter: Typesetter,
    readonly width: number,
  ) {}

  /** A block a line. Neither the first line nor the last is left alone in a column. */
  text(text: string, type: Type = TYPES.body, indent = 0): Block[] {
    if (text.trim() === '') return [];
    const lines = wrapped(this.setter, text.trim(), type, this.width - indent).map((words, index, all) => ({
      height: type.size * LEADING,
      marks: [line(words, indent, type.size, type)],
      leads: all.length > 1 && (index === 0 || index === all.length - 2),
    }));
    return [...lines, gap(type.size * 0.4)];
  }

  /** A designer's text has a paragraph at each blank line. */
  prose(text: string, type: Type = TYPES.body): Block[] {
    return text.split(/\n\s*\n/).flatMap((paragraph) => this.text(paragraph, type));
  }

  heading(text: string, type: Type = TYPES.heading): Block[] {
    return [gap(type.size * 0.55, true), ...this.text(text, type).slice(0, -1), gap(2.5)].map((block) => ({
      ...block,
      leads: true,
    }));
  }

  bullet(text: string, type: Type = TYPES.body): Block[] {
    return this.text(text, type, type.size * 0.9).map((block, index) =>
      index === 0 ? { ...block, marks: [line('•', 0, type.size, type), ...block.marks] } : block,
    );
  }
}

const heightOfAll = (blocks: readonly Block[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

export function stacked(blocks: readonly Block[]): Block {
  let height = 0;
  const marks = blocks.flatMap((block) => {
    height += block.height;
    return moved(block.marks, 0, height - block.height);
  });
  return { height, marks };
}

/** Pours blocks into as many pages as they need. The `banner` runs across the top of the first. */
export function pour(blocks: readonly Block[], paper: Size, columns = 1, banner: Block = gap(0)): Page[] {
  const pages: Mark[][] = [moved(banner.marks, MARGIN, MARGIN)];
  const foot = paper.height - MARGIN - 4 * MM;
  const top = () => MARGIN + (pages.length === 1 ? banner.height : 0);
  let [column, y] = [0, top()];
  const put = ({ marks, height }: Block) => {
    pages.at(-1)?.push(...moved(marks, MARGIN + column * (columnWidth(paper, columns) + GUTTER), y));
    y += height;
  };
  for (const [index, block] of blocks.entries()) {
    let end = index;
    while (blocks[end]?.leads) end++;
    const together = heightOfAll(blocks.slice(index, end + 1));
    const needed = together > foot - MARGIN ? block.height : together;
    if (block.marks.length > 0 && y + needed > foot && y > MARGIN) {
      column = (column + 1) % columns;
      if (column === 0) pages.push([]);
      y = top();
      if (block.reminder) put(block.reminder);
    }
    if (block.marks.length > 0 || y > top()) put(block);
  }
  return pages.map((marks) => ({ ...paper, marks: () => marks }));
}

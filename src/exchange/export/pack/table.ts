import { Pen } from '../../../art/drawing/pen.ts';
import { item } from '../../../board/basics.ts';
import { type Block, type Column, gap, LEADING, piecesOf, wrapped } from './flow.ts';
import { boxAt, line, RULE, SHADE, TYPES, type Type } from './page.ts';

export interface Cell {
  text: string;
  type?: Type;
}

const PADDING = 2.5;
const sum = (numbers: readonly number[]) => numbers.reduce((total, one) => total + one, 0);

/** Each column gets its longest word, and what is left goes to those that would wrap. If even that is too much, the type shrinks. */
function widthsFor({ setter, width }: Column, rows: readonly (readonly Cell[])[]) {
  const widest = (partsOf: (text: string) => string[]) =>
    item(rows, 0).map((_, column) => {
      const widths = rows.flatMap((row) => {
        const { text = '', type = TYPES.small } = row[column] ?? {};
        return partsOf(text).map((part) => setter.width(part.trimEnd(), type.face) * type.size);
      });
      return widths.reduce((most, one) => Math.max(most, Math.min(one, width * 0.6)), 0) + 2 * PADDING;
    });
  const [least, most] = [widest(piecesOf), widest((text) => text.split('\n'))];
  if (sum(least) >= width)
    return { shrink: width / sum(least), widths: least.map((one) => (one * width) / sum(least)) };
  if (sum(most) <= width) return { shrink: 1, widths: most.map((one) => (one * width) / sum(most)) };
  const share = (width - sum(least)) / (sum(most) - sum(least));
  return { shrink: 1, widths: least.map((one, column) => one + (item(most, column) - one) * share) };
}

/** A block a row, as wide as the column. All but the first column are centred. */
export function table(column: Column, heads: readonly string[], body: readonly (readonly Cell[])[]): Block[] {
  const head = heads.map((text) => ({ text, type: TYPES.strong }));
  const rows = head.length > 0 ? [head, ...body] : body;
  if (body.length === 0) return [];
  const { widths, shrink } = widthsFor(column, rows);
  const padding = PADDING * shrink;
  const blocks = rows.map((row): Block => {
    const cells = row.map(({ text, type: usual = TYPES.small }, index) => {
      const [type, left, width] = [
        { ...usual, size: usual.size * shrink },
        sum(widths.slice(0, index)),
        item(widths, index),
      ];
      return wrapped(column.setter, text, type, width - 2 * padding).map((words, down) => {
        const x = index === 0 ? padding : (width - column.setter.width(words, type.face) * type.size) / 2;
        return line(words, left + x, 1 + type.size * (1 + down * LEADING), type);
      });
    });
    const height = Math.max(...cells.flat().map(({ y }) => y)) + 3.6;
    const shade = row === head ? [new Pen().box(boxAt(0, 0, column.width, height)).shape({ fill: SHADE })] : [];
    return {
      height,
      marks: [
        ...shade,
        new Pen().trace(0, height, column.width, height).shape({ stroke: RULE, width: 0.4 }),
        ...cells.flat(),
      ],
    };
  });
  const reminder = head.length > 0 ? blocks[0] : undefined;
  // A short table is kept whole, and a long one keeps two rows at either end.
  const leads = (index: number) =>
    index < blocks.length - 1 && (blocks.length <= 8 || index < 2 || index === blocks.length - 2);
  return [...blocks.map((block, index) => ({ ...block, leads: leads(index), ...(index > 0 && { reminder }) })), gap(6)];
}

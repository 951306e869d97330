import { heightOf, widthOf } from '../../../art/drawing/geometry.ts';
import { SIDES } from '../../../board/basics.ts';
import type { Script } from '../../../engine/script/script.ts';
import { batchesOf } from '../../../scenario/compile/forces.ts';
import type { Wording } from '../../../texts/wording.ts';
import { titleOf } from '../subject.ts';
import { type Block, Column, columnWidth, gap, pour } from './flow.ts';
import { OVERLAP_MM, type Tiling } from './map-sheets.ts';
import { MM, type Page, type Press, type Section, TYPES } from './page.ts';
import { table } from './table.ts';

function victoryTable({ victory }: Script, column: Column, words: Wording): Block[] {
  const { objectives, exits, losses, headStart } = victory;
  const rows: [string, readonly number[]][] = [
    ...objectives.map(({ name, points, firstHolder }): [string, number[]] => [
      firstHolder === null
        ? words.text(name)
        : words.word('pack.heldBy', { name: words.text(name), side: words.side(firstHolder) }),
      points,
    ]),
    ...exits.map(({ name, side, points, keys }): [string, number[]] => [
      words.word('pack.exit', { name: words.text(name), some: String(keys !== null) }),
      SIDES.map((one) => (one === side ? points : 0)),
    ]),
    [words.word('pack.losses'), losses],
    [words.word('score.headStart'), headStart],
  ];
  const body = rows
    .filter(([, points]) => points.some(Boolean))
    .map(([text, points]) => [{ text }, ...points.map((one) => ({ text: String(one || '–') }))]);
  return table(column, [words.word('pack.points'), words.side(0), words.side(1)], body);
}

function assembly(
  { sheets, bounds, scale, columns, rows }: Tiling,
  { options, words }: Press,
  column: Column,
): Block[] {
  const [width, height] = [widthOf(bounds), heightOf(bounds)].map((length) => Math.round((length * scale) / MM / 10));
  const values = {
    count: sheets.length,
    columns,
    rows,
    hex: options.hexSize,
    width: width ?? 0,
    height: height ?? 0,
    overlap: OVERLAP_MM,
  };
  return [
    ...column.heading(words.word('pack.printing')),
    ...column.text(words.word('pack.size', values), TYPES.small),
    ...(sheets.length > 1 ? column.text(words.word('pack.assembly', values), TYPES.small) : []),
  ];
}

/** What both sides may read, and what is in the pack. `first` is the number of the page on which its sections begin. */
export function cover(
  press: Press,
  map: Block,
  tiling: Tiling | null,
  sections: readonly Section[],
  first: number,
): Page[] {
  const { subject, paper, type, words } = press;
  const { file, setup } = subject.scenario;
  const { script } = setup;
  const column = new Column(type, columnWidth(paper));
  const facts = [
    words.word('ruleset.name'),
    ...(script.free
      ? []
      : [
          words.word('pack.turns', { turns: script.lastTurn }),
          words.word('pack.first', { side: words.side(script.first) }),
        ]),
    ...(file.author ? [words.word('export.by', { author: file.author })] : []),
  ];
  const isWeighted = batchesOf(setup).some((batch) => batch.some(({ worth }) => worth !== 1));
  let next = first;
  const contents = sections.map(({ title, pages: { length } }) => {
    next += length;
    // No-break spaces keep an entry on one line.
    return `${title} (${length > 1 ? `${next - length}–${next - 1}` : String(next - 1)})`.replaceAll(' ', '\u00a0');
  });
  const blocks = [
    ...column.text(titleOf(subject.scenario, words), TYPES.title).slice(0, -1),
    ...column.text(words.text(file.subtitle), TYPES.subtitle),
    ...column.text(facts.join(' · '), TYPES.strong),
    map,
    gap(2),
    ...column.prose(words.text(file.briefing)),
    ...column.heading(words.word('pack.victory')),
    ...victoryTable(script, column, words),
    ...(isWeighted ? column.text(words.word('pack.weighted'), TYPES.small) : []),
    ...column.text(words.word('export.margins', script.victory.margins), TYPES.small),
    ...(tiling ? assembly(tiling, press, column) : []),
    ...column.heading(words.word('pack.contents')),
    ...column.text(contents.join(' · '), TYPES.strong),
    ...column.text(words.word('pack.handOut'), TYPES.small),
  ];
  return pour(blocks, paper);
}

import { SIDES } from '../../../board/basics.ts';
import type { ExportOptions } from '../../../board/exports.ts';
import { remark } from '../../../board/problems.ts';
import { drafter } from '../drawing.ts';
import {
  type Product,
  Refusal,
  type Subject,
  setUpOf,
  tableauOf,
  titleOf,
  withoutUnits,
  wordsFor,
} from '../subject.ts';
import { Typesetter } from '../typesetter.ts';
import { playerAid } from './aid.ts';
import { sideBriefing, smallMap } from './briefing.ts';
import { counterSheets, markerSheets } from './counter-sheets.ts';
import { cover } from './cover.ts';
import { Column, columnWidth, MARGIN, wrapped } from './flow.ts';
import { mapSheets, sheetIndex, tilingFor } from './map-sheets.ts';
import { line, MM, PAPER_SIZES, type Page, type Press, type Section, TYPES } from './page.ts';
import { pdfOf } from './pdf.ts';

/** More would not fit on any table. */
const MOST_SHEETS = 200;

/** Each page says at its foot what it belongs to, and its number. */
function numbered(sections: readonly Section[], title: string, { type }: Press): (Page & { bookmark?: string })[] {
  const pages = sections.flatMap((section) =>
    section.pages.map((page, index) => ({ ...page, section, isFirst: index === 0 })),
  );
  return pages.map(({ section, isFirst, width, height, marks }, index) => {
    const [number, y] = [`${index + 1} / ${pages.length}`, height - 7.5 * MM];
    const [running = ''] = wrapped(
      type,
      [...new Set([title, section.title])].join(' · '),
      TYPES.note,
      width - 2 * MARGIN - 20 * MM,
    );
    const right = width - MARGIN - type.width(number, TYPES.note.face) * TYPES.note.size;
    const foot = [line(running, MARGIN, y, TYPES.note), line(number, right, y, TYPES.note)];
    return { width, height, marks: () => [...marks(), ...foot], ...(isFirst && { bookmark: section.title }) };
  });
}

/** A battle's pack is that of its scenario. */
export function packPages({ scenario }: Subject, options: ExportOptions, type: Typesetter) {
  const { parts, side, language } = options;
  const position = setUpOf(scenario);
  const words = wordsFor(scenario, { ...position, units: [] }, 'both', language);
  const press: Press = { subject: { scenario }, options, paper: PAPER_SIZES[options.paper], type, words };
  const tiling = parts.includes('map') ? tilingFor(position.board, press) : null;
  if (tiling && tiling.sheets.length > MOST_SHEETS)
    throw new Refusal(remark('export.tooManySheets', { count: tiling.sheets.length, limit: MOST_SHEETS }));

  const bare = withoutUnits(tableauOf({ scenario }, position, 'both', language));
  const drawNumbered = drafter(bare, true);
  const sections = [
    ...(tiling
      ? [{ title: words.word('pack.map'), pages: mapSheets(press, tiling, (region) => drawNumbered(region, true)) }]
      : []),
    ...SIDES.filter((one) => typeof side !== 'number' || one === side).flatMap((one) => [
      ...(parts.includes('briefings') ? [sideBriefing(press, one)] : []),
      ...(parts.includes('counters') ? [counterSheets(press, one)] : []),
    ]),
    ...(parts.includes('counters') ? [markerSheets(press)] : []),
    ...(parts.includes('aid') ? [playerAid(press)] : []),
  ].filter(({ pages }) => pages.length > 0);

  const index = tiling && tiling.sheets.length > 1 ? sheetIndex(tiling) : [];
  const overview = smallMap(position.board, drafter(bare), index, new Column(type, columnWidth(press.paper)), 88);
  // The cover lists the pages that follow it, so its own length is found first.
  const { length } = cover(press, overview, tiling, sections, 2);
  const title = titleOf(scenario, words);
  return {
    title,
    pages: numbered(
      [{ title, pages: cover(press, overview, tiling, sections, length + 1) }, ...sections],
      title,
      press,
    ),
  };
}

export async function printPack(subject: Subject, options: ExportOptions): Promise<Product> {
  const type = new Typesetter();
  const { title, pages } = packPages(subject, options, type);
  const { author, pictures } = subject.scenario.file;
  const details = { title, author, language: options.language, hasPictures: Object.keys(pictures).length > 0 };
  return { content: await pdfOf(pages, details, type), warnings: type.warnings() };
}

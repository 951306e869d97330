import { times } from '../../../art/drawing/geometry.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../../art/pieces/counter.ts';
import { amendmentsOf } from '../../../engine/figures.ts';
import { playbillOf } from '../../../match/playbill.ts';
import { handbookOf } from '../../../scenario/forms/handbook.ts';
import { cellInWords, headingsOf } from '../../../texts/figures.ts';
import { type Page as Article, type PageTable, pagesOf, type Reading } from '../../../texts/reference.ts';
import type { Wording } from '../../../texts/wording.ts';
import { type Block, Column, columnWidth, gap, pour, stacked } from './flow.ts';
import { upright } from './muster.ts';
import { boxAt, fitted, MM, moved, type Press, type Section, TYPES } from './page.ts';
import { type Cell, table } from './table.ts';

function cellOf(reading: Reading | null, words: Wording): Cell {
  if (reading?.usual === undefined) return { text: reading?.text ?? '' };
  return { text: words.word('pack.changed', { value: reading.text, usual: reading.usual }), type: TYPES.changed };
}

const figureTable = ({ title, columns, rows }: PageTable, column: Column, words: Wording): Block[] =>
  table(
    column,
    [title, ...(columns.length > 0 ? columns : [''])],
    rows.map(({ heading, cells }) => [{ text: heading }, ...cells.map((cell) => cellOf(cell, words))]),
  );

const article = ({ title, rules, tables }: Article, column: Column, words: Wording): Block[] => [
  ...column.heading(title, TYPES.minor),
  ...rules.flatMap(({ text, changes }) => [
    ...column.bullet(text, TYPES.small),
    ...changes.flatMap(({ heading, text, usual = '' }) =>
      column.text(words.word('pack.change', { heading, value: text, usual }), TYPES.changed, 8),
    ),
  ]),
  ...tables.flatMap((one) => figureTable(one, column, words)),
];

function houseRules({ subject: { scenario }, words }: Press, column: Column): Block[] {
  const { houseRules, houseRulesName: name, specialRules } = scenario.file;
  const rows = amendmentsOf(scenario.setup.ruleset.tables, houseRules).map(({ id, from, to }) => [
    { text: headingsOf(id, words).join(' · ') },
    { text: cellInWords(from, words) },
    { text: cellInWords(to, words), type: TYPES.changed },
  ]);
  const special = column.prose(words.text(specialRules), TYPES.small);
  const heads = ['', words.word('pack.usually'), words.word('pack.here')];
  return [
    ...(special.length > 0 ? [...column.heading(words.word('pack.specialRules')), ...special] : []),
    ...(rows.length > 0
      ? [
          ...column.heading(words.word('pack.houseRules')),
          ...column.text(name, TYPES.strong),
          ...table(column, heads, rows),
        ]
      : []),
  ];
}

/** A counter that both sides can see, in each state that can show. */
function counterKey({ subject: { scenario }, words }: Press, { setter, width }: Column): Block[] {
  const { setUp, samples, sides } = playbillOf(scenario);
  const model = setUp.counters.find(({ faceDown, staff }) => !faceDown && !staff);
  if (!model) return [];
  const [half, size] = [width / 2, 12 * MM];
  const keys = samples.map(({ key, look }) => {
    const shapes = drawCounter(
      { ...upright(model), emblem: undefined, ...look },
      sides[model.side].colour,
      words.language,
    );
    const label = stacked(new Column(setter, half - size - 6).text(words.word(key), TYPES.small));
    const marks = [
      fitted(shapes, COUNTER_BOUNDS, boxAt(0, 0, size, size)),
      ...moved(label.marks, size + 3, Math.max(0, (size - label.height) / 2)),
    ];
    return { height: Math.max(size, label.height) + 2, marks };
  });
  return times(Math.ceil(keys.length / 2), (row) => {
    const [left = gap(0), right = gap(0)] = keys.slice(row * 2);
    return { height: Math.max(left.height, right.height), marks: [...left.marks, ...moved(right.marks, half, 0)] };
  });
}

/** The ruleset's reference, with this scenario's figures written in. */
export function playerAid(press: Press): Section {
  const { subject, paper, type, words } = press;
  const { chapters, figures } = handbookOf(subject.scenario.setup.ruleset);
  // Articles share tables, which on paper are needed only once.
  const printed = new Set<string>();
  const isNew = (one: PageTable) => !printed.has(JSON.stringify(one)) && printed.add(JSON.stringify(one));
  const articles = pagesOf(chapters, figures, subject.scenario.file.houseRules, words).map((one) => ({
    ...one,
    tables: one.tables.filter(isNew),
  }));
  const column = new Column(type, columnWidth(paper, 2));
  const title = words.word('pack.aid', { ruleset: words.word('ruleset.name') });
  const blocks = [
    ...column.text(words.word('ruleset.primer'), TYPES.small),
    ...houseRules(press, column),
    ...column.heading(words.word('pack.key')),
    ...column.text(words.word('ruleset.counters'), TYPES.small),
    ...counterKey(press, column),
    ...articles.flatMap((one, index) => [
      ...(one.chapter === articles[index - 1]?.chapter ? [] : column.heading(one.chapter)),
      ...article(one, column, words),
    ]),
  ];
  const banner = stacked(new Column(type, columnWidth(paper)).text(title, { ...TYPES.title, size: 20 }));
  return { title, pages: pour(blocks, paper, 2, banner) };
}

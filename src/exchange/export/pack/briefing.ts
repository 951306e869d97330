import { PAPER } from '../../../art/drawing/colours.ts';
import { heightOf, widthOf } from '../../../art/drawing/geometry.ts';
import { Pen } from '../../../art/drawing/pen.ts';
import type { Shape } from '../../../art/drawing/shapes.ts';
import { mapBounds } from '../../../art/land/ground.ts';
import { outlineOf } from '../../../art/land/outline.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../../art/pieces/counter.ts';
import type { Side } from '../../../board/basics.ts';
import type { Board } from '../../../board/board.ts';
import { hexNumber } from '../../../board/numbering.ts';
import type { Position } from '../../../engine/position.ts';
import type { Condition } from '../../../engine/script/script.ts';
import { exitsFor } from '../../../engine/script/victory.ts';
import { coloursOf } from '../../../scenario/scenario.ts';
import type { Wording } from '../../../texts/wording.ts';
import { drafter } from '../drawing.ts';
import { setUpOf, tableauOf, wordsFor } from '../subject.ts';
import { type Block, Column, columnWidth, gap, pour, stacked } from './flow.ts';
import { forceOf, type Listed } from './muster.ts';
import { boxAt, fitted, MM, moved, type Press, RULE, type Section, TYPES } from './page.ts';

/** In a small picture of a larger map, terrain shows by its colour alone. */
const MOST_HEXES_IN_DETAIL = 2500;

/** A whole map, no larger than the column or than so many millimetres high. */
export function smallMap(
  board: Board,
  draw: ReturnType<typeof drafter>,
  over: Shape[],
  column: Column,
  tallest: number,
): Block {
  const bounds = mapBounds(board);
  const height = Math.min(tallest * MM, (column.width * heightOf(bounds)) / widthOf(bounds));
  const shapes = [...draw(bounds, board.grid.size <= MOST_HEXES_IN_DETAIL), ...over];
  return { height: height + 8, marks: [fitted(shapes, bounds, boxAt(0, 4, column.width, height))] };
}

/** The turn before which a condition cannot hold. */
function earliest(condition: Condition): number {
  if (condition.is === 'turn') return condition.from;
  if (condition.is !== 'all' && condition.is !== 'any') return 1;
  return condition.of.length > 0 ? Math[condition.is === 'all' ? 'max' : 'min'](...condition.of.map(earliest)) : 1;
}

function whereabouts({ unit, arrival }: Listed, { board, script }: Position, words: Wording): string {
  const [number, name] = [hexNumber(board.ground, unit.at, 'digits'), board.name(unit.at)];
  const place = name === undefined ? number : `${words.text(name)} (${number})`;
  const isFree = script.deployment[unit.side].some(({ keys }) => keys.includes(unit.key));
  const how = arrival ? (arrival.is === 'turn' ? 'arrives' : 'mayArrive') : isFree ? 'setsUp' : 'starts';
  return words.word(`pack.${how}`, { place, turn: arrival ? earliest(arrival) : 0, hidden: String(unit.hidden) });
}

/** A unit's counter, beside its name, its place and its card. */
function entry(listed: Listed, view: Position, colour: string, { setter, width }: Column, words: Wording): Block {
  const [size, { unit, counter }] = [15 * MM, listed];
  const beside = new Column(setter, width - size - 5);
  const exits = exitsFor(view, unit).map(({ name }) => words.word('pack.mayExit', { name: words.text(name) }));
  const facts = [
    ...view.ruleset.presenter
      .unitCard(view, unit)
      .map(({ label, value }) => words.word('pack.fact', { label: words.say(label), value: words.say(value) })),
    ...(unit.worth === 1 ? [] : [words.word('pack.worth', { worth: unit.worth })]),
    ...exits,
  ];
  const tight = (blocks: Block[]) => blocks.slice(0, -1);
  const told = stacked([
    ...tight(beside.text(words.text(unit.name), TYPES.minor)),
    ...tight(beside.text(whereabouts(listed, view, words), TYPES.strong)),
    ...tight(beside.text(facts.join(' · '), { ...TYPES.small, size: 7.5 })),
  ]);
  const rule = new Pen().trace(0, 0, width, 0).shape({ stroke: RULE, width: 0.4 });
  const face = fitted(drawCounter(counter, colour, words.language), COUNTER_BOUNDS, boxAt(0, 3, size, size));
  return { height: Math.max(size, told.height) + 8, marks: [rule, face, ...moved(told.marks, size + 5, 3)] };
}

/** One side's own pages. They are made from its view, and show none of the enemy's units at all. */
export function sideBriefing({ subject, paper, type, options: { language } }: Press, side: Side): Section {
  const { scenario } = subject;
  const { view, force } = forceOf(scenario, side);
  const words = wordsFor(scenario, view, side, language);
  const colour = coloursOf(scenario)[side];
  const [page, column] = [new Column(type, columnWidth(paper)), new Column(type, columnWidth(paper, 2))];

  const seen = tableauOf({ scenario }, setUpOf(scenario), side, language);
  const own = { ...seen, marks: [], distant: true, counters: seen.counters.filter((counter) => counter.side === side) };
  const areas = view.script.deployment[side].map(({ spaces }) => outlineOf(view.board, spaces, 3));
  const outlines = areas.flatMap((area) => [
    area.shape({ stroke: PAPER, width: 15 }),
    area.shape({ stroke: colour, width: 9, dash: [22, 14], butt: true }),
  ]);
  const title = words.word('pack.briefing', { side: words.side(side) });
  const head = [
    { height: 9, marks: [new Pen().box(boxAt(0, 0, page.width, 5)).shape({ fill: colour })] },
    ...page.text(title, { ...TYPES.title, size: 20 }),
    ...page.text(words.word('pack.secret'), { ...TYPES.subtitle, size: 11 }),
    ...page.prose(words.text(scenario.file.sides[side].briefing)),
    smallMap(view.board, drafter(own), outlines, page, 125),
    ...(areas.length > 0 ? page.text(words.word('pack.areas'), TYPES.note) : []),
    ...(force.length > 0 ? page.heading(words.word('pack.orderOfBattle')) : []),
  ];
  const entries = force.map((listed) => entry(listed, view, colour, column, words));
  const pairs = entries.flatMap((left, index) => {
    const right = entries[index + 1] ?? gap(0);
    const marks = [...left.marks, ...moved(right.marks, page.width - column.width, 0)];
    return index % 2 === 0 ? [{ height: Math.max(left.height, right.height), marks }] : [];
  });
  return { title, pages: pour([...head, ...pairs], paper) };
}

import { type Language, SIDES } from '../board/basics.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { columnWords } from '../texts/columns.ts';
import { Wording } from '../texts/wording.ts';
import type { GameRecord, Run, UnitSummary } from './results.ts';
import { type Cell, csvOf } from './spreadsheet.ts';

/** Two rows for each, as a comparison has, fit both a spreadsheet and the limit on a file's size. */
export const MOST_GAMES_IN_CSV = 100_000;

const UNIT_COUNTS = ['lost', 'exited', 'withdrawn', 'moves', 'attacks', 'hits', 'kills', 'objectives'] as const;

type Column<Row> = [heading: string, cell: (row: Row) => Cell];

/** With the rows of two versions, a first column says which is which: 1 or 2. */
function tableOf<Row>(columns: Column<Row>[], versions: Row[][], language: Language): string {
  const numbered = (first: Cell, rest: Cell[]) => (versions.length > 1 ? [first, ...rest] : rest);
  const headings = columns.map(([heading]) => heading);
  const cellsOf = (row: Row) => columns.map(([, cell]) => cell(row));
  const body = versions.flatMap((rows, version) => rows.map((row) => numbered(version + 1, cellsOf(row))));
  return csvOf([numbered(columnWords[language]['column.version'] ?? '', headings), ...body], language);
}

function wordsFor({ setup: { board }, file: { sides } }: Scenario, language: Language) {
  const words = new Wording(language, [columnWords], { board, sides: [sides[0].name, sides[1].name], units: {} });
  const column = <Row>(name: string, cell: (row: Row) => Cell, side = ''): Column<Row> => [
    words.word(`column.${name}`, { side }),
    cell,
  ];
  return { words, column };
}

/** A row for each game of a run, or of a comparison's two. The sides are named as in `scenario`. */
export function gamesCsv(scenario: Scenario, runs: readonly Run[], language: Language): string {
  const { words, column } = wordsFor(scenario, language);
  const forEachSide = (name: 'seats' | 'points' | 'losses') =>
    SIDES.map((side) => column(name, (record: GameRecord) => record[name][side], words.side(side)));
  const columns: Column<GameRecord>[] = [
    column('game', ({ game }) => game),
    column('seed', ({ seed }) => seed),
    ...forEachSide('seats'),
    column('winner', ({ winner }) => (winner === null ? '' : words.side(winner))),
    column('winningPlayer', ({ winningPlayer }) => (winningPlayer === null ? '' : 'AB'.charAt(winningPlayer))),
    column('grade', ({ grade }) => words.word(`column.grade.${grade}`)),
    ...forEachSide('points'),
    ...forEachSide('losses'),
    column('turns', ({ turns }) => turns),
    column('actions', ({ actions }) => actions),
  ];
  const versions = runs.map(({ records }) => records);
  return tableOf(columns, versions, language);
}

/** Likewise a row for each unit, with its totals over the games. */
export function unitsCsv(scenario: Scenario, runs: readonly Run[], language: Language): string {
  const { words, column } = wordsFor(scenario, language);
  const columns: Column<UnitSummary>[] = [
    column('side', ({ side }) => words.side(side)),
    column('key', ({ key }) => key),
    column('name', ({ name }) => words.text(name)),
    column('fielded', ({ fielded }) => fielded),
    column('survived', ({ survived }) => survived.count),
    ...UNIT_COUNTS.map((name) => column(name, (unit: UnitSummary) => unit[name])),
  ];
  const versions = runs.map(({ summary }) => summary.units);
  return tableOf(columns, versions, language);
}

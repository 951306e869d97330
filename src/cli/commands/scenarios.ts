import { inLanguage, item } from '../../board/basics.ts';
import { readHex, words } from '../../board/places.ts';
import { both, Problems, remark } from '../../board/problems.ts';
import { readAnyFile, replayBattle } from '../../match/saving/loading.ts';
import { readDocument } from '../../scenario/files/files.ts';
import { FileError, type Finding, findingInWords } from '../../scenario/files/findings.ts';
import { scenarioJsonSchema } from '../../scenario/json-schema.ts';
import { findFile, loadScenario, shippedScenarios } from '../../scenario/library.ts';
import { readChecked } from '../../scenario/scenario.ts';
import { columns, inEnglish, type Report, UsageError } from '../output.ts';

export function list(): Report {
  const json = shippedScenarios().map(({ id, file, scenario }) => ({
    id,
    ruleset: scenario.file.ruleset,
    title: inLanguage(scenario.file.title, 'en'),
    file,
  }));
  return { json, text: columns(json.map(({ id, title }) => [id, title])) };
}

/** A saved battle opens from its last turn, but must also replay from its first. */
function readThoroughly(source: unknown, problems: Problems) {
  const opened = readAnyFile(source, problems);
  const replaying = new Problems();
  if (opened?.kind === 'battle' && problems.found.length === 0) replayBattle(source, replaying);
  for (const problem of replaying.found) {
    if (problem.severity === 'error')
      problems.found.push({ ...problem, severity: 'warning', cause: both(remark('saved.noReplay'), problem.cause) });
  }
  return opened;
}

function problemsOf(file: string): readonly Finding[] {
  try {
    return readChecked(readDocument(findFile(file)), readThoroughly).warnings;
  } catch (error) {
    if (error instanceof FileError) return error.findings;
    throw error;
  }
}

export function validate(files: string[]): Report {
  const json = files.map((file) => ({
    file,
    problems: problemsOf(file).map((finding) => findingInWords(finding, 'en')),
  }));
  const text = json.flatMap(({ file, problems }) =>
    problems.length === 0
      ? `${file}: no problems`
      : problems.map(({ severity, where, message }) => `${file}: ${where}: ${severity}: ${message}`),
  );
  const failed = json.some(({ problems }) => problems.some(({ severity }) => severity === 'error'));
  return { json, text, exitCode: failed ? 1 : 0 };
}

export function schema(): Report {
  const json = scenarioJsonSchema();
  return { json, text: [JSON.stringify(json, null, 2)] };
}

export function inspect(scenario: string, options: { hex?: string }): Report {
  const { board } = loadScenario(findFile(scenario)).setup;
  const { cells, elevation } = board.ground;
  const { columns: across, rows, orientation, shifted } = board.grid.layout;
  const map = { columns: across, rows, cells: cells.filter(Boolean).length, orientation, shifted };
  const text = [
    `${across} x ${rows}, ${map.cells} hexes, ${orientation}-topped, ${shifted} ${orientation === 'flat' ? 'columns' : 'rows'} shifted`,
  ];
  if (options.hex === undefined) return { json: map, text };

  const problems = new Problems();
  const at = readHex(board.ground, words(options.hex).join(' '), problems);
  const cell = cells[at];
  if (!cell) throw new UsageError(`--hex: ${inEnglish(item(problems.found, 0).cause)}`);
  const hex = { ...cell, road: board.hexHasRoad(at), elevation: elevation[at] };
  const name = board.name(board.spaceOf(at));
  const named = name === undefined ? '' : ` (${inLanguage(name, 'en')})`;
  text.push(
    `${board.grid.label(at)}${named}: ${hex.terrain}, ${hex.road ? 'road' : 'no road'}, elevation ${hex.elevation}`,
  );
  return { json: { ...map, hex }, text };
}

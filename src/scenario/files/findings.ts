import type { Language } from '../../board/basics.ts';
import type { Path, Problem, Remark } from '../../board/problems.ts';
import { rulesetCalled } from '../../rules/registry.ts';
import { problemWording, remarkInWords } from '../../texts/remarks.ts';

export type Doing = 'reading' | 'saving';

/** A problem, with its place in the file's text. Lines and columns count from 1. */
export interface Finding extends Problem {
  line?: number;
  column?: number;
  /** In place of a line, when the file as a whole could not be read or saved. */
  doing?: Doing;
  /** The id of the unit that it is about. */
  unit?: string;
}

/** A file that cannot be used. Its message names, in English, the file and each place and cause. */
export class FileError extends Error {
  readonly errors: readonly Finding[];

  constructor(
    readonly file: string,
    readonly findings: readonly Finding[],
  ) {
    const errors = findings.filter(({ severity }) => severity === 'error');
    super(linesOf(file, errors, 'en').join('\n'));
    this.errors = errors;
  }

  static at(file: string, place: Pick<Finding, 'line' | 'column' | 'doing'>, cause: Remark): FileError {
    return new FileError(file, [{ severity: 'error', path: [], ...place, cause }]);
  }
}

export const causeInWords = ({ cause, ruleset = '' }: Pick<Problem, 'cause' | 'ruleset'>, language: Language): string =>
  remarkInWords(cause, problemWording(language, rulesetCalled(ruleset)?.texts));

const spell = (path: Path): string =>
  path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`))
    .join('')
    .replace(/^\./, '');

/** `where` gives the line, if there is one, and the path. */
export function findingInWords(finding: Finding, language: Language) {
  const { severity, path, line = 1, column = 0, doing } = finding;
  const place = problemWording(language).word(`where.${doing ?? (column ? 'column' : 'line')}`, { line, column });
  const where = path.length > 0 ? `${place}, ${spell(path)}` : place;
  return { severity, where, message: causeInWords(finding, language) };
}

/** A line for each finding: the file, the place and the cause. */
export const linesOf = (file: string, findings: readonly Finding[], language: Language): string[] =>
  findings.map((finding) =>
    problemWording(language).word('problem.line', { file, ...findingInWords(finding, language) }),
  );

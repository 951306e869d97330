import { findNodeAtLocation, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { type Path, type Problem, quoted } from '../board/problems.ts';

export const DEEPEST_NESTING = 64;

/** A problem as it is shown: `where` gives the line, if there is one, and the path. */
export interface Finding {
  severity: Problem['severity'];
  where: string;
  message: string;
}

/** A file that cannot be used. Its message names the file, and each place and cause. */
export class FileError extends Error {
  constructor(
    readonly file: string,
    readonly findings: readonly Finding[],
  ) {
    const errors = findings.filter(({ severity }) => severity === 'error');
    super(errors.map(({ where, message }) => `${file}: ${where}: ${message}`).join('\n'));
  }

  static at(file: string, where: string, message: string): FileError {
    return new FileError(file, [{ severity: 'error', where, message }]);
  }
}

/** A JSON file as it was read, with its text, so that a path can be turned into a line. */
export interface Document {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
}

const LENIENCE = { allowTrailingComma: true };

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'This is not JSON. Words and keys need straight double quotes.',
  PropertyNameExpected: 'A key in double quotes is expected here.',
  ValueExpected: 'A value is expected here.',
  ColonExpected: 'A colon is missing.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing. The file may have been cut short.',
  CloseBracketExpected: 'A closing ] is missing. The file may have been cut short.',
  EndOfFileExpected: 'There is more after the end of the data.',
  UnexpectedEndOfString: 'A text has no closing quote on its line.',
  UnexpectedEndOfComment: 'A comment is never closed.',
  InvalidEscapeCharacter: 'A backslash in a text must be doubled.',
  InvalidCharacter: 'A text holds a tab or another control character.',
};

/** Reads JSON, with comments and trailing commas. A key given twice is refused, since either could be meant. */
export function parseDocument(file: string, text: string): Document {
  if (text.trim() === '') throw FileError.at(file, 'line 1', 'The file is empty.');
  const refuse = (line: number, column: number, message: string): never => {
    throw FileError.at(file, `line ${line + 1}, column ${column + 1}`, message);
  };
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = '';
  const add = (value: unknown) => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (value: unknown[] | Record<string, unknown>, line: number, column: number) => {
    add(value);
    if (open.push(value) > DEEPEST_NESTING + 1)
      refuse(line, column, `The nesting is deeper than the limit of ${DEEPEST_NESTING}.`);
  };
  visit(
    text,
    {
      onObjectBegin: (_at, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_at, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, _at, _length, line, column) {
        if (name === '__proto__') refuse(line, column, `${quoted(name)} cannot be used as a key.`);
        if (Object.hasOwn(open.at(-1) ?? top, name)) refuse(line, column, `The key ${quoted(name)} is given twice.`);
        key = name;
      },
      onError: (code: ParseErrorCode, at, _length, line, column) => {
        const cause = at >= text.trimEnd().length ? 'The file ends too soon. It may have been cut short.' : undefined;
        refuse(line, column, cause ?? SYNTAX_ERRORS[printParseErrorCode(code)] ?? 'This is not valid JSON.');
      },
    },
    LENIENCE,
  );
  return { file, text, value: top[0] };
}

const spell = (path: Path): string =>
  path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`))
    .join('')
    .replace(/^\./, '');

/** Gives each problem its line: that of its value, or of the nearest thing around it if the value is missing. */
export function locate({ text }: Document, problems: readonly Problem[]): Finding[] {
  const tree = problems.length > 0 ? parseTree(text, [], LENIENCE) : undefined;
  const offsetOf = (path: Path): number =>
    tree && path.length > 0 ? (findNodeAtLocation(tree, [...path])?.offset ?? offsetOf(path.slice(0, -1))) : 0;
  return problems.map(({ severity, path, message }) => {
    const line = (text.slice(0, offsetOf(path)).match(/\r\n|\r|\n/g)?.length ?? 0) + 1;
    return { severity, where: path.length > 0 ? `line ${line}, ${spell(path)}` : `line ${line}`, message };
  });
}

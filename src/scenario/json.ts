import { findNodeAtLocation, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { type Path, type Problem, quoted, type Remark, remark } from '../board/problems.ts';
import { FileError, type Finding } from './findings.ts';

export const DEEPEST_NESTING = 64;

/** A JSON file as it was read, with its text, so that a path can be turned into a line. */
export interface Document {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
}

const LENIENCE = { allowTrailingComma: true };

/** The syntax errors that have words of their own. */
const EXPLAINED: ReturnType<typeof printParseErrorCode>[] = [
  'InvalidSymbol',
  'PropertyNameExpected',
  'ValueExpected',
  'ColonExpected',
  'CommaExpected',
  'CloseBraceExpected',
  'CloseBracketExpected',
  'EndOfFileExpected',
  'UnexpectedEndOfString',
  'UnexpectedEndOfComment',
  'InvalidEscapeCharacter',
  'InvalidCharacter',
];

/** Reads JSON, with comments and trailing commas. A key given twice is refused, since either could be meant. */
export function parseDocument(file: string, text: string): Document {
  if (text.trim() === '') throw FileError.at(file, { line: 1 }, remark('file.empty'));
  const refuse = (line: number, column: number, cause: Remark): never => {
    throw FileError.at(file, { line: line + 1, column: column + 1 }, cause);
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
      refuse(line, column, remark('json.tooDeep', { limit: DEEPEST_NESTING }));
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
        if (name === '__proto__') refuse(line, column, remark('json.barredKey', { word: quoted(name) }));
        if (Object.hasOwn(open.at(-1) ?? top, name))
          refuse(line, column, remark('json.keyTwice', { word: quoted(name) }));
        key = name;
      },
      onError: (code: ParseErrorCode, at, _length, line, column) => {
        if (at >= text.trimEnd().length) refuse(line, column, remark('json.cutShort'));
        const name = printParseErrorCode(code);
        refuse(line, column, remark(`json.${EXPLAINED.includes(name) ? name : 'other'}`));
      },
    },
    LENIENCE,
  );
  return { file, text, value: top[0] };
}

const partOf = (value: unknown, name: Path[number]): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

/** The id of the unit that a path leads into. A saved position calls it the `key`. */
function unitAt(value: unknown, path: Path): string | undefined {
  const list = path.indexOf('units');
  if (list < 0) return undefined;
  const unit = path.slice(0, list + 2).reduce(partOf, value);
  const id = partOf(unit, path.includes('position') ? 'key' : 'id');
  return typeof id === 'string' ? id.trim().toLowerCase() : undefined;
}

/** Gives each problem its unit, and its line: that of its value, or of the nearest thing around it if the value is missing. */
export function locate({ text, value }: Document, problems: readonly Problem[]): Finding[] {
  const tree = problems.length > 0 ? parseTree(text, [], LENIENCE) : undefined;
  const offsetOf = (path: Path): number =>
    tree && path.length > 0 ? (findNodeAtLocation(tree, [...path])?.offset ?? offsetOf(path.slice(0, -1))) : 0;
  return problems.map((problem) => {
    const line = (text.slice(0, offsetOf(problem.path)).match(/\r\n|\r|\n/g)?.length ?? 0) + 1;
    const unit = unitAt(value, problem.path);
    return { ...problem, line, ...(unit !== undefined && { unit }) };
  });
}

import { type JSONVisitor, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { cached, item } from '../board/basics.ts';
import { MOST_HEXES_A_SIDE } from '../board/map.ts';
import { type Path, type Problem, quoted, type Remark, remark } from '../board/problems.ts';
import { MOST_UNITS } from '../engine/script.ts';
import { FileError, type Finding } from './findings.ts';
import { fieldOf, folded } from './lenience.ts';

export const DEEPEST_NESTING = 64;

/** The lists that have limits, by their keys. One that goes far past its limit is refused before the rest is read. */
const LIMITS = new Map([
  ['units', MOST_UNITS],
  ...['terrain', 'elevation', 'zones'].map((layer) => [layer, MOST_HEXES_A_SIDE] as const),
]);
const FAR = 4;
/** More than the largest map has hexes to name. */
const MOST_KEYS = 100_000;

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
  /** `room` is how many more parts it may have. */
  const open = [{ parts: top as unknown[] | Record<string, unknown>, name: '', room: 1 }];
  const innermost = () => item(open, open.length - 1);
  let key = '';
  const add = (value: unknown, line: number, column: number) => {
    const outer = innermost();
    const { parts, name } = outer;
    if (--outer.room < 0) {
      const limit = Array.isArray(parts) ? (LIMITS.get(name) ?? 0) : MOST_KEYS;
      refuse(line, column, remark('json.tooMany', { of: Array.isArray(parts) ? name : 'keys', limit }));
    }
    if (Array.isArray(parts)) parts.push(value);
    else parts[key] = value;
  };
  const begin = (parts: unknown[] | Record<string, unknown>, line: number, column: number) => {
    const name = Array.isArray(parts) && !Array.isArray(innermost().parts) ? folded(key) : '';
    const room = Array.isArray(parts) ? FAR * (LIMITS.get(name) ?? Infinity) : MOST_KEYS;
    add(parts, line, column);
    if (open.push({ parts, name, room }) > DEEPEST_NESTING + 1)
      refuse(line, column, remark('json.tooDeep', { limit: DEEPEST_NESTING }));
  };
  visit(
    text,
    {
      onObjectBegin: (_at, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_at, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (value, _at, _length, line, column) => add(value, line, column),
      onObjectProperty(name, _at, _length, line, column) {
        if (name === '__proto__') refuse(line, column, remark('json.barredKey', { word: quoted(name) }));
        if (Object.hasOwn(innermost().parts, name))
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
  Array.isArray(value) ? value[Number(name)] : fieldOf(value, String(name));

/** The id of the unit that a path leads into. A saved position calls it the `key`. */
function unitAt(value: unknown, path: Path): string | undefined {
  const list = path.indexOf('units');
  if (list < 0) return undefined;
  const unit = path.slice(0, list + 2).reduce(partOf, value);
  const id = partOf(unit, path.includes('position') ? 'key' : 'id');
  return typeof id === 'string' ? folded(id) : undefined;
}

/** A value whose line is wanted, or that holds one. */
interface Sought {
  line?: number;
  parts: Map<string, Sought>;
}

/** The line of the value at each path, or of the nearest thing around it if it is missing. No tree of the text is built. */
function linesAt(text: string, paths: readonly Path[]): number[] {
  const top: Sought = { parts: new Map() };
  const trails = paths.map((path) => {
    let inner = top;
    return path.map(
      (name) => (inner = cached(inner.parts, folded(String(name)), (): Sought => ({ parts: new Map() }))),
    );
  });
  /** The lists and objects that are open, each with the name of its next part. */
  const open: { sought: Sought | undefined; next: string | number }[] = [];
  const meet = (line: number) => {
    const outer = open.at(-1);
    if (!outer) return top;
    const sought = outer.sought?.parts.get(folded(String(outer.next)));
    if (typeof outer.next === 'number') outer.next++;
    if (sought) sought.line = line + 1;
    return sought;
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (_at, _length, line) => void open.push({ sought: meet(line), next: '' }),
    onArrayBegin: (_at, _length, line) => void open.push({ sought: meet(line), next: 0 }),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: (_value, _at, _length, line) => void meet(line),
    onObjectProperty: (name) => void Object.assign(item(open, open.length - 1), { next: name }),
  };
  if (paths.length > 0) visit(text, visitor, LENIENCE);
  return trails.map((trail) => trail.findLast(({ line }) => line)?.line ?? 1);
}

/** Gives each problem its line and its unit. */
export function locate({ text, value }: Document, problems: readonly Problem[]): Finding[] {
  const lines = linesAt(
    text,
    problems.map(({ path }) => path),
  );
  return problems.map((problem, index) => {
    const unit = unitAt(value, problem.path);
    return { ...problem, line: lines[index], ...(unit !== undefined && { unit }) };
  });
}

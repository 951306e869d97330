import { createScanner, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { item } from '../../board/basics.ts';
import { MOST_HEXES_A_SIDE } from '../../board/map.ts';
import { quoted, type Remark, remark } from '../../board/problems.ts';
import { MOST_TRIGGERS, MOST_UNITS } from '../../engine/script/script.ts';
import { FileError } from './findings.ts';
import { folded } from './lenience.ts';

export const DEEPEST_NESTING = 64;

/** The lists that have limits, by their keys. One that goes far past its limit is refused before the rest is read. */
const LIMITS = new Map([
  ['units', MOST_UNITS],
  ['triggers', MOST_TRIGGERS],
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

export const LENIENCE = { allowTrailingComma: true };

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

/** The same text, line for line, less the slips that JSON forbids and that can mean only one thing. */
function mended(text: string): string {
  const scanner = createScanner(text);
  const pieces: string[] = [];
  for (let from = 0; from < text.length; from = scanner.getPosition()) {
    scanner.scan();
    const token = text.slice(from, scanner.getPosition());
    if (token.startsWith('"')) pieces.push(token.replaceAll('\t', ' '));
    else if (token === '0' && /\d/.test(text.charAt(from + 1))) pieces.push(' ');
    else pieces.push(token.replace(/[^\S\r\n]|\u200b|^\+(?=\d)/g, ' ').replace(/\b(true|false|null)\b/i, folded));
  }
  return pieces.join('');
}

/** Reads JSON, with comments and trailing commas. A key given twice is refused, since either could be meant. */
export function parseDocument(file: string, text: string): Document {
  try {
    return parse(file, text);
  } catch (error) {
    const isSlip = error instanceof FileError && /^json\.[A-Z]/.test(item(error.errors, 0).cause.key);
    if (isSlip) return parse(file, mended(text));
    throw error;
  }
}

function parse(file: string, text: string): Document {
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

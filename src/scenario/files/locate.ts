import { type JSONVisitor, visit } from 'jsonc-parser';
import { cached, item } from '../../board/basics.ts';
import type { Path, Problem } from '../../board/problems.ts';
import type { Finding } from './findings.ts';
import { type Document, LENIENCE } from './json.ts';
import { fieldOf, folded } from './lenience.ts';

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

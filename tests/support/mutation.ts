import fc from 'fast-check';
import { item } from '../../src/board/basics.ts';
import type { Path } from '../../src/board/problems.ts';

const isNode = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null;

/** A copy of JSON data with another value at a path; undefined takes the value out. */
export function changed<T>(data: T, path: Path, value: unknown): T {
  const copy = structuredClone(data);
  const parent = path.slice(0, -1).reduce((node: unknown, part) => (isNode(node) ? node[part] : undefined), copy);
  const last = item(path, path.length - 1);
  if (!isNode(parent)) throw new Error(`Nothing lies at ${path.join('.')}`);
  if (value !== undefined) parent[last] = value;
  else if (Array.isArray(parent)) parent.splice(Number(last), 1);
  else delete parent[last];
  return copy;
}

export function partsOf(node: unknown, path: Path = []): { path: Path; value: unknown }[] {
  if (!isNode(node)) return [];
  return Object.entries(node).flatMap(([key, value]) => {
    const here = [...path, Array.isArray(node) ? Number(key) : key];
    return [{ path: here, value }, ...partsOf(value, here)];
  });
}

const ODDITIES: unknown[] = [
  undefined,
  null,
  true,
  false,
  0,
  1,
  -1,
  2.5,
  1e9,
  '',
  ' ',
  'constructor',
  '99,99',
  [],
  [[]],
  {},
  { toString: 1 },
];

/** The data with one of its parts taken out, or replaced by something odd or by another part of the same name. */
export function mutants<T>(data: T, within: (path: Path) => boolean = () => true): fc.Arbitrary<T> {
  const parts = partsOf(data).filter(({ path }) => within(path));
  const lot = fc.noBias(fc.nat());
  return fc.noShrink(
    fc.tuple(lot, lot, fc.boolean()).map(([where, what, odd]) => {
      const { path } = item(parts, where % parts.length);
      const namesakes = parts.filter((other) => other.path.at(-1) === path.at(-1)).map(({ value }) => value);
      const values: unknown[] = odd ? ODDITIES : namesakes;
      return changed(data, path, values[what % values.length]);
    }),
  );
}

import type { Pair } from '../../board/basics.ts';
import type { Path } from '../../board/problems.ts';
import type { ScenarioFile } from '../schema.ts';

/**
 * A scenario being worked on. It always has a file's shape, so it can always be saved and opened again, but its sense
 * may be at fault. An edit gives a new draft, which shares with the old one all that is unchanged; or the same draft,
 * if there was nothing to do.
 */
export type Draft = ScenarioFile;
export type Edit = (draft: Draft) => Draft;

export const coloursIn = ({ sides }: Draft): Pair<string> => [
  sides[0].colour ?? '#3f6fa3',
  sides[1].colour ?? '#b5562f',
];

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const startsWith = (path: Path, start: Path): boolean => start.every((part, index) => path[index] === part);

/** Undefined where the path leads nowhere. */
export const valueAt = (tree: unknown, path: Path): unknown =>
  path.reduce(
    (node, part) => (isBranch(node) && Object.hasOwn(node, part) ? Reflect.get(node, part) : undefined),
    tree,
  );

/** With the value at a path replaced. Undefined takes a field out, or an item out of its list. */
export function setAt<T>(tree: T, path: Path, value: unknown): T {
  const [part, ...rest] = path;
  if (part === undefined) return value as T;
  const old = valueAt(tree, [part]);
  if (old === undefined && value === undefined) return tree;
  const fresh = setAt(old, rest, value);
  if (fresh === old) return tree;
  if (Array.isArray(tree)) return tree.toSpliced(Number(part), 1, ...(fresh === undefined ? [] : [fresh])) as T;
  const changed: Record<string, unknown> = { ...tree, [part]: fresh };
  if (fresh === undefined) delete changed[part];
  return changed as T;
}

export const appendAt = <T>(tree: T, path: Path, item: unknown): T =>
  setAt(tree, path, [...((valueAt(tree, path) as unknown[] | undefined) ?? []), item]);

/** Puts every value through `change`, the innermost first. Where that gives undefined, the value is taken out. */
export function rewrite<T>(tree: T, change: (value: unknown, path: Path) => unknown, path: Path = []): T {
  if (!isBranch(tree)) return change(tree, path) as T;
  const isList = Array.isArray(tree);
  const before = Object.entries(tree);
  const after = before.map(([part, value]) => [part, rewrite(value, change, [...path, isList ? Number(part) : part])]);
  if (after.every(([, value], index) => value === before[index]?.[1])) return change(tree, path) as T;
  const kept = after.filter(([, value]) => value !== undefined);
  return change(isList ? kept.map(([, value]) => value) : Object.fromEntries(kept), path) as T;
}

/** A key like the one wanted that is not among those taken: "wood", or else "wood2", and so on. */
export function freshKey(wanted: string, taken: Iterable<string>): string {
  const used = new Set(taken);
  const plain = wanted.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '');
  const key = (plain.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'x').slice(0, 24);
  if (!used.has(key)) return key;
  const stem = key.replace(/(?<=\D)\d+$/, '');
  let number = 2;
  while (used.has(stem + number)) number++;
  return stem + number;
}

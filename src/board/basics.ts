export const LANGUAGES = ['en', 'fr', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words that a designer wrote: the same for everyone, or one wording a language. */
export type Text = string | Partial<Record<Language, string>>;

export function inLanguage(text: Text, language: Language): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en ?? text.fr ?? text.it ?? '');
}

export type Side = 0 | 1;
export type Pair<T> = [T, T];
export const SIDES: Readonly<Pair<Side>> = [0, 1];
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);
export const bySide = <T>(make: (side: Side) => T): Pair<T> => [make(0), make(1)];

/** The item at an index that the caller knows to be in range. */
export function item<T>(list: ArrayLike<T>, index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`Nothing at index ${index} of ${list.length}`);
  return found;
}

/** Like `item`, for the tables of the innermost loops. A lookup that meets few kinds of list stays fast. */
export function entry(table: Uint8Array | Float32Array, index: number): number {
  return table[index] ?? item(table, index);
}

/** As `flatMap`, which takes ten times as long, for the rules' busy paths. */
export function gather<T, U>(items: Iterable<T>, listOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const one of items) for (const found of listOf(one)) all.push(found);
  return all;
}

/** The first item with the lowest score. */
export function lowest<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Infinity;
  for (const candidate of items) {
    const candidateScore = score(candidate);
    if (best !== undefined && !(candidateScore < bestScore)) continue;
    best = candidate;
    bestScore = candidateScore;
  }
  return best;
}

interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The stored value for a key, computed and stored the first time. */
export function cached<K, V>(store: Store<K, V>, key: K, compute: () => V): V {
  let value = store.get(key);
  if (value === undefined) {
    value = compute();
    store.set(key, value);
  }
  return value;
}

/** Computes once for each key. It is quickest when the key is the same as last time, as it is in the innermost loops. */
export function oncePer<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  let last: { key: K; value: V } | undefined;
  const recall = (key: K) => {
    last = { key, value: cached(known, key, () => compute(key)) };
    return last.value;
  };
  return (key) => (last !== undefined && last.key === key ? last.value : recall(key));
}

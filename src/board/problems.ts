import { distance } from 'fastest-levenshtein';
import { lowest } from './basics.ts';
import type { Grid, Hex } from './grid.ts';
import type { Terrain } from './map.ts';

export type Path = readonly (string | number)[];

/** Something said about a file, in no language yet. A value may be another remark, which is put into words first. */
export interface Remark {
  key: string;
  values?: Readonly<Record<string, number | string | Remark>>;
}

export const remark = (key: string, values?: Remark['values']): Remark => (values ? { key, values } : { key });
export const both = (first: Remark, second: Remark): Remark => remark('problem.both', { first, second });
export const verbatim = (text: string): Remark => remark('text', { text });
export const terrainCalled = (terrain: Terrain): Remark => remark(`problem.terrain.${terrain}`);

/** Something wrong in a file. */
export interface Problem {
  severity: 'error' | 'warning';
  /** From the top of the file to the value at fault. */
  path: Path;
  cause: Remark;
  /** Where on the map it can be seen. */
  hex?: { column: number; row: number };
  /** The ruleset whose texts the cause may need. */
  ruleset?: string;
}

export const MOST_PROBLEMS = 100;

/** Collects the problems of one file. `at`, `on` and `under` give a collector that says more of where they are. */
export class Problems {
  constructor(
    readonly found: Problem[] = [],
    private readonly place: Omit<Problem, 'severity' | 'cause'> = { path: [] },
  ) {}

  at(...path: Path): Problems {
    return new Problems(this.found, { ...this.place, path: [...this.place.path, ...path] });
  }

  on(grid: Grid, hex: Hex): Problems {
    return new Problems(this.found, { ...this.place, hex: { column: grid.column(hex), row: grid.row(hex) } });
  }

  under(ruleset: string): Problems {
    return new Problems(this.found, { ...this.place, ruleset });
  }

  error(cause: Remark): void {
    if (!this.isFull) this.add('error', cause);
  }

  /** An error of an `unknownWord`. To find the nearest takes time, which is not spent once there are problems enough. */
  unknown(kind: string, word: string, ...known: Iterable<string>[]): void {
    if (!this.isFull)
      this.error(
        unknownWord(
          kind,
          word,
          known.flatMap((some) => [...some]),
        ),
      );
  }

  warn(cause: Remark): void {
    if (this.found.length < MOST_PROBLEMS) this.add('warning', cause);
  }

  get hasErrors(): boolean {
    return this.found.some((problem) => problem.severity === 'error');
  }

  private get isFull(): boolean {
    return this.found.length >= MOST_PROBLEMS && this.hasErrors;
  }

  private add(severity: Problem['severity'], cause: Remark): void {
    this.found.push({ severity, ...this.place, cause });
  }
}

export const quoted = (word: string): string => `"${word.length > 40 ? `${word.slice(0, 40)}…` : word}"`;

/** Says, by `unknown.KIND`, that a word is not a known one, and offers the nearest, or all of them when they are few. */
export function unknownWord(kind: string, word: string, known: Iterable<string>): Remark {
  const words = [...known];
  const gap = (candidate: string) => distance(word.slice(0, 40).toLowerCase(), candidate.toLowerCase());
  const nearest = lowest(words, gap);
  const complaint = remark(`unknown.${kind}`, { word: quoted(word) });
  if (nearest !== undefined && gap(nearest) <= Math.ceil(word.length / 3)) {
    return both(complaint, remark('hint.nearest', { nearest }));
  }
  const few = words.length > 0 && words.length <= 25;
  return few ? both(complaint, remark('hint.known', { known: words.join(', ') })) : complaint;
}

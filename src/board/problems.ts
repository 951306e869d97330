import { distance } from 'fastest-levenshtein';
import { lowest } from './basics.ts';

export type Path = readonly (string | number)[];

/** Something wrong in a file. The path leads from the top of the file to the value at fault. */
export interface Problem {
  severity: 'error' | 'warning';
  path: Path;
  message: string;
}

const MOST_PROBLEMS = 100;

/** Collects the problems of one file. `at` gives a collector for a part of it. */
export class Problems {
  constructor(
    readonly found: Problem[] = [],
    private readonly path: Path = [],
  ) {}

  at(...path: Path): Problems {
    return new Problems(this.found, [...this.path, ...path]);
  }

  error(message: string): void {
    if (this.found.length < MOST_PROBLEMS || !this.hasErrors) this.add('error', message);
  }

  warn(message: string): void {
    if (this.found.length < MOST_PROBLEMS) this.add('warning', message);
  }

  get hasErrors(): boolean {
    return this.found.some((problem) => problem.severity === 'error');
  }

  private add(severity: Problem['severity'], message: string): void {
    this.found.push({ severity, path: this.path, message });
  }
}

export const quoted = (word: string): string => `"${word.length > 40 ? `${word.slice(0, 40)}…` : word}"`;

/** Says that a word is not one of the known ones, and offers the nearest, or all of them when they are few. */
export function unknownWord(kind: string, word: string, known: Iterable<string>): string {
  const words = [...known];
  const gap = (candidate: string) => distance(word.slice(0, 40).toLowerCase(), candidate.toLowerCase());
  const nearest = lowest(words, gap);
  const complaint = `Unknown ${kind} ${quoted(word)}.`;
  if (nearest !== undefined && gap(nearest) <= Math.ceil(word.length / 3)) {
    return `${complaint} Did you mean "${nearest}"?`;
  }
  return words.length > 0 && words.length <= 25 ? `${complaint} Expected one of: ${words.join(', ')}.` : complaint;
}

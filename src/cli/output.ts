import { InvalidArgumentError } from 'commander';
import type { Remark } from '../board/problems.ts';
import { causeInWords } from '../scenario/files/findings.ts';

/** What a command has to say, for programs and for people. */
export interface Report {
  json: unknown;
  text: string[];
  /** For standard error. `json` holds them too. */
  warnings?: string[];
  exitCode?: number;
}

/** An unknown command, option, key or value: exit 2. */
export class UsageError extends Error {}

/** Anything else that the user can put right, such as dice that do not fit: exit 1. */
export class Failure extends Error {}

/** A file's words must not be able to drive the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

export const wholeNumber =
  (least: number, most: number) =>
  (written: string): number => {
    const value = /^\s*\d+\s*$/.test(written) ? Number(written) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Lines whose cells line up in columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  );
}

/** The command line speaks English. */
export const inEnglish = (cause: Remark, ruleset?: string): string => causeInWords({ cause, ruleset }, 'en');

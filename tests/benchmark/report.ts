/** The `target` is for the figure over its baseline, or for the figure itself if it has none. */
export interface Row {
  work: string;
  figure: number;
  unit: string;
  baseline?: number;
  target: { atLeast: number } | { atMost: number };
  note?: string;
}

export const rounded = (value: number) =>
  value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function lineOf({ work, figure, unit, baseline, target, note = '' }: Row): string {
  const measured = figure / (baseline ?? 1);
  const [sign, limit, holds] =
    'atLeast' in target
      ? ['>=', target.atLeast, measured >= target.atLeast]
      : ['<=', target.atMost, measured <= target.atMost];
  const columns = [
    work.padEnd(44),
    `${rounded(figure).padStart(9)} ${unit}`.padEnd(22),
    (baseline === undefined ? '' : `${rounded(measured).padStart(6)} x ${rounded(baseline)}`).padEnd(18),
    `${sign} ${limit}${baseline === undefined ? '' : ' x'}`.padEnd(9),
    holds ? 'holds ' : 'MISSED',
    note,
  ];
  return columns.join(' ').trimEnd();
}

/** Prints each figure, its ratio to its baseline, and its target. */
export function report(rows: Row[]): void {
  for (const row of rows) console.log(lineOf(row));
}

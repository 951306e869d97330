import type { Signal } from '@preact/signals';
import { language } from '../settings.ts';
import { ui } from '../texts/index.ts';

export interface Order {
  column: string;
  descending: boolean;
}

/** What each column of a table is sorted by. Its words are `ledger.NAME` and `ledger.NAME.about`. */
export type Columns<Row> = Record<string, (row: Row) => number | string>;

export function sorted<Row>(rows: readonly Row[], columns: Columns<Row>, order: Order | null): readonly Row[] {
  const keyOf = order && columns[order.column];
  if (!keyOf) return rows;
  const collator = new Intl.Collator(language.value, { numeric: true });
  return rows.toSorted((first, second) => {
    const [a, b] = order.descending ? [keyOf(second), keyOf(first)] : [keyOf(first), keyOf(second)];
    return typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
  });
}

/** A click sorts by a column, and another turns the order round. The first column starts upward, and the rest downward. */
export function Headings({ columns, order }: { columns: string[]; order: Signal<Order | null> }) {
  return (
    <thead>
      <tr>
        {columns.map((column, index) => {
          const now = order.value?.column === column ? order.value : null;
          const descending = now ? !now.descending : index > 0;
          return (
            <th key={column} scope="col" aria-sort={now ? (now.descending ? 'descending' : 'ascending') : undefined}>
              <button
                type="button"
                title={ui(`ledger.${column}.about`)}
                onClick={() => (order.value = { column, descending })}
              >
                {ui(`ledger.${column}`)}
              </button>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

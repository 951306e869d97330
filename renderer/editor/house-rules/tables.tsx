import type { Cell } from '../../../src/engine/figures.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { cellInWords, headingsOf } from '../../../src/texts/figures.ts';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { NumberInput, SmallButton } from '../controls/plain.tsx';

const rowOf = ({ id }: Cell) => id.split('.').slice(0, -1).join('.');
const columnOf = ({ id }: Cell) => id.split('.').at(-1);

function Figure({ cell: { id, value: usual, allowed, origin } }: { cell: Cell }) {
  const bench = useBench();
  const words = bench.words.value;
  const value = bench.draft.value.houseRules[id] ?? usual;
  const label = headingsOf(id, words).join(', ');
  const set = (to: number | string | undefined, run?: string) =>
    bench.edit((draft) => setAt(draft, ['houseRules', id], to === usual ? undefined : to), run);
  const was = ui('house.usual', { value: cellInWords(usual, words), origin: words.word(`origin.${origin}`) });
  return (
    <span class="figure" data-changed={value !== usual || undefined} data-path={`houseRules.${id}`} title={was}>
      {'from' in allowed ? (
        <NumberInput
          label={label}
          value={Number(value)}
          least={allowed.from}
          most={allowed.to}
          onChange={(to) => set(to, id)}
        />
      ) : (
        <select aria-label={label} value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
          {allowed.map((word) => (
            <option key={word} value={word}>
              {cellInWords(word, words)}
            </option>
          ))}
        </select>
      )}
      {value !== usual && (
        <SmallButton label={ui('house.restore', { name: label, was })} icon="undo" onClick={() => set(usual)} />
      )}
    </span>
  );
}

/** Cells that share their rows' columns. */
function Grid({ rows }: { rows: Cell[][] }) {
  const words = useBench().words.value;
  const heading = (cell: Cell | undefined, from: number, to?: number) =>
    headingsOf(cell?.id ?? '', words)
      .slice(from, to)
      .join(', ');
  const columns = [...Map.groupBy(rows.flat(), columnOf)];
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map(([name, [cell]]) => (
            <th key={name} scope="col">
              {heading(cell, -1)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]?.id}>
            <th scope="row">{heading(row[0], 1, -1)}</th>
            {columns.map(([name]) => {
              const cell = row.find((one) => columnOf(one) === name);
              return <td key={name}>{cell && <Figure cell={cell} />}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One of the ruleset's tables: a grid as far as its rows are alike, and a list for the rest. */
export function Table({ cells }: { cells: Cell[] }) {
  const words = useBench().words.value;
  const rows = [...Map.groupBy(cells, rowOf)].flatMap(([row, inRow]) => (row.includes('.') ? [inRow] : []));
  const grids = [...Map.groupBy(rows, ([first]) => first && columnOf(first)).values()].filter(
    (alike) => alike.length > 1,
  );
  const listed = cells.filter((cell) => !grids.flat(2).includes(cell));
  return (
    <section class="figures">
      <h2>{headingsOf(cells[0]?.id ?? '', words)[0]}</h2>
      {grids.map((alike) => (
        <Grid key={alike[0]?.[0]?.id} rows={alike} />
      ))}
      {listed.map((cell) => (
        <div key={cell.id} class="listed">
          <span aria-hidden="true">{headingsOf(cell.id, words).slice(1).join(', ')}</span>
          <Figure cell={cell} />
        </div>
      ))}
    </section>
  );
}

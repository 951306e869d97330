import type { Cell } from '../../../src/engine/figures.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { cellInWords, headingsOf } from '../../../src/texts/figures.ts';
import type { FigureTable, Grid } from '../../../src/texts/tables.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Select } from '../../controls/choices.tsx';
import { NumberInput } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';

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
        <Select
          label={label}
          among={allowed}
          chosen={String(value)}
          called={(word) => cellInWords(word, words)}
          onChoose={set}
        />
      )}
      {value !== usual && (
        <IconButton label={ui('house.restore', { name: label, was })} icon="undo" onClick={() => set(usual)} />
      )}
    </span>
  );
}

function GridOfFigures({ columns, rows }: Grid<Cell>) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ heading, cells }) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={columns[index]}>{cell && <Figure cell={cell} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One of the ruleset's tables. */
export function Table({ title, grids, listed }: FigureTable) {
  return (
    <section class="figures">
      <h2>{title}</h2>
      {grids.map((grid) => (
        <GridOfFigures key={grid.columns.join()} {...grid} />
      ))}
      {listed.map(({ heading, cell }) => (
        <div key={cell.id} class="listed">
          <span aria-hidden="true">{heading}</span>
          <Figure cell={cell} />
        </div>
      ))}
    </section>
  );
}

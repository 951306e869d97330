import type { Figure } from '../../src/engine/figures.ts';
import { cellInWords } from '../../src/texts/figures.ts';
import type { Wording } from '../../src/texts/wording.ts';
import { OriginTag } from './dice.tsx';
import { useRulebook } from './rulebook.ts';

/** The row of the table that one of these figures was read from, with its cell lit. */
export function ChartRow({ figures }: { figures: readonly Figure<number | string>[] }) {
  const { charts, words } = useRulebook();
  const isRead = ({ id }: { id: string }) => figures.some((figure) => figure.id === id);
  const chart = charts.find(({ cells, consulted }) => !consulted && cells.some(isRead));
  if (!chart) return null;
  return (
    <table class="chart-row">
      <caption>{words.say(chart.title)}</caption>
      <thead>
        <tr>
          {chart.cells.map(({ id }) => (
            <th key={id} scope="col">
              {headingOf(id, words)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          {chart.cells.map((cell) => (
            <td key={cell.id} aria-current={isRead(cell)}>
              {cellInWords(cell.value, words)}
              {cell.origin === 'changed' && <OriginTag origin={cell.origin} />}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function headingOf(id: string, words: Wording): string {
  const name = id.split('.').at(-1) ?? '';
  const key = [id, `cell.${name}`].find((candidate) => words.knows(candidate));
  return key ? words.word(key) : name;
}

import type { Page, PageTable, Paragraph, Reading } from '../../../src/texts/reference.ts';
import { piecesOf } from '../../../src/texts/search.ts';
import { OriginTag } from '../../dice/dice.tsx';
import { ui } from '../../texts/index.ts';

/** A text with the terms of a search picked out. */
export function Found({ text, terms = [] }: { text: string; terms?: readonly string[] | undefined }) {
  return piecesOf(text, terms).map((piece, index) => (index % 2 === 1 ? <mark key={index}>{piece}</mark> : piece));
}

interface Marking {
  terms?: readonly string[];
  /** The ids of figures. */
  lit?: readonly string[];
}

const figuresOf = (part: Paragraph | PageTable) =>
  'rows' in part ? part.rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.id ?? [])) : part.figures;

/** A page's parts are its rules and then its tables. This is the one that best shows what is lit. */
export function partShowing({ rules, tables }: Page, lit: readonly string[]): number | null {
  const parts = [...rules, ...tables];
  const found = lit
    .map((id) => parts.findLastIndex((part) => figuresOf(part).includes(id)))
    .find((index) => index >= 0);
  return found ?? null;
}

/** An article's rules and tables. `pointed` is the part that the presenter is speaking of. */
export function PageBody({ page, pointed, terms, lit = [] }: Marking & { page: Page; pointed?: number | null }) {
  const { rules, tables } = page;
  const part = (index: number) => ({ 'data-part': index, 'data-pointed': index === pointed || undefined });
  return (
    <div class="page">
      <ol class="rules">
        {rules.map(({ text, origin, figures, changes }, index) => (
          <li key={text} {...part(index)} data-lit={figures.some((id) => lit.includes(id)) || undefined}>
            <p>
              <Found text={text} terms={terms} /> <OriginTag origin={origin} />
            </p>
            {changes.map(({ id, heading, text, usual = '' }) => (
              <p key={id} class="change">
                <OriginTag origin="changed" /> {ui('reference.change', { heading, value: text, usual })}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {tables.length > 0 && (
        <div class="figure-tables">
          {tables.map((table, index) => (
            <div key={index} {...part(rules.length + index)}>
              <FigureTable {...{ table, terms, lit }} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

function FigureTable({ table: { title, columns, rows }, terms, lit = [] }: Marking & { table: PageTable }) {
  const isLit = (cell: Reading | null) => cell !== null && lit.includes(cell.id);
  return (
    <table>
      <caption>
        <Found text={title} terms={terms} />
      </caption>
      {columns.length > 0 && (
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                <Found text={column} terms={terms} />
              </th>
            ))}
            <td />
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ heading, cells }) => {
          const [origin, ...mixed] = new Set(cells.flatMap((cell) => cell?.origin ?? []));
          return (
            <tr key={heading} data-lit={cells.some(isLit) || undefined}>
              <th scope="row">
                <Found text={heading} terms={terms} />
              </th>
              {cells.map((cell, index) => (
                <td key={index} data-figure={cell?.id} aria-current={isLit(cell) || undefined}>
                  {cell && <Cell reading={cell} terms={terms} isTagged={mixed.length > 0} />}
                </td>
              ))}
              <td>{origin && mixed.length === 0 && <OriginTag origin={origin} />}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Cell({
  reading: { text, origin, usual },
  terms,
  isTagged,
}: Marking & { reading: Reading; isTagged: boolean }) {
  return (
    <>
      <b data-changed={usual !== undefined || undefined}>
        <Found text={text} terms={terms} />
      </b>
      {isTagged && <OriginTag origin={origin} />}
      {usual !== undefined && (
        <span class="change">
          <OriginTag origin="changed" /> {ui('reference.usually', { usual })}
        </span>
      )}
    </>
  );
}

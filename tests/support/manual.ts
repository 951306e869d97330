import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

export const codeIn = (text: string) => [...text.matchAll(/`([^`\n]+)`/g)].flatMap(([, code = '']) => code.split(' '));

const mark = ({ origin }) => `(${origin[0].toUpperCase()})`;
export const plain = (figure) => `${figure.value} ${mark(figure)}`;
export const signed = (figure) =>
  figure ? `${figure.value < 0 ? '−' : '+'}${Math.abs(figure.value)} ${mark(figure)}` : '';

/** Tests that a ruleset's page has all its fields, keys and tables, and gives readers for the rest of it. */
export function checkManualOf({ id, schemas, calculator, tables }) {
  const manual = readFileSync(new URL(`../../docs/${id}.md`, import.meta.url), 'utf8');
  const sectionOn = (title: string) => manual.split(/^#+ /m).find((section) => section.startsWith(title)) ?? '';

  /** The cells of each row of a section's tables. */
  const rowsOf = (title: string) =>
    sectionOn(title)
      .split('\n')
      .filter((line) => line.startsWith('| '))
      .map((line) =>
        line
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
  const rowOf = (title: string, name: string) => rowsOf(title).find(([first]) => first === name) ?? [];

  it('lists every field', () => {
    const names = Object.keys({ ...schemas.side, ...schemas.unit });
    expect(codeIn(sectionOn('In a scenario'))).toEqual(expect.arrayContaining(names));
  });

  it.each(Object.entries(calculator))('gives the keys of the procedure %s', (name, { fields }) => {
    const [, keys = ''] = rowOf('The calculator', `\`${name}\``);
    expect(codeIn(keys.replace(/\(.*?\)/g, '')).sort()).toEqual(Object.keys(fields).sort());
  });

  it('names every table, and only figures that exist', () => {
    const names = codeIn(rowsOf('Changing a figure').join());
    expect(names.filter((name) => !name.includes('.')).sort()).toEqual(Object.keys(tables).sort());
    for (const id of names.filter((name) => name.includes('.'))) expect(tables).toHaveProperty(`${id}.origin`);
  });

  return { rowsOf, rowOf };
}

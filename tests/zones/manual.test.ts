import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TARGET_FIELDS } from '../../src/rules/zones/calculator/fields.ts';
import { SKILLS } from '../../src/rules/zones/group.ts';
import { zones } from '../../src/rules/zones/index.ts';

const manual = readFileSync(new URL('../../docs/zones.md', import.meta.url), 'utf8');
const sectionOn = (title: string) => manual.split(/^## /m).find((section) => section.startsWith(title)) ?? '';
const codeIn = (text: string) => [...text.matchAll(/`([^`\n]+)`/g)].flatMap(([, code = '']) => code.split(' '));

describe('docs/zones.md', () => {
  it('lists every field and skill', () => {
    const names = [...Object.keys({ ...zones.schemas.side, ...zones.schemas.unit }), ...SKILLS];
    expect(codeIn(sectionOn('In a scenario'))).toEqual(expect.arrayContaining(names));
  });

  it.each(Object.entries(zones.calculator))('gives every key of the procedure %s', (name, { fields }) => {
    const row = sectionOn('The calculator')
      .split('\n')
      .find((line) => line.startsWith(`| \`${name}\` |`));
    const [, , keys = ''] = row?.split('|') ?? [];
    const given = [...codeIn(keys), ...(keys.includes('*target*') ? Object.keys(TARGET_FIELDS) : [])];
    expect(given).toEqual(expect.arrayContaining(Object.keys(fields)));
  });

  it('names every table, and only figures that exist', () => {
    const rows = sectionOn('Changing a figure').split('\n');
    const names = codeIn(rows.filter((line) => line.startsWith('|')).join('\n'));
    expect(names.filter((name) => !name.includes('.')).sort()).toEqual(Object.keys(zones.tables).sort());
    for (const id of names.filter((name) => name.includes('.'))) expect(zones.tables).toHaveProperty(`${id}.origin`);
  });
});

import { describe, expect, it } from 'vitest';
import { playbillOf } from '../../src/match/playbill.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { cellInWords, headingsOf } from '../../src/texts/figures.ts';
import { Wording } from '../../src/texts/wording.ts';
import { scenarioOf } from '../support/sketch.ts';

const cellsIn = (node, path = []) =>
  'allowed' in node
    ? [{ id: path.join('.'), allowed: node.allowed }]
    : Object.entries(node).flatMap(([name, part]) => cellsIn(part, [...path, name]));

describe.each(RULESETS)('the figures of $id', ({ tables, texts }) => {
  const cells = cellsIn(tables);

  it('each have a name of their own, in words', () => {
    // Every word is replaced, so that a name that falls back on its id shows.
    const marked = Object.assign(new Wording('en', [texts]), { word: () => '' });
    expect(cells.filter(({ id }) => /\D/.test(headingsOf(id, marked).join(''))).map(({ id }) => id)).toEqual([]);
    const names = cells.map(({ id }) => headingsOf(id, new Wording('en', [texts])).join());
    expect(names.filter((name, index) => name.includes('[') || names.indexOf(name) < index)).toEqual([]);
  });

  it('have words for all that a house rule may put in them', () => {
    const values = cells.flatMap(({ allowed }) => (Array.isArray(allowed) ? allowed : []));
    expect(values.filter((value) => cellInWords(value, new Wording('en', [texts])).includes('['))).toEqual([]);
  });
});

it('a playbill lists the figures that its house rules really change', () => {
  const houseRules = { 'save.inCover': 2, 'save.other': 2, 'terrain.wood.cover': 'dense' };
  expect(playbillOf(scenarioOf({ houseRulesName: 'Club', houseRules })).houseRules).toEqual({
    name: 'Club',
    amendments: [
      { id: 'terrain.wood.cover', from: 'light', to: 'dense' },
      { id: 'save.other', from: 3, to: 2 },
    ],
  });
});

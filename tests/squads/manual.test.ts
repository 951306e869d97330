import { describe, expect, it } from 'vitest';
import { squads } from '../../src/rules/squads/index.ts';
import { TABLES } from '../../src/rules/squads/tables.ts';
import { checkManualOf } from '../support/manual.ts';

describe('docs/squads.md', () => {
  const { rowsOf, rowOf } = checkManualOf(squads);

  it('has the fire table', () => {
    const printed = ({ value }) => squads.texts.en[`cell.${value}`];
    const rows = Object.entries(TABLES.fireTable).map(([roll, row]) => [roll, ...Object.values(row).map(printed)]);
    expect(rowsOf('Fire')).toEqual([['Roll', ...Object.keys(TABLES.fireTable[1])], ...rows]);
  });

  it('has the odds of close combat', () => {
    expect(rowOf('Close combat', 'Odds').slice(1)).toEqual(
      Object.keys(TABLES.odds).map((odds) => odds.replace('to', ':')),
    );
    expect(rowOf('Close combat', 'At most').slice(1)).toEqual(
      Object.values(TABLES.odds).map(({ value }) => `${value}`),
    );
  });

  it('has every kind of ground', () => {
    const plain = (cell) => cell.replace('+', '').replace('−', '-');
    const told = rowsOf('Movement')
      .slice(1)
      .flatMap(([names, ...cells]) => names.split(', ').map((name) => [name, ...cells.map(plain)].join()));
    const grounds = Object.entries({ ...TABLES.terrain, ...TABLES.obstacle }).map(
      ([name, { foot, mounted, fire, moving, sight }]) =>
        [name, foot.value, mounted?.value, fire.value, moving?.value, sight?.value === 'blocks' ? 'yes' : ''].join(),
    );
    expect(told.sort()).toEqual(grounds.sort());
  });
});

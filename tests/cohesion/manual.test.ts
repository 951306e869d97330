import { describe, expect, it } from 'vitest';
import { cohesion } from '../../src/rules/cohesion/index.ts';
import { TABLES } from '../../src/rules/cohesion/tables.ts';
import { checkManualOf, signed } from '../support/manual.ts';

describe('docs/cohesion.md', () => {
  const { rowsOf, rowOf } = checkManualOf(cohesion);

  it.each([
    ['Units and status', 'Added to a check', TABLES.check],
    ['Fire', 'Added to fire', TABLES.fire],
    ['Assaults', 'Added to an assault', TABLES.assault],
  ])('%s has the modifiers', (title, heading, table) => {
    const rows = rowsOf(title).filter(({ length }) => length === 2);
    expect(rows.map(([first, modifier]) => modifier || first)).toEqual([heading, ...Object.values(table).map(signed)]);
  });

  it('has the statuses', () =>
    expect(rowOf('Units and status', 'Cohesion value').slice(1, -1)).toEqual(Object.values(TABLES.status).map(signed)));

  it.each(['Attacker', 'Defender', 'Outcome'])('has the assault table: %s', (row) => {
    const printed = ({ value }) => ({ none: '–', one: '1', two: '2' })[value] ?? value.replace('Wins', '');
    const cells = Object.values(TABLES.assaultTable).map((results) => printed(results[row.toLowerCase()]));
    expect(rowOf('Assaults', row).slice(1)).toEqual(cells);
  });

  it('has every kind of ground', () => {
    const told = rowsOf('Movement')
      .slice(1)
      .flatMap(([names, cost, cover, blocks]) =>
        names.split(', ').map((name) => [name, Number(cost), cover, blocks].join()),
      );
    const grounds = Object.entries({ ...TABLES.terrain, ...TABLES.obstacle, ...TABLES.hexside }).map(([name, row]) =>
      [name, row.cost.value, row.cover.value, row.sight?.value === 'blocks' ? 'yes' : ''].join(),
    );
    expect(told.sort()).toEqual(grounds.sort());
  });
});

import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battalions } from '../../src/rules/battalions/index.ts';
import { TABLES } from '../../src/rules/battalions/tables.ts';
import { checkManualOf, codeIn, plain, signed } from '../support/manual.ts';

describe('docs/battalions.md', () => {
  const { rowsOf, rowOf } = checkManualOf(battalions);

  it.each([
    ['superior', 'good'],
    ['ordinary', 'average'],
    ['mediocre', 'poor'],
  ])('has the figures for %s cohesion and %s commanders', (cohesion, quality) => {
    const { lossesPerElement, reactionTest, morale, orderTest } = TABLES;
    const [, losses, reaction, roll, , commander, order] = rowOf('Units and tests', cohesion);
    expect([losses, reaction, roll]).toEqual([
      plain(lossesPerElement[cohesion]),
      plain(reactionTest[cohesion]),
      signed(morale[cohesion]),
    ]);
    expect([commander, order]).toEqual([quality, plain(orderTest[quality])]);
  });

  it('has the paces and the modifiers of the impact', () => {
    expect(rowOf('Moves', 'Paces').slice(1)).toEqual(Object.values(TABLES.paces).map(plain));
    expect(
      rowsOf('Charges')
        .slice(1)
        .map(([, modifier]) => modifier),
    ).toEqual(Object.values(TABLES.impact).map(signed));
  });

  it('has every kind of ground', () => {
    const rows = rowsOf('Ground and sight').slice(1);
    const told = rows.flatMap(([names, going, shelter]) =>
      names
        .split(/[,;] | or /)
        .map((name) => [name.replace(/^a /, ''), going, shelter || 'none'].join().replaceAll(' ', '-')),
    );
    const grounds = Object.entries({ ...TABLES.terrain, ...TABLES.obstacle, ...TABLES.hexside });
    expect(told.sort()).toEqual(
      grounds.map(([name, { going, shelter }]) => [name, going.value, shelter.value].join()).sort(),
    );
  });

  it('lists the worked examples', () => {
    const files = readdirSync(new URL('../../maps/battalions/examples', import.meta.url)).sort();
    expect(codeIn(rowsOf('The worked examples').join())).toEqual(files);
  });
});

import { describe, expect, it } from 'vitest';
import { skirmish } from '../../src/rules/skirmish/index.ts';
import { TABLES } from '../../src/rules/skirmish/tables.ts';
import { NATURES } from '../../src/rules/skirmish/weapons.ts';
import { checkManualOf, codeIn } from '../support/manual.ts';

const valuesOf = (...figures) => figures.map((figure) => String(figure?.value ?? ''));

describe('docs/skirmish.md', () => {
  const { rowsOf } = checkManualOf(skirmish);
  const cellsOf = (section, name) =>
    rowsOf(section)
      .find(([first]) => codeIn(first)[0] === name)
      ?.slice(1);

  it.each([
    ['damage', 'Shooting'],
    ['fumble', 'Shooting'],
    ['slip', 'Close combat'],
    ['building', 'Buildings'],
    ['wreck', 'Vehicles'],
  ])('has the %s table', (name, section) =>
    expect(cellsOf(section, name)).toEqual(valuesOf(...Object.values(TABLES[name]))),
  );

  it('has every weapon and vehicle', () => {
    for (const [name, { range, reload, rate, price }] of Object.entries(TABLES.weapon))
      expect(cellsOf('Weapons', name)).toEqual([...valuesOf(range, reload, rate, price), NATURES[name].load]);
    for (const [name, { front, side, rear, price, seats }] of Object.entries(TABLES.vehicle))
      expect(cellsOf('Vehicles', name).slice(0, 5)).toEqual(valuesOf(front, side, rear, price, seats));
  });

  it('has every kind of ground', () => {
    const told = rowsOf('Movement')
      .slice(1)
      .flatMap(([names, ...cells]) => names.split(', ').map((name) => [name, ...cells].join()));
    const grounds = Object.entries({ ...TABLES.terrain, ...TABLES.obstacle, ...TABLES.hexside }).map(
      ([name, { going, traffic, cover, screen, sight }]) =>
        [name, ...valuesOf(going, traffic, cover, screen), sight?.value === 'blocks' ? 'yes' : ''].join(),
    );
    expect(told.sort()).toEqual(grounds.sort());
  });
});

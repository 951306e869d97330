import type { Chart } from '../../engine/contracts/presenter.ts';
import { failuresOf } from './check.ts';
import { thresholdsOf } from './fire.ts';
import type { CohesionTables } from './tables.ts';

const modifiers = (table: string, by: string, cells: object): Chart => ({
  title: { key: `figure.${table}` },
  cells: Object.values(cells),
  consulted: { by: [by], as: 'modifiers' },
});

export const charts = (tables: CohesionTables): Chart[] => [
  ...Object.entries(tables.assaultTable).map(([total, row]) => ({
    title: { key: 'chart.assault', values: { total } },
    cells: Object.values(row),
  })),
  { title: { key: 'chart.failure' }, cells: failuresOf(tables) },
  { title: { key: 'chart.least' }, cells: thresholdsOf(tables) },
  { title: { key: 'chart.least' }, cells: [tables.personal.defence, tables.personal.attack] },
  { title: { key: 'figure.status' }, cells: Object.values(tables.status) },
  modifiers('check', 'roll.check', tables.check),
  modifiers('fire', 'roll.fire', tables.fire),
  modifiers('odds', 'roll.assault', tables.odds),
  modifiers('assault', 'roll.assault', tables.assault),
  modifiers('morale', 'roll.personal', tables.morale),
];

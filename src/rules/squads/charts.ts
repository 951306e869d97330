import type { Chart } from '../../engine/presenter.ts';
import type { SquadsTables } from './tables.ts';

export const charts = ({ fireTable, odds, fire }: SquadsTables): Chart[] => [
  ...Object.entries(fireTable).map(([roll, row]) => ({
    title: { key: 'chart.fire', values: { roll: Number(roll) } },
    cells: Object.values(row),
  })),
  { title: { key: 'figure.odds' }, cells: Object.values(odds) },
  { title: { key: 'figure.fire' }, cells: Object.values(fire), consulted: { by: ['roll.charge'], as: 'modifiers' } },
];

import type { Chart } from '../../engine/presenter.ts';
import { defeatsOf } from './impact.ts';
import type { BattalionTables } from './tables.ts';

const chart = (name: string, ...cells: Chart['cells']): Chart => ({ title: { key: `chart.${name}` }, cells });

export function charts(tables: BattalionTables): Chart[] {
  const { orderTest, reactionTest } = tables;
  return [
    chart('orderTest', orderTest.good, orderTest.average, orderTest.poor),
    chart('reactionTest', reactionTest.superior, reactionTest.ordinary, reactionTest.mediocre),
    chart('bombard', ...Object.values(tables.bombard)),
    chart('defeat', ...defeatsOf(tables)),
  ];
}

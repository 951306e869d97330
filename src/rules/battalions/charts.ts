import type { Chart } from '../../engine/contracts/presenter.ts';
import { defeatsOf } from './impact.ts';
import type { BattalionTables } from './tables.ts';

const chart = (name: string, ...cells: Chart['cells']): Chart => ({ title: { key: `chart.${name}` }, cells });

const modifiers = (table: string, as: 'modifiers' | 'factors', by: string[], ...cells: Chart['cells']): Chart => ({
  title: { key: `figure.${table}` },
  cells,
  consulted: { by, as },
});

export function charts(tables: BattalionTables): Chart[] {
  const { orderTest, reactionTest, fire, impact } = tables;
  const { holds, ...morale } = tables.morale;
  const halvings = [fire.hesitant, fire.shaken, fire.disorganised, fire.longRange, fire.cover];
  return [
    chart('orderTest', orderTest.good, orderTest.average, orderTest.poor),
    chart('reactionTest', reactionTest.superior, reactionTest.ordinary, reactionTest.mediocre),
    chart('bombard', ...Object.values(tables.bombard)),
    chart('defeat', ...defeatsOf(tables)),
    modifiers('fire', 'factors', ['roll.fire'], ...halvings, fire.dense),
    modifiers('impact', 'modifiers', ['roll.impact'], ...Object.values(impact)),
    modifiers('morale', 'modifiers', ['roll.cohesion'], ...Object.values(morale)),
  ];
}

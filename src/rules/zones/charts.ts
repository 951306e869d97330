import type { Chart } from '../../engine/contracts/presenter.ts';
import type { ZoneTables } from './tables.ts';

const chart = (name: string, ...cells: Chart['cells']): Chart => ({ title: { key: `chart.${name}` }, cells });

export const charts = ({
  die,
  spotting,
  save,
  result,
  charge,
  melee,
  rally,
  adjust,
  bombard,
  bribe,
  mines,
  fallBack,
}: ZoneTables) => [
  ...Object.entries(die).map(([grade, row]): Chart => ({ title: { key: `die.${grade}` }, cells: Object.values(row) })),
  chart('spotting', ...Object.values(spotting)),
  chart('save', save.inCover, save.cavalry, save.armoured, save.other),
  ...Object.values(result).map(
    (row, index): Chart => ({
      title: { key: 'chart.result', values: { hits: index + 1 } },
      cells: Object.values(row),
    }),
  ),
  chart('charge', ...Object.values(charge)),
  chart('melee', melee.troops, melee.other),
  chart('rally', rally.leader, rally.inspiring, rally.other),
  chart('adjust', adjust.building, adjust.other),
  chart('bombard', ...Object.values(bombard)),
  chart('bribe', bribe.fanatic, bribe.motivated, bribe.hesitant),
  chart('mines', ...Object.values(mines)),
  chart('fallBack', ...Object.values(fallBack)),
];

import type { Chart } from '../../engine/contracts/presenter.ts';
import { hamperedBy, obscuredBy } from './aiming.ts';
import { HINDRANCES } from './state.ts';
import type { SkirmishTables } from './tables.ts';

const RESULTS = ['fumble', 'damage', 'slip', 'building', 'wreck', 'structure'] as const;

export function charts(tables: SkirmishTables): Chart[] {
  const { rate, spot, punch, melee, values } = tables;
  const consulted = (...by: string[]) => ({ by, as: 'modifiers' as const });
  return [
    ...RESULTS.map((name) => ({ title: { key: `figure.${name}` }, cells: Object.values(tables[name]) })),
    { title: { key: 'figure.spot' }, cells: [spot.near, spot.far, spot.bush, spot.building] },
    {
      title: { key: 'chart.shot' },
      cells: [
        ...HINDRANCES.map((cause) => hamperedBy(tables, cause)),
        ...[obscuredBy(tables, 'cover'), obscuredBy(tables, 'prone')],
        ...[rate[2].shift, rate[3].shift, rate[4].shift, values.wounded],
      ],
      consulted: consulted('roll.shot'),
    },
    {
      title: { key: 'figure.punch' },
      cells: [...Object.values(punch), values.wounded],
      consulted: consulted('roll.defence', 'roll.shelter'),
    },
    { title: { key: 'chart.swing' }, cells: [melee.hands, values.wounded], consulted: consulted('roll.swing') },
  ];
}

import type { Chart } from '../../engine/contracts/presenter.ts';
import { applying } from '../../engine/figures.ts';
import { coverBy } from './ground.ts';
import type { SquadsTables } from './tables.ts';

/** The cover that is met most often, as a roll names it. */
function coversIn({ terrain, obstacle, hexside }: SquadsTables) {
  const [open, holes] = [coverBy('open', terrain.open), coverBy('trench', obstacle.trench)];
  return applying(
    ...(['wood', 'timber', 'building'] as const).map((name) => coverBy(name, terrain[name]).fire),
    holes.fire,
    ...(['hedge', 'wall'] as const).map((name) => ({ ...hexside[name].fire, id: `cover.${name}` })),
    open.moving,
    holes.moving,
  );
}

export function charts(tables: SquadsTables): Chart[] {
  const { fireTable, odds, fire, morale, armour } = tables;
  const consulted = (...by: string[]) => ({ by, as: 'modifiers' as const });
  return [
    ...Object.entries(fireTable).map(([roll, row]) => ({
      title: { key: 'chart.fire', values: { roll: Number(roll) } },
      cells: Object.values(row),
    })),
    { title: { key: 'figure.odds' }, cells: Object.values(odds) },
    { title: { key: 'figure.armour' }, cells: Object.values(armour) },
    { title: { key: 'chart.needs' }, cells: [morale.wagon, morale.survival] },
    {
      title: { key: 'chart.cover' },
      cells: [...coversIn(tables), fire.rider],
      consulted: consulted('roll.fire', 'roll.bombard'),
    },
    { title: { key: 'figure.morale' }, cells: [morale.desperate], consulted: consulted('roll.rally') },
    { title: { key: 'figure.fire' }, cells: Object.values(fire), consulted: consulted('roll.charge') },
  ];
}

import { bySide, type Pair } from '../board/basics.ts';
import type { Setup } from '../engine/course.ts';
import type { Recruit } from '../engine/script/script.ts';
import { shareOf } from './intervals.ts';
import type { Heat, Shares, Spread, Summary, UnitSummary } from './results.ts';
import { countOf, countsOf, type Tally, type Topic } from './tally.ts';

export function sharesOf(tally: Tally): Shares {
  const games = countOf(tally, 'total', 'games');
  const [first, second] = bySide((side) => countOf(tally, 'winner', side));
  return {
    games,
    sides: [shareOf(first, games), shareOf(second, games)],
    draws: shareOf(games - first - second, games),
    split: shareOf(first, first + second),
  };
}

export function spreadOf(tally: Tally, topic: Topic): Spread {
  const counts = countsOf(tally, topic).map(([value, games]) => ({ value, games }));
  const all = countOf(tally, 'total', 'games');
  const valueAt = (rank: number) => {
    let below = 0;
    for (const { value, games } of counts) {
      below += games;
      if (below > rank) return value;
    }
    return 0;
  };
  return {
    mean: counts.reduce((sum, { value, games }) => sum + value * games, 0) / (all || 1),
    least: valueAt(0),
    median: (valueAt(Math.floor((all - 1) / 2)) + valueAt(Math.floor(all / 2))) / 2,
    most: valueAt(all - 1),
    counts,
  };
}

const heatOf = (tally: Tally, topic: 'went' | 'fell'): Pair<Heat> =>
  bySide((side) => countsOf(tally, `${topic}${side}`).map(([at, count]) => ({ at, count })));

function unitsOf({ recruits, script }: Setup, tally: Tally): UnitSummary[] {
  const batch = (units: readonly Recruit[], trigger: string | null) =>
    units.filter(({ dummy }) => !dummy).map(({ key, name, side }) => ({ key, name, side, trigger }));
  const later = script.triggers.flatMap(({ id, effects }) =>
    effects.flatMap((effect) => (effect.do === 'reinforce' ? batch(effect.recruits, id) : [])),
  );
  return [...batch(recruits, null), ...later].map((unit) => {
    const its = (topic: Topic) => countOf(tally, topic, unit.key);
    return {
      ...unit,
      fielded: its('fielded'),
      lost: its('lost'),
      exited: its('exited'),
      withdrawn: its('withdrawn'),
      survived: shareOf(its('fielded') - its('lost'), its('fielded')),
      moves: its('moves'),
      attacks: its('attacks'),
      hits: its('hits'),
      kills: its('kills'),
      objectives: its('objectives'),
    };
  });
}

export function summaryOf(setup: Setup, tally: Tally): Summary {
  const { victory, triggers } = setup.script;
  const shares = sharesOf(tally);
  const wins = bySide((player) => countOf(tally, 'winningPlayer', player));
  return {
    games: shares.games,
    wins,
    draws: shares.draws.count,
    actions: countOf(tally, 'total', 'actions'),
    shares: { ...shares, players: bySide((player) => shareOf(wins[player], shares.games)) },
    turns: spreadOf(tally, 'turns'),
    losses: bySide((side) => spreadOf(tally, `losses${side}`)),
    lead: spreadOf(tally, 'lead'),
    heat: { went: heatOf(tally, 'went'), fell: heatOf(tally, 'fell') },
    objectives: victory.objectives.map(({ name, spaces }, index) => ({
      name,
      spaces,
      held: bySide((side) => countOf(tally, `held${side}`, index)),
    })),
    units: unitsOf(setup, tally),
    triggers: triggers.map(({ id }) => ({ id, fired: countOf(tally, 'fired', id) })),
  };
}

import { useMemo } from 'preact/hooks';
import { SIDES } from '../../src/board/basics.ts';
import type { GameRecord } from '../../src/lab/results.ts';
import { Menu } from '../controls/choices.tsx';
import { Section } from '../controls/fields.tsx';
import { Icon } from '../controls/icon.tsx';
import { nameOfSide } from '../editor/fields/units.tsx';
import { watchFromLab } from '../navigation.ts';
import { ui } from '../texts/index.ts';
import type { Lab } from './lab.ts';
import { type Findings, SaveCsv, SideMark } from './parts.tsx';
import { type Columns, Headings, sorted } from './sorting.tsx';

const PAGE = 100;

const COLUMNS: Columns<GameRecord> = {
  seed: ({ seed }) => seed,
  winner: ({ winner }) => -(winner ?? 2),
  margin: ({ points }) => Math.abs(points[0] - points[1]),
  turns: ({ turns }) => turns,
  losses: ({ losses }) => losses[0] + losses[1],
};

type Filter = Lab['battleFilter']['value'];

export function BattlesPanel({ lab, study, version }: Findings) {
  const { bench, records } = version;
  const [filter, order, shown] = [lab.battleFilter.value, lab.battleOrder.value, lab.battlePages.value * PAGE];
  const passing = (one: Filter) =>
    records.filter(({ winner, game }) => {
      if (one === 'changed') return study.versions.some((other) => other.records[game]?.winner !== winner);
      return one === 'all' || (winner ?? 'drawn') === one;
    });
  const rows = useMemo(() => sorted(passing(filter), COLUMNS, order), [records, filter, order]);
  if (records.length === 0) return <Section title={ui('tab.battles')}>{ui('lab.battles.later')}</Section>;
  const called = (one: Filter) => {
    const values = { count: passing(one).length, side: typeof one === 'number' ? nameOfSide(bench, one) : '' };
    return ui(`filter.${typeof one === 'number' ? 'won' : one}`, values);
  };
  return (
    <Section title={ui('tab.battles')} about={ui('lab.battles.about')}>
      <div class="beside">
        <Menu<Filter>
          label={ui('filter.label')}
          among={['all', ...SIDES, 'drawn', ...(study.paired ? (['changed'] as const) : [])]}
          chosen={filter}
          called={called}
          onChoose={(one) => (lab.battleFilter.value = one)}
        />
        <SaveCsv lab={lab} table="battles" />
      </div>
      <table class="ledger battles">
        <Headings columns={Object.keys(COLUMNS)} order={lab.battleOrder} />
        <tbody>
          {rows.slice(0, shown).map((record) => {
            const { game, seed, winner, grade, points, turns, losses } = record;
            return (
              <tr key={game}>
                <th scope="row">
                  <button
                    type="button"
                    data-game={game}
                    aria-label={ui('lab.watch', { seed: String(seed) })}
                    aria-disabled={lab.job.value !== null}
                    onClick={() => watchFromLab(lab, record)}
                  >
                    <Icon name="play" />
                    {seed}
                  </button>
                </th>
                <td>
                  {winner !== null && <SideMark bench={bench} side={winner} />}
                  {winner === null ? ui('lab.draw') : nameOfSide(bench, winner)}{' '}
                  {winner !== null && <small>{ui('lab.grade', { grade })}</small>}
                </td>
                <td>{points.join(' : ')}</td>
                <td>{turns}</td>
                <td>{losses.join(' : ')}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" onClick={() => lab.battlePages.value++}>
          {ui('lab.more', { left: rows.length - shown })}
        </button>
      )}
    </Section>
  );
}

import type { UnitSummary } from '../../src/lab/results.ts';
import { inColour } from '../common/backdrop.ts';
import { Section } from '../controls/fields.tsx';
import { nameOfSide } from '../editor/fields/units.tsx';
import { ui, written } from '../texts/index.ts';
import { type Findings, SaveCsv, SideMark } from './parts.tsx';
import { type Columns, Headings, sorted } from './sorting.tsx';
import { between, percent, tenths } from './words.ts';

const DEEDS = ['moves', 'attacks', 'hits', 'kills', 'objectives'] as const;

/** One that never came sorts below all others. */
const perBattle = (unit: UnitSummary, deed: (typeof DEEDS)[number]) => (unit.fielded ? unit[deed] / unit.fielded : -1);

const COLUMNS: Columns<UnitSummary> = {
  unit: ({ name }) => written(name),
  survived: ({ fielded, survived }) => (fielded ? survived.share : -1),
  ...Object.fromEntries(DEEDS.map((deed) => [deed, (unit: UnitSummary) => perBattle(unit, deed)])),
};

export function UnitsPanel({ lab, version: { bench, summary } }: Findings) {
  return (
    <Section title={ui('tab.units')} about={ui('lab.units.about')}>
      <table class="ledger">
        <Headings columns={Object.keys(COLUMNS)} order={lab.unitOrder} />
        <tbody>
          {sorted(summary.units, COLUMNS, lab.unitOrder.value).map((unit) => (
            <tr key={unit.key} style={inColour(bench.colours.value[unit.side])}>
              <th scope="row" title={nameOfSide(bench, unit.side)}>
                <SideMark bench={bench} side={unit.side} />
                {written(unit.name)}
                <span class="unseen">, {nameOfSide(bench, unit.side)}</span>
                <Remarks unit={unit} games={summary.games} />
              </th>
              {unit.fielded === 0 ? <td colSpan={DEEDS.length + 1}>{ui('lab.neverCame')}</td> : <Figures unit={unit} />}
            </tr>
          ))}
        </tbody>
      </table>
      <dl class="about key-to-columns">
        {DEEDS.map((deed) => (
          <div key={deed}>
            <dt>{ui(`ledger.${deed}`)}</dt> <dd>{ui(`ledger.${deed}.about`)}</dd>
          </div>
        ))}
      </dl>
      <SaveCsv lab={lab} table="units" />
    </Section>
  );
}

function Remarks({ unit: { fielded, exited, withdrawn }, games }: { unit: UnitSummary; games: number }) {
  const remarks = [
    fielded > 0 && fielded < games && ui('lab.came', { share: fielded / games }),
    exited > 0 && ui('lab.exited', { share: exited / fielded }),
    withdrawn > 0 && ui('lab.withdrawn', { share: withdrawn / fielded }),
  ].filter(Boolean);
  return remarks.length > 0 ? <small>{remarks.join(' · ')}</small> : null;
}

const Figures = ({ unit }: { unit: UnitSummary }) => (
  <>
    <td class="survival" title={between(unit.survived)} style={{ '--share': unit.survived.share }}>
      {percent(unit.survived.share)}
    </td>
    {DEEDS.map((deed) => (
      <td key={deed}>{unit[deed] === 0 ? '–' : tenths(perBattle(unit, deed))}</td>
    ))}
  </>
);

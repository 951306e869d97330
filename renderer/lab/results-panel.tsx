import { type Pair, SIDES } from '../../src/board/basics.ts';
import { Section } from '../controls/fields.tsx';
import { nameOfSide } from '../editor/fields/units.tsx';
import { conditionInWords } from '../editor/triggers/summary.ts';
import { ui, written } from '../texts/index.ts';
import { Histogram, ShareChart, type ShareRow, TugOfWar } from './charts.tsx';
import type { Version } from './lab.ts';
import { type Findings, Provenance, SideMark } from './parts.tsx';
import { percent, verdictInWords } from './words.ts';

export function sharesOf({ bench, summary: { shares } }: Version): ShareRow[] {
  const ofSides = SIDES.map((side) => ({
    label: nameOfSide(bench, side),
    share: shares.sides[side],
    colour: bench.colours.value[side],
    hatched: side === 1,
  }));
  return [...ofSides, { label: ui('lab.draws'), share: shares.draws }];
}

export function ResultsPanel(findings: Findings) {
  const { version } = findings;
  const { bench, summary } = version;
  const { turns, losses } = summary;
  const mostLost = Math.max(3, losses[0].most, losses[1].most);
  return (
    <>
      <Section title={ui('lab.wins')}>
        <p class="verdict">{verdictInWords(bench, summary.shares)}</p>
        <ShareChart rows={sharesOf(version)} />
        <Provenance {...findings} />
      </Section>
      <Section title={ui('lab.spreads')}>
        <Histogram title={ui('lab.length')} spread={turns} range={[1, Math.max(turns.most, bench.whole.value.turns)]} />
        <div class="abreast">
          {SIDES.map((side) => (
            <Histogram
              key={side}
              title={ui('lab.losses', { side: nameOfSide(bench, side) })}
              spread={losses[side]}
              range={[0, mostLost]}
              colour={bench.colours.value[side]}
              hatched={side === 1}
            />
          ))}
        </div>
      </Section>
      {summary.objectives.length > 0 && <Objectives {...version} />}
      {summary.triggers.length > 0 && <Triggers {...version} />}
    </>
  );
}

function Objectives({ bench, summary: { objectives, games } }: Version) {
  return (
    <Section title={ui('lab.objectives')}>
      <p class="side-key" aria-hidden="true">
        {SIDES.map((side) => (
          <span key={side}>
            <SideMark bench={bench} side={side} />
            {nameOfSide(bench, side)}
          </span>
        ))}
      </p>
      <ul class="holdings">
        {objectives.map(({ name, held }, index) => {
          const shares: Pair<number> = [held[0] / games, held[1] / games];
          const label = SIDES.map((side) => `${nameOfSide(bench, side)} ${percent(shares[side])}`).join(', ');
          return (
            <li key={index}>
              <span>{written(name)}</span>
              <b aria-hidden="true">{percent(shares[0])}</b>
              <TugOfWar shares={shares} colours={bench.colours.value} label={label} />
              <b aria-hidden="true">{percent(shares[1])}</b>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

/** The rarest first. */
function Triggers({ bench, summary: { triggers, games } }: Version) {
  const never = triggers.filter(({ fired }) => fired === 0).length;
  return (
    <Section title={ui('tab.triggers')} about={ui('lab.neverFired', { never })}>
      <ul class="firings">
        {triggers
          .toSorted((a, b) => a.fired - b.fired)
          .map(({ id, fired }) => {
            const when = bench.whole.value.triggers.find((one) => one.id === id)?.when;
            return (
              <li key={id} data-never={fired === 0}>
                <span>
                  {id} <small>{when && conditionInWords(bench, when)}</small>
                </span>
                <b>{fired === 0 ? ui('lab.never') : ui('lab.fired', { fired, games })}</b>
              </li>
            );
          })}
      </ul>
    </Section>
  );
}

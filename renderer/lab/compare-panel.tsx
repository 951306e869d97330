import { SIDES } from '../../src/board/basics.ts';
import { Section } from '../controls/fields.tsx';
import { nameOfSide } from '../editor/fields/units.tsx';
import { ui } from '../texts/index.ts';
import { ShareChart } from './charts.tsx';
import type { Lab, Rival, Study, Version } from './lab.ts';
import { Provenance, Stale, VersionChoice } from './parts.tsx';
import { sharesOf } from './results-panel.tsx';
import { shiftIn } from './verdict.ts';
import { tenths, versionCalled } from './words.ts';

export function ComparePanel({ lab }: { lab: Lab }) {
  const study = lab.study.value;
  const own = study?.versions[1];
  const isOffered: Record<Rival, boolean> = {
    run: lab.earlier.value !== undefined,
    saved: lab.bench.standing.value.fileName !== null,
    file: true,
  };
  return (
    <>
      {own && <Stale lab={lab} />}
      {own && <VersionChoice lab={lab} study={study} />}
      {own && (
        <Section title={ui('compare.title')}>
          {study.paired && <p class="verdict">{differenceInWords(own, study.paired)}</p>}
          {study.versions.map((version, index) => (
            <figure key={index}>
              <figcaption>
                <b>{versionCalled(study, index)}</b>
              </figcaption>
              <ShareChart rows={sharesOf(version)} />
            </figure>
          ))}
          <Means study={study} own={own} />
          <Provenance lab={lab} study={study} version={own} />
        </Section>
      )}
      <Section title={ui('compare.with')} about={ui('compare.about')}>
        {(['run', 'saved', 'file'] as const).map((rival) => (
          <button
            type="button"
            key={rival}
            class="rival"
            disabled={!isOffered[rival]}
            aria-disabled={!lab.isReady.value}
            onClick={() => lab.compare(rival)}
          >
            {ui(`compare.${rival}`)}
            {!isOffered[rival] && <small>{ui(`compare.${rival}.none`)}</small>}
          </button>
        ))}
      </Section>
    </>
  );
}

function differenceInWords(
  { bench, summary }: Version,
  { differences, changed }: NonNullable<Study['paired']>,
): string {
  if (changed === 0) return ui('compare.same');
  const { side, isSure, difference, low, high } = shiftIn(differences);
  const points = { difference: 100 * difference, low: 100 * low, high: 100 * high };
  const shift = ui(isSure ? 'compare.sure' : 'compare.unsure', { ...points, side: nameOfSide(bench, side) });
  return `${shift} ${ui('compare.changed', { changed, games: summary.games })}`;
}

function Means({ study, own }: { study: Study; own: Version }) {
  const rows = [
    { label: ui('lab.length'), of: ({ summary }: Version) => summary.turns },
    ...SIDES.map((side) => ({
      label: ui('lab.losses', { side: nameOfSide(own.bench, side) }),
      of: ({ summary }: Version) => summary.losses[side],
    })),
  ];
  return (
    <table class="ledger means">
      <thead>
        <tr>
          {[ui('compare.means'), versionCalled(study, 0), versionCalled(study, 1)].map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, of }, row) => (
          <tr key={row}>
            <th scope="row">{label}</th>
            {study.versions.map((version, index) => (
              <td key={index}>{tenths(of(version).mean)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

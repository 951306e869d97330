import type { Side } from '../../src/board/basics.ts';
import { inColour } from '../common/backdrop.ts';
import { Segments } from '../controls/choices.tsx';
import type { Bench } from '../editor/bench.ts';
import { ui } from '../texts/index.ts';
import type { Lab, Study, Version } from './lab.ts';
import { versionCalled } from './words.ts';

/** What a panel of results is given. */
export interface Findings {
  lab: Lab;
  study: Study;
  version: Version;
}

/** A square for the first side and a lozenge for the second. It stands beside words that say which. */
export const SideMark = ({ bench, side }: { bench: Bench; side: Side }) => (
  <i class="side-mark" data-side={side} style={inColour(bench.colours.value[side])} />
);

export function Stale({ lab }: { lab: Lab }) {
  if (!lab.isStale.value) return null;
  return (
    <p class="stale" role="status">
      <b>{ui('lab.stale')}</b> {ui('lab.stale.about')}
    </p>
  );
}

/** Which of a comparison's two versions is looked into. */
export function VersionChoice({ lab, study }: Omit<Findings, 'version'>) {
  if (study.versions.length < 2) return null;
  return (
    <Segments
      label={ui('compare.shown')}
      among={[0, 1]}
      chosen={lab.versionShown.value}
      called={(index) => versionCalled(study, index)}
      onChoose={(index) => (lab.versionShown.value = index)}
    />
  );
}

/** How many battles, who played them and on which seeds. */
export function Provenance({ lab, study, version }: Findings) {
  const { games: asked, players, seed } = study.terms;
  const { games } = version.summary;
  const [first = '', second = ''] = players.map((player) => ui(`seat.${player}`));
  return (
    <p class="about" data-games={games}>
      {ui('lab.played', { games, first, second, from: String(seed), to: String(seed + games - 1) })}
      {games < asked && lab.job.value?.kind !== 'run' && ` ${ui('lab.cancelled', { asked })}`}
    </p>
  );
}

export const SaveCsv = ({ lab, table }: { lab: Lab; table: 'battles' | 'units' }) => (
  <button type="button" disabled={lab.job.value?.kind === 'run'} onClick={() => lab.saveCsv(table)}>
    {ui('lab.csv')}
  </button>
);

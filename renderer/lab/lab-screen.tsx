import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { offerCommands } from '../commands.ts';
import { together } from '../common/together.ts';
import { Section } from '../controls/fields.tsx';
import { Rail } from '../controls/rail.tsx';
import { CheckList } from '../editor/checks.tsx';
import { BenchContext } from '../editor/context.ts';
import { DraftBar, draftCommands, keepSubmitted } from '../editor/draft-bar.tsx';
import { ask } from '../host.ts';
import { showEditor } from '../navigation.ts';
import { ui } from '../texts/index.ts';
import { BalancePanel } from './balance-panel.tsx';
import { BattlesPanel } from './battles-panel.tsx';
import { Hatching } from './charts.tsx';
import { ComparePanel } from './compare-panel.tsx';
import { HeatMap } from './heat-map.tsx';
import { type Lab, TABS, type Tab } from './lab.ts';
import { Stale, VersionChoice } from './parts.tsx';
import { ResultsPanel } from './results-panel.tsx';
import { RunBar } from './run-bar.tsx';
import { UnitsPanel } from './units-panel.tsx';

const ICONS: Record<Tab, string> = {
  results: 'M2.5 17h15M4.5 17v-6h3v6m1 0V4h3v13m1 0V8h3v9',
  units: 'M2.5 5h15v10h-15zm0 0 15 10m0-10-15 10',
  battles: 'M3 3l11 11m3-11L6 14m6 2 4-4M8 16l-4-4m10 2 3 3M6 14l-3 3',
  compare: 'M2.5 4h6v12h-6zm9 0h6v12h-6zM4.5 13v-3m2 3V8m7 5V7m2 6v-2',
  balance: 'M10 3v14m-3.5 0h7M4 5.5h12M4 5.5 1.5 12h5zm12 0L13.5 12h5z',
};
const PANELS = { results: ResultsPanel, units: UnitsPanel, battles: BattlesPanel };

const RUN_BUTTON = '.run-bar > button';
const focusOn = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

/** Leaving the screen, by whatever way, stops the job in hand. */
function attend(lab: Lab): () => void {
  void ask('labShown', true);
  const commands = {
    ...draftCommands(lab.bench, () => lab.map.value),
    play: () => lab.run(),
    lab: () => showEditor(lab.bench),
  };
  return together([keepSubmitted(lab.bench), offerCommands(() => ({ commands })), () => void ask('labShown', false)]);
}

export function LabScreen({ lab }: { lab: Lab }) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => attend(lab), [lab]);
  useLayoutEffect(() => {
    const { scroll = 0, game } = lab.leftAs ?? {};
    panel.current?.scrollTo(0, scroll);
    focusOn(game === undefined ? RUN_BUTTON : `[data-game="${game}"]`);
  }, [lab]);
  const tab = lab.tab.value;
  const isFromEditor = lab.from === 'editor';
  return (
    <BenchContext.Provider value={lab.bench}>
      <main class="lab" data-job={lab.job.value?.kind ?? 'none'}>
        <DraftBar {...(isFromEditor && { back: ui('editor.back'), onBack: () => showEditor(lab.bench) })}>
          {!isFromEditor && (
            <button type="button" onClick={() => showEditor(lab.bench)}>
              {ui('editor.mend')}
            </button>
          )}
        </DraftBar>
        <Rail
          label={ui('command.lab')}
          tabs={TABS}
          chosen={tab}
          iconOf={(one) => ICONS[one]}
          onChoose={(one) => (lab.tab.value = one)}
        />
        <section class="panel paper" role="tabpanel" tabIndex={0} aria-labelledby={`tab-${tab}`} key={tab} ref={panel}>
          {lab.faults.value.length > 0 && (
            <Section title={ui('play.unfit')} about={ui('lab.unfit')}>
              <CheckList checks={lab.faults.value} onGo={() => showEditor(lab.bench)} />
            </Section>
          )}
          <Panel lab={lab} tab={tab} />
        </section>
        <HeatMap lab={lab} />
        <RunBar lab={lab} />
        <Hatching />
      </main>
    </BenchContext.Provider>
  );
}

function Panel({ lab, tab }: { lab: Lab; tab: Tab }) {
  if (tab === 'compare') return <ComparePanel lab={lab} />;
  if (tab === 'balance') return <BalancePanel lab={lab} />;
  const [study, version, Findings] = [lab.study.value, lab.version.value, PANELS[tab]];
  if (!study || !version) return <Invitation lab={lab} />;
  return (
    <>
      <Stale lab={lab} />
      <VersionChoice lab={lab} study={study} />
      <Findings lab={lab} study={study} version={version} />
    </>
  );
}

function Invitation({ lab }: { lab: Lab }) {
  // This button goes with the first result, and the other one cancels.
  const start = () => {
    focusOn(RUN_BUTTON);
    void lab.run();
  };
  return (
    <Section title={ui('lab.question')}>
      <p class="verdict">{ui('lab.invitation')}</p>
      <p>{ui('lab.advice')}</p>
      <button type="button" class="primary" aria-disabled={!lab.isReady.value} onClick={start}>
        {lab.job.value?.kind === 'run' ? ui('doing.run') : ui('lab.runSome', { games: lab.terms.value.games })}
      </button>
      <p class="caveat">{ui('balance.caveat')}</p>
    </Section>
  );
}

import { effect, untracked, useSignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { numberingAfter } from '../../src/board/numbering.ts';
import { type Commands, onScreen, run } from '../commands.ts';
import { IconButton, withKey } from '../common/icon-button.tsx';
import { saveDraft } from '../navigation.ts';
import { change, language, settings } from '../settings.ts';
import { ui, written } from '../texts/index.ts';
import { type Bench, TABS, type Tab } from './bench.ts';
import { Checks, goToNextCheck } from './checks.tsx';
import { BenchContext, useBench } from './context.ts';
import { ForcesPanel } from './forces/forces-panel.tsx';
import { GroundPanel } from './ground/ground-panel.tsx';
import { HouseRulesPanel } from './house-rules/house-rules-panel.tsx';
import { PicturePanel } from './picture/picture-panel.tsx';
import { PlansPanel } from './plans/plans-panel.tsx';
import { PlayDialog } from './play-dialog.tsx';
import { Sheet, StatusLine } from './sheet.tsx';
import { SidesPanel } from './sides-panel.tsx';
import { StoryPanel } from './story-panel.tsx';
import { TriggersPanel } from './triggers/triggers-panel.tsx';
import { VictoryPanel } from './victory-panel.tsx';
import { ZonesPanel } from './zones/zones-panel.tsx';

/** An icon is strokes in a box of 20 by 20. */
const PANELS: Record<Tab, { Panel: ComponentType; icon: string }> = {
  ground: { Panel: GroundPanel, icon: 'M1.5 16 7 6l3.5 6 2.5-3.5L18.5 16zM14.5 4.5h.01' },
  picture: { Panel: PicturePanel, icon: 'M2.5 3.5h15v13h-15zm0 11 4.5-5 4 4.5 2.5-2.5 4 4M13 7.5h.01' },
  zones: { Panel: ZonesPanel, icon: 'M6 3h8l4 7-4 7H6l-4-7zM6 3l4 7-4 7m4-7h8' },
  sides: { Panel: SidesPanel, icon: 'M4 18V3h5L7.5 5.5 9 8H4m12 10V3h-5l1.5 2.5L11 8h5' },
  forces: { Panel: ForcesPanel, icon: 'M2.5 5h15v10h-15zm0 0 15 10m0-10-15 10' },
  plans: { Panel: PlansPanel, icon: 'M3 17c0-8 6-3 8-7 1-2 3-5 6-6m-5-1 5 1-1 5' },
  triggers: { Panel: TriggersPanel, icon: 'M11 2 4 11h5l-1 7 8-10h-5z' },
  victory: { Panel: VictoryPanel, icon: 'm10 2 2.4 5.3 5.6.6-4.2 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L2 7.9l5.6-.6z' },
  story: {
    Panel: StoryPanel,
    icon: 'M10 5C8 3.5 5 3.5 2.5 4v11.5c2.5-.5 5.5-.5 7.5 1 2-1.5 5-1.5 7.5-1V4C15 3.5 12 3.5 10 5v11.5',
  },
  rules: { Panel: HouseRulesPanel, icon: 'M2.5 3.5h15v13h-15zm0 4.3h15m-15 4.4h15M7.5 3.5v13m5-13v13' },
};

function commandsAt(bench: Bench, play: () => void): Commands {
  const map = bench.hand.map.value;
  return {
    undo: () => bench.undo(),
    redo: () => bench.redo(),
    save: () => saveDraft(bench, false),
    saveAs: () => saveDraft(bench, true),
    zoomIn: () => map?.zoomBy(1.3),
    zoomOut: () => map?.zoomBy(1 / 1.3),
    fit: () => map?.fit(),
    numbering: () => change({ numbering: numberingAfter(settings.numbering.value, bench.board.value.ground) }),
    checks: () => goToNextCheck(bench),
    play,
    ...bench.hand.tool.value?.commands,
  };
}

/** A button that leads to another form is gone after its click, and would leave the keyboard at the top of the page. */
function keepFocus({ currentTarget: panel }: Event): void {
  requestAnimationFrame(() => document.activeElement === document.body && (panel as HTMLElement).focus());
}

export function EditorScreen({ bench }: { bench: Bench }) {
  const playing = useSignal(false);
  useEffect(() => {
    const stops = [
      effect(() => {
        onScreen.value = {
          commands: commandsAt(bench, () => (playing.value = true)),
          key: (event) => bench.hand.key(event),
        };
      }),
      effect(() => void (bench.whole.value && language.value && untracked(() => bench.submit()))),
    ];
    return () => {
      for (const stop of stops) stop();
      bench.hand.drop();
    };
  }, [bench]);
  const tab = bench.tab.value;
  const { Panel } = PANELS[tab];
  return (
    <BenchContext.Provider value={bench}>
      <main class="editor" data-tab={tab} data-reviewed={bench.isReviewed.value}>
        <TopBar />
        <Rail />
        <section
          class="panel paper"
          role="tabpanel"
          tabIndex={-1}
          aria-labelledby={`tab-${tab}`}
          key={tab}
          onClickCapture={keepFocus}
        >
          <Panel />
        </section>
        <Sheet />
        <Checks />
        <StatusLine />
        {playing.value && <PlayDialog onClose={() => (playing.value = false)} />}
      </main>
    </BenchContext.Provider>
  );
}

function Rail() {
  const bench = useBench();
  const step = (event: KeyboardEvent) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = way && TABS.at((TABS.indexOf(bench.tab.value) + way) % TABS.length);
    if (!next) return;
    event.preventDefault();
    bench.open(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="rail" role="tablist" aria-orientation="vertical" aria-label={ui('editor.parts')} onKeyDown={step}>
      {TABS.map((tab) => (
        <button
          type="button"
          role="tab"
          key={tab}
          id={`tab-${tab}`}
          aria-selected={tab === bench.tab.value}
          tabIndex={tab === bench.tab.value ? 0 : -1}
          onClick={() => bench.open(tab)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d={PANELS[tab].icon} />
          </svg>
          {ui(`tab.${tab}`)}
        </button>
      ))}
    </div>
  );
}

function TopBar() {
  const { whole, history, standing, words } = useBench();
  const { fileName, unsaved } = standing.value;
  const state = fileName === null ? ui('editor.noFile') : unsaved ? ui('editor.edited', { name: fileName }) : fileName;
  return (
    <header class="top-bar">
      <button type="button" onClick={() => run('leave')}>
        ‹ {ui('battle.leave')}
      </button>
      <h1>{written(whole.value.title) || ui('editor.untitled')}</h1>
      <span class="turn">{words.value.word('ruleset.name')}</span>
      <p class="file-state">{state}</p>
      <span class="icons">
        <IconButton command="undo" icon="undo" unavailable={!history.value.past} />
        <IconButton command="redo" icon="redo" unavailable={!history.value.future} />
      </span>
      <button type="button" title={withKey(ui('battle.save'), 'save')} onClick={() => run('save')}>
        {ui('battle.save')}
      </button>
      <button type="button" class="primary" title={withKey(ui('editor.play'), 'play')} onClick={() => run('play')}>
        {ui('editor.play')}
      </button>
      <span class="icons">
        <IconButton command="shortcuts" icon="shortcuts" />
        <IconButton command="settings" icon="settings" />
      </span>
    </header>
  );
}

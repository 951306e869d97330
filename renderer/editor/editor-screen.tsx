import { useComputed, useSignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Commands, offerCommands } from '../commands.ts';
import { together } from '../common/together.ts';
import { CommandButton } from '../controls/buttons.tsx';
import { Rail } from '../controls/rail.tsx';
import { showLab } from '../navigation.ts';
import { ui } from '../texts/index.ts';
import { type Bench, TABS, type Tab } from './bench.ts';
import { Checks, goToNextCheck } from './checks.tsx';
import { BenchContext } from './context.ts';
import { DraftBar, draftCommands, keepSubmitted } from './draft-bar.tsx';
import { ForcesPanel } from './forces/forces-panel.tsx';
import { GroundPanel } from './ground/ground-panel.tsx';
import { HouseRulesPanel } from './house-rules/house-rules-panel.tsx';
import { PicturePanel } from './picture/picture-panel.tsx';
import { PlansPanel } from './plans/plans-panel.tsx';
import { PlayDialog } from './play-dialog.tsx';
import { Sheet } from './sheet.tsx';
import { SidesPanel } from './sides-panel.tsx';
import { StatusLine } from './status-line.tsx';
import { StoryPanel } from './story-panel.tsx';
import { TriggersPanel } from './triggers/triggers-panel.tsx';
import { VictoryPanel } from './victory-panel.tsx';
import { ZonesPanel } from './zones/zones-panel.tsx';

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
  return {
    ...draftCommands(bench, () => bench.hand.map.value),
    checks: () => goToNextCheck(bench),
    lab: () => showLab(bench, 'editor'),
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
  const isZoned = useComputed(() => bench.board.value.ground.zones.size > 0);
  useEffect(
    () =>
      together([
        offerCommands(() => ({
          commands: commandsAt(bench, () => (playing.value = true)),
          key: (event) => bench.hand.key(event),
        })),
        keepSubmitted(bench),
        () => bench.hand.drop(),
      ]),
    [bench],
  );
  const tab = bench.tab.value;
  const { Panel } = PANELS[tab];
  // Rules that play on hexes need no zones, but a map that was made for others may have some.
  const hasZones = bench.outfit.scale === 'zones' || isZoned.value || tab === 'zones';
  return (
    <BenchContext.Provider value={bench}>
      <main class="editor" data-tab={tab} data-reviewed={bench.isReviewed.value}>
        <DraftBar>
          <CommandButton command="lab" about={ui('lab.about')} />
          <CommandButton command="play" label={ui('editor.play')} class="primary" />
        </DraftBar>
        <Rail
          label={ui('editor.parts')}
          tabs={TABS.filter((one) => one !== 'zones' || hasZones)}
          chosen={tab}
          iconOf={(one) => PANELS[one].icon}
          onChoose={(one) => bench.open(one)}
        />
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

import { effect, signal, untracked } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { ClubBar, isClubNight, wantsSteps } from '../club/club-bar.tsx';
import { Ink } from '../club/ink.ts';
import { projectBattle } from '../club/projector.ts';
import { RollInHand } from '../club/steps.tsx';
import { offerCommands } from '../commands.ts';
import { together } from '../common/together.ts';
import { letGo } from '../controls/clicks.ts';
import { RulebookContext } from '../dice/rulebook.ts';
import { Reel } from '../replay/reel.ts';
import { ReplayPane, WhatIfBar } from '../replay/replay-pane.tsx';
import { settings } from '../settings.ts';
import { Umpire } from '../umpire/umpire.ts';
import { UmpirePanel, UmpireWarning } from '../umpire/umpire-panel.tsx';
import { BattleBar } from './battle-bar.tsx';
import { type Battle, BattleContext } from './context.ts';
import { Curtain } from './curtain.tsx';
import { Dialogs } from './dialogs.tsx';
import { Adviser } from './help/adviser.ts';
import { Coach } from './help/coach.ts';
import { CoachLine } from './help/coach-line.tsx';
import { Cursor } from './input/cursor.ts';
import { commandsOf, pressKey } from './input/keys.ts';
import { Pointer } from './input/pointer.ts';
import { MapPane } from './map/map-pane.tsx';
import { ActionBar } from './offers/action-bar.tsx';
import { PhaseTrack } from './phase-track.tsx';
import { LogPanel } from './sidebar/log-panel.tsx';
import { Score } from './sidebar/score.tsx';
import { UnitCard } from './sidebar/unit-card.tsx';
import { Lens } from './survey/lens.ts';
import type { Table } from './table/table.ts';

function battleAt(table: Table, coached: boolean): Battle {
  if (isClubNight.peek() && wantsSteps.peek()) table.stepping.value = true;
  const pointer = new Pointer(table);
  const [lens, cursor, coach] = [
    new Lens(table, pointer),
    new Cursor(table, pointer),
    new Coach(table, pointer, coached),
  ];
  const { bearing } = table.opening.update;
  const reel = bearing ? new Reel(table, bearing) : null;
  return {
    table,
    reel,
    pointer,
    lens,
    cursor,
    coach,
    adviser: new Adviser(table),
    ink: new Ink(),
    umpire: new Umpire(table, pointer),
    dialog: signal(null),
  };
}

/** A new question brings its unit into view, and the keyboard's cursor to it. */
function turnToQuestion({ table, pointer, cursor }: Battle): void {
  if (table.umpired.value) return;
  const { allowance, counters } = table.scene.value;
  const unit = counters.find(({ id }) => id === (allowance?.unit ?? pointer.subject.value));
  if (!unit) return;
  if (cursor.inUse.value) cursor.pointAtUnit(unit.id);
  else if (settings.follow.value) void table.map?.bringIntoView(unit.at, 0);
}

export function BattleScreen({ table, coached }: { table: Table; coached: boolean }) {
  const battle = useMemo(() => battleAt(table, coached), [table]);
  useEffect(
    () =>
      together([
        battle.umpire.attach(),
        projectBattle(battle),
        offerCommands(() => ({ commands: commandsOf(battle), key: (event) => pressKey(battle, event) })),
        effect(() => void (table.question.value && untracked(() => turnToQuestion(battle)))),
        ...[battle.pointer, battle.coach, battle.adviser, battle.reel].map((part) => () => part?.dispose()),
      ]),
    [battle],
  );
  const { inUse } = battle.cursor;
  const words = table.words.value;
  const rulebook = useMemo(() => ({ words, charts: table.playbill.charts }), [words]);
  return (
    <BattleContext.Provider value={battle}>
      <RulebookContext.Provider value={rulebook}>
        <main
          class="battle"
          aria-busy={table.isBusy.value}
          data-keys={inUse.value || undefined}
          inert={table.curtain.value !== null}
          onPointerDown={() => (inUse.value = false)}
          onClickCapture={letGo}
        >
          <div class="bars">
            <BattleBar />
            <PhaseTrack />
            <ClubBar />
            <WhatIfBar />
          </div>
          <MapPane />
          {battle.reel ? <ReplayPane reel={battle.reel} /> : <CoachLine />}
          <ActionBar />
          <aside class="paper">
            {table.umpired.value ? (
              <UmpirePanel />
            ) : (
              <>
                <Score />
                <RollInHand>
                  <UnitCard />
                </RollInHand>
              </>
            )}
            <LogPanel />
          </aside>
          <Dialogs />
          {battle.umpire.isWarning.value && <UmpireWarning />}
        </main>
      </RulebookContext.Provider>
      <Curtain />
    </BattleContext.Provider>
  );
}

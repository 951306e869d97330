import { useEffect, useMemo } from 'preact/hooks';
import { ActionBar } from './action-bar.tsx';
import { BattleContext } from './context.ts';
import { Curtain } from './curtain.tsx';
import { LogPanel } from './log-panel.tsx';
import { MapPane } from './map-pane.tsx';
import { Pointer } from './pointer.ts';
import { Score } from './score.tsx';
import { Lens } from './survey/lens.ts';
import type { Table } from './table.ts';
import { TopBar } from './top-bar.tsx';
import { UnitCard } from './unit-card.tsx';

export function BattleScreen({ table }: { table: Table }) {
  const battle = useMemo(() => {
    const pointer = new Pointer(table);
    return { table, pointer, lens: new Lens(table, pointer) };
  }, [table]);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog[open]') && battle.pointer.escape();
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      battle.pointer.dispose();
    };
  }, [battle]);
  return (
    <BattleContext.Provider value={battle}>
      <main class="battle" aria-busy={table.cue.value === null}>
        <TopBar />
        <MapPane />
        <ActionBar />
        <aside class="paper">
          <Score />
          <UnitCard />
          <LogPanel />
        </aside>
        <Curtain />
      </main>
    </BattleContext.Provider>
  );
}

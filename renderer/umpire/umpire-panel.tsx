import { useEffect } from 'preact/hooks';
import { useBattle } from '../battle/context.ts';
import { CommandButton, withKey } from '../controls/buttons.tsx';
import { Segments } from '../controls/choices.tsx';
import { Confirmation } from '../controls/modal.tsx';
import { ui } from '../texts/index.ts';
import { AddTab } from './add-tab.tsx';
import { Count } from './controls.tsx';
import { OverruleTab } from './overrule-tab.tsx';
import { RollsTab } from './rolls-tab.tsx';
import { TABS } from './umpire.ts';
import { UnitsTab } from './units-tab.tsx';

const PAGES = { units: UnitsTab, add: AddTab, overrule: OverruleTab, rolls: RollsTab };

/** It takes the place of the score and the unit's card. */
export function UmpirePanel() {
  const { umpire, table, scene } = useBattle();
  const [docket, tab] = [umpire.docket.value, umpire.tab.value];
  const Page = PAGES[tab];
  return (
    <section class="umpire panel" aria-label={ui('umpire.title')}>
      <header>
        <h2>{ui('umpire.title')}</h2>
        <CommandButton command="umpire" label={ui('umpire.leave')} class="primary" />
      </header>
      {docket && scene.turn > 0 && !scene.ending && (
        <Count
          label={ui('umpire.turn')}
          value={scene.turn}
          least={1}
          most={docket.lastTurn}
          onChange={(turn) => turn && umpire.rule({ do: 'turn', turn })}
        />
      )}
      {table.cue.value?.do === 'wait' && (
        <button type="button" title={withKey(ui('umpire.proceed'), 'forward')} onClick={() => table.proceed()}>
          {ui('umpire.proceed')}
        </button>
      )}
      <Segments
        label={ui('umpire.tabs')}
        among={TABS}
        chosen={tab}
        called={(one) => ui(`umpire.tab.${one}`)}
        onChoose={(one) => umpire.open(one)}
      />
      <div class="tab-page" key={tab}>
        {docket && <Page docket={docket} />}
      </div>
    </section>
  );
}

/** Over the map, so that nobody takes a ruling for a move. */
export function UmpireHint() {
  const { umpire } = useBattle();
  const isPairing = umpire.tab.value === 'overrule';
  const hint = isPairing ? (umpire.unit.value === null || umpire.target.value !== null ? 'first' : 'second') : 'map';
  return (
    <p class="umpire-hint" role="status">
      <b>{ui('umpire.title')}</b> · {umpire.errand.value?.hint ?? ui(`umpire.hint.${hint}`)}
    </p>
  );
}

export function UmpireWarning() {
  const { umpire, table } = useBattle();
  useEffect(() => table.hold(), [table]);
  return (
    <Confirmation
      title={ui('umpire.warning')}
      verb={ui('umpire.warning.verb')}
      onConfirm={() => umpire.enter()}
      onClose={() => (umpire.isWarning.value = false)}
    >
      <p>{ui('umpire.warning.about')}</p>
    </Confirmation>
  );
}

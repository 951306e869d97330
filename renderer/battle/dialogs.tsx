import { useEffect } from 'preact/hooks';
import { SIDES } from '../../src/board/basics.ts';
import { Primer } from '../briefing/primer.tsx';
import { Prose } from '../briefing/prose.tsx';
import { SpecialRules } from '../briefing/special-rules.tsx';
import { inColour } from '../common/backdrop.ts';
import { CloseButton, Confirmation, Modal } from '../controls/modal.tsx';
import { SettingToggle } from '../controls/settings.tsx';
import { ui, written } from '../texts/index.ts';
import { useBattle } from './context.ts';

/** The most units that a warning names. */
const MOST_NAMED = 8;

export function Dialogs() {
  const { table, dialog, words } = useBattle();
  const [question, doubted] = [table.question.value, table.doubted.value];
  const close = () => (dialog.value = null);
  if (dialog.value === 'briefing') return <Briefing onClose={close} />;
  if (!question) return null;
  if (dialog.value === 'concede') {
    return (
      <Confirmation
        title={ui('concede.title')}
        verb={ui('concede.verb')}
        onConfirm={() => table.choose({ verb: 'concede' })}
        onClose={close}
      >
        <p>{words.say({ key: 'concede.body', side: question.side === 0 ? 1 : 0 })}</p>
      </Confirmation>
    );
  }
  if (!doubted?.unused || !question.offers.includes(doubted)) return null;
  const names = doubted.unused
    .map((unit, index) => (index < MOST_NAMED ? words.unit(unit) : '…'))
    .slice(0, MOST_NAMED + 1);
  return (
    <Confirmation
      title={words.word(`unused.${doubted.action.verb}`, { ...doubted.label.values, count: doubted.unused.length })}
      verb={words.say(doubted.label)}
      onConfirm={() => table.choose(doubted.action)}
      onClose={() => (table.doubted.value = null)}
    >
      <p>{names.join(', ')}</p>
      {doubted.note && <p>{words.say(doubted.note)}.</p>}
      <SettingToggle name="warn" />
    </Confirmation>
  );
}

function Briefing({ onClose }: { onClose(): void }) {
  const { table } = useBattle();
  const { title, briefing, sides } = table.playbill;
  const viewer = table.viewer.value;
  useEffect(() => table.hold(), [table]);
  return (
    <Modal title={written(title)} onClose={onClose}>
      <SpecialRules playbill={table.playbill} />
      <Prose text={briefing} />
      {(viewer === 'all' ? SIDES : [viewer]).map((side) => (
        <section key={side} class="side-briefing" style={inColour(table.backdrop.colours[side])}>
          <h2>{written(sides[side].name)}</h2>
          <Prose text={sides[side].briefing} />
        </section>
      ))}
      <Primer playbill={table.playbill} />
      <CloseButton onClose={onClose} />
    </Modal>
  );
}

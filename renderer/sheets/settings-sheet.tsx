import { useEffect } from 'preact/hooks';
import { NUMBERINGS } from '../../src/board/numbering.ts';
import type { Habit } from '../../src/match/habits.ts';
import { LEVELS } from '../../src/texts/levels.ts';
import { SPEED_NAMES } from '../battle/table/show.ts';
import type { Table } from '../battle/table/table.ts';
import { Menu } from '../controls/choices.tsx';
import { Section } from '../controls/fields.tsx';
import { CloseButton, Modal } from '../controls/modal.tsx';
import { SettingMenu, SettingToggle } from '../controls/settings.tsx';
import { settings } from '../settings.ts';
import { ui } from '../texts/index.ts';

/** Each in its own language, so that whoever is lost in another can find theirs. */
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français', it: 'Italiano' };
const SCALES = [80, 90, 100, 110, 125, 150, 175, 200];
const HABITS: Habit[] = ['ask', 'always', 'never'];

/** `table` is the battle on screen, whose standing answers it offers too. */
export function SettingsSheet({ table, onClose }: { table: Table | null; onClose(): void }) {
  useEffect(() => table?.hold(), [table]);
  const scales = [...new Set([...SCALES, settings.scale.value])].sort((a, b) => a - b);
  return (
    <Modal title={ui('icon.settings')} class="settings" size="wide" onClose={onClose}>
      <div class="sheet-columns">
        <Section title={ui('settings.interface')}>
          <SettingMenu
            name="language"
            among={['system', 'en', 'fr', 'it']}
            called={(code) => (code === 'system' ? ui('setting.language.system') : LANGUAGE_NAMES[code])}
          />
          <SettingMenu name="scale" among={scales} called={(scale) => ui('setting.scale.value', { scale })} />
          <SettingMenu name="colours" among={['scenario', 'safe']} />
          <SettingMenu name="motion" among={['system', 'full', 'reduced']} />
          <SettingMenu name="numbering" among={NUMBERINGS} />
          <SettingToggle name="minimap" />
          <SettingToggle name="sound" />
        </Section>
        <Section title={ui('settings.play')}>
          <SettingMenu name="speed" among={SPEED_NAMES} called={(speed) => ui(`speed.${speed}`)} />
          <SettingMenu name="level" among={LEVELS} called={(level) => ui(`seat.${level}`)} />
          <SettingMenu name="undo" among={['free', 'strict']} />
          <SettingToggle name="follow" />
          <SettingToggle name="warn" />
        </Section>
        {table && table.viewer.value !== 'all' && table.curtain.value === null && <StandingAnswers table={table} />}
      </div>
      <CloseButton onClose={onClose} />
    </Modal>
  );
}

function StandingAnswers({ table }: { table: Table }) {
  return (
    <Section title={ui('settings.habits')}>
      {table.playbill.habits.map((kind) => (
        <Menu
          key={kind}
          label={table.words.value.word(`habit.${kind}`)}
          among={HABITS}
          chosen={table.habits.standing.value[kind] ?? 'ask'}
          called={(habit) => ui(`habit.${habit}`)}
          onChoose={(habit) => table.habits.set(kind, habit)}
        />
      ))}
    </Section>
  );
}

import { useEffect } from 'preact/hooks';
import { NUMBERINGS } from '../../src/board/numbering.ts';
import type { Habit } from '../../src/match/habits.ts';
import { LEVELS } from '../../src/texts/levels.ts';
import { SPEED_NAMES } from '../battle/table/show.ts';
import type { Table } from '../battle/table/table.ts';
import { CloseButton, Modal } from '../controls/modal.tsx';
import { Choice, Menu, Switch } from '../controls/settings.tsx';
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
    <Modal title={ui('icon.settings')} class="sheet settings" onClose={onClose}>
      <div class="columns">
        <section>
          <h3>{ui('settings.interface')}</h3>
          <Choice
            name="language"
            among={['system', 'en', 'fr', 'it']}
            called={(code) => (code === 'system' ? ui('setting.language.system') : LANGUAGE_NAMES[code])}
          />
          <Choice name="scale" among={scales} called={(scale) => ui('setting.scale.value', { scale })} />
          <Choice name="colours" among={['scenario', 'safe']} />
          <Choice name="motion" among={['system', 'full', 'reduced']} />
          <Choice name="numbering" among={NUMBERINGS} />
          <Switch name="minimap" />
          <Switch name="sound" />
        </section>
        <section>
          <h3>{ui('settings.play')}</h3>
          <Choice name="speed" among={SPEED_NAMES} called={(speed) => ui(`speed.${speed}`)} />
          <Choice name="level" among={LEVELS} called={(level) => ui(`seat.${level}`)} />
          <Choice name="undo" among={['free', 'strict']} />
          <Switch name="follow" />
          <Switch name="warn" />
        </section>
        {table && table.viewer.value !== 'all' && table.curtain.value === null && <StandingAnswers table={table} />}
      </div>
      <CloseButton onClose={onClose} />
    </Modal>
  );
}

function StandingAnswers({ table }: { table: Table }) {
  return (
    <section>
      <h3>{ui('settings.habits')}</h3>
      {table.playbill.habits.map((kind) => (
        <Menu
          key={kind}
          label={table.words.value.word(`habit.${kind}`)}
          among={HABITS}
          chosen={table.habits.value[kind] ?? 'ask'}
          called={(habit) => ui(`habit.${habit}`)}
          onChoose={(habit) => table.setHabit(kind, habit)}
        />
      ))}
    </section>
  );
}

import { Aids } from './aids/aids-dialog.tsx';
import { BattleScreen } from './battle/battle-screen.tsx';
import { BriefingScreen } from './briefing/briefing-screen.tsx';
import { sheet } from './commands.ts';
import { CloseButton, Modal } from './controls/modal.tsx';
import { EditorScreen } from './editor/editor-screen.tsx';
import { NewScenario } from './editor/new/new-scenario.tsx';
import { ExportDialog } from './exchange/export-dialog.tsx';
import { ImportDialog } from './exchange/import-dialog.tsx';
import { importing } from './exchange/importing.ts';
import { troubles } from './host.ts';
import { LabChooser } from './lab/chooser.tsx';
import { LabScreen } from './lab/lab-screen.tsx';
import { screen } from './navigation.ts';
import { notice, type Notice as Said, toast } from './notices.ts';
import { SettingsSheet } from './sheets/settings-sheet.tsx';
import { ShortcutSheet } from './sheets/shortcut-sheet.tsx';
import { StartScreen } from './start/start-screen.tsx';
import { ui } from './texts/index.ts';
import { FreeTable } from './umpire/free-table.tsx';

export function App() {
  const shown = screen.value;
  const close = () => (sheet.value = null);
  return (
    <>
      {shown?.name === 'start' && <StartScreen />}
      {shown?.name === 'briefing' && (
        <BriefingScreen key={shown.listing} listing={shown.listing} warnings={shown.warnings} />
      )}
      {shown?.name === 'battle' && <BattleScreen key={shown.table} table={shown.table} coached={shown.coached} />}
      {shown?.name === 'editor' && <EditorScreen key={shown.bench} bench={shown.bench} />}
      {shown?.name === 'lab' && <LabScreen key={shown.lab} lab={shown.lab} />}
      {sheet.value === 'lab' && <LabChooser onClose={close} />}
      {sheet.value === 'freeTable' && <FreeTable onClose={close} />}
      {sheet.value === 'export' && <ExportDialog onClose={close} />}
      {importing.value && <ImportDialog key={importing.value} survey={importing.value} />}
      <Aids />
      {sheet.value === 'design' && <NewScenario onClose={close} />}
      {sheet.value === 'settings' && (
        <SettingsSheet table={shown?.name === 'battle' ? shown.table : null} onClose={close} />
      )}
      {sheet.value === 'shortcuts' && <ShortcutSheet onClose={close} />}
      {notice.value && <Notice {...notice.value} onClose={() => (notice.value = null)} />}
      {troubles.value.length > 0 && (
        <Notice title={ui('notice.trouble')} lines={troubles.value} onClose={() => (troubles.value = [])} />
      )}
      <div class="toast" role="status">
        {toast.value}
      </div>
    </>
  );
}

function Notice({ title, lines, remedy, onClose }: Said & { onClose(): void }) {
  const mend = () => {
    onClose();
    remedy?.run();
  };
  return (
    <Modal title={title} class="notice" onClose={onClose}>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <CloseButton onClose={onClose}>
        {remedy && (
          <button type="button" onClick={mend}>
            {remedy.label}
          </button>
        )}
      </CloseButton>
    </Modal>
  );
}

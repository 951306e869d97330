import { BattleScreen } from './battle/battle-screen.tsx';
import { screen } from './navigation.ts';
import { notice, toast } from './notices.ts';
import { Modal } from './shared/modal.tsx';
import { BriefingScreen } from './start/briefing-screen.tsx';
import { StartScreen } from './start/start-screen.tsx';
import { ui } from './texts/index.ts';

export function App() {
  const shown = screen.value;
  return (
    <>
      {shown?.name === 'start' && <StartScreen />}
      {shown?.name === 'briefing' && <BriefingScreen key={shown.listing} listing={shown.listing} />}
      {shown?.name === 'battle' && <BattleScreen key={shown.table} table={shown.table} />}
      <Notice />
      <div class="toast" role="status">
        {toast.value}
      </div>
    </>
  );
}

function Notice() {
  if (!notice.value) return null;
  const { title, lines } = notice.value;
  const dismiss = () => (notice.value = null);
  return (
    <Modal title={title} class="notice" onClose={dismiss}>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <footer>
        <button type="button" class="primary" onClick={dismiss}>
          {ui('common.close')}
        </button>
      </footer>
    </Modal>
  );
}

import { useSignal } from '@preact/signals';
import { Toggle } from '../controls/fields.tsx';
import { Footer, Modal } from '../controls/modal.tsx';
import { ask } from '../host.ts';
import { ui, written } from '../texts/index.ts';
import type { Reel } from './reel.ts';
import { useNextMove } from './timeline.tsx';

const MOST_LETTERS = 2000;

/** Writes the caption for this point of a replay, and may hand the next move to the learner. */
export function CaptionDialog({ reel, onClose }: { reel: Reel; onClose(): void }) {
  const { page } = reel.bearing;
  const was = { text: written(page?.text ?? ''), hint: page?.hint == null ? null : written(page.hint) };
  const text = useSignal(was.text);
  const hint = useSignal(was.hint ?? '');
  const asks = useSignal(was.hint !== null);
  const move = useNextMove(reel);
  const keep = (event: Event) => {
    event.preventDefault();
    onClose();
    void reel.request(() => ask('caption', { text: text.value.trim(), hint: asks.value ? hint.value.trim() : null }));
  };
  // Escape would throw away what has been typed.
  const guard = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && (text.value !== was.text || hint.value !== (was.hint ?? ''))) event.preventDefault();
  };
  return (
    <Modal title={ui('caption.title')} class="caption-form" onClose={onClose}>
      <form class="form" onSubmit={keep} onKeyDown={guard}>
        <label>
          {ui('caption.text')}
          <textarea
            rows={3}
            required
            autofocus
            maxLength={MOST_LETTERS}
            value={text}
            onInput={({ currentTarget }) => (text.value = currentTarget.value)}
          />
        </label>
        <Toggle
          label={ui('caption.asks')}
          on={asks.value}
          disabled={move === null && was.hint === null}
          onChange={(on) => (asks.value = on)}
        />
        <p class="about">{move === null ? ui('caption.noChoice') : ui('replay.next', { move })}</p>
        {asks.value && (
          <label>
            {ui('caption.hint')}
            <textarea
              rows={2}
              maxLength={MOST_LETTERS}
              value={hint}
              onInput={({ currentTarget }) => (hint.value = currentTarget.value)}
            />
          </label>
        )}
        <Footer verb={ui('caption.keep')} onClose={onClose}>
          {page && (
            <button type="button" onClick={() => (reel.dialog.value = 'delete')}>
              {ui('caption.delete')}
            </button>
          )}
        </Footer>
      </form>
    </Modal>
  );
}

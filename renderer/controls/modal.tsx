import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ui } from '../texts/index.ts';

interface Props {
  title: string;
  class: string;
  /** Called on Escape. */
  onClose(): void;
  children: ComponentChildren;
}

export function Modal({ title, class: kind, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The button that takes the focus may be at the foot of a long page.
    dialog.current?.scrollTo(0, 0);
    // The browser gives the focus back to a dialog's opener only if it is closed, not if it is removed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}

/** The foot of a dialog that decides nothing. */
export function CloseButton({ onClose, children }: Pick<Props, 'onClose'> & { children?: ComponentChildren }) {
  return (
    <footer>
      {children}
      <button type="button" class="primary" onClick={onClose}>
        {ui('common.close')}
      </button>
    </footer>
  );
}

/** Asks before something is given up. The safe answer has the focus. */
export function Confirmation({
  title,
  verb,
  onConfirm,
  onClose,
  children,
}: Omit<Props, 'class'> & { verb: string; onConfirm(): void }) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Modal title={title} class="confirmation" onClose={onClose}>
      {children}
      <footer>
        <button type="button" autofocus onClick={onClose}>
          {ui('common.back')}
        </button>
        <button type="button" class="primary" onClick={confirm}>
          {verb}
        </button>
      </footer>
    </Modal>
  );
}

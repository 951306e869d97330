import type { ComponentChildren } from 'preact';
import { createPortal } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ui } from '../texts/index.ts';

interface Props {
  title: string;
  class?: string;
  size?: 'narrow' | 'wide';
  /** Called on Escape. */
  onClose(): void;
  children: ComponentChildren;
}

/** It lies outside whatever opened it, so as to take none of that one's styles and clicks. */
export function Modal({ title, class: kind, size, onClose, children }: Props) {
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
  return createPortal(
    <dialog ref={dialog} class={kind} data-size={size} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>,
    document.body,
  );
}

interface FooterProps {
  /** What the dialog is for. */
  verb: string;
  disabled?: boolean;
  /** The button that has the focus at first. */
  focus?: 'back' | 'verb';
  /** Without this, the verb submits the form that it is in. */
  onConfirm?(): unknown;
  onClose(): void;
  /** They stand apart, at the left. */
  children?: ComponentChildren;
}

/** The foot of a dialog that decides something. */
export function Footer({ verb, disabled, focus, onConfirm, onClose, children }: FooterProps) {
  return (
    <footer>
      <div>{children}</div>
      <button type="button" autofocus={focus === 'back'} onClick={onClose}>
        {ui('common.back')}
      </button>
      <button
        type={onConfirm ? 'button' : 'submit'}
        class="primary"
        autofocus={focus === 'verb'}
        disabled={disabled}
        onClick={onConfirm}
      >
        {verb}
      </button>
    </footer>
  );
}

/** The foot of one that decides nothing. */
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
}: Props & { verb: string; onConfirm(): void }) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Modal title={title} size="narrow" onClose={onClose}>
      {children}
      <Footer verb={verb} focus="back" onConfirm={confirm} onClose={onClose} />
    </Modal>
  );
}

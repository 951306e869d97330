import type { ComponentChildren } from 'preact';
import { run } from '../commands.ts';
import { ui } from '../texts/index.ts';
import { BackButton, CommandIcon } from './buttons.tsx';

interface Props {
  /** Where the way back leads; by default, to the scenarios. */
  back?: string | undefined;
  onBack?: (() => unknown) | undefined;
  children: ComponentChildren;
}

/** Every screen that the start screen leads to has the way back at its left, and the same two buttons at its right. */
export function TopBar({ back = ui('common.scenarios'), onBack = () => run('leave'), children }: Props) {
  return (
    <header class="top-bar">
      <BackButton to={back} onClick={onBack} />
      {children}
      <AppButtons />
    </header>
  );
}

export const AppButtons = () => (
  <span class="icons">
    <CommandIcon command="shortcuts" icon="shortcuts" />
    <CommandIcon command="settings" icon="settings" />
  </span>
);

import type { Command } from '../../src/texts/shortcuts.ts';
import { KEYS } from '../../src/texts/shortcuts.ts';
import { keyInWords, run } from '../commands.ts';
import { ui } from '../texts/index.ts';
import type { IconName } from './icon.tsx';
import { Icon } from './icon.tsx';

/** A name with its command's key, for a tooltip. */
export function withKey(label: string, command?: Command): string {
  const key = command && KEYS[command][0];
  return key ? `${label} (${keyInWords(key)})` : label;
}

interface CommandProps {
  command: Command;
  /** In place of the command's name. */
  label?: string;
  /** In place of the label, in the tooltip. */
  about?: string;
  /** With this it is a switch. */
  pressed?: boolean;
  class?: string;
}

export function CommandButton({
  command,
  label = ui(`command.${command}`),
  about = label,
  pressed,
  class: kind,
}: CommandProps) {
  return (
    <button
      type="button"
      class={kind}
      aria-pressed={pressed}
      title={withKey(about, command)}
      onClick={() => run(command)}
    >
      {label}
    </button>
  );
}

interface IconProps {
  label: string;
  icon: IconName;
  /** The command whose key does the same. */
  command?: Command;
  /** It still answers a click, with the reason why it cannot be done. */
  unavailable?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  onClick(): unknown;
}

export function IconButton({ label, icon, command, unavailable, pressed, expanded, onClick }: IconProps) {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      aria-disabled={unavailable}
      aria-pressed={pressed}
      aria-expanded={expanded}
      title={withKey(label, command)}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Its words are `icon.COMMAND`. */
export const CommandIcon = (props: Omit<IconProps, 'label' | 'onClick'> & { command: Command }) => (
  <IconButton {...props} label={ui(`icon.${props.command}`)} onClick={() => run(props.command)} />
);

export const BackButton = ({ to, onClick }: { to: string; onClick(): unknown }) => (
  <button type="button" onClick={onClick}>
    ‹ {to}
  </button>
);

export const ZoomButtons = () => (
  <>
    <CommandIcon command="zoomIn" icon="plus" />
    <CommandIcon command="zoomOut" icon="minus" />
    <CommandIcon command="fit" icon="frame" />
  </>
);

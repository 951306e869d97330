import { type Command, KEYS } from '../../src/texts/shortcuts.ts';
import { run } from '../commands.ts';
import { keyInWords } from '../sheets/shortcut-sheet.tsx';
import { ui } from '../texts/index.ts';

const SPEAKER = 'M3 8h3l4-4v12l-4-4H3z';

/** Strokes in a box of 20 by 20. */
const ICONS = {
  undo: 'M7 3 3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8',
  redo: 'm13 3 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4',
  flag: 'M5 18V3m0 1c4-2 6 2 11 0v7c-5 2-7-2-11 0',
  sound: `${SPEAKER}M13 7.5a4 4 0 0 1 0 5M15.5 5a7.5 7.5 0 0 1 0 10`,
  silence: `${SPEAKER}M13 7.5l5 5m0-5-5 5`,
  settings: 'M3 5h14M3 10h14M3 15h14M7 3v4M13 8v4M8 13v4',
  shortcuts: 'M2 5h16v10H2zM5.5 8.5h.01M8.5 8.5h.01M11.5 8.5h.01M14.5 8.5h.01M6.5 12h7',
};

/** A command's name with its key, for a tooltip. */
export function withKey(label: string, command: Command): string {
  const [key] = KEYS[command];
  return key ? `${label} (${keyInWords(key)})` : label;
}

interface Props {
  command: Command;
  icon: keyof typeof ICONS;
  /** It still answers a click, with the reason why it cannot be done. */
  unavailable?: boolean;
  pressed?: boolean;
}

export function IconButton({ command, icon, unavailable, pressed }: Props) {
  const label = ui(`icon.${command}`);
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      aria-disabled={unavailable}
      aria-pressed={pressed}
      title={withKey(label, command)}
      onClick={() => run(command)}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

import { effect, signal } from '@preact/signals';
import { type Command, KEYS } from '../src/texts/shortcuts.ts';
import { openAid } from './aids/aids.ts';
import { switchProjector } from './club/projector.ts';
import { chooseMap } from './exchange/importing.ts';
import { leave, openFile, openLaunched } from './navigation.ts';
import { remark } from './notices.ts';
import { change, settings } from './settings.ts';
import { ui } from './texts/index.ts';

export type Commands = Partial<Record<Command, () => unknown>>;

export const IS_MAC = navigator.platform.startsWith('Mac');

/** The dialog that is open over any screen. */
export const sheet = signal<'settings' | 'shortcuts' | 'design' | 'lab' | 'freeTable' | 'export' | null>(null);

/** What a screen can do, besides what can be done anywhere. `key` takes a key of its own, and says if it did. */
interface Abilities {
  commands: Commands;
  key?(event: KeyboardEvent): boolean;
}

const onScreen = signal<Abilities | null>(null);

/** Offers a screen's commands, following any signal that `read` reads. Returns what withdraws them. */
export const offerCommands = (read: () => Abilities): (() => void) =>
  effect(() => {
    onScreen.value = read();
    return () => {
      onScreen.value = null;
    };
  });

const ANYWHERE: Commands = {
  open: openFile,
  import: () => chooseMap(),
  export: () => (sheet.value = 'export'),
  leave,
  projector: () => switchProjector(),
  reference: () => openAid('reference'),
  calculator: () => openAid('calculator'),
  design: () => (sheet.value = 'design'),
  lab: () => (sheet.value = 'lab'),
  mute: () => change({ sound: !settings.sound.value }),
  settings: () => (sheet.value = 'settings'),
  shortcuts: () => (sheet.value = 'shortcuts'),
};

export function run(command: Command): void {
  void (onScreen.value?.commands[command] ?? ANYWHERE[command])?.();
}

export const keyInWords = (key: string): string =>
  key.replace('Mod+', IS_MAC ? '⌘' : 'Ctrl+').replace(/Shift|Space|Enter|Escape|Tab/g, (name) => ui(`key.${name}`));

/** As `KEYS` writes it. Shift counts only with a letter, since keyboards differ in which signs need it. */
function nameOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  const modifiers = `${(IS_MAC ? metaKey : ctrlKey) ? 'Mod+' : ''}${shiftKey && isLetter ? 'Shift+' : ''}`;
  return modifiers + (key === ' ' ? 'Space' : isLetter ? key.toUpperCase() : key);
}

const COMMANDS = new Map(Object.entries(KEYS).flatMap(([id, keys]) => keys.map((key) => [key, id as Command])));

const TYPED = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])';

export const isTyping = (target: EventTarget | null): boolean => target instanceof Element && target.matches(TYPED);

/** A key that the control with the focus has a use for. */
function isSpokenFor({ target, key }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (/^F\d+$/.test(key)) return false;
  if (isTyping(target)) return !name.startsWith('Mod+') || /^Mod\+(Shift\+)?[YZ]$/.test(name);
  if (target.matches('input, select') && (key === 'Delete' || key === 'Backspace')) return true;
  if (target.matches('input')) return key.startsWith('Arrow') || key === 'Enter' || key === ' ';
  if (target.matches('select') && key.startsWith('Arrow')) return true;
  return target.matches('button, summary, select') && (key === 'Enter' || key === ' ');
}

function onKey(event: KeyboardEvent): void {
  const name = nameOf(event);
  if (event.altKey || (IS_MAC ? event.ctrlKey : event.metaKey) || event.defaultPrevented) return;
  if (isSpokenFor(event, name) || (document.querySelector('dialog[open]') && !/^Mod\+(Shift\+)?S$/.test(name))) return;
  const command = COMMANDS.get(name);
  if (!name.startsWith('Mod+') && onScreen.value?.key?.(event)) event.preventDefault();
  else if (command) {
    event.preventDefault();
    run(command);
  }
}

export function listen(): void {
  window.sandtable.onMenu(run);
  window.sandtable.onNews(({ summons }) => {
    if (summons === 'copy') remark(ui('notice.openAlready'));
    if (summons !== 'file') return;
    sheet.value = null;
    void openLaunched();
  });
  addEventListener('keydown', onKey);
}

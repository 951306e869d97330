import { basename, dirname } from 'node:path';
import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Language } from '../../src/board/basics.ts';
import { type Command, isOfUse, KEYS, type Place } from '../../src/texts/shortcuts.ts';
import { wordsIn } from '../texts.ts';

const IS_MAC = process.platform === 'darwin';
const LINE = { type: 'separator' } as const;

interface Recent {
  all: readonly string[];
  open(file: string): void;
  forget(): void;
}

export function menuOf(language: Language, place: Place, recent: Recent, send: (command: Command) => void): Menu {
  const words = wordsIn(language);
  // The page handles the keys, so the menu only shows them. A Mac would take a bare letter from a text field.
  const keyOf = ([key]: readonly string[]) => (IS_MAC && !key?.startsWith('Mod') ? undefined : key);
  const entries = (...ids: Command[]) =>
    ids.map((id) => ({
      id,
      label: words.word(`command.${id}`),
      accelerator: keyOf(KEYS[id])?.replace('Mod', 'CommandOrControl'),
      registerAccelerator: false,
      enabled: isOfUse(id, place),
      click: () => send(id),
    }));
  const roles = (...names: NonNullable<MenuItemConstructorOptions['role']>[]) =>
    names.map((role) => ({ role, label: words.word(`menu.${role}`) }));
  const menu = (name: string, ...groups: MenuItemConstructorOptions[][]) => ({
    label: words.word(`menu.${name}`),
    submenu: groups
      .filter((group) => group.length > 0)
      .flatMap((group, index) => (index > 0 ? [LINE, ...group] : group)),
  });
  const recentFiles = recent.all.map((file, index) => ({
    id: `recent${index}`,
    // One ampersand would mark a key.
    label: `${basename(file)} — ${basename(dirname(file))}`.replaceAll('&', '&&'),
    click: () => recent.open(file),
  }));
  const forget = { label: words.word('menu.forget'), click: recent.forget };
  return Menu.buildFromTemplate([
    ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
    menu(
      'file',
      [
        ...entries('leave', 'design', 'lab', 'open'),
        { ...menu('recent', recentFiles, [forget]), enabled: recentFiles.length > 0 },
        ...entries('save', 'saveAs'),
      ],
      entries('import', 'export'),
      entries('settings'),
      roles('quit'),
    ),
    menu('edit', entries('undo', 'redo'), roles('cut', 'copy', 'paste', 'selectAll')),
    place === 'editor' || place === 'lab'
      ? menu('scenario', entries('play', 'checks'), entries('duplicate', 'turnRight', 'turnLeft', 'remove'))
      : menu(
          'battle',
          entries('nextUnit', 'previousUnit', 'nextTarget', 'finish'),
          entries('hint', 'playHint'),
          entries('moveNow', 'skip', 'pause'),
          entries('briefing', 'log'),
          entries('concede'),
        ),
    menu('view', entries('zoomIn', 'zoomOut', 'fit'), entries('overlay', 'previousOverlay', 'sight', 'numbering'), [
      ...entries('mute'),
      ...roles('togglefullscreen'),
    ]),
    menu(
      'club',
      entries('club', 'projector', 'pointer'),
      entries('stepByStep', 'realDice', 'forward', 'back'),
      entries('showAll', 'umpire', 'replay'),
      entries('calculator', 'reference'),
    ),
    menu('help', entries('shortcuts', 'coach'), IS_MAC ? [] : roles('about')),
  ]);
}

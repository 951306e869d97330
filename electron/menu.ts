import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from './api.ts';

export function menuOf(send: (command: MenuCommand) => void): Menu {
  const entry = (id: MenuCommand, label: string, accelerator: string) => ({
    id,
    label,
    accelerator,
    click: () => send(id),
  });
  const appMenu: MenuItemConstructorOptions[] = process.platform === 'darwin' ? [{ role: 'appMenu' }] : [];
  return Menu.buildFromTemplate([
    ...appMenu,
    {
      label: '&File',
      submenu: [
        entry('leave', '&New battle…', 'CommandOrControl+N'),
        entry('open', '&Open…', 'CommandOrControl+O'),
        entry('save', '&Save battle', 'CommandOrControl+S'),
        entry('saveAs', 'Save battle &as…', 'CommandOrControl+Shift+S'),
        { type: 'separator' },
        { role: 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        entry('zoomIn', 'Zoom &in', 'CommandOrControl+='),
        entry('zoomOut', 'Zoom &out', 'CommandOrControl+-'),
        entry('fit', '&Whole map', 'CommandOrControl+0'),
        { type: 'separator' },
        { role: 'togglefullscreen' },
      ],
    },
  ]);
}

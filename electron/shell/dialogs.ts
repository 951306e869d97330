import { existsSync } from 'node:fs';
import { extname, isAbsolute, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Dialogs } from '../host/host.ts';
import type { Profile } from '../profile/profile.ts';
import { wordsIn } from '../texts.ts';

/** An export is named by its extension. */
const EXTENSIONS: Record<string, string> = {
  battle: 'battle',
  scenario: 'sandtable',
  table: 'csv',
  mapping: 'mapping',
};
const OPENABLE = { map: ['tmx', 'tmj', 'json', 'map', 'board'], mapping: ['mapping', 'json'] };

export function dialogsOf(window: BrowserWindow, profile: Profile): Dialogs {
  const word = (name: string) => wordsIn(profile.language).word(`dialog.${name}`);
  return {
    async fileToOpen(kind) {
      const filters = [
        kind
          ? { name: word(`files.${kind}`), extensions: OPENABLE[kind] }
          : { name: word('openable'), extensions: ['battle', 'sandtable', 'json'] },
        { name: word('anyFile'), extensions: ['*'] },
      ];
      const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters });
      return filePaths[0] ?? null;
    },

    async fileToSave(suggestion, kind) {
      const extension = EXTENSIONS[kind] ?? kind;
      const name = kind in EXTENSIONS ? word(`files.${kind}`) : kind.toUpperCase();
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: isAbsolute(suggestion) ? suggestion : join(app.getPath('documents'), suggestion),
        filters: [{ name, extensions: [extension] }],
        properties: ['showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      // The dialog asked before overwriting the name that was typed, not this one.
      const extended = `${filePath}.${extension}`;
      return extname(filePath) === '' && !existsSync(extended) ? extended : filePath;
    },

    async aboutUnsaved(kind) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'question',
        message: word(`unsaved.${kind}`),
        buttons: ['save', 'discard', 'cancel'].map(word),
        defaultId: 0,
        cancelId: 2,
      });
      return (['save', 'discard'] as const)[response] ?? 'cancel';
    },
  };
}

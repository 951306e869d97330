import { existsSync } from 'node:fs';
import { extname, isAbsolute, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Dialogs } from './host.ts';
import type { Profile } from './profile.ts';
import { wordsIn } from './texts.ts';

const EXTENSIONS = { battle: 'battle', scenario: 'sandtable', table: 'csv' };

export function dialogsOf(window: BrowserWindow, profile: Profile): Dialogs {
  const word = (name: string) => wordsIn(profile.language).word(`dialog.${name}`);
  return {
    async fileToOpen() {
      const filters = [
        { name: word('openable'), extensions: ['battle', 'sandtable', 'json'] },
        { name: word('anyFile'), extensions: ['*'] },
      ];
      const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters });
      return filePaths[0] ?? null;
    },

    async fileToSave(suggestion, kind) {
      const extension = EXTENSIONS[kind];
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: isAbsolute(suggestion) ? suggestion : join(app.getPath('documents'), suggestion),
        filters: [{ name: word(`files.${kind}`), extensions: [extension] }],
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

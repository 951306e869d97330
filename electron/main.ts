import module from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { isCommand } from '../src/cli/words.ts';

/** Electron's Node has this, and Node 20, whose types these are, does not. */
const { enableCompileCache } = module as typeof module & { enableCompileCache(folder: string): void };

/** Unless the app is packaged, the first word that is not an option is its own folder. */
function wordsGiven(): string[] {
  const words = process.argv.slice(1).filter((word) => word !== '--no-sandbox');
  const own = app.isPackaged ? -1 : words.findIndex((word) => !word.startsWith('-'));
  return words.filter((_, index) => index !== own);
}

const words = wordsGiven();
if (isCommand(words)) {
  // A packaged app is the command too. Electron waits for this module, so no display is needed.
  const { runInTerminal } = await import('./terminal.ts');
  const code = await runInTerminal(words, async () => null);
  process.stdout.write('', () => process.exit(code));
  await new Promise(() => {});
}
// What is imported from here on is parsed at the first launch only.
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
export const { startApp, openWindow } = await import('./shell/app.ts');
startApp(words);

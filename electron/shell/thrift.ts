import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/**
 * Left to itself, V8 lets each process's garbage grow to several times what is in use: 300 MB more over a few quick
 * battles. It is called before the app is ready, and leaves alone flags that the user has given.
 */
export function spareMemory(): void {
  const { commandLine } = app;
  // Nothing goes to the network, so its service needs no process of its own.
  if (!commandLine.hasSwitch('enable-features'))
    commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  if (commandLine.hasSwitch('js-flags')) return;
  commandLine.appendSwitch('js-flags', '--max-semi-space-size=4 --memory-saver-mode --heap-growing-percent=15');
  // This process has its heap already, so only its growth can be set. That binds its worker threads too, which
  // would think a fifth more slowly if they did not start with room.
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=15 --min-semi-space-size=16');
}

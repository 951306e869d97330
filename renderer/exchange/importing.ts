import { signal } from '@preact/signals';
import type { Input, Reply } from '../../electron/host/api.ts';
import { ask } from '../host.ts';
import { pausing, showOpened } from '../navigation.ts';
import { remark } from '../notices.ts';
import { ui } from '../texts/index.ts';

export type Survey = NonNullable<NonNullable<Reply<'chooseMap'>>['survey']>;

/** The map whose table of tiles is on show. */
export const importing = signal<Survey | null>(null);

export const chooseMap = (dropped = false) =>
  pausing('import.failed', async () => {
    const chosen = await ask('chooseMap', { dropped });
    if (chosen?.survey) importing.value = chosen.survey;
    else showOpened(chosen?.opened ?? null);
  });

export const openInEditor = (input: Input<'importMap'>) =>
  pausing('import.failed', async () => {
    const design = await ask('importMap', input);
    if (!design) return;
    importing.value = null;
    showOpened({ design, warnings: [] });
    remark(ui('import.done'));
  });

/** Takes any file that is dropped on the window, but for a picture, which is the editor's to take. */
export function takeDrops(): void {
  const take = (event: DragEvent) => {
    const [item] = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    // A file has no name until it is dropped.
    const file = event.type === 'drop' ? item?.getAsFile() : null;
    const isPicture = item?.type.startsWith('image/') || /\.(png|jpe?g|webp)$/i.test(file?.name ?? '');
    if (!item || isPicture || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (file) void window.sandtable.drop(file).then(() => chooseMap(true));
  };
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { capture: true });
}

import { effect, untracked } from '@preact/signals';
import type { ComponentProps } from 'preact';
import type { Commands } from '../commands.ts';
import { mapCommands } from '../common/map-keys.ts';
import { CommandButton, CommandIcon } from '../controls/buttons.tsx';
import { TopBar } from '../controls/top-bar.tsx';
import type { MapView } from '../map/types.ts';
import { saveDraft } from '../navigation.ts';
import { language } from '../settings.ts';
import { titled, ui } from '../texts/index.ts';
import type { Bench } from './bench.ts';
import { useBench } from './context.ts';

// What the two screens that hold a draft have in common: the editor and the lab.

/** Hands in each change of the draft. Gives what ends that. */
export const keepSubmitted = (bench: Bench): (() => void) =>
  effect(() => void (bench.whole.value && language.value && untracked(() => bench.submit())));

export const draftCommands = (bench: Bench, map: () => MapView | null): Commands => ({
  undo: () => bench.undo(),
  redo: () => bench.redo(),
  save: () => saveDraft(bench, false),
  saveAs: () => saveDraft(bench, true),
  ...mapCommands(map, () => bench.board.value),
});

export function DraftBar({ children, ...way }: ComponentProps<typeof TopBar>) {
  const { whole, history, standing, words } = useBench();
  const { fileName, unsaved } = standing.value;
  const state = fileName === null ? ui('editor.noFile') : unsaved ? ui('editor.edited', { name: fileName }) : fileName;
  return (
    <TopBar {...way}>
      <h1>{titled(whole.value.title)}</h1>
      <b>{words.value.word('ruleset.name')}</b>
      <p class="file-state">{state}</p>
      <span class="icons">
        <CommandIcon command="undo" icon="undo" unavailable={!history.value.past} />
        <CommandIcon command="redo" icon="redo" unavailable={!history.value.future} />
      </span>
      <CommandButton command="save" />
      {children}
    </TopBar>
  );
}

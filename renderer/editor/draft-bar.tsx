import { effect, untracked } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { numberingAfter } from '../../src/board/numbering.ts';
import { type Commands, run } from '../commands.ts';
import { IconButton, withKey } from '../controls/buttons.tsx';
import type { MapView } from '../map/types.ts';
import { saveDraft } from '../navigation.ts';
import { change, language, settings } from '../settings.ts';
import { ui, written } from '../texts/index.ts';
import type { Bench } from './bench.ts';
import { useBench } from './context.ts';

// What the two screens that hold a draft have in common: the editor and the lab.

/** Hands in each change of the draft. Gives what ends that. */
export const keepSubmitted = (bench: Bench): (() => void) =>
  effect(() => void (bench.whole.value && language.value && untracked(() => bench.submit())));

export const draftCommands = (bench: Bench, map: MapView | null): Commands => ({
  undo: () => bench.undo(),
  redo: () => bench.redo(),
  save: () => saveDraft(bench, false),
  saveAs: () => saveDraft(bench, true),
  zoomIn: () => map?.zoomBy(1.3),
  zoomOut: () => map?.zoomBy(1 / 1.3),
  fit: () => map?.fit(),
  numbering: () => change({ numbering: numberingAfter(settings.numbering.value, bench.board.value.ground) }),
});

export function DraftBar({ back, onBack, children }: { back: string; onBack(): void; children: ComponentChildren }) {
  const { whole, history, standing, words } = useBench();
  const { fileName, unsaved } = standing.value;
  const state = fileName === null ? ui('editor.noFile') : unsaved ? ui('editor.edited', { name: fileName }) : fileName;
  return (
    <header class="top-bar">
      <button type="button" onClick={onBack}>
        ‹ {back}
      </button>
      <h1>{written(whole.value.title) || ui('editor.untitled')}</h1>
      <span class="turn">{words.value.word('ruleset.name')}</span>
      <p class="file-state">{state}</p>
      <span class="icons">
        <IconButton command="undo" icon="undo" unavailable={!history.value.past} />
        <IconButton command="redo" icon="redo" unavailable={!history.value.future} />
      </span>
      <button type="button" title={withKey(ui('battle.save'), 'save')} onClick={() => run('save')}>
        {ui('battle.save')}
      </button>
      {children}
      <span class="icons">
        <IconButton command="shortcuts" icon="shortcuts" />
        <IconButton command="settings" icon="settings" />
      </span>
    </header>
  );
}

export const ZoomButtons = () => (
  <span class="icons zoom">
    <IconButton command="zoomIn" icon="plus" />
    <IconButton command="zoomOut" icon="minus" />
    <IconButton command="fit" icon="frame" />
  </span>
);

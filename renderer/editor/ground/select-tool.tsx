import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Flip } from '../../../src/scenario/edit/ground/mirror.ts';
import { IS_MAC, keyInWords } from '../../commands.ts';
import { ui } from '../../texts/index.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { ACTIONS, clipboard, isPasting, mirror, select, selected } from './clipboard.ts';
import { CHOSEN, rimOf, washed } from './marks.ts';
import { BrushSize, useNibs } from './nibs.tsx';
import { brushSize, coveredAt, sweep } from './strokes.ts';

type Action = keyof typeof ACTIONS;

const KEYS: Record<Action, string> = { copy: 'Mod+C', cut: 'Mod+X', paste: 'Mod+V', clear: 'Delete', all: 'Mod+A' };
const CLIPBOARD_EVENTS = ['copy', 'cut', 'paste'] as const;

const chosenNib = signal<'box' | 'brush' | 'fill' | 'zone'>('box');

/** The usual keys, and the Edit menu, act on the ground unless text is being worked on. They first call `onUse`. */
export function useClipboardKeys(onUse: () => void): void {
  const bench = useBench();
  useEffect(() => {
    const listening = new AbortController();
    const act = (event: Event, action?: Action) => {
      const isTyping = document.activeElement?.matches('textarea, input:not([type=radio], [type=checkbox])');
      if (!action || isTyping || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      onUse();
      ACTIONS[action](bench);
    };
    const onKey = (event: KeyboardEvent) => {
      if (!(IS_MAC ? event.metaKey : event.ctrlKey) || event.shiftKey || event.altKey) return;
      const action = (Object.keys(KEYS) as Action[]).find((one) => KEYS[one] === `Mod+${event.key.toUpperCase()}`);
      act(event, action);
    };
    addEventListener('keydown', onKey, listening);
    for (const name of CLIPBOARD_EVENTS) document.addEventListener(name, (event) => act(event, name), listening);
    return () => listening.abort();
  }, [bench]);
}

export function MirrorButtons({
  label,
  disabled,
  onMirror,
}: {
  label: string;
  disabled?: boolean;
  onMirror(flip: Flip): unknown;
}) {
  return (
    <fieldset class="beside" aria-label={label} disabled={disabled}>
      <span aria-hidden="true">{ui('ground.mirror')}</span>
      {(['left-right', 'top-bottom'] as const).map((flip) => (
        <button type="button" key={flip} onClick={() => onMirror(flip)}>
          {ui(`ground.mirror.${flip}`)}
        </button>
      ))}
    </fieldset>
  );
}

export function SelectTool() {
  const bench = useBench();
  const [board, hexes] = [bench.board.value, selected(bench)];
  const { nib, menu } = useNibs(chosenNib, ['box', 'brush', 'fill', 'zone']);
  const reach = { nib, size: brushSize.value };
  useTool({
    hint: ui('ground.hint.select'),
    commands: { remove: () => ACTIONS.clear(bench) },
    key({ key }) {
      if (key === 'Escape') select(bench, []);
      return key === 'Escape' && hexes.length > 0;
    },
    press(spot) {
      const before = selected(bench);
      const drag = sweep(bench, spot, reach, (swept) =>
        select(bench, spot.shift ? [...new Set([...before, ...swept])] : swept),
      );
      return drag && { ...drag, cancel: () => select(bench, before) };
    },
    click: () => select(bench, []),
    preview: (spot) => washed(rimOf(board, coveredAt(bench, spot, reach)), CHOSEN, 0.1),
  });
  useSketch('handles', () => washed(rimOf(board, hexes), CHOSEN, 0.18), [hexes]);
  const isReady = (action: Action) =>
    action === 'all' || (action === 'paste' ? clipboard.value !== null : hexes.length > 0);
  return (
    <>
      {menu}
      <BrushSize nib={nib} />
      <p class="about" role="status">
        {ui('ground.selected', { count: hexes.length })}
      </p>
      <div class="buttons">
        {(Object.keys(KEYS) as Action[]).map((action) => (
          <button
            type="button"
            key={action}
            title={keyInWords(KEYS[action])}
            disabled={!isReady(action)}
            aria-pressed={action === 'paste' ? isPasting(bench) : undefined}
            onClick={() => ACTIONS[action](bench)}
          >
            {ui(`ground.action.${action}`)}
          </button>
        ))}
      </div>
      <MirrorButtons
        label={ui('ground.mirrorSelection')}
        disabled={hexes.length === 0 && !isPasting(bench)}
        onMirror={(flip) => mirror(bench, flip)}
      />
      <p class="about">{ui('ground.about.select')}</p>
    </>
  );
}

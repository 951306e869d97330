import { useRef, useState } from 'preact/hooks';
import { OVERLAYS } from '../../../src/board/overlays.ts';
import { IconButton, ZoomButtons } from '../../controls/buttons.tsx';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';
import { Minimap } from './minimap.tsx';
import { Legend, SightReport } from './strips.tsx';

/** The buttons and the minimap along the right edge of the map, and under its foot what the tools have to say. */
export function SurveyTools() {
  const { lens } = useBattle();
  return (
    <>
      <div class="survey-rail">
        <div class="map-tools" role="toolbar" aria-orientation="vertical" aria-label={ui('survey.tools')}>
          <ZoomButtons />
          <OverlayMenu />
          <IconButton
            label={ui('survey.sight')}
            icon="eye"
            command="sight"
            pressed={lens.sighting.value}
            onClick={() => lens.toggleSight()}
          />
        </div>
        <Minimap />
      </div>
      <div class="survey-strips">
        <SightReport />
        <Legend />
      </div>
    </>
  );
}

/** It closes on a choice, on Escape, and when the focus leaves it. */
function OverlayMenu() {
  const { lens, words } = useBattle();
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLFieldSetElement>(null);
  const close = () => {
    setOpen(false);
    menu.current?.querySelector('button')?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!open || (!step && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...(menu.current?.querySelectorAll('button') ?? [])];
    if (step) buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
    else close();
  };
  return (
    <fieldset
      class="overlay-menu"
      ref={menu}
      data-on={lens.overlay.value !== null}
      onKeyDown={onKeyDown}
      onFocusOut={({ relatedTarget }) => menu.current?.contains(relatedTarget as Node | null) || setOpen(false)}
    >
      <IconButton
        label={ui('survey.overlays')}
        icon="layers"
        command="overlay"
        expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <ul class="paper">
          {[...OVERLAYS, null].map((kind) => (
            <li key={kind}>
              <button
                type="button"
                aria-pressed={lens.overlay.value === kind}
                onClick={() => {
                  lens.overlay.value = kind;
                  close();
                }}
              >
                {words.word(kind ? `overlay.${kind}` : 'survey.noOverlay')}
              </button>
            </li>
          ))}
        </ul>
      )}
    </fieldset>
  );
}

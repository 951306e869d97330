import { useRef, useState } from 'preact/hooks';
import { OVERLAYS } from '../../../src/board/overlays.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';
import { Minimap } from './minimap.tsx';
import { Legend, SightReport } from './strips.tsx';

/** The buttons and the minimap along the right edge of the map, and under its foot what the tools have to say. */
export function SurveyTools() {
  const { table, lens } = useBattle();
  return (
    <>
      <div class="survey-rail">
        <div class="survey-tools" role="toolbar" aria-orientation="vertical" aria-label={ui('survey.tools')}>
          <Tool label={ui('map.zoomIn')} icon="M8 3v10M3 8h10" onClick={() => table.map?.zoomBy(1.3)} />
          <Tool label={ui('map.zoomOut')} icon="M3 8h10" onClick={() => table.map?.zoomBy(1 / 1.3)} />
          <Tool label={ui('map.fit')} icon="M2 6V3h3M11 3h3v3M14 10v3h-3M5 13H2v-3" onClick={() => table.map?.fit()} />
          <OverlayMenu />
          <Tool
            label={ui('survey.sight')}
            icon="M1 8q7-9 14 0q-7 9-14 0zM6.5 8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"
            aria-pressed={lens.sighting.value}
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

interface ToolProps {
  label: string;
  /** Path data, 16 units square. */
  icon: string;
  'aria-pressed'?: boolean;
  'aria-expanded'?: boolean;
  onClick(): void;
}

function Tool({ label, icon, ...rest }: ToolProps) {
  return (
    <button type="button" class="survey-tool" aria-label={label} title={label} {...rest}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

/** It closes on a choice, on Escape, and when the focus leaves it. */
function OverlayMenu() {
  const { lens } = useBattle();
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
      <Tool
        label={ui('survey.overlays')}
        icon="M8 2l7 3.5l-7 3.5l-7-3.5zM1 8.5l7 3.5l7-3.5M1 11.5l7 3.5l7-3.5"
        aria-expanded={open}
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
                {ui(kind ? `overlay.${kind}` : 'survey.noOverlay')}
              </button>
            </li>
          ))}
        </ul>
      )}
    </fieldset>
  );
}

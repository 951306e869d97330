import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawSwatch, SWATCH } from '../../../src/art/overlays/overlay.ts';
import { item } from '../../../src/board/basics.ts';
import type { Space } from '../../../src/board/board.ts';
import type { OverlayKind } from '../../../src/board/overlays.ts';
import type { Shade, Sight } from '../../../src/engine/contracts/surveyor.ts';
import { Picture } from '../../common/picture.tsx';
import { IconButton } from '../../controls/buttons.tsx';
import { OriginTag } from '../../dice/dice.tsx';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

interface StripProps {
  title: string;
  class: string;
  onClose(): void;
  children: ComponentChildren;
}

function Strip({ title, class: kind, onClose, children }: StripProps) {
  return (
    <section class={`survey-strip paper ${kind}`} aria-label={title}>
      <h2>{title}</h2>
      <div tabIndex={0}>{children}</div>
      <IconButton label={ui('survey.putAway', { name: title })} icon="cross" onClick={onClose} />
    </section>
  );
}

export function Legend() {
  const { lens, words } = useBattle();
  const tracing = lens.tracing.value;
  if (!tracing) return null;
  const { kind, note, shades } = tracing;
  return (
    <Strip title={words.word(`overlay.${kind}`)} class="overlay-legend" onClose={() => lens.toggle(kind)}>
      {shades.length > 0 && (
        <ul aria-label={ui('survey.legend')}>
          {shades.map((shade, index) => (
            <Entry key={index} kind={kind} shade={shade} />
          ))}
        </ul>
      )}
      {shades.length === 0 && note.key !== 'survey.noUnit' && <p>{ui('survey.nothing')}</p>}
      <p class="faint">{words.say(note)}</p>
    </Strip>
  );
}

function Entry({ kind, shade }: { kind: OverlayKind; shade: Shade }) {
  const { table, words } = useBattle();
  const { colours } = table.backdrop;
  const { grade, side, tag, line, spaces } = shade;
  const shapes = useMemo(() => drawSwatch(kind, shade, colours), [kind, grade, side, tag, line, colours]);
  const label = words.say(shade.label);
  return (
    <li data-spaces={spaces.length}>
      <div aria-hidden="true">
        <Picture shapes={shapes} bounds={SWATCH} fit="contain" label={label} />
      </div>
      {label}
    </li>
  );
}

export function SightReport() {
  const { lens } = useBattle();
  if (!lens.sighting.value) return null;
  const sight = lens.sight.value;
  const next = lens.ends.value.length === 0 ? 'from' : 'to';
  return (
    <Strip title={ui('survey.sight')} class="sight-report" onClose={() => lens.toggleSight()}>
      <div role="status">{sight ? <Finding {...sight} /> : <p>{ui(`survey.sight.${next}`)}</p>}</div>
    </Strip>
  );
}

/** The places that block for the same cause are named together. */
function Finding({ clear, range, from, to, reasons }: Sight & { from: Space; to: Space }) {
  const { words } = useBattle();
  const alike = Map.groupBy(reasons, ({ says, effect = says, origin }) => `${effect.key} ${origin}`);
  return (
    <>
      <p>
        <span class="finding" data-good={clear}>
          {ui(`survey.sight.${clear ? 'clear' : 'blocked'}`, { range: words.say(range) })}
        </span>{' '}
        <span class="faint">{ui('survey.sight.ends', { from: words.place(from), to: words.place(to) })}</span>
      </p>
      <ul>
        {[...alike].map(([key, some]) => {
          const { effect, origin } = item(some, 0);
          const places = [...new Set(some.map(({ says }) => words.say(says)))].join(', ');
          return (
            <li key={key}>
              {effect ? ui('survey.sight.by', { cause: words.say(effect), places }) : places}{' '}
              {origin && <OriginTag origin={origin} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}

import { effect, untracked } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { hasSpecialRules } from '../../briefing/special-rules.tsx';
import { drawArrows, type Ink } from '../../club/ink.ts';
import { Gloom } from '../../common/gloom.tsx';
import { CommandButton, IconButton } from '../../controls/buttons.tsx';
import type { MapListener } from '../../map/types.ts';
import { useMap } from '../../map/use-map.ts';
import { ui } from '../../texts/index.ts';
import { UmpireHint } from '../../umpire/umpire-panel.tsx';
import { useBattle } from '../context.ts';
import { Thoughts } from '../help/thoughts.tsx';
import type { Pointer } from '../input/pointer.ts';
import { OfferMenu } from '../offers/offer-menu.tsx';
import { GroundCard } from '../survey/ground-card.tsx';
import { SurveyTools } from '../survey/tools.tsx';
import { DiceTray } from './dice-tray.tsx';
import { hintsFor } from './hints.ts';
import { CursorInWords, MapLegend } from './map-legend.tsx';
import { Spotlight } from './spotlight.tsx';

/** While the presenter's pointer is out, the mouse is its own. */
const listenerOf = (pointer: Pointer, ink: Ink): MapListener => ({
  press: (spot) => (ink.isOn.value ? ink : pointer).press(spot),
  point: (spot) => ink.point(spot),
  click: (pick) => pointer.click(pick),
  hover: (pick) => pointer.hover(ink.isOn.value ? null : pick),
  moved: () => pointer.moved(),
});

export function MapPane() {
  const { table, pointer, lens, ink, adviser, scene, words } = useBattle();
  const listener = useMemo(() => listenerOf(pointer, ink), [pointer]);
  const host = useMap(listener, (map) => {
    const dressed = (then: () => void) => effect(() => table.backdrop && then());
    const stops = [
      effect(() => {
        const { backdrop } = table;
        untracked(() => map.setBackdrop(backdrop));
        map.setPieces(table.scene.peek());
      }),
      dressed(() => map.setHints(hintsFor(table, pointer, adviser.hint.value?.shown))),
      dressed(() => map.setHits(table.show.hits.value)),
      dressed(() => map.setSketch('ink', drawArrows(ink.arrows.value))),
      lens.attach(map),
    ];
    table.lay(map);
    pointer.moved();
    return stops;
  });

  const { banner, dispatches } = table.show;
  return (
    <section class="map-pane" aria-label={ui('map.label')}>
      <div
        class="map"
        data-ink={ink.isOn.value || undefined}
        ref={host}
        role="application"
        tabIndex={0}
        aria-label={ui('map.keys')}
      />
      <Gloom range={scene.sightLimit} scale={table.playbill.scale}>
        {hasSpecialRules(table.playbill) && <CommandButton command="briefing" label={ui('rules.special')} />}
      </Gloom>
      <CursorInWords />
      <MapLegend />
      <SurveyTools />
      <GroundCard />
      <DiceTray />
      <OfferMenu />
      <Spotlight />
      <Thoughts />
      {table.umpired.value && <UmpireHint />}
      {banner.value && <p class="banner">{words.say(banner.value)}</p>}
      {dispatches.value.length > 0 && (
        <div class="dispatch paper" role="status">
          <div>
            {dispatches.value.map((event) => (
              <p key={event}>{words.say(event)}</p>
            ))}
          </div>
          <IconButton label={ui('common.close')} icon="cross" onClick={() => (dispatches.value = [])} />
        </div>
      )}
    </section>
  );
}

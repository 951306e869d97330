import { effect, untracked } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { createMapView } from '../map/map-view.ts';
import type { MapView } from '../map/types.ts';
import { reporting } from '../notices.ts';
import { ui } from '../texts/index.ts';
import { useBattle } from './context.ts';
import { DiceTray } from './dice-tray.tsx';
import { GroundCard } from './ground-card.tsx';
import { hintsFor } from './hints.ts';
import { CursorInWords, MapLegend } from './map-legend.tsx';
import { OfferMenu } from './offer-menu.tsx';
import { Provisos } from './provisos.tsx';
import { Spotlight } from './spotlight.tsx';
import { SurveyTools } from './survey/tools.tsx';

export function MapPane() {
  const { table, pointer, lens, words } = useBattle();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const undo: (() => void)[] = [];
    let gone = false;
    const attach = (map: MapView) => {
      if (gone) return map.destroy();
      const dressed = (then: () => void) => effect(() => table.backdrop && then());
      const stops = [
        effect(() => {
          const { backdrop } = table;
          untracked(() => map.setBackdrop(backdrop));
          map.setPieces(table.scene.peek());
        }),
        dressed(() => map.setHints(hintsFor(table, pointer))),
        dressed(() => map.setHits(table.show.hits.value)),
        lens.attach(map),
      ];
      table.lay(map);
      undo.push(...stops, () => map.destroy());
      pointer.moved();
    };
    void reporting(
      'notice.failed',
      async () => void (host.current && attach(await createMapView(host.current, pointer))),
    );
    return () => {
      gone = true;
      for (const step of undo) step();
    };
  }, [table, pointer, lens]);

  const { banner, dispatches } = table.show;
  return (
    <section class="map-pane" aria-label={ui('map.label')}>
      <div class="map" ref={host} role="application" tabIndex={0} aria-label={ui('map.keys')} />
      <Provisos />
      <CursorInWords />
      <MapLegend />
      <SurveyTools />
      <GroundCard />
      <DiceTray />
      <OfferMenu />
      <Spotlight />
      {banner.value && <p class="banner">{words.say(banner.value)}</p>}
      {dispatches.value.length > 0 && (
        <div class="dispatch paper" role="status">
          <div>
            {dispatches.value.map((event) => (
              <p key={event}>{words.say(event)}</p>
            ))}
          </div>
          <button type="button" onClick={() => (dispatches.value = [])}>
            {ui('common.close')}
          </button>
        </div>
      )}
    </section>
  );
}

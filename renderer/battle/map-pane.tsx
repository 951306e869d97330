import { effect } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { createMapView } from '../map/map-view.ts';
import type { MapView } from '../map/types.ts';
import { reporting } from '../notices.ts';
import { ui } from '../texts.ts';
import { useBattle } from './context.ts';
import { DiceTray } from './dice-tray.tsx';
import { GroundCard } from './ground-card.tsx';
import { hintsFor } from './hints.ts';
import { MapLegend } from './map-legend.tsx';
import { OfferMenu } from './offer-menu.tsx';

export function MapPane() {
  const { table, pointer, words } = useBattle();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const undo: (() => void)[] = [];
    let gone = false;
    const attach = (map: MapView) => {
      if (gone) return map.destroy();
      table.lay(map);
      const stops = [
        effect(() => map.setHints(hintsFor(table, pointer))),
        effect(() => map.setHits(table.show.hits.value)),
      ];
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
  }, [table, pointer]);

  const { banner, dispatches } = table.show;
  return (
    <section class="map-pane" aria-label={ui('map.label')}>
      <div class="map" ref={host} />
      <MapLegend />
      <div class="zoom">
        <button type="button" aria-label={ui('map.zoomIn')} onClick={() => table.map?.zoomBy(1.3)}>
          +
        </button>
        <button type="button" aria-label={ui('map.zoomOut')} onClick={() => table.map?.zoomBy(1 / 1.3)}>
          −
        </button>
        <button type="button" aria-label={ui('map.fit')} onClick={() => table.map?.fit()}>
          <span class="frame-icon" />
        </button>
      </div>
      <GroundCard />
      <DiceTray />
      <OfferMenu />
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

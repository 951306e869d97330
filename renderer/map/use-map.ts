import { useEffect, useRef } from 'preact/hooks';
import { reporting } from '../notices.ts';
import { createMapView } from './map-view.ts';
import type { MapListener, MapView } from './types.ts';

/** Gives the ref for an element that is to hold a map. `attach` is called once it is there, and returns what undoes its work. */
export function useMap(listener: MapListener, attach: (map: MapView) => (() => void)[]) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const undo: (() => void)[] = [];
    let gone = false;
    void reporting('notice.failed', async () => {
      const map = host.current && (await createMapView(host.current, listener));
      if (gone) map?.destroy();
      else if (map) undo.push(...attach(map), () => map.destroy());
    });
    return () => {
      gone = true;
      for (const step of undo) step();
    };
  }, [listener]);
  return host;
}

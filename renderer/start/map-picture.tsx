import { useMemo } from 'preact/hooks';
import { mapBounds } from '../../src/art/ground.ts';
import { drawPicture } from '../../src/art/picture.ts';
import type { Playbill } from '../../src/match/playbill.ts';
import { language, settings } from '../settings.ts';
import { backdropOf } from '../shared/backdrop.ts';
import { Picture } from '../shared/picture.tsx';
import { ui, written } from '../texts/index.ts';

/** A scenario's set-up, as both sides see it. */
export function MapPicture({ playbill, fit }: { playbill: Playbill; fit: 'cover' | 'contain' }) {
  const art = useMemo(() => {
    const backdrop = backdropOf(playbill);
    return {
      shapes: drawPicture({ ...backdrop, ...playbill.setUp, distant: true }),
      bounds: mapBounds(backdrop.board),
    };
  }, [playbill, language.value, settings.colours.value]);
  return <Picture {...art} fit={fit} label={ui('start.mapOf', { title: written(playbill.title) })} />;
}

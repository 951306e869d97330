import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ORIGIN, squareAbout } from '../../src/art/drawing/geometry.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { drawRoughly } from '../../src/art/land/rough.ts';
import { drawPicture } from '../../src/art/picture.ts';
import type { Playbill } from '../../src/match/playbill.ts';
import { language, settings } from '../settings.ts';
import { ui, written } from '../texts/index.ts';
import { backdropOf } from './backdrop.ts';
import { Picture } from './picture.tsx';
import { useSeen } from './use-seen.ts';

/** On a card, and on a briefing. A larger map is only sketched. */
const MOST_HEXES_DRAWN = { cover: 2500, contain: 20_000 };

const BLANK = { shapes: [], bounds: squareAbout(ORIGIN, 1) };

/** A map is slow to draw, so the page is left this long before each to show itself and to answer the user. */
const BREATH_MS = 120;
let queue: Promise<void> = Promise.resolve();
const waiting = new Map<Element, () => void>();

/** Elements are reported seen in no fixed order, so a turn goes to the first on the page. */
async function giveATurn(): Promise<void> {
  if (waiting.size === 0) return;
  await new Promise((done) => requestIdleCallback(() => setTimeout(done, BREATH_MS), { timeout: 1000 }));
  const [first] = [...waiting.keys()].sort((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  if (!first) return;
  waiting.get(first)?.();
  waiting.delete(first);
}

/** True once an element has come into view, and those in view before it on the page have had their turn. */
function useTurn(element: RefObject<Element | null>): boolean {
  const [isDue, setDue] = useState(false);
  const isSeen = useSeen(element);
  useEffect(() => {
    const seen = isSeen && element.current;
    if (!seen) return;
    waiting.set(seen, () => setDue(true));
    queue = queue.then(giveATurn);
    return () => void waiting.delete(seen);
  }, [isSeen]);
  return isDue;
}

/** A scenario's set-up, as both sides see it. One that is `urgent` does not wait its turn. */
export function MapPicture({
  playbill,
  fit,
  urgent,
}: {
  playbill: Playbill;
  fit: 'cover' | 'contain';
  urgent?: boolean;
}) {
  const frame = useRef<HTMLDivElement>(null);
  const isDue = useTurn(frame) || urgent;
  const art = useMemo(() => {
    if (!isDue) return BLANK;
    const backdrop = backdropOf(playbill);
    const isVast = backdrop.board.grid.size > MOST_HEXES_DRAWN[fit] && !backdrop.art;
    return {
      shapes: isVast ? drawRoughly(backdrop.board) : drawPicture({ ...backdrop, ...playbill.setUp, distant: true }),
      bounds: mapBounds(backdrop.board),
    };
  }, [isDue, playbill, language.value, settings.colours.value]);
  return <Picture {...art} fit={fit} frame={frame} label={ui('start.mapOf', { title: written(playbill.title) })} />;
}

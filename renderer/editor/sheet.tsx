import { computed, effect, untracked } from '@preact/signals';
import { INK, PAPER } from '../../src/art/drawing/colours.ts';
import { Pen } from '../../src/art/drawing/pen.ts';
import { NOWHERE } from '../../src/board/grid.ts';
import { rosterIn } from '../../src/scenario/edit/roster.ts';
import { ZoomButtons } from '../controls/buttons.tsx';
import { type MapView, NO_HINTS } from '../map/types.ts';
import { useMap } from '../map/use-map.ts';
import { language, settings } from '../settings.ts';
import { ui } from '../texts/index.ts';
import type { Bench } from './bench.ts';
import { useBench } from './context.ts';
import { LightBox } from './picture/light-box.tsx';
import { piecesIn } from './pieces.ts';

function preview({ hand, board, wet }: Bench) {
  const [spot, tool] = [hand.spot.value, hand.tool.value];
  const marked = [...wet.value, ...(tool?.mark?.() ?? [])];
  if (!spot) return marked;
  const cursor = new Pen().polygon(hand.byKeys.value && spot.hex !== NOWHERE ? board.value.grid.corners(spot.hex) : []);
  const shown = tool?.preview?.(spot) ?? [];
  return [...marked, ...shown, cursor.shape({ stroke: INK, width: 7 }), cursor.shape({ stroke: PAPER, width: 3.5 })];
}

/** A map's own numbers show on the tab where they are set. */
export const numberingOn = ({ tab, board }: Bench) =>
  (tab.value === 'picture' && board.value.ground.numbers?.style) || settings.numbering.value;

/** Keeps a map in step with the bench. Gives what ends that. */
function attach(map: MapView, bench: Bench): (() => void)[] {
  const hints = computed(() => {
    const chosen = ['forces', 'plans'].includes(bench.tab.value) ? bench.selection.value : [];
    const ready = rosterIn(bench.draft.value).flatMap(({ unit }, index) => (chosen.includes(unit.id) ? [index] : []));
    return { ...NO_HINTS, ready };
  });
  const stops = [
    effect(() => {
      const [draft, board, review] = [bench.draft.value, bench.board.value, bench.review.value];
      const backdrop = { board, colours: bench.colours.value, language: language.value };
      const [numbering, scan, whole] = [numberingOn(bench), bench.scan.value, bench.tab.value === 'picture'];
      const guide = scan && (whole || bench.showsPicture.value) ? { scan, whole } : null;
      untracked(() => {
        map.setBackdrop(backdrop);
        map.setGuide(guide);
        map.setPieces(piecesIn(draft, board, review));
        map.setHints(hints.peek());
        map.setNumbering(numbering);
      });
    }),
    effect(() => {
      const lit = hints.value;
      untracked(() => map.setHints(lit));
    }),
    effect(() => map.setSketch('preview', preview(bench))),
  ];
  bench.hand.map.value = map;
  const letGo = () => {
    bench.hand.map.value = null;
    bench.hand.spot.value = null;
  };
  return [...stops, letGo];
}

export function Sheet() {
  const bench = useBench();
  const host = useMap(bench.hand, (map) => attach(map, bench));
  return (
    <section class="map-pane" aria-label={ui('map.label')} inert={bench.tab.value === 'rules'}>
      <div class="map" ref={host} role="application" tabIndex={0} aria-label={ui('editor.mapKeys')} />
      <Landmarks />
      <LightBox />
      <div class="map-tools">
        <ZoomButtons />
      </div>
    </section>
  );
}

/** Says where the grid and the first selected counter lie in the window, so that a test can aim its mouse. */
function Landmarks() {
  const { hand, board, draft, selection } = useBench();
  const [map, { grid }] = [hand.map.value, board.value];
  void hand.moves.value;
  if (!map) return null;
  const counter = map.pointOfCounter(rosterIn(draft.value).findIndex(({ unit }) => unit.id === selection.value[0]));
  const view = { ...grid.layout, ...map.inWindow({ x: 0, y: 0 }), scale: map.scale(), counter };
  return <i class="landmark" data-view={JSON.stringify(view)} />;
}

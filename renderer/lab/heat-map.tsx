import { computed, effect, type ReadonlySignal, untracked, useComputed, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { blend, PAPER } from '../../src/art/drawing/colours.ts';
import {
  type Amounts,
  type Band,
  bandsFor,
  drawDial,
  drawFigures,
  drawHeat,
  drawHolding,
  veil,
} from '../../src/art/overlays/heat.ts';
import { type Pair, SIDES, type Side } from '../../src/board/basics.ts';
import type { Space } from '../../src/board/board.ts';
import { ZoomButtons } from '../controls/buttons.tsx';
import { Segments } from '../controls/choices.tsx';
import type { Bench } from '../editor/bench.ts';
import { nameOfSide } from '../editor/fields/units.tsx';
import { piecesIn } from '../editor/pieces.ts';
import type { MapListener, MapView } from '../map/types.ts';
import { useMap } from '../map/use-map.ts';
import { language, settings } from '../settings.ts';
import { ui, wordingWith } from '../texts/index.ts';
import { LAYERS, type Lab, type Version } from './lab.ts';
import { SideMark } from './parts.tsx';
import { percent } from './words.ts';

/** In units a battle. */
type Heat = { amounts: Amounts; bands: Band[] } | null;

const MOST_NAMED = 3;
const amountInWords = (number: number) =>
  ui(number >= 1 ? 'lab.tenths' : number > 0 && number < 0.005 ? 'heat.trace' : 'heat.little', { number });
const layerOf = (lab: Lab) => (lab.version.value ? lab.layer.value : 'setUp');

function heatOf(lab: Lab): Heat {
  const [version, layer, side] = [lab.version.value, lab.layer.value, lab.side.value];
  if (!version || (layer !== 'went' && layer !== 'fell')) return null;
  const { heat, games } = version.summary;
  const counts = new Map<Space, number>();
  for (const { at, count } of side === 'both' ? heat[layer].flat() : heat[layer][side])
    counts.set(at, (counts.get(at) ?? 0) + count);
  const amounts = new Map([...counts].map(([at, count]) => [at, count / games]));
  return { amounts, bands: bandsFor(amounts, side === 'both' ? undefined : version.bench.colours.value[side]) };
}

const holdingsOf = ({ summary: { objectives, games } }: Version) =>
  objectives.map(({ spaces, held }) => {
    const shares: Pair<number> = [held[0] / games, held[1] / games];
    return { spaces, shares, labels: shares.map(percent) as Pair<string> };
  });

function attach(map: MapView, lab: Lab, heat: ReadonlySignal<Heat>): (() => void)[] {
  const layer = computed(() => layerOf(lab));
  const backdrop = computed(() => {
    const { board, colours, scan, draft } = lab.shown.value;
    const art = (draft.value.map.underlay?.art && scan.value) || undefined;
    return { board: board.value, art, colours: colours.value, language: language.value };
  });
  const stops = [
    effect(() => {
      const dress = backdrop.value;
      untracked(() => map.setBackdrop(dress));
    }),
    effect(() => {
      const { draft, review } = lab.shown.value;
      const pieces = piecesIn(draft.value, backdrop.value.board, review.value);
      const flags = pieces.flags.filter(({ kind }) => kind !== 'objective' || layer.value !== 'held');
      map.setPieces(layer.value === 'setUp' ? pieces : { ...pieces, flags, counters: [] });
      map.setNumbering(settings.numbering.value);
    }),
    effect(() => {
      const [{ board, colours }, version] = [backdrop.value, lab.version.value];
      const { amounts = new Map<Space, number>(), bands = [] } = heat.value ?? {};
      const figures = new Map([...amounts].map(([space, amount]) => [space, amountInWords(amount)]));
      const holdings = version && lab.layer.value === 'held' ? holdingsOf(version) : [];
      const washes = [
        ...drawHeat(board, amounts, bands),
        ...holdings.flatMap((one) => drawHolding(board, one, colours)),
      ];
      map.setSketch('stain', layer.value === 'setUp' ? [] : [veil(board), ...washes]);
      map.setSketch('sketch', (region, scale) => [
        ...drawFigures(board, figures, region, scale),
        ...holdings.flatMap((holding) => drawDial(board, holding, colours, scale)),
      ]);
    }),
  ];
  if (lab.leftAs?.region) map.frame(lab.leftAs.region);
  lab.leftAs = null;
  lab.map.value = map;
  return [...stops, () => (lab.map.value = null)];
}

export function HeatMap({ lab }: { lab: Lab }) {
  const heat = useComputed(() => heatOf(lab));
  const hovered = useSignal<Space | null>(null);
  const listener = useMemo<MapListener>(
    () => ({ moved() {}, hover: (pick) => (hovered.value = pick?.space ?? null) }),
    [],
  );
  const host = useMap(listener, (map) => attach(map, lab, heat));
  const [bench, layer] = [lab.shown.value, layerOf(lab)];
  return (
    <section class="heat-map" aria-label={ui('map.label')} data-layer={layer}>
      <header inert={!lab.version.value}>
        <Segments
          label={ui('heat.layer')}
          among={LAYERS}
          chosen={layer}
          called={(one) => ui(`heat.${one}`)}
          onChoose={(one) => (lab.layer.value = one)}
        />
        {heat.value && (
          <Segments<Side | 'both'>
            label={ui('heat.whose')}
            among={['both', ...SIDES]}
            chosen={lab.side.value}
            called={(side) => (side === 'both' ? ui('heat.both') : nameOfSide(bench, side))}
            onChoose={(side) => (lab.side.value = side)}
          />
        )}
      </header>
      <div class="map-pane">
        <div class="map" ref={host} role="img" aria-label={ui(`heat.${layer}.about`)} />
        <div class="map-tools">
          <ZoomButtons />
        </div>
        {lab.isStale.value && <b class="stale">{ui('lab.stale')}</b>}
      </div>
      <div class="heat-key">
        <b>{ui(`heat.${layer}.about`)}</b>
        {heat.value && <Scale bands={heat.value.bands} />}
        {heat.value && <Readings bench={bench} amounts={heat.value.amounts} hovered={hovered} />}
        {layer === 'held' &&
          SIDES.map((side) => (
            <span key={side}>
              <SideMark bench={bench} side={side} />
              {ui('heat.held.side', { side: nameOfSide(bench, side), left: side === 0 ? 1 : 0 })}
            </span>
          ))}
      </div>
    </section>
  );
}

const Scale = ({ bands }: { bands: Band[] }) => (
  <ol class="heat-scale">
    {bands.map(({ upTo, colour, alpha }) => (
      <li key={upTo}>
        <i style={{ background: blend(PAPER, colour, alpha) }} />≤ {ui('heat.limit', { upTo })}
      </li>
    ))}
  </ol>
);

/** The figure for the place under the pointer, or else for the places that have most. */
function Readings({
  bench,
  amounts,
  hovered,
}: {
  bench: Bench;
  amounts: Amounts;
  hovered: ReadonlySignal<Space | null>;
}) {
  const cast = {
    board: bench.board.value,
    sides: ['', ''] as Pair<string>,
    units: {},
    numbering: settings.numbering.value,
  };
  const words = useMemo(() => wordingWith(bench.outfit.texts, cast), [cast.board, cast.numbering, language.value]);
  const said = (space: Space) => `${words.place(space)} — ${amountInWords(amounts.get(space) ?? 0)}`;
  if (hovered.value !== null) return <p>{said(hovered.value)}</p>;
  // Several hexes may share a name, which then stands for the one that has most.
  const most = new Map<string, string>();
  for (const [space] of [...amounts].sort(([, a], [, b]) => b - a)) {
    if (!most.has(words.place(space))) most.set(words.place(space), said(space));
    if (most.size === MOST_NAMED) break;
  }
  return <p>{most.size > 0 ? ui('heat.most', { places: [...most.values()].join(' · ') }) : ui('heat.none')}</p>;
}

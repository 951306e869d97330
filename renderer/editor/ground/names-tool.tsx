import { useSignal } from '@preact/signals';
import type { Board } from '../../../src/board/board.ts';
import { type Hex, NOWHERE } from '../../../src/board/grid.ts';
import type { GameMap } from '../../../src/board/map.ts';
import { namedPlaceAt, setName, spelling } from '../../../src/scenario/edit/ground/names.ts';
import { hexesIn, zoneAt } from '../../../src/scenario/edit/reading.ts';
import { Menu } from '../../controls/choices.tsx';
import { ui, written } from '../../texts/index.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { ADDING, CHOSEN, rimOf, washed } from './marks.ts';
import { focusName, lookAt, PlaceList, PlaceName } from './place-fields.tsx';

/** The places that a hex is in, the likeliest to be meant first: one that has a name, or else its space. */
function placesAt(map: GameMap, { ground, grid, scale }: Board, hex: Hex): string[] {
  if (!ground.cells[hex]) return [];
  const zone = zoneAt(ground, hex);
  const areas = [...ground.areas].filter(([, hexes]) => hexes.includes(hex)).map(([key]) => key);
  const places = [namedPlaceAt(map, hex), scale === 'zones' ? zone : undefined, grid.label(hex), zone, ...areas];
  return [...new Set(places.flatMap((place) => (place === undefined ? [] : (spelling(map, place) ?? place))))];
}

function placeCalled({ ground }: Board, place: string): string {
  const key = place.toLowerCase();
  const kind = ground.zones.has(key)
    ? 'zone'
    : ground.areas.has(key)
      ? 'area'
      : /^\d+,\d+$/.test(key)
        ? 'hex'
        : 'other';
  return ui('ground.place', { kind, place });
}

export function NamesTool() {
  const bench = useBench();
  const [{ map }, board] = [bench.whole.value, bench.board.value];
  const chosen = useSignal<{ place: string; others: string[] } | null>(null);
  const place = chosen.value?.place ?? null;
  const hexesOf = (places = '') => hexesIn(board.ground, places);
  useTool({
    hint: ui('ground.hint.names'),
    click() {
      const others = placesAt(map, board, bench.hand.spot.value?.hex ?? NOWHERE);
      chosen.value = others[0] === undefined ? null : { place: others[0], others };
      focusName();
    },
    preview: ({ hex }) => washed(rimOf(board, hexesOf(placesAt(map, board, hex)[0])), ADDING, 0.2),
  });
  useSketch('sketch', () => washed(rimOf(board, hexesOf(place ?? '')), CHOSEN, 0.12), [place]);
  const names = Object.entries(map.names ?? {}).map(([one, text]) => ({
    place: one,
    name: written(text) || one,
    note: one,
    path: `map.names.${one}`,
  }));
  const choose = (one: string) => {
    chosen.value = { place: one, others: [one] };
    lookAt(bench, hexesOf(one));
    focusName();
  };
  const others = chosen.value?.others ?? [];
  return (
    <>
      {place === null ? (
        <p class="about">{ui('ground.about.names')}</p>
      ) : (
        <div class="card chosen-place">
          <Menu
            label={ui('ground.named')}
            among={others}
            chosen={place}
            called={(one) => placeCalled(board, one)}
            onChoose={(one) => (chosen.value = { place: one, others })}
          />
          <PlaceName place={place} />
        </div>
      )}
      <PlaceList
        label={ui('ground.tool.names')}
        places={names}
        chosen={place}
        onChoose={choose}
        onRemove={(one) => bench.edit((draft) => setName(draft, one, ''))}
      />
    </>
  );
}

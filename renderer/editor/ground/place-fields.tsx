import { useSignal } from '@preact/signals';
import type { Hex } from '../../../src/board/grid.ts';
import { keyFor, rekey } from '../../../src/scenario/edit/ground/areas.ts';
import { middleOf } from '../../../src/scenario/edit/ground/clip.ts';
import { spelling } from '../../../src/scenario/edit/ground/names.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Labelled } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench } from '../context.ts';
import { Words } from '../fields/words.tsx';

export const focusMap = () => document.querySelector<HTMLElement>('.editor .map')?.focus();

/** Once the panel has been drawn again. */
export const focusName = () => setTimeout(() => document.querySelector<HTMLElement>('.place-name input')?.focus());

export function lookAt({ hand, board }: Bench, hexes: readonly Hex[]): void {
  if (hexes.length > 0) void hand.map.value?.bringIntoView(middleOf(board.value.grid, hexes), 0);
}

/** The name that is printed on a place. Enter goes back to the map. */
export function PlaceName({ place }: { place: string }) {
  const { map } = useBench().draft.value;
  const leave = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    focusMap();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the fields within
    <div class="place-name" onKeyDown={leave}>
      <Words path={['map', 'names', spelling(map, place) ?? place]} label={ui('ground.name')} optional />
    </div>
  );
}

/** A zone's or an area's key. It is changed when the field is left, and all that named it follows. */
export function PlaceKey({ place, onChange }: { place: string; onChange(key: string): void }) {
  const bench = useBench();
  const typed = useSignal<string | null>(null);
  const finish = () => {
    const wanted = typed.value ?? place;
    const key = keyFor(bench.whole.value, place, wanted);
    typed.value = null;
    if (key === place) return;
    bench.edit((draft) => rekey(draft, place, wanted));
    onChange(key);
  };
  return (
    <Labelled label={ui('ground.key')}>
      <input
        value={typed.value ?? place}
        maxLength={24}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === 'Enter' && finish()}
      />
    </Labelled>
  );
}

interface ListProps {
  label: string;
  places: readonly { place: string; name: string; note: string; path: string }[];
  chosen: string | null;
  onChoose(place: string): unknown;
  onRemove(place: string): unknown;
}

export function PlaceList({ label, places, chosen, onChoose, onRemove }: ListProps) {
  return (
    <ul class="place-list" aria-label={label} hidden={places.length === 0}>
      {places.map(({ place, name, note, path }) => (
        <li key={place} data-path={path}>
          <button type="button" aria-pressed={place === chosen} onClick={() => onChoose(place)}>
            <span>{name}</span>
            <small>{note}</small>
          </button>
          <IconButton label={ui('control.remove', { name })} icon="bin" onClick={() => onRemove(place)} />
        </li>
      ))}
    </ul>
  );
}

import { type Signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Hex } from '../../src/board/grid.ts';
import { HIGHEST, OBSTACLES, ROADS } from '../../src/board/map.ts';
import type { Meaning } from '../../src/exchange/import/meaning.ts';
import { setAt } from '../../src/scenario/edit/draft.ts';
import { capital } from '../common/phrases.ts';
import { Select } from '../controls/choices.tsx';
import { NumberInput } from '../controls/fields.tsx';
import { terrainCalled } from '../editor/ground/painting.tsx';
import { ui } from '../texts/index.ts';
import type { Survey } from './importing.ts';

const ROWS_AT_A_TIME = 60;
const BY_NEED = ['unknown', 'guessed', 'known'];

type PickProps = {
  label: string;
  empty: string;
  among: readonly string[];
  chosen: string | undefined;
  called(value: string): string;
  onChoose(value: string | undefined): void;
};

/** It says `empty` while nothing is chosen. */
const Pick = ({ empty, among, called, ...choice }: PickProps) => (
  <Select
    {...choice}
    among={[undefined, ...among]}
    called={(value) => (value === undefined ? empty : capital(called(value)))}
  />
);

interface Props {
  survey: Survey;
  mapping: Signal<Map<string, Meaning>>;
  /** Given the hexes of the tile that has the pointer, or that the keyboard has come to. */
  onPoint(hexes: readonly Hex[]): void;
}

/** Those that need a look come first. */
export function TileTable({ survey: { tiles, codes }, mapping, onPoint }: Props) {
  const shown = useSignal(ROWS_AT_A_TIME);
  const sorted = useMemo(
    () => tiles.toSorted((a, b) => BY_NEED.indexOf(a.certainty) - BY_NEED.indexOf(b.certainty)),
    [tiles],
  );
  const rowOf = ({ key, name, hexes, guess, certainty }: Survey['tiles'][number]) => {
    const [meaning, state] = [mapping.value.get(key) ?? guess, mapping.value.has(key) ? 'mapped' : certainty];
    const put = (next: Meaning) => (mapping.value = new Map(mapping.value).set(key, next));
    const field = (part: keyof Meaning) => ({
      label: ui('import.field', { field: ui(`import.${part}`), tile: key }),
      onChoose: (value: unknown) => put(setAt(meaning, [part], value)),
    });
    const point = () => onPoint(hexes);
    return (
      <tr key={key} data-state={state} onPointerEnter={point} onKeyUp={point}>
        <th scope="row">
          {key} <small>{name}</small>
        </th>
        <td>{hexes.length}</td>
        <td>
          <Pick
            {...field('terrain')}
            empty={ui('import.noTerrain')}
            among={[...codes.keys()]}
            chosen={meaning.terrain}
            called={(one) => terrainCalled(codes.get(one) ?? '')}
          />
        </td>
        <td>
          <Pick
            {...field('road')}
            empty="–"
            among={ROADS}
            chosen={meaning.road}
            called={(kind) => ui(`ground.kind.${kind}`)}
          />
        </td>
        <td>
          <Pick
            {...field('obstacle')}
            empty="–"
            among={OBSTACLES.filter((kind) => kind !== 'traps')}
            chosen={meaning.obstacle}
            called={(kind) => ui(`obstacle.${kind}`)}
          />
        </td>
        <td>
          <NumberInput
            label={field('elevation').label}
            value={meaning.elevation}
            least={-HIGHEST}
            most={HIGHEST}
            empty="–"
            onChange={field('elevation').onChoose}
          />
        </td>
        <td>
          {(state === 'unknown' || state === 'guessed') && (
            <button
              type="button"
              title={ui('import.accept')}
              aria-label={ui('import.field', { field: ui('import.accept'), tile: key })}
              onClick={() => put(meaning)}
            >
              {ui(`import.is.${state}`)}
            </button>
          )}
        </td>
      </tr>
    );
  };
  return (
    <div class="tiles" onPointerLeave={() => onPoint([])}>
      <table class="ledger">
        <thead>
          <tr>
            {['tile', 'count', 'terrain', 'road', 'obstacle', 'elevation', 'doubt'].map((head) => (
              <th key={head} scope="col">
                {ui(`import.${head}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{sorted.slice(0, shown.value).map(rowOf)}</tbody>
      </table>
      {sorted.length > shown.value && (
        <button type="button" onClick={() => (shown.value += ROWS_AT_A_TIME)}>
          {ui('import.showMore', { count: sorted.length - shown.value })}
        </button>
      )}
    </div>
  );
}

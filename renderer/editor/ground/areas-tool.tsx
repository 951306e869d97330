import { signal, useSignal } from '@preact/signals';
import { SEPIA } from '../../../src/art/drawing/colours.ts';
import type { Shape } from '../../../src/art/drawing/shapes.ts';
import type { Board } from '../../../src/board/board.ts';
import { paintArea, removeArea, trimArea } from '../../../src/scenario/edit/ground/areas.ts';
import { middleOf } from '../../../src/scenario/edit/ground/clip.ts';
import { placeKeys } from '../../../src/scenario/edit/ground/keys.ts';
import { nameOf } from '../../../src/scenario/edit/ground/names.ts';
import { Toggle } from '../../controls/fields.tsx';
import type { Spot } from '../../map/types.ts';
import { ui, written } from '../../texts/index.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { CHOSEN, ERASING, rimOf, tag, washed } from './marks.ts';
import { BrushSize, useNibs } from './nibs.tsx';
import { focusMap, lookAt, PlaceKey, PlaceList, PlaceName } from './place-fields.tsx';
import { brushSize, paintingTool } from './strokes.ts';

const chosenNib = signal<'brush' | 'box' | 'fill' | 'zone'>('brush');

const drawAreas = (board: Board, chosen: string | null): Shape[] =>
  [...board.ground.areas].flatMap(([key, hexes]) => {
    if (hexes.length === 0) return [];
    const rim = rimOf(board, hexes);
    const faint = [rim.shape({ fill: SEPIA, alpha: 0.12 }), rim.shape({ stroke: SEPIA, width: 3, dash: [9, 7] })];
    const label = tag(key, board.grid.centre(middleOf(board.grid, hexes)), 24, key === chosen ? CHOSEN : SEPIA);
    return [...(key === chosen ? washed(rim, CHOSEN, 0.2) : faint), label];
  });

export function AreasTool() {
  const bench = useBench();
  const [{ map }, board] = [bench.draft.value, bench.board.value];
  const { areas } = board.ground;
  const { nib, menu } = useNibs(chosenNib, ['brush', 'box', 'fill', 'zone']);
  const [wanted, trimming] = [useSignal<string | null>(null), useSignal(false)];
  const chosen = wanted.value !== null && areas.has(wanted.value) ? wanted.value : null;
  const trims = ({ shift }: Spot) => chosen !== null && (shift || trimming.value);
  useTool(
    paintingTool(bench, {
      hint: chosen === null ? ui('ground.hint.newArea') : ui('ground.hint.area'),
      reach: { nib, size: brushSize.value },
      colour: (spot) => (trims(spot) ? ERASING : CHOSEN),
      begin(spot) {
        const [key, change] = [
          chosen ?? placeKeys(bench.whole.value)(ui('ground.areaKey')),
          trims(spot) ? trimArea : paintArea,
        ];
        wanted.value = key;
        return (hexes) => (draft) => change(draft, key, hexes);
      },
    }),
  );
  useSketch('handles', () => drawAreas(board, chosen), [chosen]);
  const places = [...areas].map(([place, { length }]) => ({
    place,
    name: written(nameOf(map, place) ?? '') || place,
    note: ui('ground.hexes', { count: length }),
    path: `map.areas.${place}`,
  }));
  const choose = (key: string | null) => {
    wanted.value = key;
    trimming.value = false;
    if (key === null) focusMap();
    else lookAt(bench, areas.get(key) ?? []);
  };
  return (
    <>
      {menu}
      <BrushSize nib={nib} />
      {chosen === null ? (
        <p class="about">{ui('ground.about.areas')}</p>
      ) : (
        <div class="card chosen-place">
          <PlaceName place={chosen} />
          <PlaceKey key={chosen} place={chosen} onChange={(key) => (wanted.value = key)} />
          <div class="buttons">
            <Toggle label={ui('ground.erase')} on={trimming.value} onChange={(on) => (trimming.value = on)} />
            <button type="button" onClick={() => choose(null)}>
              {ui('ground.newArea')}
            </button>
          </div>
        </div>
      )}
      <PlaceList
        label={ui('ground.tool.areas')}
        {...{ places, chosen }}
        onChoose={choose}
        onRemove={(key) => bench.edit((draft) => removeArea(draft, key))}
      />
    </>
  );
}

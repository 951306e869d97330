import { signal } from '@preact/signals';
import { PALETTES, PAPER, SEPIA } from '../../../src/art/drawing/colours.ts';
import { type Hex, NOWHERE } from '../../../src/board/grid.ts';
import { CELL_CODES, HIGHEST, HOLE } from '../../../src/board/map.ts';
import { readerOf } from '../../../src/scenario/edit/ground/layers.ts';
import { paintTerrain, raise, setElevation } from '../../../src/scenario/edit/ground/paint.ts';
import { Segments } from '../../controls/choices.tsx';
import { NumberInput } from '../../controls/fields.tsx';
import type { Spot } from '../../map/types.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import type { Tool } from '../hand.ts';
import { CHOSEN, drawHeights, ERASING, rimOf, washed } from './marks.ts';
import { BrushSize, useNibs } from './nibs.tsx';
import { terrainSample } from './samples.ts';
import { brushSize, type Painting, paintingTool } from './strokes.ts';
import { Swatches } from './swatches.tsx';

const NIBS = ['brush', 'line', 'fill', 'zone', 'pick'] as const;
const CODES = [...CELL_CODES.keys(), HOLE];
const CHANGES = ['raise', 'lower', 'set'] as const;

const chosenNib = signal<(typeof NIBS)[number]>('brush');
const code = signal('wo');
const change = signal<(typeof CHANGES)[number]>('raise');
const height = signal(1);

/** A painting tool that is an eyedropper while Shift is down, or for one click after that has been chosen. */
function withDropper(
  bench: Bench,
  nib: typeof chosenNib.value,
  painting: Omit<Painting, 'reach'>,
  by: 'terrain' | 'elevation',
  take: (hex: Hex) => void,
): Tool {
  const tool = paintingTool(bench, {
    ...painting,
    reach: { nib: nib === 'pick' ? 'brush' : nib, size: brushSize.value, by },
  });
  const picks = ({ hex, shift }: Spot) => hex !== NOWHERE && (shift || nib === 'pick');
  const release = ({ hex }: Spot) => {
    take(hex);
    if (nib === 'pick') chosenNib.value = 'brush';
  };
  return {
    hint: nib === 'pick' ? ui('ground.hint.pick') : `${ui(`ground.hint.${nib}`)} ${painting.hint}`,
    press: (spot) => (picks(spot) ? { release: () => release(spot) } : tool.press?.(spot)),
    preview: (spot) =>
      picks(spot) ? washed(rimOf(bench.board.value, [spot.hex]), CHOSEN, 0) : (tool.preview?.(spot) ?? []),
  };
}

export function terrainCalled(code: string): string {
  const cell = CELL_CODES.get(code);
  if (!cell) return ui('ground.hole');
  return cell.material ? ui(`ground.built.${cell.material}`) : ui(`terrain.${cell.terrain}`);
}

export function TerrainTool() {
  const bench = useBench();
  const { nib, menu } = useNibs(chosenNib, NIBS);
  const { scenery, grid } = bench.board.value.ground;
  const [laid, cell] = [code.value, CELL_CODES.get(code.value)];
  const painting: Omit<Painting, 'reach'> = {
    hint: ui('ground.hint.terrain'),
    colour: () => (cell ? PALETTES[scenery].wash[cell.terrain] : ERASING),
    begin: () => (hexes) => (draft) => paintTerrain(draft, hexes, laid),
  };
  const take = (hex: Hex) => {
    const found = readerOf(bench.draft.value.map, grid, 'terrain')(hex).toLowerCase();
    if (CODES.includes(found)) code.value = found;
  };
  useTool(withDropper(bench, nib, painting, 'terrain', take));
  return (
    <>
      {menu}
      <BrushSize nib={nib} />
      <Swatches
        label={ui('ground.tool.terrain')}
        among={CODES}
        chosen={laid}
        called={terrainCalled}
        face={(one) => terrainSample(one, scenery)}
        onChoose={(one) => (code.value = one)}
      />
    </>
  );
}

export function ElevationTool() {
  const bench = useBench();
  const board = bench.board.value;
  const { nib, menu } = useNibs(chosenNib, NIBS);
  const [how, level] = [change.value, height.value];
  const painting: Omit<Painting, 'reach'> = {
    hint: ui('ground.hint.elevation'),
    colour: () => (how === 'lower' ? SEPIA : PAPER),
    begin: () => (hexes) => (draft) =>
      how === 'set' ? setElevation(draft, hexes, level) : raise(draft, hexes, how === 'raise' ? 1 : -1),
  };
  const setTo = (value = 0) => {
    height.value = value;
    change.value = 'set';
  };
  useTool(withDropper(bench, nib, painting, 'elevation', (hex) => setTo(board.ground.elevation[hex])));
  useSketch('handles', () => (region, scale) => drawHeights(board, region, scale), []);
  return (
    <>
      {menu}
      <BrushSize nib={nib} />
      <div class="beside">
        <Segments
          label={ui('ground.tool.elevation')}
          among={CHANGES}
          chosen={how}
          called={(one) => ui(`ground.change.${one}`)}
          onChoose={(one) => (change.value = one)}
        />
        <NumberInput label={ui('ground.height')} value={level} least={-HIGHEST} most={HIGHEST} onChange={setTo} />
      </div>
      <p class="about">{ui('ground.about.elevation')}</p>
    </>
  );
}

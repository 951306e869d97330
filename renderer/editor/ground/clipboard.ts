import { signal } from '@preact/signals';
import { clipped, placed, type Shape } from '../../../src/art/drawing/shapes.ts';
import { onSameGrid } from '../../../src/art/land/changes.ts';
import { drawLand } from '../../../src/art/land/ground.ts';
import { Board } from '../../../src/board/board.ts';
import { type Hex, NOWHERE } from '../../../src/board/grid.ts';
import { type Clip, copy, mirrorClip } from '../../../src/scenario/edit/ground/clip.ts';
import { blankMap } from '../../../src/scenario/edit/ground/layers.ts';
import type { Flip } from '../../../src/scenario/edit/ground/mirror.ts';
import { clear, footprint, mirrorSelection, paste } from '../../../src/scenario/edit/ground/paste.ts';
import { everyHex } from '../../../src/scenario/edit/ground/shapes.ts';
import { groundIn } from '../../../src/scenario/edit/reading.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { blankDraft } from '../new/blank.ts';
import { CHOSEN, rimOf, washed } from './marks.ts';
import { mirrorAll } from './mirror-all.ts';

const OWNER = 'paste';
/** In hexes from its middle: a clip that is larger is shown by its outline alone. */
const WIDEST_GHOST = 14;
const NONE: readonly Hex[] = [];

/** It outlasts a scenario, so that ground can be carried into another. */
export const clipboard = signal<Clip | null>(null);
const selection = signal<{ bench: Bench; board: Board; hexes: readonly Hex[] } | null>(null);

/** None, once the grid has changed. */
export function selected(bench: Bench): readonly Hex[] {
  const { value } = selection;
  return value?.bench === bench && onSameGrid(value.board, bench.board.value) ? value.hexes : NONE;
}

export function select(bench: Bench, hexes: readonly Hex[]): void {
  selection.value = hexes.length > 0 ? { bench, board: bench.board.peek(), hexes } : null;
}

export const isPasting = ({ hand }: Bench): boolean => hand.borrowed.value?.owner === OWNER;

/** A clip as it would look, about the origin. */
function ghostOf({ board, outfit }: Bench, clip: Clip): Shape[] {
  const reach = clip.hexes.reduce(
    (most, { at: { q, r } }) => Math.max(most, Math.abs(q), Math.abs(r), Math.abs(q + r)),
    0,
  );
  if (reach > WIDEST_GHOST) return [];
  const { grid, scenery } = board.peek().ground;
  const map = { ...blankMap({ ...grid.layout, columns: 2 * reach + 3, rows: 2 * reach + 3 }), scenery };
  const sheet = groundIn(map).grid;
  const middle = sheet.at(reach + 1, reach + 1);
  const pasted = new Board(groundIn(paste(blankDraft(outfit, map), clip, middle).map), outfit.scale);
  const [rim, { x, y }] = [rimOf(pasted, footprint(sheet, clip, middle)), sheet.centre(middle)];
  return [placed([clipped(drawLand(pasted, rim.bounds), rim)], { x: -x, y: -y })];
}

/** The clipboard follows the pointer until a click puts it down. */
function startPasting(bench: Bench): void {
  const clip = clipboard.value;
  if (!clip) return;
  const ghost = ghostOf(bench, clip);
  let shown = { hex: NOWHERE, shapes: [] as Shape[] };
  bench.hand.borrow({
    owner: OWNER,
    hint: ui('ground.hint.paste'),
    click() {
      const { hex = NOWHERE, shift = false } = bench.hand.spot.value ?? {};
      if (hex === NOWHERE) return;
      bench.edit((draft) => paste(draft, clip, hex));
      select(bench, footprint(bench.board.value.grid, clip, hex));
      if (!shift) bench.hand.drop();
    },
    preview({ hex }) {
      const board = bench.board.value;
      if (hex === NOWHERE || hex >= board.grid.size) return [];
      if (hex === shown.hex) return shown.shapes;
      const rim = rimOf(board, footprint(board.grid, clip, hex));
      const land = ghost.length > 0 ? [clipped([placed(ghost, board.grid.centre(hex))], rim)] : [];
      shown = { hex, shapes: [...land, ...washed(rim, CHOSEN, land.length > 0 ? 0 : 0.2)] };
      return shown.shapes;
    },
  });
}

function copySelection(bench: Bench): void {
  if (selected(bench).length > 0) clipboard.value = copy(bench.whole.value, selected(bench));
}

const clearSelection = (bench: Bench) => bench.edit((draft) => clear(draft, selected(bench)));

export const ACTIONS = {
  copy: copySelection,
  cut(bench: Bench) {
    copySelection(bench);
    clearSelection(bench);
  },
  paste: startPasting,
  clear: clearSelection,
  all: (bench: Bench) => select(bench, everyHex(bench.board.value.grid)),
};

/** What is being pasted, or else the selection. */
export function mirror(bench: Bench, flip: Flip): void {
  if (clipboard.value && isPasting(bench)) {
    clipboard.value = mirrorClip(clipboard.value, flip, bench.whole.value.map.orientation);
    startPasting(bench);
  } else if (selected(bench).length === bench.board.value.grid.size) void mirrorAll(bench, flip);
  else {
    const { draft, hexes } = mirrorSelection(bench.whole.value, selected(bench), flip);
    bench.edit(() => draft);
    select(bench, hexes);
  }
}

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { INK, PALETTES } from '../../../src/art/drawing/colours.ts';
import { type Bounds, grown, union, widthOf } from '../../../src/art/drawing/geometry.ts';
import { Pen } from '../../../src/art/drawing/pen.ts';
import { clipped, type Shape } from '../../../src/art/drawing/shapes.ts';
import { drawLand } from '../../../src/art/land/ground.ts';
import { HEX_WIDTH } from '../../../src/art/land/lattice.ts';
import { neatline } from '../../../src/art/land/sheet.ts';
import type { Text } from '../../../src/board/basics.ts';
import type { Board } from '../../../src/board/board.ts';
import { HEX_RADIUS } from '../../../src/board/grid.ts';
import { MOST_HEXES_A_SIDE } from '../../../src/board/map.ts';
import type { Path } from '../../../src/board/problems.ts';
import { type Draft, valueAt } from '../../../src/scenario/edit/draft.ts';
import { type Growth, type Losses, lossesOf, resize, resized } from '../../../src/scenario/edit/ground/resize.ts';
import { Picture } from '../../common/picture.tsx';
import { NumberField } from '../../controls/fields.tsx';
import { Footer, Modal } from '../../controls/modal.tsx';
import { ui, written } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { ERASING } from './marks.ts';

const EDGES = ['top', 'left', 'right', 'bottom'] as const;
const MOST_IN_DETAIL = 1200;
const MOST_NAMED = 8;

/** The old map in the new one's frame. */
function framed(
  board: Board,
  land: Shape[],
  { left, top, right, bottom }: Growth,
): { shapes: Shape[]; bounds: Bounds } {
  const old = neatline(board);
  const [across, down] =
    board.grid.layout.orientation === 'flat' ? [1.5 * HEX_RADIUS, HEX_WIDTH] : [HEX_WIDTH, 1.5 * HEX_RADIUS];
  const frame = new Pen().box({
    left: old.left - left * across,
    top: old.top - top * down,
    right: old.right + right * across,
    bottom: old.bottom + bottom * down,
  });
  const both = union([old, frame.bounds]);
  const open = frame.shape({ fill: PALETTES[board.ground.scenery].wash.open });
  const kept = clipped(land, new Pen().box(old));
  const cut = [kept, new Pen().box(old).shape({ fill: ERASING, alpha: 0.45 })];
  const width = widthOf(both) / 200;
  return {
    bounds: grown(both, width),
    shapes: [...cut, open, clipped([kept], frame), frame.shape({ stroke: INK, width })],
  };
}

/** Whose list of places is at a path. */
function ownerOf(draft: Draft, path: Path): string {
  const kinds = ['units', 'objectives', 'exits', 'triggers', 'sides'];
  const depth = path.findLastIndex((part) => kinds.includes(String(part)));
  const { name = '', id = '' } = valueAt(draft, path.slice(0, depth + 2)) as { name?: Text; id?: string };
  const kind = path[depth] === 'units' && path.length > depth + 3 ? 'plan' : String(path[depth]);
  return ui('ground.lost.owner', { kind, name: written(name) || id });
}

function lossesInWords(draft: Draft, { stranded, names, areas, counts }: Losses): string[] {
  const listed = (key: string, all: string[]) => {
    const some = [...new Set(all)];
    const list = some.slice(0, MOST_NAMED).join(', ');
    return some.length === 0 ? [] : [ui(key, { list, more: Math.max(0, some.length - MOST_NAMED) })];
  };
  const ground = Object.entries(counts).flatMap(([kind, count]) => (count ? ui(`ground.lost.${kind}`, { count }) : []));
  const owners = stranded.map((path) => ownerOf(draft, path));
  return [
    ...listed('ground.lost.stranded', owners),
    ...listed('ground.lost.places', [...names.map(written), ...areas]),
    ...listed('ground.lost.ground', ground),
  ];
}

export function ResizeDialog({ onClose }: { onClose(): void }) {
  const bench = useBench();
  const [draft, board] = [bench.whole.value, bench.board.value];
  const asked = useSignal<Growth>({ left: 0, right: 0, top: 0, bottom: 0 });
  const growth = asked.value;
  const layout = resized(board.grid.layout, growth);
  const land = useMemo(() => drawLand(board, neatline(board), board.grid.size <= MOST_IN_DETAIL), [board]);
  const art = useMemo(
    () => framed(board, land, layout ? growth : { left: 0, right: 0, top: 0, bottom: 0 }),
    [land, growth],
  );
  const losses = useMemo(() => lossesOf(draft, growth), [draft, growth]);
  const apply = (event: Event) => {
    event.preventDefault();
    if (!layout) return;
    onClose();
    bench.editWhole((whole) => resize(whole, growth));
  };
  return (
    <Modal title={ui('ground.resizing')} class="resizing" onClose={onClose}>
      <form class="form" onSubmit={apply}>
        <p class="about">{ui('ground.about.resize')}</p>
        <div class="margins">
          {EDGES.map((edge) => (
            <NumberField
              key={edge}
              label={ui(`ground.edge.${edge}`)}
              value={growth[edge]}
              least={-MOST_HEXES_A_SIDE}
              most={MOST_HEXES_A_SIDE}
              onChange={(count = 0) => (asked.value = { ...growth, [edge]: count })}
            />
          ))}
          <Picture {...art} fit="contain" label={ui('ground.resizedMap')} />
        </div>
        <ul class="losses-ahead" aria-live="polite">
          {!layout && <li>{ui('ground.noSuchSize', { limit: MOST_HEXES_A_SIDE })}</li>}
          {losses && lossesInWords(draft, losses).map((line) => <li key={line}>{line}</li>)}
        </ul>
        <Footer verb={ui(losses ? 'ground.resizeAnyway' : 'ground.resizeNow')} disabled={!layout} onClose={onClose}>
          <output>{layout && ui('ground.mapSize', { columns: layout.columns, rows: layout.rows })}</output>
        </Footer>
      </form>
    </Modal>
  );
}

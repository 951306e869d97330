import { useMemo } from 'preact/hooks';
import {
  type Bounds,
  encloses,
  heightOf,
  intersection,
  middleOf,
  shift,
  widthOf,
} from '../../../src/art/drawing/geometry.ts';
import { drawLand, mapBounds } from '../../../src/art/land/ground.ts';
import { drawRoughly } from '../../../src/art/land/rough.ts';
import { neatline } from '../../../src/art/land/sheet.ts';
import { heartOf } from '../../../src/art/pieces/spots.ts';
import { ARROWS } from '../../common/map-keys.ts';
import { Picture } from '../../common/picture.tsx';
import type { MapView } from '../../map/types.ts';
import { settings } from '../../settings.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** A larger map is only sketched. */
const MOST_HEXES_DRAWN = 2500;

const boxOf = (bounds: Bounds) => ({ x: bounds.left, y: bounds.top, width: widthOf(bounds), height: heightOf(bounds) });

/** The whole map, while only part of it is in view. */
export function Minimap() {
  const { table, pointer } = useBattle();
  // Read, so that it follows the map when that moves.
  void pointer.moves.value;
  const { map } = table;
  const { board } = table.backdrop;
  if (!map || !settings.minimap.value || encloses(map.region(), neatline(board))) return null;
  return <Overview map={map} view={map.region()} />;
}

function Overview({ map, view }: { map: MapView; view: Bounds }) {
  const { table, scene } = useBattle();
  const { board, art, colours } = table.backdrop;
  const [sheet, land] = useMemo(() => {
    const isVast = board.grid.size > MOST_HEXES_DRAWN && !art;
    return [mapBounds(board), isVast ? drawRoughly(board) : drawLand(board, mapBounds(board), false, art)] as const;
  }, [board]);
  const { x, y, width, height } = boxOf(sheet);
  const dot = Math.max(width, height) / 62;
  // One side's units are round and the other's square.
  const units = useMemo(
    () =>
      scene.counters.map(({ id, side, at }) => {
        const { x, y } = heartOf(board, at);
        const box = { x: x - dot, y: y - dot, width: 2 * dot, height: 2 * dot };
        return <rect key={id} class="unit" {...box} rx={side === 0 ? dot : 0} fill={colours[side]} />;
      }),
    [scene, colours],
  );

  const goTo = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    map.lookAt({
      x: x + ((clientX - box.left) / box.width) * width,
      y: y + ((clientY - box.top) / box.height) * height,
    });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    map.lookAt(shift(middleOf(view), (way.x * widthOf(view)) / 4, (way.y * heightOf(view)) / 4));
  };
  return (
    <button
      type="button"
      class="minimap"
      aria-label={ui('survey.minimap')}
      style={{ '--aspect': width / height }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        goTo(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && goTo(event)}
      onKeyDown={onKeyDown}
    >
      <Picture shapes={land} bounds={sheet} fit="contain" label="" />
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        {units}
        <rect class="in-view" {...boxOf(intersection(view, sheet))} />
      </svg>
    </button>
  );
}

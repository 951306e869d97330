import { ORIGIN } from '../../../src/art/drawing/geometry.ts';
import type { Point } from '../../../src/board/grid.ts';
import type { MapView } from '../../map/types.ts';
import { useBattle } from '../context.ts';
import { hintsFor } from './hints.ts';

/**
 * The map in words, for those who cannot see the canvas: each counter with its state, and each lit place. Every entry
 * lies unseen over the spot that it describes.
 */
export function MapLegend() {
  const { table, pointer } = useBattle();
  // Read, so that the list follows the map when it moves. Its entries are placed in map units, and stay as they are.
  void pointer.moves.value;
  const { map } = table;
  if (!map) return null;
  const { x, y } = map.inWindow(ORIGIN);
  return (
    <ul class="map-legend" style={{ transform: `translate(${x}px, ${y}px) scale(${map.scale()})` }}>
      <Entries map={map} />
    </ul>
  );
}

function Entries({ map }: { map: MapView }) {
  const { table, pointer, scene, words } = useBattle();
  const { board } = table.backdrop;
  const { spaces, targets, ready } = hintsFor(table, pointer);
  const over = (point: Point | null) => {
    const spot = point && map.onMap(point);
    return spot ? { left: `${spot.x.toFixed(2)}px`, top: `${spot.y.toFixed(2)}px` } : undefined;
  };
  return (
    <>
      {scene.counters.map(
        ({ id, at, side, badges, spent, faceDown, ranks, facing, chit, token, weapons = [], miniature }) => {
          const name = words.unit(faceDown ? -1 : id);
          const target = targets.find(({ counter }) => counter === id);
          const hits = table.show.hits.value.get(id);
          const marks = [
            ...badges,
            spent && 'spent',
            ready.includes(id) && 'ready',
            target && 'target',
            hits && 'hit',
          ].filter((mark) => typeof mark === 'string');
          const described = [
            ...(ranks ? [words.word(`formation.${ranks.formation}`)] : []),
            ...(miniature && !faceDown
              ? [words.word('mark.miniature', { body: miniature.body.replace('-', '') })]
              : []),
            ...(facing === undefined ? [] : [words.word('mark.facing', { hour: facing / 30 || 12, degrees: facing })]),
            ...(chit ? [words.word(`chit.${chit.order}`)] : []),
            ...weapons.map((weapon) => words.word('mark.weapon', { weapon })),
            ...(token ? [words.word('mark.token', { token })] : []),
            ...marks.map((mark) => words.word(`mark.${mark}`, { hits: hits ?? 0 })),
          ];
          return (
            <li
              key={`counter ${id}`}
              data-counter={name}
              data-side={side}
              data-at={words.place(at)}
              data-marks={marks.join(' ')}
              data-hits={hits}
              data-tone={target?.tone}
              data-hex={board.grid.label(at)}
              style={over(map.pointOfCounter(id))}
            >
              {[name, words.place(at), ...described].join(', ')}
            </li>
          );
        },
      )}
      {spaces.map(({ space, tone, label }) => (
        <li
          key={`space ${space}`}
          data-place={words.place(space)}
          data-hex={board.grid.label(space)}
          data-tone={tone}
          data-label={label}
          style={over(map.pointOfSpace(space))}
        >
          {words.say({ key: 'mark.lit', at: space })} {label}
        </li>
      ))}
    </>
  );
}

/** What the keyboard points at, read out as it moves. */
export function CursorInWords() {
  const { pointer, cursor, scene, words } = useBattle();
  const pick = cursor.inUse.value ? pointer.hovered.value : null;
  const counter = scene.counters.find(({ id }) => id === pick?.counter);
  const isLit = pick && pointer.shown.value.some(({ action }) => action.to === pick.space);
  const place = pick && (isLit ? words.say({ key: 'mark.lit', at: pick.space }) : words.place(pick.space));
  return (
    <p class="unseen" aria-live="polite">
      {[counter && words.unit(counter.faceDown ? -1 : counter.id), place].filter(Boolean).join(', ')}
    </p>
  );
}

import { HEX_RADIUS } from '../../../src/board/grid.ts';
import { useBattle } from '../context.ts';

/** A ring round the place that a line of the log is about. */
export function Spotlight() {
  const { table, pointer, words } = useBattle();
  const lit = pointer.spotlight.value;
  // Read, so that the ring follows the map when it moves.
  void pointer.moves.value;
  const [point, pane] = [lit && table.map?.pointOfSpace(lit.space), document.querySelector('.map-pane')];
  if (!lit || !point || !pane) return null;
  const { left, top } = pane.getBoundingClientRect();
  const hexes = table.backdrop.board.hexesOf(lit.space).length;
  const radius = HEX_RADIUS * (0.5 + Math.sqrt(hexes)) * (table.map?.scale() ?? 1);
  return (
    <p
      key={lit}
      class="spotlight"
      role="status"
      style={{ left: `${point.x - left}px`, top: `${point.y - top}px`, '--radius': `${radius}px` }}
    >
      <span>{words.place(lit.space)}</span>
    </p>
  );
}

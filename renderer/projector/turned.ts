import type { Space } from '../../src/board/board.ts';
import type { Turning } from '../../src/board/turning.ts';
import type { BattleEvent } from '../../src/engine/events.ts';
import type { Backdrop, Pieces } from '../map/types.ts';

// What the map is told, on a board that has been turned.

export const turnedBackdrop = (turning: Turning, { art, ...backdrop }: Backdrop): Backdrop => ({
  ...backdrop,
  board: turning.board,
  art: art && turning.quarters > 0 ? { ...art, ...turning.point(art), angle: turning.degrees(art.angle) } : art,
});

const facingOn = (turning: Turning, { facing }: { facing?: number }) =>
  facing === undefined ? {} : { facing: turning.degrees(facing) };

export function turnedPieces(turning: Turning, { counters, obstacles, flags, marks, smoke = [] }: Pieces): Pieces {
  const space = (one: Space) => turning.space(one);
  return {
    counters: counters.map((counter) => ({ ...counter, at: space(counter.at), ...facingOn(turning, counter) })),
    obstacles: obstacles.map((obstacle) => ({ ...obstacle, hex: turning.hex(obstacle.hex) })),
    flags: flags.map((flag) => ({ ...flag, spaces: flag.spaces.map(space) })),
    marks: marks.map((mark) => {
      if ('spaces' in mark) return { ...mark, spaces: mark.spaces.map(space) };
      if ('path' in mark) return { ...mark, path: mark.path.map(space), spots: mark.spots.map(space) };
      if ('at' in mark) return { ...mark, at: space(mark.at) };
      return { ...mark, from: space(mark.from), to: space(mark.to) };
    }),
    smoke: smoke.map(space),
  };
}

export function turnedEvent(turning: Turning, event: BattleEvent): BattleEvent {
  if (event.at === undefined) return event;
  const at = turning.space(event.at);
  if (event.type !== 'travel') return { ...event, at };
  return { ...event, at, path: event.path.map((space) => turning.space(space)), ...facingOn(turning, event) };
}

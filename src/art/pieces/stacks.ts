import { item } from '../../board/basics.ts';
import type { Board } from '../../board/board.ts';
import type { Point } from '../../board/grid.ts';
import type { Counter } from '../../board/pieces.ts';
import { contains, distance, polar, radians, shift, squareAbout } from '../drawing/geometry.ts';
import { groupBy } from '../land/survey.ts';
import { type Berth, berthsIn } from './berths.ts';
import { fillsHex } from './close-order/tile.ts';

/** The square that a counter covers: its centre and its side, in map units. */
export interface Stand extends Berth {
  readonly counter: Counter;
}

/** In map units, for a piece that is cut to fill its hex. */
const FULL_HEX = 65;
const PASSENGER = 29;
/** A figure in a building is smaller, and stands by its lower corner, so that the roof shows. */
const INDOORS = { size: 48, aside: 11 };
/** In CSS pixels: the least size of such a piece at which its name can be read. */
const LEAST_LETTERED = 50;

/** How much of a pile's spread is taken from its counters' size. On hexes they are small already, and may overhang. */
const SHRINKING = { zones: 0.72, hexes: 0.4 };

/** Whether a piece is too small for its lettering, at so many CSS pixels to a map unit. */
export const isDistant = ({ counter, size }: Stand, scale: number): boolean =>
  fillsHex(counter) && size * scale < LEAST_LETTERED;

/** Where every counter stands, the lowest first. */
export function standCounters(board: Board, counters: readonly Counter[]): Stand[] {
  const byId = new Map(counters.map((counter) => [counter.id, counter]));
  const bearer = (counter: Counter) => (counter.carrier === null ? counter : (byId.get(counter.carrier) ?? counter));
  const inOrder = counters.toSorted((a, b) => a.side - b.side || a.id - b.id);
  const spaces = [...groupBy(inOrder, (counter) => bearer(counter).at)].sort(([a], [b]) => a - b);
  return spaces.flatMap(([space, present]) => {
    const parties = [...groupBy(present, bearer)].map(([carrier, party]) =>
      party.toSorted((a, b) => Number(a === carrier) - Number(b === carrier)),
    );
    const berths = berthsIn(board, space, parties.length);
    return berths.flatMap((berth, index) =>
      fan(board, parties.filter((_, at) => at % berths.length === index).flat(), berth),
    );
  });
}

/** Each counter of a pile shows its top edge, where its name is, behind the next. */
function fan(board: Board, pile: readonly Counter[], berth: Berth): Stand[] {
  if (pile.every(({ miniature }) => miniature)) return aboard(board, pile, berth);
  if (pile.every(fillsHex)) return abreast(pile, berth);
  const behind = pile.length - 1;
  const room = berth.size;
  const spread = room * Math.min(0.4, 0.23 * behind);
  const size = room - spread * SHRINKING[board.scale];
  return pile.map((counter, index) => {
    const slide = behind === 0 ? 0 : (index / behind - 0.5) * spread;
    return { counter, size, ...shift(berth, slide * 0.7, slide) };
  });
}

/** A miniature fills its hex. Passengers, who come before their vehicle in a pile, are set small around its rear. */
function aboard(board: Board, pile: readonly Counter[], berth: Berth): Stand[] {
  const [bearer, riders] = [item(pile, pile.length - 1), pile.slice(0, -1)];
  const rear = radians((bearer.facing ?? 0) + 90);
  const seats = riders.map((counter, index) => {
    const angle = rear + (index - (riders.length - 1) / 2) * Math.min(0.85, 4.6 / riders.length);
    return { counter, size: PASSENGER, ...polar(berth, angle, 30) };
  });
  const isIndoors = riders.length === 0 && ['building', 'bunker'].includes(board.terrain(bearer.at));
  if (isIndoors) return [{ counter: bearer, ...shift(berth, INDOORS.aside, INDOORS.aside), size: INDOORS.size }];
  return [{ counter: bearer, ...berth, size: FULL_HEX }, ...seats];
}

/** Pieces that each fill a hex are drawn smaller to share one: troops on a slant that shows each one's figures, and commanders across it. */
function abreast(pile: readonly Counter[], berth: Berth): Stand[] {
  const [troops, staff] = [pile.filter(({ staff }) => !staff), pile.filter(({ staff }) => staff)];
  const along = (counters: Counter[], size: number, across: number, down: number) =>
    counters.map((counter, index) => {
      const slide = counters.length > 1 ? (2 * index) / (counters.length - 1) - 1 : 0;
      return { counter, size, ...shift(berth, slide * across, slide * down) };
    });
  if (troops.length === 0) return along(staff, staff.length > 1 ? 50 : FULL_HEX, 13, 13);
  const aside = staff.map((counter, index) => {
    const way = index % 2 === 0 ? 1 : -1;
    return { counter, size: 40, ...shift(berth, -way * (26 - Math.floor(index / 2) * 8), way * 24) };
  });
  return [...along(troops, troops.length > 1 ? 52 : FULL_HEX, -13, -15), ...aside];
}

export const squareOf = (stand: Berth) => squareAbout(stand, stand.size / 2);

/** The topmost counter at a point. */
export function standAt(stands: readonly Stand[], point: Point): Stand | undefined {
  return stands.findLast((stand) =>
    fillsHex(stand.counter) ? distance(stand, point) <= stand.size * 0.53 : contains(squareOf(stand), point),
  );
}

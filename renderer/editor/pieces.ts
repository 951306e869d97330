import type { Board, Space } from '../../src/board/board.ts';
import type { Counter, Flag } from '../../src/board/pieces.ts';
import type { CounterFace } from '../../src/engine/contracts/presenter.ts';
import type { Draft } from '../../src/scenario/edit/draft.ts';
import { emblemOf, pictureAt } from '../../src/scenario/edit/pictures.ts';
import { hexesIn, spacesIn } from '../../src/scenario/edit/reading.ts';
import { type DraftUnit, rosterIn, sideCalled } from '../../src/scenario/edit/roster.ts';
import type { Review } from '../../src/scenario/review/review.ts';
import type { Pieces } from '../map/types.ts';

/** For a unit that the rules have not yet seen. */
const BLANK: CounterFace = { symbol: 'unknown', figures: [], rank: 0, badges: [], spent: false, carrier: null };

export const nameOf = ({ name, id }: DraftUnit) => name ?? id;

/** A unit's counter, with its own symbol and picture if it has them. */
export const counterOf = (unit: DraftUnit, face: CounterFace = BLANK, picture?: string): Counter => ({
  ...face,
  id: 0,
  side: 0,
  at: 0,
  name: nameOf(unit),
  emblem: emblemOf(unit, picture),
  faceDown: false,
});

/** A counter's id is its unit's index in the roster. One that is yet to arrive is greyed, and one with no place is left out. */
export function countersIn(draft: Draft, board: Board, { faces }: Review): Counter[] {
  const faceOf = new Map(faces);
  const roster = rosterIn(draft);
  const taken = new Set<Space>();
  return roster.flatMap(({ unit, side, trigger }, id) => {
    const spaces = spacesIn(board, unit.at);
    const at = spaces.find((space) => board.scale === 'zones' || !taken.has(space)) ?? spaces[0];
    if (at === undefined) return [];
    taken.add(at);
    const face = faceOf.get(unit.id);
    const bearer = faces[face?.carrier ?? -1]?.[0];
    const carrier = bearer === undefined ? -1 : roster.findIndex((other) => other.unit.id === bearer);
    const counter = counterOf(unit, face, pictureAt(draft.pictures, unit.picture));
    return [{ ...counter, id, side, at, spent: trigger !== null, carrier: carrier < 0 ? null : carrier }];
  });
}

function flagsIn(draft: Draft, board: Board): Flag[] {
  const { objectives, exits } = draft.victory;
  return [
    ...objectives.map(({ id, name = id, at, points, heldBy }): Flag => {
      const most = typeof points === 'number' ? points : Math.max(0, ...Object.values(points));
      const side = heldBy === undefined ? null : sideCalled(draft, heldBy);
      return { kind: 'objective', name, spaces: spacesIn(board, at), side, points: most };
    }),
    ...exits.map(({ name, at, side, points }): Flag => {
      return { kind: 'exit', name, spaces: spacesIn(board, at), side: sideCalled(draft, side), points };
    }),
  ];
}

export const piecesIn = (draft: Draft, board: Board, review: Review): Pieces => ({
  counters: countersIn(draft, board, review),
  obstacles: (draft.map.obstacles ?? []).flatMap(({ kind, at, side }) => {
    const owner = side === undefined ? null : sideCalled(draft, side);
    return hexesIn(board.ground, at).map((hex) => ({ kind, hex, side: owner, secret: owner !== null }));
  }),
  flags: flagsIn(draft, board),
  marks: [],
});

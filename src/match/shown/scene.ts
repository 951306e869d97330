import type { Side, Text } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Counter, Flag, Mark, Obstacle } from '../../board/pieces.ts';
import type { Upheaval } from '../../board/upheaval.ts';
import type { Allowance } from '../../engine/contracts/presenter.ts';
import type { Audience, Phrase } from '../../engine/events.ts';
import { isPresent, type Position, type Unit } from '../../engine/position.ts';
import { isStillToSetUp } from '../../engine/script/deployment.ts';
import { sightLimit, smokeOf } from '../../engine/script/veils.ts';
import { causeOf, type Standing, standingOf, verdictOf } from '../../engine/script/victory.ts';
import { isFaceDown } from '../../engine/view.ts';
import type { Emblems } from '../../scenario/pictures.ts';

/** One moment of a battle, ready to draw. It is made from a view, and so holds no secret. */
export interface Scene {
  /** 0 while the sides set up. */
  turn: number;
  phase: Phrase | null;
  /** The keys of the phases of a side's turn, if the ruleset has a track of them. */
  phases: readonly string[];
  /** Where the viewer may set up, while it is doing so. */
  area: Space[];
  counters: Counter[];
  obstacles: readonly Obstacle[];
  flags: Flag[];
  marks: Mark[];
  smoke: Space[];
  /** In spaces, by night or in fog. */
  sightLimit: number | null;
  upheavals: readonly Upheaval[];
  /** The units that have left the map, dummies aside. */
  gone: Pick<Unit, 'id' | 'side' | 'fate'>[];
  standing: Standing;
  allowance: Allowance | null;
  ending: { winner: Side | null; verdict: Phrase; cause: Phrase } | null;
}

/** A marker has no key, and so no emblem. */
export function counterOf(view: Position, unit: Unit, emblems?: Emblems): Counter {
  const { id, side, at, name } = unit;
  const face = view.ruleset.presenter.counter(view, unit);
  const counter: Counter = { id, side, at, name, faceDown: isFaceDown(unit), ...face };
  const emblem = emblems?.get(unit.key);
  if (emblem) counter.emblem = emblem;
  return counter.faceDown ? { ...counter, symbol: 'unknown', figures: [], rank: 0, badges: [] } : counter;
}

/** An objective's points are those that the viewer would get for it. */
export function flagsOf({ script: { victory }, holders }: Position, viewer: Audience): Flag[] {
  return [
    ...victory.objectives.map(({ name, spaces, points }, index): Flag => {
      const worth = typeof viewer === 'string' ? 0 : points[viewer];
      return { kind: 'objective', name, spaces, side: holders[index] ?? null, points: worth || Math.max(...points) };
    }),
    ...victory.exits.map(({ name, spaces, side, points }): Flag => ({ kind: 'exit', name, spaces, side, points })),
  ];
}

export function sceneOf(view: Position, viewer: Audience, emblems?: Emblems): Scene {
  const { result, units } = view;
  const { presenter } = view.ruleset;
  const side = typeof viewer === 'string' ? view.agenda.at(-1)?.side : viewer;
  const areas = side !== undefined && isStillToSetUp(view, side) ? view.script.deployment[side] : [];
  return {
    turn: view.turn,
    phase: result || view.turn === 0 ? null : (presenter.phase?.(view) ?? null),
    phases: presenter.phases ?? [],
    area: [...new Set(areas.flatMap(({ spaces }) => spaces))],
    counters: units.filter(isPresent).map((unit) => counterOf(view, unit, emblems)),
    obstacles: view.obstacles,
    flags: flagsOf(view, viewer),
    marks: presenter.marks?.(view) ?? [],
    smoke: [...smokeOf(view)],
    sightLimit: sightLimit(view),
    upheavals: view.upheavals,
    gone: units
      .filter((unit) => !isPresent(unit) && !unit.dummy && !isFaceDown(unit))
      .map(({ id, side, fate }) => ({ id, side, fate })),
    standing: standingOf(view),
    allowance: presenter.allowance(view),
    ending: result && { winner: result.winner, verdict: verdictOf(result), cause: causeOf(result) },
  };
}

/** The names of the viewer's own units, and of every other that has been face up. */
export function namesKnownTo({ units }: Position, viewer: Audience): Record<number, Text> {
  const known = units.filter(({ side, seen }) => seen || viewer === 'all' || side === viewer);
  return Object.fromEntries(known.map(({ id, name }) => [id, name]));
}

import simplify from 'simplify-js';
import { distance, shift } from '../../../src/art/drawing/geometry.ts';
import type { Shape } from '../../../src/art/drawing/shapes.ts';
import {
  areaMark,
  HANDLE_RADIUS,
  handle,
  labels,
  middleOfPlace,
  planArrow,
  type Tag,
} from '../../../src/art/overlays/plans.ts';
import type { Board } from '../../../src/board/board.ts';
import { HEX_RADIUS, NOWHERE, type Point } from '../../../src/board/grid.ts';
import type { Path } from '../../../src/board/problems.ts';
import { type Draft, setAt, valueAt } from '../../../src/scenario/edit/draft.ts';
import { placesOf, spacesIn } from '../../../src/scenario/edit/reading.ts';
import { freshStage, routed } from '../../../src/scenario/edit/script.ts';
import type { StageFile } from '../../../src/scenario/script-schema.ts';
import type { Drag, Spot } from '../../map/types.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import type { BorrowedTool } from '../hand.ts';

/** A plan as it lies on the map. It starts from each unit that has it. */
interface DrawnPlan {
  path: Path;
  starts: readonly Point[];
  colour: string;
}

const stagesAt = (draft: Draft, path: Path) => (valueAt(draft, path) ?? []) as StageFile[];

/** Each stage's waypoints that are on the map, its goal last, with where the draft holds them. */
const waypointsOf = ({ draft, board }: Bench, plan: Path) =>
  stagesAt(draft.value, plan).map((stage, index) => {
    const places = [
      ...stage.via.map((at, step) => ({ at, tail: ['via', step] })),
      { at: stage.at ?? '', tail: ['at'] },
    ];
    const waypoints = places.flatMap(({ at, tail }) => {
      const spaces = spacesIn(board.value, at);
      return spaces.length > 0
        ? [{ spaces, point: middleOfPlace(board.value, spaces), path: [...plan, index, ...tail] }]
        : [];
    });
    return { stage, waypoints };
  });

/** What goes under the counters, and over them. A `faint` plan has only its arrows. */
export function drawPlan(
  bench: Bench,
  { path, starts, colour }: DrawnPlan,
  faint: boolean,
): { under: Shape[]; over: Shape[] } {
  const [under, over]: [Shape[], Shape[]] = [[], []];
  const tags: Tag[] = [];
  let from = starts;
  for (const [index, { stage, waypoints }] of waypointsOf(bench, path).entries()) {
    const points = waypoints.map(({ point }) => point);
    if (!faint)
      for (const { spaces } of waypoints)
        if (spaces.length > 1 || bench.outfit.scale === 'zones')
          under.unshift(...areaMark(bench.board.value, spaces, colour, true));
    for (const start of from) {
      const { shaft, head } = planArrow([start, ...points], colour, faint, stage.when !== undefined);
      under.push(...shaft);
      (faint ? under : over).push(...head);
    }
    from = points.length > 0 ? points.slice(-1) : from;
    if (faint) continue;
    for (const point of points) over.push(...handle(point, colour));
    const words = `${index + 1} ${ui(`posture.${stage.do}`)}`;
    for (const end of from.slice(0, 1)) tags.push({ words, at: shift(end, 0, points.length > 0 ? 32 : 50), colour });
  }
  return { under, over: [...over, ...labels(tags)] };
}

/** Drags the waypoint under a press, if there is one. `paths` are all the plans that are changed with the first. */
export function dragWaypoint(bench: Bench, [plan = [], ...others]: readonly Path[], { point }: Spot): Drag | undefined {
  const reach = Math.max(HANDLE_RADIUS, 9 / (bench.hand.map.peek()?.scale() ?? 1));
  const held = waypointsOf(bench, plan)
    .flatMap(({ waypoints }) => waypoints)
    .findLast((one) => distance(one.point, point) <= reach);
  if (!held) return undefined;
  const board = bench.board.peek();
  const moveTo =
    ({ hex }: Spot) =>
    (draft: Draft) => {
      const moved =
        board.spaceOf(hex) === NOWHERE ? draft : setAt(draft, held.path, placesOf(board, [board.spaceOf(hex)]));
      return others.reduce((so, other) => setAt(so, other, valueAt(moved, plan)), moved);
    };
  return { move: (spot) => bench.attempt(moveTo(spot)), release: (spot, moved) => moved && bench.edit(moveTo(spot)) };
}

/** The places where a line drawn by hand turns, and where it ends. */
function turnsOf(board: Board, trail: Point[]): string[] {
  const spaces = simplify(trail, HEX_RADIUS * 0.8, true)
    .map((point) => board.spaceOf(board.grid.atPoint(point)))
    .filter((space) => space !== NOWHERE);
  const turns = spaces.filter((space, step) => step > 0 && space !== spaces[step - 1]);
  return (trail.length === 1 ? spaces : turns).map((space) => placesOf(board, [space]));
}

/** Draws the route of a stage of some plans, which all become like the first. A click gives it a goal alone. */
export function drawRoute(
  bench: Bench,
  [plan = [], ...others]: readonly Path[],
  index: number,
  start: Spot,
  done?: () => void,
): Drag {
  const trail = [start.point];
  const edit = (draft: Draft) => {
    const [stages, turns] = [stagesAt(draft, plan), turnsOf(bench.board.peek(), trail)];
    if (turns.length === 0) return draft;
    const drawn = stages.toSpliced(index, 1, routed(stages[index] ?? freshStage('advance'), turns));
    return [plan, ...others].reduce((so, each) => setAt(so, each, drawn), draft);
  };
  return {
    move({ point }) {
      trail.push(point);
      bench.attempt(edit);
    },
    release() {
      bench.edit(edit);
      done?.();
    },
  };
}

export const routeTool = (bench: Bench, plans: readonly Path[], index: number, owner: string): BorrowedTool => ({
  owner,
  bound: true,
  hint: ui('plans.routeHint'),
  press: (spot) => (spot.hex === NOWHERE ? undefined : drawRoute(bench, plans, index, spot, () => bench.hand.drop())),
});

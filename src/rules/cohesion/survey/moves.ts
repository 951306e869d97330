import type { Space } from '../../../board/board.ts';
import { pathTo } from '../../../board/reach.ts';
import {
  type Account,
  never,
  type Overlay,
  points,
  type Reason,
  shadesOf,
  tollsInWords,
} from '../../../engine/contracts/surveyor.ts';
import type { Figure } from '../../../engine/figures.ts';
import { stepInHand } from '../../../engine/position.ts';
import { waysBack } from '../aftermath.ts';
import { formationIn } from '../captions.ts';
import { destinationsOf, moverOf } from '../demands.ts';
import { isWithinRange, leaderOf } from '../formation.ts';
import { crossingBetween, isDry, tollsOf } from '../ground.ts';
import { heldIn } from '../manoeuvre.ts';
import type { Mover, Way } from '../mover.ts';
import { stopBar } from '../moves.ts';
import { readyToMove } from '../outlook.ts';
import type { Field } from '../state.ts';
import { allowanceOf, isTroops, type Piece, usualAllowance } from '../unit.ts';

/** A way is still worked out for a hex that lies so many points beyond a unit's move. */
const BEYOND = 6;

/** How the viewer is being asked to move this unit, if he is. */
function holdOn(view: Field, unit: Piece) {
  const step = stepInHand(view);
  if (step?.kind === 'retreat' && step.unit === unit.id)
    return { how: 'retreat', paths: waysBack(view, unit, step.from, view.tables.move.retreat.value) } as const;
  if (step?.kind !== 'manoeuvre' || heldIn(view, step) !== unit) return { how: null };
  return { how: step.whole ? 'formation' : 'unit' } as const;
}

/** The points of a way, gathered by what they are spent on; and then the points that the unit has. */
function workingOf(view: Field, mover: Mover, end: Way): Reason[] {
  const { tables, board } = view;
  const tolls: Figure[] = [];
  for (let way = end; way.previous; way = way.previous) {
    const [link, paid] = [board.link(way.previous.space, way.space), way.points - way.previous.points];
    const byRoad = paid !== crossingBetween(view, way.previous.space, way.space)?.cost;
    const due = link && !byRoad ? tollsOf(view, link) : [{ ...tables.move.road, value: paid }];
    tolls.push(...due.filter(({ value }) => value > 0));
  }
  const { unit } = mover;
  const whole = allowanceOf(tables, unit);
  return [
    ...tollsInWords(tolls),
    ...(mover.isStopped(end) ? [{ says: { key: 'survey.stops' } }] : []),
    {
      says: { key: 'survey.allowance' },
      effect: points(whole),
      origin: usualAllowance(tables, unit).origin,
      apart: true,
    },
    ...(unit.points < whole ? [{ says: { key: 'survey.left' }, effect: points(unit.points) }] : []),
  ];
}

function march(view: Field, unit: Piece, to: Space, when: Account['when']): Account {
  const mover = moverOf(view, unit);
  const barred = (bar: string) => never({ key: 'refusal.cannotMove', unit: unit.id, values: { bar } });
  const closed = isDry(view, to) ? mover.barTo(to) : 'ground';
  if (closed) return barred(closed);
  if (unit.points === 0) return never({ key: 'survey.spent' });
  const isFar = view.board.distance(unit.at, to) > 2 * (unit.points + BEYOND);
  const isThere = ({ space }: Way) => space === to;
  const way = mover.ways.find(isThere) ?? (isFar ? undefined : mover.search(unit.points + BEYOND).find(isThere));
  if (!way) return never({ key: 'survey.noWay', values: { points: unit.points } });
  const bar = stopBar(view, unit, to, way.points, mover);
  const [reasons, path] = [workingOf(view, mover, way), [unit.at, ...pathTo(way)]];
  const values = { cost: way.points, points: unit.points };
  if (bar === 'far') return { ...never({ key: 'survey.tooFar', values }, reasons), path };
  return bar ? barred(bar) : { when, summary: { key: 'survey.move', values }, reasons, path };
}

export function move(view: Field, unit: Piece, to: Space): Account {
  const hold = holdOn(view, unit);
  if (hold.how === 'retreat') {
    const path = hold.paths.find((one) => one.at(-1) === to);
    if (!path) return never({ key: 'survey.noRetreat' });
    return { when: 'now', summary: { key: 'survey.retreat' }, reasons: [], path: [unit.at, ...path] };
  }
  if (hold.how !== 'formation') return march(view, readyToMove(view, unit), to, hold.how ? 'now' : 'later');
  const formation = formationIn(view, unit);
  if (!formation.guide) return never({ key: 'survey.spent' });
  if (to === formation.guide.at) return never({ key: 'survey.formation.there' });
  if (!formation.destinations().includes(to)) return never({ key: 'survey.formation.no' });
  const count = formation.legsTo(to).filter(({ mover }) => isTroops(mover.unit)).length;
  return { when: 'now', summary: { key: 'survey.formation.moves', values: { count } }, reasons: [] };
}

export function reach(view: Field, unit: Piece): Overlay {
  const hold = holdOn(view, unit);
  const legend = ([1, 2, 3] as const).map((grade) => ({ grade, label: { key: `survey.reach.${grade}` } }));
  if (hold.how === 'retreat' || hold.how === 'formation') {
    const spaces =
      hold.how === 'retreat' ? hold.paths.flatMap((path) => path.slice(-1)) : formationIn(view, unit).destinations();
    return { note: { key: `survey.reach.${hold.how}`, unit: unit.id }, shades: shadesOf(spaces, () => 0, legend) };
  }
  const ready = readyToMove(view, unit);
  const [mover, leader] = [moverOf(view, ready), leaderOf(view, unit)];
  const classOf = (space: Space) =>
    mover.isInZone(space) ? 2 : Number(leader !== unit && !isWithinRange(view, leader, space));
  return {
    note: { key: 'survey.reach.note', unit: unit.id, values: { points: ready.points } },
    shades: shadesOf(
      destinationsOf(view, ready, mover).map(({ space }) => space),
      classOf,
      legend,
    ),
  };
}

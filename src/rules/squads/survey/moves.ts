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
import { amounting, type Figure, sum } from '../../../engine/figures.ts';
import { stepInHand } from '../../../engine/position.ts';
import { canStandIn, spotOf, tollsOf } from '../ground.ts';
import { partyOf, watchersOf } from '../march.ts';
import { Mover, type Way } from '../mover.ts';
import { moverFor } from '../outlook.ts';
import { moveBar } from '../party.ts';
import { waysOut } from '../rout.ts';
import type { Field } from '../state.ts';
import { handicapOf, isLeader, type Piece, usualAllowance } from '../unit.ts';

/** A way is still worked out for a hex that lies so many points beyond a unit's move. */
const BEYOND = 6;

/** The paths on offer, if the viewer is being asked to rout this unit or to advance it. */
function shortMovesOf(view: Field, unit: Piece) {
  const step = stepInHand(view);
  if (step?.kind === 'rout' && step.unit === unit.id) return { how: 'rout', paths: waysOut(view, unit) };
  if (step?.kind !== 'moves' || !step.advance || step.unit !== unit.id) return null;
  const mover = new Mover(view, partyOf(view));
  return { how: 'advance', paths: mover.advances.flatMap((to) => (mover.isEnemyIn(to) ? [] : [[to]])) };
}

/** The points of a way, gathered by what they are spent on; and then the points that the party has. */
function workingOf(view: Field, mover: Mover, end: Way): Reason[] {
  const { tables, board } = view;
  const tolls: Figure[] = [];
  for (let way = end; way.previous; way = way.previous) {
    const [link, paid] = [board.link(way.previous.space, way.space), way.points - way.previous.points];
    const due = (link && tollsOf(view, mover.gait, link)) ?? [];
    tolls.push(...(sum(due) === paid ? due : [{ id: 'move.bog', value: paid, origin: 'printed' as const }]));
  }
  const usual = usualAllowance(tables, mover.lead, mover.party.some(isLeader));
  const handicap = amounting(usual, Math.max(...mover.party.map((unit) => handicapOf(tables, unit))));
  return [
    ...tollsInWords(tolls),
    { says: { key: usual.id }, effect: points(usual.value), origin: usual.origin, apart: true },
    ...(handicap.value > 0 ? [{ says: { key: 'survey.handicap' }, effect: points(-handicap.value) }] : []),
    ...(mover.lead.spent > 0 ? [{ says: { key: 'survey.left' }, effect: points(mover.points) }] : []),
  ];
}

function march(view: Field, mover: Mover, to: Space, when: Account['when']): Account {
  const { lead } = mover;
  const barred = (bar: string) => never({ key: 'refusal.cannotMove', unit: lead.id, values: { bar } });
  if (mover.isEnemyIn(to)) return barred('enemy');
  if (!canStandIn(view, mover.gait, to)) return barred('ground');
  const isFar = view.board.distance(lead.at, to) > 2 * (mover.points + BEYOND);
  const isThere = ({ space }: Way) => space === to;
  const way = mover.ways.find(isThere) ?? (isFar ? undefined : mover.search(mover.points + BEYOND).find(isThere));
  if (!way) return never({ key: 'survey.noWay', values: { points: mover.points, gait: mover.gait } });
  const [reasons, path] = [workingOf(view, mover, way), [lead.at, ...pathTo(way)]];
  const values = { cost: way.points, points: mover.points };
  if (way.points > mover.points) return { ...never({ key: 'survey.tooFar', values }, reasons), path };
  const bar = mover.stopBar(to);
  return bar ? barred(bar) : { when, summary: { key: 'survey.move', values }, reasons, path };
}

const stuck = (view: Field, unit: Piece) => ({
  key: 'refusal.cannotGo',
  unit: unit.id,
  values: { bar: moveBar(view, { ...unit, done: false }, false) ?? 'done' },
});

export function move(view: Field, unit: Piece, to: Space): Account {
  const short = shortMovesOf(view, unit);
  if (short) {
    const path = short.paths.find((one) => one.at(-1) === to);
    if (!path) return never({ key: `survey.${short.how}.no` });
    return { when: 'now', summary: { key: `survey.${short.how}` }, reasons: [], path: [unit.at, ...path] };
  }
  const [mover, step] = [moverFor(view, unit), stepInHand(view)];
  const isHeld = step?.kind === 'moves' && step.unit === unit.id;
  return mover ? march(view, mover, to, isHeld ? 'now' : 'later') : never(stuck(view, unit));
}

export function reach(view: Field, unit: Piece): Overlay {
  const legend = ([1, 2, 3] as const).map((grade) => ({ grade, label: { key: `survey.reach.${grade}` } }));
  const short = shortMovesOf(view, unit);
  if (short) {
    const spaces = short.paths.flatMap((path) => path.slice(-1));
    return { note: { key: `survey.reach.${short.how}`, unit: unit.id }, shades: shadesOf(spaces, () => 0, legend) };
  }
  const mover = moverFor(view, unit);
  if (!mover) return { note: stuck(view, unit), shades: [] };
  const classOf = (space: Space) =>
    watchersOf(view, unit, space).length === 0 ? 0 : spotOf(view, space)?.isOpen ? 2 : 1;
  return {
    note: { key: 'survey.reach.note', unit: unit.id, values: { points: mover.points } },
    shades: shadesOf(
      mover.destinations.map(({ space }) => space),
      classOf,
      legend,
    ),
  };
}

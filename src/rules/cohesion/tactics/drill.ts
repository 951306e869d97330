import { lowest } from '../../../board/basics.ts';
import { bearingBetween } from '../../../board/facing.ts';
import type { Action } from '../../../engine/actions.ts';
import { unitOf } from '../../../engine/position.ts';
import { facingOf } from '../../../engine/toolbox/fronts.ts';
import { isPoised } from '../assault.ts';
import { alertnessIn } from '../march.ts';
import { turnedBy } from '../moves.ts';
import { hasStirred, isStaff, type Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { waysIn } from './attacks.ts';
import { catchOf, shouldDrill } from './column.ts';
import { worthForStaff } from './command.ts';
import { FAR, Spots } from './spots.ts';
import { worthOfFire, worthOfRest } from './worth.ts';

// What each action is worth to the unit in hand. To halt is worth 0.

const NEVER = -Infinity;
const WORTH = {
  /** A move must gain this much, or the unit stays; and likewise a turn. */
  inertia: 0.12,
  turning: 0.4,
  /** For facing the enemy, if it has its back to him. */
  facing: 0.9,
  lapse: -2,
  caughtInColumn: -5,
  rejoining: 1,
};

/** So many of the hexes that look best at a glance are looked at closely; near the enemy, some of the others too. */
const SHORTLIST = { quiet: 6, near: 14 };

type Weigher = (action: Action) => number;

function shortlistOf(mind: Appraisal, unit: Piece, spots: Spots, moves: readonly Action[]): Action[] {
  const ranked = moves
    .map((move) => ({ move, worth: spots.roughly(move.to ?? unit.at) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
  if (mind.gap(unit.at) > FAR + unit.points) return ranked.slice(0, SHORTLIST.quiet);
  const stride = Math.max(1, Math.floor(ranked.length / SHORTLIST.near));
  return ranked.filter(
    ({ to, path }, rank) =>
      rank < SHORTLIST.near || rank % stride === 0 || path?.length === 1 || mind.friends.some(({ at }) => at === to),
  );
}

function ofMoves(mind: Appraisal, unit: Piece, moves: readonly Action[]): Weigher {
  if (isStaff(unit)) {
    const worthIn = worthForStaff(mind, unit);
    const here = worthIn(unit.at);
    return ({ to = unit.at }) => worthIn(to) - here;
  }
  const spots = new Spots(mind, unit);
  const resting =
    mind.view.state.phase === 'rest' ? worthOfRest(unit) * Number(!hasStirred(unit)) - WORTH.rejoining : 0;
  const here = spots.closely(unit.at) + WORTH.inertia + resting;
  const [shortlist, isCaught] = [shortlistOf(mind, unit, spots, moves), catchOf(mind, unit)];
  return (move) =>
    shortlist.includes(move)
      ? spots.closely(move.to ?? unit.at) - here + WORTH.caughtInColumn * Number(isCaught(move))
      : NEVER;
}

function ofTurns({ view }: Appraisal, unit: Piece): Weigher {
  const alertness = alertnessIn(view, unit, unit.at);
  const [now = 0, most] = [alertness[facingOf(view, unit)], Math.max(...alertness)];
  return ({ options }) =>
    most > 0
      ? (WORTH.facing * ((alertness[turnedBy(view, unit, options?.by)] ?? 0) - now)) / most - WORTH.turning
      : NEVER;
}

/** Beside assaulting from where it stands, if it could, or else letting its mark lapse. */
function ofClosings(mind: Appraisal, unit: Piece): Weigher {
  const { view } = mind;
  const ways = waysIn(mind, unit);
  const here = ways.find(({ approach }) => approach.from === unit.at && isPoised(view, unit))?.worth ?? WORTH.lapse;
  return ({ target, options }) => {
    const { at } = unitOf(view, target);
    const way = ways.find(({ approach }) => bearingBetween(view.board.grid, at, approach.from) === options?.from);
    return (way?.worth ?? NEVER) - here;
  };
}

/** What a unit must do before all else, and may do even after it has moved. */
export const urgentFor = (mind: Appraisal, unit: Piece, actions: readonly Action[]): Action | undefined =>
  actions.find(({ verb }) => verb === 'exit' && mind.intentOf(unit).posture === 'exit') ??
  actions.find(({ verb }) => (verb === 'column' || verb === 'deploy') && shouldDrill(mind, unit));

/** For a unit that has not moved. One that can still make the assault that it has marked thinks of nothing else. */
export function worthsFor(mind: Appraisal, unit: Piece, actions: readonly Action[]): number[] {
  const { view } = mind;
  const isAssaulting = isPoised(view, unit) || actions.some(({ verb }) => verb === 'close');
  const weighers: Partial<Record<string, Weigher>> = isAssaulting
    ? { close: ofClosings(mind, unit) }
    : {
        move: ofMoves(
          mind,
          unit,
          actions.filter(({ verb }) => verb === 'move'),
        ),
        turn: ofTurns(mind, unit),
        fire: ({ target }) => worthOfFire(view, unit, unitOf(view, target).at),
      };
  return actions.map((action) => (action.verb === 'halt' ? 0 : (weighers[action.verb]?.(action) ?? NEVER)));
}

/** Guns in range first, to soften the enemy; then the assaults; the rest from the foremost; other guns; the commander. */
export function nextOf(mind: Appraisal, units: readonly Piece[]): Piece | undefined {
  const rankOf = (unit: Piece) => {
    if (isStaff(unit)) return 1000;
    if (unit.type === 'artillery') return mind.gap(unit.at) <= mind.view.tables.range.artillery.value ? -2 : 500;
    return unit.mark ? -1 : Math.min(400, mind.intentOf(unit).remaining(unit.at));
  };
  return lowest(units, rankOf);
}

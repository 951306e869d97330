import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { type Account, never, type Overlay, type Reason, shadesOf } from '../../../engine/contracts/surveyor.ts';
import type { Phrase } from '../../../engine/events.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { deedOf, isDriven } from '../activation.ts';
import { driveBar } from '../driver.ts';
import { isBurning, spotOf } from '../ground.ts';
import { driveTo } from '../moves.ts';
import { movesOf } from '../outlook.ts';
import { isWatched } from '../reaction.ts';
import { type Field, goOf, isInHand, occupantOf } from '../state.ts';
import { CM } from '../tables.ts';
import { gaitOf, isVehicle, type Model } from '../unit.ts';
import { movesLeft, Walker } from '../walker.ts';

/** A way is still worked out for a hex that lies so many moves beyond a figure's reach. */
const BEYOND = 2;

/** A view never changes, and is asked about hex after hex. */
const offers = new WeakMap<Model, ReturnType<typeof movesOf>>();
const offersTo = (view: Field, unit: Model) => cached(offers, unit, () => movesOf(view, unit));

/** Why a unit cannot move at all. */
function haltOf(view: Field, unit: Model): Phrase {
  const go = goOf(view, unit);
  const spent = go.anchored
    ? 'anchored'
    : go.moves >= view.tables.move.moves.value
      ? 'moves'
      : go.points === 0
        ? 'points'
        : 'blocked';
  const bar = unit.stunned ? 'stunned' : (isVehicle(unit) && driveBar(unit, go)) || spent;
  return { key: 'refusal.cannotGo', unit: unit.id, values: { bar } };
}

/** A line for each move of a figure's way. */
function movesAlong(view: Field, unit: Model, path: readonly Space[]): Reason[] {
  const walker = new Walker(view, unit);
  const moves = walker.follow(path);
  return (typeof moves === 'string' ? [] : moves).map(({ hexes, isClear }) => ({
    lead: { key: 'survey.cm', values: { cm: hexes * CM } },
    says: {
      key: 'survey.stride',
      values: {
        going: unit.posture === 'prone' ? 'crawl' : isClear ? 'clear' : 'rough',
        most: walker.strides[isClear ? 'clear' : 'rough'] * CM,
      },
    },
    effect: { key: 'cost', values: { cost: view.tables.points.move.value } },
    origin: unit.posture === 'prone' ? 'house' : 'printed',
  }));
}

function refusing(view: Field, unit: Model, to: Space): Account {
  const go = goOf(view, unit);
  const barred = (bar: string) => never({ key: 'refusal.cannotMove', unit: unit.id, values: { bar } });
  const occupant = occupantOf(view, to);
  if (offersTo(view, unit).length === 0) return never(haltOf(view, unit));
  if (occupant) return barred(occupant.side === unit.side ? 'taken' : 'enemy');
  if (isBurning(view, to)) return barred('fire');
  if (!spotOf(view, to)?.admits[gaitOf(unit)]) return barred('ground');
  if (isVehicle(unit) || isPassenger(unit)) return barred(isVehicle(unit) ? 'heading' : 'aboard');
  if (go.fleeing && isDriven(view, unit)) return barred('flight');
  const moves = movesLeft(view.tables, go);
  const walker = new Walker(view, unit);
  const isNear = view.board.distance(unit.at, to) <= walker.strides.clear * (moves + BEYOND);
  const way = isNear ? walker.journeys(moves + BEYOND).find((one) => one.to === to) : undefined;
  return { ...barred('far'), ...(way && { reasons: movesAlong(view, unit, way.path), path: [unit.at, ...way.path] }) };
}

export function move(view: Field, unit: Model, to: Space): Account {
  const offer = offersTo(view, unit).find((one) => one.to === to);
  if (!offer) return refusing(view, unit, to);
  const { verb, path = [] } = offer;
  const go = goOf(view, unit);
  const cost = deedOf(verb)?.cost(view, unit, go, offer) ?? 0;
  const drive = verb === 'drive' ? driveTo(view, unit, go, offer) : undefined;
  const driven: Reason[] = drive ? [{ says: { key: `figure.drive.${drive.manoeuvre}` }, origin: 'printed' }] : [];
  return {
    when: isInHand(view, unit) ? 'now' : 'later',
    summary: { key: 'survey.move', values: { cost, points: go.points, cm: path.length * CM } },
    reasons: verb === 'move' ? movesAlong(view, unit, path) : driven,
    path: [unit.at, ...path],
  };
}

export function reach(view: Field, unit: Model): Overlay {
  const paths = new Map(offersTo(view, unit).map(({ to = unit.at, path = [] }) => [to, path]));
  if (paths.size === 0) return { note: haltOf(view, unit), shades: [] };
  const classOf = (space: Space) => Number(paths.get(space)?.some((hex) => isWatched(view, unit, hex)));
  return {
    note: { key: 'survey.reach.note', unit: unit.id, values: { points: goOf(view, unit).points } },
    shades: shadesOf([...paths.keys()], classOf, [
      { grade: 1, label: { key: 'survey.reach.free' } },
      { grade: 3, label: { key: 'survey.reach.watched' } },
    ]),
  };
}

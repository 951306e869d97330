import { item, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { forceOf } from '../../../engine/position.ts';
import { stageOf } from '../../../engine/script/plans.ts';
import { commanderOf, membersOf } from '../brigade.ts';
import { wayHome } from '../ground.ts';
import { type Field, troopsOf } from '../state.ts';
import { type Body, isCommander, isRouted } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';

/** A commander's place is so many paces behind the middle of his command. */
const BEHIND = { brigadier: 2, divisional: 5 };
/** He does not stir for less than this. */
const NEAR_ENOUGH = 4;

/** Where a commander should be: within some paces of a hex. */
interface Station {
  at: Space;
  within: number;
}

/** The hex nearest to the middle of some units, and then some paces toward home. */
function behind(view: Field, commander: Body, units: Body[]): Space {
  const { board } = view;
  const spread = (space: Space) => units.reduce((sum, { at }) => sum + board.distance(at, space) ** 2, 0);
  const descend = (from: Space, height: (space: Space) => number, steps: number): Space => {
    const next = lowest(board.links(from), ({ to }) => height(to))?.to ?? from;
    return steps > 0 && height(next) < height(from) ? descend(next, height, steps - 1) : from;
  };
  const middle = descend(item(units, 0).at, spread, Infinity);
  const home = wayHome(view, commander);
  const paces = commander.type === 'brigadier' ? BEHIND.brigadier : BEHIND.divisional;
  return descend(middle, (space) => item(home, space) + board.distance(space, middle) / 100, paces);
}

/** By a routed unit that he can reach, or else by one that needs heartening, or else behind the rest. */
function stationOf(view: Field, commander: Body): Station | undefined {
  const { board, tables } = view;
  const command = commander.type === 'brigadier' ? membersOf(view, commander) : troopsOf(view, commander.side);
  const others = forceOf(view, commander.side).filter((other) => isCommander(other) && other !== commander);
  // A divisional commander who rode far would leave his brigadiers to themselves.
  const ride = commander.paces / (commander.type === 'brigadier' ? 1 : 2);
  const neglected = (units: Body[], within: number) => {
    const alone = units.filter(({ at }) => !others.some((other) => board.distance(other.at, at) <= within));
    const unit = lowest(alone, ({ at }) => board.distance(at, commander.at));
    return unit && board.distance(unit.at, commander.at) <= ride + within ? { at: unit.at, within } : undefined;
  };
  const standing = command.filter((unit) => !isRouted(unit));
  const fit = standing.filter(({ morale }) => morale !== 'shaken');
  const inCommand = ({ at }: Body) => fit.every((unit) => board.distance(unit.at, at) < tables.within.brigadier.value);
  const resting = standing.filter((unit) => unit.morale !== 'steady' && !unit.moved && !unit.fought && inCommand(unit));
  return (
    neglected(command.filter(isRouted), 1) ??
    (commander.type === 'brigadier' ? neglected(resting, tables.within.commander.value) : undefined) ??
    (standing.length > 0
      ? { at: behind(view, commander, fit.length > 0 ? fit : standing), within: NEAR_ENOUGH }
      : undefined)
  );
}

/** How much is amiss with each hex for a commander: 2 or more off his station, 1 or more out of touch with his chief. */
export function faultsFor(mind: Appraisal): (space: Space) => number {
  const { view, unit } = mind;
  const { board, tables } = view;
  const posture = stageOf(view, unit)?.posture ?? 'support';
  const station = posture === 'support' && stationOf(view, unit);
  if (!station) return (space) => (posture === 'support' ? 0 : mind.wayLeft(space));
  const chief = commanderOf(view, unit);
  const { divisional } = tables.within;
  const consults = chief && board.distance(chief.at, station.at) <= divisional.value + station.within;
  return (space) => {
    const off = board.distance(space, station.at);
    if (off > station.within) return 2 + off;
    const outOfTouch = consults && board.distance(space, chief.at) > divisional.value;
    return Number(Boolean(outOfTouch)) + off / 20 + 2 / (2 + mind.gap(space));
  };
}

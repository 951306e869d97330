import { cached, otherSide, type Side } from '../../board/basics.ts';
import type { Landing } from '../../board/pieces.ts';
import type { Action } from '../../engine/actions.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import type { Phrase } from '../../engine/events.ts';
import { sum } from '../../engine/figures.ts';
import { forceOf, idsOf, unitOf } from '../../engine/position.ts';
import { untriedOf } from './activation.ts';
import type { Approach } from './approach.ts';
import { assaultModifiers, assaultsDue, isPoised } from './assault.ts';
import { approachMeant } from './closing.ts';
import { debtorsOf, moverOf, trappedIn } from './demands.ts';
import { fireModifiers, targetsOf } from './fire.ts';
import { isWithinRange, leaderOf, partyOf } from './formation.ts';
import { Formation } from './formation-moves.ts';
import { crossingBetween } from './ground.ts';
import { facingIn, isChargeRun, type Leg, shownFacing } from './march.ts';
import { openingMeant, openingsIn } from './marking.ts';
import { wouldMeet } from './meeting.ts';
import type { Mover } from './mover.ts';
import { mayAct, turnCost, turnedBy } from './moves.ts';
import { needsRest } from './rest.ts';
import { watchersOf } from './sight.ts';
import type { Field } from './state.ts';
import { isTroops, type Piece } from './unit.ts';

/** A view never changes, and hundreds of its actions are captioned in a row. */
const movers = new WeakMap<Piece, Mover>();
const formations = new WeakMap<Piece, Formation>();
export const formationIn = (view: Field, commander: Piece): Formation =>
  cached(formations, commander, () => new Formation(view, commander));

const FINISHING = ['pass', 'go-on', 'end', 'comply', 'fight-all'];

const landingOf = (view: Field, { mover: { unit }, way: { space } }: Leg): Landing => ({
  unit: unit.id,
  at: space,
  facing: shownFacing(view, unit, facingIn(view, unit, space)),
});

/** What an assault would add to the dice, whether it is on a flank, and whether the enemy could react first. */
function prospectOf(view: Field, { from, legs, charge }: Approach, at: number): Phrase {
  const units = legs.map(({ mover }) => mover.unit);
  const modifiers = assaultModifiers(view, units, from, at, charge);
  const flank = modifiers.some(({ id }) => id === view.tables.assault.flank.id);
  const meeters = wouldMeet(view, units, from, at);
  const watchers = legs.flatMap(({ mover, way }) => (way.previous ? watchersOf(view, mover.unit.side, from) : []));
  const watched = meeters.length > 0 ? 'met' : String(watchers.some(({ reacted }) => !reacted));
  return { key: 'note.assault', values: { modifier: sum(modifiers), flank: String(flank), watched } };
}

function ownMove(view: Field, unit: Piece, path: readonly number[]): Partial<Caption> {
  const mover = cached(movers, unit, () => moverOf(view, unit));
  const way = mover.follow(path);
  if (typeof way === 'string') return { tone: 'go' };
  const { mark } = unit;
  const plain = { tone: 'go' as const, cost: way.points, landings: [landingOf(view, { mover, way })] };
  if (mark && crossingBetween(view, way.space, mark.at)) {
    const charge = mark.charge && !unit.moved && isChargeRun(view, mark.from, way, mark.at);
    return { ...plain, note: prospectOf(view, { from: way.space, legs: [{ mover, way }], charge }, mark.at) };
  }
  if (mover.isStopped(way) && isTroops(unit)) return { ...plain, tier: 3, note: { key: 'note.zone' } };
  if (mark) return { ...plain, tier: 2, note: { key: 'note.shortOfMark' } };
  const leader = leaderOf(view, unit);
  const strays = leader !== unit && !isWithinRange(view, leader, way.space);
  return strays ? { ...plain, tier: 2, note: { key: 'note.beyondRange' } } : plain;
}

/** Marks that would lapse, and units that have a target and have not fired; or those that would surrender. */
function leftUndone(view: Field, side: Side): Partial<Caption> {
  if (view.state.phase === 'rest') return {};
  const trapped = idsOf(trappedIn(view));
  if (view.state.stance === 'retreat' && trapped.length === 0) return {};
  if (trapped.length > 0) return { unused: trapped, note: { key: 'note.trapped', values: { count: trapped.length } } };
  const isIdle = (unit: Piece) => (unit.mark ? !isPoised(view, unit) : targetsOf(view, unit).length > 0);
  return { unused: idsOf(forceOf(view, side).filter((unit) => mayAct(unit) && isIdle(unit))) };
}

function forTheSide(view: Field, verb: string): Partial<Caption> {
  const side = view.agenda.at(-1)?.side ?? 0;
  if (verb === 'end') return leftUndone(view, side);
  if (verb === 'comply') return { company: idsOf(debtorsOf(view)) };
  if (verb !== 'pass') return {};
  const isLast =
    view.state.passes + 1 >= view.tables.command.passes.value || untriedOf(view, otherSide(side)).length === 0;
  return isLast ? { note: { key: 'note.lastPass' } } : {};
}

function particulars(view: Field, action: Action): Partial<Caption> {
  const { verb, path = [], options } = action;
  if (action.unit === undefined) return forTheSide(view, verb);
  const unit = unitOf(view, action.unit);
  const at = view.units[action.target ?? -1]?.at ?? unit.at;
  const turning = (one: Piece) => ({
    unit: one.id,
    at: one.at,
    facing: shownFacing(view, one, turnedBy(view, one, options?.by)),
  });
  switch (verb) {
    case 'activate': {
      const party = partyOf(view, unit);
      const count = party.filter((one) => needsRest(one) && watchersOf(view, one.side, one.at).length === 0).length;
      const note = { key: 'note.noRest', values: { count } };
      return { tone: 'pick', usual: false, company: idsOf(party), ...(count > 0 && { note }) };
    }
    case 'assault':
    case 'charge': {
      const opening = openingMeant(view, openingsIn(view, unit.side), action);
      const best = opening?.party.ranked(at, opening.approaches)[0];
      return { tone: 'attack', company: idsOf(opening?.party.units ?? []), note: best && prospectOf(view, best, at) };
    }
    case 'close': {
      const approach = approachMeant(view, unit, action);
      if (!approach) return { tone: 'attack' };
      const label = {
        key: 'verb.close',
        values: { from: String(options?.from).replace('-', ''), charge: String(approach.charge) },
      };
      const landings = approach.legs.map((leg) => landingOf(view, leg));
      return { tone: 'attack', label, note: prospectOf(view, approach, at), landings };
    }
    case 'fight': {
      const modifier = assaultsDue(view, unit.side).find(({ attackers }) => attackers.includes(unit.id))?.modifier ?? 0;
      return { tone: 'attack', note: { key: 'note.modifier', values: { modifier } } };
    }
    case 'fire':
      return {
        tone: 'attack',
        note: { key: 'note.modifier', values: { modifier: sum(fireModifiers(view, unit, at)) } },
      };
    case 'select':
      return { tone: 'pick', free: true };
    case 'select-formation':
      return { tone: 'pick', free: true, usual: false, company: [unit.id, ...idsOf(formationIn(view, unit).marchers)] };
    case 'put-down':
      return { backs: true };
    case 'halt':
      return { unlisted: true };
    case 'move':
      return ownMove(view, unit, path);
    case 'advance':
      return {
        tone: 'go',
        landings: formationIn(view, unit)
          .legsTo(action.to ?? unit.at)
          .map((leg) => landingOf(view, leg)),
      };
    case 'retreat':
      return { tone: 'go', landings: [{ unit: unit.id, at: action.to ?? unit.at }] };
    case 'withdraw':
      return { landings: [{ unit: unit.id, at: action.to ?? unit.at }] };
    case 'turn':
      return { heading: { key: 'heading.turn' }, cost: turnCost(view, unit), landings: [turning(unit)] };
    case 'all-turn':
      return { heading: { key: 'heading.allTurn' }, landings: formationIn(view, unit).obeying(action).map(turning) };
    case 'column':
    case 'deploy':
      return { cost: view.tables.move.column.value };
    case 'all-column':
    case 'all-deploy':
      return { cost: view.tables.move.column.value, company: idsOf(formationIn(view, unit).obeying(action)) };
    default:
      return {};
  }
}

export function caption(view: Field, action: Action): Caption {
  const { verb, unit, target, options } = action;
  const values = { from: 'other', charge: 'false', ...options, stance: view.state.stance };
  return {
    label: { key: `verb.${verb}`, unit, target, values },
    tone: FINISHING.includes(verb) ? 'finish' : 'work',
    cost: 0,
    usual: true,
    ...particulars(view, action),
  };
}

import { cached, gather, otherSide, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Action } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { idsOf, unitOf } from '../../engine/position.ts';
import { type Approach, isInChargeRange, Party } from './approach.ts';
import { goIn } from './closing.ts';
import { marksIn } from './demands.ts';
import { type Field, type Fight, type Steps, stackIn, troopsOf } from './state.ts';
import type { Piece } from './unit.ts';

/** Why a unit cannot assault anyone. */
export function assaultBar(unit: Piece): 'arm' | 'column' | null {
  if (unit.type !== 'infantry' && unit.type !== 'cavalry') return 'arm';
  return unit.column ? 'column' : null;
}

/** An assault that could be marked: who would make it, and each way in. */
export interface Opening {
  readonly party: Party;
  readonly at: Space;
  readonly charge: boolean;
  readonly approaches: readonly Approach[];
}

/** A mark is for a whole hex. If its units could not all get to the enemy together, it is for the first that could. */
export function openingsFor(position: Field, units: readonly Piece[]): Opening[] {
  const [first] = units;
  if (!first) return [];
  const reach = Math.max(...units.map(({ points }) => points)) + 1;
  const enemies = troopsOf(position, otherSide(first.side)).filter(
    ({ at }) => position.board.distance(first.at, at) <= reach,
  );
  if (enemies.length === 0) return [];
  const [whole, alone] = [new Party(position, units), new Map<Piece, Party>()];
  const parties = [() => whole, ...units.map((unit) => () => cached(alone, unit, () => new Party(position, [unit])))];
  const openingOf = (at: Space, charge: boolean): Opening[] => {
    for (const partyOf of units.length > 1 ? parties : parties.slice(0, 1)) {
      const party = partyOf();
      const able = !charge || party.units.every(({ type }) => type === 'cavalry');
      const approaches = able ? party.approaches(at, charge) : [];
      if (approaches.length > 0) return [{ party, at, charge, approaches }];
    }
    return [];
  };
  const hasHorse = units.some(({ type }) => type === 'cavalry');
  return gather(new Set(enemies.map(({ at }) => at)), (at) => [
    ...(hasHorse && isInChargeRange(position, first.at, at) ? openingOf(at, true) : []),
    ...openingOf(at, false),
  ]);
}

/** A view never changes, and its openings are listed, captioned and weighed in turn. */
const known = new WeakMap<Field, Opening[]>();

function listOpenings(position: Field, side: Side): Opening[] {
  const troops = troopsOf(position, side);
  const marked = new Set(troops.map(({ mark }) => mark?.from));
  const able = troops.filter((unit) => unit.points > 0 && !marked.has(unit.at) && !assaultBar(unit));
  const hexes = new Set(able.map(({ at }) => at));
  return gather(hexes, (hex) =>
    openingsFor(
      position,
      able.filter(({ at }) => at === hex),
    ),
  );
}

export const openingsIn = (view: Field, side: Side): Opening[] => cached(known, view, () => listOpenings(view, side));

export const openingMeant = (view: Field, openings: readonly Opening[], { verb, unit = -1, target }: Action) =>
  openings.find(
    ({ party, at, charge }) =>
      charge === (verb === 'charge') && at === unitOf(view, target).at && idsOf(party.units).includes(unit),
  );

function mark({ position, log }: Fight, side: Side, action: Action): Opening | undefined {
  const { at: from } = unitOf(position, action.unit);
  const stack = troopsOf(position, side).filter((unit) => unit.at === from && unit.points > 0 && !assaultBar(unit));
  const opening = openingMeant(position, openingsFor(position, stack), action);
  if (!opening) return undefined;
  const { party, at, charge } = opening;
  const [unit, second] = party.units;
  for (const one of party.units) one.mark = { from, at, charge };
  log?.add({ type: 'action', key: `act.${action.verb}`, unit: unit?.id, target: action.target, at: from });
  if (second) log?.add({ type: 'effect', key: 'effect.joins', unit: second.id });
  return opening;
}

/** How many more marks a personal initiative requires. With too few to be had, it requires none. */
export function marksOwed(view: Field, side: Side): number {
  const wanted = view.state.stance === 'attack' ? view.tables.personal.assaults.value - marksIn(view) : 0;
  const possible = wanted > 0 ? new Set(openingsIn(view, side).map(({ party }) => party.units[0]?.at)).size : 0;
  return possible >= wanted ? Math.max(0, wanted) : 0;
}

export const markingSteps: Steps<'marking'> = {
  marking: {
    actions(view, { side }) {
      const marks: Action[] = [];
      for (const { party, at, charge } of openingsIn(view, side))
        for (const { id } of party.units)
          for (const target of stackIn(view, at))
            marks.push({ verb: charge ? 'charge' : 'assault', unit: id, target: target.id });
      return marksOwed(view, side) > 0 ? marks : [{ verb: 'go-on' }, ...marks];
    },
    prompt: (view, { side }) => ({ key: 'prompt.marking', values: { held: 'none', owed: marksOwed(view, side) } }),
    refusal(view, { side }, { verb, unit: id }): Phrase | null {
      if (verb === 'go-on') return { key: 'refusal.marksOwed', values: { owed: marksOwed(view, side) } };
      const unit = view.units[id ?? -1];
      if (unit?.side !== side || (verb !== 'assault' && verb !== 'charge')) return null;
      const bar = assaultBar(unit) ?? (unit.mark ? 'marked' : unit.points === 0 ? 'idle' : verb);
      return { key: 'refusal.cannotAssault', unit: unit.id, values: { bar } };
    },
    answer(battle, step, action) {
      if (action.verb === 'go-on') return;
      mark(battle, step.side, action);
      battle.next(step);
    },
    rehearse(battle, { side }, action) {
      const opening = mark(battle, side, action);
      const approach = opening?.party.ranked(opening.at, opening.approaches)[0];
      if (!opening || !approach) return;
      const { at, party, charge } = opening;
      battle.next({ kind: 'assault', attackers: idsOf(party.units), at, charge });
      goIn(battle, approach, at);
    },
  },
};

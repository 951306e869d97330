import { gather, type Side } from '../../board/basics.ts';
import { TURNS } from '../../board/facing.ts';
import type { Landing } from '../../board/pieces.ts';
import type { Action } from '../actions.ts';
import type { Caption } from '../contracts/presenter.ts';
import { type Parts, type Position, type Step, type Unit, unitOf } from '../position.ts';
import type { Choice } from '../ruleset.ts';
import { renumberHidden } from '../units.ts';
import { followersOf, landingsOf, movablesOf, partnersOf, placesFor, swapOf } from './deployment.ts';
import { startStage } from './plans.ts';

/** A side sets up: it takes units in hand and moves them, in any order and as often as it likes, until it is ready. */
export interface SetUpStep {
  readonly kind: 'setUp';
  readonly side: Side;
  /** One unit, a commander followed by his formation, or none. */
  readonly hand: readonly number[];
  /** A computer player has no memory but these: the units that have been in hand, and whether these have yet to move. */
  readonly handled: readonly number[];
  readonly fresh: boolean;
}

export const setUpBy = (side: Side): SetUpStep => ({ kind: 'setUp', side, hand: [], handled: [], fresh: false });
export const isSetUp = (step: Step): step is SetUpStep => step.kind === 'setUp';
export const partyIn = (position: Position, { hand }: SetUpStep): Unit[] => hand.map((id) => unitOf(position, id));

const turnedBy = (position: Position, unit: Unit, sixths: unknown) =>
  position.ruleset.deployer.turned?.(position, unit, Number(sixths)) ?? null;

/** The units that a pick takes in hand. */
export function partyFor(position: Position, { verb, unit }: Action): Unit[] {
  const leader = unitOf(position, unit);
  return verb === 'take-formation' ? [leader, ...followersOf(position, leader)] : [leader];
}

function picks(view: Position, { side, hand }: SetUpStep): Action[] {
  return gather(movablesOf(view, side), (unit) => {
    const isHeld = hand[0] === unit.id;
    const alone = isHeld && hand.length === 1 ? [] : ['take'];
    const whole = (isHeld && hand.length > 1) || followersOf(view, unit).length === 0 ? [] : ['take-formation'];
    return [...alone, ...whole].map((verb) => ({ verb, unit: unit.id }));
  });
}

function moves(view: Position, party: readonly Unit[]): Action[] {
  const [leader, follower] = party;
  if (!leader) return [];
  const unit = leader.id;
  const turns = follower || !turnedBy(view, leader, 1) ? [] : TURNS;
  return [
    ...placesFor(view, party).map((to) => ({ verb: 'place', unit, to })),
    ...(follower ? [] : partnersOf(view, leader)).map(({ id }) => ({ verb: 'swap', unit, target: id })),
    ...turns.map((by) => ({ verb: 'face', unit, options: { by } })),
    { verb: 'leave', unit },
  ];
}

function landingsAfter(position: Position, step: SetUpStep, { unit, target, to }: Action): Landing[] {
  if (to !== undefined) return landingsOf(position, partyIn(position, step), to);
  return target === undefined ? [] : swapOf(position, unitOf(position, unit), unitOf(position, target));
}

function particulars(view: Position, step: SetUpStep, action: Action): Partial<Caption> {
  switch (action.verb) {
    case 'ready':
      return { tone: 'finish' };
    case 'take':
      return { tone: 'pick', free: true };
    case 'take-formation':
      return { tone: 'pick', free: true, usual: false, company: partyFor(view, action).map(({ id }) => id) };
    case 'place':
      return { tone: 'go', landings: landingsAfter(view, step, action) };
    case 'swap':
      return { tone: 'go', usual: false, landings: landingsAfter(view, step, action) };
    case 'face': {
      const unit = unitOf(view, action.unit);
      const { facing } = view.ruleset.presenter.counter(view, { ...unit, ...turnedBy(view, unit, action.options?.by) });
      return { heading: { key: 'setUp.facing' }, landings: [{ unit: unit.id, at: unit.at, facing }] };
    }
    default:
      return { backs: true, company: [...step.hand] };
  }
}

export const setUp: Choice<Parts, SetUpStep> = {
  actions: (view, step) => [{ verb: 'ready' }, ...picks(view, step), ...moves(view, partyIn(view, step))],
  prompt: (_, { hand: [unit, follower] }) =>
    unit === undefined
      ? { key: 'prompt.setUp' }
      : { key: follower === undefined ? 'prompt.setUp.unit' : 'prompt.setUp.formation', unit },
  caption: (view, step, action) => ({
    label: { key: `setUp.${action.verb}`, unit: action.unit, at: action.to, values: action.options },
    tone: 'work',
    cost: 0,
    usual: true,
    ...particulars(view, step, action),
  }),

  // Only the end is logged: no move is the enemy's business, and the ids of hidden units do not last.
  answer(battle, step, action) {
    const { position, log } = battle;
    const goOn = (changes: Partial<SetUpStep>) => battle.next({ ...step, fresh: false, ...changes });
    switch (action.verb) {
      case 'ready':
        renumberHidden(position, step.side);
        return log?.add({ type: 'action', key: 'event.setUp', side: step.side });
      case 'take':
      case 'take-formation': {
        const hand = partyFor(position, action).map(({ id }) => id);
        return goOn({ hand, handled: [...new Set([...step.handled, ...hand])], fresh: true });
      }
      case 'leave':
        return goOn({ hand: [] });
      case 'face': {
        const unit = unitOf(position, action.unit);
        Object.assign(unit, turnedBy(position, unit, action.options?.by));
        return goOn({});
      }
      default:
        for (const { unit, at } of landingsAfter(position, step, action))
          startStage(position, Object.assign(unitOf(position, unit), { at, post: at }), 0);
        return goOn({});
    }
  },
};

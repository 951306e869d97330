import type { Action } from '../../engine/actions.ts';
import { isPresent, stepInHand, unitOf } from '../../engine/position.ts';
import { approachMeant } from './closing.ts';
import { openingMeant, openingsIn } from './marking.ts';
import { counterchargersWith } from './reaction.ts';
import { type Field, stackIn } from './state.ts';
import type { Piece } from './unit.ts';

export const OUTCOMES = {
  'outcome.free': 0,
  'outcome.attack': 1,
  'outcome.defence': 1,
  'outcome.failed': 2,
  'outcome.retreat': 3,
  'outcome.unmoved': 0,
  'outcome.shaken': 1,
  'outcome.disordered': 2,
  'outcome.disorganised': 2,
  'outcome.routed': 3,
  'outcome.won': 0,
  'outcome.wonWorn': 1,
  'outcome.drew': 1,
  'outcome.drewWorn': 2,
  'outcome.lost': 2,
  'outcome.lostWorn': 2,
};

/** The units that act come first. */
export function atStake(view: Field, action: Action): Piece[] {
  if (action.unit === undefined) return [];
  const [unit, step] = [unitOf(view, action.unit), stepInHand(view)];
  const at = view.units[action.target ?? -1]?.at ?? (step && 'at' in step ? step.at : unit.at);
  const enemies = stackIn(view, at);
  switch (action.verb) {
    case 'activate':
    case 'withdraw':
      return [unit];
    case 'fire':
    case 'volley':
      return enemies;
    case 'assault':
    case 'charge':
      return [...(openingMeant(view, openingsIn(view, unit.side), action)?.party.units ?? []), ...enemies];
    case 'close':
      return [...(approachMeant(view, unit, action)?.legs.map(({ mover }) => mover.unit) ?? []), ...enemies];
    case 'fight':
      return [...stackIn(view, unit.at).filter(({ mark }) => mark?.at === at), ...enemies];
    case 'countercharge':
      return [...counterchargersWith(view, unit, at), ...enemies];
    default:
      return [];
  }
}

export function outcome({ state }: Field, unit: Piece, { verb }: Action, before: Piece): string {
  if (verb === 'activate') return `outcome.${state.active === unit.id ? state.stance : 'failed'}`;
  if (!isPresent(unit)) return 'outcome.routed';
  const worn = unit.status !== before.status;
  if (['fire', 'volley', 'withdraw'].includes(verb)) return `outcome.${worn ? unit.status : 'unmoved'}`;
  return `outcome.${unit.fortune ?? 'drew'}${worn ? 'Worn' : ''}`;
}

import type { Space } from '../../../board/board.ts';
import type { Action } from '../../../engine/actions.ts';
import { counterchargersWith, withdrawalFrom } from '../reaction.ts';
import { stackIn } from '../state.ts';
import type { Piece } from '../unit.ts';
import type { Appraisal } from './appraisal.ts';
import { Spots } from './spots.ts';
import { harmOfTrial, worthOfAssault, worthOfFire } from './worth.ts';

/** Fire that tells also spoils the assault that is coming. */
const SPOILING = 1.5;

/** What each reaction is worth to a unit, beside standing still. */
export function worthsOfReactions(mind: Appraisal, unit: Piece, at: Space, actions: readonly Action[]): number[] {
  const { view } = mind;
  const attackers = stackIn(view, at).filter(({ mark }) => mark?.at === unit.at);
  const charge = attackers.every(({ mark }) => mark?.charge);
  const prize = mind.prizeIn(unit.at, unit);
  const coming = attackers.length > 0 ? worthOfAssault(view, attackers, at, unit.at, charge, prize) : 0;
  const mates = stackIn(view, unit.at).length;
  return actions.map(({ verb, to = unit.at }) => {
    if (verb === 'volley') return worthOfFire(view, unit, at) * (attackers.length > 0 ? SPOILING : 1);
    if (verb === 'countercharge')
      return coming + worthOfAssault(view, counterchargersWith(view, unit, at), unit.at, at, true);
    if (verb !== 'withdraw') return 0;
    // To leave a friend in the lurch only makes his odds worse.
    const spared = mates > 1 ? -1 : coming - prize;
    const { remaining } = mind.intentOf(unit);
    return (
      spared - harmOfTrial(view, unit, withdrawalFrom(view, unit, at)) - 0.3 - (remaining(to) - remaining(unit.at))
    );
  });
}

export function worthsOfRetreats(mind: Appraisal, unit: Piece, actions: readonly Action[]): number[] {
  const spots = new Spots(mind, unit);
  return actions.map(({ to = unit.at }) => spots.closely(to));
}

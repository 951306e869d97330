import type { Phrase } from '../../engine/events.ts';
import { partyBar } from './charge.ts';
import { directionOf, leadershipOf } from './groups.ts';
import { partyOf } from './march.ts';
import { needsNerve } from './morale.ts';
import { pointsOf } from './mover.ts';
import { type Field, type Hand, type Moves, partyNamed, unitsWith } from './state.ts';
import { isRider, type Piece } from './unit.ts';

/** It says why riders are offered no charge, when the reason is in themselves. */
export function promptForMoves(view: Field, { advance }: Moves): Phrase {
  const party = partyOf(view);
  const [lead] = party;
  if (!lead) return { key: advance ? 'prompt.advancers' : 'prompt.movers' };
  const values = { charge: isRider(lead) ? (partyBar(party) ?? 'may') : 'foot' };
  return { key: advance ? 'prompt.advance' : 'prompt.move', ...partyNamed(party), values };
}

/** A hex that is worse led has cost the group some of a leader's modifier. */
function isUnderLed(group: readonly Piece[]): string {
  const [best, worst] = [leadershipOf(group), directionOf(group)];
  return String(best && best.value < (worst ? worst.value : 0));
}

export function promptForFire(view: Field, { unit, group }: Hand): Phrase {
  const { phase } = view.state;
  if (unit === null) return { key: `prompt.${phase}` };
  const members = unitsWith(view, group);
  return { key: 'prompt.aim', ...partyNamed(members), values: { phase, underLed: isUnderLed(members) } };
}

export function promptToIntercept(view: Field, { unit, group }: Hand): Phrase {
  const [party, members] = [partyOf(view), unitsWith(view, group)];
  const values = {
    charging: String(view.state.run.length > 0),
    points: pointsOf(view, party),
    hand: unit === null ? 'empty' : members.some((one) => needsNerve(view, one)) ? 'charged' : 'full',
    underLed: isUnderLed(members),
  };
  return { key: 'prompt.intercept', target: party[0]?.id, values };
}

import type { Phrase } from '../../engine/events.ts';
import { partyBar } from './charge.ts';
import { partyOf } from './march.ts';
import { type Field, type Hand, type Moves, unitsWith } from './state.ts';
import { isLeader, isRider, type Piece } from './unit.ts';

/** How many there are beside the first. */
const othersIn = (units: readonly Piece[]) => Math.max(0, units.length - 1);

/** It says why riders are offered no charge, when the reason is in themselves. */
export function promptForMoves(view: Field, { advance }: Moves): Phrase {
  const party = partyOf(view);
  const [lead] = party;
  if (!lead) return { key: advance ? 'prompt.advancers' : 'prompt.movers' };
  const values = { others: othersIn(party), charge: isRider(lead) ? (partyBar(party) ?? 'may') : 'foot' };
  return { key: advance ? 'prompt.advance' : 'prompt.move', unit: lead.id, values };
}

export function promptForFire(view: Field, { unit, group }: Hand): Phrase {
  const { phase } = view.state;
  if (unit === null) return { key: `prompt.${phase}` };
  const members = unitsWith(view, group);
  const others = othersIn(members.filter((one) => !isLeader(one)));
  return { key: 'prompt.aim', unit, values: { others, phase } };
}

export function promptToIntercept(view: Field, { unit }: Hand): Phrase {
  const values = { charging: String(view.state.run.length > 0), chosen: String(unit !== null) };
  return { key: 'prompt.intercept', target: partyOf(view)[0]?.id, values };
}

import { pathTo } from '../../board/reach.ts';
import type { Action } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { forceOf, unitOf } from '../../engine/position.ts';
import { chargesOf, goalBar, partyBar, runOf } from './charge.ts';
import { DEEDS } from './deeds.ts';
import { partyOf } from './march.ts';
import { Mover } from './mover.ts';
import { moveBar, stackWith, takeInHand } from './party.ts';
import { promptForMoves } from './prompts.ts';
import type { Field, Fight, Moves, Steps } from './state.ts';
import { choresOf } from './transport.ts';

function deedsOf(view: Field, mover: Mover, advance: boolean): Action[] {
  const unit = mover.lead.id;
  if (advance) return mover.advances.map((to) => ({ verb: 'advance', unit, to, path: [to] }));
  return [
    ...mover.destinations.map((way) => ({ verb: 'move', unit, to: way.space, path: pathTo(way) })),
    ...chargesOf(view, mover).map(({ at, from, path }) => ({ verb: 'charge', unit, to: at, path, options: { from } })),
    ...choresOf(view, mover),
  ];
}

/** The first ends the phase. */
function actions(view: Field, { side, advance, alone }: Moves): Action[] {
  const party = partyOf(view);
  const [lead] = party;
  const isForming = lead && (advance || !lead.moved);
  const mates = isForming ? stackWith(view, lead, advance) : [];
  const picks = forceOf(view, side)
    .filter((unit) => !alone && !party.includes(unit) && !moveBar(view, unit, advance))
    .map((unit) => ({ verb: mates.includes(unit) ? 'join' : 'select', unit: unit.id }));
  if (!lead) return [{ verb: 'end' }, ...picks];
  return [
    { verb: 'end' },
    ...picks,
    ...(alone ? [] : ['put-down', 'halt'].map((verb) => ({ verb, unit: lead.id }))),
    ...(isForming && party.length > 1 ? party.map(({ id }) => ({ verb: 'leave', unit: id })) : []),
    ...deedsOf(view, new Mover(view, party), advance),
  ];
}

/** A move or a charge may take any legal path. */
function refusal(view: Field, { advance }: Moves, { verb, unit, to, path = [], options }: Action): Phrase | null {
  const party = partyOf(view);
  const [lead] = party;
  const isJourney = !advance && (verb === 'move' || verb === 'charge') && to !== undefined && path.at(-1) === to;
  if (!isJourney || !lead || lead.id !== unit) return { key: 'refusal.notNow' };
  const mover = new Mover(view, party);
  const bar = mover.follow(path, verb === 'charge');
  if (typeof bar === 'string') return { key: 'refusal.cannotMove', unit, values: { bar } };
  if (verb === 'move') return null;
  const run = runOf(view, lead, path);
  const listed = chargesOf(view, mover).find(({ at, from }) => at === to && from === options?.from);
  const isAsListed = run && listed && runOf(view, lead, listed.path)?.join() === run.join();
  const objection = partyBar(party) ?? goalBar(view, party, to) ?? (isAsListed ? null : 'run');
  return objection && { key: 'refusal.cannotCharge', unit, values: { bar: objection } };
}

function answer(battle: Fight, { side, advance, alone }: Moves, action: Action): void {
  const { position } = battle;
  const { state } = position;
  const { verb, unit = -1 } = action;
  const [moves, deed] = [{ side, advance, alone }, DEEDS[verb]];
  if (deed) {
    battle.next({ kind: 'regroup', moves });
    deed(battle, new Mover(position, partyOf(position)), action);
    return;
  }
  if (verb === 'halt') for (const one of partyOf(position)) one.passed = true;
  if (verb === 'join') state.party = [...state.party, unit];
  else if (verb === 'leave') state.party = state.party.filter((id) => id !== unit);
  else takeInHand(battle, advance, verb === 'select' ? unitOf(position, unit) : undefined);
  if (verb !== 'end') battle.next({ kind: 'moves', ...moves, unit: state.party[0] ?? null });
}

export const moveSteps: Steps<'moves'> = {
  /** A whole phase of movement, or of advances. */
  moves: {
    actions,
    refusal,
    prompt: promptForMoves,
    answer,
    /** An advance on the enemy brings a close combat. */
    rehearse(battle, step, action) {
      answer(battle, step, action);
      if (action.verb === 'advance' && action.to !== undefined) battle.next({ kind: 'melee', at: action.to });
    },
  },
};

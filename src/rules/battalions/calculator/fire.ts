import { remark } from '../../../board/problems.ts';
import { Impossible, told } from '../../../engine/calculator/calculator.ts';
import { alone, situation } from '../../../engine/calculator/layout.ts';
import { no, whole, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { STRENGTHS } from '../../../engine/script/script.ts';
import { fireBar, rangeOf } from '../fire.ts';
import {
  cohesion,
  coverFor,
  elements,
  elementsLostSince,
  formation,
  losses,
  MORALE,
  morale,
  moraleOf,
  order,
  TARGET,
  target,
  type,
  UNIT,
  under,
} from './fields.ts';
import { procedure, stage } from './stage.ts';

/** A charge is fired on from this many paces. */
export const RECEPTION = 2;

/**
 * `range` is in paces. `pointBlank` is fire held until a charge is upon it; guns have it by their range too, unless they
 * fire `early` at one. As in a battle, the losses join those that are `pending` on the target.
 */
const fire = procedure(
  {
    elements,
    first: no,
    morale,
    pointBlank: no,
    targetFormation: formation,
    type,
    formation,
    disorganised: no,
    range: whole(1, 60).default(RECEPTION),
    cover: no,
    early: no,
    cohesion,
    losses,
    targetPending: losses,
  },
  {
    parts: [
      {
        role: 'firer',
        seat: 'actor',
        keys: ['type', 'formation', 'elements', 'cohesion', 'losses', 'morale', 'disorganised', 'first'],
      },
      target('targetFormation:formation', 'cover', 'targetPending:pending'),
      situation('range', 'pointBlank', 'early'),
    ],
    notes: { early: { for: { type: ['artillery'], pointBlank: [false] } } },
    gauges: { losses: { of: 'target' } },
  },
  ({ first, pointBlank, early, targetFormation, targetPending, range, cover, ...traits }, rules) => {
    const position = stage(rules, [
      { ...UNIT, ...traits, hasFired: !first },
      { ...TARGET, at: range, formation: targetFormation, ground: coverFor(cover) },
    ]);
    const firer = unitOf(position, 0);
    const [bar, paces] = [fireBar(firer), rangeOf(position, firer)];
    if (bar) throw new Impossible(remark('refusal.cannotFire', { unit: remark('role.firer'), bar }));
    if (range > paces) throw new Impossible(remark('refusal.beyondRange', { paces }));
    if ((pointBlank || early) && range > RECEPTION)
      throw new Impossible(remark('refusal.heldFire', { paces: RECEPTION }));
    unitOf(position, 1).pending = targetPending;
    const cause = pointBlank ? 'pointBlank' : early ? 'early' : 'fire';
    return {
      position,
      begin: (battle) => battle.next({ kind: 'volley', unit: 0, target: 1, cause }),
      verdict: (_, events) => ({ losses: told(events, 'roll.fire') }),
      sequels: (after) => (unitOf(after, 1).pending > 0 ? [{ procedure: 'losses', units: [1] }] : []),
    };
  },
);

const VICTIM_FIELDS = { type, elements, cohesion, losses, morale, order, charging: no };
const VICTIM_KEYS = Object.keys(VICTIM_FIELDS);

/** A unit takes the losses that are `pending` on it, and any cohesion test. */
const toll = procedure(
  { ...VICTIM_FIELDS, pending: whole(0, 999).default(1) },
  {
    parts: [alone('pending', ...VICTIM_KEYS)],
    gauges: { elementsLost: { of: 'subject' }, morale: { ...MORALE, of: 'subject' } },
  },
  ({ pending, order, ...traits }, rules) => {
    if (pending === 0) throw new Impossible(remark('refusal.nothingPending'));
    const position = stage(rules, [{ ...UNIT, ...traits, ...under(order, 'target') }, TARGET]);
    unitOf(position, 0).pending = pending;
    return {
      position,
      begin: (battle) => battle.next({ kind: 'toll', unit: 0 }),
      verdict: (after) => ({
        elementsLost: elementsLostSince(position, after, 0),
        morale: moraleOf(after, 0),
      }),
    };
  },
);

const bombard = procedure(
  { strength: word(STRENGTHS).default('medium'), ...VICTIM_FIELDS, formation, cover: no },
  {
    parts: [situation('strength'), target(...VICTIM_KEYS, 'formation', 'cover')],
    gauges: { losses: { of: 'target' }, morale: { ...MORALE, of: 'target' } },
  },
  ({ strength, order, cover, ...traits }, rules) => ({
    position: stage(rules, [{ ...TARGET, ...traits, ...under(order, 'unit'), ground: coverFor(cover) }, UNIT]),
    begin: (battle) => battle.next({ kind: 'bombard', unit: 0, strength }),
    rough: ['roll.cohesion'],
    verdict: (after, events) => ({ losses: told(events, 'roll.bombard'), morale: moraleOf(after, 0) }),
  }),
);

export const fires = { fire, losses: toll, bombard };

import type { Phrase } from '../../engine/events.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { interpose, type Umpiring } from '../../engine/umpire/umpiring.ts';
import { orderOf, setOrder } from './brigade.ts';
import { chargeBar, openingRoute } from './charge-route.ts';
import { aimBar, fireBar } from './fire.ts';
import { mend, withNothingInHand } from './mending.ts';
import type { BattalionStep, Battalions, Field, Steps } from './state.ts';
import { allowanceOf, type Body, elementsOf, isRouted, isTroops, NEW_TURN } from './unit.ts';

/** The steps that come between two actions. */
const LULLS: readonly BattalionStep['kind'][] = [
  ...(['giveOrders', 'showOrders', 'ordersStand', 'charges', 'chargesOver', 'initiative'] as const),
  ...(['manoeuvre', 'movesOver', 'firefight', 'aim', 'fireOver', 'recovery', 'wipe'] as const),
];

/** Why a unit cannot act so, whatever it has already done this turn. */
function barTo(position: Field, body: Body, way: string, target = body): Phrase | null {
  const [unit, fresh] = [body.id, { ...body, ...NEW_TURN }];
  if (!isPresent(body) || !isPresent(target)) return { key: 'umpire.noUnit' };
  if (way === 'move') return isRouted(body) ? { key: 'refusal.routed', unit } : null;
  if (!isTroops(target)) return { key: 'refusal.noSuchTarget' };
  const bar = way === 'fire' ? (fireBar(fresh) ?? aimBar(position, body, target.at)) : chargeBar(position, body);
  if (bar) return { key: way === 'fire' ? 'refusal.cannotFire' : 'refusal.cannotCharge', unit, values: { bar } };
  return way === 'fire' || openingRoute(position, fresh, target) ? null : { key: 'umpire.outOfReach' };
}

function interject(position: Field, unit: Body, way: string, target = unit): Phrase | null {
  const step = { kind: 'interject', unit: unit.id, target: target.id, way } as const;
  const bar = barTo(position, unit, way, target);
  if (bar) return bar;
  return interpose(position, step, ({ kind }) => LULLS.includes(kind)) ? null : { key: 'umpire.turnOver' };
}

export const umpireSteps: Steps<'interject' | 'rejoin'> = {
  /** The unit takes the order that the act needs, with no test. */
  interject: {
    outsideOdds: true,
    run(battle, { kind, way, ...clash }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, clash.unit), unitOf(position, clash.target)];
      if (barTo(position, unit, way, target))
        return log?.add({ type: 'effect', key: 'umpire.calledOff', unit: unit.id });
      position.agenda = (position.agenda as BattalionStep[]).map(withNothingInHand);
      battle.next({ kind: 'rejoin', mover: way === 'fire' ? null : unit.id });
      if (way === 'fire') {
        battle.next({ kind: 'volley', ...clash, cause: 'fire' }, { kind: 'toll', unit: target.id });
      } else if (way === 'charge') {
        unit.charge = null;
        setOrder(position, unit, { kind: 'charge', target: target.key });
        battle.next({ kind: 'sizeUp', unit: unit.id }, { kind: 'chargesOver', aside: true });
      } else {
        if (isTroops(unit) && orderOf(position, unit).kind === 'hold')
          setOrder(position, unit, { kind: 'move', target: null });
        Object.assign(unit, { paces: allowanceOf(position.tables, unit).value, halted: false });
        battle.next({ kind: 'manoeuvre', side: unit.side, unit: unit.id, whole: false, alone: true });
      }
    },
  },

  /** Whoever moved, was struck or broke has had its move. */
  rejoin: {
    outsideOdds: true,
    run({ position }, { mover }) {
      for (const unit of position.units) {
        if (unit.id === mover) unit.charging = false;
        if (unit.id === mover || unit.fought || isRouted(unit)) unit.paces = 0;
      }
    },
  },
};

function isUnderWay({ state, agenda }: Field, unit: Body): boolean {
  const isInHand = (step: BattalionStep) => step.kind === 'manoeuvre' && step.unit === unit.id;
  return state.phase === 'moves' || unit.charging || (agenda as BattalionStep[]).some(isInHand);
}

export const umpire: Umpiring<Battalions> = {
  matters: {
    sight: ['clear', 'blocked'],
    arc: ['ahead', 'aside'],
    range: ['pointBlank', 'short', 'long', 'out'],
    cover: ['open', 'cover'],
  },
  bears: ['flaw.impassable'],
  foremost: ['formation', 'morale', 'losses', 'disorganised', 'order', 'target'],
  marks: ['fired'],
  allowance: {
    most: 30,
    of: (position, unit) => (isUnderWay(position, unit) && !isRouted(unit) ? unit.paces : null),
    set: (_, unit, paces) => void Object.assign(unit, { paces, halted: false }),
  },
  ways: { move: { aimed: false }, fire: { aimed: true }, charge: { aimed: true } },
  interject,
  /** It comes back with at least one element, and no worse than shaken. */
  restore({ tables }, unit) {
    Object.assign(unit, NEW_TURN, { order: null, target: null }, isRouted(unit) && { morale: 'shaken' });
    while (isTroops(unit) && elementsOf(tables, unit) === 0) unit.losses--;
  },
  mend,
};

import type { Phrase } from '../../engine/events.ts';
import { idsOf, isPresent, unitOf } from '../../engine/position.ts';
import { interpose, type Umpiring } from '../../engine/umpire/umpiring.ts';
import { canStrike } from './assault.ts';
import { aimBar, weaponBar } from './fire.ts';
import { leaderOf, membersOf } from './formation.ts';
import { assaultBar } from './marking.ts';
import { COVERS } from './sight.ts';
import { type Cohesion, type CohesionStep, type Field, type Fight, isFighting, type Steps, stackIn } from './state.ts';
import { allowanceOf, NEW_ACTIVATION, NEW_TURN, type Piece } from './unit.ts';

type Kind = CohesionStep['kind'];

/** The steps that come between two activations, and those that come between two actions. */
const INTERVALS: readonly Kind[] = ['initiative', 'rollCall', 'choose', 'rest'];
const LULLS: readonly Kind[] = [...INTERVALS, 'marking', 'manoeuvre', 'assaults', 'actOver', 'recovery', 'wipe'];

/** Why a unit cannot act so, whatever it has already done this turn. */
function barTo(position: Field, body: Piece, way: string, target = body): Phrase | null {
  const unit = body.id;
  if (!isPresent(body) || !isPresent(target)) return { key: 'umpire.noUnit' };
  if (way === 'move') return null;
  if (way === 'activate')
    return membersOf(position, leaderOf(position, body)).length > 0 ? null : { key: 'umpire.noFormation', unit };
  if (!isFighting(target)) return { key: 'refusal.noSuchTarget' };
  const bar = way === 'fire' ? (weaponBar(body) ?? aimBar(position, body, target.at)) : assaultBar(body);
  if (bar) return { key: way === 'fire' ? 'refusal.cannotFire' : 'refusal.cannotAssault', unit, values: { bar } };
  return way === 'fire' || canStrike(position, body, target.at) ? null : { key: 'umpire.outOfReach' };
}

function interject(position: Field, unit: Piece, way: string, target = unit): Phrase | null {
  const step = { kind: 'interject', unit: unit.id, target: target.id, way } as const;
  const waits = way === 'activate' ? INTERVALS : LULLS;
  const bar = barTo(position, unit, way, target);
  return bar ?? (interpose(position, step, ({ kind }) => waits.includes(kind)) ? null : { key: 'umpire.turnOver' });
}

export const umpireSteps: Steps<'interject' | 'rejoin'> = {
  interject: {
    outsideOdds: true,
    run(battle, { way, ...step }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, step.unit), unitOf(position, step.target)];
      const { id, side } = unit;
      if (barTo(position, unit, way, target)) return log?.add({ type: 'effect', key: 'umpire.calledOff', unit: id });
      if (way === 'activate') return battle.next({ kind: 'act', unit: leaderOf(position, unit).id, stance: 'free' });
      battle.next({ kind: 'rejoin', unit: id });
      if (way === 'fire') return battle.next({ kind: 'volley', unit: id, at: target.at });
      if (way === 'move') {
        Object.assign(unit, NEW_ACTIVATION, { points: allowanceOf(position.tables, unit), mark: unit.mark });
        return battle.next({ kind: 'manoeuvre', side, unit: id, whole: false, alone: true });
      }
      const party = stackIn(position, unit.at).filter((one) => !assaultBar(one));
      battle.next({ kind: 'assault', attackers: idsOf(party), at: target.at, charge: false });
    },
  },

  /** Outside any activation, the act leaves no trace for the next. */
  rejoin: {
    outsideOdds: true,
    run({ position }, { unit }) {
      const { state, units } = position;
      unitOf(position, unit).points = 0;
      if (state.active === null && state.phase !== 'rest') for (const one of units) Object.assign(one, NEW_ACTIVATION);
    },
  },
};

/** Most steps look at the units as they then stand. These are the ones that a ruling can leave with nothing to do. */
function mend({ position, log }: Fight, before: Field): void {
  const now = (id: number) => unitOf(position, id);
  const isGone = (id: number) => !isPresent(now(id)) || now(id).type !== before.units[id]?.type;
  const isMoved = (id: number) => now(id).at !== before.units[id]?.at;

  function mended(step: CohesionStep): CohesionStep[] {
    switch (step.kind) {
      case 'activation':
      case 'personal':
      case 'act':
        return isGone(step.unit) || membersOf(position, now(step.unit)).length === 0 ? [] : [step];
      case 'react':
      case 'evade':
        return [{ kind: 'notice', unit: step.unit, at: step.at }];
      case 'volley': {
        const unit = now(step.unit);
        const isFriendly = stackIn(position, step.at).some(({ side }) => side === unit.side);
        if (isGone(unit.id)) return [];
        if (!isFriendly && !weaponBar(unit) && !aimBar(position, unit, step.at)) return [step];
        log?.add({ type: 'effect', key: 'umpire.calledOff', unit: unit.id });
        return [];
      }
      case 'assault':
      case 'followUp':
        return [
          { ...step, attackers: step.attackers.filter((id) => !isMoved(id) && !isGone(id) && !assaultBar(now(id))) },
        ];
      case 'verdict':
        if (![...step.attackers, ...step.defenders].some((id) => isPresent(now(id)) && isMoved(id))) return [step];
        log?.add({ type: 'effect', key: 'umpire.calledOff', unit: step.attackers[0] });
        return [];
      case 'retreat':
        return isMoved(step.unit) ? [] : [step];
      case 'mend':
        return [{ kind: 'recover', unit: step.unit }];
      default:
        return [step];
    }
  }

  for (const unit of position.units) {
    if (isGone(unit.id)) Object.assign(unit, NEW_ACTIVATION);
    else if (isMoved(unit.id)) Object.assign(unit, { owed: null, mark: unit.mark && { ...unit.mark, charge: false } });
    if (assaultBar(unit)) unit.mark = null;
    if (leaderOf(position, unit) === unit) unit.astray = false;
  }
  position.agenda = (position.agenda as CohesionStep[]).flatMap(mended);
}

export const umpire: Umpiring<Cohesion> = {
  matters: {
    sight: ['clear', 'blocked'],
    arc: ['ahead', 'aside'],
    range: ['close', 'effective', 'long', 'out'],
    cover: COVERS,
  },
  bears: ['flaw.impassable'],
  foremost: ['status', 'exhausted', 'column', 'strength', 'markers'],
  marks: ['astray', 'tried'],
  allowance: {
    most: 20,
    of: ({ state, agenda }, unit) => {
      const isMoving = agenda.some(({ kind, side }) => kind === 'manoeuvre' && side === unit.side);
      return isMoving && (state.active !== null || unit.points > 0) ? unit.points : null;
    },
    set: (_, unit, points) => void Object.assign(unit, { points, halted: false }),
  },
  ways: { activate: { aimed: false }, move: { aimed: false }, fire: { aimed: true }, assault: { aimed: true } },
  interject,
  /** One that routed comes back disorganised. */
  restore(_, unit) {
    Object.assign(unit, NEW_TURN, unit.status === 'routed' && { status: 'disorganised' });
  },
  mend,
};

import type { Phrase } from '../../engine/events.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { interpose, type Umpiring } from '../../engine/umpire/umpiring.ts';
import { COVERS } from './cover.ts';
import { BANDS } from './firepower.ts';
import { targetBar, weaponBar } from './groups.ts';
import { putDown } from './march.ts';
import { pointsOf } from './mover.ts';
import { moveBar } from './party.ts';
import { type Field, type Fight, type Squads, type SquadsStep, type Steps, unitsWith } from './state.ts';
import { NEW_TURN, type Piece, UNMOVED } from './unit.ts';

/** The steps that come between two actions. */
const LULLS: readonly SquadsStep['kind'][] = ['phase', 'firing', 'moves', 'regroup', 'wipe', 'nightfall'];

/** Why a unit cannot act so, whatever it has already done this turn. */
function barTo(position: Field, body: Piece, way: string, target = body): Phrase | null {
  const unit = body.id;
  if (!isPresent(body) || !isPresent(target)) return { key: 'umpire.noUnit' };
  if (way === 'rally') return body.broken ? null : { key: 'umpire.notBroken', unit };
  const bar =
    way === 'move'
      ? moveBar(position, { ...body, done: false }, false)
      : (weaponBar(position, body) ?? targetBar(position, body, target, target.at));
  return bar && { key: way === 'move' ? 'refusal.cannotGo' : 'refusal.cannotFire', unit, values: { bar } };
}

function interject(position: Field, unit: Piece, way: string, target = unit): Phrase | null {
  const step = { kind: 'interject', unit: unit.id, target: target.id, way } as const;
  const bar = barTo(position, unit, way, target);
  return bar ?? (interpose(position, step, ({ kind }) => LULLS.includes(kind)) ? null : { key: 'umpire.turnOver' });
}

/** Whoever was in hand is put down. */
const unhanded = (step: SquadsStep): SquadsStep[] => {
  if (step.kind === 'firing') return [{ ...step, unit: null, group: [] }];
  if (step.kind !== 'moves') return [step];
  const { kind, unit, ...moves } = step;
  return [{ kind: 'regroup', moves }];
};

export const umpireSteps: Steps<'interject' | 'rejoin'> = {
  interject: {
    outsideOdds: true,
    run(battle, { way, ...step }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, step.unit), unitOf(position, step.target)];
      const { id, side } = unit;
      if (barTo(position, unit, way, target)) return log?.add({ type: 'effect', key: 'umpire.calledOff', unit: id });
      position.agenda = (position.agenda as SquadsStep[]).flatMap(unhanded);
      if (way === 'rally') return battle.next({ kind: 'attempt', unit: id });
      if (way === 'fire') {
        Object.assign(unit, { fired: false, nerve: null });
        return battle.next({ kind: 'shot', group: [id], target: target.id, at: target.at });
      }
      putDown(battle);
      Object.assign(unit, UNMOVED);
      Object.assign(position.state, { party: [id], run: [] });
      battle.next({ kind: 'moves', side, advance: false, alone: true, unit: id }, { kind: 'rejoin', unit: id });
    },
  },

  /** A charge out of sequence blows the horses like any other. */
  rejoin: {
    outsideOdds: true,
    run({ position: { units, state } }, { unit: id }) {
      const unit = units[id];
      if (unit?.charged && (state.phase !== 'movement' || state.side !== unit.side)) unit.blown = true;
    },
  },
};

/** Most steps look at the units as they then stand. These are the ones that a ruling can leave with nothing to do. */
function mend({ position }: Fight, before: Field): void {
  const { state } = position;
  const isUpset = (id: number) => {
    const [now, was] = [unitOf(position, id), before.units[id]];
    const fields = ['at', 'fate', 'type', 'horses', 'carrier', 'broken'] as const;
    return fields.some((name) => now[name] !== was?.[name]);
  };

  function mended(step: SquadsStep): SquadsStep[] {
    switch (step.kind) {
      case 'firing':
      case 'moves':
        return unhanded(step);
      case 'intercept':
        return [{ kind: 'again' }];
      case 'rout':
        return [{ kind: 'flee', unit: step.unit }];
      case 'shot':
        return isUpset(step.target) ? [] : [step];
      case 'dismay':
        return step.company.some(isUpset) ? [] : [step];
      case 'check':
        return [isUpset(step.unit) ? { ...step, at: unitOf(position, step.unit).at } : step];
      default:
        return [step];
    }
  }

  for (const unit of position.units.filter(({ id }) => isUpset(id))) {
    if (unit.at !== before.units[unit.id]?.at) Object.assign(unit, { trail: null, exposed: null, parked: false });
    if (unit.horses !== before.units[unit.id]?.horses) unit.picket = null;
  }
  state.party = state.party.filter((id) => !isUpset(id));
  position.agenda = (position.agenda as SquadsStep[]).flatMap(mended);
}

export const umpire: Umpiring<Squads> = {
  matters: { sight: ['clear', 'blocked'], range: BANDS, cover: Object.keys(COVERS) },
  bears: ['flaw.impassable', 'flaw.full'],
  foremost: ['broken', 'desperate', 'horses', 'blown', 'pointsLost'],
  marks: ['fired', 'done'],
  allowance: {
    most: 20,
    of(position, unit) {
      const { party, phase, side } = position.state;
      const isMoving = party.includes(unit.id) && phase !== 'advance';
      const isToMove = phase === 'movement' && side === unit.side && !moveBar(position, unit, false);
      return isMoving || isToMove ? pointsOf(position, isMoving ? unitsWith(position, party) : [unit]) : null;
    },
    set(position, unit, left) {
      const party = position.state.party.includes(unit.id) ? unitsWith(position, position.state.party) : [unit];
      for (const one of party) one.spent = 0;
      const spent = pointsOf(position, party) - left;
      for (const one of party) one.spent = spent;
    },
  },
  ways: { move: { aimed: false }, fire: { aimed: true }, rally: { aimed: false } },
  interject,
  restore: (_, unit) => void Object.assign(unit, NEW_TURN),
  mend,
};

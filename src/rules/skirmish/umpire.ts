import type { Phrase } from '../../engine/events.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { interpose, type Umpiring } from '../../engine/umpire/umpiring.ts';
import { reveal } from '../../engine/units.ts';
import { fireBar } from './activation.ts';
import { hindranceOf } from './aiming.ts';
import { announce } from './attacks.ts';
import type { Field, Fight, Skirmish, SkirmishStep, Steps } from './state.ts';
import { COVERS } from './tables.ts';
import { activate } from './turn.ts';
import { isAfoot, type Model } from './unit.ts';

/** The steps that come between two activations, and those that come between two actions. */
const INTERVALS: readonly SkirmishStep['kind'][] = ['resolve', 'alternate', 'pick', 'embers', 'dusk'];
const LULLS: readonly SkirmishStep['kind'][] = [...INTERVALS, 'act', 'resume', 'standDown'];

/** Why a unit cannot act so, whatever it has already done this turn. */
function barTo(position: Field, body: Model, way: string, target = body): Phrase | null {
  const unit = body.id;
  if (!isPresent(body) || !isPresent(target)) return { key: 'umpire.noUnit' };
  if (way === 'morale') return isAfoot(body) && !body.shaken && !body.dummy ? null : { key: 'umpire.noMorale', unit };
  if (way === 'activate') return body.stunned ? { key: 'refusal.cannotGo', unit, values: { bar: 'stunned' } } : null;
  const bar = fireBar(position, body, null, 'weapon', target);
  return bar && { key: 'refusal.cannotFire', unit, values: { bar } };
}

function interject(position: Field, unit: Model, way: string, target = unit): Phrase | null {
  const step = { kind: 'interject', unit: unit.id, target: target.id, way } as const;
  const waiting = way === 'activate' ? INTERVALS : LULLS;
  const bar = barTo(position, unit, way, target);
  return bar ?? (interpose(position, step, ({ kind }) => waiting.includes(kind)) ? null : { key: 'umpire.turnOver' });
}

export const umpireSteps: Steps<'interject'> = {
  interject: {
    outsideOdds: true,
    run(battle, { way, ...step }) {
      const { position, log } = battle;
      const [unit, target] = [unitOf(position, step.unit), unitOf(position, step.target)];
      if (barTo(position, unit, way, target))
        return log?.add({ type: 'effect', key: 'umpire.calledOff', unit: unit.id });
      if (way === 'morale') return battle.next({ kind: 'nerve', unit: unit.id });
      if (way === 'activate') {
        activate(battle, unit);
        return battle.next({ kind: 'resume' });
      }
      const aim = { unit: unit.id, target: target.id, at: target.at };
      const shot = { ...aim, using: 'weapon', rate: 1, hindrance: hindranceOf(unit, 'weapon') } as const;
      reveal(battle, unit);
      announce(battle, 'act.fire', shot);
      battle.next({ kind: 'shot', shot });
    },
  },
};

/** Most steps look at the units as they then stand. These are the ones that a ruling can leave with nothing to do. */
function mend({ position }: Fight, before: Field): void {
  const isUpset = (id: number | undefined) => {
    const [now, was] = [position.units[id ?? -1], before.units[id ?? -1]];
    const fields = ['at', 'fate', 'type', 'posture', 'carrier', 'heading', 'hidden', 'stunned', 'damage'] as const;
    return fields.some((name) => String(now?.[name]) !== String(was?.[name]));
  };
  const lapses = (step: SkirmishStep) => {
    if (step.kind === 'stride') return isUpset(step.unit);
    if (step.kind === 'shot' || step.kind === 'steady') return isUpset(step.shot.unit) || isUpset(step.shot.target);
    return step.kind === 'melee' && step.swings.some(({ unit, target }) => isUpset(unit) || isUpset(target));
  };
  position.agenda = (position.agenda as SkirmishStep[]).filter((step) => !lapses(step));
}

export const umpire: Umpiring<Skirmish> = {
  matters: { sight: ['clear', 'blocked'], range: ['in', 'out'], cover: COVERS },
  bears: ['flaw.impassable'],
  foremost: ['posture', 'watching', 'wounded', 'stunned', 'shaken', 'weaponState', 'damage', 'dents'],
  marks: ['activated'],
  allowance: {
    most: 6,
    of: ({ state: { go } }, unit) => (go?.unit === unit.id ? go.points : null),
    set({ state: { go } }, _, left) {
      if (go) go.points = left;
    },
  },
  ways: { activate: { aimed: false }, fire: { aimed: true }, morale: { aimed: false } },
  interject,
  restore: (_, unit) => void Object.assign(unit, { stunned: false, shaken: false, watching: false }),
  mend,
};

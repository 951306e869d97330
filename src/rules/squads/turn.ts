import { otherSide, type Side } from '../../board/basics.ts';
import type { EngineStep } from '../../engine/battle.ts';
import { forceOf, isPresent } from '../../engine/position.ts';
import { meleesOf } from './melee.ts';
import { ralliesOf } from './rally.ts';
import { routsOf } from './rout.ts';
import { type Field, type Fight, PHASES, type Phase, type SquadsStep, type Steps } from './state.ts';
import { isWagon, NEW_GO, NEW_TURN } from './unit.ts';

export function beginTurn(battle: Fight): void {
  const { units, script, state } = battle.position;
  const turnOf = (of: Side): (SquadsStep | EngineStep)[] => [
    ...PHASES.map((phase) => ({ kind: 'phase' as const, phase, of })),
    { kind: 'wipe' },
    { kind: 'settle' },
  ];
  Object.assign(state, { side: script.first, phase: 'rally' });
  for (const unit of units) unit.parked = isWagon(unit) && isPresent(unit);
  battle.next(...turnOf(script.first), ...turnOf(otherSide(script.first)), { kind: 'pairs' }, { kind: 'nightfall' });
}

/** What is done in a phase of a side's turn. A choice with nothing to choose is not asked, so an empty phase goes by. */
function stepsOf(position: Field, phase: Phase, side: Side): (SquadsStep | EngineStep)[] {
  const enemy = otherSide(side);
  const fire = (firing: Side): SquadsStep => ({ kind: 'firing', side: firing, unit: null, group: [] });
  switch (phase) {
    case 'rally':
      return [...ralliesOf(position, side), ...ralliesOf(position, enemy), { kind: 'calm' }];
    case 'prep':
    case 'advancing':
      return [fire(side)];
    case 'movement':
      return [{ kind: 'moves', side, advance: false, unit: null }, { kind: 'breathe' }];
    case 'defensive':
      return [fire(enemy), { kind: 'settle' }];
    case 'rout':
      return [...routsOf(position, side), ...routsOf(position, enemy)];
    case 'advance':
      return [{ kind: 'moves', side, advance: true, unit: null }];
    case 'melee':
      return meleesOf(position, side);
  }
}

export const turnSteps: Steps<'phase' | 'breathe' | 'wipe' | 'nightfall'> = {
  phase: {
    outsideOdds: true,
    run(battle, { phase, of: side }) {
      const { position, log } = battle;
      Object.assign(position.state, { phase, side });
      if (phase === 'rally') log?.add({ type: 'action', key: 'act.turn', side });
      for (const unit of position.units) {
        unit.passed = false;
        if (phase === 'advancing') unit.exposed = null;
        if (phase === 'advance') unit.done = false;
      }
      battle.next(...stepsOf(position, phase, side));
    },
  },

  /** Horses that have charged are blown for their side's next turn, and are fresh after that. */
  breathe: {
    outsideOdds: true,
    run({ position }) {
      for (const unit of forceOf(position, position.state.side)) unit.blown = unit.charged;
    },
  },

  wipe: {
    outsideOdds: true,
    run({ position }) {
      for (const unit of position.units) Object.assign(unit, NEW_GO);
    },
  },

  nightfall: {
    outsideOdds: true,
    run({ position }) {
      for (const unit of position.units) Object.assign(unit, NEW_TURN);
    },
  },
};

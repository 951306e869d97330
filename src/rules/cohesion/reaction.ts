import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Action, firstOrLast } from '../../engine/actions.ts';
import { idsOf, unitOf } from '../../engine/position.ts';
import type { Choice } from '../../engine/ruleset.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { actionsAlong, waysBack } from './aftermath.ts';
import { aimBar, weaponBar } from './fire.ts';
import { crossingBetween } from './ground.ts';
import { carry } from './march.ts';
import { zoneOf } from './sight.ts';
import { type Cohesion, type CohesionStep, type Field, isFighting, type Steps, stackIn } from './state.ts';
import { allowanceOf, type Piece } from './unit.ts';

const mayReact = (position: Field, unit: Piece, at: Space) =>
  isFighting(unit) &&
  !unit.reacted &&
  zoneOf(position, unit).includes(at) &&
  stackIn(position, at).some(({ side }) => side !== unit.side);

const canFire = (position: Field, unit: Piece, at: Space) => !weaponBar(unit) && !aimBar(position, unit, at);

/** All the cavalry of a hex that could countercharge does so together. The ground must be fit for a charge. */
export const counterchargersWith = (position: Field, unit: Piece, at: Space): Piece[] =>
  crossingBetween(position, unit.at, at)?.cost === 1
    ? stackIn(position, unit.at).filter((one) => one.type === 'cavalry' && !one.column && mayReact(position, one, at))
    : [];

function reactionsOf(position: Field, unit: Piece, at: Space): Action[] {
  if (!mayReact(position, unit, at)) return [];
  const { id } = unit;
  return [
    ...(canFire(position, unit, at) ? [{ verb: 'volley', unit: id }] : []),
    ...(idsOf(counterchargersWith(position, unit, at)).includes(id) ? [{ verb: 'countercharge', unit: id }] : []),
    ...actionsAlong('withdraw', unit, waysBack(position, unit, at, 1)),
    { verb: 'stand', unit: id },
  ];
}

/** The check for withdrawing is against the quickest of those that have come. */
export function withdrawalFrom(position: Field, unit: Piece, at: Space) {
  const comers = stackIn(position, at);
  return {
    code: 'cc' as const,
    charged: comers.some(({ mark }) => mark?.charge && mark.at === unit.at),
    pace: Math.max(...comers.map((comer) => allowanceOf(position.tables, comer))),
  };
}

/** Some of a stack may have stood there all along. */
const newcomerOf = (stack: readonly Piece[]) => (stack.find(({ moved }) => moved) ?? item(stack, 0)).id;

const reaction: Choice<Cohesion, Extract<CohesionStep, { kind: 'react' | 'evade' }>> = {
  actions: (view, { unit, at }) => reactionsOf(view, unitOf(view, unit), at),
  prompt(view, { unit, at }) {
    const comers = stackIn(view, at);
    const mark = comers.find((comer) => comer.mark?.at === unitOf(view, unit).at)?.mark;
    const intent = !mark ? 'none' : mark.charge ? 'charge' : 'assault';
    return { key: 'prompt.react', unit, target: newcomerOf(comers), values: { intent } };
  },
  /** A unit that stands keeps its reaction for the next comer. */
  answer(battle, { unit: id, at }, { verb, path = [] }) {
    const { position, log } = battle;
    if (verb === 'stand') return;
    const [unit, comers] = [unitOf(position, id), stackIn(position, at)];
    const party = verb === 'countercharge' ? counterchargersWith(position, unit, at) : [unit];
    log?.add({ type: 'action', key: `act.${verb}`, unit: id, target: newcomerOf(comers), at: unit.at });
    for (const one of party) one.reacted = true;
    if (verb === 'volley') battle.next({ kind: 'volley', unit: id, at });
    else if (verb === 'withdraw') {
      battle.next({ kind: 'check', unit: id, ...withdrawalFrom(position, unit, at) });
      carry(battle, unit, path, facingOf(position, unit), 'recoil');
    } else {
      // It takes the place of any assault that was coming at the cavalry.
      for (const comer of comers) if (comer.mark?.at === unit.at) comer.mark = null;
      battle.next({ kind: 'assault', attackers: idsOf(party), at, charge: true });
    }
  },
};

export const reactionSteps: Steps<'notice' | 'react' | 'evade'> = {
  notice: {
    outsideOdds: 'assume.noReaction',
    run(battle, { unit: id, at }) {
      const unit = unitOf(battle.position, id);
      if (mayReact(battle.position, unit, at))
        battle.next({ kind: canFire(battle.position, unit, at) ? 'react' : 'evade', side: unit.side, unit: id, at });
    },
  },
  react: { ...reaction, habit: firstOrLast },
  evade: reaction,
};

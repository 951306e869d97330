import type { Action } from '../../engine/actions.ts';
import { idsOf, isPresent, unitOf } from '../../engine/position.ts';
import { firersOf, targetBar } from './groups.ts';
import { firersFor, groupAfter, handOf, type Mark, marksFor, picksFor } from './hands.ts';
import { leadersFirst, needsNerve } from './morale.ts';
import { promptForFire } from './prompts.ts';
import { type Fight, partyNamed, type Steps, stackIn, unitsWith } from './state.ts';
import type { Piece } from './unit.ts';

/** Has a group fire. Any of it that is being charged must first keep its nerve. */
export function openFire(battle: Fight, group: readonly Piece[], { target, at }: Mark): void {
  const { position, log } = battle;
  const firers = firersOf(position, group, target, at);
  const doubters = leadersFirst(firers.filter((unit) => needsNerve(position, unit)));
  const values = { phase: doubters.length > 0 ? 'charged' : position.state.phase, behind: String(at !== target.at) };
  log?.add({ type: 'action', key: 'act.fire', ...partyNamed(firers), target: target.id, at, values });
  battle.next(...doubters.map(({ id }) => ({ kind: 'nerve' as const, unit: id })), {
    kind: 'shot',
    group: idsOf(firers),
    target: target.id,
    at,
  });
}

export const firingSteps: Steps<'firing'> = {
  /** A whole phase of fire. The first action ends it. */
  firing: {
    actions(view, step) {
      const marks = marksFor(view, step.side);
      const lead = view.units[step.unit ?? -1];
      const picks = [{ verb: 'end' }, ...picksFor(view, step, firersFor(view, step.side, marks))];
      if (!lead) return picks;
      const shots = marks
        .filter(({ target, at }) => !targetBar(view, lead, target, at))
        .map(({ target, at }): Action => {
          const aim = { unit: lead.id, target: target.id };
          return at === target.at ? { verb: 'fire', ...aim } : { verb: 'catch', ...aim, to: at };
        });
      return [...picks, { verb: 'halt', unit: lead.id }, ...shots];
    },
    refusal(view, step, { verb, unit, target: id = -1 }) {
      const [lead, target] = [view.units[step.unit ?? -1], view.units[id]];
      const isMeant =
        verb === 'fire' && lead && lead.id === unit && target && isPresent(target) && target.side !== lead.side;
      const bar = isMeant && targetBar(view, lead, target, target.at);
      return bar ? { key: 'refusal.cannotFire', unit, values: { bar } } : { key: 'refusal.notNow' };
    },
    prompt: promptForFire,
    answer(battle, step, action) {
      const { position } = battle;
      const { verb, target: id, to } = action;
      if (verb === 'end') return;
      const group = unitsWith(position, step.group);
      if (verb === 'halt') for (const unit of group) unit.passed = true;
      const isPick = verb === 'select' || verb === 'join' || verb === 'leave';
      const stack = isPick ? stackIn(position, unitOf(position, action.unit).at, step.side) : [];
      const firers = isPick ? firersFor(position, step.side, marksFor(position, step.side), stack) : [];
      battle.next({ ...step, ...handOf(isPick ? groupAfter(position, step, action, firers) : []) });
      if (id !== undefined)
        openFire(battle, group, { target: unitOf(position, id), at: to ?? unitOf(position, id).at });
    },
  },
};

import { item, type Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Action } from '../../engine/actions.ts';
import { D6, SUMMED } from '../../engine/dice/dice.ts';
import { amounting, applying, type Figure, sum } from '../../engine/figures.ts';
import { idsOf, unitOf } from '../../engine/position.ts';
import { dealTo } from './check.ts';
import { crossingBetween, isUphill } from './ground.ts';
import { wouldMeet } from './meeting.ts';
import { coverAgainst, hasToItsFront } from './sight.ts';
import { type Assault, type Field, type Fight, isFighting, type Steps, stackIn, troopsOf } from './state.ts';
import { type AssaultTotal, type CohesionTables, times } from './tables.ts';
import { cohesionOf, levelOf, type Piece } from './unit.ts';

/** From the best. Each holds if the attacker's strength is to the defender's at least as the first number to the second. */
const RATIOS = [
  ['3to1', 3, 1],
  ['2to1', 2, 1],
  ['3to2', 3, 2],
  ['1to1', 1, 1],
  ['2to3', 2, 3],
  ['1to2', 1, 2],
] as const;

export function oddsBetween({ odds }: CohesionTables, attack: number, defence: number): Figure {
  for (const [name, own, other] of RATIOS) if (attack * other >= defence * own) return odds[name];
  return odds['1to3'];
}

export const strengthOf = (units: readonly Piece[]): number => units.reduce((all, { strength }) => all + strength, 0);

export const bestCohesionOf = (tables: CohesionTables, units: readonly Piece[]): number =>
  units.reduce((best, unit) => Math.max(best, cohesionOf(tables, unit)), 0);

/** The difference in cohesion, as far as it counts. */
export const edgeBetween = ({ assault }: CohesionTables, own: number, other: number): number =>
  Math.max(-assault.cohesion.value, Math.min(assault.cohesion.value, own - other));

/** For some units striking from one hex at the next. It is a flank if no defender has that hex to its front, or would turn to it. */
export function assaultModifiers(
  position: Field,
  attackers: readonly Piece[],
  from: Space,
  at: Space,
  charge: boolean,
): Figure[] {
  const { tables } = position;
  const { assault } = tables;
  const defenders = stackIn(position, at);
  const edge = edgeBetween(tables, bestCohesionOf(tables, attackers), bestCohesionOf(tables, defenders));
  const isFlank =
    !defenders.some((unit) => hasToItsFront(position, unit, from)) &&
    wouldMeet(position, attackers, from, at).length === 0;
  return applying(
    oddsBetween(tables, strengthOf(attackers), strengthOf(defenders)),
    edge !== 0 && amounting(assault.cohesion, edge),
    isFlank && assault.flank,
    charge && assault.charge,
    times(assault.cover, coverAgainst(position, at, from)),
    isUphill(position, from, at) && assault.uphill,
  );
}

export const rowFor = (total: number): AssaultTotal => Math.max(2, Math.min(12, total)) as AssaultTotal;

/** Whether a unit stands next to a hex that holds the enemy, and could enter it. */
export const canStrike = (position: Field, unit: Piece, at: Space): boolean =>
  isFighting(unit) &&
  crossingBetween(position, unit.at, at) !== undefined &&
  stackIn(position, at).some(({ side }) => side !== unit.side);

/** Whether its mark would hold, if the moves ended now. */
export const isPoised = (position: Field, unit: Piece): boolean =>
  unit.mark !== null && canStrike(position, unit, unit.mark.at) && hasToItsFront(position, unit, unit.mark.at);

/** The marked assaults that can be fought, the best first. Units that stand together with one mark fight as one. */
export function assaultsDue(position: Field, side: Side): (Assault & { modifier: number })[] {
  const ready = troopsOf(position, side).filter((unit) => isPoised(position, unit));
  return ready
    .flatMap((unit) => {
      const party = ready.filter(({ at, mark }) => at === unit.at && mark?.at === unit.mark?.at);
      if (party[0] !== unit || !unit.mark) return [];
      const [{ at }, charge] = [unit.mark, party.every(({ mark }) => mark?.charge)];
      const modifier = sum(assaultModifiers(position, party, unit.at, at, charge));
      return { attackers: idsOf(party), at, charge, modifier };
    })
    .sort((a, b) => b.modifier - a.modifier);
}

function fightsIn(position: Field, side: Side): Action[] {
  return assaultsDue(position, side).flatMap(({ attackers, at }) =>
    attackers.flatMap((unit) => stackIn(position, at).map(({ id }) => ({ verb: 'fight', unit, target: id }))),
  );
}

function begin(battle: Fight, side: Side, unit: number | undefined): void {
  const due = assaultsDue(battle.position, side).find(
    ({ attackers }) => unit === undefined || attackers.includes(unit),
  );
  if (due) battle.next({ kind: 'assault', attackers: due.attackers, at: due.at, charge: due.charge });
}

export const assaultSteps: Steps<'assaults' | 'assault'> = {
  /** The attacker chooses their order, which matters when two are aimed at one hex or one opens a way back. */
  assaults: {
    outsideOdds: true,
    actions(view, { side, all }) {
      const count = assaultsDue(view, side).length;
      if (count === 0) return [];
      return [{ verb: 'fight-all' }, ...(all || count === 1 ? [] : fightsIn(view, side))];
    },
    prompt: () => ({ key: 'prompt.assaults', values: { held: 'none' } }),
    answer(battle, step, { unit }) {
      battle.next({ ...step, all: unit === undefined });
      begin(battle, step.side, unit);
    },
  },

  assault: {
    run(battle, { at, charge, ...step }) {
      const { position, log } = battle;
      const { tables } = position;
      const attackers = step.attackers
        .map((id) => unitOf(position, id))
        .filter((unit) => canStrike(position, unit, at));
      const [[unit, second], defenders] = [attackers, stackIn(position, at)];
      if (!unit) return;
      const clash = { unit: unit.id, target: item(defenders, 0).id, at };
      const values = { charge: String(charge), attack: strengthOf(attackers), defence: strengthOf(defenders) };
      log?.add({ type: 'action', key: 'act.fight', ...clash, values });
      if (second) log?.add({ type: 'effect', key: 'effect.joins', unit: second.id });
      log?.add({ type: 'strike', key: 'effect.clash', blow: 'melee', ...clash, ...(second && { mate: second.id }) });
      const modifiers = assaultModifiers(position, attackers, unit.at, at, charge);
      const roll = { key: 'roll.assault', unit: unit.id, die: D6, dice: [tables.dice.assault], ...SUMMED, modifiers };
      const tells = (row: number) => ({ outcome: tables.assaultTable[rowFor(row)].outcome.value });
      const row = rowFor(battle.roll({ ...roll, read: rowFor, tells }));
      const { attacker, defender, outcome } = tables.assaultTable[row];
      const codes = { attacker: attacker.value, defender: defender.value, outcome: outcome.value };
      log?.add({ type: 'effect', key: 'effect.table', figure: outcome, values: codes });
      const levels = [...attackers, ...defenders].map(levelOf);
      for (const one of attackers) one.mark = null;
      battle.next(...dealTo(battle, attackers, attacker.value), ...dealTo(battle, defenders, defender.value, charge), {
        kind: 'verdict',
        attackers: idsOf(attackers),
        defenders: idsOf(defenders),
        at,
        charge,
        outcome: outcome.value,
        levels,
      });
    },
  },
};

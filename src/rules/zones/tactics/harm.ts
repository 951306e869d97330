import { cached } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { Roller } from '../../../engine/battle.ts';
import { type Chance, chancesOf } from '../../../engine/branches.ts';
import type { Roll } from '../../../engine/dice.ts';
import { type Figure, sum } from '../../../engine/figures.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { adjustTest, rollSalvo, shellsPierce, zonesAround } from '../adjust.ts';
import { rollSurvival } from '../damage.ts';
import { aimsAllowed, burstsAllowed, extraHitsOf, piercesArmour, precisionRoll, rollHits } from '../fire.ts';
import { groupsIn } from '../ground.ts';
import { EXPERIENCES, type Group, has, MORALES, STATES, type State } from '../group.ts';
import { mineTest } from '../march.ts';
import { hazardsFor } from '../movement.ts';
import { FAILED } from '../rolls.ts';
import { resultOfFire, rollSave, saveOf, survivalAgainst } from '../saves.ts';
import type { Shot, ZonePosition } from '../state.ts';
import type { ZoneTables } from '../tables.ts';

// What the dice are likely to do, from the rules' own procedures. Harm is counted in whole groups lost.

/** How much of a group is as good as gone in each state. */
export const DAMAGE: Record<State | 'out', number> = { unharmed: 0, stressed: 0.2, shocked: 0.45, out: 1 };
/** Falling back gives up ground, and may be the end of the group. */
const FALLING_BACK = 0.12;

const MINE_BLAST = 0.4;

/** A plain squad is worth 1. A side that loses its leaders loses most of its orders. */
export function valueOfGroup(group: Group): number {
  if (isFaceDown(group)) return 0.7;
  if (group.dummy) return 0.05;
  const punch = group.armoured || has(group, 'automatic') || has(group, 'anti-tank') ? 0.2 : 0;
  return 0.7 + 0.3 * Math.min(group.worth, 4) + punch + (has(group, 'leader') ? 1 : 0);
}

const memories = new WeakMap<ZoneTables, Map<string | number, Chance<number>[]>>();

/** The chances of a procedure's outcomes. `key` must tell apart all that can change them. */
export function recall(tables: ZoneTables, key: string | number, procedure: (roller: Roller) => number) {
  const memory = cached(memories, tables, () => new Map());
  return cached(memory, key, () => chancesOf((dice) => procedure(new Roller(dice, null))).chances);
}

export function expected(chances: readonly Chance<number>[], worth: (outcome: number) => number = Number): number {
  let total = 0;
  for (const { outcome, p } of chances) total += p * worth(outcome);
  return total;
}

/** Packs numbers from 0 to 15 into one. */
function pack(...digits: number[]): number {
  let key = 0;
  for (const digit of digits) key = key * 16 + digit;
  return key;
}

export function chanceToPass(tables: ZoneTables, test: Roll): number {
  const key = `test ${test.die.id} ${sum(test.dice)} ${test.needs?.value}`;
  return expected(recall(tables, key, (roller) => Number(roller.roll(test) !== FAILED)));
}

/** The damage that a group is left with after a survival test. */
export function damageOfSurvival(roller: Roller, tables: ZoneTables, group: Group, needs: Figure): number {
  return rollSurvival(roller, tables, group, needs) === FAILED ? DAMAGE.out : DAMAGE.shocked + FALLING_BACK;
}

/** A function from a number of hits to the harm that they are likely to do to a group. */
function vulnerability(position: ZonePosition, group: Group, piercing: boolean, from: Space | null) {
  if (group.armoured && !piercing) return () => 0;
  const { tables } = position;
  const save = saveOf(position, group, from);
  const defence = [
    EXPERIENCES.indexOf(group.experience),
    sum(save.roll.dice),
    save.roll.needs?.value ?? 0,
    Number(save.again),
  ];
  const key = pack(1, ...defence, STATES.indexOf(group.state), MORALES.indexOf(group.morale), 0);
  const damageAfter = (hits: number) => (roller: Roller) => {
    const unsaved = rollSave(roller, tables, save, hits);
    const effect = unsaved === 0 ? group.state : resultOfFire(tables, unsaved, group.state).value;
    return effect === 'survival'
      ? damageOfSurvival(roller, tables, group, survivalAgainst(tables, unsaved))
      : DAMAGE[effect];
  };
  const value = valueOfGroup(group);
  return (hits: number) =>
    hits === 0 ? 0 : value * (expected(recall(tables, key + hits, damageAfter(hits))) - DAMAGE[group.state]);
}

/** The usual best use of so many orders on one shot: a burst if the weapon allows, and otherwise aim. */
export function bestShot({ tables }: ZonePosition, shooter: Group, orders: number): Shot {
  const burst = Math.min(orders - 1, burstsAllowed(tables, shooter));
  return { burst, aim: burst > 0 ? 0 : Math.min(orders - 1, aimsAllowed(tables, shooter)), ambush: shooter.hidden };
}

/** The harm that a shot at a target is likely to do to some groups in its zone. Any of them may be imagined there. */
export function harmOfShot(
  position: ZonePosition,
  shooter: Group,
  target: Group,
  shot: Shot,
  victims: readonly Group[],
) {
  const { tables } = position;
  const precision = precisionRoll(position, shooter, target, shot);
  const extra = extraHitsOf(tables, shooter, target);
  const terms = [sum(precision.dice), precision.needs?.value ?? 0, shot.aim, extra?.value ?? 0];
  const key = pack(2, EXPERIENCES.indexOf(shooter.experience), ...terms);
  const hits = recall(tables, key, (roller) => rollHits(roller, tables, precision, shot.aim, extra));
  let harm = 0;
  for (const victim of victims)
    harm += expected(hits, vulnerability(position, victim, piercesArmour(shooter), shooter.at));
  return harm;
}

/** The harm to the enemy, less that to friends, which counts double. */
export function harmOfShelling(position: ZonePosition, group: Group, zone: Space): number {
  const { tables } = position;
  const harmIn = (zones: Space[], count: 'onTarget' | 'around') => {
    const hits = recall(tables, count, (roller) => rollSalvo(roller, tables, group)[count]);
    const victims = zones.flatMap((one) => groupsIn(position, one));
    const harm = (victim: Group) => expected(hits, vulnerability(position, victim, shellsPierce(group), null));
    return victims.reduce((total, victim) => total + harm(victim) * (victim.side === group.side ? -2 : 1), 0);
  };
  const harm = harmIn([zone], 'onTarget') + harmIn(zonesAround(position, zone), 'around');
  return harm * chanceToPass(tables, adjustTest(position, group, zone));
}

export function riskOfMines(position: ZonePosition, group: Group, path: readonly Space[]): number {
  const { tables } = position;
  return path
    .flatMap((zone) => hazardsFor(position, group, zone))
    .reduce((risk, hazard) => risk + MINE_BLAST * (1 - chanceToPass(tables, mineTest(tables, group, hazard))), 0);
}

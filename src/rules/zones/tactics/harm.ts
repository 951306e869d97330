import { cached, oncePer } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { Roller } from '../../../engine/battle.ts';
import { type Chance, chancesOf } from '../../../engine/dice/branches.ts';
import type { Dice, Die, Roll } from '../../../engine/dice/dice.ts';
import { type Figure, sum } from '../../../engine/figures.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { adjustTest, rollSalvo, shellsPierce, zonesAround } from '../adjust.ts';
import { rollSurvival } from '../damage.ts';
import { aimsAllowed, burstsAllowed, extraHitsOf, piercesArmour, precisionRoll, rollHits } from '../fire.ts';
import { coverOf, groupsIn, hasHulkBeside } from '../ground.ts';
import { type Group, has, type State } from '../group.ts';
import { mineTest } from '../march.ts';
import { hazardsFor } from '../movement.ts';
import { FAILED } from '../rolls.ts';
import { resultOfFire, rollSave, saveOf, survivalAgainst } from '../saves.ts';
import { siteOf } from '../sites.ts';
import type { Shot, ZonePosition } from '../state.ts';
import { COVERS, type ZoneTables } from '../tables.ts';
import { duelOf, recordsOf } from './records.ts';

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

const memories = new WeakMap<ZoneTables, Map<string, Chance<number>[]>>();

/** The chances of a procedure's outcomes. `key` must tell apart all that can change them. */
export function recall(tables: ZoneTables, key: string, procedure: (roller: Roller) => number) {
  const memory = cached(memories, tables, () => new Map());
  return cached(memory, key, () => chancesOf((dice) => procedure(new Roller(dice, null))).chances);
}

export function expected(chances: readonly Chance<number>[], worth: (outcome: number) => number = Number): number {
  let total = 0;
  for (const { outcome, p } of chances) total += p * worth(outcome);
  return total;
}

const testsOf = oncePer((_: Die) => new Map<number, number>());

export function chanceToPass(test: Roll): number {
  const passes = (dice: Dice) => Number(dice.cast(test).result !== FAILED);
  return cached(testsOf(test.die), (test.needs?.value ?? 0) * 64 + sum(test.dice), () =>
    expected(chancesOf(passes).chances),
  );
}

/** The damage that a survival test is likely to leave a group with. */
export function damageOfSurvival(tables: ZoneTables, group: Group, needs: Figure): number {
  const test = (roller: Roller) => rollSurvival(roller, tables, group, needs);
  return expected(recall(tables, `survival ${group.state} ${group.morale} ${needs.value}`, test), (result) =>
    result === FAILED ? DAMAGE.out : DAMAGE.shocked + FALLING_BACK,
  );
}

/** The damage that a group is likely to be left with after so many hits. */
function damageAfter(position: ZonePosition, group: Group, from: Space | null, hits: number): number {
  const { tables } = position;
  const save = saveOf(position, group, from);
  const { chances } = chancesOf((dice) => {
    const unsaved = rollSave(new Roller(dice, null), tables, save, hits);
    const effect = unsaved === 0 ? group.state : resultOfFire(tables, unsaved, group.state).value;
    return effect === 'survival' ? damageOfSurvival(tables, group, survivalAgainst(tables, unsaved)) : DAMAGE[effect];
  });
  return expected(chances);
}

/** The harm that some hits are likely to do to a group. */
function harmOfHits(
  position: ZonePosition,
  hits: readonly Chance<number>[],
  group: Group,
  piercing: boolean,
  from: Space | null,
): number {
  if (group.armoured && !piercing) return 0;
  const { wounds } = recordsOf(position.tables, group);
  const cover = COVERS.indexOf(coverOf(position, group, from));
  const shelter =
    (siteOf(position, group.at).kind * COVERS.length + cover) * 2 + Number(hasHulkBeside(position, group));
  const damages = wounds.get(shelter) ?? cached(wounds, shelter, () => []);
  const value = valueOfGroup(group);
  const before = DAMAGE[group.state];
  let harm = 0;
  for (const { outcome, p } of hits) {
    if (outcome === 0) continue;
    damages[outcome] ??= damageAfter(position, group, from, outcome);
    harm += p * (value * (damages[outcome] - before));
  }
  return harm;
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
  const known = duelOf(tables, shooter, target).hits;
  const cover = COVERS.indexOf(coverOf(position, target, shooter.at));
  const key =
    (((shot.aim * 64 + shot.burst) * COVERS.length + cover) * 2 + Number(shot.ambush)) * 2 + Number(target.prone);
  const hits = known.get(key) ?? cached(known, key, () => hitsOf(position, shooter, target, shot));
  let harm = 0;
  for (const victim of victims) harm += harmOfHits(position, hits, victim, piercesArmour(shooter), shooter.at);
  return harm;
}

function hitsOf(position: ZonePosition, shooter: Group, target: Group, shot: Shot): Chance<number>[] {
  const { tables } = position;
  const [precision, extra] = [precisionRoll(position, shooter, target, shot), extraHitsOf(tables, shooter, target)];
  return chancesOf((dice) => rollHits(new Roller(dice, null), tables, precision, shot.aim, extra)).chances;
}

/** The harm to the enemy, less that to friends, which counts double. */
export function harmOfShelling(position: ZonePosition, group: Group, zone: Space): number {
  const { tables } = position;
  const harmIn = (zones: Space[], count: 'onTarget' | 'around') => {
    const hits = recall(tables, count, (roller) => rollSalvo(roller, tables, group)[count]);
    const victims = zones.flatMap((one) => groupsIn(position, one));
    const harm = (victim: Group) => harmOfHits(position, hits, victim, shellsPierce(group), null);
    return victims.reduce((total, victim) => total + harm(victim) * (victim.side === group.side ? -2 : 1), 0);
  };
  const harm = harmIn([zone], 'onTarget') + harmIn(zonesAround(position, zone), 'around');
  return harm * chanceToPass(adjustTest(position, group, zone));
}

export function riskOfMines(position: ZonePosition, group: Group, path: readonly Space[]): number {
  let risk = 0;
  for (const zone of path) {
    for (const hazard of hazardsFor(position, group, zone))
      risk += MINE_BLAST * (1 - chanceToPass(mineTest(position.tables, group, hazard)));
  }
  return risk;
}

import { item } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { isProof, radiusOf } from '../aiming.ts';
import { buildingAt } from '../buildings.ts';
import { chanceToPass } from '../rolls.ts';
import { isSheltered, sceneryOf } from '../sight.ts';
import { CM, type Cover, type Rate } from '../tables.ts';
import { abilityOf, isAfoot, isVehicle, type Model } from '../unit.ts';
import { natureOf, type Weapon } from '../weapons.ts';
import type { Appraisal } from './appraisal.ts';
import { harmOf, lossBy, skillOf, swingOf, tollOn } from './worth.ts';

// What an attack can be expected to gain.

/** What each die costs, as a share of the shooter, in jams and lost ammunition. */
const FUMBLING = 0.004;
/** A friend's loss counts for this much more than an enemy's, and a marker, which may be a dummy, for less. */
const [FRIEND, MARKER] = [1.5, 0.7];
/** What a grenade or a panzerfaust is worth unspent. */
const SAVED = 0.04;

/** How often a miss lands at each number of hexes. */
const SCATTER = [0.1, 0.2, 0.3, 0.2, 0.2];

/** The chance that a miss catches a unit that is so far from the aim: for each way off, the part of a ring in reach. */
function strayChance(distance: number, radius: number): number {
  let chance = 0;
  SCATTER.forEach((p, off) => {
    const nearest = Math.abs(distance - off);
    if (nearest <= radius) chance += p * Math.min(1, (radius - nearest + 0.5) / (distance + off - nearest + 0.5));
  });
  return chance;
}

/** One way of firing. `shift` is what hampers it. */
export interface Manner {
  readonly weapon: Weapon;
  readonly rate: Rate;
  readonly shift: number;
  readonly aimed?: boolean;
}

const weightOf = (mind: Appraisal, unit: Model) =>
  mind.priceOf(unit) * (unit.side === mind.side ? -FRIEND : unit.hidden ? MARKER : 1);

/** What a hit on a building does to those inside. */
function gainOnBuilding(mind: Appraisal, weapon: Weapon, at: Space): number {
  const { tables } = mind.view;
  const [building, { punch }] = [buildingAt(mind.view, at), natureOf(weapon)];
  if (!building || punch === 'small') return 0;
  const fails = 1 - chanceToPass(tables.structure[building.material].value + tables.punch[punch].value);
  const inside = [...mind.enemies, ...mind.friends].filter((unit) => building.spaces.includes(unit.at));
  return fails * inside.reduce((sum, unit) => sum + (0.3 * tollOn(tables, unit) + 0.07) * weightOf(mind, unit), 0);
}

function gainOfBlast(mind: Appraisal, shooter: Model, weapon: Weapon, from: Space, at: Space, hits: number): number {
  const { view } = mind;
  const [radius, { punch }] = [radiusOf(view.tables, weapon), natureOf(weapon)];
  let gain = hits * gainOnBuilding(mind, weapon, at);
  for (const units of [mind.enemies, mind.friends]) {
    for (const unit of units) {
      const place = unit.id === shooter.id ? from : unit.at;
      const distance = view.board.distance(place, at);
      if (distance >= radius + SCATTER.length) continue;
      const struck = distance === 0 ? hits + (0.9 - hits) * item(SCATTER, 0) : 0;
      const caught = (distance <= radius ? hits : 0) + (0.9 - hits) * strayChance(distance, radius) - struck;
      const sheltered = isSheltered(unit, sceneryOf(view, at, place));
      const splash = isProof(view, unit, at) ? 0 : harmOf(view, unit, 'splash', at, sheltered);
      gain += (struck * (struck && harmOf(view, unit, punch, from)) + caught * splash) * weightOf(mind, unit);
    }
  }
  return gain;
}

/** Of a shot from a hex at an enemy under some cover; or else at a hex. */
export function gainOfShot(
  mind: Appraisal,
  unit: Model,
  manner: Manner,
  from: Space,
  aim: Model | Space,
  cover: Cover = 'none',
) {
  const { view } = mind;
  const { tables } = view;
  const { weapon, rate, shift, aimed } = manner;
  const { punch, blast, lobs } = natureOf(weapon);
  const [target, at] = typeof aim === 'number' ? [undefined, aim] : [aim, aim.at];
  const scenery = punch === 'flame' ? 'none' : cover;
  const isDim = !aimed && !lobs && (scenery !== 'none' || target?.posture === 'prone');
  const skill = skillOf(tables, unit) + shift + (isDim ? tables.shot.obscured.value : 0);
  const [dice, hits] = [tables.rate[rate].shots.value, chanceToPass(skill + tables.rate[rate].shift.value)];
  const isLast = mind.turnsLeft === 0;
  const kept =
    weapon === 'grenade' ? SAVED : tables.weapon[weapon].reload ? 0 : mind.enemies.some(isVehicle) ? 6 * SAVED : SAVED;
  const costs = isLast ? 0 : FUMBLING * dice * mind.priceOf(unit) + kept;
  if (blast) {
    const wanted = Math.ceil(view.board.distance(from, at) * CM) - abilityOf(tables, unit, 'agility');
    const carries = weapon === 'grenade' ? Math.max(0, Math.min(1, (11 - wanted) / 10)) : 1;
    return dice * carries * gainOfBlast(mind, unit, weapon, from, at, hits) - (1 - carries) * 0.03 - costs;
  }
  const harm = target ? harmOf(view, target, punch, from, isSheltered(target, scenery)) : 0;
  return (
    (target ? lossBy(tables, rate, skill, harm) * mind.priceOf(target) : 0) +
    hits * gainOnBuilding(mind, weapon, at) -
    costs
  );
}

/** Of one exchange hand to hand, less the loss. */
export function gainOfMelee(mind: Appraisal, unit: Model, enemy: Model): number {
  if (!isAfoot(unit) || !isAfoot(enemy) || enemy.hidden) return -1;
  const { view } = mind;
  const [ours, theirs] = [swingOf(view, unit, enemy), swingOf(view, enemy, unit)];
  const slips = 0.025;
  return (ours + (enemy.stunned ? 0 : slips)) * mind.priceOf(enemy) - (theirs + slips) * mind.priceOf(unit);
}

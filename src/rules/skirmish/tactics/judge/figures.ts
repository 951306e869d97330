import { item, otherSide } from '../../../../board/basics.ts';
import { isPassenger } from '../../../../engine/toolbox/passengers.ts';
import { conditionOf, firearmIn } from '../../arms.ts';
import { buildingAt } from '../../buildings.ts';
import { isBurning, spotOf } from '../../ground.ts';
import { isVehicle } from '../../unit.ts';
import { natureOf } from '../../weapons.ts';
import { FAR } from './marches.ts';
import { DASH, type Man, type Muster } from './muster.ts';
import { damped, nearness, type Sign } from './scales.ts';

// The signs of one figure or vehicle.

/** Another unit, as one sees it: how many hexes off, and the menace of each to the other. */
export interface Neighbour {
  readonly man: Man;
  readonly gap: number;
  readonly incoming: number;
  readonly outgoing: number;
}

/** In hexes: a grenade's usual throw, and a throw after a dash. */
const [THROW, RUSH] = [4, 11];
/** A marker must be found before it is shot at, and a grenade drawn before it is thrown. */
const [UNFOUND, UNDRAWN] = [0.3, 0.6];

const fromRegular = (value: number) => (value - 5) / 4;

function stateOf({ unit, isReady, goes }: Man): Sign[] {
  const time = [isReady, goes === 0, goes === 1];
  const hurts = [unit.wounded, unit.stunned, unit.shaken];
  return [...time, ...hurts, unit.posture === 'prone', unit.hidden, unit.watching, isPassenger(unit), unit.dummy];
}

function armsOf({ position }: Muster, { unit, might }: Man): Sign[] {
  const weapon = firearmIn(unit, 'weapon');
  const condition = weapon ? conditionOf(unit, 'weapon') : 'empty';
  const { load, punch } = natureOf(weapon ?? 'rifle');
  const power = [damped(might), weapon ? (position.tables.weapon[weapon].rate.value - 1) / 3 : 0];
  const readiness = [condition === 'unloaded', condition === 'jammed', condition === 'empty', unit.weaponFired / 3];
  const grenades = [unit.grenades > 0, unit.grenades > 1, unit.grenades > 0 && unit.primed];
  return [...power, ...readiness, load !== 'carried', punch !== 'small', ...grenades];
}

function makeOf({ position, stakes }: Muster, { unit, goes, moves, fare, slack }: Man): Sign[] {
  const price = unit.worth * position.script.victory.losses[otherSide(unit.side)];
  const values = [unit.defence, unit.combat, unit.morale].map(fromRegular);
  const vehicle = [isVehicle(unit), damped((unit.damage.length + unit.dents) / 2), goes > 0 && moves === 0];
  const points = [damped((4 * price) / stakes), damped((4 * fare) / stakes), fare > 0 && damped(slack / 2)];
  return [...values, ...vehicle, ...points];
}

function placeOf({ position, claims }: Muster, { unit, post }: Man): Sign[] {
  const [cover, material] = [spotOf(position, unit.at)?.cover, buildingAt(position, unit.at)?.material];
  const { near = 0, ready = 0 } = claims[post]?.[otherSide(unit.side)] ?? {};
  const ground = [cover === 'light', cover === 'heavy', material === 'wood', material === 'stone'];
  const flag = [post >= 0, post >= 0 && position.holders[post] !== unit.side, damped(near), damped(ready)];
  return [...ground, isBurning(position, unit.at), ...flag];
}

function fireAbout(enemies: readonly Neighbour[]): Sign[] {
  let [all, due, watched, shot, beside, close, closing] = [0, 0, 0, 0, 0, 0, 0];
  for (const { man, gap, incoming, outgoing } of enemies) {
    all += incoming;
    due += man.isReady ? incoming : 0;
    watched += man.unit.watching ? incoming : 0;
    shot = Math.max(shot, outgoing * (man.unit.hidden ? UNFOUND : 1));
    beside += Number(gap === 1);
    close += Number(gap <= THROW);
    closing += Number(gap <= THROW && man.isReady);
  }
  return [damped(all), damped(due), damped(watched), shot, damped(beside), damped(close), damped(closing)];
}

/** The empty objectives that it could take or go back to. */
function openingsFor({ position, claims }: Muster, { unit, marches, moves }: Man): Sign[] {
  let [dashes, steps, returns, best] = [0, 0, 0, 0];
  marches.forEach((march, objective) => {
    if (march > moves || item(claims, objective).some(({ inside }) => inside > 0)) return;
    if (position.holders[objective] === unit.side) returns += Number(march <= DASH);
    else {
      dashes += Number(march <= DASH);
      steps += Number(march <= 1);
      best = Math.max(best, nearness(march, 5 * DASH));
    }
  });
  return [damped(2 * dashes), damped(2 * steps), damped(2 * returns), best];
}

function pressureBy(enemies: readonly Neighbour[]): Sign[] {
  let [nearest, grenades, due] = [Infinity, 0, 0];
  for (const { man, gap } of enemies) {
    const threat = man.unit.grenades > 0 && man.goes > 0 ? nearness(gap, RUSH) * (man.unit.primed ? 1 : UNDRAWN) : 0;
    nearest = Math.min(nearest, gap);
    grenades += threat;
    due += man.isReady ? threat : 0;
  }
  const isSafe = enemies.every(({ incoming }) => incoming === 0);
  return [nearest <= 2, nearest <= 3, nearest <= 6, isSafe, damped(grenades), damped(due)];
}

function errandOf({ claims }: Muster, { unit, marches, aim }: Man): Sign[] {
  const isTaken = (claims[aim]?.[otherSide(unit.side)].inside ?? 0) > 0;
  return [isTaken, nearness(marches[aim] ?? FAR, 5), fromRegular(unit.shooting)];
}

export const signsOfMan = (
  muster: Muster,
  man: Man,
  friends: readonly Neighbour[],
  enemies: readonly Neighbour[],
): Sign[][] => [
  stateOf(man),
  armsOf(muster, man),
  makeOf(muster, man),
  placeOf(muster, man),
  fireAbout(enemies),
  [damped(friends.filter(({ gap }) => gap <= 1).length)],
  openingsFor(muster, man),
  pressureBy(enemies),
  errandOf(muster, man),
];

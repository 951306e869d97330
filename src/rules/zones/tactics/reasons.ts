import { lowest, otherSide } from '../../../board/basics.ts';
import { type Advice, type Maybe, motive, percent } from '../../../engine/contracts/motives.ts';
import { chancesOf } from '../../../engine/dice/branches.ts';
import { oddsOf } from '../../../engine/dice/odds.ts';
import { clone, distanceToEnemy, forceOf, unitOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { commandPenalty } from '../command.ts';
import { fireRefusal } from '../fire.ts';
import { coverIn, groupsIn } from '../ground.ts';
import { type Group, has, weaponOf } from '../group.ts';
import { goOf, waysTo } from '../orders.ts';
import { activeGroup, reactionTest } from '../reaction.ts';
import { FAILED } from '../rolls.ts';
import { newStint, type ZonePosition, type ZoneStep, type Zones } from '../state.ts';
import { yetToAct } from '../turn.ts';

// What a hint says for a move. It goes by the rules alone, so that it is true whatever the tactics have weighed.

type Move = Advice<Zones>;

const enemiesOf = (view: ZonePosition, { side }: Group) =>
  forceOf(view, otherSide(side)).filter((enemy) => !isFaceDown(enemy) && !isPassenger(enemy));

const canHit = (view: ZonePosition, shooter: Group, { at }: Group) =>
  weaponOf(shooter) !== 'none' && !fireRefusal(view, shooter, at);

const nearestGun = (view: ZonePosition, group: Group) =>
  lowest(
    enemiesOf(view, group).filter((enemy) => canHit(view, enemy, group)),
    ({ at }) => view.board.distance(at, group.at),
  );

function harm({ chance }: Move, enemy: Group | undefined, key = 'why.harms'): Maybe {
  if (!enemy) return null;
  const out = chance(enemy, 'outcome.out');
  const unchanged = chance(enemy, `outcome.${enemy.state}`);
  const values = { harm: percent(1 - unchanged), out: percent(out), alike: String(out + unchanged > 0.995) };
  return unchanged < 1 - 1e-9 && motive('chief', key, { target: enemy.id, values });
}

function cover(view: ZonePosition, { at }: Group): Maybe {
  const kind = coverIn(view, at);
  return kind !== 'open' && motive('further', 'why.cover', { values: { kind } });
}

function moving({ view, after }: Move, group: Group): Maybe[] {
  const moved = unitOf(after, group.id);
  const lacking = (position: ZonePosition, one: Group) => -(commandPenalty(position, one.side, one.at)?.value ?? 0);
  const friends = forceOf(after, group.side).filter(({ id, dummy }) => id !== group.id && !dummy);
  const change = (sign: number) =>
    friends.filter((one) => Math.sign(lacking(view, one) - lacking(after, one)) === sign);
  const count = change(1).length;
  const shaken = has(group, 'leader') && friends.find(({ at, state }) => at === moved.at && state !== 'unharmed');
  return [
    shaken && motive('chief', 'why.joins', { target: shaken.id }),
    count > change(-1).length && motive('chief', 'why.leads', { values: { count } }),
    lacking(after, moved) < lacking(view, group) && motive('further', 'why.nearerLeader'),
    cover(after, moved),
    moved.hidden && !moved.dummy && motive('further', 'why.staysHidden'),
    moved.dummy && motive('further', 'why.bluffs'),
    !moved.hidden && enemiesOf(after, moved).length > 0 && !nearestGun(after, moved) && motive('last', 'why.unseen'),
  ];
}

function staying({ view, step }: Move, group: Group): Maybe[] {
  const go = step.kind === 'orders' ? goOf(view, group.id) : null;
  const hasTarget = enemiesOf(view, group).some((enemy) => canHit(view, group, enemy));
  const isSpent = go && waysTo(go, 'move').length === 0 && !isPassenger(group) && !group.dummy;
  return [
    group.hidden && motive('chief', group.dummy ? 'why.bluffs' : 'why.staysHidden'),
    isPassenger(group) && motive('chief', 'why.rides'),
    cover(view, group),
    go?.stint.fired && motive('further', 'why.hasFired'),
    go && !go.stint.fired && !group.dummy && !hasTarget && motive('further', 'why.noTarget'),
    isSpent && motive('further', 'why.noMove'),
    !nearestGun(view, group) && enemiesOf(view, group).length > 0 && motive('last', 'why.unseen'),
  ];
}

/** The chance that a group reacts in time, and then harms the active group with its best shot. */
function promiseOf(before: ZonePosition, group: Group, orders: number): number {
  const test = reactionTest(before.tables, group, orders);
  const passes = chancesOf((dice) => Number(dice.cast(test).result !== FAILED)).chances.find(({ outcome }) => outcome);
  const [view, active] = [clone(before), activeGroup(before)];
  view.state.reaction = newStint(group.id, 'reaction', orders);
  const actions = waysTo(goOf(view, group.id), 'fire');
  const decision = { side: group.side, step: { kind: 'orders', side: group.side, unit: group.id }, view, actions };
  const harms = actions.map((shot) => {
    const chances = oddsOf(decision, shot)?.units.find(({ unit }) => unit === active.id)?.chances ?? [];
    return chances.reduce((sum, { outcome, p }) => sum + (outcome === `outcome.${active.state}` ? 0 : p), 0);
  });
  return (passes?.p ?? 0) * Math.max(0, ...harms);
}

function declining({ view, actions, step }: Move): Maybe[] {
  const { orders } = step as ZoneStep & { kind: 'react' };
  const active = activeGroup(view);
  const watchers = actions.flatMap(({ unit }) => (unit === undefined ? [] : unitOf(view, unit)));
  const shooters = watchers.filter((group) => canHit(view, group, active));
  const best = Math.max(0, ...shooters.map((group) => promiseOf(view, group, orders)));
  return [
    shooters.length === 0 && motive('chief', 'why.noShot', { target: active.id }),
    shooters.length > 0 && shooters.every(({ hidden }) => hidden) && motive('chief', 'why.keepsAmbush'),
    shooters.length > 0 && motive('chief', 'why.poorChance', { values: { p: percent(best) } }),
    motive('further', 'why.keepsTry', { values: { count: watchers.length } }),
  ];
}

export function motives(move: Move): Maybe[] {
  const { view, side, action, chance, errand } = move;
  if (action.verb === 'decline') return declining(move);
  if (action.verb === 'pass')
    return [motive('chief', 'why.passes', { values: { count: yetToAct(view, side).length } })];
  if (action.unit === undefined) return [];
  const group = unitOf(view, action.unit);
  const target = view.units[action.target ?? -1];
  const odds = (key: string, p: number) => p > 0 && motive('chief', key, { values: { p: percent(p) } });
  const gun = nearestGun(view, group);
  const fromGun = (key: string) => gun && motive('further', key, { target: gun.id });
  switch (action.verb) {
    case 'fire': {
      const count = target ? groupsIn(view, target.at).length - 1 : 0;
      return [
        harm(move, target),
        group.hidden && motive('further', 'why.fromAmbush'),
        count > 0 && motive('further', 'why.crowded', { values: { count } }),
      ];
    }
    case 'adjust': {
      const near = view.ruleset.presenter
        .atStake(view, action)
        .flatMap(({ id, side: owner }) => (owner === side ? [] : unitOf(view, id)));
      const worst = lowest(near, (enemy) => chance(enemy, `outcome.${enemy.state}`));
      return [harm(move, worst, 'why.shells'), motive('last', 'why.shellsMarker')];
    }
    case 'charge': {
      const risk = motive('further', 'why.risk', { values: { p: percent(chance(group, 'outcome.out')) } });
      return [harm(move, target), risk];
    }
    case 'bribe':
      return [target && odds('why.bribes', chance(target, 'outcome.out'))];
    case 'detect':
      return [target && odds('why.detects', chance(target, 'outcome.revealed'))];
    case 'react':
      return [odds('why.reacts', chance(group, 'outcome.reacts'))];
    case 'rally': {
      const values = { p: percent(1 - chance(group, `outcome.${group.state}`)), state: group.state };
      return [motive('chief', 'why.rallies', { values })];
    }
    case 'prone':
      return [view.tables.precision.prone.value < 0 && motive('chief', 'why.prone'), fromGun('why.underFire')];
    case 'ambush':
      return [motive('chief', 'why.hides'), fromGun('why.underFire')];
    case 'lay': {
      const zones = distanceToEnemy(view, side, action.to ?? group.at);
      return [zones < Infinity && motive('chief', 'why.bars', { values: { zones } })];
    }
    case 'clear':
      return [motive('chief', 'why.opens')];
    case 'embark':
    case 'disembark': {
      const goal = errand(group);
      return [
        action.verb === 'embark' ? motive('chief', 'why.rides') : motive('chief', 'why.fightsOnFoot'),
        action.verb === 'embark' ? goal && { ...goal, rank: 'further' } : fromGun('why.underFire'),
      ];
    }
    case 'give-ground':
      return [fromGun('why.underFire'), motive('further', 'why.givesGround')];
    case 'stand':
      return [motive('further', 'why.keepsGround'), cover(view, group)];
    case 'end':
    case 'stay':
      return staying(move, group);
    default:
      return action.to === undefined ? [] : moving(move, group);
  }
}

import { lowest, otherSide } from '../../../board/basics.ts';
import { type Advice, type Maybe, motive, percent } from '../../../engine/contracts/motives.ts';
import { spread } from '../../../engine/dice/branches.ts';
import { unitOf } from '../../../engine/position.ts';
import { activationRoll, TRIES, untriedOf } from '../activation.ts';
import { caption } from '../captions.ts';
import { debtorsOf, demandOn, owes } from '../demands.ts';
import { targetsOf } from '../fire.ts';
import { isWithinRange, leaderOf, leadersOf, membersOf, partyOf } from '../formation.ts';
import { coverIn, heightOf } from '../ground.ts';
import { assaultBar, marksOwed, openingsFor } from '../marking.ts';
import { readyToMove } from '../outlook.ts';
import { mayRecover } from '../rest.ts';
import { hasToItsFront, watchersOf } from '../sight.ts';
import { type Cohesion, type Field, gapToEnemy, stackIn, troopsOf } from '../state.ts';
import { isStaff, isTroops, type Piece } from '../unit.ts';

// What a hint says for a move. It goes by the rules alone, so that it is true whatever the tactics have weighed.

type Move = Advice<Cohesion>;

const HURT = ['shaken', 'disordered', 'disorganised', 'routed'].map((status) => `outcome.${status}`);

const nearestEnemy = (view: Field, { side, at }: Piece, test = (_: Piece) => true) =>
  lowest(troopsOf(view, otherSide(side)).filter(test), (enemy) => view.board.distance(at, enemy.at));

const counted = (rank: 'chief' | 'further' | 'last', key: string, some: readonly unknown[]) =>
  some.length > 0 && motive(rank, key, { values: { count: some.length } });

function activating({ view, errand }: Move, leader: Piece): Maybe[] {
  const troops = partyOf(view, leader)
    .filter(isTroops)
    .map((unit) => readyToMove(view, unit));
  const p = spread(activationRoll(view, leader)).find(({ outcome }) => TRIES[outcome] === 'activated')?.p ?? 0;
  const goal = troops.map(errand).find(Boolean);
  return [
    counted(
      'chief',
      'why.couldAssault',
      troops.filter((unit) => !assaultBar(unit) && openingsFor(view, [unit]).length > 0),
    ),
    counted(
      'chief',
      'why.couldFire',
      troops.filter((unit) => targetsOf(view, unit).length > 0),
    ),
    goal && { ...goal, rank: 'further' },
    motive('further', 'why.activates', { values: { p: percent(p) } }),
  ];
}

function assaulting({ view, action, chance }: Move, unit: Piece): Maybe[] {
  const p = (...outcomes: string[]) => percent(chance(unit, ...outcomes.map((name) => `outcome.${name}`)));
  const { flank } = caption(view, action).note?.values ?? {};
  const target = view.units[action.target ?? -1];
  return [
    motive('chief', 'why.carries', { values: { wins: p('won', 'wonWorn'), loses: p('lost', 'lostWorn', 'routed') } }),
    flank === 'true' && motive('further', 'why.flank'),
    target && target.status !== 'good' && motive('further', 'why.plight', { values: { status: target.status } }),
  ];
}

function commanding({ view, after }: Move, officer: Piece): Maybe[] {
  const led = officer.type === 'chief' ? leadersOf(view, officer.side) : membersOf(view, officer);
  const count = led.filter(({ at }) => isWithinRange(after, unitOf(after, officer.id), at)).length;
  return [count > 0 && motive('chief', `why.${officer.type}`, { values: { count, of: led.length } })];
}

function moving({ view, after }: Move, unit: Piece): Maybe[] {
  const moved = unitOf(after, unit.id);
  const leader = leaderOf(view, unit);
  const isWatched = ({ side, at }: Piece) => watchersOf(after, side, at).length > 0;
  const demand = (owes(view, unit) || unit.astray) && demandOn(view, unit);
  const enemy = nearestEnemy(after, moved, ({ at }) => hasToItsFront(after, moved, at));
  return [
    demand && motive('chief', 'why.must', { values: { task: demand.kind } }),
    coverIn(view, moved.at) > 0 && motive('further', 'why.cover'),
    heightOf(view, moved.at) > heightOf(view, unit.at) && motive('further', 'why.higher'),
    stackIn(after, moved.at).length > 1 && motive('further', 'why.stacks'),
    isWatched(unit) && !isWatched(moved) && motive('further', 'why.breaksOff'),
    leader !== unit && isWithinRange(view, leader, moved.at) && motive('last', 'why.inCommand'),
    enemy && motive('last', 'why.faces', { target: enemy.id }),
  ];
}

function turning({ view, after }: Move, unit: Piece): Maybe[] {
  const turned = unitOf(after, unit.id);
  const enemy = nearestEnemy(
    view,
    unit,
    ({ at }) => hasToItsFront(after, turned, at) && !hasToItsFront(view, unit, at),
  );
  return [enemy && motive('chief', 'why.faces', { target: enemy.id })];
}

function finishing({ view, side, action }: Move): Maybe[] {
  const resting = untriedOf(view, side).flatMap((leader) =>
    membersOf(view, leader).filter((unit) => mayRecover(view, unit)),
  );
  switch (action.verb) {
    case 'pass':
      return [counted('chief', 'why.rests', resting), motive('last', 'why.nothingToGain')];
    case 'comply':
      return [counted('chief', 'why.owing', debtorsOf(view))];
    default:
      return [marksOwed(view, side) === 0 && motive('last', `why.${action.verb}`)];
  }
}

export function motives(move: Move): Maybe[] {
  const { view, action, step, chance, errand } = move;
  if (action.unit === undefined) return action.verb === 'ready' ? [] : finishing(move);
  const unit = unitOf(view, action.unit);
  const aim = view.units[action.target ?? -1]?.at ?? ('at' in step ? Number(step.at) : unit.at);
  const goal = errand(unit);
  switch (action.verb) {
    case 'activate':
      return activating(move, unit);
    case 'assault':
    case 'charge':
    case 'close':
    case 'fight':
    case 'countercharge':
      return assaulting(move, unit);
    case 'fire':
    case 'volley': {
      const [target = unit] = stackIn(view, aim);
      return [motive('chief', 'why.unsettles', { target: target.id, values: { p: percent(chance(target, ...HURT)) } })];
    }
    case 'withdraw':
      return [motive('chief', 'why.withdrawsWhole', { values: { p: percent(chance(unit, 'outcome.unmoved')) } })];
    case 'move':
    case 'retreat':
    case 'place':
      return isStaff(unit) ? commanding(move, unit) : moving(move, unit);
    case 'turn':
      return turning(move, unit);
    case 'column':
    case 'all-column':
      return [motive('chief', 'why.column'), goal && { ...goal, rank: 'further' }];
    case 'deploy':
    case 'all-deploy': {
      const hexes = gapToEnemy(view, unit.side, unit.at);
      return [
        motive('chief', 'why.deploy'),
        hexes < Infinity && motive('further', 'why.enemyAt', { values: { hexes } }),
      ];
    }
    case 'stand':
    case 'rally':
    case 'breathe':
    case 'advance':
      return [motive('chief', `why.${action.verb}`)];
    default:
      return [];
  }
}

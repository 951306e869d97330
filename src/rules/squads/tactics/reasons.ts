import { type Advice, type Maybe, motive, percent } from '../../../engine/contracts/motives.ts';
import { unitOf } from '../../../engine/position.ts';
import { caption, markOf } from '../captions.ts';
import { isExposedIn } from '../fire.ts';
import { spotOf } from '../ground.ts';
import { watchersOf } from '../march.ts';
import { atStake } from '../outcomes.ts';
import { type Squads, stackIn } from '../state.ts';
import { isLeader, isSquad, type Piece } from '../unit.ts';

// What a hint says for a move. It goes by the rules alone, so that it is true whatever the tactics have weighed.

type Move = Advice<Squads>;

const HARMS = ['outcome.slowed', 'outcome.broken', 'outcome.eliminated'];

function attacking({ view, action, chance }: Move): Maybe[] {
  const [target] = atStake(view, action);
  const mark = action.verb === 'charge' ? undefined : markOf(view, action);
  const firepower = caption(view, action).note?.values?.firepower;
  const isInTheOpen = mark && isExposedIn(mark.target, mark.at) && spotOf(view, mark.at)?.isOpen;
  return [
    target && motive('chief', 'why.harms', { target: target.id, values: { p: percent(chance(target, ...HARMS)) } }),
    isInTheOpen && motive('further', 'why.inTheOpen'),
    target?.broken && !target.desperate && motive('further', 'why.desperate'),
    firepower !== undefined && motive('further', 'why.firepower', { values: { firepower } }),
  ];
}

function moving({ view, action, chance }: Move, unit: Piece): Maybe[] {
  const { verb, to = unit.at, path = [] } = action;
  const [foe] = atStake(view, action);
  if (foe) {
    const p = (one: Piece) => percent(chance(one, 'outcome.eliminated'));
    return [motive('chief', 'why.melee', { values: { wins: p(foe), loses: p(unit) } })];
  }
  const [cover, mates] = [spotOf(view, to)?.fire.value ?? 0, stackIn(view, to, unit.side)];
  const isUnseen = verb === 'move' && path.every((hex) => watchersOf(view, unit, hex).length === 0);
  return [
    isLeader(unit) && !unit.broken && mates.some((one) => one.broken && isSquad(one)) && motive('chief', 'why.toRally'),
    unit.broken && mates.some((one) => isLeader(one) && !one.broken) && motive('chief', 'why.toLeader'),
    cover > 0 && motive('further', 'why.cover', { values: { cover } }),
    isUnseen && motive('further', 'why.unseen'),
    motive('last', `why.${verb}`),
  ];
}

export function motives(move: Move): Maybe[] {
  const { view, action, chance } = move;
  const { verb } = action;
  if (['fire', 'catch', 'open-fire', 'charge'].includes(verb)) return attacking(move);
  if (['move', 'advance', 'rout'].includes(verb)) return moving(move, unitOf(view, action.unit));
  if (verb === 'rally') {
    const p = percent(chance(unitOf(view, action.unit), 'outcome.rallied'));
    return [motive('chief', 'why.rallies', { values: { p } })];
  }
  const isPlain = ['end', 'hold', 'wait', 'mount', 'dismount', 'load', 'unload', 'merge', 'keep'].includes(verb);
  return [isPlain && motive('last', `why.${verb}`, { values: { phase: view.state.phase } })];
}

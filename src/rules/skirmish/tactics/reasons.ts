import { type Advice, type Maybe, motive, percent } from '../../../engine/contracts/motives.ts';
import { unitOf } from '../../../engine/position.ts';
import { caption } from '../captions.ts';
import { spotOf } from '../ground.ts';
import { faceStruck, headingOf } from '../headings.ts';
import { atStake, OUTCOMES } from '../outcomes.ts';
import { isWatched } from '../reaction.ts';
import { isSheltered, sceneryOf } from '../sight.ts';
import { goOf, type Skirmish } from '../state.ts';
import { isAfoot, isVehicle, type Model } from '../unit.ts';

// What a hint says for a move. It goes by the rules alone, so that it is true whatever the tactics have weighed.

type Move = Advice<Skirmish>;

const HARMS = Object.entries(OUTCOMES).flatMap(([name, gravity]) => (gravity > 0 ? name : []));
const PLAIN = ['pass', 'hold', 'assign', 'reload', 'repair', 'stand', 'lie', 'hide', 'emerge', 'pick-up', 'lay'];
const RIDING = ['mount', 'dismount', 'board', 'turn', 'about'];

function attacking({ view, action, chance }: Move, unit: Model): Maybe[] {
  const target = atStake(view, action).find(({ side }) => side !== unit.side);
  if (!target) return [];
  const isDugIn = isSheltered(target, sceneryOf(view, unit.at, target.at));
  const isOnFlank = isVehicle(target) && faceStruck(view.board.grid, target.at, headingOf(target), unit.at) !== 'front';
  return [
    motive('chief', 'why.harms', { target: target.id, values: { p: percent(chance(target, ...HARMS)) } }),
    action.verb === 'throw' && action.to === target.at && isDugIn && motive('further', 'why.dugIn'),
    isOnFlank && motive('further', 'why.flank'),
    target.wounded && motive('further', 'why.wounded'),
    action.verb === 'strike' && target.stunned && motive('further', 'why.stunned'),
  ];
}

function moving({ view, action }: Move, unit: Model): Maybe[] {
  const { verb, to = unit.at, path = [] } = action;
  const cover = isAfoot(unit) ? (spotOf(view, to)?.cover ?? 'none') : 'none';
  const keeps = verb === 'move' && caption(view, action).cost < goOf(view, unit).points;
  const isAnyoneWatching = view.units.some((one) => one.side !== unit.side && one.watching && one.fate === 'present');
  return [
    cover !== 'none' && motive('further', 'why.cover', { values: { cover } }),
    isAnyoneWatching && !path.some((hex) => isWatched(view, unit, hex)) && motive('further', 'why.unwatched'),
    keeps && motive('last', 'why.keeps'),
    motive('last', 'why.move'),
  ];
}

export function motives(move: Move): Maybe[] {
  const { view, action, chance } = move;
  const { verb } = action;
  if (['fire', 'shell', 'throw', 'strike', 'react', 'defend'].includes(verb))
    return attacking(move, unitOf(view, action.unit));
  if (['move', 'flee', 'drive', 'alight'].includes(verb)) return moving(move, unitOf(view, action.unit));
  if (verb === 'spot')
    return [
      motive('chief', 'why.spots', { values: { p: percent(chance(unitOf(view, action.target), 'outcome.spotted')) } }),
    ];
  if (verb === 'end') return [motive('last', 'why.end', { values: caption(view, action).label.values })];
  return [[...PLAIN, ...RIDING].includes(verb) && motive('last', `why.${verb}`)];
}

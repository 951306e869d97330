import { lowest, otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Landing } from '../../board/pieces.ts';
import { type Advice, type Maybe, motive } from '../../engine/contracts/motives.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import type { Phrase } from '../../engine/events.ts';
import { distanceToEnemy, forceOf, isPresent, type Position, type Unit, unitOf } from '../../engine/position.ts';
import { exitsFor } from '../../engine/script/victory.ts';
import { isFaceDown } from '../../engine/view.ts';
import { intentOf } from '../../opponent/intents.ts';

// What a unit gains by where it stands, in any ruleset.

/** Only the fields of fire of so many of the nearest enemies are traced. */
const MOST_ENEMIES = 12;

export function groundMotives(advice: Advice, { tone }: Caption, landings: readonly Landing[]): Maybe[] {
  const { view, after, action } = advice;
  const ids = landings.length > 0 ? landings.map(({ unit }) => unit) : [action.unit ?? []].flat();
  const units = ids.map((id) => unitOf(view, id));
  // Of a formation, the one that speaks for it is the first that fights.
  const unit = units.find((one) => view.ruleset.holdsGround(view, one)) ?? units[0];
  if (!unit || !isPresent(unitOf(after, unit.id))) return [];
  const moved = unitOf(after, unit.id);
  if (tone === 'finish') return [objective(advice, moved)];
  if (tone !== 'go') return tone === 'work' ? [bearing(advice, unit, moved)] : [];
  const prize = units.map(({ id }) => objective(advice, unitOf(after, id))).find(Boolean);
  return [
    prize || progress(advice, unit, moved.at),
    shelter(advice, unit, moved.at),
    bearing(advice, unit, moved),
    distance(advice, unit, moved.at),
  ];
}

/** The objective that a unit would take or keep. A hidden unit takes nothing, and nor does one with an enemy beside it. */
function objective({ after, side }: Advice, unit: Unit): Maybe {
  const { objectives } = after.script.victory;
  const index = objectives.findIndex(({ spaces }) => spaces.includes(unit.at));
  const prize = objectives[index];
  if (!prize || !after.ruleset.holdsGround(after, unit)) return undefined;
  const isShared = forceOf(after, otherSide(side)).some(({ at }) => prize.spaces.includes(at));
  const key = after.holders[index] === side ? 'why.guards' : isShared || unit.hidden ? 'why.contests' : 'why.takes';
  return motive('chief', key, {
    text: prize.name,
    values: { points: prize.points[side] || Math.max(...prize.points) },
  });
}

/** Its goal is found from where its intent says that it would have least far to go. */
export function errandOf(view: Position, unit: Unit, to = unit.at): Phrase | null {
  const { posture, remaining } = intentOf(view, unit);
  const least = view.board.spaces.reduce((low, space) => Math.min(low, remaining(space)), Infinity);
  if (remaining(unit.at) <= least) return null;
  if (posture === 'support') return { key: 'why.supports' };
  if (
    posture === 'withdraw' &&
    least === 0 &&
    distanceToEnemy(view, unit.side, to) > distanceToEnemy(view, unit.side, unit.at)
  )
    return { key: 'why.withdraws' };
  const goals = view.board.spaces.filter((space) => remaining(space) === least);
  const at = lowest(goals, (space) => view.board.distance(to, space)) ?? to;
  const values = { there: String(at === to) };
  const exit = exitsFor(view, unit).find(({ spaces }) => spaces.includes(at));
  if (exit) return { key: 'why.toExit', text: exit.name, values };
  const prize = view.script.victory.objectives.find(({ spaces }) => spaces.includes(at));
  if (prize) return { key: 'why.toObjective', text: prize.name };
  const enemy = enemiesOf(view, unit).find((one) => one.at === at);
  return enemy ? { key: 'why.toEnemy', target: enemy.id } : { key: 'why.toPlace', at, values };
}

function progress({ view }: Advice, unit: Unit, to: Space): Maybe {
  const { remaining } = intentOf(view, unit);
  const errand = remaining(to) < remaining(unit.at) && errandOf(view, unit, to);
  return errand ? { ...errand, rank: 'chief' } : undefined;
}

/** Those that are face up, the nearest first. */
const enemiesOf = (view: Position, { side, at }: Unit): Unit[] =>
  forceOf(view, otherSide(side))
    .filter((enemy) => !isFaceDown(enemy))
    .sort((a, b) => view.board.distance(at, a.at) - view.board.distance(at, b.at));

const fieldOfFire = (view: Position, { id }: Unit): Set<Space> =>
  new Set(view.ruleset.surveyor.fire(view, unitOf(view, id)).shades.flatMap(({ spaces }) => spaces));

/** It gets out of an enemy's field of fire, and into fewer than it was in. */
function shelter({ view, after }: Advice, unit: Unit, to: Space): Maybe {
  const enemies = enemiesOf(view, unit).slice(0, MOST_ENEMIES);
  const before = enemies.filter((enemy) => fieldOfFire(view, enemy).has(unit.at));
  const later = before.length > 0 ? enemies.filter((enemy) => fieldOfFire(after, enemy).has(to)) : [];
  const left = before.find((enemy) => !later.includes(enemy));
  return later.length < before.length && motive('further', 'why.outOfFire', { target: left?.id });
}

/** It could fire on an enemy that it could not before. */
function bearing({ view, after }: Advice, unit: Unit, moved: Unit): Maybe {
  const [before, later] = [fieldOfFire(view, unit), fieldOfFire(after, moved)];
  const target = enemiesOf(after, moved).find(
    (enemy) =>
      later.has(enemy.at) && !before.has(enemy.at) && after.ruleset.surveyor.shot(after, moved, enemy).when !== 'never',
  );
  return target && motive('further', 'why.bears', { target: target.id });
}

function distance({ view, side }: Advice, unit: Unit, to: Space): Maybe {
  const change = distanceToEnemy(view, side, to) - distanceToEnemy(view, side, unit.at);
  return Math.abs(change) > 0 && motive('last', change > 0 ? 'why.further' : 'why.nearer');
}

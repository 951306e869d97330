import { bySide, type Pair, type Side, type Text } from '../../board/basics.ts';
import type { Counter } from '../../board/pieces.ts';
import type { BattleEvent } from '../../engine/events.ts';
import { isPresent, type Position, type Unit } from '../../engine/position.ts';
import { alternativeOf } from '../../engine/script/alternatives.ts';
import type { Objective } from '../../engine/script/script.ts';
import { viewOf } from '../../engine/view.ts';
import type { Emblems } from '../../scenario/pictures.ts';
import type { RollEvent } from '../../texts/story.ts';
import type { Match } from '../match.ts';
import { emblemsIn } from '../shown/emblems.ts';
import { counterOf } from '../shown/scene.ts';
import { type LuckReport, luckOf } from './luck.ts';

/** What became of the units that a side fielded, dummies aside. */
export interface Muster {
  /** The alternative that the lot gave it, by its name and its number from 1; null for the main set-up. */
  alternative: { name: Text; number: number } | null;
  fielded: number;
  lost: Counter[];
  exited: Counter[];
  withdrawn: Counter[];
  /** Of those still on the field. */
  shaken: Counter[];
}

export interface Tenure {
  name: Text;
  /** Who held the objective at the start, and then at the end of each turn that was played. */
  holders: (Side | null)[];
}

export interface Report {
  musters: Pair<Muster>;
  objectives: Tenure[];
  luck: LuckReport;
  /** People threw the dice. */
  typed: boolean;
}

/** Null until the battle is over, because it tells both sides' secrets. */
export function reportOf(match: Match): Report | null {
  const { position, events, terms } = match;
  if (!position.result) return null;
  const view = viewOf(position, 'all');
  const turns = turnsOf(events);
  const rolls = turns.flat().filter((event) => event.type === 'roll');
  const throwerOf = ({ unit, side }: RollEvent) => (unit === undefined ? side : view.units[unit]?.side);
  return {
    musters: bySide((side) => musterOf(position, side, emblemsIn(match))),
    objectives: view.script.victory.objectives.map((objective) => tenureOf(objective, turns)),
    luck: luckOf(bySide((side) => rolls.filter((roll) => throwerOf(roll) === side))),
    typed: terms.dice === 'typed',
  };
}

/** The events of each turn. One that was played again, after a rule was corrected, counts only as it last went. */
function turnsOf(events: readonly BattleEvent[]): BattleEvent[][] {
  const turns: BattleEvent[][] = [];
  // How many more have been played than their numbers say, once the umpire has set the turn.
  let extra = 0;
  for (const event of events) {
    if (event.key === 'ruling.turn') extra = turns.length - Number(event.values?.turn);
    if (event.type === 'turn') turns.splice(Number(event.values?.turn) + extra - 1, Infinity, []);
    else turns.at(-1)?.push(event);
  }
  return turns;
}

/** A unit's counter set upright, without the marks that no longer matter. */
function portraitOf(view: Position, unit: Unit, emblems: Emblems): Counter {
  const { facing, chit, token, badges, ...counter } = counterOf(view, unit, emblems);
  return { ...counter, spent: false, badges: isPresent(unit) ? badges : [] };
}

function musterOf(position: Position, side: Side, emblems: Emblems): Muster {
  const view = viewOf(position, 'all');
  const drawn = alternativeOf(position, side);
  const force = view.units.filter((unit) => unit.side === side && !unit.dummy);
  const those = (test: (unit: Unit) => boolean) => force.filter(test).map((unit) => portraitOf(view, unit, emblems));
  return {
    alternative: drawn && { name: drawn.name, number: position.script.alternatives[side].indexOf(drawn) + 1 },
    fielded: force.length,
    lost: those(({ fate }) => fate === 'lost'),
    exited: those(({ fate }) => fate === 'exited'),
    withdrawn: those(({ fate }) => fate === 'withdrawn'),
    shaken: those((unit) => isPresent(unit) && view.ruleset.isShaken(unit)),
  };
}

/** Objectives may share a name or some ground, so an event must match in both. */
function tenureOf({ name, spaces, firstHolder }: Objective, turns: readonly BattleEvent[][]): Tenure {
  const takesIt = ({ key, text, at = -1 }: BattleEvent) =>
    key === 'event.objectiveTaken' && spaces.includes(at) && JSON.stringify(text) === JSON.stringify(name);
  const holders = [firstHolder];
  for (const turn of turns) holders.push(turn.findLast(takesIt)?.side ?? holders.at(-1) ?? null);
  return { name, holders };
}

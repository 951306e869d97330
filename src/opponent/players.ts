import { cached, item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { stir } from '../engine/chance.ts';
import type { Unit } from '../engine/position.ts';
import { isSetUp } from '../engine/set-up.ts';
import type { Intent } from '../engine/tactics.ts';
import { intentOf } from './intents.ts';
import { setUpAtRandom, setUpByPlan } from './setting-up.ts';

/** A pure function of what its side can see, and of a seed that has nothing to do with the battle's dice. */
export type Player = (decision: Decision, seed: number) => Action;

const random: Player = (decision, seed) => {
  const { step, actions } = decision;
  return isSetUp(step) ? setUpAtRandom(decision, step, seed) : item(actions, stir(seed) % actions.length);
};

/** Scores this close are as good as equal, and are settled by lot, so that no direction on the map is favoured. */
const WHIM = 0.0005;

/** Follows the scenario's plans, and takes the action that the ruleset's tactics score best. */
const scripted: Player = (decision, seed) => {
  const { view, step, actions } = decision;
  if (isSetUp(step)) return setUpByPlan(decision, step, seed);
  const intents = new Map<Unit, Intent>();
  const scores = view.ruleset.tactics
    .scores(view, decision, (unit) => cached(intents, unit, () => intentOf(view, unit)))
    .map((score, index) => score + (WHIM * stir(seed, index)) / 2 ** 32);
  return item(
    actions,
    scores.reduce((best, score, index) => (score > item(scores, best) ? index : best), 0),
  );
};

export const PLAYERS = { random, scripted } as const;
export type PlayerName = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as [PlayerName, ...PlayerName[]];

/** The seed for one of a side's decisions, counted from 0. */
export const seedFor = (battleSeed: number, side: number, decision: number): number => stir(battleSeed, side, decision);

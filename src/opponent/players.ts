import { item } from '../board/basics.ts';
import type { Action, Decision } from '../engine/actions.ts';
import { stir } from '../engine/dice/chance.ts';
import { isSetUp } from '../engine/script/set-up.ts';
import { scripted } from './scripted.ts';
import { think } from './search.ts';
import { setUpAtRandom } from './setting-up.ts';

/** Playouts a decision. */
export const DEFAULT_BUDGET = 60;

/**
 * A pure function of what its side can see, of a seed that has nothing to do with the battle's dice, and of a budget,
 * which matters only to those that search.
 */
export type Player = (decision: Decision, seed: number, budget?: number) => Action;

const random: Player = (decision, seed) => {
  const { step, actions } = decision;
  return isSetUp(step) ? setUpAtRandom(decision, step, seed) : item(actions, stir(seed) % actions.length);
};

/** How many times the budget each of the players that search may spend. */
export const EFFORT = { search: 1, deep: 10 } as const;

const searching =
  (effort: number): Player =>
  (decision, seed, budget = DEFAULT_BUDGET) =>
    think(decision, seed, budget * effort).action;

export const PLAYERS = {
  random,
  scripted: scripted as Player,
  search: searching(EFFORT.search),
  deep: searching(EFFORT.deep),
} as const;
export type PlayerName = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as [PlayerName, ...PlayerName[]];

/** The seed for one of a side's decisions, counted from 0. */
export const seedFor = (battleSeed: number, side: number, decision: number): number => stir(battleSeed, side, decision);

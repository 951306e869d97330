import type { Pair } from '../board/basics.ts';
import { Battle } from '../engine/battle.ts';
import { advance, answer, type Setup, startPosition } from '../engine/course.ts';
import { SeededDice } from '../engine/dice.ts';
import type { Position } from '../engine/position.ts';
import { PLAYERS, type Player, type PlayerName, seedFor } from './players.ts';

/** Plays a whole battle with nobody watching. It goes exactly as it would in the window. */
export function playOut(
  setup: Setup,
  players: Pair<Player>,
  seed: number,
  budget?: number,
): { position: Position; actions: number } {
  const position = startPosition(setup, seed);
  const battle = new Battle(position, new SeededDice(position), null);
  const decided: Pair<number> = [0, 0];
  for (let decision = advance(battle); decision; decision = advance(battle)) {
    const { side } = decision;
    answer(battle, decision, players[side](decision, seedFor(seed, side, decided[side]++), budget));
  }
  return { position, actions: decided[0] + decided[1] };
}

/** Games `from` up to `to` of a simulation. Game k has the seed plus k; with `swap`, odd games change sides. */
export interface Series {
  players: Pair<PlayerName>;
  seed: number;
  swap: boolean;
  budget?: number;
  from: number;
  to: number;
}

/** Wins are by player, not by side. */
export interface Tally {
  games: number;
  wins: Pair<number>;
  draws: number;
  actions: number;
}

export const NO_GAMES: Tally = { games: 0, wins: [0, 0], draws: 0, actions: 0 };

export const addTallies = (a: Tally, b: Tally): Tally => ({
  games: a.games + b.games,
  wins: [a.wins[0] + b.wins[0], a.wins[1] + b.wins[1]],
  draws: a.draws + b.draws,
  actions: a.actions + b.actions,
});

export function playSeries(setup: Setup, { players: [a, b], seed, swap, budget, from, to }: Series): Tally {
  let tally = NO_GAMES;
  for (let game = from; game < to; game++) {
    const swapped = swap && game % 2 === 1;
    const { position, actions } = playOut(
      setup,
      swapped ? [PLAYERS[b], PLAYERS[a]] : [PLAYERS[a], PLAYERS[b]],
      seed + game,
      budget,
    );
    const winner = position.result?.winner ?? null;
    const [first, second] = [Number(winner === (swapped ? 1 : 0)), Number(winner === (swapped ? 0 : 1))];
    tally = addTallies(tally, { games: 1, wins: [first, second], draws: Number(winner === null), actions });
  }
  return tally;
}

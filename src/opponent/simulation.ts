import type { Pair } from '../board/basics.ts';
import { Battle } from '../engine/battle.ts';
import { advance, answer, type Setup, startPosition } from '../engine/course.ts';
import { SeededDice } from '../engine/dice/dice.ts';
import type { Log } from '../engine/events.ts';
import type { Position } from '../engine/position.ts';
import { type Player, seedFor } from './players.ts';

/** For a worker thread. Battles make much short-lived garbage, which is cheaper to collect seldom. */
export const ROOM_TO_PLAY = { maxYoungGenerationSizeMb: 128 };

/** Plays a whole battle with nobody watching, unless `logOf` gives it a log. It goes exactly as it would in the window. */
export function playOut(
  setup: Setup,
  players: Pair<Player>,
  seed: number,
  budget?: number,
  logOf?: (position: Position) => Log,
): { position: Position; actions: number } {
  const position = startPosition(setup, seed);
  const battle = new Battle(position, new SeededDice(position), logOf?.(position) ?? null);
  const decided: Pair<number> = [0, 0];
  for (let decision = advance(battle); decision; decision = advance(battle)) {
    const { side } = decision;
    answer(battle, decision, players[side](decision, seedFor(seed, side, decided[side]++), budget));
  }
  return { position, actions: decided[0] + decided[1] };
}

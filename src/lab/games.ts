import { otherSide, type Pair, SIDES } from '../board/basics.ts';
import type { Setup } from '../engine/course.ts';
import type { Position } from '../engine/position.ts';
import { standingOf } from '../engine/script/victory.ts';
import { PLAYERS, type PlayerName } from '../opponent/players.ts';
import { playOut } from '../opponent/simulation.ts';
import { Observer } from './observer.ts';
import type { GameRecord, Series } from './results.ts';
import { count, type Tally } from './tally.ts';

/** Games `from` up to `to` of a series. Only those that are `observed` tell where units went and what they did. */
export interface Stretch extends Omit<Series, 'games'> {
  from: number;
  to: number;
  observed: boolean;
}

export interface Batch {
  records: GameRecord[];
  tally: Tally;
}

export function playBatch(setup: Setup, stretch: Stretch): Batch {
  const tally: Tally = new Map();
  const { from, to } = stretch;
  const records: GameRecord[] = [];
  for (let game = from; game < to; game++) {
    try {
      records.push(playGame(setup, stretch, game, tally));
    } catch (cause) {
      throw new Error(`The game with seed ${stretch.seed + game} could not be played: ${cause}`, { cause });
    }
  }
  return { records, tally };
}

function playGame(setup: Setup, { players, swap, budget, observed, ...series }: Stretch, game: number, tally: Tally) {
  const swapped = swap && game % 2 === 1;
  const seats: Pair<PlayerName> = swapped ? [players[1], players[0]] : players;
  const seed = series.seed + game;
  let observer: Observer | undefined;
  const observe = observed ? (start: Position) => (observer = new Observer(start, tally)) : undefined;
  const { position, actions } = playOut(setup, [PLAYERS[seats[0]], PLAYERS[seats[1]]], seed, budget, observe);
  observer?.finish();
  const { winner = null, grade = 'draw' } = position.result ?? {};
  const record: GameRecord = {
    game,
    seed,
    seats,
    winner,
    winningPlayer: swapped && winner !== null ? otherSide(winner) : winner,
    grade,
    points: standingOf(position).points,
    turns: position.turn,
    actions,
    losses: countUnits(tally, position),
  };
  countEnding(tally, position, record);
  return record;
}

/** Gives each side's losses. */
function countUnits(tally: Tally, { units }: Position): Pair<number> {
  const losses: Pair<number> = [0, 0];
  for (const { key, side, at, fate } of units.filter(({ dummy }) => !dummy)) {
    count(tally, 'fielded', key);
    count(tally, fate, key);
    if (fate !== 'lost') continue;
    count(tally, `fell${side}`, at);
    losses[side]++;
  }
  return losses;
}

function countEnding(tally: Tally, { holders, fired, result }: Position, record: GameRecord): void {
  const { winner, winningPlayer, turns, points, losses, actions } = record;
  count(tally, 'total', 'games');
  count(tally, 'total', 'actions', actions);
  if (winner !== null) count(tally, 'winner', winner);
  if (winningPlayer !== null) count(tally, 'winningPlayer', winningPlayer);
  count(tally, 'turns', turns);
  count(tally, 'lead', points[0] - points[1]);
  for (const side of SIDES) count(tally, `losses${side}`, losses[side]);
  for (const id of fired) count(tally, 'fired', id);
  for (const [index, holder] of holders.entries()) {
    const side = typeof result?.unopposed === 'number' ? result.unopposed : holder;
    if (side !== null) count(tally, `held${side}`, index);
  }
}

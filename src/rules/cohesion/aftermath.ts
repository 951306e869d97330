import { gather, item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Action } from '../../engine/actions.ts';
import { unitOf } from '../../engine/position.ts';
import { depthOf, facingOf } from '../../engine/toolbox/fronts.ts';
import { loseLevels } from './check.ts';
import { crossingBetween, crossingsFrom } from './ground.ts';
import { carry, facingIn } from './march.ts';
import { Mover } from './mover.ts';
import { type CohesionStep, type Field, gapToEnemy, isFighting, type Steps, stackIn } from './state.ts';
import type { Outcome } from './tables.ts';
import { levelOf, type Piece, STATUSES } from './unit.ts';

/** A unit that begins an assault at this level or worse is exhausted by it. */
export const WEARY = STATUSES.indexOf('disordered');

/**
 * The longest ways back, of up to so many hexes, the safest first. Each hex is further from the enemy at `from`, and
 * in no enemy zone unless a friend stands there.
 */
export function waysBack(position: Field, unit: Piece, from: Space, hexes: number): Space[][] {
  const { board } = position;
  const mover = new Mover(position, unit);
  const isOpen = (space: Space) => !mover.barTo(space) && (!mover.isInZone(space) || mover.friendsIn(space) > 0);
  let longest: Space[][] = [];
  for (let paths: Space[][] = [[]], length = 0; length < hexes; length++) {
    const longer = gather(paths, (path) => {
      const last = path.at(-1) ?? unit.at;
      return crossingsFrom(position, last)
        .filter(({ to }) => board.distance(from, to) > board.distance(from, last) && isOpen(to))
        .map(({ to }) => [...path, to]);
    });
    paths = longer.filter((path) => longer.find((other) => other.at(-1) === path.at(-1)) === path);
    const ending = paths.filter((path) => mover.hasRoom(item(path, length)));
    if (ending.length > 0) longest = ending;
  }
  const perilIn = (end: Space) => depthOf(position, unit.side, end) - 10 * gapToEnemy(position, unit.side, end);
  return longest
    .map((path) => ({ path, peril: perilIn(item(path, path.length - 1)) }))
    .sort((a, b) => a.peril - b.peril)
    .map(({ path }) => path);
}

export const actionsAlong = (verb: string, { id }: Piece, paths: readonly Space[][]): Action[] =>
  paths.map((path) => ({ verb, unit: id, to: path.at(-1), path }));

/** An uncertain assault goes against whoever lost more levels. A side that has all routed has lost, unless both have. */
function settled(outcome: Outcome, [attackers, defenders]: Piece[][], [ownLoss = 0, otherLoss = 0]: number[]): Outcome {
  const [attacks, defends] = [attackers?.some(isFighting), defenders?.some(isFighting)];
  if (attacks !== defends) return attacks ? 'attackerWins' : 'defenderWins';
  if (outcome !== 'uncertain') return outcome;
  return ownLoss === otherLoss ? 'draw' : ownLoss > otherLoss ? 'defenderWins' : 'attackerWins';
}

export const aftermathSteps: Steps<'verdict' | 'retreat' | 'followUp'> = {
  verdict: {
    run(battle, { attackers, defenders, at, charge, outcome, levels }) {
      const { position, log } = battle;
      const began = new Map([...attackers, ...defenders].map((id, index) => [id, item(levels, index)]));
      const sides = [attackers, defenders].map((ids) => ids.map((id) => unitOf(position, id)));
      const losses = sides.map((units) =>
        units.reduce((all, unit) => all + levelOf(unit) - (began.get(unit.id) ?? 0), 0),
      );
      const verdict = settled(outcome, sides, losses);
      const [attacking = [], defending = []] = sides;
      const [winners, losers] = verdict === 'defenderWins' ? [defending, attacking] : [attacking, defending];
      const values = {
        verdict,
        uncertain: String(outcome === 'uncertain' && sides.every((units) => units.some(isFighting))),
      };
      log?.add({ type: 'effect', key: 'effect.verdict', values });
      for (const unit of [...attacking, ...defending].filter(isFighting)) {
        unit.fortune = verdict === 'draw' ? 'drew' : winners.includes(unit) ? 'won' : 'lost';
        const tires = (charge && attacking.includes(unit)) || (began.get(unit.id) ?? 0) >= WEARY;
        if (tires && !unit.exhausted) log?.add({ type: 'effect', key: 'effect.exhausted', unit: unit.id });
        unit.exhausted ||= tires;
      }
      if (verdict === 'draw') return;
      const from = item(winners, 0).at;
      const retreats = losers.map(({ id, side }): CohesionStep => ({ kind: 'retreat', side, unit: id, from }));
      battle.next(...retreats, ...(verdict === 'attackerWins' ? [{ kind: 'followUp' as const, attackers, at }] : []));
    },
  },

  retreat: {
    presumes: 'assume.retreat',
    actions(view, { unit: id, from }) {
      const unit = unitOf(view, id);
      if (!isFighting(unit)) return [];
      const paths = waysBack(view, unit, from, view.tables.move.retreat.value);
      return paths.length > 0 ? actionsAlong('retreat', unit, paths) : [{ verb: 'retreat', unit: id }];
    },
    prompt: (_, { unit }) => ({ key: 'prompt.retreat', unit }),
    /** A beaten unit does nothing more in this activation. One that cannot leave its hex stays, and holds it. */
    answer(battle, step, { path = [] }) {
      const { position, log } = battle;
      const unit = unitOf(position, step.unit);
      const short = position.tables.move.retreat.value - path.length;
      Object.assign(unit, { points: 0, mark: null, owed: null });
      if (path.length > 0) {
        carry(battle, unit, path, facingOf(position, unit), 'recoil');
        log?.add({ type: 'effect', key: 'effect.retreats', unit: unit.id, at: unit.at });
      }
      if (short > 0)
        log?.add({ type: 'effect', key: 'effect.blocked', unit: unit.id, values: { short }, origin: 'house' });
      loseLevels(battle, unit, short);
    },
  },

  /** Nobody reacts to it. */
  followUp: {
    outsideOdds: true,
    run(battle, { attackers, at }) {
      const { position, log } = battle;
      if (stackIn(position, at).length > 0) return;
      const able = attackers
        .map((id) => unitOf(position, id))
        .filter((unit) => isFighting(unit) && crossingBetween(position, unit.at, at));
      for (const unit of able) carry(battle, unit, [at], facingIn(position, unit, at), 'march');
      if (able[0]) log?.add({ type: 'effect', key: 'effect.advances', unit: able[0].id, at });
    },
  },
};

import { gather, otherSide, type Pair, SIDES, type Side } from '../../board/basics.ts';
import type { Battle } from '../battle.ts';
import type { Phrase } from '../events.ts';
import { type Grade, isPresent, type Position, type Result, type Unit } from '../position.ts';
import type { Exit } from './script.ts';

export interface ScoreLine {
  side: Side;
  points: number;
  reason: Phrase;
}

/** Who would win if the battle ended now, and why. It rests on nothing secret. */
export interface Standing {
  points: Pair<number>;
  lines: ScoreLine[];
  leader: Side | null;
  grade: Grade;
}

export const exitsFor = ({ script }: Position, unit: Unit): Exit[] =>
  script.victory.exits.filter(({ side, keys }) => side === unit.side && (keys?.includes(unit.key) ?? true));

/** The exit by which a unit may leave from where it stands. */
export const exitAt = (position: Position, unit: Unit): Exit | undefined =>
  exitsFor(position, unit).find(({ spaces }) => spaces.includes(unit.at));

/** An objective goes to the side that is alone in it, and stays with that side until the other is. */
export function claimObjectives({ position, log }: Battle): void {
  const { ruleset, script, units } = position;
  for (const [index, { name, spaces }] of script.victory.objectives.entries()) {
    const inside = units.filter(
      (unit) => spaces.includes(unit.at) && isPresent(unit) && !unit.hidden && ruleset.holdsGround(position, unit),
    );
    const side = inside[0]?.side;
    if (side === undefined || side === position.holders[index] || inside.some((unit) => unit.side !== side)) continue;
    position.holders = position.holders.with(index, side);
    log?.add({ type: 'message', key: 'event.objectiveTaken', side, text: name, at: inside[0]?.at });
  }
}

/** A side that is `unopposed` takes every objective, and its units count as having left by their exits. */
export function standingOf(position: Position, unopposed = position.result?.unopposed ?? null): Standing {
  const lines = gather(SIDES, (side) => scoreLines(position, side, unopposed)).filter(({ points }) => points !== 0);
  const total = (side: Side) => lines.reduce((sum, line) => sum + (line.side === side ? line.points : 0), 0);
  const lead = total(0) - total(1);
  const { margins } = position.script.victory;
  const grade = (['decisive', 'clear', 'marginal'] as const).find((name) => Math.abs(lead) >= margins[name]);
  return { points: [total(0), total(1)], lines, leader: grade ? (lead > 0 ? 0 : 1) : null, grade: grade ?? 'draw' };
}

function scoreLines(position: Position, side: Side, unopposed: Result['unopposed']): ScoreLine[] {
  const { objectives, losses, headStart } = position.script.victory;
  const line = (points: number, reason: Phrase) => ({ side, points, reason });
  const tally = (key: string, earnings: number[]) =>
    line(
      earnings.reduce((sum, points) => sum + points, 0),
      { key, values: { count: earnings.filter(Boolean).length } },
    );
  const exitUsed = (unit: Unit) => {
    if (unit.fate === 'exited') return exitAt(position, unit);
    return unopposed === side && isPresent(unit) ? exitsFor(position, unit)[0] : undefined;
  };
  const fallen = position.units.filter((unit) => unit.side === otherSide(side) && unit.fate === 'lost');
  const own = position.units.filter((unit) => unit.side === side);
  return [
    line(headStart[side], { key: 'score.headStart' }),
    ...objectives
      .filter((_, index) => (typeof unopposed === 'number' ? unopposed : position.holders[index]) === side)
      .map(({ name, points }) => line(points[side], { key: 'score.objective', text: name })),
    tally(
      'score.losses',
      fallen.map(({ worth }) => worth * losses[side]),
    ),
    tally(
      'score.exits',
      own.map((unit) => unit.worth * (exitUsed(unit)?.points ?? 0)),
    ),
    ...position.awards
      .filter((award) => award.side === side)
      .map(({ points, reason }) => line(points, { key: 'text', text: reason })),
  ];
}

export function endOnPoints(battle: Battle, unopposed: Result['unopposed']): void {
  const { leader, grade } = standingOf(battle.position, unopposed);
  end(battle, { winner: leader, grade, unopposed, reason: null });
}

export const concede = (battle: Battle, side: Side): void =>
  end(battle, { winner: otherSide(side), grade: 'decisive', unopposed: null, reason: null, conceded: side });

export function end({ position, log }: Battle, result: Result): void {
  position.result = result;
  position.agenda = [];
  log?.add({ type: 'message', ...causeOf(result) });
  log?.add({ type: 'result', ...verdictOf(result) });
}

export const verdictOf = ({ winner, grade }: Pick<Result, 'winner' | 'grade'>): Phrase =>
  winner === null ? { key: 'result.draw' } : { key: 'result.won', side: winner, values: { grade } };

export function causeOf({ unopposed, reason, conceded }: Result): Phrase {
  if (conceded !== undefined) return { key: 'result.conceded', side: conceded };
  if (reason !== null) return { key: 'text', text: reason };
  if (unopposed === 'neither') return { key: 'result.deserted' };
  return unopposed === null ? { key: 'result.lastTurn' } : { key: 'result.unopposed', side: unopposed };
}

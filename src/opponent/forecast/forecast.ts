import { oncePer, otherSide, SIDES } from '../../board/basics.ts';
import { type Forecaster, isJudge, type Judge } from '../../engine/contracts/tactics.ts';
import type { Position } from '../../engine/position.ts';
import { standingOf } from '../../engine/script/victory.ts';
import { Judgement } from './judgement.ts';
import { chanceBy, squash } from './network.ts';
import { Signs } from './signs.ts';

/** The lines of a score sheet rise and fall together, so their sum varies this many times more than they do. */
const SYMPATHY = 2;
/** The share of the outlook that goes by the lead itself, so that a battle as good as decided is still played well. */
const PRIDE = 0.1;

function leadIn(position: Position): number {
  const { points } = standingOf(position);
  return points[0] - points[1];
}

/** The first side's lead at the end: the score sheet, with a chance in place of each line that is still open. */
export function forecastOf(position: Position, forecaster: Forecaster): { lead: number; variance: number } {
  const { holding, falling } = forecaster.networks;
  const { objectives, losses } = position.script.victory;
  let [lead, variance] = [leadIn(position), 0];
  /** One of two things may happen, which are worth some points to the first side. */
  const stake = (p: number, gain: number, q: number, otherGain: number) => {
    const mean = (p * gain + q * otherGain) / Math.max(1, p + q);
    lead += mean;
    variance += (p * gain * gain + q * otherGain * otherGain) / Math.max(1, p + q) - mean * mean;
  };
  const signs = new Signs(position, forecaster);
  for (const [index, { points }] of objectives.entries()) {
    const holder = position.holders[index];
    lead -= holder === 0 ? points[0] : holder === 1 ? -points[1] : 0;
    const [first, second] = signs.ofHolding(index);
    stake(chanceBy(holding, first), points[0], chanceBy(holding, second), -points[1]);
  }
  for (const side of SIDES) {
    const sign = side === 0 ? 1 : -1;
    for (const combatant of signs.forces[side]) {
      const falls = chanceBy(falling, signs.ofFalling(combatant));
      const exit = signs.exitOf(combatant);
      stake(
        falls,
        -sign * combatant.unit.worth * losses[otherSide(side)],
        (1 - falls) * exit.chance,
        sign * exit.points,
      );
    }
  }
  return { lead, variance };
}

const judgementBy = oncePer(({ weights }: Judge) => new Judgement(weights.map((rows) => Float64Array.from(rows))));

/** How well the first side stands, from -1 for a rout to 1 for a triumph. */
export function outlookOf(position: Position): number {
  const { result, script, ruleset } = position;
  const { marginal, decisive } = script.victory.margins;
  const withPride = (winning: number, lead: number) => (1 - PRIDE) * winning + PRIDE * squash(lead / decisive);
  if (result) {
    const verdict = result.winner === null ? 0 : result.winner === 0 ? 1 : -1;
    return result.reason === null ? withPride(verdict, leadIn(position)) : verdict;
  }
  const { foresight } = ruleset.tactics;
  if (isJudge(foresight)) return judgementBy(foresight).of(foresight.portray(position));
  const { lead, variance } = forecastOf(position, foresight);
  return withPride(squash(lead / Math.sqrt(SYMPATHY * variance + (marginal * marginal) / 4)), lead);
}

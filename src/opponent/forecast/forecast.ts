import { otherSide, SIDES } from '../../board/basics.ts';
import type { Position } from '../../engine/position.ts';
import { standingOf } from '../../engine/script/victory.ts';
import { chanceBy, squash } from './network.ts';
import { Signs } from './signs.ts';

/** The lines of a score sheet rise and fall together, so their sum varies this many times more than they do. */
const SYMPATHY = 2;
/** The share of the outlook that goes by the lead itself, so that a battle as good as decided is still played well. */
const PRIDE = 0.1;

/** The first side's lead at the end: the score sheet, with a chance in place of each line that is still open. */
export function forecastOf(position: Position): { lead: number; variance: number } {
  const { holding, falling } = position.ruleset.tactics.foresight.networks;
  const { objectives, losses } = position.script.victory;
  const { points } = standingOf(position);
  let [lead, variance] = [points[0] - points[1], 0];
  if (position.result) return { lead, variance };
  /** One of two things may happen, which are worth some points to the first side. */
  const stake = (p: number, gain: number, q: number, otherGain: number) => {
    const mean = (p * gain + q * otherGain) / Math.max(1, p + q);
    lead += mean;
    variance += (p * gain * gain + q * otherGain * otherGain) / Math.max(1, p + q) - mean * mean;
  };
  const signs = new Signs(position);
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

/** How well the first side stands, from -1 for a rout to 1 for a triumph. */
export function outlookOf(position: Position): number {
  const { result, script } = position;
  const { marginal, decisive } = script.victory.margins;
  const byVerdict = result && (result.winner === null ? 0 : result.winner === 0 ? 1 : -1);
  if (byVerdict !== null && result?.reason !== null) return byVerdict;
  const { lead, variance } = forecastOf(position);
  const winning = byVerdict ?? squash(lead / Math.sqrt(SYMPATHY * variance + (marginal * marginal) / 4));
  return (1 - PRIDE) * winning + PRIDE * squash(lead / decisive);
}

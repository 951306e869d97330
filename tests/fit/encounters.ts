import { range } from '../support/battles.ts';
import { openGround, scenarioOf } from '../support/sketch.ts';
import { lotsFrom } from './variations.ts';

const ROWS = 5;
const MOST_UNITS = 4;

/** A few plain units a side, on open ground with one objective: what a new designer tries first, and nothing ships. */
export function encounterOf({ id, tactics }, seed: number) {
  const lot = lotsFrom(seed);
  const half = 2 * tactics.foresight.range;
  const force = (name, column) =>
    Object.fromEntries(
      range(1 + lot(MOST_UNITS)).map((row) => [`${name}${row}`, { at: `${column(lot(half))},${row}` }]),
    );
  return scenarioOf({
    ruleset: id,
    ground: new Array(ROWS).fill(openGround(2 * half + 1)),
    turns: 3 + lot(5),
    blue: force('b', (depth) => depth),
    red: force('r', (depth) => 2 * half - depth),
    victory: { objectives: [{ id: 'prize', at: `${half},${lot(ROWS)}`, points: 3 }] },
  });
}

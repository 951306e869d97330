import { expect, it } from 'vitest';
import { isPresent } from '../../src/engine/position.ts';
import { matchOf, playOn, range } from './battles.ts';

/** Plays a ruleset at random on random ground. `faultsOf` a position must find none, and the events `met` must all occur. */
export function itPlaysAtRandom({ battles, scenarioFor, faultsOf, met }) {
  it('random battles on random ground keep every unit where it may stand, and to what it may do', () => {
    const keys = new Set<string>();
    for (const seed of range(Number(process.env.SANDTABLE_BATTLES ?? battles))) {
      const match = matchOf(scenarioFor(seed), seed, seed % 2 ? 'typed' : 'seeded');
      playOn(match, ({ position }) => {
        const { units, ruleset } = position;
        const misplaced = units.filter((unit) => isPresent(unit) && ruleset.objectionTo(position, unit, unit.at));
        const faults = [...misplaced.map(({ key }) => `${key} is misplaced`), ...faultsOf(position)];
        if (faults.length > 0) expect.fail(`seed ${seed}: ${faults}`);
      });
      for (const { key } of match.events) keys.add(key);
    }
    expect([...keys]).toEqual(expect.arrayContaining(met));
  });
}

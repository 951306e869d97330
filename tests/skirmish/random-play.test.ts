import { expect, it } from 'vitest';
import { isPresent } from '../../src/engine/position.ts';
import { objectionTo } from '../../src/rules/skirmish/placing.ts';
import { matchOf, playOn, range } from '../support/battles.ts';
import { battleOf, randomSketch } from '../support/skirmish.ts';
import { faultsOfSkirmish } from '../support/skirmish-sink.ts';

it('random battles on random ground keep every unit where it may stand, and to what it may do', () => {
  const keys = new Set<string>();
  for (const seed of range(Number(process.env.SANDTABLE_BATTLES ?? 20))) {
    const match = matchOf(battleOf(randomSketch(seed)), seed, seed % 2 ? 'typed' : 'seeded');
    playOn(match, ({ position }) => {
      const misplaced = position.units.filter((unit) => isPresent(unit) && objectionTo(position, unit, unit.at));
      const faults = [...misplaced.map(({ key }) => `${key} is misplaced`), ...faultsOfSkirmish(position)];
      if (faults.length > 0) expect.fail(`seed ${seed}: ${faults}`);
    });
    for (const { key } of match.events) keys.add(key);
  }
  expect([...keys]).toEqual(
    expect.arrayContaining(['roll.wreck', 'roll.building', 'roll.scatter', 'roll.fumble', 'effect.mine']),
  );
});

import { expect, it } from 'vitest';
import { Problems } from '../../src/board/problems.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { plain } from '../support/hex-game.ts';
import { scenarioData } from '../support/sketch.ts';

const BOSS = { at: 0, type: 'commander' };

function problemsWith(blue: object) {
  const problems = new Problems();
  const ground = plain(10, 1, { '5,0': 'water' });
  readScenario(
    scenarioData({ ruleset: 'cohesion', ground, blue: { guard: { at: 2 }, ...blue }, red: { foe: { at: 9 } } }),
    problems,
  );
  return problems.found.map(({ severity, cause }) => `${severity} ${cause.key}`);
}

it.each([
  [{ a: { at: 2 }, boss: { at: 2, type: 'commander' }, b: { at: 1, commander: 'boss' } }, []],
  [{ a: { at: 2 }, b: { at: 2 } }, ['error flaw.full']],
  [{ a: { at: 5 } }, ['error flaw.impassable']],
  [{ king: { at: 9, type: 'chief' } }, ['error flaw.enemyThere']],
  [{ a: { at: 1, facing: 'east' } }, ['error flaw.facing']],
  [{ a: { at: 1, status: 'routed' } }, ['error flaw.routed']],
  [{ a: { at: 1, commander: 'boss' } }, ['error flaw.noCommander']],
  [{ king: { at: 1, type: 'chief', column: true } }, ['error flaw.troopsOnly']],
  [{ king: { at: 1, type: 'chief', commander: 'guard' } }, ['error flaw.topOfChain']],
  [{ boss: BOSS }, ['warning flaw.noFormation']],
  [
    { a: { at: 1, command: 4, bonus: 2, range: 3 } },
    ['warning flaw.commandValue', 'warning flaw.bonus', 'warning flaw.range'],
  ],
  [{ king: { at: 1, type: 'chief' }, prince: { at: 0, type: 'chief' } }, ['warning flaw.twoChiefs']],
])('a scenario with %j has %j', (blue, problems) => expect([...new Set(problemsWith(blue))]).toEqual(problems));

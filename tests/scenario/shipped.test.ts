import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDGES, OBSTACLES } from '../../src/board/map.ts';
import { NO_PLAN, POSTURES } from '../../src/engine/script/script.ts';
import { Match } from '../../src/match/match.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { SKILLS, TYPES } from '../../src/rules/zones/group.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { readChecked, readScenario } from '../../src/scenario/scenario.ts';
import { seeds } from '../support/balance.ts';

const shipped = shippedScenarios();

const effectsOf = ({ script }) => script.triggers.flatMap(({ effects }) => effects);
const everyRecruit = (setup) => [...setup.recruits, ...effectsOf(setup).flatMap(({ recruits = [] }) => recruits)];

describe.each(shipped)('$id', ({ file, scenario }) => {
  const { setup } = scenario;

  it('has no warnings, a plan for every unit, and a briefing that calls it a game', () => {
    expect(readChecked(readDocument(file), readScenario).warnings).toEqual([]);
    expect(everyRecruit(setup).filter(({ plan }) => plan === NO_PLAN)).toEqual([]);
    expect(JSON.stringify(scenario.file.briefing)).toMatch(/a game inspired by.*not a record/);
  });
});

it.each(RULESETS)('the balance of the $id scenarios is tested', ({ id }) => {
  expect(readFileSync(new URL(`../${id}/balance.test.ts`, import.meta.url), 'utf8')).toContain(
    `describeBalanceOf('${id}'`,
  );
});

it.each(shipped.slice(1))('$id lets both sides set up, and has two alternatives or more for each', ({ scenario }) => {
  for (const { deployment, alternatives } of scenario.file.sides) {
    expect(deployment).not.toEqual([]);
    expect(alternatives.filter(({ name }) => name).length).toBeGreaterThanOrEqual(2);
  }
});

it('the first battle takes a side no more than 60 decisions, on average', () => {
  const matches = seeds(20).map(
    (seed) => new Match({ scenario: shipped[0].scenario, seed, seats: ['scripted', 'scripted'], dice: 'seeded' }),
  );
  for (const match of matches) while (match.playComputer());
  for (const side of [0, 1])
    expect(matches.reduce((sum, match) => sum + match.decisionsOf(side), 0) / 20).toBeLessThanOrEqual(60);
});

it('the zones scenarios use, between them, every type, skill, obstacle, hexside and posture', () => {
  const setups = shipped.filter(({ id }) => id.startsWith('zones/')).map(({ scenario }) => scenario.setup);
  const traits = setups.flatMap(everyRecruit).map((recruit) => recruit.traits);
  expect(new Set(traits.map(({ type }) => type))).toEqual(new Set(TYPES));
  expect(new Set(traits.flatMap(({ skills }) => skills))).toEqual(new Set(SKILLS));
  expect(new Set(setups.flatMap(({ obstacles }) => obstacles.map(({ kind }) => kind)))).toEqual(new Set(OBSTACLES));
  expect(new Set(setups.flatMap(({ board }) => [...board.ground.edges.values()]))).toEqual(new Set(EDGES));
  expect(new Set(setups.flatMap(({ script }) => script.plans.flat(2).map(({ posture }) => posture)))).toEqual(
    new Set(POSTURES),
  );
});

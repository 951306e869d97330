import { describe, expect, it } from 'vitest';
import { EDGES, OBSTACLES } from '../../src/board/map.ts';
import { NO_PLAN, POSTURES } from '../../src/engine/script.ts';
import { Match } from '../../src/match/match.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { playOut, playSeries } from '../../src/opponent/simulation.ts';
import { SKILLS, TYPES } from '../../src/rules/zones/group.ts';
import { readDocument } from '../../src/scenario/files.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { readChecked, readScenario } from '../../src/scenario/scenario.ts';

const GAMES = Number(process.env.SANDTABLE_GAMES ?? 60);
const seeds = (count: number) => Array.from({ length: Math.ceil(count) }, (_, game) => 1000 + game);
const shipped = shippedScenarios();

const effectsOf = ({ script }) => script.triggers.flatMap(({ effects }) => effects);
const everyRecruit = (setup) => [...setup.recruits, ...effectsOf(setup).flatMap(({ recruits = [] }) => recruits)];

/** Passes, and lets every chance to react go by. */
const passive = ({ view, actions }) =>
  actions.find((action) => view.ruleset.presenter.caption(view, action).tone === 'finish') ?? actions[0];

describe.each(shipped)('$id', ({ file, scenario }) => {
  const { setup } = scenario;

  it('has no warnings, a plan for every unit, and a briefing that calls it a game', () => {
    expect(readChecked(readDocument(file), readScenario).warnings).toEqual([]);
    expect(everyRecruit(setup).filter(({ plan }) => plan === NO_PLAN)).toEqual([]);
    expect(JSON.stringify(scenario.file.briefing)).toMatch(/a game inspired by.*not a record/);
  });

  it('is won by each side in 30% to 70% of scripted games, nine in ten of which see losses', () => {
    const endings = seeds(GAMES).map((seed) => playOut(setup, [PLAYERS.scripted, PLAYERS.scripted], seed).position);
    const share = (test) => endings.filter(test).length / GAMES;
    for (const side of [0, 1])
      expect(Math.abs(share(({ result }) => result.winner === side) - 0.5)).toBeLessThanOrEqual(0.2);
    expect(share(({ units }) => units.some(({ fate }) => fate === 'lost'))).toBeGreaterThanOrEqual(0.9);
  }, 600_000);

  it('is won by scripted against random in nine swapped games out of ten', () => {
    const { games, wins } = playSeries(setup, {
      players: ['scripted', 'random'],
      seed: 1000,
      swap: true,
      from: 0,
      to: GAMES / 2,
    });
    expect(wins[0] / games).toBeGreaterThanOrEqual(0.9);
  }, 600_000);

  it.each([0, 1])(
    'is lost by side %i if it only passes',
    (side) => {
      const players = [PLAYERS.scripted, PLAYERS.scripted].with(side, passive);
      const winners = seeds(GAMES / 10).map((seed) => playOut(setup, players, seed).position.result.winner);
      expect(new Set(winners)).toEqual(new Set([1 - side]));
    },
    600_000,
  );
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

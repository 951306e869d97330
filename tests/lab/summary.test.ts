import { describe, expect, it } from 'vitest';
import { startPosition } from '../../src/engine/course.ts';
import { playBatch } from '../../src/lab/games.ts';
import { differenceOf, shareOf } from '../../src/lab/intervals.ts';
import { Observer } from '../../src/lab/observer.ts';
import { spreadOf, summaryOf } from '../../src/lab/summary.ts';
import { count, countOf } from '../../src/lab/tally.ts';
import { total } from '../../src/match/report/statistics.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { matchOf, range, sinkOf } from '../support/battles.ts';
import { scenarioOf, unitsOf } from '../support/sketch.ts';
import { SKIRMISH, seriesOf } from './skirmish.ts';

function played({ setup }, games: number, more = {}) {
  const { records, tally } = playBatch(setup, { ...seriesOf(games), from: 0, to: games, observed: true, ...more });
  return { records, ...summaryOf(setup, tally) };
}

describe('intervals', () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [20, 20, 0.8389, 1],
    [0, 0, 0, 1],
  ])('Wilson’s for %i of %i is from %f to %f', (wins, games, low, high) => {
    expect(shareOf(wins, games)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  it('a paired difference rests on the games that changed, and is never certain', () => {
    // (21 - 9) / 100, give or take 1.96 times the root of (0.3 - 0.12 squared) / 100.
    const [low, high] = [expect.closeTo(0.0153, 4), expect.closeTo(0.2247, 4)];
    expect(differenceOf(20, 8, 98)).toEqual({ difference: 12 / 98, low, high });
    expect(differenceOf(0, 0, 98)).toEqual({
      difference: 0,
      low: expect.closeTo(-0.0277, 4),
      high: expect.closeTo(0.0277, 4),
    });
  });
});

it('a spread has the mean, the ends and the median of its games', () => {
  const tally = new Map();
  expect(spreadOf(tally, 'lead')).toEqual({ mean: 0, least: 0, median: 0, most: 0, counts: [] });
  for (const lead of [10, -3, 2, -3]) count(tally, 'lead', lead);
  count(tally, 'total', 'games', 4);
  const counts = [
    { value: -3, games: 2 },
    { value: 2, games: 1 },
    { value: 10, games: 1 },
  ];
  expect(spreadOf(tally, 'lead')).toEqual({ mean: 1.5, least: -3, median: -0.5, most: 10, counts });
});

describe('where no die matters', () => {
  // A lake keeps the sides apart, and nobody is armed.
  const unarmed = { weapon: 'none' };
  const bring = (id: string, from: number, units) => ({
    id,
    when: { is: 'turn', from },
    effects: { do: 'reinforce', side: 'red', units: unitsOf(units) },
  });
  const summary = played(
    scenarioOf({
      ground: 'open open open water water open open open',
      turns: 6,
      blue: {
        walker: { at: 0, ...unarmed, plan: { do: 'advance', at: '2,0' } },
        leaver: { at: 1, ...unarmed, plan: { do: 'exit' } },
      },
      red: {
        sentry: { at: 7, ...unarmed, plan: { do: 'hold' } },
        decoy: { at: 6, dummy: true },
      },
      victory: {
        objectives: [
          { id: 'well', at: '2,0', points: 2 },
          { id: 'jetty', at: '5,0', points: 0, heldBy: 'red' },
        ],
        exits: [{ name: 'West', side: 'blue', at: '0,0', points: 1, units: 'leaver' }],
      },
      triggers: [
        bring('relief', 2, { late: { at: 7, ...unarmed, plan: { do: 'hold' } } }),
        bring('never', 9, { absent: { at: 7 } }),
        { id: 'recall', when: { is: 'turn', from: 4 }, effects: { do: 'withdraw', units: 'late' } },
      ],
    }),
    3,
  );

  it('every game is recorded alike', () => {
    const ending = { winner: 0, winningPlayer: 0, grade: 'clear', points: [3, 0], turns: 6, losses: [0, 0] };
    expect(summary.records).toMatchObject(range(3).map((game) => ({ game, seed: 1 + game, ...ending })));
    expect(summary).toMatchObject({ games: 3, wins: [3, 0], draws: 0, lead: { counts: [{ value: 3, games: 3 }] } });
  });

  it('each unit but the dummy has its deeds and its fate, even one that never came', () => {
    expect(summary.units).toMatchObject([
      {
        key: 'walker',
        side: 0,
        trigger: null,
        fielded: 3,
        moves: 6,
        objectives: 3,
        attacks: 0,
        survived: { share: 1 },
      },
      { key: 'leaver', fielded: 3, exited: 3, moves: 3, objectives: 0, survived: { share: 1 } },
      { key: 'sentry', side: 1, fielded: 3, moves: 0 },
      { key: 'late', trigger: 'relief', fielded: 3, withdrawn: 3, moves: 0 },
      { key: 'absent', trigger: 'never', fielded: 0, survived: { count: 0, low: 0, high: 1 } },
    ]);
  });

  it('the map shows where they went, and who held what', () => {
    const heat = (...counts: number[][]) => counts.map(([at, count]) => ({ at, count }));
    expect(summary.heat).toEqual({ went: [heat([0, 6], [1, 6], [2, 3]), heat([7, 6])], fell: [[], []] });
    expect(summary.objectives.map(({ held }) => held)).toEqual([
      [3, 0],
      [0, 3],
    ]);
  });

  it('the trigger that never fired is listed with the others', () => {
    expect(summary.triggers).toEqual([
      { id: 'relief', fired: 3 },
      { id: 'never', fired: 0 },
      { id: 'recall', fired: 3 },
    ]);
  });
});

it('a hit is the attacker’s, or that of a quarry fighting back, and a kill goes to the last to hit', () => {
  const position = startPosition(scenarioOf(SKIRMISH).setup, 0);
  position.turn = 1;
  const [b1, b2, r1, r2] = range(4);
  const tally = new Map();
  const observer = new Observer(position, tally);
  const strike = (unit?: number) => ({ type: 'strike', unit });
  const hits = (unit: number) => ({ type: 'hits', unit, hits: 2 });
  const events = [
    [strike(b1), hits(r1), hits(r2), hits(b2)],
    [{ type: 'action', unit: b2, target: r1 }, strike(b2), hits(r1), hits(b2)],
    [strike(), hits(r2)],
  ];
  for (const event of events.flat()) observer.add(event);
  for (const id of [b2, r1, r2]) position.units[id].fate = 'lost';
  observer.finish();
  const deeds = (key: string) => ['attacks', 'hits', 'kills'].map((deed) => countOf(tally, deed, key));
  expect(['b1', 'b2', 'r1', 'r2'].map(deeds)).toEqual([
    [1, 2, 0],
    [1, 1, 1],
    [0, 1, 1],
    [0, 0, 0],
  ]);
});

it('two units that strike as one each make an attack, and share its hits and its kill', () => {
  const position = startPosition(scenarioOf(SKIRMISH).setup, 0);
  position.turn = 1;
  const [b1, b2, r1] = range(3);
  const tally = new Map();
  const observer = new Observer(position, tally);
  observer.add({ type: 'strike', unit: b1, mate: b2, target: r1 });
  for (const unit of [r1, b2]) observer.add({ type: 'hits', unit, hits: 1 });
  position.units[r1].fate = 'lost';
  observer.finish();
  const deeds = (key: string) => ['attacks', 'hits', 'kills'].map((deed) => countOf(tally, deed, key));
  expect(['b1', 'b2', 'r1'].map(deeds)).toEqual([
    [1, 0.5, 0.5],
    [1, 0.5, 0.5],
    [0, 1, 0],
  ]);
});

describe.each(RULESETS)('in the $id kitchen sink', (ruleset) => {
  const scenario = sinkOf(ruleset);
  const summary = played(scenario, 2);

  it('observing a game does not change it', () => {
    expect(played(scenario, 2, { observed: false }).records).toEqual(summary.records);
  });

  it('each unit’s attacks and losses are those of the same battles in a match', () => {
    const matches = summary.records.map(({ seed, seats }) => matchOf(scenario, seed, 'seeded', seats));
    for (const match of matches) while (match.playComputer());
    const strikers = matches.flatMap(({ events, position }) =>
      events
        .filter(({ type }) => type === 'strike')
        .flatMap(({ unit, mate }) => [unit, mate].map((id) => position.units[id]?.key)),
    );
    const fallen = matches.flatMap(({ position }) => position.units.filter(({ fate }) => fate === 'lost'));
    expect(strikers.filter(Boolean).length).toBeGreaterThan(5);
    for (const { key, attacks, lost } of summary.units) {
      const times = (keys: string[]) => keys.filter((one) => one === key).length;
      expect({ key, attacks, lost }).toEqual({
        key,
        attacks: times(strikers),
        lost: times(fallen.map(({ key }) => key)),
      });
    }
    for (const side of [0, 1]) {
      const losses = total(summary.records.map((record) => record.losses[side]));
      expect(total(summary.heat.fell[side].map(({ count }) => count))).toBe(losses);
      expect(total(summary.units.map((unit) => (unit.side === side ? 0 : unit.kills)))).toBeLessThanOrEqual(losses);
    }
  });
});

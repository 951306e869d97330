import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { Problems } from '../../src/board/problems.ts';
import { Roller } from '../../src/engine/battle.ts';
import { D6, DiceWanted, SUMMED, TypedDice } from '../../src/engine/dice/dice.ts';
import { eventsSeenBy, Log } from '../../src/engine/events.ts';
import { luckOf } from '../../src/match/report/luck.ts';
import { reportOf } from '../../src/match/report/report.ts';
import { chanceOfUnevenness, chiSquaredTail, shareBelow, total } from '../../src/match/report/statistics.ts';
import { resumeBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { give, matchOf, playOn, range, reloaded, SINKS, sinkOf, whimsicalAnswer } from '../support/battles.ts';
import { Game } from '../support/game.ts';
import { mustRead, scenarioOf } from '../support/sketch.ts';

const rollsIn = (events) => events.filter(({ type }) => type === 'roll');
/** A bombardment is neither side's luck, and nor is what becomes of a building. */
const sidesRollsIn = (events) =>
  rollsIn(events).filter(({ key }) => !['roll.bombard', 'roll.walls', 'roll.building'].includes(key));
const sideOf = (match, { unit, side }) => match.position.units[unit]?.side ?? side;

/** The widest gap between the spread of some numbers and an even spread from 0 to 1. */
const gapFromUniform = (shares: number[]) =>
  Math.max(
    ...shares
      .toSorted((a, b) => a - b)
      .flatMap((share, index) => [share - index / shares.length, (index + 1) / shares.length - share]),
  );

describe.each(RULESETS)('the report on a battle of $id', (ruleset) => {
  const scenario = sinkOf(ruleset);
  const dicey = SINKS[ruleset.id].firefight ? scenarioOf(SINKS[ruleset.id].firefight) : scenario;

  it('is withheld until the end, and is the same once the battle is saved and opened', () => {
    const match = playOn(matchOf(scenario, 1), (on) => void expect(reportOf(on)).toBeNull());
    expect(reportOf(match).luck.balance.rolls).toBe(sidesRollsIn(match.events).length);
    expect(reportOf(reloaded(match))).toEqual(reportOf(match));
  });

  it.each(range(4))('accounts for every unit, die and objective: seed %i', (seed) => {
    const match = matchOf(scenario, seed);
    const held = [scenario.setup.script.victory.objectives.map(({ firstHolder }) => firstHolder)];
    match.onStep = () => {
      held[match.position.turn] = match.position.holders;
    };
    const { musters, objectives, luck } = reportOf(playOn(match));
    expect(objectives.map(({ holders }) => holders)).toEqual(held[0].map((_, one) => held.map((all) => all[one])));
    for (const side of [0, 1]) {
      const force = match.position.units.filter((unit) => unit.side === side && !unit.dummy);
      const { fielded, shaken, alternative, ...gone } = musters[side];
      const ids = (units) => units.map(({ id }) => id);
      expect(fielded).toBe(force.length);
      expect(ids(shaken)).toEqual(ids(force.filter((unit) => unit.fate === 'present' && ruleset.isShaken(unit))));
      for (const fate in gone) expect(ids(gone[fate])).toEqual(ids(force.filter((unit) => unit.fate === fate)));

      const rolls = rollsIn(match.events).filter((roll) => sideOf(match, roll) === side);
      const faces = rolls.flatMap((roll) => roll.faces);
      const { throws } = luck.sides[side];
      expect(total(throws.map(({ dice }) => dice))).toBe(faces.length);
      expect(total(throws.map(({ dice, mean }) => dice * mean))).toBeCloseTo(total(faces));
      expect(total(luck.kinds.map(({ sides }) => sides[side].rolls))).toBe(rolls.length);
    }
  });

  it('spreads its percentiles evenly over battles with fair dice', () => {
    const reports = range(80).map((seed) => reportOf(playOn(matchOf(dicey, seed))).luck);
    const sides = reports.flatMap((luck) => luck.sides);
    const measures = [
      reports.map(({ balance }) => balance.luck),
      sides.map(({ fortune }) => fortune.luck),
      sides.flatMap(({ throws }) => throws.flatMap(({ asUneven }) => asUneven ?? [])),
    ];
    for (const shares of measures) {
      expect(shares.length).toBeGreaterThanOrEqual(80);
      // Kolmogorov's bound, which an even spread keeps 99 times in 100.
      expect(gapFromUniform(shares)).toBeLessThan(1.63 / Math.sqrt(shares.length));
    }
  });

  it('calls out a side whose typed dice give the best result whenever they can, and only that side', () => {
    const match = matchOf(dicey, 1, 'typed');
    while (match.awaited) {
      const { awaited } = match;
      if (!(awaited instanceof DiceWanted && sideOf(match, awaited.roll) === 0)) give(match, whimsicalAnswer(match));
      else {
        const { roll, missing } = awaited;
        const merit = (face) => (roll.merit ?? Number)(new TypedDice(new Array(missing).fill(face)).cast(roll).result);
        // Of faces that do equally well, the highest if it is among them, or else the lowest.
        const best = [...roll.die.faces.toReversed(), roll.die.faces.at(-1)].reduce((so, face) =>
          merit(face) >= merit(so) ? face : so,
        );
        give(match, { faces: new Array(missing).fill(best) });
      }
    }
    const { luck, typed } = reportOf(match);
    const [cheat, honest] = luck.sides;
    expect(typed).toBe(true);
    expect(Math.min(cheat.fortune.luck, luck.balance.luck)).toBeGreaterThan(0.999);
    expect(cheat.throws[0].asUneven).toBeLessThan(0.001);
    expect(honest.throws[0].asUneven).toBeGreaterThan(0.001);
    expect(honest.fortune.luck).toBeLessThan(0.999);
  });

  it('counts the faces of rolls that an older release saved without their odds', () => {
    const file = readDocument(fileURLToPath(new URL(`../frozen/${ruleset.id}-1.battle`, import.meta.url))).value;
    const match = playOn(mustRead(resumeBattle, file));
    const { luck } = reportOf(match);
    const rolls = sidesRollsIn(match.events);
    expect(luck.unrated).toBe(
      sidesRollsIn(file.events.slice(0, file.turnStart.events)).filter((it) => !it.prospects).length,
    );
    expect(luck.unrated + luck.balance.rolls).toBe(rolls.length);
    expect(total(luck.sides.flatMap(({ throws }) => throws.map(({ dice }) => dice)))).toBe(
      rolls.flatMap(({ faces }) => faces).length,
    );
  });

  it('counts a turn once when it was played again under other rules', () => {
    const match = playOn(matchOf(scenario, 2));
    const again = mustRead(resumeBattle, { ...JSON.parse(battleText(match)), seal: 'another' });
    expect(again.events.length).toBeGreaterThan(match.events.length);
    expect(reportOf(again)).toEqual(reportOf(match));
  });

  it.each([{ got: 99 }, { chances: [0, 0], got: 0 }, { die: [] }])(
    'is not made from a file with the odds %o',
    (odd) => {
      const file = JSON.parse(battleText(playOn(matchOf(scenario, 1), ({ events }) => rollsIn(events).length > 0)));
      Object.assign(rollsIn(file.events)[0].prospects, odd);
      const problems = new Problems();
      expect(resumeBattle(file, problems)).toBeUndefined();
      expect(problems.found[0].path).toContain('prospects');
    },
  );
});

it('a failed blind roll looks the same whatever it needed, though its odds are kept for the report', () => {
  const [foot, tank] = ['infantry', 'tracked'].map((type) => {
    const scenario = scenarioOf({ blue: { group: { at: 0 } }, red: { marker: { at: 2, type, hidden: true } } });
    const match = matchOf(scenario, 1, 'typed');
    new Game(match, false).activate('group').act('detect', { target: 'marker' }).scoreAll(0);
    const detection = (events) => events.find(({ key }) => key === 'roll.detect');
    return { kept: detection(match.events), seen: detection(eventsSeenBy(match.events, 0)) };
  });
  expect(foot.kept.prospects).not.toEqual(tank.kept.prospects);
  expect(foot.seen).toEqual(tank.seen);
});

describe('luck', () => {
  const one = [{ id: 'dice', value: 1, origin: 'house' }];
  const D10 = { id: 'd10', faces: range(10), values: range(10) };
  function luckWith(faces: number[], terms = {}) {
    const roller = new Roller(new TypedDice(faces), new Log({ units: [] }));
    for (const _ of faces) roller.roll({ key: 'roll', side: 0, die: D6, dice: one, ...SUMMED, ...terms });
    return luckOf([roller.log.events, []]);
  }

  it('is the share of throws that would have gone worse, with ties counting half', () => {
    expect(luckWith([6, 6]).sides[0].fortune).toEqual({ rolls: 2, luck: expect.closeTo(35.5 / 36, 6) });
    expect(luckWith([1, 6]).balance.luck).toBeCloseTo(0.5, 6);
    expect(luckWith([1]).sides[1]).toEqual({ fortune: { rolls: 0, luck: 0.5 }, throws: [] });
  });

  it('goes by results and not by faces', () => {
    const read = (face) => Number(face >= 5);
    expect(luckWith([4, 4, 5], { read }).balance).toEqual(luckWith([1, 1, 6], { read }).balance);
  });

  it('is good for a low throw where the roll says so, on any die', () => {
    const [{ fortune, throws }] = luckWith([0], { die: D10, merit: (result) => -result }).sides;
    expect(fortune.luck).toBeCloseTo(0.95, 6);
    expect(throws).toMatchObject([{ faces: { length: 10 }, mean: 0, fairMean: 4.5, asUneven: null }]);
  });

  it('is much the same whether it is counted or read from the bell curve', () => {
    const chances = [-1, 1].map((outcome) => ({ outcome, p: 0.5 }));
    const tosses = range(150).map((toss) => ({ drawn: toss < 82 ? 1 : -1, chances }));
    const certain = { drawn: 0, chances: [{ outcome: 0, p: 1 }] };
    expect(shareBelow(tosses)).toBeCloseTo(0.873, 3);
    expect(shareBelow([...tosses, certain])).toBeCloseTo(0.873, 2);
  });

  it.each([
    [3.841, 1, 0.05],
    [11.07, 5, 0.05],
    [20.515, 5, 0.001],
    [9.342, 10, 0.5],
    [0, 5, 1],
    [1e6, 5, 0],
  ])('takes chi-squared of %d with %i degrees of freedom to have a tail of %d', (value, freedom, tail) => {
    expect(chiSquaredTail(value, freedom)).toBeCloseTo(tail, 4);
  });

  it('does not judge the evenness of under five dice to a face', () => {
    expect([chanceOfUnevenness([29, 0, 0, 0, 0, 0]), chanceOfUnevenness([5, 5, 5, 5, 5, 5])]).toEqual([null, 1]);
  });
});

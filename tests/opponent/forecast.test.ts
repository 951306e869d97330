import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle.ts';
import { isJudge } from '../../src/engine/contracts/tactics.ts';
import { startPosition } from '../../src/engine/course.ts';
import { end } from '../../src/engine/script/victory.ts';
import { forecastOf, outlookOf } from '../../src/opponent/forecast/forecast.ts';
import { MOST_ROWS, WIDTH } from '../../src/opponent/forecast/judgement.ts';
import { Signs } from '../../src/opponent/forecast/signs.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { freshWeights, Pupil, sizesFor } from '../fit/judge/pupil.ts';
import { spar } from '../fit/judge/sparring.ts';
import { range, sinkOf } from '../support/battles.ts';
import { openGround, scenarioOf } from '../support/sketch.ts';

const hasJudge = ({ tactics }) => isJudge(tactics.foresight);

/** A row of open ground, four ranges long, with an objective in the middle. Red has one unit, at the far end. */
function rowOf({ id, tactics }, blue, first = 'blue') {
  const { range: reach } = tactics.foresight;
  const victory = { objectives: [{ id: 'middle', at: `${2 * reach},0`, points: 3 }] };
  const red = { foe: { at: 4 * reach } };
  const { setup } = scenarioOf({ ruleset: id, ground: openGround(4 * reach + 1), turns: 4, first, blue, red, victory });
  return Object.assign(startPosition(setup, 1), { turn: 1 });
}

const [ONE, TWO] = [{ one: { at: 0 } }, { one: { at: 0 }, two: { at: 1 } }];
const nearerIn = ({ tactics }) => ({ one: { at: 2 * tactics.foresight.range - 1 } });

it.each(RULESETS)('in $id, the outlook goes by the result once there is one', (ruleset) => {
  const position = rowOf(ruleset, TWO);
  const result = { winner: 1, grade: 'decisive', unopposed: null, reason: 'The bridge is blown.' };
  end(new Battle(position, null, null), result);
  expect(outlookOf(position)).toBe(-1);
});

describe.each(RULESETS.filter((ruleset) => !hasJudge(ruleset)))('in $id, the forecast', (ruleset) => {
  const { foresight } = ruleset.tactics;
  const lead = (blue) => forecastOf(rowOf(ruleset, blue), foresight).lead;

  it('has networks fitted to the signs as they are', () => {
    const signs = new Signs(startPosition(sinkOf(ruleset).setup, 1), foresight);
    const widths = (network) => [...new Set(network.map(({ length }) => length - 2))];
    expect(widths(foresight.networks.holding)).toEqual([signs.ofHolding(0)[0].length]);
    expect(widths(foresight.networks.falling)).toEqual([signs.ofFalling(signs.forces[0][0]).length]);
  });

  it('is even for mirrored forces, and favours the nearer and the stronger', () => {
    expect(lead(ONE)).toBeCloseTo(0, 6);
    expect(lead(nearerIn(ruleset))).toBeGreaterThan(0.3);
    expect(lead(TWO)).toBeGreaterThan(0.3);
  });
});

describe.each(RULESETS.filter(hasJudge))('in $id, the judge', (ruleset) => {
  const { portray, weights } = ruleset.tactics.foresight;
  const portraitsOf = (seed, tape?) => {
    const portraits = [];
    spar(sinkOf(ruleset).setup, seed, (position) => portraits.push(portray(position)), tape);
    return portraits;
  };
  const portraits = () => range(4).flatMap((seed) => portraitsOf(seed));

  it('has weights fitted to its portraits as they are', () => {
    const sizes = sizesFor(portraits());
    expect(weights.map(({ length }) => length)).toEqual(sizes);
    expect(Math.max(...sizes) / WIDTH).toBeLessThanOrEqual(MOST_ROWS);
  });

  it('is shown signs from -1 to 1, as many for each subject of a kind, and ties to earlier subjects alone', () => {
    const counts = new Set();
    for (const portrait of portraits())
      for (const [index, { kind, signs, ties }] of portrait.entries()) {
        counts.add(`${kind} ${signs.length}`);
        expect(signs.filter((sign) => !(Math.abs(sign) <= 1))).toEqual([]);
        expect(ties.filter((value, at) => !Number.isFinite(value) || (at % 3 === 1 && value >= index))).toEqual([]);
      }
    expect(counts.size).toBe(weights.length - 1);
  });

  it('is opposite for mirrored forces when the other side begins, and favours the nearer and the stronger', () => {
    const outlook = (blue, first?) => {
      const position = rowOf(ruleset, blue, first);
      ruleset.beginTurn(new Battle(position, null, null));
      return outlookOf(position);
    };
    expect(outlook(ONE, 'blue')).not.toBe(0);
    expect(outlook(ONE, 'red')).toBeCloseTo(-outlook(ONE, 'blue'), 6);
    expect(outlook(nearerIn(ruleset))).toBeGreaterThan(outlook(ONE) + 0.1);
    expect(outlook(TWO)).toBeGreaterThan(outlook(ONE) + 0.1);
  });

  it('is fitted along the true slope of its verdict', () => {
    const all = portraits();
    const [pupil, portrait] = [new Pupil(freshWeights(sizesFor(all))), all[10]];
    const verdict = () => {
      const outlook = pupil.of(portrait);
      return outlook / Math.sqrt(1 - outlook * outlook);
    };
    verdict();
    pupil.correct(portrait, 1);
    for (const [kind, rows] of pupil.weights.entries()) {
      const tried = range(30).map((index) => Math.floor(((index + 0.37) * rows.length) / 30));
      for (const at of tried) {
        const before = verdict();
        rows[at] += 1e-7;
        expect((verdict() - before) / 1e-7).toBeCloseTo(pupil.gradient[kind][at], 5);
      }
      expect(tried.some((at) => Math.abs(pupil.gradient[kind][at]) > 1e-4)).toBe(true);
    }
  });

  it('is fitted to battles that play the same again from their tapes', () => {
    for (const seed of range(4)) {
      const tape = [];
      const first = portraitsOf(seed, tape);
      const { length } = tape;
      expect(portraitsOf(seed, tape)).toEqual(first);
      expect(tape).toHaveLength(length);
    }
  });
});

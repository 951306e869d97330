import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { Problems } from '../../src/board/problems.ts';
import { causeInWords } from '../../src/scenario/files/findings.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { scenarioData } from '../support/sketch.ts';

const FIELD = {
  ruleset: 'battalions',
  ground: 'open open water open open open open open',
  blue: { first: { at: 0 }, second: { at: 1 } },
  red: { foe: { at: 7 } },
  triggers: [
    {
      id: 'help',
      when: { is: 'turn', from: 2 },
      effects: { do: 'reinforce', side: 'blue', units: [{ id: 'relief', at: '0,0' }] },
    },
  ],
};

/** Each problem as its severity, its path within the sides, its column and its words. */
function problemsOf(blueSide, redSide = {}) {
  const problems = new Problems();
  readScenario(scenarioData({ ...FIELD, blueSide, redSide }), problems);
  for (const problem of problems.found)
    for (const language of LANGUAGES) expect(causeInWords(problem, language)).not.toContain('[');
  return problems.found.map(
    (one) => `${one.severity} ${one.path.slice(1).join('.')} @${one.hex?.column ?? ''} ${causeInWords(one, 'en')}`,
  );
}

const changing = (...units) => ({ alternatives: [{ units }] });
const areas = (...deployment) => ({ deployment });

it.each([
  [changing({ id: 'frist', at: '3,0' }), /^error 0.alternatives.0.units.0.id @ Unknown unit "frist"/],
  [changing({ id: 'foe', at: '3,0' }), /^error 0.alternatives.0.units.0.id @ "foe" is on the other side/],
  [changing({ id: 'first', at: '3,0' }, { id: 'first' }), /^error 0.alternatives.0.units.1.id @ .* twice/],
  [changing({ id: 'first', at: 'nowhere' }), /^error 0.alternatives.0.units.0.at @ Unknown place/],
  [changing({ id: 'first', plan: { do: 'advance' } }), /^error 0.alternatives.0.units.0.plan.0 @ Say where/],
  [changing({ id: 'first', at: '2,0' }), /^error 0.alternatives.0.units.0.at @2 /],
  [changing({ id: 'first', at: '1,0' }), /^error 0.alternatives.0.units.0.at @1 This does not suit "second"/],
  [changing({ id: 'first', at: '7,0' }), /^error 0.alternatives.0.units.0.at @7 .*other side’s main set-up/],
  [changing({ id: 'first', set: { commander: 'x' } }), /^error 0.alternatives.0.units.0.set.commander @0 /],
  [changing({ id: 'relief', at: '2,0' }), /^warning 0.alternatives.0.units.0.at @2 .*as near as it can/],
  [changing({ id: 'first' }), /^warning 0.alternatives.0.units @ This alternative changes nothing/],
  [areas({ at: '0,0', units: ['first', 'frist'] }), /^error 0.deployment.0.units.1 @ Unknown unit/],
  [areas({ at: '0,0', units: 'foe' }), /^error 0.deployment.0.units.0 @ "foe" is on the other side/],
  [areas({ at: '0,0', units: 'relief' }), /^error 0.deployment.0.units.0 @ "relief" is a reinforcement/],
  [areas({ at: '2,0', units: 'second' }), /^error 0.deployment.0.units.0 @2 "second" can stand nowhere/],
  [areas({ at: '0,0', units: 'first' }, { at: '2,0' }), /^warning 0.deployment.1.at @2 "second" can stand nowhere/],
  [areas({ at: '0,0', units: ['first', 'second'] }, { at: '1,0' }), /^warning 0.deployment.1 @ No unit sets up/],
])('%j is reported once, in its place', (side, problem) => {
  expect(problemsOf(side)).toEqual([expect.stringMatching(problem)]);
});

it('alternatives of the two sides must be able to stand together', () => {
  expect(problemsOf(changing({ id: 'first', at: '4,0' }), changing({ id: 'foe', at: '4,0' }))).toEqual([
    expect.stringMatching(/^error 1.alternatives.0.units.0.at @4 .*other side’s alternative 1/),
  ]);
  expect(problemsOf(changing({ id: 'first', at: '4,0' }), changing({ id: 'foe', at: '4,0 5,0' }))).toEqual([]);
});

it('areas may overlap, but not take in a place where an unseen enemy may start', () => {
  const [blue, red, ahead] = [areas({ at: '0,0 4,0' }), areas({ at: '4,0 7,0' }), changing({ id: 'foe', at: '4,0' })];
  expect([problemsOf(blue, red), problemsOf(blue, ahead)]).toEqual([[], []]);
  expect(problemsOf(blue, { ...red, ...ahead })).toEqual([
    expect.stringMatching(/^error 0.deployment.0.at @4 The enemy unit "foe"/),
  ]);
});

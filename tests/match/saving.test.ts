import { describe, expect, it } from 'vitest';
import { takeStepWithTypedDice } from '../../src/engine/course.ts';
import { DiceWanted } from '../../src/engine/dice/dice.ts';
import { Log } from '../../src/engine/events.ts';
import { clone, progressOf } from '../../src/engine/position.ts';
import type { Match } from '../../src/match/match.ts';
import { replayBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import {
  everyScenario,
  give,
  matchOf,
  playOn,
  range,
  reloaded,
  SINKS,
  sinkOf,
  whimsicalAnswer,
} from '../support/battles.ts';
import { KITCHEN_SINK } from '../support/kitchen-sink.ts';
import { mustRead, scenarioOf } from '../support/sketch.ts';

const step = (match: Match) => match.playComputer() || give(match, whimsicalAnswer(match));

/** Plays two matches side by side, one of them saved and loaded before every `stride`th answer. */
function sideBySide(fresh: () => Match, stride = 1): Match {
  const unbroken = fresh();
  let broken = fresh();
  while (unbroken.awaited) {
    if (unbroken.answers.length % stride === 0) {
      broken = reloaded(broken);
      expect(broken.summary()).toEqual(unbroken.summary());
    }
    step(unbroken);
    step(broken);
  }
  expect(battleText(reloaded(broken))).toBe(battleText(reloaded(unbroken)));
  expect(broken.events).toEqual(unbroken.events);
  expect(mustRead(replayBattle, JSON.parse(battleText(broken))).summary()).toEqual(unbroken.summary());
  return unbroken;
}

describe('fault 11: saving and loading ends as unbroken play does', () => {
  const scenario = scenarioOf({ ...KITCHEN_SINK, turns: 3 });

  it('at every decision, with changed plans, triggers and chance', () => {
    const { position } = sideBySide(() => matchOf(scenario, 4, 'seeded', ['human', 'scripted']));
    expect(position.fired).toEqual(expect.arrayContaining(['relief', 'counter']));
    expect(position.units.some(({ stage }) => stage > 0)).toBe(true);
  });

  it.each(RULESETS)('between any two typed dice of $id', ({ id }) => {
    const { answers } = sideBySide(() => matchOf(scenarioOf({ ...SINKS[id].sketch, turns: 2 }), 11, 'typed'));
    expect(answers.some((answer) => 'faces' in answer && answer.faces.length === 1)).toBe(true);
  });

  it.each(everyScenario().slice(RULESETS.length))('here and there in $id', ({ scenario }) => {
    expect(sideBySide(() => matchOf(scenario, 11, 'typed'), 193).summary().finished).toBe(true);
  });

  it('with names in any script', () => {
    const name = 'İstanbul’lu "#%" 兵 \\ {x}';
    const named = scenarioOf({
      turns: 1,
      blue: { [name]: { at: 0, name, type: 'wheeled', skills: 'transport' }, rider: { at: 0, carrier: name } },
    });
    expect(reloaded(sideBySide(() => matchOf(named, 1))).position.units[0]?.name).toBe(name);
  });
});

it.each(RULESETS)('a step of $id leaves the position and the log untouched when its dice run out', (ruleset) => {
  const scenario = sinkOf(ruleset);
  const waited = new Set<string>();
  for (const seed of range(12)) {
    const match = matchOf(scenario, seed, 'typed');
    // Before each step, it is tried on a copy with the faces that it has so far.
    match.onStep = () => {
      const { position } = match;
      if (position.result) return;
      const copy = clone(position);
      const log = new Log(copy);
      const outcome = takeStepWithTypedDice(copy, log);
      if (!(outcome instanceof DiceWanted)) return;
      waited.add(outcome.roll.key);
      expect([JSON.stringify(progressOf(copy)), log.events]).toEqual([JSON.stringify(progressOf(position)), []]);
    };
    playOn(match);
  }
  const rolls = Object.keys(scenario.setup.ruleset.texts.en).filter((key) => /^roll\.\w+$/.test(key));
  expect([...waited].sort()).toEqual(rolls.sort());
});

import { describe, expect, it } from 'vitest';
import { SIDES } from '../../src/board/basics.ts';
import { captionOf, choiceOf } from '../../src/engine/course.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { isPresent, type Position } from '../../src/engine/position.ts';
import { rulingSchema } from '../../src/engine/umpire/rulings.ts';
import { viewOf } from '../../src/engine/view.ts';
import type { Match } from '../../src/match/match.ts';
import { reportOf } from '../../src/match/report/report.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { isRuling } from '../../src/texts/rulings.ts';
import { eventInWords } from '../../src/texts/story.ts';
import { Wording } from '../../src/texts/wording.ts';
import { give, matchOf, range, reloaded, sinkOf, whimOf } from '../support/battles.ts';
import { clubAnswer } from '../support/rulings.ts';

const BATTLES = Number(process.env.SANDTABLE_BATTLES ?? 0);
/** The umpire is busy for so many tries, and the battle must then end by itself within the rest. */
const [BUSY, LONGEST] = [BATTLES ? 200 : 120, 20_000];

/** What no ruling may leave behind. */
function faultsOf(position: Position): string[] {
  const { ruleset, units } = position;
  return units.filter(isPresent).flatMap((unit) => {
    const objection = ruleset.objectionTo(position, unit, unit.at);
    const flaws = ruleset.flawsOf(unit, position).flatMap(({ cause, doubt }) => (doubt ? [] : cause));
    const unborne = objection && !ruleset.umpire.bears.includes(objection.key) ? [objection] : [];
    return [...flaws, ...unborne].map(({ key }) => `${unit.key}: ${key}`);
  });
}

/** Makes all that a window would be shown, and gives some of its phrases. */
function shown({ position, decision, answers }: Match) {
  for (const viewer of [...SIDES, 'all'] as const) sceneOf(viewOf(position, viewer), viewer);
  if (!decision) return [];
  const whim = whimOf(decision, answers.length);
  if (answers.length % 8 === 0) oddsOf(decision, whim);
  return [choiceOf(decision).prompt(decision.view, decision.step), captionOf(decision, whim).label];
}

/** Gives the kinds of ruling that stood. With `finish`, the battle is then played to its end. */
function umpire(scenario: Scenario, seed: number, finish: boolean): string[] {
  const match = matchOf(scenario, seed, seed % 4 ? 'typed' : 'seeded', [seed % 5 ? 'human' : 'scripted', 'human']);
  const { position } = match;
  const cast = { board: position.board, sides: ['Blue', 'Red'] as [string, string], units: {} };
  const words = new Wording('en', [position.ruleset.texts], cast);
  const lines = new Set<string>();
  for (let tries = 0; match.awaited && tries < (finish ? LONGEST : BUSY); tries++) {
    const answer = clubAnswer(match, stir(seed, tries), tries < BUSY);
    const where = `seed ${seed}, after ${match.answers.length} answers, ${JSON.stringify(answer)}`;
    if ('ruling' in answer) {
      const [hash, told] = [hashOf(position), match.events.length];
      const refusal = match.give(answer);
      if (refusal) expect([hashOf(position), match.events.length], where).toEqual([hash, told]);
      else expect(match.story.slice(told).some(isRuling), where).toBe(true);
      for (const phrase of refusal ? [refusal] : shown(match)) lines.add(words.say(phrase));
    } else if (!('side' in answer && match.playComputer())) give(match, answer);
    if (tries <= BUSY || tries % 25 === 0) expect(faultsOf(position), where).toEqual([]);
    if (tries % 60 === 59 && tries < BUSY - 1) expect(reloaded(match).summary(), where).toEqual(match.summary());
  }
  for (const event of match.events) lines.add(eventInWords(event, words));
  expect([...lines].filter((line) => /\[[\w-]+\.[\w.-]+\]|undefined|NaN/.test(line))).toEqual([]);
  if (finish) expect(reportOf(match), `seed ${seed}`).not.toBeNull();
  expect(reloaded(match).summary(), `seed ${seed}`).toEqual(match.summary());
  return match.answers.flatMap((answer) => ('ruling' in answer ? answer.ruling.do : []));
}

describe.each(RULESETS)('random rulings in battles of $id', (ruleset) => {
  it('stand or change nothing, have their words, and leave a battle that saves, opens and ends', () => {
    const sink = sinkOf(ruleset);
    const made = new Set(range(Math.max(3, BATTLES)).flatMap((seed) => umpire(sink, seed, seed % 3 === 1)));
    // A result can only be ruled while a roll waits, which is seldom where there is much moving.
    for (let seed = 3; seed < 12 && !made.has('result'); seed++)
      for (const kind of umpire(sink, seed, false)) made.add(kind);
    const kinds = rulingSchema.options.map(({ shape }) => shape.do.value);
    const useless = [!ruleset.faceDown && 'hide', !ruleset.deployer.turned && 'face'];
    expect([...made].sort()).toEqual(kinds.filter((kind) => !useless.includes(kind)).sort());
  }, 0);

  it('can be made from the set-up onward, on a real map', () => {
    const settingUp = shippedScenarios().filter(
      ({ scenario: { setup } }) => setup.ruleset === ruleset && setup.script.deployment.flat().length > 0,
    );
    for (const { scenario } of BATTLES ? settingUp : settingUp.slice(0, 1)) {
      for (const seed of range(Math.max(1, BATTLES / 50), 1)) expect(umpire(scenario, seed, false)).not.toEqual([]);
    }
    expect(settingUp).not.toEqual([]);
  }, 0);
});

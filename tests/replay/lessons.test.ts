import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inLanguage, LANGUAGES } from '../../src/board/basics.ts';
import { Problems } from '../../src/board/problems.ts';
import { validate } from '../../src/cli/commands/scenarios.ts';
import { sameAim } from '../../src/engine/actions.ts';
import { readLesson } from '../../src/match/lessons/lesson.ts';
import { shippedLessons } from '../../src/match/lessons/syllabus.ts';
import { branchOf } from '../../src/match/replay/branch.ts';
import { Replay } from '../../src/match/replay/replay.ts';
import { Showing } from '../../src/match/replay/showing.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { findingInWords } from '../../src/scenario/files/findings.ts';
import { scratchFolder } from '../support/folder.ts';
import { mustRead } from '../support/sketch.ts';

const LESSONS = shippedLessons();
const sourceOf = (id: string) => JSON.parse(readFileSync(LESSONS.find((one) => one.id === id).file, 'utf8'));

/** What fits a projector in large letters. */
const LONGEST = 200;

function expectFitToShow(text) {
  expect(Object.keys(text)).toEqual([...LANGUAGES]);
  expect(new Set(Object.values(text)).size, text.en).toBe(LANGUAGES.length);
  for (const language of LANGUAGES) {
    expect(text[language]).toMatch(new RegExp(`^[^{}']{3,${LONGEST}}$`));
    expect(text[language].match(/\d+/g)?.sort(), text[language]).toEqual(text.en.match(/\d+/g)?.sort());
  }
  expect(text.fr).not.toMatch(/[^\u00a0][:;?!]/);
}

it.each(RULESETS)('$id ships at least two lessons', ({ id }) => {
  expect(LESSONS.filter(({ ruleset }) => ruleset === id).length).toBeGreaterThanOrEqual(2);
});

describe.each(LESSONS)('$id', ({ id, ruleset, title, about }) => {
  const read = () => {
    const problems = new Problems();
    const lesson = readLesson(sourceOf(id), problems);
    expect(problems.found.map((problem) => findingInWords(problem, 'en'))).toEqual([]);
    return lesson;
  };

  it('has a mark on its timeline that leads to each caption, even where several share a step', () => {
    const { match, notes } = read();
    const showing = new Showing(new Replay(match), notes);
    const marks = showing.open().update.bearing.marks.filter((mark) => 'text' in mark);
    expect(marks.map(({ number }) => showing.turnTo(number).bearing.page.text)).toEqual(
      notes.captions.map(({ text }) => text),
    );
  });

  it('runs to its end in every language, and explains each wrong move without making it', () => {
    const { match, notes, learner } = read();
    const showing = new Showing(new Replay(match), notes);
    const pagesSeen = [];
    let choices = 0;
    let update = showing.teach(true);
    for (;;) {
      const { cue, bearing, viewer } = update;
      expect([viewer, bearing.correction]).toEqual([learner, null]);
      if (bearing.page) pagesSeen.push(bearing.page.number);
      if (bearing.page) expectFitToShow(bearing.page.text);
      if (cue.do === 'rest') break;
      if (cue.do !== 'ask') {
        update = showing.proceed();
        continue;
      }
      choices++;
      const { question } = cue;
      const { hint, mistakes } = showing.note.task;
      const right = showing.replay.choice.action;
      const offered = question.offers.map(({ action }) => action);
      const listed = mistakes.flatMap(({ actions, why }) => actions.map((action) => ({ action, why })));
      const other = offered.find(
        (one) => ![right, ...listed.map(({ action }) => action)].some((to) => sameAim(one, to)),
      );
      const before = hashOf(showing.match.position);
      expect(listed.length).toBeGreaterThan(0);
      for (const text of [hint, ...mistakes.map(({ why }) => why)]) expectFitToShow(text);
      for (const { action, why } of [...listed, ...(other ? [{ action: other, why: hint }] : [])]) {
        const legal = offered.find((one) => sameAim(one, action));
        expect(showing.choose(question.id, legal)).toMatchObject({ cue: { do: 'ask' }, bearing: { correction: why } });
      }
      expect(showing.proceed().cue.do).toBe('ask');
      expect(hashOf(showing.match.position)).toBe(before);
      const move = offered.find((one) => sameAim(one, right));
      update = choices % 2 === 0 ? showing.showMe() : showing.choose(question.id, move);
    }
    expect(choices).toBeGreaterThanOrEqual(2);
    expect(pagesSeen).toEqual(notes.captions.map((_, index) => index + 1));
    expect(update.bearing.page?.number).toBe(notes.captions.length);
    expect(showing.match.summary()).toEqual(match.summary());
    expect(match.position.ruleset.id).toBe(ruleset);
    for (const text of [title, about]) expect(LANGUAGES.map((language) => text[language])).not.toContain(undefined);
  });

  it('checks what it claims, and leaves a battle that can be played on', () => {
    expect(sourceOf(id).steps.filter((step) => 'check' in step || 'barred' in step).length).toBeGreaterThan(0);
    const { match } = read();
    const branch = branchOf(match, ['scripted', 'scripted'], 'fresh', 1);
    expect([branch.dice, branch.playComputer()]).toEqual(['seeded', true]);
  });
});

describe('a lesson’s file', () => {
  const ID = 'zones/lessons/1-terrain-and-cover';
  const scratch = scratchFolder();
  const stepOf = (source, key) => source.steps.find((step) => key in step);
  const shot = (source) => source.steps.find((step) => step.for === 'precision');

  it('quotes the figures that its battle plays by', () => {
    const source = sourceOf(ID);
    source.scenario.houseRules = { 'range.small': 7 };
    source.steps = [{ say: 'Rifles carry {range.small}, and dense cover takes {precision.dense} off.' }];
    const [{ text }] = mustRead(readLesson, source).notes.captions;
    expect(inLanguage(text, 'it')).toBe('Rifles carry 7, and dense cover takes 1 off.');
  });

  it('is known to `validate` by its id', () => {
    expect(validate([ID])).toMatchObject({ exitCode: 0, json: [{ problems: [] }] });
  });

  it.each([
    [
      'a rule that has changed',
      (one) => (one.scenario.houseRules = { 'save.other': 2 }),
      /\.needs$/,
      /says 3, .* give 2/,
    ],
    ['a wrong result', (one) => (shot(one).result = 4), /\.result$/, /says 4, but the rules give 2/],
    ['too few dice', (one) => shot(one).roll.pop(), /\.roll$/, /waits for 4 dice, for "precision"/],
    ['a face that no die has', (one) => (shot(one).roll[0] = 7), /\.roll$/, /no 7/],
    ['another roll', (one) => (shot(one).for = 'save'), /\.for$/, /says save, .* give precision/],
    ['a false claim', (one) => (stepOf(one, 'check').check.second.state = 'stressed'), /second\.state$/, /shocked/],
    ['a false place', (one) => (stepOf(one, 'check').check.second.at = 'farm'), /second\.at$/, /give pasture/],
    ['an unknown field', (one) => (stepOf(one, 'check').check.second.stat = 1), /second\.stat$/, /mean "state"/],
    ['an unknown unit', (one) => (stepOf(one, 'ask').do = 'activate frist'), /\[2\]\.do$/, /mean "first"/],
    ['an illegal move', (one) => (stepOf(one, 'ask').do = 'activate fusiliers'), /\.do$/, /activate first; activate s/],
    ['a garbled move', (one) => (stepOf(one, 'ask').do = 'move it over there'), /\.do$/, /is not a move/],
    ['a mistake that is right', (one) => (stepOf(one, 'ask').mistakes[0].do = 'activate first'), /mistakes/, /right/],
    ['a legal move called barred', (one) => one.steps.unshift({ barred: 'pass' }), /\[0\]\.barred$/, /is legal/],
    ['dice out of place', (one) => one.steps.unshift({ roll: [1] }), /\[0\]\.roll$/, /No roll is due/],
    ['an unknown figure', (one) => (one.steps[0].say = '{save.inCovr}'), /\[0\]\.say$/, /mean "save.inCover"/],
    ['an unknown place', (one) => (one.steps[0].look = 'farn'), /\[0\]\.look$/, /mean "farm"/],
    ['an unknown step', (one) => one.steps.unshift({ sing: 'la' }), /steps\[0\]$/, /one of these keys/],
    ['the other side’s move', (one) => (one.side = 'germans'), /\[2\]\.do$/, /other side’s/],
    ['an unknown side', (one) => (one.side = 'german'), /side$/, /mean "germans"/],
    ['an unknown scenario', (one) => (one.scenario = 'zones/first-batle'), /scenario$/, /zones\/first-battle/],
    ['a fault in its scenario', (one) => (one.scenario.turns = 0), /scenario\.turns$/, /at least 1/],
    ['a newer version', (one) => (one.version = 2), /version$/, /newer release/],
  ])('with %s is refused, by line and cause', (_, damage, where, message) => {
    const source = sourceOf(ID);
    damage(source);
    const { json, exitCode } = validate([scratch.write('lesson.json', source)]);
    const [first] = json[0].problems;
    expect([exitCode, first.severity]).toEqual([1, 'error']);
    expect(first.where).toMatch(/^line \d+/);
    expect(first.where).toMatch(where);
    expect(first.message).toMatch(message);
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { OVERLAYS } from '../../src/board/overlays.ts';
import { choiceOf, refusalOf } from '../../src/engine/course.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { isPresent } from '../../src/engine/position.ts';
import { isFaceDown } from '../../src/engine/view.ts';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { survey } from '../../src/match/shown/survey.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { packageFolder, shippedExamples, shippedScenarios } from '../../src/scenario/library.ts';
import { eventInWords } from '../../src/texts/story.ts';
import { Wording } from '../../src/texts/wording.ts';
import { matchOf, playOn, range, sinkOf, whimOf } from '../support/battles.ts';
import { argumentsOf, DICTIONARIES, isWordOf, SHARED, wordsOf } from './dictionaries.ts';

const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');

/** Each value in some plain data, with its path. */
function within(value, path = '', found = []) {
  found.push({ path, value });
  if (typeof value === 'object') for (const name in value) within(value[name], `${path}.${name}`, found);
  return found;
}

const distinct = (list) => [...new Map(list.map((one) => [JSON.stringify(one), one])).values()];

it('the dictionaries are found, wherever they live', () => {
  const names = DICTIONARIES.map(({ name }) => name).join();
  for (const home of ['src/texts/', 'renderer/texts/', 'electron/texts.ts', 'the ruleset'])
    expect(names).toContain(home);
});

describe.each(DICTIONARIES)('$name', ({ texts }) => {
  it.each(TRANSLATIONS)('has the same keys in %s as in English', (language) => {
    const lacking = (one, other) => Object.keys(other).filter((key) => !one[key]?.trim());
    expect({ missing: lacking(texts[language], texts.en), extra: lacking(texts.en, texts[language]) }).toEqual({
      missing: [],
      extra: [],
    });
  });

  it.each(LANGUAGES)('is valid ICU in %s, with the arguments of the English', (language) => {
    const faults = Object.entries(texts[language]).flatMap(([key, message]) => {
      try {
        const [found, wanted] = [argumentsOf(message).join(), argumentsOf(texts.en[key] ?? message).join()];
        return found === wanted ? [] : `${key} takes {${found}}, but in English {${wanted}}`;
      } catch (error) {
        return `${key}: ${error.message}`;
      }
    });
    expect(faults).toEqual([]);
  });
});

describe('a key that is written out in the source has a text', () => {
  const source = ['renderer', 'electron', 'src']
    .map((folder) => join(packageFolder(), folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');

  /** The first argument of each call, or both arms of it if it is a condition. */
  const keysGivenTo = (call: string) =>
    [...source.matchAll(new RegExp(`${call}\\(\\s*(?:'([^']+)'|[^,;\`]*?\\? '([^']+)'\\s+: '([^']+)')`, 'g'))]
      .flatMap((found) => found.slice(1))
      .filter(Boolean);

  it.each([
    ['ui', '\\bui', SHARED.filter(({ name }) => !name.includes('electron/'))],
    ['word', '\\.word', DICTIONARIES],
    ['remark', '\\bremark', DICTIONARIES],
  ])('%s', (_name, call, dictionaries) => {
    const keys = keysGivenTo(call);
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter((key) => !dictionaries.some(({ texts }) => key in texts.en))).toEqual([]);
  });
});

describe('a shipped scenario is written in every language', () => {
  const PROSE = /\.(subtitle|briefing|text|reason)$/;
  const NAME = /\.(title|name)$|^\.map\.names\.[^.]+$/;
  const isEnglish = (word) => isWordOf('en', word) && !TRANSLATIONS.some((language) => isWordOf(language, word));

  it.each([...shippedScenarios(), ...shippedExamples()])('$id', ({ scenario }) => {
    const faults = within(scenario.file).flatMap(({ path, value }) => {
      if (!value || !(PROSE.test(path) || NAME.test(path))) return [];
      if (typeof value === 'object') return LANGUAGES.flatMap((one) => (value[one]?.trim() ? [] : `${path}.${one}`));
      // A proper name is the same for everyone.
      return PROSE.test(path) || wordsOf(value).some(isEnglish) ? `${path}: ${value}` : [];
    });
    expect(faults).toEqual([]);
  });
});

/** A sample of all that the window could be told at a decision. */
function shownAt(decision, count) {
  const { view, side, step } = decision;
  const { presenter } = view.ruleset;
  const nth = (list, stride = 1) => list[(count * stride) % list.length];
  const whim = whimOf(decision, count);
  const units = view.units.filter((unit) => isPresent(unit) && !isFaceDown(unit));
  const [unit, other, space] = [nth(units), nth(units, 7), nth(view.board.spaces, 11)];
  const inquiries = unit && [
    { about: 'move', unit: unit.id, to: space },
    { about: 'shot', unit: unit.id, target: other.id },
    { about: 'sight', from: unit.at, to: space },
    { about: 'overlay', unit: unit.id, kind: nth(OVERLAYS) },
  ];
  return [
    choiceOf(decision).prompt(view, step),
    presenter.caption(view, whim),
    refusalOf(decision, { ...whim, target: other?.id, to: space }),
    count % 3 === 0 && unit && [presenter.unitCard(view, unit), presenter.groundCard(view, space)],
    count % 15 === 0 && [sceneOf(view, side), oddsOf(decision, whim)?.assumes],
    count % 15 === 1 && unit && inquiries.map((inquiry) => survey(view, side, decision, inquiry)),
  ];
}

describe.each(RULESETS)('battles of $id', (ruleset) => {
  it('are told in each language with its own words alone: no key, and no value left in English', () => {
    const scenario = sinkOf(ruleset);
    const { board, tables } = scenario.setup;
    const shown = [ruleset.presenter.charts(tables), ruleset.presenter.samples];
    const events = range(3).flatMap(
      (seed) =>
        playOn(matchOf(scenario, seed), ({ decision, answers }) => {
          shown.push(shownAt(decision, answers.length));
        }).events,
    );
    const phrases = distinct(within(shown).flatMap(({ value }) => (typeof value?.key === 'string' ? value : [])));
    expect(Math.min(events.length, phrases.length)).toBeGreaterThan(300);

    // The designer's words are left out, since they are shown as they were written.
    const cast = { board: Object.assign(Object.create(board), { name: () => undefined }), sides: ['', ''], units: {} };
    const dictionaries = [...SHARED.map(({ texts }) => texts), ruleset.texts];
    for (const language of TRANSLATIONS) {
      const words = new Wording(language, dictionaries, cast);
      const lines = new Set([
        ...events.map((event) => eventInWords({ ...event, text: '' }, words)),
        ...phrases.map((phrase) => words.say({ ...phrase, text: '' })),
      ]);
      const leaks = (line) => /\[\w+\.[\w.-]+\]/.test(line) || wordsOf(line).some((word) => !isWordOf(language, word));
      expect([...lines].filter(leaks), language).toEqual([]);
    }
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { figuresOf } from '../../src/engine/figures.ts';
import { readAnyFile, resumeBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { shippedFiles } from '../../src/scenario/library.ts';
import { readChecked, readScenario } from '../../src/scenario/scenario.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { matchOf, playOn, sinkOf } from '../support/battles.ts';
import { changed, partsOf } from '../support/mutation.ts';
import { mustRead, scenarioData } from '../support/sketch.ts';

/** Their keys are the designer's own names, or data that is only carried along. */
const OWN_KEYS = /^(areas|names|pictures|points|losses|headStart|values|options|check)$/;
/** Their values are words for people to read, or are compared letter for letter. */
const OWN_WORDS =
  /^(\$schema|title|subtitle|author|briefing|specialRules|houseRulesName|name|text|reason|en|fr|it|colour)$/;

const loudKeys = (data, within = '') =>
  Array.isArray(data)
    ? data.map((one) => loudKeys(one, within))
    : typeof data === 'object' && data !== null && !OWN_KEYS.test(within)
      ? Object.fromEntries(Object.entries(data).map(([key, part]) => [` ${key.toUpperCase()} `, loudKeys(part, key)]))
      : data;

const withLeaves = (data, change) => JSON.parse(JSON.stringify(data), change);
const inQuotes = (_, value) => (['number', 'boolean'].includes(typeof value) ? ` ${value} ` : value);

const read = (data) => readChecked(parseDocument('farm.json', JSON.stringify(data, null, 2)), readScenario);

describe.each(RULESETS)('a scenario of $id', (ruleset) => {
  const figures = figuresOf(ruleset.tables);
  const samples = [
    figures.find(({ allowed }) => 'from' in allowed),
    ...figures.filter(({ id }) => /[A-Z]/.test(id)).slice(0, 1),
  ];
  const houseRules = Object.fromEntries(samples.map(({ id, value }) => [id, value]));
  const data = JSON.parse(scenarioText({ ...sinkOf(ruleset).file, houseRules }));
  const clean = read(data).read;

  it('reads alike with its keys in capitals', () => {
    const loose = read(loudKeys(data)).read;
    expect([loose.file, loose.source]).toEqual([clean.file, clean.source]);
  });

  it('reads alike with its numbers and truths in quotes', () => {
    expect(read(withLeaves(data, inQuotes)).read.file).toEqual(clean.file);
  });

  it('plays alike with its words in capitals, between spaces', () => {
    const shout = (key, value) =>
      typeof value === 'string' && !OWN_WORDS.test(key) ? ` ${value.toUpperCase()} ` : value;
    const { names, ...map } = data.map;
    const [quiet, loud] = [{ ...data, map }, withLeaves({ ...data, map }, shout)].map((one) =>
      playOn(matchOf(read(one).read, 1), ({ answers }) => answers.length > 40).summary(),
    );
    expect(loud).toEqual(quiet);
  });

  it('never drops a misspelt key: it names its line, or whatever it has left missing', () => {
    const keys = partsOf(data).filter(({ path }) => typeof path.at(-1) === 'string' && path[1] !== 'areas');
    const property = fc.property(fc.constantFrom(...keys), ({ path, value }) => {
      const typo = `${path.at(-1)}x`;
      const faulty = changed(changed(data, path, undefined), [...path.slice(0, -1), typo], value);
      const line =
        JSON.stringify(faulty, null, 2)
          .split('\n')
          .findIndex((text) => text.includes(`"${typo}":`)) + 1;
      const isTag = ['format', 'version', 'ruleset', 'is', 'do'].includes(path.at(-1));
      expect(() => read(faulty)).toThrow(new RegExp(isTag ? `${path.at(-1)}: ` : `line ${line}, .*${typo}`));
    });
    fc.assert(property, { seed: 12, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 30) });
  });

  it('as a saved battle goes on alike with its keys in capitals and its numbers in quotes', () => {
    const match = playOn(matchOf(clean, 1), ({ position }) => position.turn > 1);
    const { answers, events, ...rest } = JSON.parse(battleText(match));
    const loose = loudKeys({ ...withLeaves(rest, inQuotes), answers, events });
    expect(mustRead(resumeBattle, loose).summary()).toEqual(match.summary());
  });
});

it('a lesson reads alike with its keys in capitals', () => {
  const [file] = shippedFiles('/lessons').values();
  const { value } = readDocument(file);
  expect(mustRead(readAnyFile, loudKeys(value)).lesson.notes).toEqual(mustRead(readAnyFile, value).lesson.notes);
});

it.each([
  [{ Turns: 4 }, 'Turns: The key "Turns" is given twice.'],
  [{ turns: '1,000' }, 'turns: Expected a number, but found "1,000".'],
  [{ turns: '2.5' }, 'turns: Expected a whole number, but found 2.5.'],
  [{ turns: '' }, 'turns: Expected a number, but found "".'],
  [{ Breifing: '' }, 'Breifing: Unknown key "Breifing". Did you mean "briefing"?'],
  [{ format: 'sandtable-senario' }, 'format: Unknown value "sandtable-senario". Did you mean "sandtable-scenario"?'],
  [{ ruleset: undefined, rulset: 'zones' }, 'rulset: Unknown key "rulset". Did you mean "ruleset"?'],
  [{ version: undefined, verison: 1 }, 'verison: Unknown key "verison". Did you mean "version"?'],
  [{ format: undefined, fromat: 'sandtable-scenario' }, 'fromat: Unknown key "fromat". Did you mean "format"?'],
  [{ triggers: [{ id: 't', when: { iss: 'turn' }, effects: [] }] }, 'Unknown key "iss". Did you mean "is"?'],
  [{ victory: { headStart: { red: 0, Red: 50 } } }, 'headStart.Red: The key "Red" is given twice.'],
  [
    { pictures: { a: 'data:image/png;base64,AA', A: 'data:image/png;base64,AB' } },
    'pictures.A: The key "A" is given twice.',
  ],
  [{ version: 'one' }, 'version: Expected a number, but found "one".'],
  [
    { triggers: [{ id: 't', when: { IS: 'Turnn' }, effects: [] }] },
    'when.is: Unknown value "Turnn". Did you mean "turn"?',
  ],
])('%j is not guessed at', (fields, message) => {
  expect(() => read({ ...scenarioData({}), ...fields })).toThrow(message);
});

it.each(RULESETS)('an object in any field of a unit of $id is refused in words', (ruleset) => {
  const data = JSON.parse(scenarioText(sinkOf(ruleset).file));
  for (const field of Object.keys(ruleset.schemas.unit))
    expect(() => read(changed(data, ['sides', 0, 'units', 0, field], { toString: 1 }))).toThrow(`units[0].${field}`);
});

it('slips that can mean only one thing are forgiven, and text is left as it is', () => {
  const text = '{"a":\u00a0[04, +1, 0, 100, 0.05, True,\u200bNULL], "b": "True\u00a0+04", "c": "..\t.."}';
  expect(parseDocument('slips.json', text).value).toEqual({
    a: [4, 1, 0, 100, 0.05, true, null],
    b: 'True\u00a0+04',
    c: '.. ..',
  });
});

it('a fault under a key in capitals still has its line and its unit', () => {
  const loose = loudKeys(scenarioData({ blue: { a: { at: '99,99' } } }));
  const line =
    JSON.stringify(loose, null, 2)
      .split('\n')
      .findIndex((text) => text.includes('99,99')) + 1;
  expect(() => read(loose)).toThrow(
    expect.objectContaining({ errors: [expect.objectContaining({ line, unit: 'a' })] }),
  );
});

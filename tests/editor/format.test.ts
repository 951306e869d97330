import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { RULESETS } from '../../src/rules/registry.ts';
import { COMBINATIONS, EFFECTS, SIMPLE_CONDITIONS } from '../../src/scenario/edit/script.ts';
import { scenarioJsonSchema } from '../../src/scenario/json-schema.ts';
import { shippedExamples, shippedScenarios } from '../../src/scenario/library.ts';
import { condition, triggerSchema } from '../../src/scenario/script-schema.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { sinkOf } from '../support/battles.ts';
import { changed } from '../support/mutation.ts';

const SHIPPED = [...shippedScenarios(), ...shippedExamples()];

describe('the JSON Schema', () => {
  const fits = new Ajv2020().compile(scenarioJsonSchema());
  const written = (scenario) => JSON.parse(scenarioText(scenario.file));

  it.each([...SHIPPED, ...RULESETS.map((ruleset) => ({ id: ruleset.id, scenario: sinkOf(ruleset) }))])(
    'accepts $id',
    ({ scenario }) => {
      expect([fits(written(scenario)), fits.errors]).toEqual([true, null]);
    },
  );

  it.each([
    [['title'], undefined],
    [['turns'], 0],
    [['turns'], undefined],
    [['version'], 2],
    [['ruleset'], 'chess'],
    [['map', 'orientation'], 'round'],
    [['sides', 0, 'units', 0, 'type'], 'dragon'],
    [['sides', 0, 'units', 0, 'colour'], 'red'],
    [['sides', 1], undefined],
    [['triggers', 0, 'when', 'is'], 'soon'],
    [['houseRules'], { nothing: 1 }],
  ])('refuses %j as %j', (path, value) => {
    for (const ruleset of RULESETS) expect(fits(changed(written(sinkOf(ruleset)), path, value))).toBe(false);
  });
});

it('a file has one row of the map to a line, however narrow the map, and no defaults', () => {
  const { file } = sinkOf(RULESETS[0]);
  const text = scenarioText({ ...file, map: { orientation: 'flat', shifted: 'odd', terrain: ['.. wo', 'wo ..'] } });
  expect(text).toContain('"terrain": [\n      ".. wo",\n      "wo .."\n    ]');
  expect(text).not.toMatch(/"hidden": false|"worth": 1|"via": \[\]|null/);
});

it('the editor offers every kind of condition and effect that a file may have', () => {
  const kindsOf = (union, field) => union.options.flatMap((option) => [...option.shape[field].values]).sort();
  const { effects } = triggerSchema(z.unknown(), z.unknown()).shape;
  expect([...SIMPLE_CONDITIONS, ...COMBINATIONS].sort()).toEqual(kindsOf(condition.unwrap(), 'is'));
  expect([...EFFECTS].sort()).toEqual(kindsOf(effects.out.element, 'do'));
});

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { oncePer } from '../board/basics.ts';
import { Problems } from '../board/problems.ts';
import { rulesetOf } from '../rules/registry.ts';
import { withoutUnusedPictures } from './edit/pictures.ts';
import { writeText } from './files/files.ts';
import { kindOf } from './files/formats.ts';
import { insideOf } from './files/lenience.ts';
import { readShape } from './files/shape.ts';
import { checkTarget, glimpseAt } from './files/target.ts';
import { type ScenarioFile, scenarioSchema } from './schema.ts';

const WIDTH = 120;

const ANYTHING = z.unknown();
const defaultOf = oncePer((schema: z.ZodType) => schema.parse(undefined));

/** A value as its schema reads it, with its fields in the schema's order, less those that have their defaults. */
export function withoutDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined) return value;
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return isDeepStrictEqual(value, defaultOf(schema)) ? undefined : withoutDefaults(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodOptional) return withoutDefaults(schema.unwrap(), value);
  if (schema instanceof z.ZodLazy) return withoutDefaults(insideOf(schema), value);
  if (schema instanceof z.ZodPipe) return withoutDefaults(schema.out, value);
  if (Array.isArray(value)) {
    const itemAt = (index: number) =>
      schema instanceof z.ZodTuple
        ? schema.def.items[index]
        : schema instanceof z.ZodArray
          ? schema.element
          : undefined;
    return value.map((item, index) => withoutDefaults(itemAt(index) ?? ANYTHING, item));
  }
  const fields = value as Record<string, unknown>;
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const { discriminator, options } = schema.def;
    const fits = (form: z.core.$ZodType) =>
      (form as z.ZodObject).shape[discriminator].safeParse(fields[discriminator]).success;
    return withoutDefaults(options.find(fits) ?? ANYTHING, value);
  }
  if (!(schema instanceof z.ZodObject)) return value;
  const kept = Object.entries(schema.shape).map(([name, field]) => [name, withoutDefaults(field, fields[name])]);
  return Object.fromEntries(kept.filter(([, field]) => field !== undefined));
}

const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null;

const labelled = (value: object): [label: string, part: unknown][] =>
  Object.entries(value).map(([name, part]) => [Array.isArray(value) ? '' : `${JSON.stringify(name)}: `, part]);

/** It gives up once it is too long for a line. */
function onOneLine(value: unknown): string {
  if (!isBranch(value)) return JSON.stringify(value);
  let parts = '';
  for (const [label, part] of labelled(value)) {
    parts += `${parts && ', '}${label}${onOneLine(part)}`;
    if (parts.length >= WIDTH) break;
  }
  return Array.isArray(value) ? `[${parts}]` : parts ? `{ ${parts} }` : '{}';
}

/** The map and its layers are always spread out, so that its rows lie one under another. */
const SPREAD = /^(|"map": |"(terrain|elevation|zones)": )$/;

/** JSON for people: whatever fits on a line stays on one. `label` is null for an item of a list. */
function laidOut(value: unknown, label: string | null, indent: string): string {
  const line = indent + (label ?? '') + onOneLine(value);
  if (!isBranch(value) || (line.length < WIDTH && (label === null || !SPREAD.test(label)))) return line;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const parts = labelled(value).map(([name, part]) => laidOut(part, name || null, `${indent}  `));
  return `${indent}${label ?? ''}${open}\n${parts.join(',\n')}\n${indent}${close}`;
}

/** The text of a scenario's file, less any picture that nothing uses. Equal scenarios have the same text. */
export const scenarioText = (file: ScenarioFile): string =>
  `${laidOut(withoutDefaults(scenarioSchema(rulesetOf(file.ruleset)), withoutUnusedPictures(file)), '', '')}\n`;

/** Whether a scenario that has any unit, or may have, lies at a path. */
export function hasForcesAt(file: string): boolean {
  const forces = z.object({ sides: z.array(z.object({ units: z.array(z.unknown()).default([]) })) });
  const data = glimpseAt(file);
  const sides = kindOf(data) === 'scenario' ? readShape(forces, data, new Problems())?.sides : [];
  return sides?.some(({ units }) => units.length > 0) ?? true;
}

export function saveScenario(scenario: ScenarioFile, file: string): void {
  checkTarget(file, 'scenario');
  writeText(file, scenarioText(scenario));
}

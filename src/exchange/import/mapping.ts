import { z } from 'zod';
import type { Problems } from '../../board/problems.ts';
import { readDocument, writeText } from '../../scenario/files/files.ts';
import { headerFor, readKind } from '../../scenario/files/formats.ts';
import { readShape } from '../../scenario/files/shape.ts';
import { checkTarget } from '../../scenario/files/target.ts';
import { readChecked } from '../../scenario/scenario.ts';
import { type Mapping, type Meaning, meaningSchema } from './meaning.ts';

/** A bare word is a terrain, and null is a tile that nobody has given a meaning yet. */
const entry = z.preprocess(
  (value) => (typeof value === 'string' ? { terrain: value } : value),
  meaningSchema.nullable(),
);
const body = z.strictObject({ format: z.string(), version: z.unknown(), tiles: z.record(z.string(), entry) });

function readMapping(source: unknown, problems: Problems): Mapping | undefined {
  const tiles = readKind(source, ['mapping'], problems) && readShape(body, source, problems)?.tiles;
  return tiles && new Map(Object.entries(tiles).flatMap(([key, meaning]) => (meaning ? [[key, meaning]] : [])));
}

export const loadMapping = (file: string): Mapping => readChecked(readDocument(file), readMapping).read;

/** A line for each tile. */
export function saveMapping(file: string, tiles: Iterable<readonly [key: string, meaning: Meaning | null]>): void {
  const short = (meaning: Meaning | null) =>
    meaning?.terrain && Object.keys(meaning).length === 1 ? meaning.terrain : meaning;
  const lines = [...tiles].map(([key, meaning]) => `    ${JSON.stringify(key)}: ${JSON.stringify(short(meaning))}`);
  const head = Object.entries(headerFor('mapping')).map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  checkTarget(file, 'mapping');
  writeText(file, `{\n${head.join('')}  "tiles": {\n${lines.join(',\n')}\n  }\n}\n`);
}

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { type ShippedLesson, shippedLessons } from '../../src/match/lessons/syllabus.ts';
import { type Playbill, playbillOf } from '../../src/match/playbill.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { type Outfit, outfitOf } from '../../src/scenario/forms/outfit.ts';
import {
  packageFolder,
  type Shipped,
  shippedExamples,
  shippedFiles,
  shippedScenarios,
} from '../../src/scenario/library.ts';
import { keyOf } from '../profile/results.ts';

/**
 * What the window is told at each start. To make it, every shipped scenario is read and checked, so the build does that.
 * A `file` is given from the package's folder.
 */
export interface Catalogue {
  scenarios: { file: string; example: boolean; key: string; playbill: Playbill }[];
  lessons: ShippedLesson[];
  outfits: Outfit[];
}

/** Beside the code that wrote it, so no other code ever reads it. */
const STORED = join(dirname(fileURLToPath(import.meta.url)), 'catalogue.bin');

function digestOfFiles(): string {
  const hash = createHash('sha256');
  for (const [id, file] of [...shippedFiles(), ...shippedFiles('/examples'), ...shippedFiles('/lessons')])
    hash.update(id).update(readFileSync(file));
  return hash.digest('hex');
}

export function makeCatalogue(): Catalogue {
  const entries = (shipped: Shipped[], example: boolean) =>
    shipped.map(({ file, scenario }) => ({
      file: relative(packageFolder(), file),
      example,
      key: keyOf(scenario),
      playbill: playbillOf(scenario),
    }));
  return {
    scenarios: [...entries(shippedScenarios(), false), ...entries(shippedExamples(), true)],
    lessons: shippedLessons().map((lesson) => ({ ...lesson, file: relative(packageFolder(), lesson.file) })),
    outfits: RULESETS.map(outfitOf),
  };
}

export const storeCatalogue = (): void =>
  writeFileSync(STORED, serialize({ digest: digestOfFiles(), catalogue: makeCatalogue() }));

/** Undefined if it cannot be read, or if a shipped file has changed since it was stored. */
export function storedCatalogue(file = STORED): Catalogue | undefined {
  try {
    const { digest, catalogue } = deserialize(readFileSync(file));
    return digest === digestOfFiles() ? catalogue : undefined;
  } catch {
    return undefined;
  }
}

let known: Catalogue | undefined;

export function catalogue(): Catalogue {
  known ??= storedCatalogue() ?? makeCatalogue();
  return known;
}

import { z } from 'zod';
import { Problems, type Remark, remark } from '../../board/problems.ts';
import { fieldOf, folded, typoOf } from './lenience.ts';
import { readShape } from './shape.ts';

/** Each kind of file that Sandtable writes, with the version that it writes. It reads every earlier one too. */
export const VERSIONS = {
  scenario: 1,
  battle: 1,
  lesson: 1,
  mapping: 1,
  // The rest are kept in the user's profile.
  settings: 1,
  'house-rules': 1,
  units: 1,
  results: 1,
  lessons: 1,
  shelf: 1,
  recent: 1,
  draft: 1,
} as const;
export type FileKind = keyof typeof VERSIONS;

const formatOf = (kind: FileKind) => `sandtable-${kind}`;

/** The first two fields of a file. */
export const headerFor = (kind: FileKind) => ({ format: formatOf(kind), version: VERSIONS[kind] });

export const kindCalled = (kind: FileKind | 'unknown'): Remark => remark('file.kind', { kind });

/** A file is told by its `format`, never by its name. */
export function kindOf(value: unknown): FileKind | undefined {
  const format = fieldOf(value, 'format');
  const kinds = Object.keys(VERSIONS) as FileKind[];
  return typeof format === 'string' ? kinds.find((kind) => formatOf(kind) === folded(format)) : undefined;
}

/** What can be made out of the header of a file that cannot be read. */
export function headerIn(bytes: Buffer): { format?: string; version?: string } {
  const text = bytes.toString('latin1').replaceAll('\0', '');
  const [format, version] = [/"format"\s*:\s*"\s*(sandtable-[\w-]+)/i, /"version"\s*:[\s"]*(\d+)/i].map(
    (field) => field.exec(text)?.[1],
  );
  return { format, version };
}

const versioned = z.object({ version: z.int().min(1) });

/** Says so if a file of ours is from a newer release. */
export function newerThanThis(value: unknown): Remark | undefined {
  const [kind, version] = [kindOf(value), readShape(versioned, value, new Problems())?.version ?? 0];
  return kind && version > VERSIONS[kind] ? remark('file.newer', { kind, version, latest: VERSIONS[kind] }) : undefined;
}

/** Which of the kinds that are wanted a file is. Undefined after an error. */
export function readKind<Kind extends FileKind>(
  value: unknown,
  wanted: readonly [Kind, ...Kind[]],
  problems: Problems,
): Kind | undefined {
  const [found, format, newer] = [kindOf(value), fieldOf(value, 'format'), newerThanThis(value)];
  const kind = wanted.find((one) => one === found);
  const formats = wanted.map(formatOf);
  const [here, typo] = [problems.at('format'), typoOf(value, 'format')];
  if (newer) problems.at('version').error(newer);
  else if (kind) return readShape(versioned, value, problems) && kind;
  else if (found) here.error(remark('file.otherKind', { found: kindCalled(found), wanted: kindCalled(wanted[0]) }));
  else if (typo) problems.at(typo).unknown('key', typo, ['format']);
  else if (typeof format === 'string' && /^\s*san/i.test(format)) here.unknown('value', format, formats);
  else here.error(remark('file.foreign', { wanted: kindCalled(wanted[0]), format: formatOf(wanted[0]) }));
  return undefined;
}

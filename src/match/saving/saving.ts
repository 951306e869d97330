import { cached } from '../../board/basics.ts';
import { remark } from '../../board/problems.ts';
import { progressOf } from '../../engine/position.ts';
import { writeText } from '../../scenario/files/files.ts';
import { FileError } from '../../scenario/files/findings.ts';
import { headerFor } from '../../scenario/files/formats.ts';
import { DEEPEST_NESTING } from '../../scenario/files/json.ts';
import { checkTarget } from '../../scenario/files/target.ts';
import { sourceInPlay } from '../../scenario/pictures.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Match } from '../match.ts';
import { countOf, NO_NOTES } from '../replay/notes.ts';
import { sealOf } from './hash.ts';

/** A battle is written after every choice, and its scenario may hold megabytes of pictures. */
const encoded = new WeakMap<Scenario, Buffer>();

/** A saved battle: JSON, with a line for each caption, answer and event. */
export function battleBytes(match: Match, notes = NO_NOTES): Buffer {
  const { terms, checkpoint, position } = match;
  const { agenda, result, ...turnStart } = progressOf(checkpoint.position);
  const head = {
    ...headerFor('battle'),
    rulesVersion: position.ruleset.version,
    seed: terms.seed,
    players: terms.seats,
    dice: terms.dice,
    ...(position.script.free && { freeTable: true }),
    seal: sealOf(position),
  };
  const scenario = cached(encoded, terms.scenario, () => Buffer.from(JSON.stringify(sourceInPlay(terms.scenario))));
  const start = { answers: checkpoint.answers, events: checkpoint.events, position: turnStart };
  const lines = (list: readonly object[]) => `[\n${list.map((one) => JSON.stringify(one)).join(',\n')}\n]`;
  const before = Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)},\n`);
  const margins = `{"bookmarks": ${JSON.stringify(notes.bookmarks)}, "captions": ${lines(notes.captions)}}`;
  const after = [
    ...(countOf(notes) > 0 ? [`"notes": ${margins}`] : []),
    `"turnStart": ${JSON.stringify(start)}`,
    `"answers": ${lines(match.answers)}`,
    `"events": ${lines(match.events)}`,
  ];
  return Buffer.concat([
    Buffer.from(`{\n${before.join('')}"scenario": `),
    scenario,
    Buffer.from(`,\n${after.join(',\n')}\n}\n`),
  ]);
}

export const battleText = (match: Match): string => battleBytes(match).toString();

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? 1 + Object.values(value).reduce((deepest: number, part) => Math.max(deepest, depthOf(part)), 0)
    : 0;

export function saveBattle(match: Match, file: string, notes = NO_NOTES): void {
  checkTarget(file, 'battle');
  // The scenario lies one level deeper here than in its own file.
  if (depthOf(match.terms.scenario.source) >= DEEPEST_NESTING) {
    throw FileError.at(file, { doing: 'saving' }, remark('file.wouldNest', { limit: DEEPEST_NESTING }));
  }
  writeText(file, battleBytes(match, notes));
}

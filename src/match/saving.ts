import { Problems, remark } from '../board/problems.ts';
import { progressOf } from '../engine/position.ts';
import { readDocument, writeText } from '../scenario/files.ts';
import { FileError } from '../scenario/findings.ts';
import { DEEPEST_NESTING } from '../scenario/json.ts';
import { FORMATS, readKind } from '../scenario/shape.ts';
import { sealOf } from './hash.ts';
import type { Match } from './match.ts';

/** The text of a saved battle: JSON, with a line for each answer and each event. */
export function battleText(match: Match): string {
  const { terms, checkpoint, position } = match;
  const { agenda, result, ...turnStart } = progressOf(checkpoint.position);
  const head = {
    ...FORMATS.battle,
    rulesVersion: position.ruleset.version,
    seed: terms.seed,
    players: terms.seats,
    dice: terms.dice,
    seal: sealOf(position),
    scenario: terms.scenario.source,
    turnStart: { answers: checkpoint.answers, events: checkpoint.events, position: turnStart },
  };
  const lines = (list: readonly object[]) => `[\n${list.map((one) => JSON.stringify(one)).join(',\n')}\n]`;
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    `"answers": ${lines(match.answers)}`,
    `"events": ${lines(match.events)}`,
  ];
  return `{\n${fields.join(',\n')}\n}\n`;
}

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? 1 + Object.values(value).reduce((deepest: number, part) => Math.max(deepest, depthOf(part)), 0)
    : 0;

function holdsScenario(file: string): boolean {
  try {
    return readKind(readDocument(file).value, new Problems()) === 'scenario';
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

export function saveBattle(match: Match, file: string): void {
  if (holdsScenario(file)) throw FileError.at(file, { doing: 'saving' }, remark('file.overScenario'));
  // The scenario lies one level deeper here than in its own file.
  if (depthOf(match.terms.scenario.source) >= DEEPEST_NESTING) {
    throw FileError.at(file, { doing: 'saving' }, remark('file.wouldNest', { limit: DEEPEST_NESTING }));
  }
  writeText(file, battleText(match));
}

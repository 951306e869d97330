import { progressOf } from '../engine/position.ts';
import { writeText } from '../scenario/files.ts';
import { FORMATS } from '../scenario/shape.ts';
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
    hash: match.summary().hash,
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

export const saveBattle = (match: Match, file: string): void => writeText(file, battleText(match));

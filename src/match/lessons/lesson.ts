import type { Side, Text } from '../../board/basics.ts';
import { type Problems, remark } from '../../board/problems.ts';
import { readKind } from '../../scenario/files/formats.ts';
import { fieldOf, folded, typoOf } from '../../scenario/files/lenience.ts';
import { readShape } from '../../scenario/files/shape.ts';
import { loadScenario, shippedFiles } from '../../scenario/library.ts';
import { readScenario, type Scenario } from '../../scenario/scenario.ts';
import { Match, type Terms } from '../match.ts';
import type { Notes } from '../replay/notes.ts';
import { Rehearsal } from './rehearsal.ts';
import { lessonSchema, STEPS } from './schema.ts';

/** A lesson's file, played through: a battle with captions, like any that a user makes. */
export interface Lesson {
  title: Text;
  learner: Side;
  match: Match;
  notes: Notes;
}

const KINDS = Object.keys(STEPS) as (keyof typeof STEPS)[];

/** One that ships, by its id; or one written out, which takes the lesson's title if it has none. */
function scenarioOf(source: string | object, title: Text, problems: Problems): Scenario | undefined {
  if (typeof source !== 'string')
    return readScenario(fieldOf(source, 'title') === undefined ? { title, ...source } : source, problems);
  const shipped = new Map([...shippedFiles(), ...shippedFiles('/examples')]);
  const file = shipped.get(folded(source));
  if (file === undefined) problems.unknown('scenario', source, shipped.keys());
  return file === undefined ? undefined : loadScenario(file);
}

function take(rehearsal: Rehearsal, step: object, problems: Problems): void {
  const kind = KINDS.find(
    (name) => (fieldOf(step, name) ?? (name.length > 2 ? typoOf(step, name) : undefined)) !== undefined,
  );
  const read = kind && readShape<object>(STEPS[kind], step, problems);
  if (!kind) problems.error(remark('lesson.noStep', { known: KINDS.join(', ') }));
  else if (read) rehearsal[kind](read as never, problems);
}

/** Undefined after an error. Every later step would rest on the one that failed, so it stops there. */
export function readLesson(source: unknown, problems: Problems): Lesson | undefined {
  const file = readKind(source, ['lesson'], problems) && readShape(lessonSchema, source, problems);
  if (!file) return undefined;
  const { title, side, steps } = file;
  const scenario = scenarioOf(file.scenario, title, problems.at('scenario'));
  if (!scenario || problems.hasErrors) return undefined;
  const sides = scenario.file.sides.map(({ id }) => id);
  if (!sides.includes(side)) return void problems.at('side').unknown('side', side, sides);

  const learner = side === sides[0] ? 0 : 1;
  const seats: Terms['seats'] = learner === 0 ? ['human', 'scripted'] : ['scripted', 'human'];
  const match = new Match({ scenario, seed: 0, seats, dice: 'typed' });
  const rehearsal = new Rehearsal(match, learner);
  const moves = steps.map((step) => fieldOf(step, 'do'));
  for (const [index, step] of steps.entries()) {
    rehearsal.letPass(moves.slice(index).find((move) => typeof move === 'string'));
    take(rehearsal, step, problems.under(scenario.file.ruleset).at('steps', index));
    if (problems.hasErrors) return undefined;
  }
  if (rehearsal.captions.length === 0) return void problems.at('steps').error(remark('lesson.silent'));
  return { title, learner, match, notes: { bookmarks: [], captions: rehearsal.captions } };
}

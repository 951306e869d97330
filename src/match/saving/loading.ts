import { both, type Problems, type Remark, remark } from '../../board/problems.ts';
import { boardAfter } from '../../board/upheaval.ts';
import type { Setup } from '../../engine/course.ts';
import { isPresent, type Position } from '../../engine/position.ts';
import { readKind } from '../../scenario/files/formats.ts';
import { readShape } from '../../scenario/files/shape.ts';
import { readScenario, type Scenario } from '../../scenario/scenario.ts';
import { readFreeTable } from '../free-table.ts';
import { type Lesson, readLesson } from '../lessons/lesson.ts';
import { Match, type Past, type Terms } from '../match.ts';
import { NO_NOTES, type Notes, within } from '../replay/notes.ts';
import { type BattleFile, battleSchema, turnStartSchema } from './battle-schema.ts';
import { sealOf } from './hash.ts';

interface Saved {
  file: BattleFile;
  terms: Terms;
}

function readSaved(source: unknown, problems: Problems): Saved | undefined {
  const file = readKind(source, ['battle'], problems) && readShape(battleSchema, source, problems);
  const scenario = file && (file.freeTable ? readFreeTable : readScenario)(file.scenario, problems.at('scenario'));
  const latest = scenario?.setup.ruleset.version ?? Infinity;
  if (file && file.rulesVersion > latest)
    problems.at('rulesVersion').error(remark('file.newer', { kind: 'battle', version: file.rulesVersion, latest }));
  if (file?.freeTable && file.players.some((seat) => seat !== 'human'))
    problems.at('players').error(remark('saved.freeSeats'));
  if (problems.hasErrors) return undefined;
  return file && scenario && { file, terms: { scenario, seed: file.seed, seats: file.players, dice: file.dice } };
}

/** Gives a match the file's answers that it has not had. Returns where and how it parted from the file, if it did. */
function catchUp(match: Match, file: BattleFile, problems: Problems): { where: Problems; cause: Remark } | null {
  const { ruleset } = match.position;
  const why = remark(file.rulesVersion === ruleset.version ? 'saved.changed' : 'saved.otherRules');
  for (let next = file.answers[match.answers.length]; next; next = file.answers[match.answers.length]) {
    const reason = match.give(next);
    if (!reason) continue;
    return {
      where: problems.under(ruleset.id).at('answers', match.answers.length),
      cause: remark('saved.refused', { turn: match.position.turn, reason, why }),
    };
  }
  return sealOf(match.position) === file.seal
    ? null
    : { where: problems.at('seal'), cause: remark('saved.elsewhere', { why }) };
}

/** Plays all of a saved battle's answers again from its seed. It is an error if they diverge. */
export function replayBattle(source: unknown, problems: Problems): Match | undefined {
  const saved = readSaved(source, problems);
  if (!saved) return undefined;
  const match = new Match(saved.terms);
  const parting = catchUp(match, saved.file, problems);
  parting?.where.error(parting.cause);
  return match;
}

/**
 * Takes a saved battle up where it stopped, by replaying the answers since the start of its last turn. If they no
 * longer hold it warns, keeps the whole log, and goes on from as far as they do.
 */
function resume({ file, terms }: Saved, problems: Problems): Match | undefined {
  const here = problems.at('turnStart');
  for (const list of ['answers', 'events'] as const) {
    if (file.turnStart[list] > file[list].length)
      here.at(list).error(remark('saved.tooFew', { count: file[list].length, list }));
  }
  const umpired = file.answers.some((answer) => 'ruling' in answer);
  const position = readPosition(file.turnStart.position, terms.scenario.setup, umpired, here.at('position'));
  if (!position || problems.hasErrors) return undefined;

  const past: Past = {
    position,
    answers: file.answers.slice(0, file.turnStart.answers),
    events: file.events.slice(0, file.turnStart.events),
  };
  const match = new Match(terms, past);
  const parting = catchUp(match, file, problems);
  if (!parting) return match;
  parting.where.warn(both(parting.cause, remark('saved.goesOn')));
  const again = new Match(terms, { ...past, events: [...file.events, { type: 'message', key: 'event.replayed' }] });
  catchUp(again, file, problems);
  return again;
}

export function resumeBattle(source: unknown, problems: Problems): Match | undefined {
  const saved = readSaved(source, problems);
  return saved && resume(saved, problems);
}

/** In a battle that is `umpired`, a unit may stand wherever play can bear it. */
function readPosition(
  source: unknown,
  { ruleset, tables, board, script }: Setup,
  umpired: boolean,
  problems: Problems,
): Position | undefined {
  const progress = readShape(turnStartSchema(ruleset), source, problems);
  if (!progress) return undefined;
  const position: Position = {
    ruleset,
    tables,
    board,
    script,
    ...progress,
    overruled: undefined,
    agenda: [],
    result: null,
  };
  for (const list of ['veils', 'upheavals'] as const) {
    for (const [index, one] of position[list].entries()) {
      if ('spaces' in one && !one.spaces.every((space) => board.isSpace(space)))
        problems.at(list, index, 'spaces').error(remark('saved.noPlace'));
    }
  }
  if (problems.hasErrors) return undefined;
  position.board = boardAfter(board, position.upheavals);
  if (position.turn >= script.lastTurn && !script.free)
    problems.at('turn').error(remark('saved.turn', { last: script.lastTurn }));
  if (position.holders.length !== script.victory.objectives.length)
    problems.at('holders').error(remark('saved.holders'));
  for (const [index, { hex }] of position.obstacles.entries()) {
    if (!board.ground.cells[hex]) problems.at('obstacles', index, 'hex').error(remark('saved.noHex'));
  }
  for (const [index, unit] of position.units.entries()) {
    const onMap = board.isSpace(unit.at);
    const here = (onMap ? problems.on(board.grid, unit.at) : problems).under(ruleset.id).at('units', index);
    const objection = onMap ? isPresent(unit) && ruleset.objectionTo(position, unit, unit.at) : remark('saved.noPlace');
    if (unit.id !== index) here.at('id').error(remark('saved.unitId', { index }));
    else if (objection && !(umpired && ruleset.umpire.bears.includes(objection.key))) here.at('at').error(objection);
  }
  return position;
}

export type Opened =
  | { kind: 'scenario'; scenario: Scenario }
  | { kind: 'battle'; match: Match; notes: Notes }
  | { kind: 'lesson'; lesson: Lesson };

/** A scenario, a saved battle or a lesson, whichever the file says that it is. */
export function readAnyFile(source: unknown, problems: Problems): Opened | undefined {
  const kind = readKind(source, ['scenario', 'battle', 'lesson'], problems);
  if (kind === 'lesson') {
    const lesson = readLesson(source, problems);
    return lesson && { kind: 'lesson', lesson };
  }
  const scenario = kind === 'scenario' && readScenario(source, problems);
  if (scenario) return { kind: 'scenario', scenario };
  const saved = kind === 'battle' ? readSaved(source, problems) : undefined;
  const match = saved && resume(saved, problems);
  return match && { kind: 'battle', match, notes: within(saved.file.notes ?? NO_NOTES, match.answers.length) };
}

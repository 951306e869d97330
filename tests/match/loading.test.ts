import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Path, Problems } from '../../src/board/problems.ts';
import { readAnyFile, replayBattle, resumeBattle } from '../../src/match/saving/loading.ts';
import { battleText, saveBattle } from '../../src/match/saving/saving.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { findingInWords } from '../../src/scenario/files/findings.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { readChecked } from '../../src/scenario/scenario.ts';
import { matchOf, playOn, range, reloaded } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { kitchenSink, kitchenSinkData } from '../support/kitchen-sink.ts';
import { changed, mutants } from '../support/mutation.ts';
import { type Json, scenarioOf } from '../support/sketch.ts';

const folder = scratchFolder();
const match = playOn(
  matchOf(kitchenSink(), 4),
  ({ position, answers, checkpoint }) => position.turn === 2 && answers.length === checkpoint.answers + 10,
);
const saved: Json = JSON.parse(battleText(match));
function open(data: unknown, reader = resumeBattle) {
  const { read: opened, warnings } = readChecked(parseDocument('old.battle', JSON.stringify(data, null, 1)), reader);
  return { read: opened, warnings: warnings.map((warning) => findingInWords(warning, 'en')) };
}
const POSITION = ['turnStart', 'position'];

it('a file is told by its fields, not by its name', () => {
  const kindOf = (file: string) => readChecked(readDocument(file), readAnyFile).read.kind;
  saveBattle(match, folder.path('battle.sandtable'));
  expect([kindOf(folder.path('battle.sandtable')), kindOf(folder.write('scenario.battle', kitchenSinkData()))]).toEqual(
    ['battle', 'scenario'],
  );
});

it('a saved battle keeps its seed, its players and its kind of dice', () => {
  const { terms } = reloaded(matchOf(kitchenSink(), 2 ** 52, 'typed', ['random', 'human']));
  expect(terms).toMatchObject({ seed: 2 ** 52, dice: 'typed', seats: ['random', 'human'] });
});

it('a battle is not saved if its scenario lies so deep in it that it could not be opened', () => {
  const nested = (depth: number) => {
    const when = range(depth - 4).reduce((of: Json) => ({ is: 'not', of }), { is: 'turn', from: 1 });
    return matchOf(scenarioOf({ blue: { a: { at: 0 } }, triggers: [{ id: 't', when, effects: [] }] }), 1);
  };
  saveBattle(nested(63), folder.path('deep.battle'));
  expect(readChecked(readDocument(folder.path('deep.battle')), resumeBattle).read.position.turn).toBe(1);
  expect(() => saveBattle(nested(64), folder.path('deeper.battle'))).toThrow('the limit of 64');
  expect(existsSync(folder.path('deeper.battle'))).toBe(false);
});

describe('a broken save is refused with the file, the place and the cause', () => {
  it.each<[Path, unknown, string]>([
    [['version'], 2, 'version: This battle was saved by a newer release'],
    [['format'], 'sandtable-scenario', 'format: This is a scenario, not a saved battle.'],
    [['seed'], undefined, 'seed: This is required'],
    [['players', 1], 'wizard', 'players[1]: Unknown value "wizard"'],
    [['scenario', 'turns'], 0, 'scenario.turns: Expected at least 1.'],
    [['answers', 0, 'side'], 2, 'answers[0]'],
    [['events', 0, 'type'], 'party', 'events[0].type: Unknown value "party"'],
    [['turnStart', 'answers'], 9999, 'turnStart.answers: The file holds only'],
    [[...POSITION, 'turn'], 5, 'turn: The battle has only 5 turns.'],
    [[...POSITION, 'holders'], [], 'holders: There must be one for each objective.'],
    [[...POSITION, 'luck'], [1], 'luck: Expected at least 4'],
    [[...POSITION, 'obstacles', 0, 'hex'], 9, 'obstacles[0].hex: There is no such hex'],
    [[...POSITION, 'units', 0, 'at'], 999, 'units[0].at: There is no such place'],
    [[...POSITION, 'units', 1, 'id'], 0, 'units[1].id: Expected 1'],
    [[...POSITION, 'units'], new Array(2001).fill(match.checkpoint.position.units[0]), 'units: Expected at most 2000'],
  ])('%j', (path, value, message) => {
    const opening = () => open(changed(saved, path, value));
    expect(opening).toThrow(/^old\.battle: line \d+, /);
    expect(opening).toThrow(message);
  });
});

describe('a save whose answers no longer hold', () => {
  const at = match.checkpoint.answers + 4;
  const outdated = changed(changed(saved, ['answers', at, 'action'], { verb: 'teleport' }), ['rulesVersion'], 0);

  it('opens with its whole history, says so, and goes on from as far as they do', () => {
    const { read, warnings } = open(outdated);
    expect(warnings).toMatchObject([{ severity: 'warning', where: expect.stringContaining(`answers[${at}]`) }]);
    expect(warnings[0]?.message).toContain('another version of the rules');
    expect(read.answers).toEqual(match.answers.slice(0, at));
    expect(read.events.slice(0, match.events.length + 1)).toEqual([
      ...match.events,
      { type: 'message', key: 'event.replayed' },
    ]);
    expect(open(JSON.parse(battleText(playOn(read)))).warnings).toEqual([]);
  });

  it('is an error to replay', () => {
    expect(open(saved, replayBattle).read.summary()).toEqual(match.summary());
    expect(() => open(outdated, replayBattle)).toThrow(`answers[${at}]: This answer does not hold on turn 2.`);
  });

  it('is found out by its seal, if they lead elsewhere', () => {
    expect(open(changed(saved, ['seal'], 'other')).warnings).toMatchObject([
      { message: expect.stringContaining('another position') },
    ]);
  });

  it('is untouched by what went before its last turn', () => {
    const { read, warnings } = open(changed(saved, ['answers', 0, 'action'], { verb: 'teleport' }));
    expect([read.summary(), warnings]).toEqual([match.summary(), []]);
  });
});

it('a save with any one part changed is either refused with a cause, or can be shown and played', () => {
  const outcomes = new Set<boolean>();
  const isLate = ([list, index]: Path) =>
    list === 'answers'
      ? Number(index) >= match.checkpoint.answers
      : list !== 'scenario' && (list !== 'events' || Number(index) < 10);
  const property = fc.property(mutants(saved, isLate), (data) => {
    const problems = new Problems();
    const resumed = resumeBattle(data, problems);
    outcomes.add(problems.hasErrors);
    if (problems.hasErrors) return;
    expect(resumed && new Sitting(resumed).open().update.frames).toHaveLength(1);
    if (resumed) playOn(resumed, ({ answers }) => answers.length > match.answers.length + 10);
  });
  fc.assert(property, { seed: 6, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 100) });
  expect(outcomes.size).toBe(2);
});

import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { dispatch } from '../../electron/host/api.ts';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { progressOf } from '../../src/engine/position.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { dossierOf, groundworkOf, readerOf } from '../../src/match/thinking/dossier.ts';
import { tasksWith } from '../../src/match/thinking/tasks.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { scripted } from '../../src/opponent/scripted.ts';
import { playOut } from '../../src/opponent/simulation.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { matchOf, playOn, SINKS, sinkOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { scenarioOf } from '../support/sketch.ts';

const scratch = scratchFolder();
const hosts = [];
afterAll(() => {
  for (const host of hosts) host.thinking.dismiss();
});

/** No deadline strikes, so nothing here depends on the machine's speed. */
function hostOf(scenario, seats, means = {}) {
  const host = new Host({}, new Profile(join(scratch.path('profiles'), String(hosts.length)), ['en']), null);
  hosts.push(host);
  Object.assign(host.thinking.means, { budget: 3, deadline: Infinity, ...means });
  const opening = host.begin({ scenario, seats, seed: 5, dice: 'seeded' });
  return { host, opening, match: host.current.match };
}

/** As the window asks. */
async function ask(host, name, input?) {
  const reply = await dispatch(host, name, input);
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

async function settle(host, update = { cue: { do: 'proceed' } }) {
  while (update.cue.do === 'proceed') update = await ask(host, 'proceed');
  return update;
}

const workerThat = (name, deed) =>
  scratch.write(
    `${name}.mjs`,
    `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ task, dossier, hurry }) => { ${deed} });`,
  );

/** It thinks until it is hurried, and then takes the last action. */
const STUBBORN = workerThat(
  'stubborn',
  `while (Atomics.load(hurry, 0) === 0) Atomics.wait(hurry, 0, 0, 2);
  parentPort.postMessage(task === 'move' ? dossier.actions.length - 1 : { actions: [dossier.actions[0]] });`,
);

const DUEL = { turns: 2, blue: { a: { at: 0 }, b: { at: 1 } }, red: { c: { at: 6 }, d: { at: 7 } } };

/** Blue has just passed, and Red's search has begun. */
async function whileRedThinks(means = { file: STUBBORN }) {
  const { host, opening, match } = hostOf(scenarioOf(DUEL), ['human', 'search'], means);
  await ask(host, 'choose', { question: opening.update.cue.question.id, action: { verb: 'pass' } });
  return { host, match, waiting: dispatch(host, 'proceed', undefined) };
}

describe.each(RULESETS)('in $id', (ruleset) => {
  it.each([
    ['scripted', 'scripted'],
    ['search', 'deep'],
  ])('fault 10: one seed ends alike in the window and in a batch, for %s against %s', async (first, second) => {
    const scenario = scenarioOf({ ...SINKS[ruleset.id].sketch, ...(first === 'search' && { turns: 2 }) });
    const { host, opening, match } = hostOf(scenario, [first, second], { budget: 2 });
    await settle(host, opening.update);
    const { position, actions } = playOut(scenario.setup, [PLAYERS[first], PLAYERS[second]], 5, 2);
    expect(match.summary()).toMatchObject({ finished: true, actions, hash: hashOf(position) });
    expect(host.profile.troubles).toEqual([]);
  });

  it('a decision reaches the thread whole, with nothing of the scenario but its ground and tables', () => {
    const scenario = sinkOf(ruleset);
    const groundwork = structuredClone(groundworkOf(scenario));
    expect(Object.keys(groundwork.map)).not.toContain('obstacles');
    const read = readerOf(groundwork);
    const last = [];
    playOn(matchOf(scenario, 2), ({ decision, answers }) => {
      const { view, side } = decision;
      const copy = read(structuredClone(dossierOf(decision)));
      expect([progressOf(copy.view), copy.view.script]).toEqual([progressOf(view), view.script]);
      if (answers.length % 10 === 0) expect(scripted(copy, 1)).toEqual(scripted(decision, 1));
      // What the tactics have worked out is kept by the identity of these.
      const partsOf = ({ board, tables, obstacles, veils, script }) => [
        board,
        tables,
        obstacles,
        veils,
        script.victory,
      ];
      for (const [index, { part, twin }] of (last[side] ?? []).entries())
        if (partsOf(view)[index] === part) expect(partsOf(copy.view)[index]).toBe(twin);
      last[side] = partsOf(view).map((part, index) => ({ part, twin: partsOf(copy.view)[index] }));
    });
  });
});

describe('while the computer thinks', () => {
  it('undo drops its answer, and the battle goes on from where undo left it', async () => {
    const { host, match, waiting } = await whileRedThinks();
    const { cue } = await ask(host, 'undo');
    expect(await waiting).toEqual({ value: null });
    expect(match.answers).toEqual([]);
    await ask(host, 'choose', { question: cue.question.id, action: { verb: 'pass' } });
    const again = ask(host, 'proceed');
    await ask(host, 'moveNow');
    await again;
    expect(match.answers.map(({ side, action }) => `${side} ${action.verb}`)).toEqual(['0 pass', '1 pass']);
  });

  it.each([
    ['leave', undefined],
    ['replay', undefined],
    ['showAll', true],
  ])('“%s” is answered at once, and no move is made behind it', async (name, input) => {
    const { host, match, waiting } = await whileRedThinks();
    await ask(host, name, input);
    await ask(host, 'moveNow');
    expect(await waiting).toEqual({ value: null });
    expect(match.answers).toHaveLength(1);
  });

  it('“Move now” ends the thought, and holds for the rest of that turn alone', async () => {
    const { host, match, waiting } = await whileRedThinks();
    await ask(host, 'moveNow');
    await waiting;
    expect(match.answers.at(1)).toEqual({ side: 1, action: { verb: 'pass' } });
    // Red starts the second turn. Had it been hurried, its answer would come before that of a new thread.
    const next = dispatch(host, 'proceed', undefined);
    const other = await whileRedThinks();
    await ask(other.host, 'moveNow');
    await other.waiting;
    expect([match.position.turn, match.answers.length]).toEqual([2, 2]);
    await ask(host, 'moveNow');
    expect((await next).value.cue.do).toBe('ask');
  });

  it('the real thread gives up a search that would never end, when told to or at its deadline', async () => {
    const hurried = await whileRedThinks({ budget: 1e9 });
    await ask(hurried.host, 'moveNow');
    const timed = await whileRedThinks({ budget: 1e9, deadline: 0 });
    for (const { waiting, match } of [hurried, timed]) {
      expect(await waiting).toEqual({ value: expect.objectContaining({ frames: expect.any(Array) }) });
      expect(match.answers[1].side).toBe(1);
    }
  });

  it('a search is told to hurry by the player, or by its deadline, and by nothing else', () => {
    const { decision } = matchOf(scenarioOf(DUEL), 1);
    const search = ({ actions }, _seed, _budget, isHurried) => ({ action: actions[Number(isHurried())] });
    const move = (deadline, told) => tasksWith({ seed: 1, budget: 1, deadline }, () => told, search).move(decision);
    expect([move(Infinity, false), move(Infinity, true), move(-1, false)]).toEqual([0, 1, 1]);
  });
});

it('a hint that comes after the player has chosen is dropped', async () => {
  const { host, opening } = hostOf(scenarioOf(DUEL), ['human', 'scripted'], { file: STUBBORN });
  const { id } = opening.update.cue.question;
  const hint = ask(host, 'hint', id);
  await ask(host, 'choose', { question: id, action: { verb: 'pass' } });
  expect(await hint).toBeNull();
  expect(await ask(host, 'playHint', id)).toEqual({ refusal: { key: 'refusal.stale' } });
});

it.each([
  ['throws', workerThat('throwing', 'throw new Error("Out of ink");'), /broke down.*Out of ink$/],
  ['exits', workerThat('exiting', 'process.exit(1);'), /broke down/],
  ['is missing', scratch.path('missing.mjs'), /broke down/],
])('if the thread %s, that is said once and the scripted tactics play on', async (_, file, words) => {
  const scenario = scenarioOf(DUEL);
  const { host, opening, match } = hostOf(scenario, ['search', 'deep'], { file });
  for (let { update } = opening; update.cue.do === 'proceed'; ) update = await host.play.proceed();
  expect(host.troubles()).toEqual([expect.stringMatching(words)]);
  expect(match.summary().hash).toBe(hashOf(playOut(scenario.setup, [scripted, scripted], 5).position));
});

import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { validate } from '../../src/cli/commands/scenarios.ts';
import { saveMapping } from '../../src/exchange/import/mapping.ts';
import { saveBattle } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { kindOf, VERSIONS } from '../../src/scenario/files/formats.ts';
import { loadScenario } from '../../src/scenario/library.ts';
import { saveScenario } from '../../src/scenario/writing.ts';
import { matchOf, playOn, range, reloaded } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';

const scratch = scratchFolder();
const frozen = (name) => join(import.meta.dirname, '..', 'frozen', name);
const dataOf = (name) => readDocument(frozen(name)).value;
let profiles = 0;

/** The app, on a profile that holds these frozen samples, each under the name of its kind. */
function hostWith(...kinds) {
  const folder = scratch.path(String(profiles++));
  mkdirSync(folder);
  for (const kind of kinds) copyFileSync(frozen(`${kind}-1.json`), join(folder, `${kind}.json`));
  return new Host({}, new Profile(folder, ['en']), null);
}

function samplesOf(kind, version) {
  const extension = { scenario: 'sandtable', battle: 'battle' }[kind];
  if (extension) return RULESETS.map(({ id }) => `${id}-${version}.${extension}`);
  return [`${kind === 'shelf' ? 'scenarios' : kind}-${version}.json`];
}

it.each(Object.entries(VERSIONS))('every version of a %s file has its frozen samples', (kind, latest) => {
  for (const version of range(latest, 1)) {
    for (const data of samplesOf(kind, version).map(dataOf))
      expect([kindOf(data), data.version]).toEqual([kind, version]);
  }
});

it('a lesson and the recent files of version 1 open whole', async () => {
  const host = hostWith('recent');
  expect(host.profile.recent.all).toEqual(dataOf('recent-1.json').files);
  expect(await host.files.load(frozen('lesson-1.json'))).toMatchObject({
    warnings: [],
    opening: { update: { bearing: { isLesson: true } } },
  });
});

describe.each(RULESETS)('for $id', ({ id, version }) => {
  it('the house rules and the standing answers of version 1 apply to a battle', () => {
    const host = hostWith('house-rules', 'settings');
    const { name, figures } = dataOf('house-rules-1.json').sets.find(({ ruleset }) => ruleset === id);
    const { scenario, playbill } = host.home.catalogue().listings.find((one) => one.playbill.ruleset === id);
    const { update } = host.play.start({ scenario, seats: ['human', 'scripted'], houseRules: name });
    expect(host.current.match.terms.scenario.file.houseRules).toMatchObject(figures);
    expect(update.habits).toEqual(dataOf('settings-1.json').habits[id]);
    expect(playbill.habits).toEqual(expect.arrayContaining(Object.keys(update.habits)));
    expect(host.troubles()).toEqual([]);
  });

  it('a battle from before a rule was corrected keeps its history, plays on, and is not saved over', async () => {
    const old = dataOf(`${id}-1.battle`);
    const last = old.answers.findLastIndex((answer) => 'action' in answer);
    const answers = old.answers.with(last, { ...old.answers[last], action: { verb: 'teleport' } });
    const host = hostWith();
    const { warnings } = await host.files.load(scratch.write(`${id}.battle`, { ...old, rulesVersion: 0, answers }));
    const { match, file } = host.current;
    expect([warnings, file]).toEqual([[expect.stringMatching(/rules/)], null]);
    expect(match.events.slice(0, old.events.length)).toEqual(old.events);
    playOn(match, ({ answers: given }) => given.length > last + 30);
    expect(reloaded(match).summary()).toEqual(match.summary());
    expect(reloaded(match).events.slice(0, old.events.length)).toEqual(old.events);
  });

  it('a battle under later rules than these says so', () => {
    const file = scratch.write('later.battle', { ...dataOf(`${id}-1.battle`), rulesVersion: version + 1 });
    expect(validate([file]).text).toEqual([expect.stringMatching(/rulesVersion: error: .* newer release/)]);
  });
});

it.each([
  ['with a slip', '{"format": "sandtable-scenario" "version": 1}'],
  ['in an old code page', Buffer.from('{"title": "Forêt", "format": "sandtable-scenario"}', 'latin1')],
  ['of an unknown kind', '{"format": "sandtable-campaign", "version": 1}'],
])('a battle is not saved over a file of ours %s', (_, content) => {
  const match = matchOf(loadScenario(frozen('zones-1.sandtable')), 1);
  expect(() => saveBattle(match, scratch.write('work', content))).toThrow('which would be lost');
});

describe('a file from a newer release says so, and is left untouched', () => {
  const scenario = loadScenario(frozen('zones-1.sandtable'));
  const newer = (name) => JSON.stringify({ ...dataOf(name), version: 2, novelty: true });

  it.each([
    ['zones-1.sandtable', (file) => saveScenario(scenario.file, file)],
    ['zones-1.battle', (file) => saveBattle(matchOf(scenario, 1), file)],
    ['lesson-1.json', (file) => saveScenario(scenario.file, file)],
    ['mapping-1.json', (file) => saveMapping(file, [])],
  ])('%s', async (name, saveOver) => {
    const file = scratch.write(name, newer(name));
    await expect(hostWith().files.load(file)).rejects.toThrow(/^[^\n]*version: .*newer release[^\n]*$/);
    expect(() => saveOver(file)).toThrow(/newer release.*left untouched/);
    expect(readFileSync(file, 'utf8')).toBe(newer(name));
  });

  it('even if it cannot be read', async () => {
    const file = scratch.write('cut', newer('zones-1.sandtable').slice(0, 200));
    await expect(hostWith().files.load(file)).rejects.toThrow('newer release');
    expect(() => saveScenario(scenario.file, file)).toThrow(/newer release.*left untouched/);
  });

  it('a draft or an autosave', async () => {
    const host = hostWith();
    const { recovery, autosaves } = host.profile;
    for (const [folder, name] of [
      [recovery, 'draft-1.json'],
      [autosaves, 'zones-1.battle'],
    ]) {
      mkdirSync(folder.folder);
      writeFileSync(folder.fileOf('new'), newer(name));
    }
    await expect(host.files.design({ recover: 'new' })).rejects.toThrow('newer release');
    await expect(host.files.resume('new')).rejects.toThrow('newer release');
    expect([recovery, autosaves].map((folder) => existsSync(folder.fileOf('new')))).toEqual([true, true]);
  });
});

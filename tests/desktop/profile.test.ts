import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { USUAL_SETTINGS } from '../../electron/profile/settings.ts';
import { CONCEDE } from '../../src/engine/actions.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { range, whimOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';

const scratch = scratchFolder();
let profiles = 0;

/** A user's folder, holding these files. */
function folderWith(files = {}) {
  const folder = scratch.path(String(profiles++));
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return folder;
}

/** The app, just started on that folder. Nothing is ever closed, so each start is also one after a crash. */
const start = (folder, dialogs = {}) => new Host(dialogs, new Profile(folder, ['en-GB']), null);
const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');

function questionAfter(host, update) {
  while (update.cue.do === 'proceed') update = host.play.proceed();
  return update.cue.question;
}

function begin(host, ruleset = RULESETS[0]) {
  const { scenario } = host.home.catalogue().listings.find(({ playbill }) => playbill.ruleset === ruleset.id);
  return questionAfter(host, host.play.start({ scenario, seats: ['human', 'scripted'], seed: 3 }).update);
}

function choose(host, { id, offers }, action = whimOf({ actions: offers.map((offer) => offer.action) }, 1)) {
  return questionAfter(host, host.play.choose({ question: id, action }));
}

describe('settings', () => {
  const header = { format: 'sandtable-settings', version: 1 };

  it.each([
    [['fr-CA', 'en-US'], 'fr'],
    [['de-CH', 'IT_ch.UTF-8', 'fr'], 'it'],
    [['tr-TR'], 'en'],
    [[], 'en'],
  ])('a system that wants %j gets %s, until the user chooses', (locales, language) => {
    const folder = folderWith();
    expect(new Profile(folder, locales).language).toBe(language);
    new Profile(folder, locales).change({ language: 'it' });
    expect(new Profile(folder, locales).language).toBe('it');
  });

  it('two copies of the app keep each other’s changes', () => {
    const folder = folderWith();
    const [one, other] = [start(folder), start(folder)];
    one.home.prefer({ scale: 150 });
    other.home.prefer({ sound: false });
    expect(start(folder).home.preferences().settings).toEqual({ ...USUAL_SETTINGS, scale: 150, sound: false });
  });

  it('a wrong or unknown one is named, costs no other, and stays in the file', () => {
    const folder = folderWith({ 'settings.json': { ...header, scale: 9000, sound: false, theme: 'dark' } });
    const host = start(folder);
    expect(host.home.preferences().settings).toEqual({ ...USUAL_SETTINGS, sound: false });
    expect(host.troubles()).toEqual([
      expect.stringMatching(/ignored\..*settings\.json: line 1, scale: Expected at most 200.*theme: Unknown key/s),
    ]);
    host.home.prefer({ speed: 'fast' });
    expect(JSON.parse(textOf(folder, 'settings.json'))).toMatchObject({ theme: 'dark', speed: 'fast' });
  });

  it('may be edited by hand like a scenario, and is then written once and not twice', () => {
    const text =
      '\uFEFF{ "Format": "Sandtable-Settings", "version": "1", // mine\r\n"SCALE": "125", "speed": " Fast", }';
    const folder = folderWith({ 'settings.json': text });
    const host = start(folder);
    expect([host.home.preferences().settings, host.troubles()]).toEqual([
      { ...USUAL_SETTINGS, scale: 125, speed: 'fast' },
      [],
    ]);
    host.home.prefer({ scale: 90 });
    expect(JSON.parse(textOf(folder, 'settings.json'))).toEqual({ ...header, scale: 90, speed: ' Fast' });
  });

  it.each(['', '{"format": "sandtable-settings", "ver', '[]', '{"format": "other", "version": 1}'])(
    'a file that holds %j is set aside whole, beside any earlier one',
    (text) => {
      const folder = folderWith({ 'settings.json': text, 'settings.json.damaged': 'earlier' });
      const host = start(folder);
      expect(host.home.preferences().settings).toEqual(USUAL_SETTINGS);
      expect(host.troubles()).toEqual([expect.stringContaining('set aside as')]);
      host.home.prefer({ scale: 90 });
      expect(['damaged', 'damaged~'].map((end) => textOf(folder, `settings.json.${end}`))).toEqual(['earlier', text]);
      expect(start(folder).home.preferences().settings.scale).toBe(90);
    },
  );

  it('a newer release’s file is used, and never written', () => {
    const newer = JSON.stringify({ ...header, version: 2, scale: 110 });
    const folder = folderWith({ 'settings.json': newer });
    const host = start(folder);
    expect(host.home.prefer({ sound: false }).settings).toMatchObject({ scale: 110, sound: false });
    expect(host.troubles()).toEqual([expect.stringContaining('newer release')]);
    expect(textOf(folder, 'settings.json')).toBe(newer);
  });
});

it('settings and results of version 1 open whole', () => {
  const folder = folderWith();
  const [settings, results] = ['settings', 'results'].map((name) => {
    copyFileSync(join(import.meta.dirname, '..', 'frozen', `${name}-1.json`), join(folder, `${name}.json`));
    const { format: _format, version: _version, ...fields } = JSON.parse(textOf(folder, `${name}.json`));
    return fields;
  });
  const host = start(folder);
  expect(host.home.preferences().settings).toMatchObject(settings);
  expect(host.home.past()).toMatchObject(results);
  expect(results.results[0].scenario).toBe(host.home.catalogue().listings[0].key);
  expect(host.troubles()).toEqual([]);
});

it('a faulty set of house rules is named, costs no other, and stays in the file', () => {
  const sets = [
    { ruleset: 'zones', nmae: 'Typo', figures: {} },
    { ruleset: 'zones', name: 'Good', figures: { a: 1 } },
  ];
  const folder = folderWith({ 'house-rules.json': { format: 'sandtable-house-rules', version: 1, sets } });
  const host = start(folder);
  expect(host.home.past().houseRules).toEqual([sets[1]]);
  expect(host.troubles()).toEqual([expect.stringContaining('sets[0].nmae: Unknown key "nmae". Did you mean "name"?')]);
  host.home.keepRules({ ...sets[1], figures: {} });
  expect(JSON.parse(textOf(folder, 'house-rules.json')).sets).toEqual([sets[0]]);
});

it('the last ten files that were opened or saved are remembered, but no shipped one and no autosave', async () => {
  const folder = folderWith();
  const files = range(12).map((index) => join(folder, `${index}.battle`));
  const names = [...files];
  const host = start(folder, { fileToSave: async () => names.shift() });
  choose(host, begin(host));
  for (const _ of files) await host.files.save({ rename: true });
  await host.files.load(files[5]);
  await host.files.load(shippedScenarios()[0].file);
  await host.files.resume(host.home.past().unfinished[0].battle);
  expect(start(folder).profile.recent.all).toEqual([5, 11, 10, 9, 8, 7, 6, 4, 3, 2].map((index) => files[index]));
});

it('what a crash left of a write is swept up, and nothing else', () => {
  const folder = folderWith({ 'settings.json.tmp-1234567890abcdef': '{', 'notes.tmp-1': 'mine' });
  new Profile(folder, []).sweep();
  expect(readdirSync(folder)).toEqual(['notes.tmp-1']);
});

describe.each(RULESETS)('a battle of $id', (ruleset) => {
  it('goes on from its last choice after a crash at any moment, as one battle', async () => {
    const folder = folderWith();
    let host = start(folder);
    let question = begin(host, ruleset);
    expect(host.home.past().unfinished).toEqual([]);
    for (let choices = 0; choices < 6; choices++) {
      question = choose(host, question);
      const before = host.current.sitting.match.summary();
      host = start(folder);
      const { unfinished } = host.home.past();
      expect(unfinished).toMatchObject([{ about: { seats: ['human', 'scripted'], turn: before.turns } }]);
      const { opening, warnings } = await host.files.resume(unfinished[0].battle);
      expect(questionAfter(host, opening.update)).toEqual(question);
      expect([host.current.sitting.match.summary(), warnings]).toEqual([before, []]);
    }
  });

  it('trades its autosave for a result when it ends, and back again if that is undone', () => {
    const folder = folderWith();
    const host = start(folder);
    choose(host, choose(host, begin(host, ruleset)), CONCEDE);
    expect(start(folder).home.past()).toMatchObject({ unfinished: [], results: [{ winner: 1, seed: 3 }] });
    host.play.undo();
    expect(start(folder).home.past()).toMatchObject({ unfinished: { length: 1 }, results: [] });
  });

  it('keeps a lone player’s standing answers for the next', () => {
    const folder = folderWith();
    const host = start(folder);
    begin(host, ruleset);
    const { scenario, playbill } = host.home.catalogue().listings.find((one) => one.playbill.ruleset === ruleset.id);
    const [kind] = playbill.habits;
    host.play.habit({ kind, habit: 'never' });
    const habitsOf = (seats) => start(folder).play.start({ scenario, seats }).update.habits;
    expect(habitsOf(['human', 'scripted'])).toEqual({ [kind]: 'never' });
    expect(habitsOf(['human', 'human'])).toEqual({});
  });
});

describe('autosaves', () => {
  it('a damaged one is listed, says what is wrong with it, and can be discarded', async () => {
    const folder = folderWith();
    mkdirSync(join(folder, 'unfinished'));
    writeFileSync(join(folder, 'unfinished', 'cut.battle'), '{"format": "sandtable-battle"');
    const host = start(folder);
    expect(host.home.past().unfinished).toMatchObject([{ battle: 'cut', about: null }]);
    expect(await host.files.resume('cut').catch((error) => host.explain(error))).toMatch(/cut\.battle: line 1/);
    expect(host.home.discard('cut').unfinished).toEqual([]);
  });

  it('when they fail the user is told once, is asked before leaving, and they start again when they can', async () => {
    const folder = folderWith({ unfinished: 'a file in the way' });
    const host = start(folder, { aboutUnsaved: async () => 'cancel' });
    const question = choose(host, choose(host, begin(host)));
    expect(host.troubles()).toEqual([expect.stringContaining('not being kept automatically')]);
    expect(await host.leave()).toBe(false);
    rmSync(join(folder, 'unfinished'));
    choose(host, question);
    expect(await host.leave()).toBe(true);
    expect(readdirSync(join(folder, 'unfinished'))).toHaveLength(1);
  });
});

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { validate } from '../../src/cli/commands/scenarios.ts';
import { CONCEDE } from '../../src/engine/actions.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { setAt } from '../../src/scenario/edit/draft.ts';
import { resize } from '../../src/scenario/edit/ground/resize.ts';
import { shippedExamples, shippedScenarios } from '../../src/scenario/library.ts';
import { reviewOf } from '../../src/scenario/review/review.ts';
import { scratchFolder } from '../support/folder.ts';

const scratch = scratchFolder();
let folders = 0;

/** A user with a folder of their own. `answers` are what they tell the system's dialogs, and `asked` what those asked. */
function newUser() {
  const folder = scratch.path(String(folders++));
  mkdirSync(join(folder, 'profile'), { recursive: true });
  const answers = { file: join(folder, 'Côte #1 100%.sandtable'), wish: 'cancel' };
  const asked = [];
  const answer = (question, name) => async () => asked.push(question) && answers[name];
  const dialogs = {
    fileToOpen: answer('open', 'file'),
    fileToSave: answer('save', 'file'),
    aboutUnsaved: answer('unsaved', 'wish'),
  };
  /** Nothing is ever closed, so each start is also one after a crash. */
  const start = (file = null) => new Host(dialogs, new Profile(join(folder, 'profile'), ['en']), file);
  return { folder, answers, asked, start };
}

/** In the editor, with a copy of the first scenario under a new title. */
async function editing(user, change = (draft) => setAt(draft, ['title'], 'Mine')) {
  const host = user.start();
  const { draft: first } = await host.files.design({ scenario: 0 });
  const draft = change(first);
  return { host, first, draft, review: await host.workshop.review(draft) };
}

const offMap = (draft) => setAt(draft, ['sides', 0, 'units', 0, 'at'], '99,99');
const save = (host, rename = false) => host.workshop.saveDraft({ rename });

describe('a shipped scenario', () => {
  const user = newUser();
  const host = user.start();

  it.each([...shippedScenarios(), ...shippedExamples()].map((one, index) => ({ ...one, index })))(
    '$id opens as a copy with nothing to mend, and saves unchanged',
    async ({ file, index }) => {
      const { draft, fileName } = await host.files.design({ scenario: index });
      expect([fileName, await host.workshop.review(draft)]).toMatchObject([null, { checks: [], unsaved: false }]);
      await save(host);
      expect(readFileSync(user.answers.file, 'utf8')).toBe(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'));
    },
  );

  it('is a copy even when opened by its path, and is not shelved as the user’s', async () => {
    const other = newUser().start(shippedScenarios()[0].file);
    const { listing } = await other.files.launched();
    expect([
      listing.origin,
      (await other.files.design({ scenario: listing.scenario })).fileName,
      other.home.past().own,
    ]).toEqual(['shipped', null, []]);
  });
});

describe('unfinished work', () => {
  it('has the checks of `validate`, is saved all the same, and is offered for editing', async () => {
    const user = newUser();
    const { host, draft, review } = await editing(user, offMap);
    await save(host);
    const [{ problems }] = validate([user.answers.file]).json;
    expect(review.checks).toMatchObject([{ severity: 'error', path: ['sides', 0, 'units', 0, 'at'] }]);
    expect(review.checks.map(({ message }) => message)).toEqual(problems.map(({ message }) => message));

    const later = user.start();
    const [own] = later.home.past().own;
    expect(own).toMatchObject({ state: 'unfinished', name: 'Côte #1 100%.sandtable' });
    expect((await later.files.design({ scenario: own.scenario })).draft).toEqual(draft);
  });

  it('opens in its maker’s editor; others are told why not, and offered theirs unless it is no scenario', async () => {
    const [maker, user] = [newUser(), newUser()];
    await save((await editing(maker, offMap)).host);
    expect(await maker.start().files.open()).toHaveProperty('design.fileName');
    copyFileSync(maker.answers.file, user.answers.file);
    const host = user.start();
    await expect(host.files.open()).rejects.toThrow('99,99');
    expect((await host.files.design({ scenario: host.files.mendable() })).fileName).toBe('Côte #1 100%.sandtable');
    writeFileSync(user.answers.file, '{"format": "sandtable-scenario", "version": 1}');
    await expect(host.files.open()).rejects.toThrow('ruleset');
    expect(host.files.mendable()).toBe(null);
  });
});

it('a large map is checked just as a small one is, though on another thread', async () => {
  const { draft, review } = await editing(newUser(), (first) =>
    offMap(resize(first, { left: 0, top: 0, right: 40, bottom: 40 })),
  );
  expect(review).toMatchObject({ ...reviewOf(draft, 'en'), checks: [{ severity: 'error' }] });
});

describe('changes that are not saved', () => {
  it('outlast a crash, and go back to their own file', async () => {
    const user = newUser();
    const { host, draft } = await editing(user);
    await save(host);
    const latest = setAt(draft, ['turns'], 9);
    await host.workshop.review(latest);

    const after = user.start();
    const [kept] = after.home.past().drafts;
    expect(kept.title).toBe('Mine');
    expect(await after.files.design({ recover: kept.draft })).toMatchObject({ draft: latest, unsaved: true });
    await save(after);
    expect([JSON.parse(readFileSync(user.answers.file, 'utf8')).turns, user.asked, after.home.past().drafts]).toEqual([
      9,
      ['save'],
      [],
    ]);
  });

  it('are no longer at stake once they are undone', async () => {
    const user = newUser();
    const { host, first, review } = await editing(user);
    expect([
      review.unsaved,
      (await host.workshop.review(first)).unsaved,
      await host.leave(),
      user.asked,
      host.home.past().drafts,
    ]).toEqual([true, false, true, [], []]);
  });

  it.each([
    ['cancel', false, 1, 0],
    ['discard', true, 0, 0],
    ['save', true, 0, 1],
  ])('are asked about before leaving: %s', async (wish, left, drafts, own) => {
    const user = newUser();
    const { host } = await editing(user);
    user.answers.wish = wish;
    expect([await host.leave(), host.home.past().drafts.length, host.home.past().own.length]).toEqual([
      left,
      drafts,
      own,
    ]);
  });

  it('are asked about before another scenario is begun, and from a trial before a file is opened', async () => {
    const user = newUser();
    const { host, draft } = await editing(user);
    expect(await host.files.design({ scenario: 1 })).toBe(null);
    host.play.tryOut({ draft, seats: ['human', 'scripted'] });
    user.answers.file = shippedScenarios()[0].file;
    expect([await host.files.open(), host.workshop.current.draft]).toEqual([null, draft]);
    expect(host.current).not.toBe(null);
  });

  it('stay when the save fails, and the next save asks for another name', async () => {
    const user = newUser();
    user.answers.file = join(user.folder, 'gone', 'mine.sandtable');
    const { host } = await editing(user);
    user.answers.wish = 'save';
    await expect(host.leave()).rejects.toThrow('mine.sandtable');
    expect(host.home.past().drafts).toHaveLength(1);
    user.answers.file = join(user.folder, 'mine.sandtable');
    expect(await save(host)).toEqual({ fileName: 'mine.sandtable', unsaved: false });
  });

  it('are said to be at risk, once, when they cannot be kept', async () => {
    const user = newUser();
    writeFileSync(join(user.folder, 'profile', 'drafts'), 'in the way');
    const { host, draft } = await editing(user);
    await host.workshop.review(offMap(draft));
    expect(host.troubles()).toEqual([expect.stringContaining('save often')]);
  });
});

it('a file that is opened again, and saved on the way, opens as it was just saved', async () => {
  const user = newUser();
  const { host, draft } = await editing(user);
  await save(host);
  await host.workshop.review(setAt(draft, ['title'], 'Later'));
  user.answers.wish = 'save';
  expect((await host.files.load(user.answers.file)).listing.playbill.title).toBe('Later');
});

it('two files that arrive at once ask one question about unsaved work', async () => {
  const user = newUser();
  const { host } = await editing(user);
  user.answers.wish = 'discard';
  const opened = await Promise.all(
    shippedScenarios()
      .slice(0, 2)
      .map(({ file }) => host.files.load(file)),
  );
  expect([opened.map((one) => 'listing' in one), user.asked]).toEqual([[true, true], ['unsaved']]);
});

it('a page that is loaded again takes up the trial, and the draft behind it', async () => {
  const { host, draft } = await editing(newUser());
  host.play.tryOut({ draft, seats: ['human', 'scripted'] });
  expect(await host.files.launched()).toMatchObject({ design: { draft }, trial: { playbill: { title: 'Mine' } } });
});

describe('saving never destroys', () => {
  it('a file that something else has changed, without asking', async () => {
    const user = newUser();
    const { host } = await editing(user);
    await save(host);
    await save(host);
    expect(user.asked).toEqual(['save']);
    utimesSync(user.answers.file, 1, 1);
    await save(host);
    expect(user.asked).toEqual(['save', 'save']);
  });

  it('a saved battle', async () => {
    const user = newUser();
    copyFileSync(new URL('../frozen/zones-1.battle', import.meta.url), user.answers.file);
    await expect(save((await editing(user)).host)).rejects.toThrow('is a saved battle, which would be lost');
  });

  it('a file’s comments', async () => {
    const user = newUser();
    writeFileSync(user.answers.file, `// Mine\n${readFileSync(shippedScenarios()[0].file, 'utf8')}`);
    const host = user.start();
    const { listing } = await host.files.open();
    expect(await host.files.design({ scenario: listing.scenario })).toMatchObject({ commented: true, fileName: null });
  });
});

it('a trial leaves no autosave and no result, and leads back to the draft', async () => {
  const user = newUser();
  const { host, draft } = await editing(user);
  let { update, playbill } = host.play.tryOut({ draft, seats: ['human', 'scripted'] });
  while (update.cue.do === 'proceed') update = host.play.proceed();
  host.play.choose({ question: update.cue.question.id, action: CONCEDE });
  expect([playbill.title, host.home.past()]).toMatchObject(['Mine', { results: [], unfinished: [] }]);
  expect([await host.leave(), user.asked, host.workshop.current.draft]).toEqual([true, [], draft]);
});

it('a scenario is its maker’s own and a friend’s received, until it is lost or forgotten', async () => {
  const [maker, friend] = [newUser(), newUser()];
  await save((await editing(maker)).host);
  copyFileSync(maker.answers.file, friend.answers.file);
  await friend.start().files.open();
  expect([maker, friend].map((user) => user.start().home.past().own[0].listing.origin)).toEqual(['made', 'received']);

  rmSync(friend.answers.file);
  expect(friend.start().home.past().own).toMatchObject([{ state: 'lost' }]);
  const host = maker.start();
  expect(host.home.forget(host.home.past().own[0].scenario).own).toEqual([]);
  expect(readdirSync(maker.folder)).toContain('Côte #1 100%.sandtable');
});

describe.each(RULESETS)('for $id', ({ id: ruleset }) => {
  it('My units are kept from run to run, beside any that cannot be read', () => {
    const user = newUser();
    const file = join(user.folder, 'profile', 'units.json');
    writeFileSync(file, JSON.stringify({ format: 'sandtable-units', version: 1, units: [{ ruleset: 'later' }] }));
    const [{ unit }] = user
      .start()
      .home.catalogue()
      .outfits.find((outfit) => outfit.ruleset === ruleset).palette;
    user.start().workshop.keepUnit({ ruleset, unit: { ...unit, name: 'Rangers' } });
    user.start().workshop.keepUnit({ ruleset, unit: { ...unit, name: 'Rangers', worth: 3 } });
    expect(user.start().workshop.myUnits(ruleset)).toMatchObject([{ unit: { name: 'Rangers', worth: 3 } }]);
    expect(user.start().workshop.dropUnit({ ruleset, id: unit.id })).toEqual([]);
    expect(JSON.parse(readFileSync(file, 'utf8')).units).toEqual([{ ruleset: 'later' }]);
  });

  it('a named set of house rules applies to any scenario, and goes into its saved battle', async () => {
    const user = newUser();
    const host = user.start();
    const { id, value, allowed } = host.home
      .catalogue()
      .outfits.find((outfit) => outfit.ruleset === ruleset)
      .figures.find((cell) => cell.value < cell.allowed.to);
    host.home.keepRules({ ruleset, name: 'Club', figures: { [id]: allowed.to } });
    const later = user.start();
    const { scenario } = later.home.catalogue().listings.find(({ playbill }) => playbill.ruleset === ruleset);
    later.play.start({ scenario, seats: ['human', 'scripted'], houseRules: 'Club' });
    await later.files.save({ rename: true });
    const { opening } = await newUser().start(user.answers.file).files.launched();
    expect(opening.playbill.houseRules).toEqual({ name: 'Club', amendments: [{ id, from: value, to: allowed.to }] });
    expect(later.home.keepRules({ ruleset, name: 'Club', figures: {} }).houseRules).toEqual([]);
  });
});

it('the editor’s own files open as version 1 wrote them', async () => {
  const user = newUser();
  const restore = (name, to) =>
    copyFileSync(new URL(`../frozen/${name}-1.json`, import.meta.url), join(user.folder, 'profile', to));
  mkdirSync(join(user.folder, 'profile', 'drafts'));
  restore('draft', 'drafts/old.json');
  for (const name of ['units', 'house-rules', 'scenarios']) restore(name, `${name}.json`);
  const host = user.start();
  expect(host.home.past()).toMatchObject({
    drafts: [{ draft: 'old', title: 'The Ford' }],
    own: [{ name: 'ford.sandtable', state: 'lost' }],
    houseRules: { 0: { ruleset: 'zones', name: 'Club rules', figures: { 'range.small': 5 } }, length: 5 },
  });
  expect(host.workshop.myUnits('zones')).toMatchObject([
    { unit: { name: 'Rangers', experience: 'veteran', symbol: 'reconnaissance' } },
  ]);
  expect(await host.files.design({ recover: 'old' })).toMatchObject({
    fileName: 'ford.sandtable',
    draft: { sides: [{ units: { length: 1 } }, {}] },
  });
  expect(host.troubles()).toEqual([]);
});

import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { CONCEDE, sameAim } from '../../src/engine/actions.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { matchOf, playOn, sinkOf, whimOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';

const scratch = scratchFolder();
const frozen = (name: string) => join(import.meta.dirname, '..', 'frozen', name);
let profiles = 0;

/** The app on a folder of its own. `user` answers its dialogs, and notes what was asked about. */
function app(folder = scratch.path(String(profiles++))) {
  mkdirSync(folder, { recursive: true });
  const user = { file: join(folder, 'mine.battle'), wish: 'cancel', asked: [] };
  const dialogs = {
    fileToOpen: async () => user.file,
    fileToSave: async () => user.file,
    aboutUnsaved: async (kind) => user.asked.push(kind) && user.wish,
  };
  const host = new Host(dialogs, new Profile(folder, ['en']), null);
  return { host, desk: host.replays, user, folder, saved: () => JSON.parse(readFileSync(user.file, 'utf8')) };
}

function settle(host, update = host.play.proceed()) {
  while (update.cue.do === 'proceed') update = host.play.proceed();
  return update;
}

function play(host, count, action?) {
  for (let made = 0; made < count; made++) {
    const { id, offers } = settle(host).cue.question;
    const whim = whimOf({ actions: offers.map((offer) => offer.action) }, made);
    settle(host, host.play.choose({ question: id, action: action ?? whim }));
  }
}

/** A lone player's battle, some choices in. */
function underWay(ruleset = RULESETS[0], choices = 3) {
  const made = app();
  made.host.begin({ scenario: sinkOf(ruleset), seats: ['human', 'scripted'], seed: 3, dice: 'seeded' });
  play(made.host, choices);
  return made;
}

function writeAtEnd(desk, text) {
  desk.replay();
  desk.caption({ text, hint: null });
  desk.closeReplay();
}

describe.each(RULESETS)('a battle of $id', (ruleset) => {
  it('is as it was after a replay and a what-if, which has its own autosave and no result', async () => {
    const { host, desk, user, saved } = underWay(ruleset, 5);
    await host.files.save({ rename: false });
    const situation = ({ update: { cue, history, undo, viewer } }) => [cue, history, undo, viewer];
    const [before, file] = [situation(host.current.open()), saved()];
    const { viewer, history, bearing } = desk.replay().update;
    expect([viewer, history, bearing.stop, bearing.guarded]).toEqual([0, before[1], bearing.lastStop, true]);
    desk.seek(2);
    expect(desk.branch({ seats: ['human', 'scripted'], dice: 'fresh' }).whatIf).toBe(true);
    play(host, 2);
    expect(host.home.past().unfinished.filter(({ about }) => about.whatIf)).toHaveLength(1);
    user.file += '-branch';
    await host.files.save({ rename: false });
    play(host, 1, CONCEDE);
    expect(host.home.past()).toMatchObject({ results: [], unfinished: { length: 1 } });
    expect((await desk.backToReplay()).update.bearing.stop).toBe(2);
    expect(situation(desk.closeReplay())).toEqual(before);
    user.file = user.file.replace('-branch', '');
    expect([saved(), user.asked]).toEqual([file, []]);
  });

  it('with captions opens as a lesson that asks for the author’s move, and can simply be gone on with', async () => {
    const { host, desk, folder } = underWay(ruleset);
    const summary = host.current.match.summary();
    desk.replay();
    let update = desk.seek(0);
    while (!update.bearing.choice) update = host.play.proceed();
    const right = host.current.showing.replay.choice.action;
    desk.caption({ text: '<b>Which {way}?</b>', hint: 'Not that way' });
    await host.files.save({ rename: false });

    const learner = app(folder);
    const { cue, bearing } = (await learner.host.files.open()).opening.update;
    expect(bearing).toMatchObject({ isLesson: true, choice: null, page: { text: '<b>Which {way}?</b>', hint: null } });
    const { id: question, offers } = cue.question;
    const wrong = offers.find(({ action }) => !sameAim(action, right)).action;
    expect(learner.host.play.choose({ question, action: wrong }).bearing.correction).toBe('Not that way');
    expect(settle(learner.host, learner.host.play.choose({ question, action: right })).cue.do).toBe('rest');
    expect(learner.desk.closeReplay().update).toMatchObject({ cue: { do: 'ask' } });
    expect(learner.host.current.sitting.match.summary()).toEqual(summary);
  });
});

describe('captions and bookmarks', () => {
  it('are edited and deleted, and a file with none has no field for them', async () => {
    const { host, desk, saved } = underWay();
    desk.replay();
    desk.seek(3);
    desk.bookmark();
    desk.caption({ text: 'First', hint: null });
    const { marks } = desk.caption({ text: 'Second', hint: null }).bearing;
    expect(marks.filter(({ stop }) => stop === 3)).toMatchObject([{ kind: 'bookmark' }, { text: 'Second' }]);
    desk.bookmark();
    expect(desk.caption(null).bearing).toMatchObject({ page: null, pages: 0 });
    await host.files.save({ rename: false });
    expect(saved()).not.toHaveProperty('notes');
  });

  it('outlast more play, a crash, and the undoing of their moves', async () => {
    const { host, desk, folder } = underWay();
    writeAtEnd(desk, 'Here');
    const at = host.current.match.answers.length;
    host.play.undo();
    expect(host.current.notes.captions).toEqual([{ at: host.current.match.answers.length, text: 'Here' }]);
    host.play.redo();
    play(host, 2);
    const after = app(folder).host;
    const [{ battle, about }] = after.home.past().unfinished;
    expect((await after.files.resume(battle)).opening.update.bearing).toBeUndefined();
    expect([about.notes, after.current.notes.captions]).toEqual([1, [{ at, text: 'Here' }]]);
  });

  it.each([
    ['leaving', (host) => host.leave()],
    ['playing again', (host) => host.play.again({ swap: false })],
    ['starting a lesson', (host) => host.replays.lesson(host.replays.lessons()[0].id)],
  ])('of a finished battle are asked about before %s', async (_, go) => {
    const { host, desk, user, saved } = underWay();
    writeAtEnd(desk, 'Here');
    play(host, 1, CONCEDE);
    const battle = host.current;
    expect(await go(host)).toBeFalsy();
    expect([host.current === battle, user.asked, host.home.past().unfinished.length]).toEqual([true, ['notes'], 1]);
    user.wish = 'save';
    expect(await go(host)).toBeTruthy();
    expect([saved().notes.captions[0].text, host.home.past().unfinished]).toEqual(['Here', []]);
  });

  it('are asked about when a what-if is left together with its original, and go to the original’s file', async () => {
    const { host, desk, user, saved } = underWay();
    await host.files.save({ rename: false });
    const { answers } = saved();
    desk.replay();
    desk.seek(0);
    desk.bookmark();
    desk.branch({ seats: ['human', 'human'], dice: 'same' });
    user.wish = 'save';
    expect([await host.leave(), user.asked]).toEqual([true, ['notes']]);
    expect(saved()).toMatchObject({ answers, notes: { bookmarks: { length: 1 } } });
  });

  it('of version 1 open whole, as a lesson', async () => {
    const { host, desk, user } = app();
    user.file = frozen('captions-1.battle');
    const { opening, warnings } = await host.files.open();
    expect([warnings, host.current.notes]).toEqual([[], JSON.parse(readFileSync(user.file, 'utf8')).notes]);
    expect(opening.update).toMatchObject({ cue: { do: 'wait' }, bearing: { isLesson: true, parting: null } });
    expect(host.current.match.answers).toContainEqual({ reseed: 7 });
    expect(desk.teach(false).bearing.marks.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['task', 'bookmark']),
    );
  });
});

it('a two-player lesson with secrets opens behind a curtain', async () => {
  const { host, desk, folder } = app();
  const match = playOn(matchOf(sinkOf(RULESETS[0]), 2), ({ answers }) => answers.length >= 10);
  await desk.show(match);
  desk.seek(0);
  desk.caption({ text: 'Look', hint: null });
  await host.files.save({ rename: false });
  const later = app(folder).host;
  expect((await later.files.open()).opening.update.cue).toEqual({ do: 'curtain', side: match.decision.side });
  expect(later.play.proceed()).toMatchObject({
    cue: { do: 'wait' },
    bearing: { page: { text: 'Look' }, guarded: true },
  });
});

describe('a lesson that ships', () => {
  const finishedIn = (folder) =>
    app(folder)
      .desk.lessons()
      .flatMap(({ id, finished }) => (finished ? id : []));

  it('is ticked once it is followed to its end, leaves no autosave, and can be played on', async () => {
    const { host, desk, folder } = app();
    const { id } = desk.lessons()[1];
    let { update } = await desk.lesson(id);
    while (update.cue.do !== 'rest') {
      expect(host.profile.lessons.all()).toEqual([]);
      update = update.cue.do === 'ask' ? host.kept(desk.showMe()) : host.play.proceed();
    }
    expect([finishedIn(folder), host.home.past().unfinished]).toEqual([[id], []]);
    desk.branch({ seats: ['human', 'scripted'], dice: 'fresh' });
    expect(host.play.undo()).toEqual({ refusal: { key: 'refusal.nothingToUndo' } });
    play(host, 1);
    expect(host.home.past().unfinished).toHaveLength(1);
  });

  it('stays ticked in a profile of version 1', () => {
    const { folder } = app();
    copyFileSync(frozen('lessons-1.json'), join(folder, 'lessons.json'));
    expect(finishedIn(folder)).toEqual([
      'zones/lessons/1-terrain-and-cover',
      'battalions/lessons/3-the-column-goes-in',
    ]);
  });
});

import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { dispatch } from '../../electron/host/api.ts';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { shiftIn, verdictOn, wholePercent } from '../../renderer/lab/verdict.ts';
import { bandsFor } from '../../src/art/overlays/heat.ts';
import { differenceOf, shareOf } from '../../src/lab/intervals.ts';
import { setAt } from '../../src/scenario/edit/draft.ts';
import { SKIRMISH } from '../lab/skirmish.ts';
import { scratchFolder } from '../support/folder.ts';
import { scenarioData } from '../support/sketch.ts';

const scratch = scratchFolder();
const series = { players: ['scripted', 'random'], seed: 7, games: 3 };
let profiles = 0;

/** A draft with an unsaved edit. `dialog.file` is what the user picks; any question about unsaved work is refused. */
async function inTheLab() {
  const [folder, dialog] = [scratch.path(String(profiles++)), { file: null }];
  mkdirSync(folder);
  const pick = async () => dialog.file;
  const dialogs = { fileToOpen: pick, fileToSave: pick, aboutUnsaved: async () => 'cancel' };
  const host = new Host(dialogs, new Profile(folder, ['en']), null);
  const opened = await host.files.design({ draft: scenarioData(SKIRMISH) });
  const draft = setAt(opened.draft, ['sides', 0, 'units', 0, 'name'], '=1+1');
  await host.workshop.review(draft);
  return { host, lab: host.lab, draft, dialog };
}

describe('the lab’s desk', () => {
  it('replays a battle as it was played, and leaves the unsaved draft in hand and no result behind', async () => {
    const { host, lab, draft } = await inTheLab();
    const { seed, seats, winner, turns, actions } = (await lab.labRun({ draft, series })).records[2];
    const opening = await lab.labReplay({ draft, seed, seats });
    expect([seed, opening.update.bearing.stop, opening.update.bearing.parting]).toEqual([9, 0, null]);
    expect(host.current.match.summary()).toMatchObject({ finished: true, winner, turns, actions });
    expect(await host.leave()).toBe(true);
    expect(host.workshop.current).toMatchObject({ draft, unsaved: true });
    expect(host.home.past()).toMatchObject({ results: [], unfinished: [] });
  });

  it('stops when the window leaves it, and keeps the battles that were finished', async () => {
    const { host, lab, draft } = await inTheLab();
    const running = lab.labRun({ draft, series: { ...series, games: 100_000 } });
    await vi.waitUntil(() => lab.labProgress().summaries?.[0].games, { timeout: 60_000 });
    lab.labShown(false);
    const { cancelled, records, summary } = await running;
    expect([cancelled, records.length > 0, summary.games, lab.labProgress()]).toEqual([true, true, records.length, {}]);

    const replaying = lab.labReplay({ draft, seed: 1, seats: series.players });
    lab.labCancel();
    expect([await replaying, host.current]).toEqual([null, null]);
  });

  it('saves the last results that it has, with names as text, and never over a scenario', async () => {
    const { host, lab, draft, dialog } = await inTheLab();
    await lab.labRun({ draft, series });
    const stillborn = lab.labRun({ draft, series });
    lab.labCancel();
    expect((await stillborn).records).toEqual([]);
    expect(await lab.labCsv('battles')).toBe(null);

    dialog.file = scratch.path('table.csv');
    const saved = async (table) => (await lab.labCsv(table)) && readFileSync(dialog.file, 'utf8');
    expect((await saved('battles')).trim().split('\n')).toHaveLength(1 + series.games);
    expect(await saved('units')).toContain("'=1+1");

    dialog.file = scratch.write('precious.sandtable', scenarioData(SKIRMISH));
    expect((await dispatch(host, 'labCsv', 'units')).error).toContain('precious.sandtable');
    expect(JSON.parse(readFileSync(dialog.file, 'utf8'))).toEqual(scenarioData(SKIRMISH));
  });

  it('gives the draft’s file as it was saved, and names the fault in a file or a draft that cannot be played', async () => {
    const { host, lab, draft, dialog } = await inTheLab();
    dialog.file = scratch.path('mine.sandtable');
    await host.workshop.saveDraft({ rename: false });
    const faulty = setAt(draft, ['sides', 0, 'units', 0, 'at'], '99,99');
    await host.workshop.review(faulty);
    expect(await lab.labVersion('saved')).toMatchObject({ fileName: 'mine.sandtable', draft });
    expect((await dispatch(host, 'labRun', { draft: faulty, series })).error).toContain('99,99');
    dialog.file = scratch.write('broken.sandtable', faulty);
    expect((await dispatch(host, 'labVersion', 'file')).error).toMatch(/broken\.sandtable.*99,99/);
  });
});

it.each([
  [0, 0, 'drawn', 1],
  [3, 4, 'open', 0],
  [200, 400, 'even', 0],
  [540, 1000, 'even', 0],
  [170, 400, 'edge', 1],
  [340, 400, 'lopsided', 0],
  [60, 400, 'lopsided', 1],
])('%i wins in %i decided battles are called %s', (wins, decided, kind, side) => {
  expect(verdictOn(shareOf(wins, decided), decided)).toMatchObject({ kind, side });
});

it('two shares that make a whole are printed as 100', () => {
  const sums = Array.from({ length: 401 }, (_, wins) => wholePercent(wins / 400) + wholePercent((400 - wins) / 400));
  expect([new Set(sums), wholePercent(0.467)]).toEqual([new Set([100]), 47]);
});

it('a comparison speaks of the side that gained, unless only the other’s change is beyond chance', () => {
  expect(shiftIn([differenceOf(0, 30, 100), differenceOf(30, 0, 100)])).toMatchObject({ side: 1, isSure: true });
  expect(shiftIn([differenceOf(0, 30, 100), differenceOf(1, 0, 100)])).toMatchObject({ side: 0, isSure: true });
  expect(shiftIn([differenceOf(6, 5, 100), differenceOf(5, 6, 100)])).toMatchObject({ side: 0, isSure: false });
});

it.each([
  [3.2, [1, 2, 3, 4]],
  [0.6, [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]],
  [0.0007, [0.0002, 0.0004, 0.0006, 0.0008]],
  [0, []],
])('a heat map whose most is %d has round bands that hold it', (most, limits) => {
  expect(bandsFor(new Map([[0, most]])).map(({ upTo }) => upTo)).toEqual(limits);
});

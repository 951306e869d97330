import { deepStrictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { decide, finish } from './novice.ts';
import { rowOfZones } from './small-maps.ts';
import { listed, sandtable, test } from './window.ts';

async function firstBattle(launch, options) {
  const window = await launch();
  await window.button('Start here').click();
  await window.begin(options);
  return window;
}

test('each scenario’s card shows its map once it is scrolled to', async ({ launch }) => {
  const { page } = await launch();
  const pictures = page.locator('.scenario canvas');
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0;
  await pictures.first().waitFor();
  for (const picture of await pictures.all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect.poll(() => picture.evaluate(isPainted)).toBe(true);
  }
});

test('the first battle is played by mouse to its result, and ends alike from a save in its middle after a restart', async ({
  launch,
  folder,
}) => {
  const [middle, unbroken, resumed] = ['Fière #1, 50% 戦.battle', 'unbroken.battle', 'resumed.battle'].map((name) =>
    join(folder, name),
  );
  const before = await firstBattle(launch, { seed: 11, speed: 'fast' });
  const inMidActivation = async () =>
    /^Turn [2-9]/.test(await before.page.locator('.turn').innerText()) &&
    /to spend/.test(await before.prompt.innerText());
  let decisions = 0;
  for (; decisions < 6; decisions++) await decide(before);
  await before.setSpeed('instant');
  for (; !(await inMidActivation()); decisions++) await decide(before);
  await before.answerDialogs({ file: middle });
  await before.button('Save').click();
  await expect(before.page.getByRole('status').last()).toHaveText('Saved as Fière #1, 50% 戦.battle');
  const saved = await before.situation();
  expect(decisions + (await finish(before))).toBeLessThanOrEqual(70);
  await expect(before.log).toContainText('fired');
  await expect(before.log.locator('> li').last()).toBeInViewport();

  const whole = await before.save(unbroken);
  const { finished, winner } = sandtable('replay', unbroken);
  const { sides } = whole.scenario;
  expect(finished).toBe(true);
  await expect(before.page.getByRole('dialog')).toContainText(
    winner === null ? 'A draw' : `victory: ${sides[winner].name.en ?? sides[winner].name}`,
  );
  await before.button('Play again').click();
  await expect(before.page.locator('.turn')).toHaveText(/^Turn 1 of/);
  await before.close();

  const after = await launch();
  await after.answerDialogs({ file: middle });
  await after.button('Open a battle').click();
  await after.setSpeed('instant');
  expect(await after.situation()).toEqual(saved);
  await finish(after);
  expect(await after.save(resumed)).toEqual(whole);
});

for (const { id, file } of new Map(listed().map((entry) => [entry.ruleset, entry])).values()) {
  test(`the computer plays both sides of ${id}, its ruleset’s largest, as it does on the command line`, async ({
    launch,
    folder,
  }) => {
    const window = await launch(file);
    await window.begin({ seed: 8, seats: ['Computer', 'Computer'] });
    const played = join(folder, 'played.battle');
    sandtable('play', id, '--players', 'scripted,scripted', '--seed', '8', '--save', played);
    deepStrictEqual(await window.save(join(folder, 'watched.battle')), JSON.parse(readFileSync(played, 'utf8')));
  });
}

test('a broken file is named with its place and cause, and the battle in hand is kept', async ({ launch, folder }) => {
  const window = await firstBattle(launch, { seed: 2 });
  await decide(window);
  const before = await window.situation();
  const file = rowOfZones(folder, {
    zones: { Camp: '..', Post: '..' },
    blue: [{ name: 'Squad', at: 'Cmap' }],
    red: [],
  });
  const line =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((text) => text.includes('Cmap')) + 1;

  await window.answerDialogs({ file });
  await window.menu('open');
  await expect(window.page.getByRole('dialog')).toContainText(
    `${file}: line ${line}, sides[0].units[0].at: Unknown place "cmap". Did you mean "camp"?`,
  );
  await window.button('Close').last().click();

  const cut = join(folder, 'cut.battle');
  await window.save(cut);
  writeFileSync(cut, readFileSync(cut, 'utf8').slice(0, -200));
  await window.menu('open');
  await expect(window.page.getByRole('dialog')).toContainText(/cut\.battle: line \d+, column \d+: /);
  await window.button('Close').last().click();

  await window.answerDialogs({ file: join(folder, 'nowhere', 'lost.battle') });
  await window.menu('saveAs');
  await expect(window.page.getByRole('dialog', { name: 'The battle was not saved' })).toContainText(
    'no such file or folder',
  );
  await window.button('Close').last().click();
  expect(await window.situation()).toEqual(before);
  await decide(window);
  expect(await window.situation()).not.toEqual(before);
});

test('leaving or closing a battle that could not be autosaved asks first', async ({ launch, folder }) => {
  const window = await firstBattle(launch, { seed: 2 });
  writeFileSync(join(folder, 'profile', 'unfinished'), 'a file in the way');
  await decide(window);
  await expect(window.page.getByRole('dialog')).toContainText('not being kept automatically');
  await window.button('Close').last().click();
  const before = await window.situation();
  await window.answerDialogs({ button: 2 });
  await window.button('Scenarios').click();
  await window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  expect(await window.situation()).toEqual(before);

  const file = join(folder, 'kept.battle');
  await window.answerDialogs({ file, button: 0 });
  await Promise.all([
    window.app.waitForEvent('close'),
    window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()),
  ]);
  expect(sandtable('replay', file)).toMatchObject({ finished: false, turns: 1 });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { SKIRMISH } from '../lab/skirmish.ts';
import { scenarioData } from '../support/sketch.ts';
import { expectAccessible, expectAllInReach } from './audit.ts';
import { test } from './window.ts';

const NAME = '<b>Rifles</b>';
const LOPSIDED = {
  ...SKIRMISH,
  blue: { ...SKIRMISH.blue, b3: { at: 0, name: NAME } },
  triggers: [{ id: 'massacre', when: { is: 'chance', percent: 0 }, effects: { do: 'message', text: 'Never' } }],
};

test('the lab runs, is cancelled, replays a battle, balances and compares', async ({ launch, folder }) => {
  const file = join(folder, 'lopsided.sandtable');
  writeFileSync(file, JSON.stringify(scenarioData(LOPSIDED)));
  const window = await launch();
  const { page } = window;
  const [panel, bar] = [page.getByRole('tabpanel'), page.locator('.run-bar')];
  const open = (name) => page.getByRole('tab', { name }).click();
  const played = async () => Number(await panel.locator('[data-games]').getAttribute('data-games'));
  const idle = () => page.locator('.lab[data-job="none"]').waitFor({ timeout: 0 });

  await window.answerDialogs({ file });
  await window.button(/^Lab$/).click();
  await window.button('Another file…').click();

  // Results come while it runs, and a cancelled run keeps them.
  await bar.getByLabel('Battles').fill('100000');
  await bar.getByRole('button', { name: 'Run' }).click();
  await expect(panel).toContainText('lopsided in favour of Blue');
  await expect(bar).toContainText('of 100,000 battles');
  const soFar = await played();
  await bar.getByRole('button', { name: 'Cancel' }).click();
  await expect(panel).toContainText('The run of 100,000 was cut short');
  const games = await played();
  expect(games).toBeGreaterThanOrEqual(soFar);
  await expect(panel.locator('[data-never="true"]')).toContainText('massacre');
  await expect(page.locator('.heat-key')).toContainText('Most:');
  await expectAccessible(window);

  await open('Units');
  await expect(panel.getByRole('rowheader', { name: NAME })).toBeVisible();

  // A battle opens as a replay, which leads back to the list as it was.
  await open('Battles');
  await expect(panel.getByRole('combobox')).toContainText(`All (${games.toLocaleString('en')})`);
  await panel.getByRole('combobox').selectOption('0');
  await panel.getByRole('button', { name: 'Points' }).click();
  const list = await panel.innerText();
  const battle = panel.getByRole('button', { name: 'Watch battle' }).first();
  await battle.click();
  await expect(page.locator('.battle')).toContainText('Step 0 of');
  await window.button('Close the replay').click();
  await expect(battle).toBeFocused();
  expect(await panel.innerText()).toBe(list);

  // An offer is one edit, made in the editor.
  await bar.getByLabel('Battles').fill('50');
  await open('Balance');
  await window.button('Balance this').click();
  await page.locator('.lab-offer').first().waitFor({ timeout: 0 });
  await expect(panel).toContainText('not a proof');
  await expectAccessible(window);
  await expectAllInReach(window);
  await window.button('Apply').first().click();
  await expect(page.locator('.editor .file-state')).toContainText('edited');

  await window.menu('lab');
  await open('Results');
  await expect(panel).toContainText('Out of date');
  expect(await played()).toBe(games);
  await open('Compare');
  await window.button('The version that was run before').click();
  await expect(panel).toContainText(/share of wins for Red by \+\d+ points/);
  await idle();
  await expect(page.locator('.stale')).toHaveCount(0);

  await window.button('Back to the editor').click();
  await window.button('Undo').click();
  await expect(page.locator('.editor .file-state')).toHaveText('lopsided.sandtable');
});

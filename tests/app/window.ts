import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { inMain, KeptProcess, ROOT, startApp } from './electron.ts';

export { ROOT };

export const NODE = process.env.SANDTABLE_NODE ?? process.execPath;

/** Runs the built command on the user's own Node, and gives its JSON. */
export const sandtable = (...words) =>
  JSON.parse(execFileSync(NODE, [join(ROOT, 'dist', 'sandtable.js'), ...words, '--json'], { encoding: 'utf8' }));

/** What `sandtable list` gives. The runner asks once, as it loads the tests, and its workers inherit the answer. */
export function listed() {
  process.env.SANDTABLE_LISTED ??= JSON.stringify(sandtable('list'));
  return JSON.parse(process.env.SANDTABLE_LISTED);
}

/** The real app, driven as a player drives it. The map's legend says where things are; the mouse then clicks the canvas. */
export class SandtableWindow {
  constructor(app, page, errors = []) {
    this.errors = errors;
    this.app = app;
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  inMain(work, argument?) {
    return inMain(this.app, work, argument);
  }

  resize(width, height) {
    return this.inMain(
      ({ BrowserWindow }, { isProjector, size }) => {
        // The presenter's window was made first, and may not have its page yet.
        const window = BrowserWindow.getAllWindows()
          .sort((a, b) => a.id - b.id)
          .at(isProjector ? -1 : 0);
        window.setFullScreen(false);
        window.setContentSize(...size);
      },
      { isProjector: this.page.url().endsWith('projector.html'), size: [width, height] },
    );
  }

  /** Switches the projector on, and gives its window at 1280 x 720. */
  async projector() {
    const [page] = await Promise.all([this.app.waitForEvent('window'), this.menu('projector')]);
    const projector = new SandtableWindow(this.app, page, this.errors);
    // It leaves its mark on the process, which it keeps from sleeping.
    this.mayBeKept = false;
    await page.locator('.projector').first().waitFor();
    await projector.resize(1280, 720);
    await page.waitForFunction(() => innerWidth === 1280 && innerHeight === 720);
    return projector;
  }

  /** Answers the system's dialogs, which Playwright cannot click. `button` is Save, Don't save or Cancel, from 0. */
  answerDialogs({ file, button = 1 }) {
    return this.inMain(
      ({ dialog }, answers) => {
        dialog.showOpenDialog = async () => ({
          canceled: !answers.file,
          filePaths: answers.file ? [answers.file] : [],
        });
        dialog.showSaveDialog = async () => ({ canceled: !answers.file, filePath: answers.file });
        dialog.showMessageBox = async () => ({ response: answers.button });
      },
      { file, button },
    );
  }

  menu(id) {
    return this.inMain(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);
  }

  /** Saves the battle under a new name, and gives what was written. */
  async save(file) {
    await this.answerDialogs({ file });
    await this.menu('saveAs');
    await expect.poll(() => existsSync(file)).toBe(true);
    return JSON.parse(readFileSync(file, 'utf8'));
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  /** From the briefing. `seats` are the labels of the two sides' players; `curtain` is the side for which one must fall. */
  async begin({ seed, seats = ['Player', 'Computer'], speed = 'instant', curtain, level = 'scripted' }) {
    for (const [side, name] of seats.entries())
      await this.page.getByRole('radiogroup').nth(side).getByRole('radio', { name }).check();
    for (const menu of await this.page.locator('.level select').all()) await menu.selectOption(level);
    await this.page.getByLabel('Dice seed').fill(String(seed));
    await this.button(/(Begin|Watch) the battle/).click();
    if (curtain) {
      await expect(this.page.locator('.curtain')).toContainText(`Over to ${curtain}`);
      await this.button('Show my side').click();
    }
    if (speed) await this.setSpeed(speed);
  }

  async setSpeed(speed) {
    await this.page.locator('.top-bar').getByLabel('Speed').selectOption(speed);
    await this.ready();
  }

  /**
   * Waits until the battle waits for the player, or is over, and the counters have come to rest. That can take a whole
   * battle between computers, so only the test's own limit applies.
   */
  async ready() {
    await this.page.evaluate(async () => {
      const isReady = () => document.querySelector('.battle[aria-busy="false"]')?.checkVisibility();
      while (!isReady()) await new Promise((done) => setTimeout(done, 10));
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
  }

  counter(name) {
    return this.page.locator(`.map-legend [data-counter="${name}"]`);
  }

  place(name) {
    return this.page.locator(`.map-legend [data-place="${name}"]`);
  }

  async litPlaces() {
    const places = await this.page
      .locator('.map-legend [data-place]')
      .evaluateAll((all) => all.map((one) => one.dataset.place));
    return places.sort();
  }

  async hover(entry) {
    const { x, y } = await entry.boundingBox();
    await this.page.mouse.move(x, y);
  }

  async clickOnMap(entry) {
    const { x, y } = await entry.boundingBox();
    await this.page.mouse.click(x, y);
    await this.ready();
  }

  /** Presses a button of the menu on the map, or else of the action bar. */
  async press(name) {
    await this.page.locator('.map-pane, .action-bar').getByRole('button', { name }).first().click();
    await this.ready();
  }

  async activate(name) {
    await this.clickOnMap(this.counter(name));
    await this.press(`Activate ${name}`);
  }

  get prompt() {
    return this.page.locator('.prompt');
  }

  get log() {
    return this.page.locator('.log');
  }

  /** What the player sees of the battle. */
  async situation() {
    const counters = this.page.locator('.map-legend [data-counter]');
    return {
      map: await counters.evaluateAll((all) =>
        all.map(({ dataset }) => [dataset.counter, dataset.at, dataset.marks.replace(/ ?hit/, '')]),
      ),
      log: await this.log.innerText(),
      prompt: await this.prompt.innerText(),
    };
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.ready();
  }

  /** Changes settings on their sheet. Each is given by its label, with an option's label or a switch's state. */
  async prefer(choices) {
    await this.menu('settings');
    const sheet = this.page.locator('dialog.settings');
    for (const [label, choice] of Object.entries(choices)) {
      if (typeof choice === 'boolean') await sheet.getByLabel(label).setChecked(choice);
      else await sheet.getByRole('combobox', { name: label }).selectOption({ label: choice });
    }
    await this.page.keyboard.press('Escape');
    await sheet.waitFor({ state: 'detached' });
  }

  async close() {
    await this.answerDialogs({});
    await this.app.close();
  }
}

/**
 * What a new profile starts with, whatever the machine's language. Most tests have no use for warnings, sounds or an
 * opponent that thinks.
 */
export const TEST_SETTINGS = {
  format: 'sandtable-settings',
  version: 1,
  language: 'en',
  warn: false,
  sound: false,
  level: 'scripted',
};

/**
 * `folder` is a scratch folder, with the app's own files in `profile`. `launch(file, { settings, env, flags })`
 * starts the app; with `settings: null` it is as on first use. It has a new process if it is given an `env` or `flags`, or
 * is not the test's first. The test fails if a page reports an error.
 */
export const test = base.extend({
  kept: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      // The process goes on writing in the profile that it started with, so no folder is removed before it ends.
      const kept = Object.assign(new KeptProcess(), { folder: mkdtempSync(join(tmpdir(), 'sandtable-')) });
      await use(kept);
      await kept.end();
      rmSync(kept.folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
  folder: ({ kept }, use) => use(mkdtempSync(join(kept.folder, 'test-'))),
  launch: async ({ folder, kept }, use) => {
    const opened = [];
    await use(async (file, { settings = {}, ...options } = {}) => {
      const profile = join(folder, 'profile');
      if (opened.length === 0 && settings) {
        mkdirSync(profile, { recursive: true });
        writeFileSync(join(profile, 'settings.json'), JSON.stringify({ ...TEST_SETTINGS, ...settings }));
      }
      const isUsual = !options.env && !options.flags;
      const { app, page } = await (isUsual && opened.length === 0
        ? kept.open(profile, file)
        : startApp(profile, file, options));
      opened.push(Object.assign(new SandtableWindow(app, page), { mayBeKept: isUsual }));
      return opened.at(-1);
    });
    for (const window of opened.filter(({ page }) => !page.isClosed())) {
      await window.answerDialogs({});
      await (window.mayBeKept && !kept.idle ? kept.keep(window) : window.app.close());
    }
    expect(opened.flatMap((window) => window.errors)).toEqual([]);
  },
});

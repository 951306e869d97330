import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Profile } from '../../electron/profile/profile.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { resumeBattle } from '../../src/match/saving/loading.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { loadScenario } from '../../src/scenario/library.ts';
import { readChecked } from '../../src/scenario/scenario.ts';
import { test } from './window.ts';

/**
 * Runs in the page. It makes choices or edits as fast as the app answers, and saves after every third, so that most
 * moments fall in or near a write. Each is announced once the app has taken it.
 */
async function toil({ edits, lot }) {
  const ask = async (name, input) => {
    const reply = await globalThis.sandtable.request(name, input);
    if (reply.error || reply.troubles) console.error(JSON.stringify(reply));
    return reply.value;
  };
  const scenario = lot % (await ask('catalogue')).listings.length;
  const draft = edits && (await ask('design', { scenario })).draft;
  let update = edits || (await ask('start', { scenario, seats: ['human', 'scripted'], seed: lot })).update;
  for (let step = 1; ; step++) {
    while (update.cue?.do === 'proceed') update = await ask('proceed');
    if (edits) await ask('review', { ...draft, subtitle: String(step) });
    else {
      const { id, offers } = update.cue.question;
      update = await ask('choose', { question: id, action: offers[(lot + step * 7) % offers.length].action });
    }
    console.log(`done ${step}`);
    if (step % 3 > 0) continue;
    await ask(edits ? 'saveDraft' : 'save', { rename: false });
    console.log(`saved ${step}`);
  }
}

function choicesIn(file) {
  const { read, warnings } = readChecked(readDocument(file), resumeBattle);
  expect(warnings).toEqual([]);
  return read.decisionsOf(0);
}

for (let kill = 0; kill < Number(process.env.SANDTABLE_KILLS ?? 2); kill++) {
  const edits = kill % 2 === 1;
  test(`kill ${kill + 1}, while it ${edits ? 'edits' : 'plays'} and saves, loses nothing that the app had taken`, async ({
    launch,
    folder,
  }) => {
    const window = await launch(undefined, { env: {} });
    const file = join(folder, 'mine');
    await window.button('Start here').waitFor();
    await window.answerDialogs({ file: `${file}.kept` });
    const told = { done: 0, saved: 0 };
    window.page.on('console', (message) => {
      const [what, step] = message.text().split(' ');
      told[what] = Number(step);
    });
    const toiling = window.page.evaluate(toil, { edits, lot: stir(kill, 0) % 1000 }).catch(() => {});
    await window.page.waitForEvent('console');
    await new Promise((resolve) => setTimeout(resolve, stir(kill, 1) % 500));
    await Promise.all([window.page.waitForEvent('close'), window.app.process().kill('SIGKILL'), toiling]);

    const { recovery, autosaves, troubles } = new Profile(join(folder, 'profile'), []);
    const stepsIn = edits ? (path) => Number(loadScenario(path).file.subtitle) : choicesIn;
    const saved = existsSync(`${file}.kept`) ? stepsIn(`${file}.kept`) : 0;
    const kept = edits
      ? recovery.all().map(({ draft }) => Number(recovery.read(draft).draft.subtitle))
      : autosaves.all().map(({ battle }) => choicesIn(autosaves.fileOf(battle)));
    expect(troubles).toEqual([]);
    expect(saved).toBeGreaterThanOrEqual(told.saved);
    expect(Math.max(saved, ...kept)).toBeGreaterThanOrEqual(Math.max(1, told.done));
  });
}

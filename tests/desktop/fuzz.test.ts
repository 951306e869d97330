import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { loadMapping } from '../../src/exchange/import/mapping.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { FileError } from '../../src/scenario/files/findings.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { playOn, sinkOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { changed, mutants } from '../support/mutation.ts';

const scratch = scratchFolder();
const frozen = (name) => JSON.parse(readFileSync(join(import.meta.dirname, '..', 'frozen', name), 'utf8'));
let profiles = 0;

async function playing(host, file) {
  const { listing } = await host.files.load(file);
  if (listing) host.play.start({ scenario: listing.scenario, seats: ['human', 'human'], seed: 1 });
  const { match } = host.current;
  const given = match.answers.length;
  playOn(match, ({ answers }) => answers.length > given + 5);
  host.current.open();
}

const starting = (host) => [host.home.past(), host.replays.lessons(), host.workshop.myUnits('zones')];

/** Each sample, where it lies in a profile, and how it is used. */
const READERS = [
  ...RULESETS.map((ruleset) => [`${ruleset.id}.sandtable`, JSON.parse(scenarioText(sinkOf(ruleset).file)), playing]),
  ...RULESETS.map(({ id }) => [`${id}.battle`, frozen(`${id}-1.battle`), playing]),
  ...['captions-1.battle', 'umpire-1.battle', 'free-table-1.battle'].map((name) => [name, frozen(name), playing]),
  ['lesson.json', frozen('lesson-1.json'), (host, file) => host.files.load(file)],
  ['tiles.mapping', frozen('mapping-1.json'), (_, file) => loadMapping(file)],
  ['drafts/old.json', frozen('draft-1.json'), (host) => starting(host) && host.files.design({ recover: 'old' })],
  ...['settings', 'house-rules', 'units', 'results', 'lessons', 'scenarios', 'recent'].map((name) => [
    `${name}.json`,
    frozen(`${name}-1.json`),
    starting,
  ]),
];

it.each([
  ['units', ['units', 0, 'ruleset'], { toString: 1 }, []],
  [
    'results',
    ['results', 0, 'ended'],
    'soon',
    [expect.stringContaining('ended: Found "soon", which does not fit here.')],
  ],
])('%s.json may hold anything at %j', (name, path, value, troubles) => {
  const folder = scratch.path(name);
  mkdirSync(folder);
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(changed(frozen(`${name}-1.json`), path, value)));
  const host = new Host({}, new Profile(folder, ['en']), null);
  starting(host);
  expect(host.troubles()).toEqual(troubles);
});

it.each(READERS)('%s with any one part changed is used, or complained of in words', async (name, sample, use) => {
  const property = fc.asyncProperty(mutants(sample), async (data) => {
    const folder = scratch.path(String(profiles++));
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(data));
    const host = new Host({}, new Profile(folder, ['it']), null);
    const complaints = [];
    try {
      await use(host, file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      complaints.push(host.explain(error));
    }
    expect([...complaints, ...host.troubles()].join()).not.toMatch(/undefined|\[object|Invalid|\[\w+\.\w+\]/);
  });
  await fc.assert(property, { seed: 12, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 10) });
});

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ROOM_TO_PLAY } from '../../src/opponent/simulation.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { packageFolder, shippedScenarios } from '../../src/scenario/library.ts';
import { report, rounded } from './report.ts';

const FIRST_BATTLE = 'zones/first-battle';
const SCENARIOS = shippedScenarios().map(({ id }) => id);

/** Each figure has a new thread, with the heap of the lab's, so that none gains or suffers from what ran before. */
async function measure(name: string, terms = {}) {
  const options = { workerData: { name, terms }, resourceLimits: ROOM_TO_PLAY };
  const worker = new Worker(new URL('worker.js', import.meta.url), options);
  const [figures] = await once(worker, 'message');
  await worker.terminate();
  return figures;
}

const run = (script: string, words: string[], options = {}) =>
  execFileSync(process.execPath, [script, ...words], { cwd: packageFolder(), maxBuffer: Infinity, ...options });

const gamesIn = ({ games }) => `${rounded(games)} games/s`;

async function play(player: string, targetFor: (id: string) => number) {
  const toy = await measure('toyPlay');
  console.log(`The baseline is a toy on boardgame.io, played at random: ${gamesIn(toy)}`);
  for (const id of SCENARIOS) {
    const ours = await measure('play', { id, player });
    const [figure, baseline, target] = [ours.actions, toy.actions, { atLeast: targetFor(id) }];
    report([{ work: `${player}, ${id}`, figure, unit: 'actions/s', baseline, target, note: gamesIn(ours) }]);
  }
}

function secondsFor(games: number, workers: number) {
  const words = ['simulate', FIRST_BATTLE, '--players', 'scripted,scripted', '--seed', '1', '--json'];
  const terms = ['--games', String(games), '--workers', String(workers)];
  return JSON.parse(run(join('dist', 'sandtable.js'), [...words, ...terms], { stdio: 'pipe' })).seconds;
}

const PARTS = {
  random: () => play('random', (id) => (id.startsWith('zones/') ? 10 : 3)),
  scripted: () => play('scripted', () => 1),

  async search() {
    const { playouts: baseline } = await measure('toySearch');
    console.log("The baseline is boardgame.io's search on the toy, with playouts of 50 actions at random");
    for (const [name, work] of [
      ['randomPlayouts', 'random playouts, the first battle'],
      ['searchPlayouts', "the search's own playouts, the first battle"],
    ]) {
      const { playouts } = await measure(name, { id: FIRST_BATTLE });
      report([{ work, figure: playouts, unit: 'of 50/s', baseline, target: { atLeast: 10 } }]);
    }
  },

  lab() {
    const GAMES = 6000;
    const [one, two] = [1, 2].map((workers) => GAMES / secondsFor(GAMES, workers));
    report([
      {
        work: `two workers against one, ${GAMES} games`,
        figure: two,
        unit: 'games/s',
        baseline: one,
        target: { atLeast: 1.7 },
      },
      {
        work: '1,000 scripted games of the first battle',
        figure: secondsFor(1000, 2),
        unit: 's',
        target: { atMost: 30 },
      },
    ]);
  },

  async ground() {
    console.log("The baseline is the same work on honeycomb-grid's objects");
    for (const [name, work, unit] of [
      ['reaches', 'reach, with 8 points', 'searches'],
      ['sights', 'sight, up to 20 hexes', 'lines'],
    ]) {
      const [ours, theirs] = [await measure(name, { by: 'board' }), await measure(name, { by: 'honeycomb' })];
      report([{ work, figure: ours[unit], unit: `${unit}/s`, baseline: theirs[unit], target: { atLeast: 30 } }]);
    }
  },

  async scale() {
    console.log('The baseline is 600 hexes and 20 units, and the figure is for ten times as many');
    for (const { id: ruleset } of RULESETS) {
      for (const player of ['random', 'scripted']) {
        const { one: baseline, ten: figure } = await measure('costsAtScale', { ruleset, player });
        report([{ work: `an action, ${player}, ${ruleset}`, figure, unit: 'µs', baseline, target: { atMost: 3 } }]);
      }
    }
  },

  async odds() {
    for (const { id: ruleset } of RULESETS) {
      const ids = SCENARIOS.filter((id) => id.startsWith(`${ruleset}/`));
      const { count, estimates, late, longest } = await measure('previews', { ids });
      const note = `${count} previews, ${estimates} estimated, the longest ${Math.round(longest)} ms`;
      report([
        { work: `odds at the 99th percentile, ${ruleset}`, figure: late, unit: 'ms', target: { atMost: 16 }, note },
      ]);
    }
  },

  window() {
    const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'tests/benchmark'];
    run(join('dist', 'with-electron.js'), ['--as-node', '--display', ...playwright], { stdio: 'inherit' });
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`The benchmark has no part "${unknown}". Its parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
const runtime = process.versions.electron ? `Electron ${process.versions.electron}` : `Node ${process.versions.node}`;
console.log(`${runtime}, on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]();
}

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { item } from '../../src/board/basics.ts';
import type { Launcher } from '../../src/cli/commands/open.ts';
import { run } from '../../src/cli/program.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { loadScenario, packageFolder, shippedScenarios } from '../../src/scenario/library.ts';
import { matchOf, playOn, range } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { changed } from '../support/mutation.ts';
import { type Sketch, scenarioData, scenarioOf } from '../support/sketch.ts';

const noDisplay: Launcher = async () => null;

async function sandtable(words: string[], launch = noDisplay) {
  const said = { out: '', error: '' };
  const code = await run(words, { out: (text) => (said.out += text), error: (text) => (said.error += text) }, launch);
  return { code, ...said };
}

/** Standard output, which must be one JSON value, of a command that must exit with this code. */
async function json(words: string[], exitCode = 0) {
  const { code, out } = await sandtable([...words, '--json']);
  expect(code, out).toBe(exitCode);
  return JSON.parse(out);
}

const folder = scratchFolder();
const sketch: Sketch = {
  title: 'The Mill',
  ground: ['wood+road open+road+2 field open wood', 'open -- open open building'],
  turns: 3,
  blue: { a: { at: 0 }, b: { at: 0, type: 'light' } },
  red: { x: { at: 4 }, y: { at: 4, type: 'light' } },
  victory: { objectives: [{ id: 'mill', at: '2,0', points: 1 }] },
};
const mill = folder.write('mill.sandtable', scenarioData(sketch));
const broken = folder.write('broken.sandtable', scenarioData({ ...sketch, turns: 0 }));
const missing = folder.path('missing.json');
const shipped = shippedScenarios();

describe('list', () => {
  it('gives each ruleset’s scenarios, the smallest first', async () => {
    const listed: { id: string; ruleset: string; title: string; file: string }[] = await json(['list']);
    expect(new Set(listed.map(({ ruleset }) => ruleset))).toEqual(new Set(RULESETS.map(({ id }) => id)));
    for (const { id, ruleset, title, file } of listed) {
      expect([id.startsWith(`${ruleset}/`), title.length > 0, isAbsolute(file), existsSync(file)]).not.toContain(false);
    }
    for (const { id } of RULESETS) {
      const sizes = listed
        .filter(({ ruleset }) => ruleset === id)
        .map((entry) => shipped.find((one) => one.id === entry.id)?.scenario.setup.recruits.length ?? 0);
      expect(sizes[0]).toBe(Math.min(...sizes));
    }
  });

  it('as text names each id', async () => {
    const { out } = await sandtable(['list']);
    expect(
      out
        .trim()
        .split('\n')
        .map((line) => line.split(' ')[0]),
    ).toEqual(shipped.map(({ id }) => id));
  });
});

describe('validate', () => {
  it('passes sound files and ids, and files with warnings only', async () => {
    const doubtful = folder.write('doubtful.json', scenarioData({ ...sketch, red: {} }));
    const { id } = item(shipped, 0);
    expect(await json(['validate', mill, id, doubtful])).toEqual([
      { file: mill, problems: [] },
      { file: id, problems: [] },
      {
        file: doubtful,
        problems: [
          { severity: 'warning', where: expect.stringContaining('sides[1]'), message: 'This side has no units.' },
        ],
      },
    ]);
  });

  it('reports on every file, even a missing one, and exits 1 on an error', async () => {
    expect(await json(['validate', missing, broken, mill], 1)).toMatchObject([
      { file: missing, problems: [{ severity: 'error', message: 'There is no such file.' }] },
      { file: broken, problems: [{ severity: 'error', where: 'line 6, turns', message: 'Expected at least 1.' }] },
      { file: mill, problems: [] },
    ]);
    expect((await sandtable(['validate', broken])).out).toBe(`${broken}: line 6, turns: error: Expected at least 1.\n`);
  });
});

describe('play and replay', () => {
  const play = (seed: number, ...more: string[]) => [
    'play',
    mill,
    '--players',
    'scripted,random',
    '--seed',
    String(seed),
    ...more,
  ];

  it('a seed fixes the battle', async () => {
    const first = await json(play(1));
    expect(first).toMatchObject({
      finished: true,
      turns: expect.any(Number),
      actions: expect.any(Number),
      hash: expect.any(String),
    });
    expect([0, 1, null]).toContain(first.winner);
    expect(await json(play(1))).toEqual(first);
    expect((await json(play(2))).hash).not.toBe(first.hash);
  });

  it('a saved battle replays to the same end, and validates', async () => {
    const file = folder.path('bataille é #%兵.battle');
    const played = await json(play(3, '--save', file));
    expect(await json(['replay', file])).toEqual(played);
    expect(await json(['validate', file])).toEqual([{ file, problems: [] }]);
    const { players, answers } = JSON.parse(readFileSync(file, 'utf8'));
    expect([players, answers.length]).toEqual([['scripted', 'random'], played.actions]);
  });

  it('an unfinished battle replays as far as it went, and one that diverges exits 1', async () => {
    const match = playOn(matchOf(scenarioOf(sketch), 1), ({ answers }) => answers.length === 8);
    const saved = JSON.parse(battleText(match));
    expect(await json(['replay', folder.write('half.battle', saved)])).toMatchObject({
      finished: false,
      winner: null,
      actions: 8,
    });
    const { error } = await json(['replay', folder.write('other.battle', changed(saved, ['seed'], 2))], 1);
    expect(error).toMatch(/other\.battle: line \d+, (answers|seal)/);
  });

  it('validate warns of a battle that opens, but does not replay from its seed', async () => {
    const saved = JSON.parse(battleText(playOn(matchOf(scenarioOf(sketch), 1))));
    const [{ problems }] = await json(['validate', folder.write('reseeded.battle', changed(saved, ['seed'], 2))]);
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('does not replay') }]);
  });

  it('never saves a battle over a scenario', async () => {
    const before = readFileSync(mill, 'utf8');
    expect((await json(play(1, '--save', mill), 1)).error).toContain('This file is a scenario');
    expect(readFileSync(mill, 'utf8')).toBe(before);
  });

  it('tells the story in words, with every die if asked', async () => {
    const { out } = await sandtable(play(1));
    expect(out).toMatch(/^The Mill\nTurn 1 of 3\n.*Seed 1, hash \w+\n$/s);
    expect(out).not.toContain('[inferred]');
    expect((await sandtable(play(1, '--explain'))).out).toContain('3 unharmed [inferred]');
  });

  it('keeps a file’s control characters from the terminal', async () => {
    const file = folder.write('noisy.json', scenarioData({ ...sketch, title: 'A\u001b[2Jtitle' }));
    expect((await sandtable(['play', file])).out).toMatch(/^A\uFFFD\[2Jtitle/);
  });
});

describe('simulate', () => {
  const simulate = (...more: string[]) => [
    'simulate',
    mill,
    '--games',
    '8',
    '--players',
    'scripted,random',
    '--seed',
    '5',
    ...more,
  ];

  it.each([false, true])('is "play" with seed N + k; swapping sides: %s', async (swap) => {
    const expected = { games: 8, wins: [0, 0], draws: 0, actions: 0, seconds: expect.any(Number) };
    for (const game of range(8)) {
      const swapped = swap && game % 2 === 1;
      const { winner, actions } = await json([
        'play',
        mill,
        '--players',
        swapped ? 'random,scripted' : 'scripted,random',
        '--seed',
        `${5 + game}`,
      ]);
      expected.actions += actions;
      if (winner === null) expected.draws++;
      else
        expected.wins = expected.wins.map((wins, player) => wins + Number(player === (swapped ? 1 - winner : winner)));
    }
    expect(await json(simulate('--workers', '1', ...(swap ? ['--swap'] : [])))).toMatchObject(expected);
  });

  it('gives the same with any number of workers, in the built command', () => {
    const [alone, shared] = ['1', '3'].map((workers) => {
      const words = [
        join(packageFolder(), 'dist', 'sandtable.js'),
        ...simulate('--swap', '--details', '--workers', workers, '--json'),
      ];
      return { ...JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' })), seconds: 0 };
    });
    expect(shared).toEqual({ ...alone, games: 8 });
  });
});

describe('the lab', () => {
  const few = ['--games', '4', '--seed', '5', '--workers', '1'];

  it('compares two versions in words, and writes their spreadsheets', async () => {
    const idle = { id: 'too-late', when: { is: 'turn', from: 9 }, effects: { do: 'message', text: 'Dusk' } };
    const other = folder.write('other.json', scenarioData({ ...sketch, triggers: [idle] }));
    const [games, units] = [folder.path('games.csv'), folder.path('units.csv')];
    const { code, out } = await sandtable([
      'simulate',
      mill,
      ...few,
      '--against',
      other,
      '--csv',
      games,
      '--units-csv',
      units,
    ]);
    expect(code).toBe(0);
    expect(out).toMatch(/^scripted \(Blue\) +\d +[\d.]+% \([\d.]+% to [\d.]+%\)$/m);
    expect(out).toMatch(/Version 2: .*Triggers that never fired: too-late\n.*\+0\.0 .*could be chance.*0 games ended/s);
    const rows = (file: string) => readFileSync(file, 'utf8').trim().split('\r\n').slice(1);
    expect(rows(games).map((row) => row.slice(0, 5))).toEqual(
      [1, 2].flatMap((version) => range(4).map((k) => `${version},${k},${5 + k}`)),
    );
    expect(rows(units)).toHaveLength(8);
  });

  it.each([
    ['simulate', '--csv', mill, 'would be lost'],
    ['simulate', '--units-csv', folder.path('nowhere/units.csv'), 'no such file or folder'],
    ['simulate', '--csv', join(mill, 'games.csv'), 'not a folder'],
    ['simulate', '--csv', folder.path(''), 'a folder, not a file'],
    ['balance', '--out', mill, 'would be lost'],
    ['balance', '--out', folder.path('nowhere/even.json'), 'no such file or folder'],
  ])('%s refuses a bad %s before it plays (%#)', async (command, option, file, cause) => {
    const before = readFileSync(mill, 'utf8');
    expect(await json([command, mill, '--games', '100000', option, file], 1)).toEqual({
      error: expect.stringContaining(cause),
    });
    expect(readFileSync(mill, 'utf8')).toBe(before);
  });

  it('gives deeds in JSON only if they are asked for, and all else alike', async () => {
    const [plain, detailed] = await Promise.all(
      [[], ['--details']].map((more) => json(['simulate', mill, ...few, ...more])),
    );
    expect(detailed).toMatchObject({ ...plain, seconds: detailed.seconds });
    expect([plain.heat.went, plain.units[0].attacks]).toEqual([undefined, undefined]);
    expect(detailed.heat.went[0][0]).toEqual({ at: 0, count: 8 });
    expect(detailed.units.some(({ attacks }) => attacks > 0)).toBe(true);
  });

  it('prints what was finished at Ctrl-C', async () => {
    const listeners = process.listeners('SIGINT');
    const running = json(['simulate', mill, '--games', '10000000', '--workers', '1'], 130);
    await vi.waitUntil(() => process.listenerCount('SIGINT') > listeners.length);
    process.listeners('SIGINT').at(-1)?.('SIGINT');
    expect(await running).toMatchObject({ cancelled: true, games: expect.any(Number), wins: expect.any(Array) });
    expect(process.listeners('SIGINT')).toEqual(listeners);
  });

  it('saves a balanced scenario that can be played', async () => {
    // Each of Blue's units goes home for 2 points. Red has 1 or 3, by the toss of a coin.
    const walkers = { at: 0, weapon: 'none', plan: { do: 'exit' } };
    const luck = {
      id: 'luck',
      when: { is: 'chance', percent: 50 },
      effects: { do: 'score', side: 'red', points: 2, reason: 'Luck' },
    };
    const race = scenarioData({
      ground: 'open water open',
      turns: 1,
      blue: { a: walkers, b: walkers },
      red: { x: { at: 2, weapon: 'none' } },
      victory: { exits: [{ name: 'Home', side: 'blue', at: '0,0', points: 2 }], headStart: { red: 1 } },
      triggers: [luck],
    });
    const out = folder.path('even.json');
    const words = [
      'balance',
      folder.write('race.json', race),
      '--games',
      '100',
      '--seed',
      '1',
      '--workers',
      '1',
      '--out',
      out,
    ];
    const { code, out: said } = await sandtable(words);
    expect(code).toBe(0);
    expect(said).toMatch(/Blue: 100\.0%.*Offer 1\n {2}Blue: take out a\.\n.*not a proof.*Saved with offer 1/s);
    expect(loadScenario(out).setup.recruits.map(({ key }) => key)).toEqual(['b', 'x']);
  });
});

describe('resolve', () => {
  it('with dice gives the result and the log', async () => {
    const { result, log } = await json(['resolve', 'zones', 'fire', 'Ground=Wood', '--dice', '4,5,1,4,1,1']);
    expect(result).toEqual({ hits: 2, unsaved: 1, state: 'stressed' });
    expect(log.join('\n')).toContain('needs 2: in cover [inferred]');
  });

  it('gives each other group in a fire zone a result, and odds, of its own', async () => {
    const shot = ['resolve', 'zones', 'fire', 'ground=wood', 'others=shocked+Fanatic,tracked+armoured'];
    expect(await json([...shot, '--dice', '4,1,1,4,1,1,1,1,1,1'])).toMatchObject({
      result: { hits: 1, unsaved: 0, state: 'unharmed' },
      others: [
        { name: 'Target 2', result: { hits: 1, unsaved: 1, state: 'shocked' } },
        { name: 'Target 3', result: { hits: 1, unsaved: 0, state: 'unharmed' } },
      ],
    });
    const { others } = await json(shot);
    expect(others[1].odds.map(({ result }) => result.state)).toEqual(new Array(4).fill('unharmed'));
  });

  it.each(RULESETS)(
    'reads the keys of $id in any case, with spaces and quotes, and refuses all else in words',
    async ({ id, calculator }) => {
      const asked = Object.entries(calculator).flatMap(([name, { fields }]) =>
        Object.entries(fields).flatMap(([key, field]) => {
          const usual = field.safeParse(undefined).data;
          return usual === undefined || typeof usual === 'object' ? [] : [{ name, key, usual: String(usual) }];
        }),
      );
      const oddities = fc.oneof(fc.string({ maxLength: 6 }), fc.integer().map(String));
      const property = fc.asyncProperty(fc.constantFrom(...asked), oddities, async ({ name, key, usual }, odd) => {
        const resolved = (...words) => sandtable(['resolve', ...words, '--dice', '1']);
        expect(
          await resolved(
            ` ${id.toUpperCase()}`,
            name.toUpperCase(),
            ` ${key.toUpperCase()} = "${usual.toUpperCase()}" `,
          ),
        ).toEqual(await resolved(id, name, `${key}=${usual}`));
        const { code, error } = await resolved(id, name, `${key}=${odd}`);
        expect(code === 2 ? error : '').not.toMatch(/undefined|Invalid input|\[\w+\.\w+\]/);
        if (code === 1) expect(error).toMatch(/dice|face/);
      });
      await fc.assert(property, { seed: 12, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 8) });
    },
  );

  it('gives a result for a procedure that rolls none', async () => {
    expect(await json(['resolve', 'zones', 'move', 'type=heavy', 'path=open,wood'])).toMatchObject({
      result: { legal: false },
      log: [expect.any(String)],
    });
  });

  it('without dice gives the exact odds', async () => {
    expect(await json(['resolve', 'zones', 'rally', 'state=shocked'])).toEqual({
      odds: [
        { result: { state: 'shocked' }, p: expect.closeTo(5 / 6, 12) },
        { result: { state: 'stressed' }, p: expect.closeTo(1 / 6, 12) },
      ],
    });
    expect((await sandtable(['resolve', 'zones', 'rally', 'state=shocked'])).out).toBe(
      ' 83.3%  state: shocked\n 16.7%  state: stressed\n',
    );
  });
});

describe('inspect', () => {
  it('describes the map, holes left out, and the ground under a road', async () => {
    const map = { columns: 5, rows: 2, cells: 9, orientation: 'pointy', shifted: 'odd' };
    expect(await json(['inspect', mill])).toEqual(map);
    expect(await json(['inspect', mill, '--hex', '1,0'])).toEqual({
      ...map,
      hex: { terrain: 'open', road: true, elevation: 2 },
    });
    expect((await json(['inspect', mill, '--hex', '4,1'])).hex).toMatchObject({
      terrain: 'building',
      road: false,
      elevation: 0,
    });
  });
});

describe('with no command', () => {
  it('opens the window, on a file if one is named, and passes on its exit code', async () => {
    const opened: unknown[] = [];
    const launch: Launcher = async (file) => opened.push(file) - 1;
    const codes = [await sandtable([], launch), await sandtable([mill], launch)].map(({ code }) => code);
    expect([opened, codes]).toEqual([
      [undefined, mill],
      [0, 1],
    ]);
  });

  it('plays in the terminal if there is no display', async () => {
    expect(await sandtable([mill])).toEqual({
      code: 0,
      out: expect.stringMatching(/^The Mill/),
      error: expect.stringContaining('no display'),
    });
  });

  it('gives help and the version for every command', async () => {
    const commands = [...(await sandtable(['--help'])).out.split('Commands:')[1].matchAll(/^ {2}(\w+)/gm)];
    expect(commands.length).toBeGreaterThan(10);
    for (const [, name] of commands) {
      expect(await sandtable([name, '--help'])).toMatchObject({
        code: 0,
        out: expect.stringContaining(`Usage: sandtable ${name}`),
      });
      expect(await sandtable([name, '--version'])).toMatchObject({ code: 0, out: expect.stringMatching(/^\d+\.\d+/) });
    }
  });

  it('gives help and the version', async () => {
    expect(await sandtable(['--help'])).toMatchObject({ code: 0, out: expect.stringContaining('simulate') });
    expect(await sandtable(['resolve', '--help'])).toMatchObject({
      code: 0,
      out: expect.stringContaining('zones fire: '),
    });
    expect(await sandtable(['--version'])).toMatchObject({ code: 0, out: expect.stringMatching(/^\d+\.\d+\.\d+/) });
  });
});

describe('a failure is a message and an exit code, never a stack trace', () => {
  const files = new Map(
    Object.entries({
      MILL: mill,
      BROKEN: broken,
      MISSING: missing,
      NOWHERE: folder.path('no/such.battle'),
    }),
  );

  it.each([
    ['BROKEN', 1, 'line 6, turns'],
    ['MISSING', 1, 'no such file'],
    ['play MISSING', 1, 'no such file'],
    ['play zones/nothing', 1, 'Unknown scenario'],
    ['play BROKEN', 1, 'line 6, turns'],
    ['play MILL --save NOWHERE', 1, 'saving the file'],
    ['replay MILL', 1, 'not a saved battle'],
    ['simulate BROKEN', 1, 'line 6, turns'],
    ['inspect MISSING', 1, 'no such file'],
    ['resolve zones fire --dice 6,6', 1, 'Too few dice'],
    ['resolve zones fire --dice 1,1,1,1,1', 1, 'Too many dice'],
    ['resolve zones fire --dice 1,1,1,7', 1, 'cannot show 7'],
    ['resolve zones move path=open,open --dice 1', 1, 'Too many dice'],
    ['plya MILL', 2, 'Did you mean "play"?'],
    ['MILL MILL', 2, 'one file'],
    ['list --loud', 2, 'unknown option'],
    ['validate', 2, 'missing required argument'],
    ['play MILL --players scripted', 2, 'two players'],
    ['play MILL --players scripted,wizard', 2, 'Unknown player'],
    ['play MILL --seed soon', 2, 'whole number'],
    ['simulate MILL --games 0', 2, 'whole number'],
    ['simulate MILL --workers 0', 2, 'whole number'],
    ['inspect MILL --hex 9,9', 2, 'off the map'],
    ['inspect MILL --hex 1,1', 2, 'hole'],
    ['inspect MILL --hex here', 2, 'column,row'],
    ['resolve chess fire', 2, 'Unknown ruleset'],
    ['resolve zones constructor', 2, 'Unknown procedure'],
    ['resolve zones fire wepon=heavy', 2, 'Did you mean "weapon"?'],
    ['resolve zones fire weapon=laser', 2, 'Unknown value "laser"'],
    ['resolve zones fire heavy', 2, 'key=value'],
    ['resolve zones fire aim=1 aim=1', 2, 'twice'],
    ['resolve zones fire burst=1', 2, 'automatic'],
    ['resolve zones fire --dice six', 2, 'faces of dice'],
    ['resolve zones fire others=infantry+elite', 2, 'Unknown value "elite"'],
    ['resolve zones fire others=light,light,light', 2, 'zone is full'],
    ['resolve zones fire ground=wood+hill', 2, 'one terrain'],
    ['resolve zones move', 2, 'path: This is required'],
    ['resolve zones move path=open,lava', 2, 'Unknown ground'],
  ])('%s exits %i', async (line, code, cause) => {
    const words = line.split(' ').map((word) => files.get(word) ?? word);
    const { error } = await json(words, code);
    expect(error).toContain(cause);
    expect(error).not.toMatch(/^\s+at /m);
    expect(await sandtable(words)).toEqual({ code, out: '', error: `sandtable: ${error}\n` });
  });
});

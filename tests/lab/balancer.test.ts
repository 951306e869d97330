import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { balance } from '../../src/lab/balancer.ts';
import { offersAmong } from '../../src/lab/evenness.ts';
import { playBatch } from '../../src/lab/games.ts';
import { shareOf } from '../../src/lab/intervals.ts';
import { propose, tweaked } from '../../src/lab/proposals.ts';
import { sharesOf } from '../../src/lab/summary.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { tweakInWords } from '../../src/scenario/edit/tweaks.ts';
import { reviewOf } from '../../src/scenario/review/review.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { tweakWords } from '../../src/texts/tweaks.ts';
import { Wording } from '../../src/texts/wording.ts';
import { sinkOf } from '../support/battles.ts';
import { mustRead, scenarioOf, unitsOf } from '../support/sketch.ts';
import { SKIRMISH, seriesOf } from './skirmish.ts';

const players = ['scripted', 'scripted'];
const wordsFor = ({ setup }, language = 'en') => new Wording(language, [tweakWords, setup.ruleset.texts]);

describe('the changes proposed', () => {
  const scenario = scenarioOf({
    turns: 4,
    blue: { b1: { at: 0, name: 'Rifles' }, b2: { at: 0, name: 'Gun', type: 'light', experience: 'green' } },
    red: { r1: { at: 7, name: 'Guards', plan: { do: 'exit' } } },
    victory: { exits: [{ name: 'West', side: 'red', at: '0,0', points: 1, units: 'r1' }] },
    triggers: [
      {
        id: 'relief',
        when: {
          is: 'all',
          of: [
            { is: 'lost', units: 'b2' },
            { is: 'turn', from: 2 },
          ],
        },
        effects: { do: 'reinforce', side: 'blue', units: unitsOf({ b3: { at: 0, name: 'Reserve' } }) },
      },
    ],
  });
  const proposals = propose({ draft: scenario.file, made: [], favoured: 0 });
  const said = (tweaks) => tweaks.map((tweak) => tweakInWords(tweak, wordsFor(scenario))).sort();
  const after = (kind: string) => tweaked(scenario.file, [proposals.find((tweak) => tweak.do === kind)]);

  it('are all against the favoured side, and spare the units that a trigger needs', () => {
    expect(said(proposals)).toEqual([
      'Blue: bring on Reserve from turn 3 instead of turn 2.',
      'Blue: bring on Reserve from turn 4 instead of turn 2.',
      'Blue: change experience from regular to green for Reserve.',
      'Blue: change experience from regular to green for Rifles and Reserve.',
      'Blue: change experience from regular to green for Rifles.',
      'Blue: take out Rifles.',
      'Play 3 turns instead of 4.',
      'Play 5 turns instead of 4.',
      'Play 6 turns instead of 4.',
      'Red: add one more unit like Guards.',
      'Red: change experience from regular to veteran for Guards.',
    ]);
  });

  it('do what they say', () => {
    expect(after('turns').turns).toBe(3);
    expect(after('arrival').triggers[0].when.of[1]).toEqual({ is: 'turn', from: 3 });
    expect(after('remove').sides[0].units.map(({ id }) => id)).toEqual(['b2']);
    expect(after('experience').triggers[0].effects[0].units[0].experience).toBe('green');
    expect(after('add').sides[1].units[1]).toMatchObject({ id: 'r2', name: 'Guards 2', plan: [{ do: 'exit' }] });
    expect(after('add').victory.exits[0].units).toEqual(['r1', 'r2']);
  });

  it('never undo one that is made', () => {
    const made = proposals.filter((tweak) => tweak.do === 'arrival' || tweak.do === 'turns').slice(0, 2);
    const next = propose({ draft: scenario.file, made, favoured: 1 });
    expect(new Set(next.map((tweak) => tweak.do))).toEqual(new Set(['add', 'experience']));
  });

  it('never give a side the like of a unit that was taken from it, nor the other way about', () => {
    const blue = { b1: { at: 0, name: 'First' }, b2: { at: 1, name: 'Second' }, gun: { at: 2, type: 'light' } };
    const { file: draft } = scenarioOf({ blue, red: { r1: { at: 7 } } });
    const ofKind = (kind, made, favoured) => propose({ draft, made, favoured }).filter((tweak) => tweak.do === kind);
    const aboutFirst = (tweaks) => tweaks.filter(({ units }) => units[0] === 'b1');
    const [removal, addition] = [aboutFirst(ofKind('remove', [], 0)), aboutFirst(ofKind('add', [], 1))];
    expect(ofKind('add', removal, 1).map(({ units }) => units)).toEqual([['gun']]);
    expect(ofKind('remove', addition, 0).map(({ units }) => units)).toEqual([['gun']]);
  });

  it.each(RULESETS)('leave the $id kitchen sink as sound as it was, and have words in every language', (ruleset) => {
    const sink = sinkOf(ruleset);
    const tweaks = propose({ draft: sink.file, made: [], favoured: 0 });
    expect(tweaks.map((tweak) => tweak.do)).toEqual(expect.arrayContaining(['turns', 'remove', 'add', 'experience']));
    const usual = reviewOf(sink.file, 'en').checks.length;
    const wordings = LANGUAGES.map((language) => wordsFor(sink, language));
    for (const tweak of tweaks) {
      const draft = tweaked(sink.file, [tweak]);
      expect(draft).not.toEqual(sink.file);
      expect(reviewOf(mustRead(readScenario, draft).file, 'en').checks.length).toBeLessThanOrEqual(usual);
      for (const words of wordings) expect(tweakInWords(tweak, words)).not.toMatch(/[[\]]/);
    }
  });
});

it('a version is offered only if it is even or better beyond chance, and not by way of draws', () => {
  const shares = (blue: number, red: number) => ({
    split: shareOf(blue, blue + red),
    draws: shareOf(400 - blue - red, 400),
  });
  const versions = { luck: [330, 70], drawn: [20, 20], worse: [20, 380], nearer: [280, 120], even: [240, 160] };
  const offers = offersAmong(
    Object.entries(versions).map(([name, wins]) => ({ tweaks: [name], shares: shares(...wins) })),
    shares(340, 60),
  );
  expect(offers).toMatchObject([
    { tweaks: ['even'], even: true },
    { tweaks: ['nearer'], even: false },
  ]);
});

describe('balancing', () => {
  const skewed = scenarioOf({
    ...SKIRMISH,
    blue: { a: { at: 0, experience: 'veteran' } },
    red: { x: { at: 2, experience: 'green' } },
  });
  /** Nobody can do anything, so the head starts decide. */
  const settled = (headStart) =>
    scenarioOf({
      ground: 'open water open',
      turns: 1,
      blue: { a: { at: 0, weapon: 'none' } },
      red: { x: { at: 2, weapon: 'none' } },
      victory: { headStart },
    });

  it('brings a scenario skewed to about 85:15 back within 40:60, on seeds that it never saw', async () => {
    const { verdict, baseline, offers } = await balance(skewed, { players, seed: 1, games: 200 }, { workers: 1 });
    expect(Math.abs(baseline.split.share - 0.85)).toBeLessThan(0.08);
    expect(verdict).toBe('balanced');
    const { setup } = mustRead(readScenario, tweaked(skewed.file, offers[0].tweaks));
    const { tally } = playBatch(setup, { ...seriesOf(0), seed: 1_000_000, from: 0, to: 400, observed: false });
    expect(Math.abs(sharesOf(tally).split.share - 0.5)).toBeLessThanOrEqual(0.1);
  });

  it('says so when nothing helps, and says the same with any number of workers', async () => {
    const [alone, shared] = await Promise.all(
      [1, 2].map((workers) => balance(settled({ blue: 9 }), { players, seed: 1, games: 16 }, { workers })),
    );
    expect(alone).toMatchObject({ verdict: 'stuck', offers: [], baseline: { games: 16, split: { share: 1 } } });
    expect(alone.tried).toBeGreaterThan(5);
    expect(shared).toEqual({ ...alone, seconds: shared.seconds });
  });

  it('tries nothing if every game is drawn', async () => {
    const advice = await balance(settled(0), { players, seed: 1, games: 16 }, { workers: 1 });
    expect(advice).toMatchObject({ verdict: 'undecided', tried: 0, games: 16 });
  });

  it('offers nothing unconfirmed when it is cancelled', async () => {
    const control = new AbortController();
    const watch = { workers: 1, signal: control.signal, onProgress: () => control.abort() };
    const advice = await balance(skewed, { players, seed: 1 }, watch);
    expect(advice).toMatchObject({ verdict: 'cancelled', offers: [], games: 1, baseline: { games: 1 } });
  });
});

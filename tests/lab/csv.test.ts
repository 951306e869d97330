import { expect, it } from 'vitest';
import { gamesCsv, unitsCsv } from '../../src/lab/csv.ts';
import { playBatch } from '../../src/lab/games.ts';
import { csvOf } from '../../src/lab/spreadsheet.ts';
import { summaryOf } from '../../src/lab/summary.ts';
import { scenarioOf } from '../support/sketch.ts';
import { seriesOf } from './skirmish.ts';

const cellOf = (cell, language = 'en') => csvOf([[cell]], language).slice(1, -2);

it.each([
  ...['=1+1', '+33', '-2', '@SUM(A1)', ' =1', '＝1', '#N/A', "'tis"],
  ...['007', '1-2', '1/5 RCP', '1e5', '12:30', '50%', '(3)', '$5', '.5'],
  ...['May 5', 'SEPT2', 'déc-25', '1st March 1800', '1er mai', 'TRUE', 'vrai', 'CHF 5'],
])('the name %j is marked as text', (name) => {
  expect(cellOf(name)).toBe(`'${name}`);
});

it.each(['Grenadiers', 'MG 42', '1st Squad', '57e Ligne', 'Mars', 'Würzburg', '第一連隊', ''])(
  'the name %j is left as it is',
  (name) => expect(cellOf(name)).toBe(name),
);

it.each([
  ['Smith, "Old"', '"Smith, ""Old"""'],
  ['two\nlines', '"two\nlines"'],
  ['\t=1', `"'\t=1"`],
  ['\r=1', `"'\r=1"`],
  ['a;=1', `"a;'=1"`],
  [-3, '-3'],
  [2 ** 52, "'4503599627370496"],
])('%j is written as %j', (cell, written) => {
  expect(cellOf(cell)).toBe(written);
});

const scenario = scenarioOf({
  ground: 'open water open',
  turns: 1,
  blueSide: { name: '=Blue' },
  blue: { '007': { at: 0, weapon: 'none', name: { en: '1/5 RCP', fr: 'Légion' } } },
  red: { x: { at: 2, weapon: 'none' } },
  victory: { headStart: { blue: 1, red: -3 } },
});
const series = seriesOf(2, { players: ['scripted', 'random'], swap: true, seed: 8 });
const { records, tally } = playBatch(scenario.setup, { ...series, from: 0, to: 2, observed: true });
const run = { records, summary: summaryOf(scenario.setup, tally) };

it('there is a row for each game', () => {
  expect(gamesCsv(scenario, [run], 'en').split('\r\n')).toEqual([
    '\uFEFFGame,Seed,Player: =Blue,Player: Red,Winner,Winning player,Result,Points: =Blue,Points: Red,Losses: =Blue,Losses: Red,Turns,Actions',
    `0,8,scripted,random,'=Blue,A,clear,1,-3,0,0,1,${records[0].actions}`,
    `1,9,random,scripted,'=Blue,B,clear,1,-3,0,0,1,${records[1].actions}`,
    '',
  ]);
});

it('there is a row for each unit of each version, with the words and the separator of the language', () => {
  const [headings, ...rows] = unitsCsv(scenario, [run, run], 'fr').trim().split('\r\n');
  expect(headings).toMatch(/^Version;Camp;Identifiant;Unité;Parties;A survécu;/);
  expect(rows).toEqual(
    [1, 2].flatMap((version) => [
      `${version};'=Blue;'007;Légion;2;2;0;0;0;0;0;0;0;0`,
      `${version};Red;x;x;2;2;0;0;0;0;0;0;0;0`,
    ]),
  );
});

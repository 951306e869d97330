import { expect, it } from 'vitest';
import { drawNumbers } from '../../src/art/land/numbers.ts';
import { Grid } from '../../src/board/grid.ts';
import { hexNumber, NUMBERINGS, numberingAfter } from '../../src/board/numbering.ts';
import { Wording } from '../../src/texts/wording.ts';
import { matchOf } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';
import { scenarioOf } from '../support/sketch.ts';

const boardOf = (sketch) => matchOf(scenarioOf(sketch), 1).position.board;

it.each([
  [99, 99, 3, 11, '0412', 'D12'],
  [30, 20, 25, 0, '2601', 'Z1'],
  [30, 20, 26, 0, '2701', 'AA1'],
  [60, 100, 52, 99, '053100', 'BA100'],
  [300, 5, 299, 4, '300005', 'KN5'],
])('on %i by %i hexes, %i,%i is %s or %s', (columns, rows, column, row, digits, letters) => {
  const grid = new Grid({ columns, rows, orientation: 'flat', shifted: 'odd' });
  const numbers = ['none', 'digits', 'letters'].map((numbering) =>
    hexNumber({ grid }, grid.at(column, row), numbering),
  );
  expect(numbers).toEqual([digits, digits, letters]);
});

it.each([
  ['battalions', undefined, 'Mill', 'the open ground at 2,0'],
  ['battalions', 'none', 'Mill', 'the open ground at 0301'],
  ['battalions', 'digits', 'Mill (0201)', 'the open ground at 0301'],
  ['zones', 'letters', 'Mill', 'the open ground at C1'],
])('in %s with the numbering %s, places are called %s and %s', (ruleset, numbering, ...names) => {
  const board = boardOf({ ruleset, map: { names: { '1,0': 'Mill' } } });
  const words = new Wording('en', [], { board, sides: ['', ''], units: {}, numbering });
  expect([words.place(1), words.place(2)]).toEqual(names);
});

it('numbers are printed only for the hexes in view, and only when they can be read', () => {
  const board = boardOf({ ruleset: 'battalions', ground: plain(120, 40, { '1,0': '--' }) });
  const region = { left: 0, top: 0, right: 400, bottom: 200 };
  const printed = drawNumbers(board, 'digits', region, 1).map(({ text }) => text);
  expect(printed.slice(0, 2)).toEqual(['001001', '003001']);
  expect(printed.length).toBeLessThan(50);
  expect([drawNumbers(board, 'digits', region, 0.3), drawNumbers(board, 'none', region, 1)]).toEqual([[], []]);
});

it.each([
  [{ firstColumn: 20, firstRow: 0 }, '2000', '2201'],
  [{ from: 'bottom-right' }, '0604', '0403'],
  [{ from: 'top-right', rowFirst: true }, '0106', '0204'],
  [{ firstRow: 97 }, '001097', '003098'],
  [{ style: 'letters', firstColumn: 25, from: 'bottom-left' }, 'Y4', 'AA3'],
  [{ style: 'letters', rowFirst: true, firstColumn: 0, firstRow: 0 }, 'A0', 'B2'],
])('with its own numbers %j, a map calls 0,0 %s and 2,1 %s, whatever the setting', (numbers, ...expected) => {
  const board = boardOf({ ruleset: 'battalions', ground: plain(6, 4), map: { numbers } });
  for (const numbering of NUMBERINGS) {
    const words = new Wording('en', [], { board, sides: ['', ''], units: {}, numbering });
    expect([0, 8].map((hex) => words.place(hex).split(' ').at(-1))).toEqual(expected);
  }
  expect(drawNumbers(board, 'digits', { left: 0, top: 0, right: 9, bottom: 9 }, 1)[0].text).toBe(expected[0]);
});

it('the key goes through every style, or only shows and hides a map’s own', () => {
  const after = (ground) => NUMBERINGS.map((numbering) => numberingAfter(numbering, ground));
  expect(after({})).toEqual(['digits', 'letters', 'none']);
  expect(after({ numbers: { style: 'digits' } })).toEqual(['digits', 'none', 'none']);
});

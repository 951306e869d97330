import { describe, expect, it } from 'vitest';
import { RULESETS } from '../../src/rules/registry.ts';
import { gridsFor, newsIn, progressIn } from '../../src/texts/procedure.ts';
import { Wording } from '../../src/texts/wording.ts';
import { matchOf, playOn, sinkOf } from '../support/battles.ts';
import { start } from '../support/game.ts';

function shownAfter({ events, position: { ruleset, tables, board, units } }) {
  const words = new Wording('en', [ruleset.texts], { board, sides: ['', ''], units: units.map(({ name }) => name) });
  const progress = progressIn(events);
  const { roll, follows } = progress;
  const grids = roll ? gridsFor(ruleset.presenter.charts(tables), roll, follows, roll.faces, words) : [];
  const lit = grids.map(({ title, rows, columns }) => ({
    title,
    rows: rows.filter((row) => row.lit).map(({ heading }) => heading),
    columns: columns.filter((column) => column.lit).map(({ heading }) => heading),
    cells: rows.flatMap(({ cells }) => cells.filter((cell) => cell.lit).map(({ text }) => text)),
  }));
  return { sentence: words.say(newsIn(progress)[0]), grids, lit };
}

const shot = (red) =>
  start({ blue: { rifles: { at: 0 } }, red })
    .activate('rifles')
    .act('fire', { target: 'post' });

it('a shot lights the faces thrown and the number to hit, and then the row and column of its result', () => {
  const game = shot({ post: { at: 2, state: 'stressed' } }).roll(1, 4, 4, 2);
  expect(shownAfter(game.match)).toMatchObject({
    sentence: 'post took 2 hits.',
    lit: [
      { title: 'What a face scores', rows: ['average dice'], columns: ['1', '2', '4'], cells: ['0', '1', '2'] },
      { title: 'To hit', rows: ['the usual spotting value'], cells: ['2'] },
    ],
  });
  expect(shownAfter(game.roll(6, 1).match)).toMatchObject({
    sentence: 'post became shocked.',
    lit: [
      { title: 'Result of fire', rows: ['one unsaved hit'], columns: ['stressed'], cells: ['shocked'] },
      { title: 'To save', cells: ['3'] },
    ],
  });
});

it('hits on a whole fire zone are told by the roll, and not as one group’s', () => {
  const game = shot({ post: { at: 2 }, other: { at: 2 } }).roll(1, 4, 4, 2);
  expect(shownAfter(game.match).sentence).toBe('2 dice hit.');
});

it('a reaction’s fire is told by what it did to its target, before the end of that one’s activation', () => {
  const game = start({ blue: { rifles: { at: 0 } }, red: { post: { at: 3 } } }, { reactions: true });
  game.activate('rifles').act('move', { to: 1 }).act('react', { unit: 'post' }).scoreAll(3);
  game.act('fire', { target: 'rifles' }).score(3, 0, 0, 0).scoreAll(0);
  expect(game.events('effect.halted')).toHaveLength(1);
  expect(shownAfter(game.match).sentence).toBe('rifles became stressed.');
});

describe.each(RULESETS)('in $id', (ruleset) => {
  it('every table beside a roll is whole and in words, and lights only what that roll read', () => {
    const rolls = [5, 7]
      .map((seed) => playOn(matchOf(sinkOf(ruleset), seed)))
      .flatMap(({ events, position }) =>
        events.flatMap((event, index) => (event.type === 'roll' ? { events, position, event, index } : [])),
      );
    const titles = new Set();
    for (const { events, position, event, index } of rolls) {
      const { grids, lit } = shownAfter({ events: events.slice(Math.max(0, index - 40), index + 1), position });
      expect(JSON.stringify(grids)).not.toMatch(/\[\w+\.[\w.-]+\]/);
      for (const { title, columns, rows } of grids) {
        titles.add(title);
        expect(new Set(rows.map(({ cells }) => cells.length))).toEqual(new Set([Math.max(1, columns.length)]));
      }
      const read = event.dice.length + event.modifiers.length + (event.factors?.length ?? 0) + event.faces.length + 1;
      expect(lit.flatMap(({ cells }) => cells).length).toBeLessThanOrEqual(read);
    }
    expect(titles.size).toBeGreaterThan(3);
  });
});

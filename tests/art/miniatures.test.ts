import { expect, test } from 'vitest';
import { encloses } from '../../src/art/drawing/geometry.ts';
import { extentOf } from '../../src/art/drawing/shapes.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../src/art/pieces/counter.ts';
import { drawMarks } from '../../src/art/pieces/marks.ts';
import { standCounters } from '../../src/art/pieces/stacks.ts';
import { ARMAMENTS, BADGES, HULLS, POSES } from '../../src/board/pieces.ts';
import { boardOf, counter, distinctForms } from './fixtures.ts';

const draw = (miniature, more = {}) =>
  drawCounter(counter({ miniature: { body: 'standing', arm: 'rifle', ...miniature }, ...more }), '#556b2f', 'en');

test('every posture, weapon, vehicle and number of points shows without colour', () => {
  const variants = [
    ...[null, ...ARMAMENTS].map((arm) => ({ arm })),
    ...[...POSES.slice(1), ...HULLS].map((body) => ({ body })),
    ...[0, 1, 2, 3].map((left) => ({ points: { left, of: 3 } })),
    { body: 'tank', turret: 90 },
  ];
  expect(distinctForms(variants.map((variant) => draw(variant)))).toBe(variants.length);
});

test('a marker gives nothing of its figure or its vehicle away', () =>
  expect(draw({ body: 'tank', arm: 'gun' }, { faceDown: true, name: 'Tiger', facing: 90 })).toEqual(
    draw({}, { faceDown: true }),
  ));

test.each([...POSES, ...HULLS])('a crowded %s keeps within a counter’s bounds', (body) => {
  const crowded = draw(
    { body, arm: 'gun', points: { left: 3, of: 3 } },
    { name: 'W'.repeat(60), badges: [...BADGES], facing: 45 },
  );
  expect(encloses(COUNTER_BOUNDS, extentOf(crowded))).toBe(true);
});

test('a fire, a ruin, rubble and a dropped weapon each have their own look', () => {
  const board = boardOf({ terrain: ['.. bw bw ..'] });
  const marks = [
    ...['fire', 'ruin', 'rubble'].map((kind) => ({ kind, spaces: [1, 2] })),
    { kind: 'weapon', at: 1, arm: 'rifle' },
  ];
  const drawn = marks.map((mark) => Object.values(drawMarks(board, [mark], ['#123456', '#abcdef'])).flat());
  expect(distinctForms(drawn)).toBe(marks.length);
});

test('a figure in a building is drawn smaller, so that the building shows', () => {
  const figures = [0, 1].map((at) => counter({ id: at, at, miniature: { body: 'standing', arm: 'rifle' } }));
  const [outdoors, indoors] = standCounters(boardOf({ terrain: ['.. bw'] }), figures);
  expect(indoors.size).toBeLessThan(0.75 * outdoors.size);
});

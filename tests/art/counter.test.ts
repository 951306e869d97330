import { expect, test } from 'vitest';
import { encloses } from '../../src/art/drawing/geometry.ts';
import { extentOf } from '../../src/art/drawing/shapes.ts';
import { toSvg } from '../../src/art/drawing/svg.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { drawPicture } from '../../src/art/picture.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../src/art/pieces/counter.ts';
import { BADGES, type Counter, SYMBOLS } from '../../src/board/pieces.ts';
import { boardOf, counter, distinctForms } from './fixtures.ts';

const draw = (changes: Partial<Counter>, colour = '#556b2f') => drawCounter(counter(changes), colour, 'en');

test('every symbol, badge, rank and state shows without colour', () => {
  const variants: Partial<Counter>[] = [
    ...SYMBOLS.map((symbol) => ({ symbol })),
    ...BADGES.map((badge) => ({ badges: [badge] })),
    ...[1, 2, 3].map((rank) => ({ rank })),
    { spent: true },
    { faceDown: true },
  ];
  expect(distinctForms(variants.map((variant) => draw(variant)))).toBe(variants.length);
});

test('a face-down counter gives nothing of its unit away', () => {
  expect(draw({ faceDown: true, name: 'Tiger', symbol: 'armour', rank: 3, figures: ['9'] })).toEqual(
    draw({ faceDown: true }),
  );
});

test('a crowded counter keeps within its bounds', () => {
  const crowded = draw({ name: 'W'.repeat(60), badges: [...BADGES], rank: 3, figures: ['10+', '12/4', '100'] });
  expect(encloses(COUNTER_BOUNDS, extentOf(crowded))).toBe(true);
});

test.each([
  ['#101840', '#ffffff'],
  ['#f0e060', '#14110c'],
])('on %s the ink is %s', (colour, ink) => {
  expect(draw({}, colour).find((shape) => shape.kind === 'text')?.fill).toBe(ink);
});

test('names stay text in SVG, whatever they hold', () => {
  const board = boardOf({ terrain: ['.. .. .. ..'], names: { '1,0': { en: 'Hill', fr: '奠邊府 <b>' } } });
  const counters = [counter({ name: 'A & "B" <i>\u0000' })];
  const picture = drawPicture({
    board,
    colours: ['#556b2f', '#606870'],
    language: 'fr',
    counters,
    obstacles: [],
    flags: [],
  });
  const svg = toSvg(picture, mapBounds(board));
  expect(svg).toContain('>奠邊府 &lt;b&gt;</text>');
  expect(svg).toContain('>A &amp; &quot;B&quot; &lt;i&gt; </text>');
});

import { describe, expect, test } from 'vitest';
import { bearing, degrees, encloses, mean, ORIGIN, shift, times, turnBetween } from '../../src/art/drawing/geometry.ts';
import { extentOf } from '../../src/art/drawing/shapes.ts';
import { toSvg } from '../../src/art/drawing/svg.ts';
import { drawRanks } from '../../src/art/pieces/close-order/ranks.ts';
import { facingFrame, shield } from '../../src/art/pieces/close-order/tile.ts';
import { COUNTER_BOUNDS, drawCounter } from '../../src/art/pieces/counter.ts';
import { isDistant, standAt, standCounters } from '../../src/art/pieces/stacks.ts';
import { item } from '../../src/board/basics.ts';
import { BADGES, type Chit, type Counter, FORMATIONS, type Formation, type Ranks } from '../../src/board/pieces.ts';
import { boardOf, counter, distinctForms, LAYOUTS } from './fixtures.ts';

const FACINGS = times(12, (hour) => hour * 30);
const CHITS = (['hold', 'move', 'charge'] as const).flatMap((order): Chit[] => [
  { order, sealed: false },
  { order, sealed: true },
]);

const ranks = (formation: Formation, elements = 4, lost = 0): Ranks => ({ formation, elements, lost });
const troops = (changes: Partial<Counter> = {}) =>
  counter({ figures: [], facing: 0, ranks: ranks('line'), ...changes });
const commander = (changes: Partial<Counter> = {}) =>
  counter({ symbol: 'leader', staff: true, figures: ['X'], ...changes });
const svgOf = (piece: Counter) => toSvg(drawCounter(piece, '#3f72a8', 'en'), COUNTER_BOUNDS);

describe.each([true, false])('seen from afar: %s', (distant) => {
  const draw = (piece: Counter) => drawCounter(piece, '#3f72a8', 'en', { distant });

  test('facing, arm, formation, strength, markers and orders all show without colour', () => {
    const variants = [
      ...FACINGS.slice(1).map((facing) => troops({ facing })),
      ...FORMATIONS.flatMap((formation) => [
        troops({ ranks: ranks(formation) }),
        troops({ ranks: ranks(formation, 3, 1) }),
        troops({ ranks: ranks(formation, 3) }),
        troops({ ranks: ranks(formation), symbol: 'cavalry' }),
      ]),
      ...[ranks('line', 2), ranks('line', 1, 1), ranks('march', 2)].map((guns) =>
        troops({ symbol: 'artillery', ranks: guns }),
      ),
      ...[troops, commander].flatMap((make) => [
        ...BADGES.map((badge) => make({ badges: [badge] })),
        ...CHITS.map((chit) => make({ chit })),
        make({ band: 0 }),
        make({ spent: true }),
      ]),
      commander(),
    ];
    expect(distinctForms(variants.map(draw))).toBe(variants.length);
  });

  test('six brigades have six colours, and the seventh starts again', () => {
    const drawings = times(7, (band) => JSON.stringify(draw(troops({ band }))));
    expect(new Set(drawings).size).toBe(6);
  });
});

test('from close by, the name, the figures and the rank show, and the name stays text', () => {
  for (const make of [troops, commander]) {
    const svg = svgOf(make({ name: '<b>6e & "Légère"', figures: ['2/4'] }));
    expect(svg).toContain('>&lt;b&gt;6e &amp; &quot;Légère&quot;</text>');
    expect(svg).toContain('>2/4</text>');
    expect(new Set(times(3, (rank) => svgOf(make({ rank })))).size).toBe(3);
  }
});

test('a face-down piece gives nothing of its unit away', () => {
  const secret = troops({ faceDown: true, name: 'Guard', symbol: 'cavalry', ranks: ranks('column'), chit: CHITS[1] });
  expect(svgOf(secret)).toBe(svgOf(troops({ faceDown: true })));
});

test('a crowded piece keeps within its bounds, whichever way it faces', () => {
  const crowded = {
    name: 'W'.repeat(60),
    figures: ['10/12', 'LI'],
    rank: 3,
    band: 1,
    chit: CHITS[5],
    badges: [...BADGES],
  };
  for (const piece of [commander(crowded), ...FACINGS.map((facing) => troops({ ...crowded, facing }))]) {
    expect(encloses(COUNTER_BOUNDS, extentOf(drawCounter(piece, '#3f72a8', 'en'))), `facing ${piece.facing}`).toBe(
      true,
    );
  }
});

test('one to eight elements of any arm fit on the tile', () => {
  for (const arm of ['infantry', 'cavalry', 'artillery'] as const) {
    for (const drawnUp of FORMATIONS.flatMap((formation) => times(8, (more) => ranks(formation, 1 + more)))) {
      const shapes = drawRanks(drawnUp, arm, true, facingFrame(0), { ink: '#ffffff', shade: '#000000' });
      expect(encloses(shield(0)(0).bounds, extentOf(shapes)), `${arm} ${JSON.stringify(drawnUp)}`).toBe(true);
    }
  }
});

test.each([0, 90, 180, 270])('facing %i degrees clockwise from the top, the point is on that side', (facing) => {
  const { left, top, right, bottom } = shield(facing)(0).bounds;
  const leaning =
    degrees(
      bearing(
        ORIGIN,
        mean([
          { x: left, y: top },
          { x: right, y: bottom },
        ]),
      ),
    ) + 90;
  expect(turnBetween(facing, leaning)).toBeCloseTo(0);
});

test.each(LAYOUTS)(
  'on $orientation hexes, $shifted shifted, a click on a piece never picks its neighbour',
  (layout) => {
    const board = boardOf({ ...layout, terrain: ['.. .. ..', '.. .. ..', '.. .. ..'] });
    const stands = standCounters(
      board,
      board.spaces.map((at) => troops({ id: at, at })),
    );
    for (const stand of stands) {
      for (const facing of FACINGS) {
        const { x, y } = facingFrame(facing)(0, -32);
        expect(standAt(stands, shift(stand, x, y))).toBe(stand);
      }
    }
  },
);

test('only a piece that fills its hex loses its lettering when it is small', () => {
  const stands = standCounters(boardOf({ terrain: ['.. ..'] }), [troops(), counter({ id: 1, at: 1 })]);
  expect([0.4, 1].map((scale) => isDistant(item(stands, 0), scale))).toEqual([true, false]);
  expect(isDistant(item(stands, 1), 0.4)).toBe(false);
});

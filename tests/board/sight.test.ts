import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { groundOf } from '../../src/board/read-map.ts';
import { compileTables } from '../../src/engine/figures.ts';
import { sees, sightLine } from '../../src/rules/zones/sight.ts';
import { TABLES } from '../../src/rules/zones/tables.ts';
import { range } from '../support/battles.ts';
import { start } from '../support/game.ts';
import { type Axial, LAYOUTS, laidOut, landscapes } from '../support/landscapes.ts';

const tables = compileTables(TABLES);
const layouts = fc.constantFrom(...LAYOUTS);

/** From each plot to each: the distance, the border, and the sight line. */
function surveyOf({ map, hexes }: ReturnType<typeof laidOut>): string[][] {
  const board = new Board(groundOf(map), 'zones');
  const zones = hexes.map((hex) => board.spaceOf(hex));
  return zones.map((from) =>
    zones.map((to) => {
      const { clear, screened } = sightLine({ board, tables, veils: [] }, from, to);
      const link = board.link(from, to);
      return [board.distance(from, to), link?.road, link?.edge, clear, screened].join();
    }),
  );
}

it('fault 1: A sees B exactly when B sees A', () => {
  const answers = new Set<boolean>();
  const property = fc.property(landscapes, layouts, (landscape, layout) => {
    const board = new Board(groundOf(laidOut(landscape, layout).map), 'zones');
    const seenFrom = (from: number) => board.spaces.map((to) => sees({ board, tables, veils: [] }, from, to));
    const seeing = (to: number) => board.spaces.map((from) => sees({ board, tables, veils: [] }, from, to));
    expect(board.spaces.map(seenFrom).join()).toBe(board.spaces.map(seeing).join());
    for (const answer of board.spaces.flatMap(seenFrom)) answers.add(answer);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
  expect(answers.size).toBe(2);
});

it('fault 1: sight and the legality of fire agree', () => {
  const property = fc.property(landscapes, layouts, fc.nat(), (landscape, layout, lot) => {
    const { map } = laidOut(landscape, layout);
    const board = new Board(groundOf(map), 'zones');
    const zones = board.spaces.filter((zone) => board.terrain(zone) !== 'water');
    const [home = 0] = zones.splice(lot % zones.length, 1);
    const red = Object.fromEntries(zones.map((zone) => [zone, { at: board.grid.label(zone) }]));
    const game = start({ map: { ...map }, blue: { gun: { at: board.grid.label(home), range: 99 } }, red }).activate(
      'gun',
    );
    const inSight = zones.filter((zone) => sees({ board, tables, veils: [] }, zone, home));
    expect(game.named('fire')).toEqual(inSight.map(String).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

it('fault 2: sight, cover and distance survive shifting, mirroring and turning the position', () => {
  const offset = fc.integer({ min: -1, max: 1 });
  const motions = fc.record({ turns: fc.nat(5), mirrored: fc.boolean(), q: offset, r: offset });
  const property = fc.property(landscapes, layouts, layouts, motions, (landscape, before, after, motion) => {
    const moved = (plot: Axial) => {
      const start = motion.mirrored ? { q: plot.r, r: plot.q } : plot;
      const { q, r } = range(motion.turns).reduce(({ q, r }) => ({ q: -r, r: q + r }), start);
      return { q: q + motion.q, r: r + motion.r };
    };
    expect(surveyOf(laidOut(landscape, after, moved))).toEqual(surveyOf(laidOut(landscape, before)));
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
});

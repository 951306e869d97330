import { describe, expect, it } from 'vitest';
import { TERRAINS } from '../../src/board/map.ts';
import { captionOf, refusalOf } from '../../src/engine/course.ts';
import { matchOf, playOn, range } from '../support/battles.ts';
import { battleOf, facing, formation, randomSketch, start } from '../support/cohesion.ts';
import { plain } from '../support/hex-game.ts';

const FAR = { at: 29 };
const held = (foot = {}, sketch = {}) => facing(foot, FAR, sketch).select('foot');
const costTo = (game, to) => captionOf(game.decision, game.action('move', { to })).cost;
const over = (features) => ({ ground: plain(30, 1, features) });
const road = (from, to, terrain = 'open') =>
  Object.fromEntries(range(to - from + 1, from).map((hex) => [`${hex},0`, `${terrain}+road`]));

describe('a move', () => {
  it.each([
    [{}, 15],
    [{ type: 'cavalry' }, 18],
    [{ type: 'artillery' }, 14],
    [{ movement: 6 }, 16],
  ])('of %j reaches %i', (foot, end) => expect(held(foot).destinations().at(-1)).toBe(end));

  const COSTS = {
    1: 'open field bridge',
    2: 'vineyard orchard wood building paddy bank dune gully bunker ford hill',
    3: 'marsh forest rocks',
  };

  it.each(TERRAINS.filter((terrain) => terrain !== 'water'))('pays for %s', (terrain) =>
    expect(COSTS[costTo(held({}, over({ '11,0': terrain })), 11)].split(' ')).toContain(terrain),
  );

  it('pays one more uphill, and nothing more downhill', () => {
    const game = held({}, over({ '11,0': 'wood+2' }));
    expect([costTo(game, 11), costTo(game, 12)]).toEqual([3, 4]);
  });

  it('pays one more across a stream, unless a road bridges it', () => {
    const map = { edges: [{ kind: 'stream', between: '10,0/11,0' }] };
    expect(costTo(held({}, { map }), 11)).toBe(2);
    expect(costTo(held({}, { map, ...over(road(10, 11)) }), 11)).toBe(1);
  });

  it('does not enter water', () => {
    const game = held({}, over({ '12,0': 'water' }));
    expect([game.destinations().at(-1), game.refusal('move', { path: [11, 12] })]).toEqual([11, 'ground']);
  });

  it('passes through a full hex, and ends only where there is room for two; commanders take none', () => {
    const game = held({}, { blue: { a: { at: 11 }, b: { at: 11 }, c: { at: 12 }, d: { at: 8 } } });
    expect(game.destinations()).toEqual([5, 6, 7, 8, 9, 12, 13, 14, 15]);
    expect(game.refusal('move', { path: [11] })).toBe('full');
  });

  it('may be made a few points at a time', () =>
    expect(held().move('foot', 13).destinations()).toEqual([11, 12, 14, 15]));

  it('drives an enemy commander to the nearest of his units', () => {
    const red = formation(12, { a: { at: 20 }, b: { at: 25 } }, {}, 'count');
    expect(held({}, { red }).move('foot', 12).at('count')).toBe('20,0');
  });
});

describe('turning', () => {
  it('on the spot costs one point, however far, and forbids fire', () => {
    const game = facing({}, { at: 9 })
      .select('foot')
      .act('turn', { by: 1 })
      .act('turn', { by: 1 })
      .act('turn', { by: 1 });
    expect(game.unit('foot')).toMatchObject({ facing: 'north-west', points: 4 });
    expect(game.refusal('fire', { target: 'foe' })).toBe('moved');
  });

  it('is free after a move, even with no points left', () =>
    expect(held().move('foot', 15).act('turn', { by: 3 }).unit('foot')).toMatchObject({
      facing: 'north-west',
      points: 0,
    }));

  it('is done for a unit that moves: toward an enemy who is near, and else the way that it went', () => {
    expect(facing({}, { at: 14 }).move('foot', 9).unit('foot').facing).toMatch(/east/);
    expect(held().move('foot', 9).unit('foot').facing).toMatch(/west/);
  });
});

describe('a march column', () => {
  it('costs a point to form and a point to leave, and pays a half along a road, whatever the ground', () => {
    const game = held({}, over({ ...road(10, 25), ...road(12, 13, 'marsh') })).act('column');
    expect([game.destinations().at(-1), costTo(game, 13)]).toEqual([18, 1.5]);
    expect(game.move('foot', 16).act('deploy').unit('foot')).toMatchObject({ column: false, points: 0 });
  });

  it('has no point left to deploy after nine hexes of road', () =>
    expect(held({ column: true }, over(road(10, 25))).move('foot', 19).verbs).not.toContain('deploy'));

  it('is needed for the road’s rate', () => expect(costTo(held({}, over(road(10, 25, 'wood'))), 12)).toBe(4));

  it('fault 3: pays in full between two road hexes whose roads do not meet', () => {
    const roads = [{ path: '9,0 10,0' }, { path: '11,0 12,0' }];
    const game = held({ column: true }, { ...over({ '11,0': 'wood' }), map: { roads } });
    expect([costTo(game, 11), costTo(game, 12)]).toEqual([2, 2.5]);
  });

  it('neither fires nor assaults', () => {
    const game = facing({ column: true }, { at: 11 });
    expect(game.due).toBe('blue manoeuvre');
    expect(game.select('foot').refusal('fire', { target: 'foe' })).toBe('column');
    expect(game.act('deploy').refusal('fire', { target: 'foe' })).toBe('moved');
  });
});

describe('a whole formation', () => {
  it('that has spent all its points may still turn', () => {
    const game = start({ blue: formation(2, { a: { at: 3 }, b: { at: 4 } }), red: { foe: FAR } }).activate('boss');
    game.act('select-formation', { unit: 'boss' }).act('advance', { to: game.destinations('advance').at(-1) });
    const before = game.unit('a').facing;
    expect([game.unit('a').points, game.verbs.includes('advance')]).toEqual([0, false]);
    expect(game.act('all-turn', { by: 3 }).unit('a').facing).not.toBe(before);
  });

  const line = (units = {}, features = {}) =>
    start({
      ground: plain(20, 5, features),
      blue: formation('3,2', { a: { at: '4,0' }, b: { at: '4,2' }, c: { at: '4,4' }, ...units }),
      red: { foe: { at: '19,2' } },
    })
      .activate('boss')
      .act('select-formation');
  const places = (game, ...keys) => keys.map((key) => game.at(key));

  it('moves in its shape, with its commander, and each unit pays for its own way', () => {
    const game = line({}, { '5,0': 'wood', '4,1': 'wood' }).act('advance', { to: '7,2' });
    expect(places(game, 'a', 'b', 'c', 'boss')).toEqual(['7,0', '7,2', '7,4', '6,2']);
    expect(['a', 'b'].map((key) => game.unit(key).points)).toEqual([1, 2]);
  });

  it('lets a slow unit come as near to its place as it can', () =>
    expect(places(line({ c: { at: '4,4', type: 'artillery' } }).act('advance', { to: '9,2' }), 'a', 'c')).toEqual([
      '9,0',
      '8,4',
    ]));

  it('forms column, files along a road two to a hex, and deploys', () => {
    const paved = Object.fromEntries(range(20).map((column) => [`${column},2`, 'open+road']));
    const game = line({ a: { at: '3,2' }, c: { at: '2,2' } }, paved)
      .act('all-column')
      .act('advance', { to: '8,2' });
    expect(places(game, 'a', 'b', 'c').sort()).toEqual(['7,2', '8,2', '8,2']);
    expect(['a', 'b', 'c'].map((key) => game.unit(key).column)).toEqual([true, true, true]);
    expect(game.act('all-deploy').unit('b').column).toBe(false);
  });

  it('turns', () =>
    expect(line().act('all-turn', { by: 3 }).unit('c')).toMatchObject({ facing: 'north-west', points: 4 }));
});

it('fault 5: on random ground, a move by any path is accepted just when it ends on offer and costs no more than the unit has', () => {
  let [accepted, refused] = [0, 0];
  for (const seed of range(4)) {
    playOn(matchOf(battleOf({ ...randomSketch(seed), turns: 2 }), seed), ({ decision, position: { board, units } }) => {
      const moves = decision.actions.filter(({ verb }) => verb === 'move');
      for (const { unit, path } of moves.filter((_, index) => index % 5 === 0)) {
        expect(refusalOf(decision, { verb: 'move', unit, to: path.at(-1), path: [...path] })).toBeNull();
        for (const { to } of board.links(path.at(-1))) {
          if (refusalOf(decision, { verb: 'move', unit, to, path: [...path, to] })) refused++;
          else if (++accepted) expect(moves.some((move) => move.to === to) && to !== units[unit].at).toBe(true);
        }
      }
    });
  }
  expect(Math.min(accepted, refused)).toBeGreaterThan(200);
});

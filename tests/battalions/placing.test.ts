import { expect, it } from 'vitest';
import { Problems } from '../../src/board/problems.ts';
import { facingOf } from '../../src/engine/toolbox/fronts.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { battleOf, start } from '../support/battalions.ts';
import { plain } from '../support/hex-game.ts';
import { scenarioData } from '../support/sketch.ts';

const ground = plain(9, 1, { '1,0': 'water', '2,0': 'forest', '3,0': 'forest+road', '4,0': 'open+road' });
const placing = (foot: object) => () =>
  battleOf({
    ground,
    blue: { chief: { at: 5, type: 'brigadier' }, foot: { at: 0, ...foot } },
    red: { foe: { at: 7 }, staff: { at: 8, type: 'brigadier' } },
  });

it.each([
  [{ at: 1 }, /at: This unit cannot stand in water/],
  [{ at: 2, type: 'cavalry' }, /cannot stand in forest/],
  [{ at: 3, type: 'artillery' }, /cannot stand in forest/],
  [{ at: 5 }, /A hex holds one unit, and .chief. is in this one/],
  [{ facing: 'east' }, /facing: A unit faces a corner of its hex.*not east/],
  [{ losses: 16 }, /losses: .*no element/],
  [{ elements: 9 }, /elements: /],
  [{ type: 'cavalry', formation: 'square' }, /formation: Cavalry is in/],
  [{ type: 'artillery', formation: 'column' }, /formation: A battery is/],
  [{ type: 'cavalry', light: true }, /light: Only infantry/],
  [{ commander: 'cheif' }, /commander: .*chief/],
  [{ commander: 'staff' }, /commander: /],
  [{ type: 'brigadier', commander: 'chief' }, /no divisional commander/],
  [{ type: 'divisional', commander: 'chief' }, /has no commander/],
  [{ type: 'divisional', order: 'move' }, /order: Orders go to a brigade/],
  [{ type: 'brigadier', morale: 'shaken' }, /morale: A commander has no morale/],
  [{ order: 'charge' }, /target: A Charge order names its target/],
  [{ order: 'charge', target: 'staff' }, /target: A commander cannot be charged/],
  [{ order: 'move', target: 'foe' }, /target: Only a Charge order/],
  [{ order: 'retreat' }, /order: /],
  [{ hidden: true }, /no hidden units/],
])('refuses %j', (foot, message) => expect(placing(foot)).toThrow(message));

it.each([
  { at: 2 },
  { at: 3, type: 'artillery', formation: 'limbered' },
  { losses: 15 },
  { commander: 'chief', order: 'C', target: 'foe' },
])('takes %j', (foot) => expect(placing(foot)).not.toThrow());

it('reads the letters of the chits', () => {
  const { position } = start({ blue: { t: { at: 0, order: 'T' }, m: { at: 1, order: 'm' } }, red: { foe: { at: 9 } } });
  expect(position.units.map(({ order }) => order)).toEqual(['hold', 'move', null]);
});

it.each([
  ['north', 2],
  ['south', 5],
])('faces a unit away from its side’s edge, the %s', (edge, corner) => {
  const game = start({ blue: { foot: { at: 0 } }, blueSide: { edge }, red: { foe: { at: 9 } } });
  expect(facingOf(game.position, game.unit('foot'))).toBe(corner);
});

it.each([
  [{ blue: { foot: { at: 0, quality: 'good' } } }, 'sides.0.units.0.quality'],
  [{ blue: { chief: { at: 0, type: 'divisional', cohesion: 'superior' } } }, 'sides.0.units.0.cohesion'],
  [{ blue: { chief: { at: 0, type: 'brigadier' } } }, 'sides.0.units.0.type'],
  [{ blue: { foot: { at: 0, formation: 'march', order: 'C', target: 'foe' } } }, 'sides.0.units.0.order'],
  [{ blue: { foot: { at: 0 } }, redSide: { edge: 'west' } }, 'sides.1.edge'],
  [{ blue: { foot: { at: 7 } } }, 'sides.0.edge sides.1.edge'],
  [{ blue: { foot: { at: 0 } } }, ''],
])('of %j, warns at "%s"', (sketch, where) => {
  const problems = new Problems();
  expect(
    readScenario(scenarioData({ ruleset: 'battalions', red: { foe: { at: 4 } }, ...sketch }), problems),
  ).toBeDefined();
  expect(problems.found.map(({ path }) => path.join('.')).join(' ')).toBe(where);
});

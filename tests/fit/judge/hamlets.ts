import { range } from '../../support/battles.ts';
import { scenarioOf } from '../../support/sketch.ts';
import { lotsFrom } from '../variations.ts';

const COVER = ['wood', 'wood', 'wood', 'field', 'field', 'orchard', 'bu', 'bw', 'open+trench', 'hill'];
const POSTS = ['bu', 'bu', 'bw', 'open', 'open', 'wood', 'open+trench'];
const ARMS = [
  ...['rifle', 'rifle', 'rifle', 'rifle', 'rifle', 'submachine-gun', 'submachine-gun', 'automatic-rifle'],
  ...['automatic-rifle', 'carbine', 'assault-rifle', 'pistol', 'machine-gun', 'grenade-launcher', 'panzerschreck'],
];
const VEHICLES = ['jeep', 'half-track', 'light-tank'];

/**
 * A skirmish drawn by lot: its ground, its forces and its flags. In one of three, Red starts with the flags. One that
 * has none is fought for losses alone, or for Blue's way out on the far side.
 */
export function hamletOf(seed: number, hasFlags = true) {
  const lot = lotsFrom(seed);
  const oneOf = (list) => list[lot(list.length)];
  const [columns, rows, density, size] = [12 + lot(12), 8 + lot(6), 1 + lot(4), 2 + lot(5)];
  const ground = range(rows).map(() => range(columns).map(() => (lot(10) < density ? oneOf(COVER) : 'open')));
  const taken = new Set();
  const place = (from, width, terrain?) => {
    const [x, y] = [from + lot(width), lot(rows)];
    if (taken.has(`${x},${y}`)) return place(from, width, terrain);
    taken.add(`${x},${y}`);
    ground[y][x] = terrain ?? ground[y][x];
    return `${x},${y}`;
  };
  const isDefended = lot(3) === 0;
  const objectives = range(1 + lot(6)).map((index) => ({
    id: `flag${index}`,
    at: isDefended ? place(columns - 7, 6, oneOf(POSTS)) : place(3, columns - 6, oneOf(POSTS)),
    points: oneOf([2, 3, 3, 3, 5]),
    ...(isDefended && { heldBy: 'red' }),
  }));
  const morale = 5 + lot(3);
  const unitAt = (from, width) =>
    lot(25) === 0
      ? { at: place(from, width, 'open'), type: oneOf(VEHICLES) }
      : { at: place(from, width), weapon: oneOf(ARMS), grenades: lot(3), morale, shooting: oneOf([4, 5, 5, 5, 6]) };
  const force = (name, count, from, width) =>
    Object.fromEntries(range(count).map((index) => [`${name}${index}`, unitAt(from, width)]));
  const blue = force('b', size + (isDefended ? 1 + lot(2) : lot(2)), 0, 2);
  const red = isDefended ? force('r', size, columns - 7, 7) : force('r', size + lot(2), columns - 2, 2);
  const farSide = range(rows).map((row) => `${columns - 1},${row}`);
  const exit = { name: 'Out', side: 'blue', at: farSide.join(' '), points: 1 };
  return scenarioOf({
    ruleset: 'skirmish',
    ground: ground.map((row) => row.join(' ')),
    turns: 4 + lot(4),
    first: oneOf(['blue', 'red']),
    blue,
    red,
    victory: hasFlags ? { objectives } : { exits: lot(2) === 0 ? [exit] : [] },
  });
}

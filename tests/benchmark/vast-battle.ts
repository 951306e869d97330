import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../src/board/board.ts';
import { groundOf } from '../../src/board/read-map.ts';
import { rulesetOf } from '../../src/rules/registry.ts';
import { generateMap } from '../../src/scenario/edit/generate/generate.ts';

const SIDE = 100;
const UNITS_A_SIDE = 100;

/** Writes a battle on 100 x 100 hexes of bocage, and gives its path. Two armies of 100 units meet in the middle. */
export function vastBattle(folder, ruleset) {
  const { scale } = rulesetOf(ruleset);
  const layout = { columns: SIDE, rows: SIDE, orientation: 'flat', shifted: 'odd' };
  const map = generateMap({ landscape: 'bocage', layout, scale, seed: 1 });
  const board = new Board(groundOf(map), scale);
  const { grid } = board;
  const offCentre = (space) => Math.abs(grid.column(space) - SIDE / 2) + Math.abs(grid.row(space) - SIDE / 2) / 3;
  const open = [...board.spaces]
    .filter((space) => ['open', 'field'].includes(board.terrain(space)))
    .sort((a, b) => offCentre(a) - offCentre(b));
  const posts = [-1, 1].map((way) => open.filter((space) => way * (grid.column(space) - SIDE / 2) > 2));
  const sides = ['blue', 'red'].map((id, side) => ({
    id,
    name: id,
    units: posts[side].slice(0, UNITS_A_SIDE).map((space, index) => ({
      id: `${id}${index}`,
      name: `${index + 1} ${id}`,
      at: grid.label(space),
      plan: [{ do: 'assault', at: grid.label(posts[1 - side][index]) }],
    })),
  }));
  const file = join(folder, 'vast.sandtable');
  const header = { format: 'sandtable-scenario', version: 1, ruleset, title: 'Vast', turns: 20 };
  writeFileSync(file, JSON.stringify({ ...header, map, sides }));
  return file;
}

import type { Board } from '../../board/board.ts';
import type { Hex } from '../../board/grid.ts';
import { CELL_CODES, type Feature } from '../../board/map.ts';
import { readPlaces, words } from '../../board/places.ts';
import { Problems, remark } from '../../board/problems.ts';
import { sharedSides } from '../../board/read-map.ts';
import type { Upheaval } from '../../board/upheaval.ts';
import type { Setup } from '../../engine/course.ts';
import type { ScenarioFile } from '../schema.ts';

/** What is on the map or in a trigger, and does nothing under this ruleset. */
export function checkFeatures({ map }: ScenarioFile, setup: Setup, problems: Problems): void {
  const { board, ruleset } = setup;
  const { ground, grid } = board;
  const check = (feature: Feature, where: Problems, hexOf: () => Hex | undefined) => {
    const hex = ruleset.ignores.includes(feature) ? hexOf() : undefined;
    if (hex !== undefined) where.on(grid, hex).warn(remark('doubt.ignored', { feature: feature.replace('-', '') }));
  };
  const first = (places: string) => () => readPlaces(ground, places.split('/')[0] ?? '', new Problems())[0];
  const list = (name: string, index: number) => problems.at('map', name, index);
  for (const [index, { kind, at }] of (map.obstacles ?? []).entries()) check(kind, list('obstacles', index), first(at));
  for (const [index, { kind, path }] of ground.roads.entries()) check(kind, list('roads', index), () => path[0]);
  check('elevation', problems.at('map', 'elevation'), () => board.spaces.find((space) => board.elevation(space) !== 0));
  for (const [index, { kind, between }] of (map.edges ?? []).entries()) {
    check(kind, list('edges', index), first(between));
    if (board.scale === 'zones') checkLining(board, between, list('edges', index).at('between'));
  }
  checkEffects(setup, problems);
}

/** On zones, a hedge, a wall or a stream counts only where it lines half of a border. */
function checkLining(board: Board, between: string, problems: Problems): void {
  const { grid, ground } = board;
  const sides = words(between).flatMap((pair) => sharedSides(ground, pair, new Problems()));
  const hexOf = (side: number) => Math.floor(side / 6);
  const counts = (side: number) =>
    board.link(board.spaceOf(hexOf(side)), board.spaceOf(grid.neighbour(hexOf(side), side % 6)))?.edge;
  if (sides[0] !== undefined && !sides.some(counts)) problems.on(grid, hexOf(sides[0])).warn(remark('doubt.lining'));
}

function checkEffects({ script, ruleset, board }: Setup, problems: Problems): void {
  const changed = new Map<number, number>();
  for (const effect of script.triggers.flatMap(({ effects }) => effects)) {
    if (effect.do === 'terrain') for (const space of effect.spaces) changed.set(space, (changed.get(space) ?? 0) + 1);
  }
  const alters = ({ spaces, to, cutsRoads }: Upheaval) =>
    spaces.some(
      (space) =>
        changed.get(space) !== 1 ||
        board.terrain(space) !== CELL_CODES.get(to)?.terrain ||
        (cutsRoads && board.hasRoad(space)),
    );
  for (const [index, { effects }] of script.triggers.entries()) {
    for (const [order, effect] of effects.entries()) {
      const here = problems.at('triggers', index, 'effects', order);
      if (effect.do === 'reveal' && !ruleset.faceDown) here.warn(remark('doubt.nothingHidden'));
      if (effect.do !== 'terrain' || effect.spaces[0] === undefined) continue;
      if (!alters(effect)) here.at('to').on(board.grid, effect.spaces[0]).warn(remark('doubt.sameTerrain'));
      const bridge = effect.spaces.find((space) => board.terrain(space) === 'bridge' && board.hasRoad(space));
      if (bridge !== undefined && CELL_CODES.get(effect.to)?.terrain === 'water' && !effect.cutsRoads)
        here.at('cutsRoads').on(board.grid, bridge).warn(remark('doubt.roadStays'));
    }
  }
}

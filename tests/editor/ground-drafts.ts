import { readPlaces } from '../../src/board/places.ts';
import { Problems } from '../../src/board/problems.ts';
import { readMap } from '../../src/board/read-map.ts';
import { rulesetCalled } from '../../src/rules/registry.ts';
import { blankMap } from '../../src/scenario/edit/ground/layers.ts';
import { changePlaces } from '../../src/scenario/edit/places.ts';
import { groundIn, hexesIn } from '../../src/scenario/edit/reading.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import { scenarioSchema } from '../../src/scenario/schema.ts';

/** So that an edit that changes its draft throws. */
export function frozen(tree) {
  if (typeof tree === 'object' && tree !== null && !Object.isFrozen(tree))
    Object.values(Object.freeze(tree)).forEach(frozen);
  return tree;
}

export const SHIPPED = shippedScenarios().map(({ id, scenario }) => ({
  id,
  draft: frozen(structuredClone(scenario.file)),
}));

export const shaped = (draft) => scenarioSchema(rulesetCalled(draft.ruleset)).parse(draft);

/** A draft of that map, whose one unit is at `at` and whose objective is `goal`. */
export const draftOf = (map, { at = '0,0', goal = at, plan = [] } = {}) =>
  frozen(
    shaped({
      format: 'sandtable-scenario',
      version: 1,
      ruleset: 'zones',
      title: 'Test',
      turns: 4,
      map: { orientation: 'flat', shifted: 'odd', ...map },
      sides: [
        { id: 'blue', name: 'Blue', units: [{ id: 'squad', at, plan }] },
        { id: 'red', name: 'Red' },
      ],
      victory: { objectives: [{ id: 'goal', at: goal, points: 1 }] },
    }),
  );

export const blank = (columns, rows, layout = {}) =>
  blankMap({ columns, rows, orientation: 'flat', shifted: 'odd', ...layout });

export const gridOf = (draft) => groundIn(draft.map).grid;
export const hexes = (draft, places) => hexesIn(groundIn(draft.map), places);
export const labels = (draft, some) => some.map((hex) => gridOf(draft).label(hex)).sort();

/** The causes of the map's errors, and of those in its obstacles' places. */
export function flawsOf(map) {
  const problems = new Problems();
  const ground = readMap(map, problems);
  for (const { at } of map.obstacles ?? []) readPlaces(ground, at, problems);
  return problems.found.map(({ cause }) => cause.key);
}

/** Every list of places outside the map, by its path. */
export function placesIn(draft) {
  const found = new Map();
  changePlaces(draft, (places, path) => found.set(path.join('.'), places).get(path.join('.')));
  return found;
}

/** What is on a map, with each hex put through `name`, in no particular order. */
export function contentsOf(draft, name = (hex) => hex) {
  const { grid, cells, elevation, zones, roads, edges, names, areas } = groundIn(draft.map);
  const set = (some) => some.map(name).sort().join(' ');
  const sorted = (list) => [...new Set(list)].sort();
  return {
    cells: sorted(
      cells.flatMap((cell, hex) =>
        cell?.terrain !== 'open' || elevation[hex] ? `${name(hex)} ${JSON.stringify(cell)} ${elevation[hex]}` : [],
      ),
    ),
    zones: sorted([...zones.values()].map(set)),
    areas: sorted([...areas.values()].map(set)),
    roads: sorted(roads.flatMap(({ kind, path }) => path.slice(1).map((hex, step) => kind + set([hex, path[step]])))),
    edges: sorted(
      [...edges].map(
        ([side, kind]) => kind + set([Math.floor(side / 6), grid.neighbour(Math.floor(side / 6), side % 6)]),
      ),
    ),
    names: sorted(names.map(({ text, hexes: some }) => JSON.stringify(text) + set(some))),
    obstacles: sorted(
      (draft.map.obstacles ?? []).flatMap(({ kind, at }) => hexes(draft, at).map((hex) => kind + name(hex))),
    ),
  };
}

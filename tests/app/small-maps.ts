import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Writes a scenario whose zones lie in a row, each two hexes wide and three tall, and gives its path.
 * `zones` maps each name to a terrain code; a road runs through the zones named in `road`. `areas` are the places
 * where each side sets up.
 */
export function rowOfZones(folder, { zones, road = [], obstacles = [], blue, red, stock = {}, areas = [], ...rest }) {
  const names = Object.keys(zones);
  const rows = (word) => new Array(3).fill(names.flatMap((name) => [word(name), word(name)]).join(' '));
  const paved = road.flatMap((name) => [0, 1].map((half) => `${2 * names.indexOf(name) + half},1`));
  const named = (units) => units.map((unit) => ({ id: unit.name, ...unit }));
  const deployment = (side) => (areas[side] ? [{ at: areas[side] }] : []);
  const scenario = {
    format: 'sandtable-scenario',
    version: 1,
    ruleset: 'zones',
    title: 'Exercise',
    turns: 3,
    map: {
      orientation: 'flat',
      shifted: 'odd',
      terrain: rows((name) => zones[name]),
      zones: rows((name) => name),
      names: Object.fromEntries(names.map((name) => [name, name])),
      roads: paved.length > 0 ? [{ path: paved.join(' ') }] : [],
      obstacles,
    },
    sides: [
      { id: 'blue', name: 'Blue', stock, deployment: deployment(0), units: named(blue) },
      { id: 'red', name: 'Red', deployment: deployment(1), units: named(red) },
    ],
    ...rest,
  };
  const file = join(folder, 'exercise.sandtable');
  writeFileSync(file, JSON.stringify(scenario, null, 2));
  return file;
}

/**
 * House rules that load the dice, so that a test can know its results: every face of the weak, average and strong dice
 * scores the number given. Green and hesitant groups roll weak dice, veterans and fanatics strong ones.
 */
export function loadedDice(scores) {
  const faces = [1, 2, 3, 4, 5, 6];
  return Object.fromEntries(
    Object.entries(scores).flatMap(([grade, score]) => faces.map((face) => [`die.${grade}.${face}`, score])),
  );
}

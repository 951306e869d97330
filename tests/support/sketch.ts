import { codeOf, OBSTACLES, TERRAINS } from '../../src/board/map.ts';
import { Problems } from '../../src/board/problems.ts';
import { causeInWords } from '../../src/scenario/files/findings.ts';
import { readScenario, type Scenario } from '../../src/scenario/scenario.ts';

export type Json = Record<string, unknown>;

/** A unit's fields. A number for `at` is a column of the first row. */
export type UnitSketch = { at: number | string } & Json;
export type Force = Record<string, UnitSketch>;

/** A scenario in a few lines. Any other field goes into the file as it is. */
export interface Sketch extends Json {
  /**
   * A row of pointy hexes, or several, each a zone by itself. A hex is written `terrain+road+obstacle+height`, such as
   * `wood+wire+2`, and `--` is a hole. Neighbours in a row that both have `+road` are joined by it. Traps are Red's.
   */
  ground?: string | string[];
  blue?: Force;
  red?: Force;
  blueSide?: Json;
  redSide?: Json;
  map?: Json;
}

export const openGround = (zones: number): string => new Array(zones).fill('open').join(' ');

export const unitsOf = (force: Force): Json[] =>
  Object.entries(force).map(([id, { at, ...fields }]) => ({
    id,
    at: typeof at === 'number' ? `${at},0` : at,
    ...fields,
  }));

function mapOf(ground: string[]): Json {
  const rows = ground.map((row) =>
    row
      .trim()
      .split(/\s+/)
      .map((hex) => hex.split('+')),
  );
  const layer = (word: (parts: string[]) => string) => rows.map((row) => row.map(word).join(' '));
  const hexes = rows.flatMap((row, y) =>
    row.map((parts, x) => ({ parts, at: `${x},${y}`, next: `${x + 1},${y}`, paved: row[x + 1]?.includes('road') })),
  );
  return {
    orientation: 'pointy',
    shifted: 'odd',
    terrain: layer(([first]) => {
      const terrain = TERRAINS.find((name) => name === first);
      return terrain ? codeOf(terrain) : String(first);
    }),
    elevation: layer((parts) => parts.find((part) => /^-?\d+$/.test(part)) ?? '0'),
    roads: hexes
      .filter(({ parts, paved }) => parts.includes('road') && paved)
      .map(({ at, next }) => ({ kind: 'road', path: `${at} ${next}` })),
    obstacles: hexes.flatMap(({ parts, at }) =>
      OBSTACLES.filter((kind) => parts.includes(kind)).map((kind) => ({
        kind,
        at,
        ...(kind === 'traps' && { side: 'red' }),
      })),
    ),
  };
}

/** The plain JSON data of a zones scenario, Blue against Red. */
export function scenarioData(sketch: Sketch = {}): Json {
  const { ground = openGround(8), blue = {}, red = {}, blueSide, redSide, map, ...rest } = sketch;
  const data = {
    format: 'sandtable-scenario',
    version: 1,
    ruleset: 'zones',
    title: 'A sketch',
    turns: 5,
    map: { ...mapOf([ground].flat()), ...map },
    sides: [
      { id: 'blue', name: 'Blue', ...blueSide, units: unitsOf(blue) },
      { id: 'red', name: 'Red', ...redSide, units: unitsOf(red) },
    ],
    ...rest,
  };
  return JSON.parse(JSON.stringify(data));
}

/** Runs a reader on data that must have no error. */
export function mustRead<T>(read: (data: unknown, problems: Problems) => T | undefined, data: unknown): T {
  const problems = new Problems();
  const value = read(data, problems);
  if (value !== undefined && !problems.hasErrors) return value;
  throw new Error(
    problems.found.map((problem) => `${problem.path.join('.')}: ${causeInWords(problem, 'en')}`).join('\n'),
  );
}

export const scenarioOf = (sketch: Sketch): Scenario => mustRead(readScenario, scenarioData(sketch));

import { z } from 'zod';
import { EDGES, type EdgeKind, OBSTACLES, type ObstacleKind, TERRAINS, type Terrain } from '../../../board/map.ts';
import { type Remark, remark, unknownWord } from '../../../board/problems.ts';
import type { KeyNote } from '../../../engine/calculator/layout.ts';
import { asMessage } from '../../../engine/fields.ts';
import { obstaclesIn } from '../ground.ts';
import type { ZonePosition } from '../state.ts';

/** One zone. Its `edge` lines the border with the zone before it. */
export interface Patch {
  terrain: Terrain;
  road: boolean;
  obstacles: ObstacleKind[];
  edge?: EdgeKind | undefined;
}

export const OPEN_GROUND: Patch = { terrain: 'open', road: false, obstacles: [] };

const GROUND_WORDS = [...TERRAINS, 'road', 'track', ...OBSTACLES, ...EDGES];
const LONGEST_PATH = 100;

/** It is written "terrain+road+obstacle". */
function readPatch(written: string, context: z.RefinementCtx): Patch {
  const complain = (cause: Remark) => context.addIssue(asMessage(cause));
  const parts = written.split('+').map((part) => part.trim().toLowerCase());
  for (const part of parts) if (!GROUND_WORDS.includes(part)) complain(unknownWord('ground', part, GROUND_WORDS));
  const terrains = TERRAINS.filter((terrain) => parts.includes(terrain));
  if (terrains.length > 1) complain(remark('refusal.oneTerrain', { terrains: terrains.join(', ') }));
  return {
    terrain: terrains[0] ?? 'open',
    road: parts.includes('road') || parts.includes('track'),
    obstacles: OBSTACLES.filter((kind) => parts.includes(kind)),
    edge: EDGES.find((kind) => parts.includes(kind)),
  };
}

export function groundUnder(position: ZonePosition, zone: number): string {
  const { board } = position;
  const obstacles = obstaclesIn(position, zone).map(({ kind }) => kind);
  const edge = zone > 0 && board.link(zone - 1, zone)?.edge;
  return [board.terrain(zone), board.hasRoad(zone) && 'road', ...obstacles, edge].filter(Boolean).join('+');
}

export const patch = z.string().transform(readPatch).prefault('open');

/** Zones in a row, with commas between them. */
export const patches = z
  .string()
  .transform((written, context) => written.split(',').map((one) => readPatch(one, context)))
  .refine(
    (row) => row.length >= 2 && row.length <= LONGEST_PATH,
    asMessage(remark('refusal.pathLength', { most: LONGEST_PATH })),
  );

const called = (prefix: string, names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, `${prefix}.${name}`]));

const compound = {
  one: called('terrain', TERRAINS),
  some: { road: 'card.road', ...called('obstacle', OBSTACLES), hedge: 'field.ground.hedge' },
};

export const GROUND: KeyNote = { compound, start: 'open' };
/** For what only the terrain bears on. */
export const TERRAIN: KeyNote = { compound: { ...compound, some: {} }, start: 'open' };
export const PATH: KeyNote = {
  compound: { ...compound, some: { ...compound.some, stream: 'field.ground.stream' }, row: { least: 2, most: 12 } },
  start: 'open,open',
};

import { cached } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { oncePerGround } from '../../engine/toolbox/per-ground.ts';
import type { ZonePosition } from './state.ts';
import { COVERS, type Cover, type ZoneTables } from './tables.ts';

/** What is worked out once for a zone, until the ground changes. */
export interface Site {
  /** An obstacle in any hex of a zone counts for the whole zone. */
  readonly obstacles: readonly Obstacle[];
  /** The best of its terrain's and its obstacles'. */
  readonly cover: Cover;
  /** Equal for zones with the same terrain and obstacles. */
  readonly kind: number;
  /** For each way of travelling, how hard each of its links is. */
  readonly difficulties: (readonly number[] | undefined)[];
}

interface Survey {
  readonly board: Board;
  readonly tables: ZoneTables;
  readonly obstacles: ReadonlyMap<Space, Obstacle[]>;
  readonly sites: (Site | undefined)[];
}

const kinds = new Map<string, number>();

export const betterCover = (a: Cover, b: Cover): Cover => (COVERS.indexOf(b) > COVERS.indexOf(a) ? b : a);

export function siteOf(position: ZonePosition, zone: Space): Site {
  const survey = surveyOf(position);
  return survey.sites[zone] ?? visit(survey, zone);
}

const surveyOf = oncePerGround(({ board, tables, obstacles }: ZonePosition): Survey => {
  const zones = new Map<Space, Obstacle[]>();
  for (const obstacle of obstacles) {
    const here = cached(zones, board.spaceOf(obstacle.hex), () => []);
    if (!here.some(({ kind, side }) => kind === obstacle.kind && side === obstacle.side)) here.push(obstacle);
  }
  return { board, tables, obstacles: zones, sites: new Array(board.grid.size) };
});

function visit({ board, tables, obstacles: all, sites }: Survey, zone: Space): Site {
  const [terrain, obstacles] = [board.terrain(zone), all.get(zone) ?? []];
  const covers = obstacles.map(({ kind }) => tables.obstacle[kind].cover.value);
  const name = `${terrain} ${obstacles.map(({ kind, secret }) => `${kind} ${secret}`)}`;
  sites[zone] = {
    obstacles,
    cover: covers.reduce(betterCover, tables.terrain[terrain].cover.value),
    kind: cached(kinds, name, () => kinds.size),
    difficulties: [],
  };
  return sites[zone];
}

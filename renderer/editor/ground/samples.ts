import { type Bounds, squareAbout, times } from '../../../src/art/drawing/geometry.ts';
import type { Shape } from '../../../src/art/drawing/shapes.ts';
import { drawLand } from '../../../src/art/land/ground.ts';
import { drawObstacles } from '../../../src/art/land/obstacles.ts';
import { cached } from '../../../src/board/basics.ts';
import { Board } from '../../../src/board/board.ts';
import type { EdgeKind, GameMap, ObstacleKind, RoadKind, Scenery } from '../../../src/board/map.ts';
import { groundOf } from '../../../src/board/read-map.ts';

// Scraps of map, drawn as any other is, that show what a tool lays down.

export interface Sample {
  shapes: Shape[];
  bounds: Bounds;
}

const [SIDE, MIDDLE] = [5, 12];
const ACROSS = '0,2 1,2 2,2 3,2 4,2';
const known = new Map<string, Sample>();

const rowsOf = (code: (column: number, row: number) => string) =>
  times(SIDE, (row) => times(SIDE, (column) => code(column, row)).join(' '));

function sampleOf(parts: Partial<GameMap>, obstacle?: ObstacleKind, half = 40): Sample {
  return cached(known, JSON.stringify([parts, obstacle]), () => {
    const map: GameMap = { orientation: 'pointy', shifted: 'odd', terrain: rowsOf(() => '..'), ...parts };
    const board = new Board(groundOf(map), 'hexes');
    const bounds = squareAbout(board.grid.centre(MIDDLE), half);
    const works = obstacle ? drawObstacles(board, [{ kind: obstacle, hex: MIDDLE, side: null, secret: false }]) : [];
    return { bounds, shapes: [...drawLand(board, bounds), ...works] };
  });
}

export function terrainSample(code: string, scenery: Scenery): Sample {
  const isCrossing = code === 'br' || code === 'fd';
  const isStrip = code === 'gu' || code === 'ba';
  const isSpot = isCrossing || code === 'hi' || code === 'bk' || code === '--';
  const round = (column: number, row: number) => (isCrossing && (row !== 2 || column === 2) ? 'wa' : '..');
  const terrain = rowsOf((column, row) =>
    (isSpot ? column === 2 && row === 2 : !isStrip || row === 2) ? code : round(column, row),
  );
  return sampleOf({ scenery, terrain }, undefined, isSpot || isStrip ? 52 : 44);
}

export const roadSample = (kind: RoadKind, scenery: Scenery): Sample =>
  sampleOf({ scenery, roads: [{ kind, path: ACROSS }] }, undefined, 30);

export function hexsideSample(kind: EdgeKind, scenery: Scenery): Sample {
  const between = '1,2/1,3 2,2/1,3 2,2/2,3 3,2/2,3';
  const { shapes, bounds } = sampleOf({ scenery, edges: [{ kind, between }] }, undefined, 64);
  return { shapes, bounds: squareAbout({ x: (bounds.left + bounds.right) / 2, y: bounds.bottom - 34 }, 32) };
}

export const obstacleSample = (kind: ObstacleKind, scenery: Scenery): Sample => sampleOf({ scenery }, kind, 34);

import { cached } from '../../board/basics.ts';
import type { Board, Ground } from '../../board/board.ts';
import { HEX_RADIUS, type Hex } from '../../board/grid.ts';
import { ROADS } from '../../board/map.ts';
import { type Bounds, boundsOf, grown } from '../drawing/geometry.ts';
import { mapBounds } from './sheet.ts';

/** How far from a hex's centre the print can depend on it: contours spread, and a road's bends follow its next hexes. */
const INFLUENCE = 5 * HEX_RADIUS;

const zoneHeads = new WeakMap<Ground, Int32Array>();

/** For each hex, the first of its zone, which seeds the zone's furrows. */
const headsOf = (ground: Ground) =>
  cached(zoneHeads, ground, () => {
    const heads = new Int32Array(ground.grid.size).fill(-1);
    for (const hexes of ground.zones.values()) for (const hex of hexes) heads[hex] = hexes[0] ?? hex;
    return heads;
  });

const roadSteps = new WeakMap<Ground, Map<number, Hex>>();

/** Each way that a road leaves a hex, or ends in it, as one number. */
const stepsOf = (ground: Ground) =>
  cached(roadSteps, ground, () => {
    const steps = new Map<number, Hex>();
    for (const { kind, path } of ground.roads) {
      for (const [step, hex] of path.entries()) {
        for (const next of [path[step - 1] ?? hex, path[step + 1] ?? hex])
          steps.set((hex * ground.grid.size + next) * ROADS.length + ROADS.indexOf(kind), hex);
      }
    }
    return steps;
  });

/** The hexes of the roads and lined hexsides that one ground has and another has not. */
function linesOnlyIn(ground: Ground, other: Ground): Hex[] {
  const hexes: Hex[] = [];
  const otherSteps = stepsOf(other);
  for (const [step, hex] of stepsOf(ground)) if (!otherSteps.has(step)) hexes.push(hex);
  for (const [side, kind] of ground.edges) if (other.edges.get(side) !== kind) hexes.push(Math.floor(side / 6));
  return hexes;
}

export const onSameGrid = (a: Board, b: Board): boolean =>
  a.scale === b.scale && JSON.stringify(a.grid.layout) === JSON.stringify(b.grid.layout);

/** The part of the sheet that `drawLand` prints differently for two boards on the same grid; null if there is none. */
export function changedRegion(before: Board, after: Board): Bounds | null {
  const [old, fresh] = [before.ground, after.ground];
  if (old === fresh) return null;
  if (old.scenery !== fresh.scenery) return mapBounds(after);
  const changed = [...linesOnlyIn(old, fresh), ...linesOnlyIn(fresh, old)];
  const [oldHeads, freshHeads] = [headsOf(old), headsOf(fresh)];
  for (const [hex, cell] of fresh.cells.entries()) {
    const was = old.cells[hex];
    const sameCell = was?.terrain === cell?.terrain && was?.material === cell?.material;
    if (!sameCell || old.elevation[hex] !== fresh.elevation[hex] || oldHeads[hex] !== freshHeads[hex])
      changed.push(hex);
  }
  return changed.length > 0 ? grown(boundsOf(changed.map((hex) => after.grid.centre(hex))), INFLUENCE) : null;
}

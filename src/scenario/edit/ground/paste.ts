import { cached, item, lowest } from '../../../board/basics.ts';
import { type Offset, shifted } from '../../../board/facing.ts';
import { type Grid, type Hex, NOWHERE } from '../../../board/grid.ts';
import { EDGES, NO_ZONE, ROADS } from '../../../board/map.ts';
import type { Draft } from '../draft.ts';
import { groundIn } from '../reading.ts';
import { type Clip, copy, middleOf, mirrorClip } from './clip.ts';
import { sidesBetween } from './corners.ts';
import { eraseSides, lineSides } from './hexsides.ts';
import { placeKeys } from './keys.ts';
import { all, OPEN, withWords } from './layers.ts';
import { withMap, wordsFor } from './lists.ts';
import type { Flip } from './mirror.ts';
import { eraseNames, setName } from './names.ts';
import { eraseObstacles, placeObstacle } from './obstacles.ts';
import { setElevation } from './paint.ts';
import { reshape } from './reshape.ts';
import { cutRoads, layPaths } from './roads.ts';
import { brush } from './shapes.ts';

/** The hexes that a clip covers with its middle at a hex. */
export const footprint = (grid: Grid, clip: Clip, middle: Hex): Hex[] =>
  clip.hexes.map(({ at }) => shifted(grid, middle, at)).filter((hex) => hex !== NOWHERE);

/** Without the roads, hexsides, obstacles and names within some hexes; and with `rim`, the hexsides round them. */
function bared(draft: Draft, hexes: readonly Hex[], rim: boolean): Draft {
  const [{ grid }, inside] = [groundIn(draft.map), new Set(hexes)];
  const sides = sidesBetween(grid, hexes, (hex) => rim || inside.has(hex));
  const bare = eraseNames(eraseObstacles(eraseSides(draft, sides), hexes), hexes);
  return withMap(
    bare,
    cutRoads(bare.map, grid, (from, to) => inside.has(from) && inside.has(to)),
  );
}

/** Leaves open, level ground in no zone. Units and the like stay where they are. */
export function clear(draft: Draft, hexes: readonly Hex[]): Draft {
  const open = reshape(bared(draft, hexes, true), { codes: all(hexes, OPEN), keys: all(hexes, NO_ZONE) });
  return setElevation(open, hexes, 0);
}

/** Puts a clip down with its middle at a hex, in the place of what was there. Its zones get keys of their own. */
export function paste(draft: Draft, clip: Clip, middle: Hex): Draft {
  const { grid } = groundIn(draft.map);
  const put = (offsets: readonly Offset[]) => offsets.map((offset) => shifted(grid, middle, offset));
  const landed = clip.hexes
    .map((one) => ({ ...one, hex: shifted(grid, middle, one.at) }))
    .filter(({ hex }) => hex !== NOWHERE);
  const [fresh, keyOf] = [placeKeys(draft), new Map<string, string>()];
  const codes = new Map(landed.map(({ hex, code }) => [hex, code]));
  const keys = new Map(landed.map(({ hex, zone }) => [hex, zone ? cached(keyOf, zone, () => fresh(zone)) : NO_ZONE]));
  let pasted = reshape(bared(draft, [...codes.keys()], false), { codes, keys });
  const heights = landed.map(({ hex, height }) => [hex, String(height)] as const);
  pasted = withMap(pasted, withWords(pasted.map, grid, 'elevation', heights));
  const ground = groundIn(pasted.map);
  for (const { text, at } of clip.names) {
    const hexes = put(at).filter((hex) => ground.cells[hex]);
    if (hexes.length > 0) pasted = setName(pasted, wordsFor(ground, hexes).join(' '), text);
  }
  for (const kind of ROADS.toReversed()) {
    const paths = clip.roads.filter((road) => road.kind === kind).map(({ at }) => put(at));
    if (paths.length > 0) pasted = layPaths(pasted, kind, paths);
  }
  for (const kind of EDGES) {
    const pairs = clip.sides.filter((side) => side.kind === kind).map(({ at }) => put(at));
    const sides = pairs
      .filter((pair) => !pair.includes(NOWHERE))
      .map((pair) => item(pair, 0) * 6 + grid.directionTo(item(pair, 0), item(pair, 1)));
    if (sides.length > 0) pasted = lineSides(pasted, kind, sides);
  }
  for (const { kind, side, at } of clip.obstacles) {
    if (at.length > 0) pasted = placeObstacle(pasted, kind, put(at), draft.sides[side ?? 0].id);
  }
  return pasted;
}

/** Mirrors a selection where it lies, covering as much of it as its new shape can. Gives the hexes that it now covers. */
export function mirrorSelection(draft: Draft, hexes: readonly Hex[], flip: Flip): { draft: Draft; hexes: Hex[] } {
  if (hexes.length === 0) return { draft, hexes: [] };
  const [{ grid }, inside] = [groundIn(draft.map), new Set(hexes)];
  const clip = mirrorClip(copy(draft, hexes), flip, grid.layout.orientation);
  const missed = (hex: Hex) => -footprint(grid, clip, hex).filter((one) => inside.has(one)).length;
  const middle = lowest(brush(grid, [middleOf(grid, hexes)], 3), missed) ?? 0;
  return { draft: paste(bared(draft, hexes, true), clip, middle), hexes: footprint(grid, clip, middle) };
}

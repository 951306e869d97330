import { MOST_HEXES_A_SIDE } from '../../../board/map.ts';
import { remark, unknownWord } from '../../../board/problems.ts';
import { LARGEST_FILE } from '../../../scenario/files/files.ts';
import { gidsIn } from './data.ts';
import type { Node } from './node.ts';

export interface Layer {
  node: Node;
  visible: boolean;
}

/** A rectangle of a map, in Tiled's columns and rows. */
export interface Extent {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Patch extends Extent {
  layer: Node;
  gids: number[];
}

const KINDS = ['layer', 'objectgroup', 'imagelayer', 'group'];

/** Out of their groups, the lowest first. */
export const layersIn = (parent: Node, shown = true): Layer[] =>
  parent.all(KINDS, 'layers').flatMap((node) => {
    if (!KINDS.includes(node.kind))
      throw node.error(unknownWord('value', node.kind, ['tilelayer', ...KINDS.slice(1)]), 'type');
    const visible = shown && node.isOn('visible', true);
    return node.kind === 'group' ? layersIn(node, visible) : [{ node, visible }];
  });

/** The parts of a tile layer that hold data, still packed. */
function holdersIn(layer: Node, whole: Extent) {
  const format = layer.all(['data'], '')[0] ?? layer;
  const chunks = format.all(['chunk'], 'chunks');
  if (chunks.length > 0 || whole.width === 0) {
    const extentOf = (chunk: Node) => ({
      x: chunk.whole('x'),
      y: chunk.whole('y'),
      width: chunk.whole('width'),
      height: chunk.whole('height'),
    });
    return chunks.map((holder) => ({ layer, format, holder, ...extentOf(holder) }));
  }
  const size = { width: layer.whole('width', whole.width), height: layer.whole('height', whole.height) };
  return [{ layer, format, holder: format, x: layer.whole('x', 0), y: layer.whole('y', 0), ...size }];
}

/** Widens an extent to hold a patch's tiles. */
function including(extent: Extent | undefined, { x, y, width, gids }: Patch): Extent | undefined {
  let [left, top] = [extent?.x ?? Infinity, extent?.y ?? Infinity];
  let [right, bottom] = extent ? [left + extent.width, top + extent.height] : [-Infinity, -Infinity];
  for (let index = 0; index < gids.length; index++) {
    if (gids[index] === 0) continue;
    const [column, row] = [x + (index % width), y + Math.floor(index / width)];
    [left, top] = [Math.min(left, column), Math.min(top, row)];
    [right, bottom] = [Math.max(right, column + 1), Math.max(bottom, row + 1)];
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

function checked(node: Node, extent: Extent | undefined): Extent {
  const { width: columns = 0, height: rows = 0 } = extent ?? {};
  if (!extent || Math.min(columns, rows) < 1) throw node.error(remark('flaw.map.empty'));
  if (Math.max(columns, rows) <= MOST_HEXES_A_SIDE) return extent;
  throw node.error(remark('flaw.map.tooLarge', { columns, rows, limit: MOST_HEXES_A_SIDE }));
}

/** What holds a map's tiles, the lowest first, with hidden layers under the rest. Throws if their sizes are past the limits. */
export function declaredIn(map: Node) {
  const isInfinite = map.isOn('infinite');
  const nothing = { x: 0, y: 0, width: 0, height: 0 };
  const declared = isInfinite
    ? nothing
    : checked(map, { ...nothing, width: map.whole('width'), height: map.whole('height') });
  const holders = layersIn(map)
    .filter(({ node }) => node.kind === 'layer')
    .sort((a, b) => Number(a.visible) - Number(b.visible))
    .flatMap(({ node }) => holdersIn(node, declared));
  let bytes = 0;
  for (const { holder, width, height } of holders) {
    if (Math.min(width, height) < 1) throw holder.error(remark('flaw.map.empty'));
    bytes += width * height * 4;
    if (bytes > LARGEST_FILE) throw holder.error(remark('import.unpacked', { limit: LARGEST_FILE / 2 ** 20 }));
  }
  return { isInfinite, declared, holders };
}

/** All the tiles. An infinite map is as large as they reach. */
export async function patchesIn(map: Node): Promise<{ extent: Extent; patches: Patch[] }> {
  const { isInfinite, declared, holders } = declaredIn(map);
  const patches: Patch[] = [];
  let reach: Extent | undefined;
  for (const { holder, format, ...place } of holders) {
    const patch = { ...place, gids: await gidsIn(holder, format, place.width * place.height) };
    patches.push(patch);
    reach = including(reach, patch);
    if (isInfinite && reach) checked(holder, reach);
  }
  if (!reach) throw map.error(remark('tiled.noTiles'));
  return { extent: isInfinite ? reach : declared, patches };
}

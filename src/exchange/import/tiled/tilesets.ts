import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { cached, lowest } from '../../../board/basics.ts';
import { type Remark, remark } from '../../../board/problems.ts';
import { decode, LARGEST_FILE, readBytes } from '../../../scenario/files/files.ts';
import { FileError } from '../../../scenario/files/findings.ts';
import type { Tile } from '../source.ts';
import { guessFrom } from './guess.ts';
import { JsonNode, type Node, parseNode } from './node.ts';

interface Tileset {
  name: string;
  tiles: Map<number, Node>;
  /** What Tiled's terrain brush paints with a tile. */
  brushes: Map<number, string>;
}

const stemOf = (path = '') =>
  path
    .split(/[\\/]/)
    .at(-1)
    ?.replace(/\.\w+$/, '') ?? '';
const pictureOf = (node: Node) => stemOf(node.all(['image'], '')[0]?.text('source') ?? node.text('image'));

/** A tile lists a terrain for each of its corners and sides, and goes by the commonest. */
function brushesOf(set: Node): Map<number, string> {
  const within = (list: string, tag: string) =>
    set instanceof JsonNode ? set.all([], list) : set.all([list], '').flatMap((all) => all.all([tag], ''));
  const painted = (tile: Node, field: string, among: Node[], first: number) => {
    const list =
      (tile instanceof JsonNode ? JSON.stringify(tile.field(field)) : tile.text(field))?.match(/-?\d+/g) ?? [];
    const names = list.slice(0, 8).flatMap((index) => among[Number(index) - first]?.text('name') ?? []);
    return lowest(names, (name) => -names.filter((other) => other === name).length) ?? '';
  };
  const terrains = within(set instanceof JsonNode ? 'terrains' : 'terraintypes', 'terrain');
  const older = set
    .all(['tile'], 'tiles')
    .map((tile) => [tile.number('id'), painted(tile, 'terrain', terrains, 0)] as const);
  const newer = within('wangsets', 'wangset').flatMap((wang) => {
    const colours = wang.all(['wangcolor'], 'colors');
    return wang
      .all(['wangtile'], 'wangtiles')
      .map((tile) => [tile.number('tileid'), painted(tile, 'wangid', colours, 1)] as const);
  });
  return new Map([...older, ...newer]);
}

/** A map's tilesets. One in a file of its own is read only if the map uses it, and nothing that it names is followed. */
export class Tilesets {
  private readonly entries: { first: number; node: Node }[];
  private readonly read = new Map<Node, Tileset>();
  private readonly names = new Set<string>();
  private bytes = 0;

  constructor(
    private readonly file: string,
    private readonly map: Node,
  ) {
    const entries = map.all(['tileset'], 'tilesets').map((node) => ({ first: node.whole('firstgid'), node }));
    this.entries = entries.sort((a, b) => a.first - b.first);
  }

  /** `layer` is the name of one that has it. */
  tile(gid: number, layer: string): Tile {
    const entry = this.entries.findLast(({ first }) => first <= gid);
    if (!entry) throw this.map.error(remark('tiled.noTileset', { gid: String(gid) }));
    const { name: set, tiles, brushes } = cached(this.read, entry.node, () => this.load(entry.node));
    const id = gid - entry.first;
    const node = tiles.get(id);
    const names = [node?.text('class'), node?.text('type'), brushes.get(id), node && pictureOf(node)];
    const clues = {
      names: names.flatMap((name) => name || []),
      properties: node?.properties() ?? [],
      surroundings: [layer, set],
    };
    return { key: `${set}:${id}`, ...guessFrom(clues) };
  }

  /** For those that are missing, though no tile needs them. */
  warnings(): Remark[] {
    return this.entries.flatMap(({ node }) => {
      const source = node.text('source');
      const isMissing = source !== undefined && !this.read.has(node) && this.pathOf(source) === undefined;
      return isMissing ? [remark('tiled.unusedTileset', { source: JSON.stringify(source) })] : [];
    });
  }

  /** Undefined if it is not there. Windows would look for one that starts with two slashes on the network. */
  private pathOf(source: string): string | undefined {
    const path = resolve(dirname(this.file), source.replaceAll('\\', '/'));
    return !/^[\\/]{2}/.test(source) && existsSync(path) ? path : undefined;
  }

  private load(entry: Node): Tileset {
    const source = entry.text('source');
    const node = source === undefined ? entry : this.outside(entry, source);
    const wanted = node.text('name') || stemOf(source) || 'tiles';
    const name = this.names.has(wanted) ? `${wanted}@${entry.text('firstgid')}` : wanted;
    this.names.add(name);
    const tiles = new Map(node.all(['tile'], 'tiles').map((tile) => [tile.whole('id'), tile]));
    return { name, tiles, brushes: brushesOf(node) };
  }

  /** The map may name any file, so of one that is no tileset nothing is told but that. */
  private outside(entry: Node, source: string): Node {
    const [path, named] = [this.pathOf(source), { source: JSON.stringify(source) }];
    if (path === undefined) throw entry.error(remark('tiled.missingTileset', named));
    const bytes = readBytes(path);
    this.bytes += bytes.length;
    if (this.bytes > LARGEST_FILE) throw entry.error(remark('import.unpacked', { limit: LARGEST_FILE / 2 ** 20 }));
    let line = 1;
    try {
      const node = parseNode(path, decode(path, bytes));
      if (node.kind === 'tileset') return node;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      line = error.errors[0]?.line ?? line;
    }
    throw entry.error(remark('tiled.notTileset', { ...named, line }));
  }
}

import { gunzipSync, inflateSync } from 'node:zlib';
import { quoted, remark } from '../../../board/problems.ts';
import { JsonNode, type Node, XmlNode } from './node.ts';

/** The top four bits of a tile's number flip and turn it. */
const WITHOUT_FLAGS = 0x0fffffff;
const BYTES_A_TILE = 4;

async function unzstd(packed: Buffer, most: number): Promise<Uint8Array> {
  const { ZSTDDecoder } = await import('zstddec');
  const decoder = new ZSTDDecoder();
  await decoder.init();
  return decoder.decode(packed, most);
}

/** Each stops as soon as it has more than the most that is wanted. */
const UNPACKERS = new Map<string, (packed: Buffer, most: number) => Uint8Array | Promise<Uint8Array>>([
  ['', (packed) => packed],
  ['zlib', (packed, maxOutputLength) => inflateSync(packed, { maxOutputLength })],
  ['gzip', (packed, maxOutputLength) => gunzipSync(packed, { maxOutputLength })],
  ['zstd', unzstd],
]);

async function unpacked(holder: Node, base64: string, compression: string, count: number): Promise<number[]> {
  const unpack = UNPACKERS.get(compression);
  if (!unpack) throw holder.error(remark('tiled.packing', { word: quoted(compression) }));
  let bytes: Uint8Array;
  try {
    bytes = await unpack(Buffer.from(base64, 'base64'), count * BYTES_A_TILE);
  } catch {
    throw holder.error(remark('tiled.unpacking', { count }));
  }
  if (bytes.length !== count * BYTES_A_TILE) throw holder.error(remark('tiled.unpacking', { count }));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: count }, (_, index) => view.getUint32(index * BYTES_A_TILE, true));
}

function listed(holder: Node, encoding: string, count: number): unknown[] {
  const data = holder instanceof JsonNode && holder.field('data');
  if (Array.isArray(data)) return data;
  if (encoding === '') return holder.all(['tile'], '').map((tile) => tile.text('gid') ?? 0);
  if (encoding !== 'csv') throw holder.error(remark('tiled.packing', { word: quoted(encoding) }));
  return contentOf(holder)
    .trim()
    .replace(/,$/, '')
    .split(',', count + 1);
}

const contentOf = (holder: Node) => (holder instanceof XmlNode ? holder.element.text : (holder.text('data') ?? ''));

/** The tiles' numbers in a layer's data or in one of its chunks, row by row. `format` says how they are written. */
export async function gidsIn(holder: Node, format: Node, count: number): Promise<number[]> {
  const encoding = format.keyword('encoding', '');
  const written =
    encoding === 'base64'
      ? await unpacked(holder, contentOf(holder), format.keyword('compression', ''), count)
      : listed(holder, encoding, count);
  if (written.length !== count) throw holder.error(remark('tiled.count', { count }));
  return written.map((word, index) => {
    const gid = typeof word === 'string' && word.trim() !== '' ? Number(word) : word;
    if (typeof gid === 'number' && Number.isInteger(gid) && Math.abs(gid) < 2 ** 32) return gid & WITHOUT_FLAGS;
    throw holder.error(
      remark('tiled.gid', { index: index + 1, word: quoted(String(JSON.stringify(word)).replaceAll('"', '').trim()) }),
    );
  });
}

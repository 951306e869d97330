import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { Problems } from '../../src/board/problems.ts';
import { draftFrom, mapFrom } from '../../src/exchange/import/convert.ts';
import { readSource } from '../../src/exchange/import/read.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { linksIn } from '../../src/scenario/edit/ground/roads.ts';
import { groundIn } from '../../src/scenario/edit/reading.ts';
import { FileError, linesOf } from '../../src/scenario/files/findings.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { scratchFolder } from '../support/folder.ts';
import { scenarioData } from '../support/sketch.ts';
import { BOARD, GIDS, GROUND, sandtable, TILESET, tmj, tmx, WESNOTH, wesnoth } from './maps.ts';

const folder = scratchFolder();
const out = folder.path('out.sandtable');
const written = () => JSON.parse(readFileSync(out, 'utf8'));
const mapOf = async (content) => mapFrom(await readSource(folder.write('map', content)), new Map()).map;
const imported = (content, ...options) => sandtable('import', folder.write('map', content), '--out', out, ...options);

function linksOf(map): string[] {
  const { grid } = groundIn(map);
  return [...linksIn(groundIn(map))]
    .map(([link, kind]) => `${grid.label(Math.floor(link / grid.size))} ${kind} ${grid.label(link % grid.size)}`)
    .sort();
}

const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const PACKED = {
  '': BYTES,
  zlib: deflateSync(BYTES),
  gzip: gzipSync(BYTES),
  zstd: Buffer.from('KLUv/QRozQAAAkIECfAZA/87J6VMATvX9c9xHAEBAAaZSzp/C5w=', 'base64'),
};
const packed = (compression, bytes) =>
  `<layer><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data></layer>`;
const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="${gids.length}" height="1">${gids}</chunk>`;
const infinite = (chunks, fields = {}) =>
  tmx(`<layer><data encoding="csv">${chunks.join('')}</data></layer>`, { infinite: 1, ...fields });

describe('a Tiled map', () => {
  folder.write('far away.tsx', TILESET);
  it.each([
    ['csv', tmx()],
    [
      'xml',
      tmx(`<layer><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`),
    ],
    ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
      [`base64 ${compression}`, tmx(packed(compression, bytes))],
      [`JSON, base64 ${compression}`, tmj({ encoding: 'base64', compression, data: bytes.toString('base64') })],
    ]),
    ['JSON', tmj()],
    ['JSON, with an outside tileset in XML', tmj(undefined, { firstgid: 1, source: 'nowhere/../far away.tsx' })],
  ])('reads as %s', async (_, text) => {
    const elevation = ['0 0 0 0', '0 0 0 0', '0 -1 -1 0'];
    expect(await mapOf(text)).toEqual({ orientation: 'flat', shifted: 'odd', terrain: GROUND, elevation });
  });

  it('that is infinite keeps its neighbours wherever it lies', async () => {
    for (const [staggeraxis, staggerindex] of ['x odd', 'x even', 'y odd', 'y even'].map((pair) => pair.split(' '))) {
      for (const [x, y] of [
        [-3, -4],
        [-16, 7],
        [5, 1],
      ]) {
        const map = await mapOf(
          infinite([chunk(x - 1, y, [0, 1, 1]), chunk(x, y + 1, [1, 1, 0])], { staggeraxis, staggerindex }),
        );
        const { grid } = groundIn(map);
        expect(map.terrain).toEqual(['.. ..', '.. ..']);
        // A line that is pushed along touches the next hex of the line beside it.
        const isPushed = Boolean((staggeraxis === 'x' ? x : y) & 1) === (staggerindex === 'odd');
        expect([grid.distance(0, 3), grid.distance(1, 2)]).toEqual(isPushed ? [1, 2] : [2, 1]);
      }
    }
  });

  it('is decided by its top layer, but never by a hidden one or by a tile that says nothing', async () => {
    const layer = (gids, more = '') => `<layer ${more}><data encoding="csv">${gids}</data></layer>`;
    const layers = `${layer([1, 1, 2, 0])}${layer([2, 0, 9, 0])}<group visible="0">${layer([3, 3, 3, 3])}</group>`;
    expect((await mapOf(tmx(layers, { height: 1 }))).terrain).toEqual(['fo .. fo wa']);
  });

  it('takes a hint from the terrain brush', async () => {
    const brush =
      '<wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Swamp"/><wangtile tileid="0" wangid="0,2,0,2,0,1,0,2"/></wangset></wangsets>';
    const text = tmx(
      '<layer><data encoding="csv">1</data></layer>',
      { width: 1, height: 1 },
      `<tileset firstgid="1">${brush}</tileset>`,
    );
    expect((await mapOf(text)).terrain).toEqual(['ma']);
  });
});

it('a Wesnoth map loses its border, and keeps its roads and its starts', async () => {
  const map = await mapOf(WESNOTH);
  expect(map).toMatchObject({
    orientation: 'flat',
    shifted: 'odd',
    terrain: ['bw .. fo ..', 'wa br fd bu', 'ma .. .. --'],
  });
  expect([map.areas, map.elevation[0]]).toEqual([{ 'start-1': '0,0', mill: '3,1' }, '0 0 1 0']);
  expect(linksOf(map)).toEqual(['1,0 road 1,1', '1,1 road 1,2', '1,2 road 2,2']);
});

it('three road hexes that all touch are not made into a ring', async () => {
  expect(linksOf(await mapOf(wesnoth('Rr, Rr', 'Rr, Gg')))).toHaveLength(2);
});

describe('a MegaMek board', () => {
  it('keeps its levels and its exits', async () => {
    const map = await mapOf(BOARD);
    expect(map).toMatchObject({
      terrain: ['.. br fo', 'bc fi ..'],
      elevation: ['0 2 -3', '0 1 0'],
      obstacles: [{ kind: 'trench', at: '1,1' }],
    });
    expect(linksOf(map)).toEqual(['0,0 road 1,0', '1,0 road 2,1']);
    expect(await mapOf(Buffer.from(BOARD, 'latin1'))).toEqual(map);
  });

  it('does not join roads that run side by side', async () => {
    const hexes = ['0101', '0201', '0102', '0202'].map((label) => `hex ${label} 0 "road:3:9" ""`);
    expect(linksOf(await mapOf(`size 2 2\n${hexes.join('\n')}`))).toEqual(['0,0 track 0,1', '1,0 track 1,1']);
  });

  it('goes by its labels, however long, and by its order where they repeat', async () => {
    expect((await mapOf('size 1 100\nhex 01100 0 "water:1" ""')).terrain.indexOf('wa')).toBe(99);
    expect((await mapOf('size 2 1\nhex 0201 0 "water:1" ""\nhex 0201 0 "swamp:1" ""')).terrain).toEqual(['wa ma']);
  });
});

const SAMPLES = [tmx(), tmj(), WESNOTH, BOARD];

it('a byte order mark, UTF-16 and other line ends change nothing', async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const text of SAMPLES) {
    const variants = [
      `\ufeff${text}`,
      `\n${text}`,
      utf16(text),
      utf16(text).swap16(),
      ...['\r\n', '\r'].map((end) => text.replaceAll('\n', end)),
    ];
    const clean = await mapOf(text);
    for (const variant of variants) expect(await mapOf(variant)).toEqual(clean);
  }
});

it('keys and keywords may be in capitals, and one that is misspelt is named', async () => {
  const loudXml = tmx().replace(/(stagger\w+|orientation|encoding)="(\w+)"/g, (_, key, word) =>
    `${key}=" ${word}"`.toUpperCase(),
  );
  const loudJson = tmj().replace(/"(\w+)":|"(tilelayer|hexagonal|map|x|odd)"/g, (word) => word.toUpperCase());
  for (const loud of [loudXml, loudJson]) expect(await mapOf(loud)).toEqual(await mapOf(tmx()));
  for (const text of [tmx(), tmj()])
    await expect(mapOf(text.replace('staggeraxis', 'stageraxis'))).rejects.toThrow(
      'Unknown key "stageraxis". Did you mean "staggeraxis"?',
    );
  await expect(mapOf('size 2 1\nhex 0101 0 "" ""\nhx 0201 0 "" ""')).rejects.toThrow(
    'line 3: Unknown key "hx". Did you mean "hex"?',
  );
});

it('a drawn line is read through stray spaces, and a misspelt one is told of', async () => {
  const drawn = (type, points, tag = 'objectgroup') =>
    tmx().replace(
      '</map>',
      `<${tag}><object type="${type}" x="16" y="14"><polyline points="${points}"/></object></${tag}></map>`,
    );
  const clean = await mapOf(drawn('road', '0,0 24,14 48,0'));
  expect(clean.roads).toHaveLength(1);
  expect(await mapOf(drawn(' Road ', '0, 0  24 ,14 48, 0'))).toEqual(clean);
  expect((await imported(drawn('hegde', '0,0 24,14'))).warnings).toContain(
    'Lines of the class "hegde" are left out. Did you mean "hedge"?',
  );
  await expect(mapOf(drawn('road', '0,0', 'objectgrop'))).rejects.toThrow('Did you mean "objectgroup"?');
  await expect(mapOf(drawn('road', '0,0').replace('hexsidelength', 'hexsidelenght'))).rejects.toThrow(
    'Did you mean "hexsidelength"?',
  );
  await expect(mapOf(tmx().replace('<map ', '<map StaggerAxis="y" '))).rejects.toThrow('given twice');
});

it('a mapping’s keys may be in another case, and one that names no tile is told of', async () => {
  const tiles = { ' Woods:1 ': 'orchard', 'wods:2': 'marsh' };
  const mapping = folder.write('tiles', { format: 'sandtable-mapping', version: 1, tiles });
  const { warnings } = await imported('size 1 1\nhex 0101 0 "woods:1" ""', '--mapping', mapping);
  expect(written().map.terrain).toEqual(['or']);
  expect(warnings).toEqual(['The mapping names tiles that this map does not have: "wods:2".']);
});

describe('sandtable import', () => {
  it.each(RULESETS)('makes a scenario for $id that can be inspected', async ({ id, scale }) => {
    expect(await imported(BOARD, '--ruleset', id)).toMatchObject({ code: 0, warnings: [] });
    expect([written().ruleset, 'zones' in written().map]).toEqual([id, scale === 'zones']);
    expect(await sandtable('inspect', out, '--hex', '1,0')).toMatchObject({
      columns: 3,
      rows: 2,
      cells: 6,
      hex: { terrain: 'bridge', road: true, elevation: 2 },
    });
  });

  it('warns of what it does not know, until a mapping says', async () => {
    const [map, table] = [wesnoth('Zz, Zz, Gg^Yy, Gg^Yy', 'Yq, Gqq, Gg^Fp, Gg'), folder.path('table')];
    const doubts = [/Unknown.*"Zz", in 2 hexes/, /Unknown.*"\^Yy"/, /Unknown.*"Yq", in 1 hex/, /"Gqq".*guessed/].map(
      (doubt) => expect.stringMatching(doubt),
    );
    expect((await imported(map, '--save-mapping', table)).warnings).toEqual(doubts);
    expect(written().ruleset).toBe('zones');
    expect((await imported(map, '--mapping', table)).warnings).toEqual(doubts.slice(0, 3));

    const frozen = join(import.meta.dirname, '..', 'frozen', 'mapping-1.json');
    expect((await imported(map, '--mapping', frozen)).warnings).toEqual(doubts.slice(2));
    expect(written().map).toMatchObject({
      terrain: ['ma ma fi fi', '.. .. fi fi'],
      elevation: ['0 0 2 2', '0 0 2 2'],
      obstacles: [{ kind: 'wire', at: '2,0 3,0' }],
    });
    expect(linksOf(written().map)).toEqual(['2,0 track 3,0']);
  });

  it.each([
    [{ format: 'sandtable-mapping', version: 1, tiles: { Gg: 'forrest' } }, /line 5, tiles\.Gg.*"forest"/],
    [{ format: 'sandtable-mapping', version: 2 }, /newer release/],
    [{ Gg: 'open' }, /not a Sandtable file: a mapping has/],
  ])('refuses the mapping %j', async (mapping, error) => {
    expect(await imported(WESNOTH, '--mapping', folder.write('faulty', mapping))).toEqual({
      code: 1,
      error: expect.stringMatching(error),
    });
  });

  it('never writes over the map', async () => {
    const file = folder.write('own.map', WESNOTH);
    expect([(await sandtable('import', file, '--out', file)).code, readFileSync(file, 'utf8')]).toEqual([1, WESNOTH]);
  });

  it('writes over a scenario that has forces only when it is told to', async () => {
    const mine = folder.write('mine.sandtable', scenarioData({ blue: { a: { at: 0 } }, red: { x: { at: 1 } } }));
    const [before, words] = [readFileSync(mine, 'utf8'), ['import', folder.write('own.map', WESNOTH), '--out', mine]];
    expect(await sandtable(...words)).toEqual({ code: 1, error: expect.stringMatching(/mine.* forces.*--force/) });
    expect(readFileSync(mine, 'utf8')).toBe(before);
    expect([(await sandtable(...words, '--force')).code, (await sandtable(...words)).code]).toEqual([0, 0]);
    expect(readFileSync(mine, 'utf8')).not.toBe(before);
  });

  const outside = (source) => tmx(undefined, {}, `<tileset firstgid="1" source="${source}"/>`);
  // Each block of four bytes stands for 128 kB of zeros: 4 GB in all.
  const zstdBomb = Buffer.from(`28b52ffd0058${'02001000'.repeat(32_000)}03001000`, 'hex');
  const gzipBomb = Buffer.concat(new Array(1000).fill(gzipSync(Buffer.alloc(2 ** 20))));
  folder.write('diary.txt', '<diary>private words</diaries>');

  it.each([
    ['a square grid', tmx(undefined, { orientation: 'orthogonal' }), /line 2: .*square grid/],
    ['a missing tileset', outside('gone.tsx'), /line 3: The tileset "gone.tsx" is missing/],
    [
      'a file that is no tileset',
      outside('diary.txt'),
      /: "diary.txt" is not a tileset, or is damaged at its line 1.$/,
    ],
    ['a tileset', TILESET, /This is a tileset/],
    ['a short layer', tmj({ data: [1] }), /line \d\d, layers\[0\]\.layers\[0\]: .* 12 tiles/],
    ['a layer of no known type', tmj({ type: 'tilelair' }), /\.type: Unknown value "tilelair"/],
    ['an entity', tmx('&big;').replace('<map', '<!DOCTYPE map [<!ENTITY big "x">]><map'), /line 8, column 1: .*XML/],
    ['a ragged row', WESNOTH.replace('Ss, ', ''), /line 7: This row has 5/],
    ['a hex with no level', BOARD.replace('-3', 'low'), /line 6: A hex is written/],
    ['prose', 'Dear all,\nsee you on Friday.', /not a Tiled, Wesnoth or MegaMek map/],
    ['a vast Tiled map', tmx(undefined, { width: 99999 }), /99999 x 3 hexes; the limit is 300/],
    [
      'a vast list of tiles',
      tmx(`<layer><data>${'<tile gid="1"/>'.repeat(1e6)}</data></layer>`, { width: 1000, height: 1000 }),
      /the limit is 300/,
    ],
    ['chunks far apart', infinite([chunk(0, 0, [1]), chunk(2e9, 0, [1])]), /the limit is 300/],
    ['a vast chunk', infinite(['<chunk x="0" y="0" width="90000" height="90000"/>']), /limit of 50 MB/],
    ['too many layers', tmx(packed('zlib', BYTES).repeat(200), { width: 300, height: 300 }), /limit of 50 MB/],
    ['a gzip bomb', tmx(packed('gzip', gzipBomb)), /12 tiles, which is its limit/],
    ['a zstd bomb', tmx(packed('zstd', zstdBomb)), /12 tiles, which is its limit/],
    ...[70, 50_000].map((depth) => [
      `${depth} groups deep`,
      tmx('<group>'.repeat(depth) + '</group>'.repeat(depth)),
      /deeper than the limit of 64/,
    ]),
    ['a vast Wesnoth map', 'Gg, Gg, Gg\n'.repeat(200_000), /line 303: .*limit of 300/],
    ['a vast board', 'size 301 2', /line 1: .*the limit is 300/],
  ])('refuses %s at once, and says why', async (_, content, error) => {
    const [file, target, before] = [folder.write('map', content), folder.path('never'), process.cpuUsage()];
    expect(await sandtable('import', file, '--out', target)).toEqual({ code: 1, error: expect.stringMatching(error) });
    expect(process.cpuUsage(before).user).toBeLessThan(1e6);
    expect(existsSync(target)).toBe(false);
  });

  it('refuses a file past 50 MB', async () => {
    truncateSync(folder.write('large', tmx()), 51 * 2 ** 20);
    expect((await sandtable('import', folder.path('large'), '--out', out)).error).toMatch(/the limit is 50 MB/);
  });
});

it('a damaged map gives a sound scenario, or an error that can be put into words', async () => {
  const scraps = [
    '',
    '0',
    '-1',
    '7',
    '999999999999',
    '"',
    ',',
    '\n',
    '<',
    '^',
    ':',
    ' ',
    'null',
    '[]',
    '{}',
    '1.5',
    'é',
  ];
  const harm = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...scraps));
  const road =
    '<objectgroup><object type="road" x="16" y="14"><polyline points="0,0 24,14 48,0"/></object></objectgroup>';
  const samples = [...SAMPLES, tmx(packed('zstd', PACKED.zstd) + road), infinite([chunk(-2, 3, [1, 2, 3])])];
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.array(harm, { minLength: 1, maxLength: 2 }),
      async (sample, harms) => {
        const text = harms.reduce(
          (so, [at, cut, scrap]) => so.slice(0, at % so.length) + scrap + so.slice((at % so.length) + cut),
          sample,
        );
        try {
          const { draft } = draftFrom(await readSource(folder.write('map', text)), new Map(), RULESETS[0], 'Damaged');
          expect(readScenario(draft, new Problems())).toBeDefined();
          outcomes.add('read');
        } catch (error) {
          if (!(error instanceof FileError)) throw error;
          for (const language of LANGUAGES)
            expect(linesOf('map', error.errors, language).join()).not.toMatch(/\[\w+\.\w+\]/);
          outcomes.add('refused');
        }
      },
    ),
    { seed: 19, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 150) },
  );
  expect(outcomes.size).toBe(2);
});

import { run } from '../../src/cli/program.ts';

export async function sandtable(...words: string[]) {
  let out = '';
  const code = await run([...words, '--json'], { out: (text) => (out += text), error() {} }, async () => null);
  return { code, ...JSON.parse(out) };
}

export const TILESET = `<tileset firstgid="1" name="land" tilewidth="32" tileheight="28">
 <tile id="0" type="grass"/>
 <tile id="1"><image source="art/darkForest_02.png"/></tile>
 <tile id="2"><properties><property name="terrain" value="lake"/><property name="elevation" type="int" value="-1"/></properties></tile>
</tileset>`;

/** Four columns and three rows, with a hole, and a tile that is flipped. */
export const GIDS = [1, 1, 1, 2, 1, 1, 1, 2, 0, 3, 3, 0x80000002];
export const GROUND = ['.. .. .. fo', '.. .. .. fo', '-- wa wa fo'];

export function tmx(layers = `<layer><data encoding="csv">${GIDS}</data></layer>`, fields = {}, tileset = TILESET) {
  const all = {
    orientation: 'hexagonal',
    width: 4,
    height: 3,
    tilewidth: 32,
    tileheight: 28,
    hexsidelength: 16,
    staggeraxis: 'x',
    ...fields,
  };
  const attributes = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes.join(' ')}>\n${tileset}\n${layers}\n</map>\n`;
}

export const tmj = (layer: object = { data: GIDS }, tileset?: object) =>
  JSON.stringify(
    {
      ...{ type: 'map', orientation: 'hexagonal', width: 4, height: 3, staggeraxis: 'x' },
      tilesets: [
        tileset ?? {
          ...{ firstgid: 1, name: 'land' },
          tiles: [
            { id: 0, class: 'Grass' },
            { id: 1, image: 'forest.png' },
            { id: 2, properties: [{ name: 'more', type: 'class', value: { water: true, elevation: -1 } }] },
          ],
        },
      ],
      layers: [{ type: 'group', layers: [{ type: 'tilelayer', width: 4, height: 3, ...layer }] }],
    },
    null,
    1,
  );

/** With the ring that is not played on. */
export function wesnoth(...rows: string[]): string {
  const edge = new Array(rows[0].split(',').length + 2).fill('Xu').join(', ');
  return `${[edge, ...rows.map((row) => `Xu, ${row}, Xu`), edge].join('\n')}\n`;
}

export const WESNOTH = `border_size=1\nusage=map\n\n${wesnoth('1 Ke, Rr, Hh^Fp, Gg', 'Ww, Ww^Bw|, Wwf, mill Gg^Vh', 'Ss, Rr, Rr, _off^_usr')}`;

export const BOARD = `# Fait à la main
size 3 2
option exit_roads_to_pavement false
hex 0101 0 "road:1:4" ""
hex 0201 2 "bridge_cf:40;bridge:1:36;water:2" "snow"
hex 0301 -3 "woods:2:13;fluff:5" ""
hex 0102 0 "bldg_elev:2;building:3;bldg_cf:90" "" # a works
hex 0202 1 "fortified:1;planted_fields:1" ""
HEX 0302 0 "road:1:32" ""
end
hex nonsense
`;

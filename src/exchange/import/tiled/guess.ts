import { distance } from 'fastest-levenshtein';
import { Problems } from '../../../board/problems.ts';
import { readShape } from '../../../scenario/files/shape.ts';
import { CODES, type Meaning, meaningSchema, PLAIN_OBSTACLES } from '../meaning.ts';
import type { Tile } from '../source.ts';

/** What may tell what a tile is. Tiled itself has no terrain. */
export interface Clues {
  /** Its class, its brush and its picture. */
  names: string[];
  properties: [name: string, value: string][];
  /** The names of its layer and of its tileset. */
  surroundings: string[];
}

/** Words in English, French and Italian, with no accents. Of several in one name, that of the earliest line wins. */
const TERRAIN_WORDS: [terrain: string, words: string][] = [
  ['bridge', 'bridge pont ponte'],
  ['ford', 'ford shallows gue guado'],
  ['bunker', 'bunker pillbox blockhouse casemate'],
  ['wooden-building', 'hut cabin barn shack tent cabane capanna'],
  [
    'building',
    'building house village town city castle fort fortress tower church farmhouse ruin urban batiment maison ville chateau edificio casa villaggio citta castello',
  ],
  ['orchard', 'orchard verger frutteto'],
  ['vineyard', 'vineyard vine vigne vigneto vigna'],
  ['paddy', 'paddy rice riziere risaia'],
  ['marsh', 'marsh swamp bog fen wetland mud marais palude'],
  ['forest', 'forest jungle rainforest taiga foret foresta giungla'],
  ['wood', 'wood woodland tree pine grove copse bois arbre bosco albero'],
  ['rocks', 'rock rocky mountain boulder cliff crag rough rubble peak volcano montagne rocher montagna roccia'],
  ['hill', 'hill hilly highland colline collina'],
  ['gully', 'gully ravine canyon ditch ravin burrone'],
  ['bank', 'embankment dyke levee talus argine'],
  ['water', 'water sea ocean lake river pond wave eau mer lac riviere acqua mare lago fiume'],
  ['dune', 'dune desert duna deserto'],
  ['field', 'field farm farmland crop wheat champ campo'],
  [
    'open',
    'open clear grass grassland plain meadow pasture prairie steppe savanna dirt sand beach snow tundra herbe plaine sable neige erba pianura prato sabbia neve',
  ],
];

const each = (words: string, meaning: Meaning) => words.split(' ').map((word) => [word, meaning] as const);

const WORDS = new Map<string, Meaning>([
  ...TERRAIN_WORDS.flatMap(([terrain, words]) => each(words, { terrain })),
  ...each('road street highway route strada', { road: 'road' }),
  ...each('track trail path chemin sentier sentiero pista', { road: 'track' }),
  ...PLAIN_OBSTACLES.flatMap((obstacle) => each(obstacle, { obstacle })),
]);

/** "darkForest_02" has the words "dark" and "forest", and "hills" has "hill" too. */
function wordsOf(name: string): string[] {
  const plain = name
    .slice(0, 100)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
  return (plain.toLowerCase().match(/[a-z]+/g) ?? []).flatMap((word) => [
    word,
    word.replace(/e?s$/, ''),
    word.replace(/s$/, ''),
  ]);
}

const isSame = (word: string, known: string) => word === known;
const isMisspelt = (word: string, known: string) => known.length > 5 && distance(word, known) === 1;

/** By the first of the names that says anything. */
function meaningIn(names: readonly string[], fits = isSame): Meaning | undefined {
  for (const name of names) {
    if (CODES.has(name)) return { terrain: name };
    const words = wordsOf(name);
    const meant = [...WORDS].filter(([known]) => words.some((word) => fits(word, known))).map(([, meaning]) => meaning);
    if (meant.length > 0) return Object.assign({}, ...meant.reverse());
  }
  return undefined;
}

const HEIGHTS = ['elevation', 'altitude', 'level', 'height'];

export function guessFrom({ names, properties, surroundings }: Clues): Omit<Tile, 'key'> {
  const called = (...wanted: string[]) =>
    properties.filter(([name]) => wanted.includes(name.toLowerCase())).map(([, value]) => value);
  const own = [...called('terrain'), ...names, ...called('type', 'kind', 'name', 'biome')];
  // A property that is on, such as `water`, speaks by its name. But it may as well be `nearWater`.
  const said = properties.flatMap(([name, value]) => (value === 'true' ? name : value === 'false' ? [] : value));
  const sure = meaningIn([...own, ...said.filter((word) => WORDS.has(word.toLowerCase()))]);
  const likely = sure ?? meaningIn(own, isMisspelt) ?? meaningIn([...said, ...surroundings]);
  const [elevation] = called(...HEIGHTS).flatMap(
    (value) => readShape(meaningSchema.shape.elevation, value, new Problems()) ?? [],
  );
  const isOnlyHeight = elevation !== undefined && properties.length === 1 && own.length === 0;
  return {
    ...(own[0] && { name: own[0].slice(0, 80) }),
    guess: { ...(!isOnlyHeight && likely), ...(elevation !== undefined && { elevation }) },
    certainty: sure || isOnlyHeight ? 'known' : likely ? 'guessed' : 'unknown',
  };
}

import type { Scenery, Terrain } from '../../board/map.ts';

export const INK = '#2a241c';
export const PAPER = '#f6eed8';
export const SHADOW = '#241d10';
export const SEPIA = '#6f5433';
export const RED = '#c3301f';
export const FLAME = '#f0802a';
export const GOLD = '#f7c443';

const channels = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** Both colours are #rrggbb; `share` is how much of the second goes in. */
export function blend(first: string, second: string, share: number): string {
  const other = channels(second);
  const mixed = channels(first).map((value, at) => Math.round(value + ((other[at] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const darker = (colour: string, share: number): string => blend(colour, '#16130a', share);
export const lighter = (colour: string, share: number): string => blend(colour, '#fffbe6', share);

/** Near-black or white, whichever contrasts more. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? '#14110c' : '#ffffff';
}

export interface Palette {
  /** The ground colour of each terrain. */
  readonly wash: Readonly<Record<Terrain, string>>;
  readonly mottles: readonly string[];
  readonly grass: string;
  readonly crops: readonly string[];
  readonly leaves: { readonly wood: string; readonly forest: string; readonly orchard: string };
  /** The share of trees that are palms. */
  readonly palms: number;
  readonly stone: string;
  readonly heights: string;
}

const TEMPERATE: Palette = {
  wash: {
    open: '#dfdcae',
    field: '#e6cf8a',
    orchard: '#c6d392',
    vineyard: '#d9bfa0',
    paddy: '#b2d0b0',
    wood: '#a9bd79',
    forest: '#587848',
    marsh: '#b4c9ab',
    bank: '#c3bb7c',
    dune: '#f0dfaa',
    rocks: '#c9c4ad',
    hill: '#d3bb82',
    gully: '#bfa678',
    building: '#dccbaa',
    bunker: '#bdb48f',
    water: '#86b5c6',
    ford: '#bcdad8',
    bridge: '#86b5c6',
  },
  mottles: ['#8ea650', '#fff6d2', '#b7a45c'],
  grass: '#7f8f4c',
  crops: ['#ead48c', '#e2c57e', '#d9cd82', '#e0c290', '#eddc9f'],
  leaves: { wood: '#7a9f50', forest: '#477343', orchard: '#7fa64c' },
  palms: 0,
  stone: '#aeaa9e',
  heights: '#b8893f',
};

export const PALETTES: Readonly<Record<Scenery, Palette>> = {
  temperate: TEMPERATE,
  desert: {
    ...TEMPERATE,
    wash: {
      ...TEMPERATE.wash,
      open: '#ecdbb0',
      field: '#d6c985',
      orchard: '#d5d09a',
      wood: '#c2c288',
      marsh: '#cdd3b8',
      bank: '#d6b983',
      dune: '#f1cf88',
      rocks: '#d0b995',
      hill: '#d9b27c',
      gully: '#c7a273',
      building: '#e0c8a0',
      bunker: '#cdb58a',
    },
    mottles: ['#cf9f58', '#fff8e0', '#b89a6a'],
    grass: '#9c8754',
    crops: ['#d6c985', '#cbc583', '#dcc583'],
    leaves: { wood: '#7f9a4e', forest: '#527844', orchard: '#8b9c62' },
    palms: 0.85,
    stone: '#b99f80',
    heights: '#b97a3c',
  },
  jungle: {
    ...TEMPERATE,
    wash: {
      ...TEMPERATE.wash,
      open: '#d6dba6',
      orchard: '#bbd08c',
      wood: '#98b973',
      forest: '#426e49',
      marsh: '#a3bd9f',
      rocks: '#b9bfb0',
      hill: '#c2c1a2',
      gully: '#b59c72',
      building: '#d9c39c',
      water: '#7fb2b3',
      ford: '#b9d8cb',
      bridge: '#7fb2b3',
    },
    mottles: ['#6fa356', '#fbf6cc', '#a5a552'],
    grass: '#668c4a',
    leaves: { wood: '#69a152', forest: '#37744a', orchard: '#79ab4e' },
    palms: 0.22,
    stone: '#b5bab6',
    heights: '#868a5e',
  },
};

/** A dark blue and a light orange, which stay apart under every kind of colour blindness, and in grey. */
export const SAFE_COLOURS: [string, string] = ['#1a4f9c', '#e08a00'];

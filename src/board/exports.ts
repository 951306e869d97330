import type { Language, Side } from './basics.ts';

/** By the extensions of their files. */
export const FORMATS = ['svg', 'png', 'pdf', 'html', 'tmx', 'tmj'] as const;
export type Format = (typeof FORMATS)[number];

const ALSO: Record<string, Format> = { '.htm': 'html', '.json': 'tmj' };

export const formatOf = (extension: string): Format | undefined =>
  FORMATS.find((format) => `.${format}` === extension.toLowerCase()) ?? ALSO[extension.toLowerCase()];

export const PAPERS = ['a4', 'letter'] as const;
export const PARTS = ['map', 'counters', 'briefings', 'aid'] as const;
export const WIDTHS = { least: 100, most: 16_000 };
export const HEX_SIZES = { least: 8, most: 150 };

export interface ExportOptions {
  language: Language;
  /**
   * Whose secrets a map or a report shows: by default nobody's, or everybody's once the battle is over. A pack for one
   * side has none of the other's pages.
   */
  side?: Side | 'all';
  /** Of a map, in pixels. By default it follows from the number of hexes. */
  width?: number;
  units: boolean;
  numbers: boolean;
  paper: (typeof PAPERS)[number];
  /** In millimetres, from side to side. */
  hexSize: number;
  parts: (typeof PARTS)[number][];
}

export const USUAL_OPTIONS: ExportOptions = {
  language: 'en',
  units: true,
  numbers: false,
  paper: 'a4',
  hexSize: 25,
  parts: [...PARTS],
};

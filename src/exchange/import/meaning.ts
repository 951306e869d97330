import { z } from 'zod';
import { CELL_CODES, type Cell, HIGHEST, HOLE, OBSTACLES, ROADS } from '../../board/map.ts';
import { whole, word } from '../../engine/fields.ts';

export const nameOfCell = ({ terrain, material = 'stone' }: Cell): string =>
  material === 'stone' ? terrain : `${material === 'wood' ? 'wooden' : material}-${terrain}`;

/** The code of each terrain, by the name that a mapping and a Tiled export give it. */
export const CODES: ReadonlyMap<string, string> = new Map([
  ...[...CELL_CODES].map(([code, cell]) => [nameOfCell(cell), code] as const),
  ['hole', HOLE],
]);

/** Traps belong to a side, and a foreign map has none. */
export const PLAIN_OBSTACLES = OBSTACLES.filter((kind) => kind !== 'traps');

export const meaningSchema = z.strictObject({
  terrain: word([...CODES.keys()]).optional(),
  road: word(ROADS).optional(),
  obstacle: word(PLAIN_OBSTACLES).optional(),
  /** Added to the hex's own level. */
  elevation: whole(-HIGHEST, HIGHEST).optional(),
});

/** What a tile gives its hex. Of a hex's tiles, the uppermost that has each field decides it. */
export type Meaning = z.output<typeof meaningSchema>;

/** The user's meanings, by the tiles' keys. They take the place of the guesses. */
export type Mapping = ReadonlyMap<string, Meaning>;

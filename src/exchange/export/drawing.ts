import { type Bounds, heightOf, overlap, widthOf } from '../../art/drawing/geometry.ts';
import type { Shape } from '../../art/drawing/shapes.ts';
import { drawLand, mapBounds } from '../../art/land/ground.ts';
import { drawNumbers } from '../../art/land/numbers.ts';
import { drawSmoke } from '../../art/overlays/smoke.ts';
import { drawUponLand } from '../../art/picture.ts';
import type { ExportOptions } from '../../board/exports.ts';
import { audienceOf, type Subject, setUpOf, type Tableau, tableauOf, withoutUnits } from './subject.ts';

/** Hex numbers are the size that they have on a screen at so many pixels to a map unit. */
const NUMBERS_AS_AT = 1.7;
/** A map of more hexes, drawn whole and in detail, would be too much for the program that shows it. */
export const MOST_HEXES_IN_DETAIL = 12_000;
/** In pixels: the longer side of a map whose size was not chosen. */
const USUAL_LONGEST = 4096;

/** Draws any region of a tableau, at the cost of that region alone. */
export function drafter(tableau: Tableau, numbered = false) {
  const { board, art, smoke } = tableau;
  const upon = drawUponLand(tableau);
  return (region: Bounds = mapBounds(board), detail = board.grid.size <= MOST_HEXES_IN_DETAIL): Shape[] => [
    ...drawLand(board, region, detail, art),
    ...(numbered && detail ? drawNumbers(board, 'digits', region, NUMBERS_AS_AT) : []),
    ...drawSmoke(board, smoke, region),
    ...upon.filter(({ bounds }) => overlap(bounds, region)),
  ];
}

/** A subject's map and its size in pixels, which follows from the options and the map alone. */
export function pictureOf(subject: Subject, options: ExportOptions, usualScale: number) {
  const position = subject.match?.position ?? setUpOf(subject.scenario);
  const tableau = tableauOf(subject, position, audienceOf(subject, options), options.language);
  const bounds = mapBounds(position.board);
  const [across, down] = [widthOf(bounds), heightOf(bounds)];
  const width = options.width ?? Math.round(across * Math.min(usualScale, USUAL_LONGEST / Math.max(across, down)));
  const draw = drafter(options.units ? tableau : withoutUnits(tableau), options.numbers);
  return {
    draw,
    bounds,
    width,
    height: Math.max(1, Math.round((down * width) / across)),
    hexes: position.board.grid.size,
  };
}

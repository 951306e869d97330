import type { Language } from '../../board/basics.ts';
import type { Board } from '../../board/board.ts';
import { type Scan, TERRAINS, type Terrain } from '../../board/map.ts';
import { type Bounds, overlap } from '../drawing/geometry.ts';
import { Pen } from '../drawing/pen.ts';
import { clipped, inked, type Shape } from '../drawing/shapes.ts';
import { drawNames } from './names.ts';
import { artOver } from './scan.ts';
import { hexGrid, mapBounds, margin, mottling, neatline, outOfPlay, zoneBorders } from './sheet.ts';
import { type Painter, Survey } from './survey.ts';
import { building, bunker } from './terrain/buildings.ts';
import { field, paddy, vineyard } from './terrain/farmland.ts';
import { fences, streams } from './terrain/hexsides.ts';
import { contours, hill } from './terrain/hills.ts';
import { bank, dune, gully, rocks } from './terrain/relief.ts';
import { bridge, roads } from './terrain/roads.ts';
import { forest, orchard, wood } from './terrain/trees.ts';
import { ford, marsh, open, ripples, WET, water } from './terrain/water.ts';

export { mapBounds };

type Layer = Partial<Record<Terrain, Painter>>;

const SURFACES: Layer = { open, field, vineyard, paddy, marsh, dune, hill, bank, gully };
const STANDING: Layer = { water: ripples, rocks, orchard, wood, forest, bunker, building };
const CROSSINGS: Layer = { ford, bridge };

/** More hexes than this at once are too small for their features to be seen. */
const MOST_HEXES_IN_DETAIL = 6000;

/** The printed map. With a region, the shapes are right only inside it. */
export function drawGround(board: Board, language: Language, region = mapBounds(board)): Shape[] {
  return [...drawLand(board, region), ...drawNames(board, language).filter(({ bounds }) => overlap(bounds, region))];
}

/**
 * The map less its names, at the cost of the region alone. Without detail, terrain shows only by its colour. A picture
 * given as its `art` takes the place of the drawn terrain.
 */
export function drawLand(board: Board, region: Bounds = mapBounds(board), detail?: boolean, art?: Scan): Shape[] {
  const survey = new Survey(board, region);
  const { under, over } = margin(board);
  const printed = new Pen().box(neatline(board));
  const isFine = detail ?? survey.sites.length <= MOST_HEXES_IN_DETAIL;
  const land = inked([printed.shape({ fill: survey.palette.wash.open }), ...landscape(survey, isFine)]);
  return [under, clipped(art ? inked([...land, ...artOver(land, art, survey, isFine)]) : land, printed), ...over];
}

function landscape(survey: Survey, detail: boolean): Shape[] {
  const fine = (draw: (survey: Survey) => Shape | Shape[]) => (detail ? [draw(survey)].flat() : []);
  const features = (layer: Layer) =>
    fine(() =>
      TERRAINS.flatMap((terrain) => {
        const sites = survey.sitesOf(terrain);
        return sites.length > 0 ? (layer[terrain]?.(sites, survey) ?? []) : [];
      }),
    );
  const relief = contours(survey);
  return [
    ...relief.tints,
    ...washes(survey),
    ...features(SURFACES),
    ...fine(mottling),
    ...relief.lines,
    ...water(survey),
    ...features(STANDING),
    ...fine(hexGrid),
    ...fine(zoneBorders),
    ...streams(survey),
    ...roads(survey),
    ...features(CROSSINGS),
    ...fine(fences),
    ...outOfPlay(survey),
  ];
}

function washes(survey: Survey): Shape[] {
  return TERRAINS.filter((terrain) => terrain !== 'open' && !WET.includes(terrain)).map((terrain) =>
    survey.plot(survey.sitesOf(terrain)).shape({ fill: survey.palette.wash[terrain] }),
  );
}

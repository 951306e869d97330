import type { Board } from '../../board/board.ts';
import { type Cell, type Material, TERRAINS, type Terrain } from '../../board/map.ts';
import { darker, inkOn, PAPER } from '../drawing/colours.ts';
import { type Bounds, shift, times } from '../drawing/geometry.ts';
import { Pen, penOf } from '../drawing/pen.ts';
import { clipped, inked, type Shape } from '../drawing/shapes.ts';
import type { Site } from './lattice.ts';
import { borders, loopsPen } from './outline.ts';
import { ruling } from './scan.ts';
import { margin, neatline, outOfPlay } from './sheet.ts';
import { groupBy, Survey } from './survey.ts';
import { fences, streams } from './terrain/hexsides.ts';
import { contours } from './terrain/hills.ts';
import { roads } from './terrain/roads.ts';

/** A sign is some lines, each given as x, y, x, y... about the middle of its hex. */
type Marking = { colour: string; sign: number[][] };

const lines = (text: string) => text.split(',').map((line) => line.trim().split(' ').map(Number));
const marking = (colour: string, sign: string): Marking => ({ colour, sign: lines(sign) });

const MARKINGS: Record<Exclude<Terrain, 'open'>, Marking> = {
  field: marking('#e8c229', '-7 3 -2 -6, -3 6 3 -6, 2 6 7 -3'),
  orchard: marking('#a6d13a', '-4 -4 -4 -3, 4 -4 4 -3, -4 4 -4 3, 4 4 4 3'),
  vineyard: marking('#9a4fb0', '-5 -5 0 0 5 -5, 0 0 0 7'),
  paddy: marking('#4fd1a5', '-7 -3 7 -3, -7 3 7 3, -3 -7 -3 7, 3 -7 3 7'),
  wood: marking('#4aa63a', '0 7 0 2, -3 2 -6 -2 -3 -7 3 -7 6 -2 3 2 -3 2'),
  forest: marking('#14602c', '0 8 0 4, -6 4 0 -8 6 4 -6 4'),
  marsh: marking('#2f9c96', '-7 4 7 4, 0 4 0 -6, -2 4 -6 -3, 2 4 6 -3'),
  bank: marking('#a89a2c', '-8 4 -3 -4 3 -4 8 4'),
  dune: marking('#f5b34f', '-8 3 -3 -2 2 -4 4 1 8 3'),
  rocks: marking('#8a8f99', '-7 5 -4 -3 0 0 3 -6 7 5 -7 5'),
  hill: marking('#c77a26', '-8 4 -3 -4 0 -6 3 -4 8 4, -3 4 0 0 3 4'),
  gully: marking('#7a4a22', '-8 -3 -4 -3 0 5 4 -3 8 -3'),
  building: marking('#d23b2e', '-5 6 -5 -1 0 -7 5 -1 5 6 -5 6'),
  bunker: marking('#3c3f45', '-7 5 -5 -4 5 -4 7 5 -7 5, -2 0 2 0'),
  water: marking('#2a86e0', '-7 -1 -3 -4 2 -1 7 -4, -7 5 -3 2 2 5 7 2'),
  ford: marking('#7fd4f2', '-7 0 -5 0, -1 0 1 0, 5 0 7 0, -4 -6 4 -6, -4 6 4 6'),
  bridge: marking('#3a4fb8', '-7 -6 -4 -3 4 -3 7 -6, -7 6 -4 3 4 3 7 6'),
};

const MATERIALS: Partial<Record<Material, string>> = { wood: '#e8834a', concrete: '#8c5d6b' };

function marked(sites: readonly Site[], { terrain, material }: Cell, survey: Survey, detail: boolean): Shape[] {
  if (terrain === 'open') return [];
  const { sign, colour: usual } = MARKINGS[terrain];
  const colour = (material && MATERIALS[material]) ?? usual;
  const plot = loopsPen(borders(survey.lattice, sites, detail ? 2.5 : 0));
  if (!detail) return [plot.shape({ fill: colour, alpha: 0.5 })];
  // Below the middle, clear of the hex's number and of a road along its axis.
  const spots = survey.near(sites).map((site) => shift(site, 0, 17));
  const signs = penOf(spots, (pen, spot) => {
    for (const line of sign)
      pen.line(...times(line.length / 2, (at) => shift(spot, line[2 * at] ?? 0, line[2 * at + 1] ?? 0)));
  });
  return [
    plot.shape({ fill: colour, alpha: 0.26 }),
    plot.shape({ stroke: darker(colour, 0.1), width: 3 }),
    penOf(spots, (pen, spot) => pen.circle(spot, 12)).shape({ fill: colour, stroke: PAPER, width: 1.4 }),
    signs.shape({ stroke: inkOn(colour), width: 2 }),
  ];
}

/** The map as it is traced on clear film: each terrain is a tint, an outline and a sign, and a picture shows through. */
export function drawAcetate(board: Board, region: Bounds, detail: boolean): Shape[] {
  const survey = new Survey(board, region);
  const terrain = TERRAINS.flatMap((kind) => {
    const sites = survey.sitesOf(kind).filter(({ hex, nearest }) => hex === nearest);
    const byMaterial = [...groupBy(sites, ({ hex }) => board.ground.cells[hex]?.material)];
    return byMaterial
      .sort(([a = ''], [b = '']) => (a < b ? -1 : 1))
      .flatMap(([material, some]) => marked(some, { terrain: kind, material }, survey, detail));
  });
  const film = [
    ...terrain,
    ...contours(survey).lines,
    ...(detail ? ruling(survey) : []),
    ...streams(survey),
    ...roads(survey),
    ...(detail ? fences(survey) : []),
    ...outOfPlay(survey),
  ];
  return [clipped(inked(film), new Pen().box(neatline(board))), ...margin(board).over];
}

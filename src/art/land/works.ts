import { item } from '../../board/basics.ts';
import type { Point } from '../../board/grid.ts';
import type { ObstacleKind } from '../../board/map.ts';
import { INK, PAPER, RED, SHADOW } from '../drawing/colours.ts';
import { around, bearing, between, frame, oblong, shift, times } from '../drawing/geometry.ts';
import { Pen, penOf } from '../drawing/pen.ts';
import { lump, noise, vary } from '../drawing/scatter.ts';
import type { Shape } from '../drawing/shapes.ts';
import { HEX_WIDTH, type Site } from './lattice.ts';

/** One hex of an obstacle. `arms` are the bearings along which it runs out to the hex's sides. */
interface Work {
  readonly site: Site;
  readonly arms: readonly number[];
  /** Toward the corners, which a counter leaves bare. */
  readonly rim: readonly Point[];
}

const ARM = HEX_WIDTH / 2;
const armsOf = ({ site, arms }: Work) => arms.map((angle) => frame(site, angle));

/** Layers, lowest first; each is drawn in every hex before the next, so that neighbours merge. */
export const WORKS: Record<ObstacleKind, (work: Work) => Shape[]> = {
  trench(work) {
    const cut = penOf(armsOf(work), (pen, at) => pen.line(at(0, 0), at(ARM / 4, 6), at((ARM * 3) / 4, -6), at(ARM, 0)));
    return [
      cut.shape({ stroke: '#7a6038', width: 15.5 }),
      cut.shape({ stroke: '#d2b67e', width: 13.5 }),
      cut.shape({ stroke: '#33271a', width: 6 }),
      cut.shape({ stroke: '#8d6f45', width: 2.4, dash: [1, 2], butt: true }),
    ];
  },
  'shell-hole'({ site, rim }) {
    const craters = [
      { at: site, radius: 12 },
      ...[0, 2, 3, 5].map((corner) => ({
        at: between(site, item(rim, corner), 0.92),
        radius: vary(site, corner, 5, 8),
      })),
    ];
    return [
      penOf(craters, (pen, { at, radius }) => pen.star(at, 11, radius * 1.75, radius * 1.1, noise(at))).shape({
        fill: '#6f5433',
        alpha: 0.5,
      }),
      penOf(craters, (pen, { at, radius }) => pen.loop(lump(at, radius * 1.2, 9))).shape({
        fill: '#c7ab78',
        stroke: '#54402a',
        width: 0.8,
      }),
      penOf(craters, (pen, { at, radius }) => pen.circle(at, radius * 0.78)).shape({ fill: '#3d2f1f' }),
      penOf(craters, (pen, { at, radius }) => pen.circle(shift(at, radius * 0.2, radius * 0.2), radius * 0.5)).shape({
        fill: '#7d6340',
      }),
    ];
  },
  barricade(work) {
    const beam = penOf(armsOf(work), (pen, at) => pen.line(at(0, 0), at(ARM - 2, 0)));
    const trestles = penOf(armsOf(work), (pen, at) => {
      for (const x of [9, 27]) pen.line(at(x - 5, -9), at(x + 5, 9)).line(at(x + 5, -9), at(x - 5, 9));
    });
    return [
      trestles.shape({ stroke: INK, width: 5 }),
      trestles.shape({ stroke: '#b98a4c', width: 2.8 }),
      beam.shape({ stroke: INK, width: 7.4 }),
      beam.shape({ stroke: PAPER, width: 5 }),
      beam.shape({ stroke: RED, width: 5, dash: [6, 6], butt: true }),
    ];
  },
  mines({ site, rim }) {
    const mines = [site, ...rim];
    return [
      penOf(mines, (pen, at) => pen.circle(at, 8)).shape({ fill: PAPER, alpha: 0.75 }),
      penOf(mines, (pen, at) => pen.star(at, 8, 7.6, 4.2)).shape({ fill: INK }),
      penOf(mines, (pen, at) => pen.circle(at, 2.4)).shape({ fill: '#ee5a40' }),
    ];
  },
  traps({ site, rim }) {
    const pits = [site, ...rim];
    const jaws = penOf(pits, (pen, at) => pen.polygon([shift(at, 0, -8), shift(at, 8, 6), shift(at, -8, 6)]));
    const stakes = penOf(pits, (pen, at) =>
      pen.line(shift(at, -3.4, 3.6), shift(at, -1.7, 0), shift(at, 0, 3.6), shift(at, 1.7, 0), shift(at, 3.4, 3.6)),
    );
    return [jaws.shape({ fill: '#fbe9a8', stroke: RED, width: 2 }), stakes.shape({ stroke: INK, width: 1.3 })];
  },
  wire(work) {
    const coils = penOf(armsOf(work), (pen, at) => {
      for (const turn of times(5, (index) => ((index + 0.5) * ARM) / 5)) pen.circle(at(turn, 0), 6);
    });
    const pickets = penOf(armsOf(work), (pen, at) =>
      pen.line(at(ARM - 4, -9), at(ARM + 4, 9)).line(at(ARM + 4, -9), at(ARM - 4, 9)),
    );
    return [
      coils.shape({ stroke: PAPER, width: 3.6, alpha: 0.7 }),
      coils.shape({ stroke: '#2c3034', width: 1.3 }),
      pickets.shape({ stroke: INK, width: 1.8 }),
    ];
  },
  wreck({ site, rim }) {
    const angle = bearing(site, around(rim, Math.floor(noise(site) * 6)));
    const at = frame(site, angle);
    const turret = frame(at(-2, 1), angle + 0.35);
    const tracks = new Pen().line(at(-25, -13), at(25, -13)).line(at(-25, 13), at(16, 13), at(29, 20));
    return [
      new Pen().star(site, 13, 41, 27, angle).shape({ fill: SHADOW, alpha: 0.35 }),
      tracks.shape({ stroke: INK, width: 7, dash: [3, 0.8], butt: true }),
      new Pen().polygon(oblong(at, 23, 11)).shape({ fill: '#6a5648', stroke: INK, width: 1.2 }),
      new Pen().line(turret(6, 0), turret(26, 0), turret(36, 5)).shape({ stroke: INK, width: 3.2 }),
      new Pen().loop(oblong(turret, 10, 8.5), 0.3).shape({ fill: '#8a6b52', stroke: INK, width: 1.2 }),
      new Pen().star(at(-15, -2), 6, 9, 4).shape({ fill: '#e8772b', stroke: '#8c2c14', width: 0.8 }),
    ];
  },
};

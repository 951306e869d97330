import { item } from '../../../board/basics.ts';
import type { Point } from '../../../board/grid.ts';
import type { Material } from '../../../board/map.ts';
import { darker, INK, lighter, SHADOW } from '../../drawing/colours.ts';
import { bearing, distance, frame, oblong, polar, shift, TURN, times } from '../../drawing/geometry.ts';
import { Pen, penOf } from '../../drawing/pen.ts';
import { jitter, noise, oneOf, scatter, vary } from '../../drawing/scatter.ts';
import type { Shape } from '../../drawing/shapes.ts';
import type { Site } from '../lattice.ts';
import type { Painter, Survey } from '../survey.ts';
import { crowns } from './trees.ts';

const ROOFS: Record<Material, readonly string[]> = {
  stone: ['#bd6a4b', '#b05c44', '#c67b58'],
  wood: ['#b8964f', '#a58345', '#c2a45f'],
  concrete: ['#b9bab4', '#a9aca9'],
};

/** `length` and `width` are from the middle. */
interface House extends Point {
  readonly angle: number;
  readonly length: number;
  readonly width: number;
}

/** Along both sides of the road, or else around a yard. */
function houses(site: Site, { lanes }: Survey): House[] {
  const house = (at: Point, angle: number, length: number): House => {
    return { x: at.x, y: at.y, angle, length: length * vary(at, 1, 0.88, 1.08), width: vary(at, 2, 7, 8.6) };
  };
  const streets = lanes.through(site);
  if (streets.length === 0) {
    const angle = noise(site, 3) * TURN;
    const at = frame(jitter(site, 2), angle);
    const wings = [house(at(-15, 9), angle + TURN / 4, 13), house(at(13, 12), angle + oneOf([0, TURN / 4], site), 11)];
    return [house(at(0, -15), angle, 18), ...wings];
  }
  const plots = streets.flatMap(({ points }) => {
    const angle = bearing(item(points, 2), item(points, 4));
    return [-18, 18].map((side) => house(frame(item(points, 3), angle)(0, side), angle, 12));
  });
  const corners = times(6, (at) => house(polar(site, (at * TURN) / 6, 24), ((at + 1.5) * TURN) / 6, 9));
  const built: House[] = [];
  for (const plot of [...plots, ...corners]) {
    const offRoad = oblong(frame(plot, plot.angle), plot.length, plot.width).every(
      (at) => lanes.clearance(site, at) > 6.5,
    );
    const apart = built.every((other) => distance(other, plot) > 23);
    if (offRoad && apart && lanes.clearance(site, plot) > 14 && distance(plot, site) < 33) built.push(plot);
  }
  return built;
}

function roof(house: House, material: Material): Shape[] {
  const { angle, length, width } = house;
  const at = frame(house, angle);
  const colour = oneOf(ROOFS[material], house);
  const walls = new Pen()
    .polygon(oblong(at, length, width))
    .shape({ fill: lighter(colour, 0.12), stroke: INK, width: 0.9 });
  if (material === 'concrete') {
    const top = new Pen()
      .polygon(oblong(at, length - 2, width - 2))
      .polygon(oblong(frame(at(length / 3, 0), angle), 2, 2));
    return [walls, top.shape({ fill: darker(colour, 0.1), stroke: darker(colour, 0.5), width: 0.6 })];
  }
  const shaded = Math.cos(angle) - Math.sin(angle) > 0 ? width : -width;
  const ridge = material === 'wood' ? length - width * 0.8 : length;
  const slope = new Pen().polygon([at(-ridge, 0), at(ridge, 0), at(length, shaded), at(-length, shaded)]);
  const seams = new Pen().line(at(-length, -shaded), at(-ridge, 0), at(ridge, 0), at(length, -shaded));
  const courses =
    material === 'wood'
      ? penOf(
          times(7, (index) => ((index - 3) * length) / 4),
          (pen, x) => pen.line(at(x, -width), at(x, width)),
        )
      : penOf([-0.66, -0.33, 0.33, 0.66], (pen, y) => pen.line(at(-length, y * width), at(length, y * width)));
  const chimney =
    material === 'stone' ? new Pen().polygon(oblong(frame(at(length * 0.6, 0), angle), 1.3, 2)) : new Pen();
  return [
    walls,
    slope.shape({ fill: darker(colour, 0.26) }),
    courses.shape({ stroke: INK, width: 0.4, alpha: 0.3 }),
    seams.shape({ stroke: darker(colour, 0.6), width: 0.7 }),
    chimney.shape({ fill: '#e6dcc6', stroke: INK, width: 0.5 }),
  ];
}

export const building: Painter = (sites, survey) => {
  const plots = survey.near(sites).map((site) => ({ site, built: houses(site, survey) }));
  const shadows = penOf(
    plots.flatMap(({ built }) => built),
    (pen, house) => {
      for (const cast of [1.5, 3.2])
        pen.polygon(oblong(frame(shift(house, cast, cast * 1.15), house.angle), house.length, house.width));
    },
  );
  const gardens = plots.flatMap(({ site, built }) =>
    scatter(site, 7, 32).filter(
      (at) => survey.lanes.clearance(site, at) > 12 && built.every((house) => distance(house, at) > 18),
    ),
  );
  return [
    ...crowns(survey, gardens, 4.6, survey.palette.leaves.wood, survey.palette.palms),
    shadows.shape({ fill: SHADOW, alpha: 0.36 }),
    ...plots.flatMap(({ site, built }) =>
      built.flatMap((house) => roof(house, survey.board.ground.cells[site.nearest]?.material ?? 'stone')),
    ),
  ];
};

export const bunker: Painter = (sites, survey) => {
  const works = survey.near(sites).map((site) => {
    const aside = scatter(site, 12, 27).find((at) => survey.lanes.clearance(site, at) > 21);
    const onRoad = survey.lanes.through(site).length > 0;
    return frame(onRoad ? (aside ?? site) : site, noise(site, 1) * TURN, onRoad ? 0.65 : 1);
  });
  const casemates = (size: number, cast = 0) =>
    penOf(works, (pen, at) => {
      const corners = [
        at(-size, -size),
        at(size / 2, -size),
        at(size * 1.15, -size / 2.4),
        at(size * 1.15, size / 2.4),
        at(size / 2, size),
        at(-size, size),
      ];
      pen.polygon(corners.map((corner) => shift(corner, cast, cast)));
    });
  const berms = penOf(works, (pen, at) => {
    for (const angle of times(26, (index) => (index * TURN) / 26)) {
      pen.line(at(Math.cos(angle) * 21, Math.sin(angle) * 21), at(Math.cos(angle) * 28, Math.sin(angle) * 28));
    }
  });
  return [
    berms.shape({ stroke: darker(survey.palette.wash.bunker, 0.45), width: 1.2 }),
    casemates(15, 3).shape({ fill: SHADOW, alpha: 0.4 }),
    casemates(15).shape({ fill: '#85877f', stroke: INK, width: 1.5 }),
    casemates(10).shape({ fill: '#c3c4bb', stroke: '#585a54', width: 0.7 }),
    penOf(works, (pen, at) => pen.line(at(14.5, -4), at(14.5, 4)).line(at(14.5, 0), at(24, 0))).shape({
      stroke: INK,
      width: 2.6,
    }),
    penOf(works, (pen, at) => pen.circle(at(-1, 0), 3.2)).shape({ fill: '#6c6e68', stroke: INK, width: 0.7 }),
  ];
};

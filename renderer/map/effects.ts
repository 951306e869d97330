import { FLAME, GOLD, INK, RED } from '../../src/art/drawing/colours.ts';
import { bearing, between, clamp, distance, frame, polar, shift, TURN, times } from '../../src/art/drawing/geometry.ts';
import { Pen, penOf } from '../../src/art/drawing/pen.ts';
import { jitter, scatter } from '../../src/art/drawing/scatter.ts';
import { inked, placed, type Shape } from '../../src/art/drawing/shapes.ts';
import type { Point } from '../../src/board/grid.ts';
import { easeOut } from './clock.ts';
import type { Blow } from './types.ts';

type Effect = (from: Point | null, at: Point, time: number) => Shape[];

const FLASH = '#fff6c8';

/** Draws a part of an effect, which has a time of its own from 0 to 1. */
function during(time: number, start: number, end: number, draw: (time: number) => Shape[]): Shape[] {
  return time >= start && time < end ? draw((time - start) / (end - start)) : [];
}

const fading = (time: number) => clamp(2.2 * (1 - time), 0, 1);

function flash(at: Point, radius: number, time: number): Shape[] {
  const [reach, alpha] = [radius * (0.35 + 0.65 * easeOut(time)), fading(time)];
  return [
    new Pen().star(at, 9, reach, reach * 0.5, at.x).shape({ fill: FLAME, stroke: RED, width: 1.2, alpha }),
    new Pen().star(at, 7, reach * 0.62, reach * 0.32, at.y).shape({ fill: FLASH, alpha }),
  ];
}

/** White smoke that swells and thins as it ages. */
function powder(puffs: readonly Point[], age: number): Shape[] {
  const billows = (size: number) =>
    penOf(puffs.entries(), (pen, [index, at]) =>
      pen.circle(at, size * (0.2 + easeOut(age)) * (0.7 + ((index * 7) % 5) * 0.12)),
    );
  const alpha = fading(age);
  return [
    placed([billows(14).shape({ fill: '#5d5a52', alpha: 0.4 * alpha })], { x: 2, y: 3.5 }),
    billows(14).shape({ fill: '#e9e6de', alpha: 0.88 * alpha }),
    placed([billows(9).shape({ fill: '#ffffff', alpha: 0.75 * alpha })], { x: -2, y: -3 }),
  ];
}

const shot: Effect = (from, at, time) =>
  times(4, (round) => {
    const [start, mark] = [round * 0.11, jitter(at, 17, round)];
    const impact = during(time, start + 0.38, start + 0.66, (age) => flash(mark, 20, age));
    if (!from) return impact;
    const tracer = during(time, start, start + 0.4, (age) => {
      const tail = Math.min(0.4, 80 / distance(from, mark));
      const streak = new Pen().line(between(from, mark, Math.max(0, age - tail)), between(from, mark, age));
      return [streak.shape({ stroke: RED, width: 6.5, alpha: 0.8 }), streak.shape({ stroke: FLASH, width: 3 })];
    });
    const muzzle = during(time, start, start + 0.1, (age) => flash(polar(from, bearing(from, at), 36), 15, age));
    return [...tracer, ...muzzle, ...impact];
  }).flat();

const shell: Effect = (from, at, time) => {
  const gun = from ?? shift(at, -110, -300);
  const flight = during(time, 0, 0.32, (age) => {
    const aloft = (share: number) => shift(between(gun, at, share), 0, -distance(gun, at) * 0.7 * share * (1 - share));
    const trail = new Pen().line(...times(6, (step) => aloft(Math.max(0, age - step * 0.05))));
    return [
      trail.shape({ stroke: FLASH, width: 4, alpha: 0.8 }),
      new Pen().circle(aloft(age), 5.5).shape({ fill: INK }),
    ];
  });
  const smoke = during(time, 0.32, 1, (age) => {
    const spread = easeOut(age);
    const puffs = (size: number) =>
      penOf(scatter(at, 8, 46), (pen, end) => pen.puff(between(at, end, spread), size * (0.4 + spread), 7, end.x));
    return [
      new Pen().circle(at, 20 + 68 * spread).shape({ stroke: FLASH, width: 5, alpha: 1 - spread }),
      puffs(17).shape({ fill: '#40382f', alpha: 0.75 * fading(age) }),
      puffs(10).shape({ fill: '#8c8172', alpha: 0.7 * fading(age) }),
    ];
  });
  const muzzle = polar(gun, bearing(gun, at), 46);
  const discharge = [
    ...during(time, 0, 0.8, (age) => powder(scatter(muzzle, 6, 17), age)),
    ...during(time, 0, 0.16, (age) => flash(muzzle, 24, age)),
  ];
  return [...(from ? discharge : []), ...flight, ...smoke, ...during(time, 0.32, 0.75, (age) => flash(at, 62, age))];
};

/** Two blades swing together and cross. */
const melee: Effect = (_from, at, time) => {
  const swing = Math.min(1, time / 0.35) ** 2;
  const blades = [-1, 1].flatMap((side) => {
    const along = frame(shift(at, side * (44 - 20 * swing), 26), -TURN / 4 + side * (0.3 - 1.05 * swing));
    const blade = new Pen().polygon([along(8, -4.5), along(64, -4.5), along(77, 0), along(64, 4.5), along(8, 4.5)]);
    const hilt = new Pen().line(along(-8, 0), along(8, 0)).line(along(8, -11), along(8, 11));
    const alpha = clamp(5 * (1 - time), 0, 1);
    return [
      blade.shape({ fill: '#eef1f2', stroke: INK, width: 2, alpha }),
      hilt.shape({ stroke: INK, width: 8, alpha }),
      hilt.shape({ stroke: GOLD, width: 4.5, alpha }),
    ];
  });
  return [...during(time, 0.33, 0.9, (age) => flash(at, 54, age)), ...blades];
};

const MUSKETS = 7;

/** Flashes ripple along the firer's front, and its smoke rolls toward the target, where the balls strike. */
const volley: Effect = (from, at, time) => {
  const firer = from ?? shift(at, 0, -140);
  const front = frame(firer, bearing(firer, at));
  const drift = clamp(distance(firer, at) - 75, 12, 80);
  const files = times(MUSKETS, (file) => ({
    across: (file - (MUSKETS - 1) / 2) * 10.5,
    start: ((file * 3) % MUSKETS) * 0.03,
  }));
  const smoke = during(time, 0.04, 1, (age) => {
    const puffs = files.flatMap(({ across, start }) => {
      const rolled = easeOut(clamp(age - start / 2, 0, 1));
      return [0.15 + start, 0.55, 1 - start * 2].map((lead) =>
        front(38 + drift * rolled * lead, across * (1 + 0.4 * rolled * lead)),
      );
    });
    return powder(puffs, age);
  });
  const fire = files.flatMap(({ across, start }, file) => [
    ...during(time, start, start + 0.2, (age) => {
      const tongue = (length: number, half: number) =>
        new Pen().polygon([
          front(30, across),
          front(38, across - half),
          front(38 + length, across),
          front(38, across + half),
        ]);
      const alpha = fading(age);
      return [tongue(32, 6).shape({ fill: FLAME, alpha }), tongue(20, 3.2).shape({ fill: FLASH, alpha })];
    }),
    ...during(time, start + 0.25, start + 0.5, (age) => flash(jitter(at, 21, file), 11, age)),
  ]);
  return [...smoke, ...fire];
};

/** It is lobbed by hand, and bursts smaller than a shell. */
const grenade: Effect = (from, at, time) => {
  const hand = from ?? at;
  const flight = during(time, 0, 0.45, (age) => {
    const aloft = shift(between(hand, at, age), 0, -distance(hand, at) * 1.1 * age * (1 - age));
    return [new Pen().circle(aloft, 6).shape({ fill: '#3d4a2c', stroke: FLASH, width: 2 })];
  });
  const smoke = during(time, 0.45, 1, (age) => powder(scatter(at, 7, 42), age));
  return [...flight, ...smoke, ...during(time, 0.45, 0.8, (age) => flash(at, 52, age))];
};

const TONGUES = 12;

/** A jet that swells on its way, and then draws in behind. */
const flame: Effect = (from, at, time) => {
  const nozzle = from ?? shift(at, 0, -140);
  const [tip, tail] = [Math.min(1, time / 0.4), clamp((time - 0.55) / 0.45, 0.12, 1)];
  const jet = (size: number) =>
    penOf(
      times(TONGUES, (index) => (index + 1) / TONGUES).filter((share) => share <= tip && share >= tail),
      (pen, share) => pen.puff(between(nozzle, at, share), size * (0.25 + share), 6, 9 * (share + time)),
    );
  return [jet(30).shape({ fill: RED, alpha: 0.8 }), jet(22).shape({ fill: FLAME }), jet(11).shape({ fill: FLASH })];
};

const EFFECTS: Record<Blow, Effect> = { shot, shell, melee, volley, grenade, flame };

/** A blow as it looks at a time from 0 to 1. */
export const drawBlow = (blow: Blow, from: Point | null, at: Point, time: number): Shape[] =>
  inked(EFFECTS[blow](from, at, time));

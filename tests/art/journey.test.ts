import { expect, test } from 'vitest';
import { journey } from '../../renderer/map/journey.ts';
import { arcBetween, distance, times } from '../../src/art/drawing/geometry.ts';
import { item } from '../../src/board/basics.ts';
import { MANNERS } from '../../src/board/pieces.ts';

/** A zigzag down the map, where a bearing wraps round. */
const WAY = times(9, (step) => ({ x: (step % 2) * 35, y: step * 60 }));
const [START, END] = [item(WAY, 0), item(WAY, 8)];

test.each(MANNERS)('a %s runs from one pose to the other without a jump', (manner) => {
  const poseAt = journey(WAY, 300, 120, manner);
  const poses = times(401, (step) => poseAt(step / 400));
  const [first, last] = [item(poses, 0), item(poses, 400)];
  expect(distance(first, START) + arcBetween(first.heading, 300)).toBeCloseTo(0);
  expect(distance(last, END) + arcBetween(last.heading, 120)).toBeCloseTo(0);
  for (const [step, pose] of poses.slice(1).entries()) {
    expect(distance(pose, item(poses, step))).toBeLessThan(8);
    expect(arcBetween(pose.heading, item(poses, step).heading)).toBeLessThan(8);
  }
});

test('a piece points the way that it marches, but not the way that it is thrown', () => {
  expect(arcBetween(journey(WAY, 0, 0, 'march')(0.5).heading, 180)).toBeCloseTo(0);
  expect(journey(WAY, 0, 0, 'recoil')(0.5).heading).toBe(0);
});

test('a charge gathers speed, and a recoil loses it', () => {
  expect(journey(WAY, 180, 180, 'charge')(0.5).y).toBeLessThan(END.y * 0.3);
  expect(journey(WAY, 0, 0, 'recoil')(0.5).y).toBeGreaterThan(END.y * 0.7);
});

test('with nowhere to go, a piece turns the shorter way on the spot', () => {
  const pose = journey([START], 300, 60, 'march')(0.5);
  expect(distance(pose, START) + arcBetween(pose.heading, 0)).toBeCloseTo(0);
});

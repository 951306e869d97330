import { describe, expect, it } from 'vitest';
import { placementOf } from '../../electron/shell/placement.ts';
import { spaceToward } from '../../renderer/battle/input/cursor.ts';
import { SAFE_COLOURS } from '../../src/art/drawing/colours.ts';
import { KEYS } from '../../src/texts/shortcuts.ts';
import { everyScenario } from '../support/battles.ts';

describe('the window opens', () => {
  const laptop = { x: 0, y: 0, width: 1280, height: 690 };
  const monitor = { x: 1280, y: 0, width: 2560, height: 1400 };
  const last = { x: 1500, y: 100, width: 1800, height: 1000 };

  it('where it last was', () => expect(placementOf(last, laptop, [laptop, monitor])).toMatchObject(last));

  it('wholly on the screen that held most of it', () => {
    expect(placementOf({ ...last, x: 1000, y: 900 }, laptop, [laptop, monitor])).toMatchObject({ x: 1280, y: 400 });
  });

  it('on the main screen, and no larger, if its own has gone', () => {
    expect(placementOf(last, laptop, [laptop])).toEqual({ width: 1280, height: 690, minWidth: 960, minHeight: 600 });
  });

  it('within a screen that is scaled to 200%', () => {
    const scaled = { x: 0, y: 0, width: 640, height: 345 };
    expect(placementOf(null, scaled, [scaled])).toEqual({ width: 640, height: 345, minWidth: 640, minHeight: 345 });
  });
});

it.each(everyScenario())('the arrow keys reach every space of $id', ({ scenario }) => {
  const { board } = scenario.setup;
  const ways = [-1, 1].flatMap((step) => [
    { x: step, y: 0 },
    { x: 0, y: step },
  ]);
  for (const start of [board.spaces[0], board.spaces.at(-1)]) {
    const reached = new Set([start]);
    for (const space of reached) for (const way of ways) reached.add(spaceToward(board, space, way) ?? space);
    expect(reached.size).toBe(board.spaces.length);
  }
});

it('no key has two commands', () => {
  const keys = Object.values(KEYS).flat();
  expect(new Set(keys).size).toBe(keys.length);
});

// The luminance that each kind of eye gives to linear red, green and blue. Those of the colour-blind are from the
// matrices of Machado, Oliveira and Fernandes (2009), at full severity.
it.each([
  ['full colour vision', [0.2126, 0.7152, 0.0722]],
  ['protanopia', [0.114, 0.7827, 0.1033]],
  ['deuteranopia', [0.2775, 0.667, 0.0555]],
  ['tritanopia', [0.2112, 0.6993, 0.0895]],
])('under %s the safe colours differ in lightness alone', (_eye, weights) => {
  const [dark, light] = SAFE_COLOURS.map((colour) =>
    weights.reduce((total, weight, channel) => {
      const level = Number.parseInt(colour.substr(1 + 2 * channel, 2), 16) / 255;
      return total + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  expect(light / dark).toBeGreaterThan(2);
});

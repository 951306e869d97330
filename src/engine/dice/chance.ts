import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's state: plain numbers, so that it can be copied and saved. */
export type Luck = readonly number[];

/** Stirs whole numbers into 32 bits, so that neighbouring seeds have nothing in common. */
export function stir(...parts: number[]): number {
  let hash = 0x9e3779b9;
  for (const part of parts) hash = scramble(scramble(hash ^ part) + Math.floor(part / 2 ** 32) + 0x7f4a7c15);
  return hash >>> 0;
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export const luckFrom = (seed: number): Luck => [1, 2, 3, 4].map((part) => stir(seed, part) | 0);

/** Draws `count` numbers from 0 to `below` - 1, and gives the state that follows. */
export function draw(luck: Luck, count: number, below: number): { drawn: number[]; luck: Luck } {
  const generator = xoroshiro128plusFromState(luck);
  const drawn: number[] = [];
  while (drawn.length < count) drawn.push(uniformInt(generator, 0, below - 1));
  return { drawn, luck: generator.getState() };
}

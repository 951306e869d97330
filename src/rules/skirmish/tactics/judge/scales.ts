// The judge's signs lie between -1 and 1.

/** Yes counts as 1. */
export type Sign = number | boolean;

export const nearness = (distance: number, limit: number): number => Math.max(0, 1 - distance / limit);

/** For a sum that has no bounds. */
export const damped = (sum: number): number => sum / (1 + Math.abs(sum));

export function inNumbers(...groups: (readonly Sign[])[]): number[] {
  const numbers: number[] = [];
  for (const group of groups) for (const sign of group) numbers.push(sign === true ? 1 : sign || 0);
  return numbers;
}

import type { Network } from '../../engine/contracts/tactics.ts';

/** An S-curve from -1 to 1. A square root, unlike an exponential, is the same on every machine. */
export const squash = (x: number): number => x / Math.sqrt(1 + x * x);

/** What one hidden cell makes of some signs. */
export function firing(cell: readonly number[], signs: readonly number[]): number {
  let sum = cell[signs.length] ?? 0;
  for (let index = 0; index < signs.length; index++) sum += (cell[index] ?? 0) * (signs[index] ?? 0);
  return Math.max(0, sum);
}

export function verdictOf(network: Network, signs: readonly number[]): number {
  let sum = 0;
  for (const cell of network) sum += (cell[signs.length + 1] ?? 0) * firing(cell, signs);
  return sum;
}

/** From 0 to 1, and nearly as sure of a strong verdict as the logistic curve. */
export const chanceFor = (verdict: number): number => 0.5 + 0.5 * squash(verdict * (1 + Math.abs(verdict)));

export const chanceBy = (network: Network, signs: readonly number[]): number => chanceFor(verdictOf(network, signs));

import { stir } from '../../../src/engine/dice/chance.ts';
import { chanceFor, firing, verdictOf } from '../../../src/opponent/forecast/network.ts';

// Fits a network to samples, each `{ signs, happened }`, by Adam on the log loss. It is seeded.

const BATCH = 64;
const RATE = 0.004;
/** Draws the weights toward nothing, so that the network is smooth where it has seen little. */
const DECAY = 0.02;

/** The mean log loss. */
export function lossOf(network, samples) {
  const surprise = ({ signs, happened }) => {
    const chance = chanceFor(verdictOf(network, signs));
    return -Math.log(happened ? chance : 1 - chance);
  };
  return samples.reduce((sum, sample) => sum + surprise(sample), 0) / samples.length;
}

function addGradient(gradient, network, { signs, happened }) {
  const verdict = verdictOf(network, signs);
  const likelihood = (at) => Math.log(happened ? chanceFor(at) : chanceFor(-at));
  const slope = (likelihood(verdict - 1e-4) - likelihood(verdict + 1e-4)) / 2e-4;
  for (const [index, cell] of network.entries()) {
    const fired = firing(cell, signs);
    if (fired === 0) continue;
    const row = gradient[index];
    const back = slope * cell[signs.length + 1];
    for (let sign = 0; sign < signs.length; sign++) row[sign] += back * signs[sign];
    row[signs.length] += back;
    row[signs.length + 1] += slope * fired;
  }
}

export function train(samples, cells, steps) {
  const shaped = (value) =>
    Array.from({ length: cells }, (_, cell) =>
      Array.from({ length: samples[0].signs.length + 2 }, (_, at) => value(cell, at)),
    );
  const network = shaped((cell, at) => stir(cell, at) / 2 ** 32 - 0.5);
  const [gradient, mean, square] = [0, 1, 2].map(() => shaped(() => 1e-9));
  for (let step = 1; step <= steps; step++) {
    for (let one = 0; one < BATCH; one++) addGradient(gradient, network, samples[stir(step, one) % samples.length]);
    const rate = RATE * Math.min(step / 200, 1 - step / steps);
    for (const [cell, weights] of network.entries()) {
      for (let at = 0; at < weights.length; at++) {
        const slope = gradient[cell][at];
        gradient[cell][at] = 0;
        mean[cell][at] += 0.1 * (slope - mean[cell][at]);
        square[cell][at] += 0.002 * (slope * slope - square[cell][at]);
        weights[at] -= rate * (mean[cell][at] / (Math.sqrt(square[cell][at]) + 1e-6) + DECAY * weights[at]);
      }
    }
  }
  return network.map((weights) => weights.map((weight) => Math.round(weight * 100) / 100));
}

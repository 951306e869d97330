import { stir } from '../../../src/engine/dice/chance.ts';
import { Judgement, MOST_ROWS, WIDTH } from '../../../src/opponent/forecast/judgement.ts';

/** Draws the weights toward nothing, so that the judge is smooth where it has seen little. */
const DECAY = 0.02;

/** How many weights a judge needs for each kind of subject in some portraits, and for its verdict. */
export function sizesFor(portraits): number[] {
  const heights = [];
  for (const { kind, signs, ties } of portraits.flat()) {
    const sorts = Math.max(0, ...ties.filter((_, at) => at % 3 === 0).map((sort) => sort + 1));
    heights[kind] = Math.max(heights[kind] ?? 0, 1 + signs.length + sorts * WIDTH);
  }
  return [...heights, 1].map((height) => height * WIDTH);
}

export const freshWeights = (sizes: number[]) =>
  sizes.map((size, kind) =>
    Float64Array.from(
      { length: size },
      (_, at) => (stir(kind, at) / 2 ** 31 - 1) * Math.sqrt(4 / (WIDTH + size / WIDTH)),
    ),
  );

/** A judge that learns, by Adam. */
export class Pupil extends Judgement {
  readonly gradient = this.weights.map(({ length }) => new Float64Array(length));
  private readonly mean = this.weights.map(({ length }) => new Float64Array(length));
  private readonly square = this.weights.map(({ length }) => new Float64Array(length).fill(1e-9));
  private blame = new Float64Array(0);
  private readonly pooledBlame = new Float64Array(MOST_ROWS);
  private readonly live = new Int32Array(WIDTH);
  private readonly slopes = new Float64Array(WIDTH);

  /** Adds to the gradient for the position that it has just read, whose verdict was too high by `error`. */
  correct(subjects, error) {
    if (this.blame.length < this.impressions.length) this.blame = new Float64Array(this.impressions.length);
    const { blame, impressions } = this;
    const [says, slopes, first] = [this.weights.at(-1), this.gradient.at(-1), (subjects.length - 2) * WIDTH];
    blame.fill(0, 0, first);
    for (let cell = 0; cell < WIDTH; cell++) {
      slopes[cell] += error * (impressions[first + cell] - impressions[first + WIDTH + cell]);
      blame[first + cell] = error * says[cell];
      blame[first + WIDTH + cell] = -error * says[cell];
    }
    for (let index = subjects.length - 1; index >= 0; index--) this.passBack(subjects[index], index * WIDTH);
  }

  private passBack(subject, place) {
    const { blame, pooledBlame, impressions, inputs, rows, live, slopes } = this;
    const { kind, signs, ties } = subject;
    const weights = this.weights[kind];
    const gradient = this.gradient[kind];
    let cells = 0;
    for (let cell = 0; cell < WIDTH; cell++) {
      live[cells] = cell;
      slopes[cells] = blame[place + cell];
      cells += Number(impressions[place + cell] > 0);
    }
    const count = this.gather(subject);
    pooledBlame.fill(0, 0, weights.length / WIDTH);
    for (let index = 0; index < count; index++) {
      const input = inputs[index];
      const row = rows[index];
      let back = 0;
      for (let one = 0; one < cells; one++) {
        const at = row + live[one];
        gradient[at] += input * slopes[one];
        back += weights[at] * slopes[one];
      }
      pooledBlame[(row / WIDTH) | 0] = back;
    }
    for (let tie = 0; tie < ties.length; tie += 3) {
      const from = 1 + signs.length + (ties[tie] | 0) * WIDTH;
      const to = (ties[tie + 1] | 0) * WIDTH;
      const strength = ties[tie + 2];
      for (let cell = 0; cell < WIDTH; cell++) blame[to + cell] += strength * pooledBlame[from + cell];
    }
  }

  /** Takes a step down the gradient, and starts a new one. */
  learn(rate) {
    for (const [kind, weights] of this.weights.entries()) {
      const [gradient, mean, square] = [this.gradient[kind], this.mean[kind], this.square[kind]];
      for (let at = 0; at < weights.length; at++) {
        mean[at] += 0.1 * (gradient[at] - mean[at]);
        square[at] += 0.002 * (gradient[at] * gradient[at] - square[at]);
        weights[at] -= rate * (mean[at] / (Math.sqrt(square[at]) + 1e-6) + DECAY * weights[at]);
      }
      gradient.fill(0);
    }
  }
}

import { stir } from '../../../src/engine/dice/chance.ts';
import { outlookOf } from '../../../src/opponent/forecast/forecast.ts';
import { freshWeights, Pupil, sizesFor } from './pupil.ts';

// Fits a judge by temporal differences. It is seeded. A battle is a function that plays it again, as `spar` does.

/** Battles to a step. */
const BATCH = 6;
const RATE = 0.0025;
const WARMING_UP = 200;
/**
 * The share of a position's target that comes from further on; the rest is the judge's own verdict on the next one,
 * which has less of the dice in it. It starts at 1, since at first the judge knows nothing.
 */
const TRACE = { least: 0.5, fall: 5 };

function momentsOf(battle, view) {
  const moments = [];
  const end = battle((position, strayed) => moments.push({ seen: view(position), strayed }));
  return { moments, outlook: outlookOf(end) };
}

/** The mean square of how far a way of judging is from each battle's end. */
export function errorOf(judge, battles): number {
  const errors = battles.flatMap((battle) => {
    const { moments, outlook } = momentsOf(battle, judge);
    return moments.map(({ seen }) => (seen - outlook) * (seen - outlook));
  });
  return errors.reduce((sum, error) => sum + error) / errors.length;
}

/** What followed a whim says nothing of the position before it. */
function study(pupil, { moments, outlook }, trace) {
  let target = outlook;
  for (const { seen, strayed } of moments.toReversed()) {
    const verdict = pupil.of(seen);
    if (target !== null) pupil.correct(seen, verdict - target);
    target = strayed ? null : trace * (target ?? verdict) + (1 - trace) * verdict;
  }
}

/** The weights, after so many battles drawn from the list. */
export function teach(portray, battles, draws: number): number[][] {
  const drawn = (draw) => momentsOf(battles[stir(draw) % battles.length], portray);
  const samples = Array.from({ length: 20 }, (_, draw) => drawn(draw).moments.map(({ seen }) => seen));
  const pupil = new Pupil(freshWeights(sizesFor(samples.flat())));
  for (let draw = 1; draw <= draws; draw++) {
    study(pupil, drawn(draw), Math.max(TRACE.least, 1 - (TRACE.fall * draw) / draws));
    if (draw % BATCH === 0) pupil.learn(RATE * Math.min(draw / BATCH / WARMING_UP, 1 - draw / draws));
  }
  return pupil.weights.map((weights) => [...weights].map((weight) => Math.round(weight * 1000) / 1000));
}

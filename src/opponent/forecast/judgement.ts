import { item } from '../../board/basics.ts';
import type { Subject } from '../../engine/contracts/tactics.ts';
import { squash } from './network.ts';

/** How many numbers a judge makes of each subject. */
export const WIDTH = 32;
/** No subject has more rows of weights than this. */
export const MOST_ROWS = 512;

/** A judge's reading of a position: each subject in turn, from its own signs and from those that it is tied to. */
export class Judgement {
  /** `WIDTH` numbers for each subject of the last reading. */
  impressions = new Float64Array(0);
  /** What `gather` found: the inputs that are not nought, and where their rows start. */
  readonly inputs = new Float64Array(MOST_ROWS);
  readonly rows = new Int32Array(MOST_ROWS);
  private readonly pooled = new Float64Array(MOST_ROWS);

  constructor(readonly weights: readonly Float64Array[]) {}

  /** From -1 to 1, for the first side. It is exactly opposite if the sides change places. */
  of(subjects: readonly Subject[]): number {
    if (this.impressions.length < subjects.length * WIDTH) this.impressions = new Float64Array(subjects.length * WIDTH);
    for (let index = 0; index < subjects.length; index++) this.read(item(subjects, index), index * WIDTH);
    const { impressions } = this;
    const [says, first] = [item(this.weights, this.weights.length - 1), (subjects.length - 2) * WIDTH];
    let verdict = 0;
    for (let cell = 0; cell < WIDTH; cell++)
      verdict += (says[cell] ?? 0) * ((impressions[first + cell] ?? 0) - (impressions[first + WIDTH + cell] ?? 0));
    return squash(verdict);
  }

  /** Lists a subject's inputs, and gives their number. Many are nought, and are left out. */
  gather({ kind, signs, ties }: Subject): number {
    const { impressions, pooled, inputs, rows } = this;
    const height = ((this.weights[kind]?.length ?? 0) / WIDTH) | 0;
    const own = 1 + signs.length;
    pooled.fill(0, own, height);
    pooled[0] = 1;
    for (let sign = 1; sign < own; sign++) pooled[sign] = signs[sign - 1] ?? 0;
    // `| 0` keeps the indexes whole numbers to the compiler, though the list holds fractions too.
    for (let tie = 0; tie < ties.length; tie += 3) {
      const to = (own + (ties[tie] ?? 0) * WIDTH) | 0;
      const from = ((ties[tie + 1] ?? 0) * WIDTH) | 0;
      const strength = ties[tie + 2] ?? 0;
      for (let cell = 0; cell < WIDTH; cell++)
        pooled[to + cell] = (pooled[to + cell] ?? 0) + strength * (impressions[from + cell] ?? 0);
    }
    let count = 0;
    for (let row = 0; row < height; row++) {
      const input = pooled[row] ?? 0;
      inputs[count] = input;
      rows[count] = row * WIDTH;
      count += Number(input !== 0);
    }
    return count;
  }

  /** Four cells at a time, so that each input is fetched less often. */
  private read(subject: Subject, place: number): void {
    const count = this.gather(subject);
    const { impressions, inputs, rows } = this;
    const weights = item(this.weights, subject.kind);
    for (let cell = 0; cell < WIDTH; cell += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let index = 0; index < count; index++) {
        const input = inputs[index] ?? 0;
        const at = (rows[index] ?? 0) + cell;
        a += input * (weights[at] ?? 0);
        b += input * (weights[at + 1] ?? 0);
        c += input * (weights[at + 2] ?? 0);
        d += input * (weights[at + 3] ?? 0);
      }
      impressions[place + cell] = Math.max(0, a);
      impressions[place + cell + 1] = Math.max(0, b);
      impressions[place + cell + 2] = Math.max(0, c);
      impressions[place + cell + 3] = Math.max(0, d);
    }
  }
}

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Input } from '../../../electron/host/api.ts';
import { cached, item } from '../../../src/board/basics.ts';
import type { Sequel } from '../../../src/engine/calculator/layout.ts';
import type { Forecast, Reckoning, Refused, Thrown } from '../../../src/match/reckoning.ts';
import type { Handbook, Worksheet } from '../../../src/scenario/forms/handbook.ts';
import { ask } from '../../host.ts';
import { reporting } from '../../notices.ts';
import { edition } from '../aids.ts';
import { filledIn, inputOf, isMisfit } from './filling.ts';
import { carried, firstSituation, following, type Situation, turnedTo } from './situation.ts';

/** The replies for one state of the form. They stay on show, together with it, until those for the next have come. */
export interface Answer {
  situation: Situation;
  sheet: Worksheet;
  forecast: Forecast | Refused;
  reckoning: Reckoning | Refused;
}

/** One ruleset's calculator. It lasts as long as the window, so a game on the table can come back to it. */
export class Reckoner {
  readonly situation;
  readonly sheet = computed(() => this.sheetFor(this.situation.value.procedure));
  readonly slots = computed(() => filledIn(this.situation.value, this.sheet.value));
  readonly answer = signal<Answer | null>(null);
  readonly isBusy = signal(true);
  /** The faces so far of the throw that is due. */
  readonly typed = signal<number[]>([]);
  /** What going back would restore, the latest last. */
  readonly history = signal<{ situation: Situation; thrown: Thrown[] }[]>([]);
  private thrown: Thrown[] = [];
  private requests = 0;
  private odds: { asked: string; forecast: Answer['forecast'] } | null = null;

  constructor(readonly handbook: Handbook) {
    this.situation = signal(firstSituation(item(handbook.worksheets, 0).procedure));
  }

  /** Keeps the answer up to date, until the function that is returned is called. */
  attend(): () => void {
    return effect(() => {
      void [this.situation.value, edition.value];
      untracked(() => this.send('none'));
    });
  }

  /** A change to the form. The dice were for the situation as it was, so they go, though not past recall. */
  change(next: Situation, isStep = this.thrown.some(({ faces }) => faces.length > 0)): void {
    batch(() => {
      if (isStep)
        this.history.value = [...this.history.value, { situation: this.situation.value, thrown: this.thrown }];
      [this.thrown, this.typed.value, this.situation.value] = [[], [], next];
    });
  }

  choose(procedure: string): void {
    if (procedure !== this.situation.value.procedure)
      this.change(turnedTo(this.situation.value, this.sheetFor(procedure)));
  }

  carry(): void {
    const conclusion = this.reckoning()?.conclusion;
    if (conclusion) this.change(carried(this.situation.value, this.sheet.value, conclusion), true);
  }

  follow(sequel: Sequel): void {
    this.change(following(this.situation.value, sequel, this.sheetFor(sequel.procedure)), true);
  }

  startAfresh(): void {
    this.change(firstSituation(this.situation.value.procedure), true);
  }

  back(): void {
    const last = this.history.value.at(-1);
    if (!last) return;
    batch(() => {
      this.history.value = this.history.value.slice(0, -1);
      [this.thrown, this.typed.value, this.situation.value] = [last.thrown, [], { ...last.situation }];
    });
  }

  /** Gives the throw that is due its faces, or leaves it, or all that remain, to the computer. */
  throw(faces: number[] | 'next' | 'all'): void {
    const { thrown = [], spare = [], due } = this.reckoning() ?? {};
    if (!due) return;
    this.thrown = [...thrown, { name: due.name, faces: typeof faces === 'string' ? [] : faces }, ...spare];
    this.typed.value = [];
    this.send(typeof faces === 'string' ? faces : 'none');
  }

  /** Asks for one throw again. The later ones are kept if they still fit. */
  correct(index: number, typed: readonly number[] = []): void {
    const wrong = this.reckoning()?.thrown[index];
    if (!wrong) return;
    this.thrown = this.thrown.with(index, { ...wrong, faces: [] });
    this.typed.value = [...typed];
    this.send('none');
  }

  private sheetFor(name: string) {
    const { worksheets } = this.handbook;
    return item(
      worksheets,
      worksheets.findIndex(({ procedure }) => procedure === name),
    );
  }

  /** Null while it is out of date. */
  private reckoning(): Reckoning | null {
    const reckoning = this.answer.value?.reckoning;
    return reckoning && !this.isBusy.value && !('refusal' in reckoning) ? reckoning : null;
  }

  private send(computer: Input<'reckon'>['computer']): void {
    const request = ++this.requests;
    const [situation, sheet, slots] = [this.situation.value, this.sheet.value, this.slots.value];
    const { procedure } = situation;
    const input = inputOf(slots, sheet);
    const asked = { ruleset: this.handbook.ruleset, procedure, houseRules: edition.value.figures, input };
    this.isBusy.value = !slots.some(({ fields }) => fields.some(isMisfit));
    if (!this.isBusy.value) this.answer.value = null;
    else
      void reporting('notice.failed', async () => {
        const reckoning = await ask('reckon', { situation: asked, thrown: this.thrown, computer });
        if (request !== this.requests) return;
        const json = JSON.stringify(asked);
        const odds = this.odds?.asked === json ? this.odds : { asked: json, forecast: await ask('forecast', asked) };
        if (request !== this.requests) return;
        this.odds = odds;
        if (!('refusal' in reckoning)) {
          const { thrown, due, spare } = reckoning;
          this.thrown = [...thrown, ...(due ? [{ name: due.name, faces: [] }] : []), ...spare];
        }
        batch(() => {
          [this.answer.value, this.isBusy.value] = [{ situation, sheet, forecast: odds.forecast, reckoning }, false];
        });
      });
  }
}

const reckoners = new Map<string, Reckoner>();

export const reckonerFor = (handbook: Handbook): Reckoner =>
  cached(reckoners, handbook.ruleset, () => new Reckoner(handbook));

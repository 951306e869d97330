import { signal } from '@preact/signals';
import type { Hint } from '../../../src/match/hints/hint.ts';
import { ask } from '../../host.ts';
import { remark, reporting } from '../../notices.ts';
import { ui } from '../../texts/index.ts';
import type { Table } from '../table/table.ts';

/** Fetches a hint for the question on screen, and keeps it for as long as that is being asked. */
export class Adviser {
  readonly hint = signal<Hint | null>(null);
  readonly dispose: () => void;
  /** A reply to any earlier request is dropped. */
  private awaited: Promise<Hint | null> | null = null;

  constructor(private readonly table: Table) {
    this.dispose = table.question.subscribe(() => this.dismiss());
  }

  /** A replay has no choices to make, and the umpire and the free table have none that the computer knows of. */
  get isAvailable(): boolean {
    const { question, bearing, umpired } = this.table;
    return !!question.value && question.value.prompt.key !== 'prompt.freeTable' && !bearing.value && !umpired.value;
  }

  async request(): Promise<void> {
    const { table } = this;
    const question = table.question.value;
    if (!question || !this.isAvailable) return remark(ui('hint.notNow'));
    const request = table.patience.during(ask('hint', question.id));
    this.awaited = request;
    await reporting('notice.failed', async () => {
      const hint = await request;
      if (request !== this.awaited) return;
      this.dismiss();
      this.hint.value = hint;
      const { unit, target, to } = hint?.shown ?? {};
      const placeOf = (id?: number) => table.scene.value.counters.find((counter) => counter.id === id)?.at;
      for (const space of [placeOf(unit), to ?? placeOf(target)])
        if (space !== undefined) await table.map?.bringIntoView(space, 0);
    });
  }

  /** With none on show, it fetches one: a move is never made unseen. */
  play(): void {
    if (this.hint.value) this.table.answer(({ id }) => ask('playHint', id));
    else void this.request();
  }

  /** False if there was nothing to dismiss. */
  dismiss(): boolean {
    const wasThere = this.awaited !== null || this.hint.peek() !== null;
    if (this.awaited) this.table.patience.reset();
    this.awaited = null;
    this.hint.value = null;
    return wasThere;
  }
}

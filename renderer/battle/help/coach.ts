import { computed, signal } from '@preact/signals';
import type { Pointer } from '../input/pointer.ts';
import type { Table } from '../table/table.ts';

/**
 * Teaches a sentence at a time, and each once. A ruleset has something to say of a question or an event by giving words
 * to `coach.KEY`, where KEY is that of the prompt or of the event. The topics that are named here are the screen's own.
 */
export class Coach {
  readonly isOn;
  private readonly told = signal<ReadonlySet<string>>(new Set());
  /** The keys of the events since the last question. */
  private readonly news = signal<string[]>([]);
  private readonly stops: (() => void)[];

  /** What there is to say now, the most pressing first. */
  readonly topics = computed(() => {
    const { table, pointer } = this;
    const question = table.question.value;
    if (!question || !this.isOn.value) return [];
    const { turn } = table.scene.value;
    const topics = [
      turn > 0 && (pointer.menu.value ?? pointer.previewed.value) && 'odds',
      pointer.picks.value.length > 0 && 'selected',
      turn === 1 && 'goal',
      question.prompt.key,
      ...this.news.value,
      turn === table.playbill.turns && 'lastTurn',
      table.log.value.some(({ type }) => type === 'strike') && 'log',
      table.log.value.some(({ type }) => type === 'move' || type === 'travel') && 'undo',
      turn > 1 && 'overlays',
      turn > 2 && 'keys',
    ];
    const isNew = (topic: unknown): topic is string =>
      typeof topic === 'string' && !this.told.value.has(topic) && table.words.value.knows(`coach.${topic}`);
    return [...new Set(topics.filter(isNew))];
  });

  constructor(
    private readonly table: Table,
    private readonly pointer: Pointer,
    isOn: boolean,
  ) {
    this.isOn = signal(isOn);
    let heard = 0;
    const spoken = new Set<string>();
    this.stops = [
      // The sentences that were shown before the player made a choice have been read.
      table.question.subscribe((question) => {
        const log = table.log.peek();
        if (!question) return this.tell(...spoken);
        this.news.value = log.slice(heard).map(({ key }) => key);
        heard = log.length;
      }),
      this.topics.subscribe(([topic]) => topic && spoken.add(topic)),
    ];
  }

  tell(...topics: string[]): void {
    this.told.value = new Set([...this.told.peek(), ...topics]);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }
}

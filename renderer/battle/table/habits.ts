import { signal } from '@preact/signals';
import type { Habit } from '../../../src/match/habits.ts';
import type { Update } from '../../../src/match/sitting.ts';
import { ask } from '../../host.ts';
import { remark, reporting } from '../../notices.ts';
import { ui } from '../../texts/index.ts';
import type { Table } from './table.ts';

/** The viewer's standing answers. */
export class Habits {
  readonly standing = signal<Update['habits']>({});

  constructor(private readonly table: Table) {}

  /** If that kind of question is being asked, this answers it. */
  set(kind: string, habit: Habit): Promise<void> {
    return reporting('notice.failed', async () => {
      this.standing.value = await ask('habit', { kind, habit });
      this.remindOf({ [kind]: habit });
      if (habit !== 'ask' && this.table.question.value?.habit?.kind === kind) this.table.proceed();
    });
  }

  /** Standing answers outlast the battle, and would otherwise be forgotten. */
  remindOf(habits: Update['habits']): void {
    const answers = Object.entries(habits)
      .filter(([kind, habit]) => habit !== 'ask' && this.table.playbill.habits.includes(kind))
      .map(([kind, habit]) => this.table.words.peek().word(`habit.${kind}.${habit}`));
    if (answers.length > 0) remark(ui('habit.inForce', { answers: answers.join(', ') }));
  }
}

import type { ComponentChildren } from 'preact';
import { progressIn, RECENT_EVENTS } from '../../src/texts/procedure.ts';
import { useBattle } from '../battle/context.ts';
import type { Table } from '../battle/table/table.ts';
import { run } from '../commands.ts';
import { CommandButton } from '../controls/buttons.tsx';
import { DiceEntry } from '../dice/dice-entry.tsx';
import { RollCard } from '../dice/roll-card.tsx';
import { ui } from '../texts/index.ts';

/** The roll in hand, in place of the children, until the player turns to a unit. */
export function RollInHand({ children }: { children: ComponentChildren }) {
  const { table, pointer } = useBattle();
  const progress =
    table.showsWorking.value && pointer.selected.value === null && progressIn(table.log.value.slice(-RECENT_EVENTS));
  const due = table.due.value;
  if (!progress || !(due ?? progress.roll)) return children;
  return (
    <div class="roll-in-hand" tabIndex={0}>
      <RollCard progress={progress} due={due} typed={table.throw.value ? table.cup.typed.value : []} />
    </div>
  );
}

/** What the room is asked to throw, or null. */
export function throwInWords(table: Table): string | null {
  const [due, words] = [table.throw.value?.throw, table.words.value];
  if (!due) return null;
  return ui('step.throw', { title: words.word(`${due.key}.title`), thrower: words.thrower(due), count: due.count });
}

export function RealDice() {
  const { table } = useBattle();
  const due = table.throw.value?.throw;
  const correct = () => table.cup.isCorrectable.value && run('undo');
  return (
    due && (
      <DiceEntry due={due} typed={table.cup.typed} onThrow={(faces) => table.cup.cast(faces)} onCorrect={correct} />
    )
  );
}

/** Back and forward, and the way to mend dice that were mistyped. */
export function StepButtons() {
  const { table } = useBattle();
  const { behind, isStopped } = table.stepper;

  const onward = ui(table.due.value && behind.value === 0 ? 'step.roll' : 'command.forward');
  const isHeld = behind.value > 0 || isStopped.value;
  if (table.isBusy.value || !(table.stepping.value || table.cup.isCorrectable.value)) return null;
  return (
    <div class="steps">
      {table.cup.isCorrectable.value && behind.value === 0 && (
        <CommandButton command="undo" label={ui('step.correct')} />
      )}
      {table.stepping.value && <CommandButton command="back" label={`‹ ${ui('command.back')}`} />}
      {isHeld && <CommandButton command="forward" label={`${onward} ›`} class="primary" />}
    </div>
  );
}

import { signal } from '@preact/signals';
import type { Command } from '../../src/texts/shortcuts.ts';
import { useBattle } from '../battle/context.ts';
import { run } from '../commands.ts';
import { withKey } from '../common/icon-button.tsx';
import { ui } from '../texts/index.ts';

/** It stays open from one battle to the next. */
export const isClubNight = signal(false);

/** With `pressed` it is a switch. */
export function CommandButton({ command, pressed }: { command: Command; pressed?: boolean }) {
  const label = ui(`command.${command}`);
  return (
    <button type="button" aria-pressed={pressed} title={withKey(label, command)} onClick={() => run(command)}>
      {label}
    </button>
  );
}

/** The presenter's tools. */
export function ClubBar() {
  const { table } = useBattle();
  if (!isClubNight.value) return null;
  return (
    <nav class="club-bar" aria-label={ui('command.club')}>
      <span>
        <CommandButton command="stepByStep" pressed={table.stepping.value} />
        <CommandButton command="realDice" pressed={table.dice.value === 'typed'} />
      </span>
      <span>
        {!table.isWatched && <CommandButton command="showAll" pressed={table.viewer.value === 'all'} />}
        <CommandButton command="umpire" />
        <CommandButton command="replay" />
      </span>
      <span>
        <CommandButton command="calculator" />
        <CommandButton command="reference" />
      </span>
    </nav>
  );
}

import type { RenderableProps } from 'preact';
import type { Command } from '../../../src/texts/shortcuts.ts';
import { run } from '../../commands.ts';
import { withKey } from '../../controls/buttons.tsx';
import { singleClick } from '../../controls/clicks.ts';
import { ReplayTools } from '../../replay/replay-tools.tsx';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** The ways to get on with it: skip or pause what is being shown, the next unit, and standing answers. */
export function Pace() {
  const { table, pointer, cursor, adviser, reel } = useBattle();
  const question = table.question.value;
  const button = (command: Command, label: string, act = () => run(command)) => (
    <button key={command} type="button" title={withKey(label, command)} onClick={singleClick(act)}>
      {label}
    </button>
  );
  if (reel) return reel.bearing.isLesson ? null : <ReplayTools reel={reel} />;
  const hint = adviser.isAvailable && button('hint', ui('command.hint'));
  if (question?.habit) return <StandingAnswers {...question.habit}>{hint}</StandingAnswers>;
  return (
    <div class="pace">
      {pointer.ready.value.length > 1 && button('nextUnit', ui('command.nextUnit'), () => cursor.nextUnit(1))}
      {hint}
      {table.cue.value === null && [
        table.isBusy.value && button('pause', ui(table.paused.value ? 'battle.resume' : 'battle.pause')),
        button('skip', ui(table.isWatched ? 'battle.skipTurn' : 'battle.skip')),
      ]}
    </div>
  );
}

function StandingAnswers({ kind, interrupts, children }: RenderableProps<{ kind: string; interrupts: boolean }>) {
  const { table, scene, words } = useBattle();
  const answers = [
    ...(interrupts ? (['go', 'turn'] as const) : []).map((span) => ({
      label: ui(`actions.waive.${span}`),
      hint: words.say({ key: `actions.waive.${span}.hint`, unit: scene.allowance?.unit }),
      give: () => table.waive(span),
    })),
    ...(['always', 'never'] as const).map((habit) => ({
      label: words.word(`habit.${kind}.${habit}`),
      hint: ui('habit.hint'),
      give: () => void table.habits.set(kind, habit),
    })),
  ];
  return (
    <div class="pace" data-many>
      {answers.map(({ label, hint, give }) => (
        <button type="button" key={label} title={hint} onClick={singleClick(give)}>
          {label}
        </button>
      ))}
      {children}
    </div>
  );
}

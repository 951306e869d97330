import type { Battle } from '../battle/context.ts';
import type { Commands } from '../commands.ts';
import { ask } from '../host.ts';
import { closeReplay, openReplay } from '../navigation.ts';
import { remark } from '../notices.ts';
import { ui } from '../texts/index.ts';

/** In a replay some of a battle's commands have another sense. */
export function replayCommandsOf({ table, reel }: Battle): Commands {
  if (!reel) return { replay: openReplay };
  const { isLesson } = reel.bearing;
  const isWaiting = () => table.cue.value?.do === 'wait';
  const refuse = () => remark(ui(isLesson ? 'refusal.lesson' : 'refusal.replay'));
  const always: Commands = {
    undo: () => table.back(),
    redo: () => table.forward(),
    concede: refuse,
    umpire: refuse,
    realDice: refuse,
    showAll: () => reel.viewAs(table.viewer.value === 'all' ? null : 'all'),
  };
  if (isLesson) {
    return {
      ...always,
      replay: () => reel.request(() => ask('teach', false)),
      skip: () => (isWaiting() || table.stepper.isStopped.value ? table.forward() : table.skip()),
    };
  }
  return {
    ...always,
    replay: () => (table.opening.lesson ? reel.request(() => ask('teach', true)) : closeReplay()),
    pause: () => reel.playOrPause(),
    skip: () => reel.playOrPause(),
  };
}

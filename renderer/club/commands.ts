import type { Battle } from '../battle/context.ts';
import type { Commands } from '../commands.ts';
import { ask } from '../host.ts';
import { isClubNight } from './club-bar.tsx';

export const clubCommandsOf = ({ table, ink }: Battle): Commands => ({
  club: () => (isClubNight.value = !isClubNight.value),
  stepByStep: () => (table.stepping.value = !table.stepping.value),
  realDice() {
    const told = table.due.value && table.stepper.behind.value === 0 ? table.log.value.length : undefined;
    return table.attempt(() => ask('handDice', { dice: table.dice.value === 'typed' ? 'seeded' : 'typed', told }));
  },
  showAll: () => table.attempt(() => ask('showAll', table.viewer.value !== 'all')),
  pointer: () => (ink.isOn.value = !ink.isOn.value),
  forward: () => table.forward(),
  back: () => table.back(),
});

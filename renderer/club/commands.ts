import type { Battle } from '../battle/context.ts';
import type { Commands } from '../commands.ts';
import { ask } from '../host.ts';
import { isClubNight, wantsSteps } from './club-bar.tsx';

/** They work behind a curtain too, so that a presenter can get ready before the first move. */
export const clubCommandsOf = ({ table, ink }: Battle): Commands => ({
  club: () => (isClubNight.value = !isClubNight.value),
  stepByStep() {
    wantsSteps.value = !table.stepping.value;
    table.stepping.value = wantsSteps.value;
  },
  realDice: () => table.cup.hand(table.cup.dice.value === 'typed' ? 'seeded' : 'typed'),
  async showAll() {
    const release = await table.cup.holdRolls();
    await table.attempt(() => ask('showAll', table.viewer.value !== 'all'));
    await release();
  },
  pointer: () => (ink.isOn.value = !ink.isOn.value),
  forward: () => table.forward(),
  back: () => table.back(),
});

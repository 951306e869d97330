import type { Battle } from '../battle/context.ts';
import type { Commands } from '../commands.ts';
import { remark } from '../notices.ts';

/** While the umpire is on, the keys for the next unit go through every unit on the map. */
export function umpireCommandsOf({ umpire, cursor, table, reel }: Battle): Commands {
  if (reel) return { umpire: () => remark(table.words.value.say({ key: 'refusal.replay' })) };
  const toggle = { umpire: () => umpire.toggle() };
  if (!umpire.isOn.value) return toggle;
  const onUnit = (rule: (unit: number) => unknown) => () => umpire.unit.value === null || rule(umpire.unit.value);
  const pointAtNext = (step: 1 | -1) => () => {
    cursor.inUse.value = true;
    document.querySelector<HTMLElement>('.map')?.focus();
    cursor.nextOf(
      umpire.present.value.map(({ id }) => id),
      step,
    );
  };
  return {
    ...toggle,
    nextUnit: pointAtNext(1),
    previousUnit: pointAtNext(-1),
    turnLeft: onUnit((unit) => umpire.rule({ do: 'face', unit, sixths: -1 })),
    turnRight: onUnit((unit) => umpire.rule({ do: 'face', unit, sixths: 1 })),
    // Backspace also corrects dice that are being typed.
    remove: onUnit((unit) => table.throw.value ?? umpire.rule({ do: 'remove', unit, fate: 'withdrawn' })),
  };
}

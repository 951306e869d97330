import type { Signal } from '@preact/signals';
import { OVERLAYS } from '../../../src/board/overlays.ts';
import { clubCommandsOf } from '../../club/commands.ts';
import type { Commands } from '../../commands.ts';
import { ARROWS, mapCommands } from '../../common/map-keys.ts';
import { ask } from '../../host.ts';
import { save } from '../../navigation.ts';
import { remark } from '../../notices.ts';
import { replayCommandsOf } from '../../replay/commands.ts';
import { ui } from '../../texts/index.ts';
import { umpireCommandsOf } from '../../umpire/commands.ts';
import type { Battle } from '../context.ts';

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const after = <T>(list: readonly T[], current: T, step: number) =>
  list.at((list.indexOf(current) + step) % list.length);
const flip = (flag: Signal<boolean>) => (flag.value = !flag.value);

/** Points with the keys. The map takes the focus, so that Enter is its own and not some button's. */
function pointing({ cursor }: Battle, point: () => void): void {
  cursor.inUse.value = true;
  all('.map')[0]?.focus();
  point();
}

export function commandsOf(battle: Battle): Commands {
  const { table, pointer, lens, cursor, coach, adviser, dialog } = battle;
  const overlay = (step: number) => (lens.overlay.value = after([null, ...OVERLAYS], lens.overlay.value, step) ?? null);
  const always: Commands = {
    ...clubCommandsOf(battle),
    save: () => save(false),
    saveAs: () => save(true),
    undo: () => table.travelInTime('undo'),
    redo: () => table.travelInTime('redo'),
  };
  if (table.curtain.value !== null) return always;
  return {
    ...always,
    nextUnit: () => pointing(battle, () => cursor.nextUnit(1)),
    previousUnit: () => pointing(battle, () => cursor.nextUnit(-1)),
    nextTarget: () => pointing(battle, () => cursor.nextTarget()),
    nextPlace: () => pointing(battle, () => cursor.nextPlace()),
    nextCounter: () => pointing(battle, () => cursor.nextCounter()),
    finish() {
      const offers = pointer.offers.value;
      const offer = offers.find(({ backs }) => backs) ?? offers.find(({ tone }) => tone === 'finish');
      if (offer) table.take(offer);
    },
    hint: () => adviser.request(),
    playHint: () => adviser.play(),
    moveNow: () => ask('moveNow'),
    skip: () => table.skip(),
    pause: () => table.cue.value === null && flip(table.paused),
    concede() {
      if (table.question.value) dialog.value = 'concede';
      else remark(ui('concede.notNow'));
    },
    overlay: () => overlay(1),
    previousOverlay: () => overlay(-1),
    sight: () => lens.toggleSight(),

    log: () => all('.log :is(summary, button)').at(-1)?.focus(),
    briefing: () => (dialog.value = 'briefing'),
    coach: () => flip(coach.isOn),
    ...mapCommands(
      () => table.map,
      () => table.backdrop.board,
    ),
    ...umpireCommandsOf(battle),
    ...replayCommandsOf(battle),
  };
}

/** The keys that are not commands. False for any other. */
export function pressKey(battle: Battle, { key, code, repeat }: KeyboardEvent): boolean {
  const { table, pointer, cursor, ink, adviser } = battle;
  if (table.curtain.value !== null) return false;
  const way = ARROWS[key];
  const isStepping = table.stepping.value || table.rewinder || table.throw.value || table.cue.value?.do === 'wait';
  // By its place on the keyboard, since a French one has its digits under Shift.
  const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  const list = ['.offer-menu button', '.log :is(summary, button)']
    .map(all)
    .find((some) => some.some((one) => one.matches(':focus')));
  if (way?.y && list) list[list.findIndex((one) => one.matches(':focus')) + way.y]?.focus();
  else if (way?.x && isStepping && !(cursor.inUse.value && table.question.value))
    table[way.x > 0 ? 'forward' : 'back']();
  else if (way) pointing(battle, () => cursor.step(way));
  else if (key === 'Escape' && ink.isOn.value) ink.isOn.value = false;
  else if (key === 'Escape') adviser.dismiss() || pointer.escape();
  else if (key === 'Enter' && isStepping && !table.question.value) repeat || table.forward();
  else if (key === 'Enter') repeat || pointing(battle, () => cursor.confirm());
  else if (digit) repeat || all(pointer.menu.value ? '.offer-menu button' : '.offers button')[digit - 1]?.click();
  else return false;
  return true;
}

import { effect, signal } from '@preact/signals';
import type { Input, News } from '../../electron/host/api.ts';
import { encloses } from '../../src/art/drawing/geometry.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import type { Audience } from '../../src/engine/events.ts';
import type { Battle } from '../battle/context.ts';
import type { Table } from '../battle/table/table.ts';
import { ask } from '../host.ts';
import { reporting } from '../notices.ts';
import { preferences } from '../settings.ts';

// The presenter's end of the projector. It says how far this window has got; the main process makes the picture.

export const isProjecting = signal(false);
/** Each battle starts again from what both sides know. */
export const audience = signal<Audience>('both');
export const quarterTurns = signal(0);
/** What the calculator or the reference has put on the projector, in place of the map. It is plain JSON. */
export const projectedAid = signal<object | null>(null);

/** Why the last die that was typed was refused. Whoever typed it may see only the projector. */
export const diceRefusal = signal('');

/** There is no second screen. */
let isCovered = false;
let projected: Table | null = null;

export const switchProjector = (on = !isProjecting.value): Promise<void> =>
  reporting('notice.failed', async () => {
    if (on && isProjecting.value) return;
    isProjecting.value = on;
    isCovered = await ask('lightProjector', on);
  });

/** While the projector is on, sends what `read` gives whenever that changes. Only the latest waits its turn. */
function relay<Name extends 'project' | 'projectBattle'>(name: Name, read: () => Input<Name>): () => void {
  let waiting: [Input<Name>] | null = null;
  let isSending = false;
  const flush = async () => {
    for (let next = waiting; next; next = waiting) {
      waiting = null;
      await window.sandtable.request(name, next[0]);
    }
    isSending = false;
  };
  const stop = effect(() => {
    if (!isProjecting.value) return;
    waiting = [read()];
    if (!isSending) queueMicrotask(flush);
    isSending = true;
  });
  return () => {
    waiting = null;
    stop();
  };
}

/** Returns what takes the battle off the projector again. */
export function projectBattle({ table, pointer, ink, reel }: Battle): () => void {
  projected = table;
  // A lesson is for the room to learn from, so it sees what the learner does.
  audience.value = reel?.bearing.isLesson && !reel.bearing.guarded ? table.viewer.value : 'both';
  const stops = [
    relay('projectBattle', () => {
      void table.scene.value;
      const due = table.due.value && (table.throw.value ? table.cup.typed.value : []);
      const vantage = { viewer: table.viewer.value, moment: table.moment, told: table.log.value.length, due };
      return { vantage, audience: audience.value };
    }),
    relay('project', () => {
      void pointer.moves.value;
      return { region: regionOf(table), caption: table.caption.value, working: table.showsWorking.value };
    }),
    relay('project', () => ({
      dot: ink.isOn.value ? ink.dot.value : null,
      ring: reel?.look.value ? { centre: reel.look.value.centre, radius: reel.look.value.radius } : null,
      arrows: ink.arrows.value,
    })),
  ];
  return () => {
    for (const stop of stops) stop();
    if (projected !== table) return;
    projected = null;
    void ask('projectBattle', null);
  };
}

function regionOf({ map, backdrop }: Table): Input<'project'>['region'] {
  const region = map?.region();
  if (!region || encloses(region, mapBounds(backdrop.board))) return null;
  return [
    { x: region.left, y: region.top },
    { x: region.right, y: region.bottom },
  ];
}

const STEPS: Record<string, 'forward' | 'back'> = {
  ArrowRight: 'forward',
  PageDown: 'forward',
  ArrowLeft: 'back',
  PageUp: 'back',
};

/** Step by step, real dice and skip; and the keys that type dice. */
const [SWITCHES, TYPING] = [/^(F7|d|D| )$/, /^(Digit\d|Numpad(\d|Enter)|Enter|Backspace)$/];

/** A key from the projector's window. It can step and type dice, but never makes a choice that its presser cannot see. */
function onPress({ key, code }: NonNullable<News['press']>): void {
  const step = STEPS[key];
  const table = projectedAid.value ? null : projected;
  const isNeeded = step === 'forward' && isCovered && (table?.question.value || table?.curtain.value != null);
  const types = document.querySelector('.dice-entry') && TYPING.test(code);
  if (key === 'Escape' || key === 'F6' || isNeeded) void switchProjector(false);
  else if (step && table) table[step]();
  else if (step || types || SWITCHES.test(key))
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }));
  else if ((key === 'Backspace' || key === 'Mod+Z') && table?.cup.isCorrectable.value) void table.travelInTime('undo');
}

export function runProjector(): void {
  // The page may have been reloaded while it was on.
  void switchProjector(false);
  relay('project', () => {
    void preferences.value;
    return { quarterTurns: quarterTurns.value, aid: projectedAid.value && { ...projectedAid.value } };
  });
  relay('project', () => ({ refusal: diceRefusal.value && isCovered ? diceRefusal.value : '' }));
  window.sandtable.onNews(({ press, projectorClosed }) => {
    if (press) onPress(press);
    if (projectorClosed) void switchProjector(false);
  });
}

import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Throw } from '../../src/match/shown/throws.ts';
import { diceIn, type RollDue, SIGNS } from '../../src/texts/story.ts';
import { diceRefusal as refusal } from '../club/projector.ts';
import { isTyping } from '../commands.ts';
import { letGo } from '../controls/clicks.ts';
import { SettingMenu } from '../controls/settings.tsx';
import { settings } from '../settings.ts';
import { ui } from '../texts/index.ts';

type Due = Pick<Throw, 'count' | 'marked' | 'reading' | 'die'>;

interface Props {
  due: Due;
  /** The faces so far. Whoever owns it empties it for each new throw. */
  typed: Signal<number[]>;
  /** With null, the throw is left to the computer. */
  onThrow(faces: number[] | null): void;
  /** For Backspace when nothing is typed: takes back the throw before. */
  onCorrect?(): void;
}

const isScored = ({ marked: { faces, values } }: Due) => faces.join() !== values.join();

/** What is printed on each face of the club's own dice. */
const marksOf = (due: Due) => (settings.diceShow.value === 'scores' ? due.marked.values : due.marked.faces);

/** The dice of a throw, blank until they are typed. */
export function DiceSlots({ due, typed }: { due: Due | RollDue; typed: readonly number[] }) {
  const marks = 'marked' in due ? typed.map((face) => marksOf(due)[due.marked.faces.indexOf(face)]) : [];
  const count = 'count' in due ? due.count : diceIn(due);
  return (
    <span
      class="dice slots"
      data-die={due.die}
      role="img"
      aria-label={ui('entry.slots', { count, typed: marks.join(', ') })}
    >
      {Array.from({ length: count }, (_, index) => [
        due.reading && index > 0 && <i>{SIGNS[due.reading]}</i>,
        <span key={index} class={index < marks.length ? 'die' : 'die blank'}>
          {marks[index] ?? '?'}
        </span>,
      ])}
    </span>
  );
}

/** Takes the faces of real dice, tapped or typed. It hears the keys wherever the focus is, except in a text field. */
export function DiceEntry({ due, typed, onThrow, onCorrect }: Props) {
  const form = useRef<HTMLFieldSetElement>(null);
  const marks = marksOf(due);
  const choices = [...new Set(marks)].sort((a, b) => a - b);
  const isFull = typed.value.length === due.count;
  const enter = (mark: number) => {
    const faces = due.marked.faces.filter((_, index) => marks[index] === mark);
    // The record holds ordinary faces, and any with the same score is as likely.
    const face = faces[Math.floor(Math.random() * faces.length)];
    if (face === undefined) refusal.value = ui('entry.noSuchFace', { face: mark, faces: choices.join(', ') });
    else if (typed.value.length === due.count) refusal.value = ui('entry.enough', { count: due.count });
    else [typed.value, refusal.value] = [[...typed.value, face], ''];
  };
  const erase = () => {
    refusal.value = '';
    if (typed.value.length > 0) typed.value = typed.value.slice(0, -1);
    else onCorrect?.();
  };
  const confirm = () => {
    if (typed.value.length === due.count) onThrow(typed.value);
    else refusal.value = ui('entry.more', { count: due.count - typed.value.length });
  };
  useLayoutEffect(() => {
    refusal.value = '';
    return () => {
      refusal.value = '';
    };
  }, [due]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, code, target, ctrlKey, metaKey, altKey, repeat } = event;
      const over = [...document.querySelectorAll('dialog[open]')].at(-1);
      if (ctrlKey || metaKey || altKey || isTyping(target) || (over && !over.contains(form.current))) return;
      // By its place on the keyboard, since a French one has its digits under Shift.
      const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
      const isPressing =
        typed.value.length < due.count && target instanceof Element && target.matches('button, select');
      if (digit !== undefined) repeat || enter(digit === '0' && marks.includes(10) ? 10 : Number(digit));
      else if (key === 'Backspace') repeat || erase();
      else if (key === 'Enter' && !isPressing) repeat || confirm();
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  });
  return (
    <fieldset class="dice-entry" ref={form} onClickCapture={letGo} aria-label={ui('command.realDice')}>
      <DiceSlots due={due} typed={typed.value} />
      <span class="faces">
        {choices.map((mark) => (
          <button type="button" key={mark} aria-label={ui('entry.face', { face: mark })} onClick={() => enter(mark)}>
            {mark}
          </button>
        ))}
        <button
          type="button"
          aria-label={ui('entry.erase')}
          title={ui('entry.erase')}
          disabled={typed.value.length === 0}
          onClick={erase}
        >
          ⌫
        </button>
      </span>
      <span class="ways">
        <button type="button" class={isFull ? 'primary' : undefined} disabled={!isFull} onClick={confirm}>
          {ui('entry.confirm')}
        </button>
        <button type="button" onClick={() => onThrow(null)}>
          {ui('entry.computer')}
        </button>
      </span>
      {isScored(due) && (
        <SettingMenu
          name="diceShow"
          among={['faces', 'scores']}
          called={(show) => {
            const all = show === 'faces' ? due.marked.faces : due.marked.values;
            return ui(`entry.${show}`, { marks: all.join(' ') });
          }}
        />
      )}
      <p role="alert">{refusal.value}</p>
    </fieldset>
  );
}

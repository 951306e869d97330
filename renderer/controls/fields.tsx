import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from '../../src/art/geometry.ts';
import { Icon, type IconName } from './buttons.tsx';

// Controls that know nothing of a draft.

interface SegmentsProps<T> {
  label: string;
  among: readonly T[];
  chosen: T;
  called(value: T): ComponentChildren;
  onChoose(value: T): unknown;
}

/** A few choices, all in view. */
export function Segments<T extends string | number>({ label, among, chosen, called, onChoose }: SegmentsProps<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {among.map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          {called(value)}
        </label>
      ))}
    </div>
  );
}

interface NumberProps {
  value: number | undefined;
  least: number;
  most: number;
  /** What it shows while empty. Without this it may not be left empty. */
  empty?: string;
  /** Shown in place of that. */
  hint?: string;
  label?: string;
  onChange(value: number | undefined): unknown;
}

/** A whole number. What is typed stays as it is until the field is left, while the value keeps within bounds. */
export function NumberInput({ value, least, most, empty, hint, label, onChange }: NumberProps) {
  const typed = useSignal<string | null>(null);
  const take = ({ value: text, valueAsNumber }: HTMLInputElement) => {
    typed.value = text;
    if (!Number.isNaN(valueAsNumber)) onChange(clamp(Math.round(valueAsNumber), least, most) || 0);
    else if (empty !== undefined) onChange(undefined);
  };
  return (
    <input
      type="number"
      min={least}
      max={most}
      placeholder={hint ?? empty}
      aria-label={label}
      value={typed.value ?? value ?? ''}
      onInput={({ currentTarget }) => take(currentTarget)}
      onBlur={() => (typed.value = null)}
    />
  );
}

export function Toggle({
  label,
  on,
  mixed,
  onChange,
}: {
  label: string;
  on: boolean;
  mixed?: boolean;
  onChange(on: boolean): unknown;
}) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        indeterminate={mixed}
        checked={on}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function SmallButton({
  label,
  icon,
  pressed,
  onClick,
}: {
  label: string;
  icon: IconName;
  pressed?: boolean;
  onClick(): unknown;
}) {
  return (
    <button type="button" class="icon" aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** A menu whose entries each do something. */
export function ActionMenu<T extends string>({ label, among, called, onChoose }: Omit<SegmentsProps<T>, 'chosen'>) {
  const choose = (menu: HTMLSelectElement) => {
    const chosen = among[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (chosen !== undefined) onChoose(chosen);
  };
  // While it is closed, each of these keys would choose an entry at once.
  const browse = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || !/^(Arrow|Page|Home|End|\S$)/.test(event.key)) return;
    event.preventDefault();
    (event.currentTarget as HTMLSelectElement).showPicker();
  };
  return (
    <select
      class="action-menu"
      aria-label={label}
      onKeyDown={browse}
      onChange={({ currentTarget }) => choose(currentTarget)}
    >
      <option>{label}</option>
      {among.map((value) => (
        <option key={value} value={value}>
          {called(value)}
        </option>
      ))}
    </select>
  );
}

export function Section({ title, about, children }: { title: string; about?: string; children: ComponentChildren }) {
  return (
    <section class="part">
      <h2>{title}</h2>
      {about && <p class="about">{about}</p>}
      {children}
    </section>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { clamp } from '../../src/art/drawing/geometry.ts';

interface LabelProps {
  label: string;
  children: ComponentChildren;
}

/** A control with its name beside it. In a form the names line up. */
export const Labelled = ({ label, children }: LabelProps) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control
  <label class="labelled">
    <span>{label}</span>
    {children}
  </label>
);

/** The same, for several controls that each have a name of their own. */
export const Captioned = ({ label, children }: LabelProps) => (
  <div class="labelled">
    <span aria-hidden="true">{label}</span>
    {children}
  </div>
);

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

export const NumberField = ({ label, ...number }: NumberProps & { label: string }) => (
  <Labelled label={label}>
    <NumberInput {...number} />
  </Labelled>
);

interface ToggleProps {
  label: string;
  on: boolean;
  mixed?: boolean;
  disabled?: boolean;
  onChange(on: boolean): unknown;
}

export function Toggle({ label, on, mixed, disabled, onChange }: ToggleProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        indeterminate={mixed}
        checked={on}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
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

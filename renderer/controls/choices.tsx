import { useId } from 'preact/hooks';
import { Captioned, Labelled, Toggle } from './fields.tsx';

interface Choices<T> {
  label: string;
  among: readonly T[];
  chosen: T;
  called(value: NoInfer<T>): string;
  onChoose(value: NoInfer<T>): unknown;
}

type Plain = string | number | null | undefined;

/** A menu whose name does not show. It needs no `label` inside a `Labelled`. */
export function Select<T extends Plain>({
  label,
  among,
  chosen,
  called,
  onChoose,
}: Omit<Choices<T>, 'label'> & { label?: string }) {
  return (
    <select
      aria-label={label}
      value={chosen ?? ''}
      onChange={({ currentTarget }) => onChoose(among[currentTarget.selectedIndex] as T)}
    >
      {among.map((value) => (
        <option key={value} value={value ?? ''}>
          {called(value)}
        </option>
      ))}
    </select>
  );
}

export function Menu<T extends Plain>({ label, ...choices }: Choices<T>) {
  return (
    <Labelled label={label}>
      <Select {...choices} />
    </Labelled>
  );
}

/** A few choices, all in view. With a side's `colour`, the chosen one is in that. */
export function Segments<T extends string | number>({
  label,
  among,
  chosen,
  called,
  colour,
  onChoose,
}: Choices<T> & { colour?: string }) {
  const name = useId();
  return (
    <div
      class={colour ? 'segments sided' : 'segments'}
      style={{ '--side': colour }}
      role="radiogroup"
      aria-label={label}
    >
      {among.map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          {called(value)}
        </label>
      ))}
    </div>
  );
}

export function SegmentsField<T extends string | number>(choices: Choices<T>) {
  return (
    <Captioned label={choices.label}>
      <Segments {...choices} />
    </Captioned>
  );
}

/** A menu whose entries each do something. */
export function ActionMenu<T extends string>({ label, among, called, onChoose }: Omit<Choices<T>, 'chosen'>) {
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

export const toggled = <T,>(list: readonly T[], one: T, on: boolean): T[] => [
  ...list.filter((other) => other !== one),
  ...(on ? [one] : []),
];

interface TicksProps<T> extends Pick<Choices<T>, 'among' | 'called'> {
  label?: string;
  ticked: readonly T[];
  onToggle(value: T, on: boolean): unknown;
}

/** Any number of some choices. */
export function Ticks<T extends string>({ label, among, ticked, called, onToggle }: TicksProps<T>) {
  return (
    <fieldset class="ticks">
      {label && <legend>{label}</legend>}
      {among.map((value) => (
        <Toggle key={value} label={called(value)} on={ticked.includes(value)} onChange={(on) => onToggle(value, on)} />
      ))}
    </fieldset>
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { clamp } from '../../src/art/drawing/geometry.ts';
import { useBattle } from '../battle/context.ts';
import { IconButton } from '../controls/buttons.tsx';
import { Menu } from '../controls/choices.tsx';
import { ui, written } from '../texts/index.ts';
import type { Errand } from './umpire.ts';

interface CountProps {
  label: string;
  /** Null leaves it empty, with these words in it. */
  value: number | null;
  empty?: string;
  least: number;
  most: number;
  onChange(value: number | null): unknown;
}

/** A whole number. Each change is a ruling, so what is typed counts only once it is entered. */
export function Count({ label, value, empty, least, most, onChange }: CountProps) {
  const typed = useSignal<string | null>(null);
  const set = (wanted: number | null) => {
    const next = wanted === null ? null : clamp(Math.round(wanted), least, most);
    typed.value = null;
    if (next !== value && (next !== null || empty !== undefined)) onChange(next);
  };
  return (
    <div class="count">
      <span aria-hidden="true">{label}</span>
      <IconButton label={ui('umpire.less', { label })} icon="minus" onClick={() => set((value ?? least + 1) - 1)} />
      <input
        type="number"
        aria-label={label}
        min={least}
        max={most}
        placeholder={empty === undefined ? undefined : '–'}
        title={empty}
        value={typed.value ?? value ?? ''}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={({ currentTarget }) => set(currentTarget.value === '' ? null : currentTarget.valueAsNumber)}
      />
      <IconButton label={ui('umpire.more', { label })} icon="plus" onClick={() => set((value ?? least - 1) + 1)} />
    </div>
  );
}

/** Takes an errand in hand. One that repeats can also be dragged onto the map, for once. */
export function ErrandButton({ children, ...errand }: Errand & { children: ComponentChildren }) {
  const { umpire, pointer } = useBattle();
  const drag = () => {
    const drop = ({ target }: PointerEvent) => {
      const pick = target instanceof HTMLCanvasElement && target.closest('.map') && pointer.hovered.value;
      if (pick) void umpire.carryOut(errand, pick);
    };
    addEventListener('pointerup', drop, { once: true });
  };
  return (
    <button
      type="button"
      aria-pressed={umpire.errand.value?.owner === errand.owner}
      onPointerDown={errand.repeats ? drag : undefined}
      onClick={() => umpire.hold(errand)}
    >
      {children}
    </button>
  );
}

const NOBODY = -1;

/** Picks a unit by its name, as a click on its counter does. */
export function UnitMenu({ label, which }: { label: string; which: 'unit' | 'target' }) {
  const { umpire, table, words } = useBattle();
  const units = umpire.present.value.toSorted((a, b) => a.side - b.side);
  const called = (id: number) => {
    const side = umpire.docket.value?.units[id]?.side;
    return side === undefined ? '–' : `${words.unit(id)} (${written(table.playbill.sides[side].name)})`;
  };
  return (
    <Menu
      {...{ label, called }}
      among={[NOBODY, ...units.map(({ id }) => id)]}
      chosen={umpire[which].value ?? NOBODY}
      onChoose={(id) => (umpire[which].value = id === NOBODY ? null : id)}
    />
  );
}

import { ui } from '../texts/index.ts';
import { Glyph } from './icon.tsx';

interface Props<Tab> {
  label: string;
  /** Their words are `tab.NAME`, and their ids `tab-NAME`. */
  tabs: readonly Tab[];
  chosen: Tab;
  /** The strokes of its `Glyph`. */
  iconOf(tab: Tab): string;
  onChoose(tab: Tab): unknown;
}

/** The tabs down the edge of a panel. */
export function Rail<Tab extends string>({ label, tabs, chosen, iconOf, onChoose }: Props<Tab>) {
  const step = (event: KeyboardEvent) => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = way && tabs.at((tabs.indexOf(chosen) + way) % tabs.length);
    if (!next) return;
    event.preventDefault();
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="rail" role="tablist" aria-orientation="vertical" aria-label={label} onKeyDown={step}>
      {tabs.map((tab) => (
        <button
          type="button"
          role="tab"
          key={tab}
          id={`tab-${tab}`}
          aria-selected={tab === chosen}
          tabIndex={tab === chosen ? 0 : -1}
          onClick={() => onChoose(tab)}
        >
          <Glyph strokes={iconOf(tab)} />
          {ui(`tab.${tab}`)}
        </button>
      ))}
    </div>
  );
}

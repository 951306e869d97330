import { useId } from 'preact/hooks';
import { Picture } from '../../common/picture.tsx';
import { Glyph } from '../../controls/icon.tsx';
import type { Sample } from './samples.ts';

const GLYPHS = {
  terrain: 'M10 17.5V12m0 0a4.5 4.5 0 0 1-4.2-6A4.3 4.3 0 0 1 14.2 6 4.5 4.5 0 0 1 10 12M5 17.5h10',
  elevation: 'M2 16h16M3.5 16C6 12 7 5 10 5s4 7 6.5 11M5.5 12h9M7.3 8.3h5.4',
  roads: 'M3 17.5 7.5 2.5m9.5 15-4.5-15M10 4v2m0 3v2.5m0 3v3',
  hexsides: 'M1.5 13 5 7h6l3.5 6H19M5 7 3 3.5M11 7l2-3.5m1.5 9.5-2 3.5',
  obstacles: 'M1.5 10h17M3.5 6.5l5 7m0-7-5 7m8-7 5 7m0-7-5 7',
  names: 'M2.5 15.5 6.5 4l4 11.5m-6.7-3.7h5.4M17.5 8.5v7m0-3.5a2.6 3.2 0 1 0 0 .01',
  areas: 'M5 4.5 13 3l4.5 6-3 7.5-8.5.5-3.5-6.5zM6 11l5-5m-2.5 8 6-6',
  select: 'M3 6V3h3m3 0h2m3 0h3v3m0 3v2m0 3v3h-3m-3 0H9m-3 0H3v-3m0-3V9',
  erase: 'M8 16.5h9.5M8 16.5H6l-3.5-3.7L11.5 3.5l6 5.8-7 7.2zM7 8.2l6 5.8',
  choose: 'M5 2.5v13l3.5-3 2.2 5 2.2-1-2.2-5h4.8z',
  add: 'M6 3h8l4 7-4 7H6l-4-7zm4 4v6m-3-3h6',
  extend: 'M11 4H5l-3.5 6L5 16h6m-3-6h10.5m-3-3 3 3-3 3',
  merge: 'M10 3v14M1.5 10H7M4.5 7.5 7 10l-2.5 2.5m14-2.5H13m2.5-2.5L13 10l2.5 2.5',
  split: 'M7.5 4H5l-3.5 6L5 16h2.5m5-12H15l3.5 6-3.5 6h-2.5M10 1.5v4m0 2.5v4m0 2.5v4',
};

interface Props<T> {
  label: string;
  /** Of the group, for its layout. */
  class?: string;
  among: readonly T[];
  chosen: T;
  called(value: T): string;
  face(value: T): Sample | keyof typeof GLYPHS;
  onChoose(value: T): unknown;
}

/** A choice among things that each have a picture or an icon. */
export function Swatches<T extends string>({
  label,
  class: kind = '',
  among,
  chosen,
  called,
  face,
  onChoose,
}: Props<T>) {
  const name = useId();
  return (
    <div class={`swatches ${kind}`} role="radiogroup" aria-label={label}>
      {among.map((value) => {
        const shown = face(value);
        return (
          <label key={value}>
            <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
            <span class="face" aria-hidden="true">
              {typeof shown === 'string' ? (
                <Glyph strokes={GLYPHS[shown]} />
              ) : (
                <Picture {...shown} fit="cover" label={called(value)} />
              )}
            </span>
            <span class="caption">{called(value)}</span>
          </label>
        );
      })}
    </div>
  );
}

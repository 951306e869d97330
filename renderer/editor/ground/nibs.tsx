import type { Signal } from '@preact/signals';
import { Segments, SegmentsField } from '../../controls/choices.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { BRUSH_SIZES, brushSize, type Nib } from './strokes.ts';

/** The nib that is chosen and those on offer: whole zones only on a map that has some. */
export function useNibs<T extends Nib | 'pick' | 'free'>(chosen: Signal<T>, all: readonly [T, ...T[]]) {
  const { zones } = useBench().board.value.ground;
  const among = all.filter((nib) => nib !== 'zone' || zones.size > 0);
  const nib = among.includes(chosen.value) ? chosen.value : all[0];
  const menu = (
    <Segments
      label={ui('ground.nib')}
      among={among}
      chosen={nib}
      called={(value) => ui(`ground.nib.${value}`)}
      onChoose={(value) => (chosen.value = value)}
    />
  );
  return { nib, menu };
}

/** It keeps its room while it is of no use, so that nothing under it jumps. */
export function BrushSize({ nib = 'brush' }: { nib?: string }) {
  return (
    <fieldset disabled={nib !== 'brush' && nib !== 'line'}>
      <SegmentsField
        label={ui('ground.size')}
        among={BRUSH_SIZES}
        chosen={brushSize.value}
        called={(size) => String(2 * size - 1)}
        onChoose={(size) => (brushSize.value = size)}
      />
    </fieldset>
  );
}

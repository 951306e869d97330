import { batch, signal } from '@preact/signals';
import type { Lie } from '../../../src/art/drawing/geometry.ts';
import { neatline } from '../../../src/art/land/sheet.ts';
import type { Point } from '../../../src/board/grid.ts';
import { type Edit, setAt } from '../../../src/scenario/edit/draft.ts';
import { withUnderlay } from '../../../src/scenario/edit/pictures.ts';
import { imageFrom } from '../../map/images.ts';
import { reporting } from '../../notices.ts';
import type { Bench } from '../bench.ts';
import { filling, fitted, tidied } from './aligning.ts';
import { scanFrom, straightScan } from './darkroom.ts';

export const UNDERLAY = ['map', 'underlay'];

/** Enough for the grid to stand out. */
const FIRST_FADE = 20;

/** A picture is being read or straightened. */
export const isDeveloping = signal(false);

export const lying =
  (lie: Lie): Edit =>
  (draft) =>
    draft.map.underlay
      ? Object.entries(tidied(lie)).reduce((so, [name, value]) => setAt(so, [...UNDERLAY, name], value), draft)
      : draft;

async function developing(work: () => Promise<void>): Promise<void> {
  isDeveloping.value = true;
  await reporting('picture.refused', work);
  isDeveloping.value = false;
}

function lay(bench: Bench, source: string, lie: Lie): void {
  const { fade = FIRST_FADE, art = false } = bench.whole.peek().map.underlay ?? {};
  batch(() => {
    bench.editWhole((draft) => withUnderlay(draft, source, { ...tidied(lie), fade, art }));
    bench.showsPicture.value = true;
    bench.open('picture');
  });
}

export const layPicture = (bench: Bench, file: File): Promise<void> =>
  developing(async () => {
    const { source, aspect } = await scanFrom(file);
    lay(bench, source, fitted(neatline(bench.board.peek()), aspect));
  });

/** Four corners on the picture, as shares of its sides, become those of the map. */
export const straighten = (bench: Bench, corners: readonly Point[]): Promise<void> =>
  developing(async () => {
    const scan = bench.scan.peek();
    const image = scan && imageFrom(scan.source);
    if (!image) return;
    const source = await straightScan(image, corners);
    lay(bench, source, filling(neatline(bench.board.peek()), scan.angle));
  });

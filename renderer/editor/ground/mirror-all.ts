import { COMPASS } from '../../../src/board/facing.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { type Flip, mirrorMap } from '../../../src/scenario/edit/ground/mirror.ts';
import type { Outfit } from '../../../src/scenario/forms/outfit.ts';
import type { Bench } from '../bench.ts';

/** The names of the fields that hold a point of the compass. */
const bearingsOf = ({ unitFields, sideFields }: Outfit): string[] =>
  [...unitFields, ...sideFields]
    .filter((field) => field.kind === 'word' && field.choices.every((choice) => COMPASS.some((one) => one === choice)))
    .map(({ name }) => name);

/** In the same format. One that cannot be read stays as it is. */
async function mirroredPicture(source: string, flip: Flip): Promise<string> {
  const image = Object.assign(new Image(), { src: source });
  await image.decode().catch(() => {});
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context || width === 0) return source;
  if (flip === 'left-right') context.setTransform(-1, 0, 0, 1, width, 0);
  else context.setTransform(1, 0, 0, -1, 0, height);
  context.drawImage(image, 0, 0);
  return canvas.toDataURL(source.slice('data:'.length, source.indexOf(';')));
}

/** The whole map, all that is on it, and the picture under it. */
export async function mirrorAll(bench: Bench, flip: Flip): Promise<void> {
  const { map, pictures } = bench.whole.value;
  const key = map.underlay?.picture ?? '';
  const picture = Object.hasOwn(pictures, key) ? await mirroredPicture(pictures[key] ?? '', flip) : undefined;
  bench.editWhole((draft) => setAt(mirrorMap(draft, flip, bearingsOf(bench.outfit)), ['pictures', key], picture));
}

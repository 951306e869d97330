import { useEffect } from 'preact/hooks';
import { Toggle } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { useValue } from '../fields/bound.tsx';
import { dropping } from './file-button.tsx';
import { layPicture, UNDERLAY } from './laying.ts';

export function FadeSlider() {
  const [fade, set] = useValue<number>([...UNDERLAY, 'fade']);
  return (
    <input
      type="range"
      min={0}
      max={100}
      aria-label={ui('picture.fade')}
      title={ui('picture.fade')}
      value={fade}
      onInput={({ currentTarget }) => set(currentTarget.valueAsNumber, true)}
    />
  );
}

/** Over the map, on the other tabs: shows, hides and fades the picture. It also takes one that is dropped on the window. */
export function LightBox() {
  const bench = useBench();
  useEffect(() => {
    const gone = new AbortController();
    const take = dropping((file) => document.querySelector('dialog[open]') ?? layPicture(bench, file));
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { signal: gone.signal });
    return () => gone.abort();
  }, [bench]);
  if (!bench.scan.value || bench.tab.value === 'picture') return null;
  const { showsPicture } = bench;
  return (
    <div class="light-box">
      <Toggle label={ui('picture.show')} on={showsPicture.value} onChange={(on) => (showsPicture.value = on)} />
      {showsPicture.value && <FadeSlider />}
    </div>
  );
}

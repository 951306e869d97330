import { useMemo, useRef } from 'preact/hooks';
import { COUNTER_BOUNDS, drawCounter } from '../../src/art/pieces/counter.ts';
import type { Counter } from '../../src/board/pieces.ts';
import { language } from '../settings.ts';
import { Picture } from './picture.tsx';
import { useSeen } from './use-seen.ts';

interface Coloured {
  counter: Counter;
  colour: string;
}

/** It stands beside its unit's name, so it is not read out. A list may hold hundreds, so it is drawn only once in view. */
export function SmallCounter(props: Coloured) {
  const frame = useRef<HTMLSpanElement>(null);
  const isSeen = useSeen(frame);
  return (
    <span class="counter-picture" aria-hidden="true" ref={frame}>
      {isSeen && <Face {...props} />}
    </span>
  );
}

function Face({ counter, colour }: Coloured) {
  const shapes = useMemo(
    () =>
      drawCounter({ ...counter, name: '', ...(counter.facing !== undefined && { facing: 0 }) }, colour, language.value),
    [JSON.stringify(counter), colour],
  );
  return <Picture shapes={shapes} bounds={COUNTER_BOUNDS} fit="contain" label="" />;
}

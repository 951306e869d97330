import { useMemo, useRef } from 'preact/hooks';
import { COUNTER_BOUNDS, drawCounter } from '../../../src/art/counter.ts';
import type { Side } from '../../../src/board/basics.ts';
import type { Counter } from '../../../src/board/pieces.ts';
import type { CounterFace } from '../../../src/engine/presenter.ts';
import { pictureAt } from '../../../src/scenario/edit/pictures.ts';
import type { DraftUnit } from '../../../src/scenario/edit/roster.ts';
import { Picture } from '../../common/picture.tsx';
import { useSeen } from '../../common/use-seen.ts';
import { language } from '../../settings.ts';
import { useBench } from '../context.ts';
import { counterOf } from '../pieces.ts';

interface Props {
  unit: DraftUnit;
  side: Side;
  face?: CounterFace;
  /** That of a pattern, whose picture is not in the draft. */
  picture?: string;
}

/** Without a `face`, it has the one that it has on the map. */
export function CounterPicture({ unit, side, face, picture }: Props) {
  const { colours, review, whole } = useBench();
  const own = face ? picture : pictureAt(whole.value.pictures, unit.picture);
  const counter = counterOf(unit, face ?? review.value.faces.find(([id]) => id === unit.id)?.[1], own);
  return <SmallCounter counter={counter} colour={colours.value[side]} />;
}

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

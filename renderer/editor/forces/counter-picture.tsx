import { useMemo } from 'preact/hooks';
import { COUNTER_BOUNDS, drawCounter } from '../../../src/art/counter.ts';
import type { Side } from '../../../src/board/basics.ts';
import type { Counter } from '../../../src/board/pieces.ts';
import type { CounterFace } from '../../../src/engine/presenter.ts';
import { pictureAt } from '../../../src/scenario/edit/pictures.ts';
import type { DraftUnit } from '../../../src/scenario/edit/roster.ts';
import { Picture } from '../../common/picture.tsx';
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

/** It stands beside its unit's name, so it is not read out. */
export function SmallCounter({ counter, colour }: { counter: Counter; colour: string }) {
  const shapes = useMemo(
    () =>
      drawCounter({ ...counter, name: '', ...(counter.facing !== undefined && { facing: 0 }) }, colour, language.value),
    [JSON.stringify(counter), colour],
  );
  return (
    <span class="counter-picture" aria-hidden="true">
      <Picture shapes={shapes} bounds={COUNTER_BOUNDS} fit="contain" label="" />
    </span>
  );
}

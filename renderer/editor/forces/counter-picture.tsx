import type { Side } from '../../../src/board/basics.ts';
import type { CounterFace } from '../../../src/engine/contracts/presenter.ts';
import { pictureAt } from '../../../src/scenario/edit/pictures.ts';
import type { DraftUnit } from '../../../src/scenario/edit/roster.ts';
import { SmallCounter } from '../../common/small-counter.tsx';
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

import { useLayoutEffect } from 'preact/hooks';
import { projectedAid } from '../club/projector.ts';
import { isProjected } from './aids.ts';
import type { Projected } from './projected.tsx';

/** Puts this on the projector for as long as the presenter wants the aid there. */
export function useProjector(shown: Projected): void {
  const json = isProjected.value ? JSON.stringify(shown) : 'null';
  useLayoutEffect(() => {
    projectedAid.value = JSON.parse(json);
  }, [json]);
}

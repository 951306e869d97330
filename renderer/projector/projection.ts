import { batch, signal } from '@preact/signals';
import type { Projection } from '../../electron/desks/projector.ts';
import { preferences } from '../settings.ts';

const sent = <Name extends keyof Projection>(first: Projection[Name]) => signal<Projection[Name]>(first);

/** All that this window has been told, a signal for each part. */
export const projection = {
  preferences,
  stage: sent<'stage'>(null),
  slide: sent<'slide'>(null),
  quarterTurns: sent<'quarterTurns'>(0),
  region: sent<'region'>(null),
  dot: sent<'dot'>(null),
  ring: sent<'ring'>(null),
  arrows: sent<'arrows'>([]),
  caption: sent<'caption'>(null),
  refusal: sent<'refusal'>(''),
  working: sent<'working'>(false),
  aid: sent<'aid'>(null),
};

export function receive(changes: Partial<Projection>): void {
  batch(() => {
    for (const [name, value] of Object.entries(changes)) Object.assign(projection[name as keyof Projection], { value });
  });
}

import type { Side } from './basics.ts';
import type { Space } from './board.ts';
import type { EdgeKind, RoadKind } from './map.ts';

/** The ways to shade the map. `fire` is one unit's field of fire; `danger` is all ground under known enemy fire. */
export const OVERLAYS = [
  'reach',
  'difficulty',
  'cover',
  'roads',
  'obstacles',
  'fire',
  'danger',
  'command',
  'objectives',
] as const;
export type OverlayKind = (typeof OVERLAYS)[number];

/** One kind of ground in an overlay, as it is drawn. */
export interface Wash {
  readonly spaces: readonly Space[];
  /** Chooses its pattern and its tint, from the lightest to the heaviest. */
  readonly grade: 1 | 2 | 3 | 4;
  /** It takes this side's colour. */
  readonly side?: Side;
  /** A figure or two, printed in each of its spaces. */
  readonly tag?: string;
  /** It picks out every road, or every hexside, of this kind. */
  readonly line?: RoadKind | EdgeKind;
}

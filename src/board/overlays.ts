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

import type { Lapse, Sequel } from '../../../engine/calculator/layout.ts';

// The steps of a charge, each with what calls it off. Unit 0 is the charger, and unit 1 its target.

const stopped = (seat: number): Lapse => ({ seat, when: { charging: [false] }, because: 'sequel.stopped' });
const routed = (seat: number, because: string): Lapse => ({ seat, when: { morale: ['routed'] }, because });

export const NERVE: Sequel = { procedure: 'nerve', units: [0, 1], lapses: [stopped(0)] };

export const DEFENSIVE_FIRE: Sequel = {
  procedure: 'fire',
  units: [1, 0],
  lapses: [stopped(1), routed(0, 'sequel.routed')],
};

export const IMPACT: Sequel = {
  procedure: 'impact',
  units: [0, 1],
  lapses: [stopped(0), routed(1, 'refusal.routedTarget')],
};

export const PURSUIT: Sequel = {
  procedure: 'pursuit',
  units: [0, 1],
  proviso: 'sequel.ifPaces',
  lapses: [routed(0, 'sequel.routed')],
};

export const MELEE: Sequel = {
  procedure: 'melee',
  units: [0, 1],
  settings: { both: true },
  lapses: [routed(0, 'refusal.routedBlows')],
};

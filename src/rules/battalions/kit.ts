import type { Kit } from '../../engine/contracts/kit.ts';
import { ARMS } from './unit.ts';

const TROOPS = { type: ARMS };
const BRIGADIER = { type: ['brigadier'] };
const COMMANDERS = { type: ['brigadier', 'divisional'] };
const COMMANDED = { type: [...ARMS, 'brigadier'] };

export const kit: Kit = {
  palette: {
    line: {},
    light: { light: true },
    grenadiers: { cohesion: 'superior', formation: 'column' },
    militia: { cohesion: 'mediocre' },
    horse: { type: 'cavalry' },
    cuirassiers: { type: 'cavalry', cohesion: 'superior' },
    battery: { type: 'artillery' },
    brigadier: { type: 'brigadier' },
    divisional: { type: 'divisional' },
  },
  notes: {
    commander: {
      for: COMMANDED,
      names: {
        role: 'leader',
        pairs: [
          [TROOPS, BRIGADIER],
          [BRIGADIER, { type: ['divisional'] }],
        ],
      },
    },
    quality: { for: COMMANDERS, ladder: true },
    cohesion: { for: TROOPS, ladder: true },
    elements: { for: TROOPS },
    losses: { for: TROOPS, rare: true },
    light: { for: { type: ['infantry'] } },
    formation: { for: TROOPS },
    facing: { for: TROOPS, facing: true, called: 'bearing' },
    morale: { for: TROOPS, rare: true },
    disorganised: { for: TROOPS, rare: true },
    order: { for: COMMANDED, rare: true, called: 'chit' },
    target: { for: { order: ['charge'] }, rare: true, names: { role: 'enemy', pairs: [[COMMANDED, TROOPS]] } },
    hasFired: { for: TROOPS, rare: true },
    stayedPut: { for: TROOPS, rare: true },
    edge: { called: 'bearing' },
  },
};

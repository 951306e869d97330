import type { Kit } from '../../engine/contracts/kit.ts';
import { ARMS } from './unit.ts';

const TROOPS = { type: ARMS };
const COMMANDER = { type: ['commander'] };

export const kit: Kit = {
  palette: {
    line: {},
    grenadiers: { strength: 6, cohesion: 9 },
    riflemen: { strength: 3, cohesion: 10, movement: 6 },
    volunteers: { strength: 4, cohesion: 7 },
    horse: { type: 'cavalry', strength: 3, cohesion: 9 },
    battery: { type: 'artillery', strength: 3 },
    commander: { type: 'commander' },
    chief: { type: 'chief' },
  },
  notes: {
    commander: { for: TROOPS, names: { role: 'leader', pairs: [[TROOPS, COMMANDER]] } },
    strength: { for: TROOPS },
    cohesion: { for: TROOPS, ladder: true },
    movement: { rare: true },
    facing: { for: TROOPS, facing: true, called: 'bearing' },
    status: { for: TROOPS, rare: true },
    exhausted: { for: TROOPS, rare: true },
    column: { for: TROOPS },
    command: { for: COMMANDER, ladder: true },
    bonus: { for: { type: ['chief'] }, ladder: true },
    range: { for: { type: ['commander', 'chief'] } },
    markers: { for: { type: [...ARMS, 'commander'] }, rare: true },
    edge: { called: 'bearing' },
  },
};

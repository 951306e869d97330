import type { Kit } from '../../engine/contracts/kit.ts';
import { INFANTRY, SQUADS, VEHICLES } from './unit.ts';

const MEN = { type: [...INFANTRY, 'gun'] };
const ARMED = { type: [...SQUADS, 'gun', 'armour'] };
const ridden = { horses: 'ridden' };

export const kit: Kit = {
  palette: {
    squad: {},
    conscripts: { range: 4 },
    assault: { firepower: 6, range: 2, morale: 8 },
    americans: { firepower: 6, morale: 6, us: true },
    half: { type: 'half' },
    light: { weapons: ['light'] },
    medium: { weapons: ['medium'] },
    heavy: { weapons: ['heavy'] },
    sergeant: { type: 'leader', morale: 8 },
    lieutenant: { type: 'leader', morale: 8, leadership: 1 },
    captain: { type: 'leader', morale: 9, leadership: 2 },
    cavalry: ridden,
    officer: { type: 'leader', morale: 8, leadership: 1, ...ridden },
    wagon: { type: 'wagon' },
    gun: { type: 'gun' },
    armour: { type: 'armour' },
  },
  notes: {
    firepower: { for: ARMED },
    range: { for: ARMED },
    morale: { for: MEN, ladder: true },
    leadership: { for: { type: ['leader'] }, ladder: true },
    weapons: { for: { type: SQUADS } },
    horses: { for: { type: INFANTRY } },
    us: { for: { type: SQUADS }, rare: true },
    carrier: {
      for: MEN,
      names: {
        role: 'carrier',
        pairs: [
          [{ type: INFANTRY, horses: ['none', 'held'] }, { type: VEHICLES }],
          [{ type: ['gun'] }, { type: ['wagon'] }],
        ],
      },
    },
    broken: { for: MEN, rare: true },
    desperate: { for: { broken: [true] }, rare: true },
    blown: { for: { horses: ['ridden', 'held'] }, rare: true },
    pointsLost: { for: { type: ['wagon'] }, rare: true },
  },
};

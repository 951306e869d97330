import type { Kit } from '../../engine/contracts/kit.ts';

const ON_FOOT = { type: ['infantry', 'character', 'light', 'medium', 'heavy'] };

export const kit: Kit = {
  palette: {
    squad: {},
    leader: { type: 'character', skills: ['leader'] },
    'machine-gun': { type: 'light', skills: ['automatic'] },
    mortar: { type: 'medium', weapon: 'light', range: 10, skills: ['indirect'] },
    bazooka: { type: 'light', range: 2, skills: ['anti-tank'] },
    gun: { type: 'heavy' },
    scouts: { skills: ['scout'] },
    sappers: { skills: ['sapper'] },
    sniper: { type: 'character', range: 6, skills: ['sniper'] },
    observer: { type: 'character', skills: ['observer'], missions: 2 },
    cavalry: { type: 'cavalry' },
    tank: { type: 'tracked', armoured: true },
    'armoured-car': { type: 'wheeled', armoured: true, weapon: 'light' },
    truck: { type: 'wheeled', skills: ['transport'] },
    dummy: { dummy: true },
  },
  notes: {
    experience: { ladder: true },
    armoured: { for: { type: ['tracked', 'wheeled'] } },
    skills: { called: 'skill' },
    state: { rare: true },
    prone: { for: ON_FOOT, rare: true },
    purses: { for: { skills: ['briber'] } },
    missions: { for: { skills: ['observer'] } },
    carrier: { for: ON_FOOT, names: { role: 'carrier', pairs: [[ON_FOOT, { skills: ['transport'] }]] } },
  },
};

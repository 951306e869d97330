import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Zones',
    'ruleset.about': 'Platoon combat, 1914–1954',
    'ruleset.primer':
      'The sides take turns to activate one group, which rolls for up to three orders: to move, fire, charge or rally. ' +
      'Dice score 0 to 3. A shot hits every group in the target’s zone, and cover helps each to save. ' +
      'Hits leave a group stressed, then shocked, then out. An enemy that sees the active group may react, once a turn.',
    'ruleset.counters':
      'A counter shows its extra hits, its range and its move, in zones, and a chevron for each level of experience. On a button, each dot is an order.',
  },
  fr: {},
  it: {},
};

import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Battalions',
    'ruleset.about': 'Napoleonic orders, nerve and shock',
    'ruleset.primer':
      'Each turn both sides give orders unseen: Hold, Move or Charge, to a brigade or to one unit. A new order must pass a test, or the old one stands. ' +
      'Then come the charges, the moves, and fire from both sides at once. ' +
      'A line fires best; an assault column is quicker and hits harder, but takes double losses; a square stops cavalry. ' +
      'Losses and lost charges take a unit from steady to hesitant, shaken and routed, so wear the enemy down before you go in.',
    'ruleset.counters':
      'One hex is one pace. A counter shows its formation, its facing and its elements, with a stripe for its brigade and a chevron for each level of cohesion. ' +
      '“LI” is light infantry, and “2/4” is two losses toward the four that cost an element. A brigadier (X) carries his brigade’s order; a divisional commander (XX) helps him to pass it on.',
  },
  fr: {},
  it: {},
};

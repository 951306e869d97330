import { cards } from './en-cards.ts';
import { choices } from './en-choices.ts';
import { figures } from './en-figures.ts';
import { story } from './en-story.ts';

export const en: Record<string, string> = {
  'ruleset.name': 'Zones',
  'ruleset.about': 'Platoon combat, 1914–1954',
  'ruleset.primer':
    'The sides take turns to activate one group, which rolls for up to three orders: to move, fire, charge or rally. ' +
    'Dice score 0 to 3. A shot hits every group in the target’s zone, and cover helps each to save. ' +
    'Hits leave a group stressed, then shocked, then out. An enemy that sees the active group may react, once a turn.',
  'ruleset.counters':
    'A counter shows its extra hits, its range and its move, in zones, and a chevron for each level of experience. On a button, each dot is an order.',
  ...story,
  ...choices,
  ...figures,
  ...cards,
};

import type { Dictionary } from '../../../board/dictionary.ts';

/** The reason that goes with each figure of a roll. */
export const figures: Dictionary = {
  en: {
    'dice.test': 'for a test',
    'dice.morale': 'for morale: the first less the second',
    'dice.charge': 'added to the move',
    'dice.initiative': 'for each side: the higher wins',

    'orderTest.good': 'a good commander',
    'orderTest.average': 'an average commander',
    'orderTest.poor': 'a poor commander',
    'orderTest.divisional': 'divisional commander near',
    'reactionTest.superior': 'superior cohesion',
    'reactionTest.ordinary': 'ordinary cohesion',
    'reactionTest.mediocre': 'mediocre cohesion',
    'reactionTest.lightInfantry': 'no light infantry against the charger’s',
    'reactionTest.commander': 'a commander near',

    'morale.superior': 'superior cohesion',
    'morale.mediocre': 'mediocre cohesion',
    'morale.hesitant': 'hesitant',
    'morale.shaken': 'shaken',
    'morale.chargeOrder': 'under a Charge order',
    'morale.elementLost': 'elements lost',
    'morale.holds': 'to hold',

    'fire.muskets': 'for its elements',
    'fire.guns': 'for its guns',
    'fire.narrowFront': 'firing from a column or a square',
    'fire.first': 'first fire',
    'fire.pointBlank': 'point-blank',
    'fire.hesitant': 'hesitant',
    'fire.shaken': 'shaken',
    'fire.disorganised': 'disorganised',
    'fire.longRange': 'beyond half range',
    'fire.cover': 'target in cover',
    'fire.dense': 'dense target',
    'fire.perLoss': 'for each loss',

    'impact.column': 'charging in assault column',
    'impact.cavalry': 'cavalry against foot or guns, not in square',
    'impact.square': 'square against cavalry',
    'impact.ground': 'cover or higher ground',
    'impact.flank': 'taken in flank or rear',
    'impact.support': 'a steady friend near',
    'melee.dice': 'for its elements',
    'melee.unshaken': 'not shaken',
    'melee.perLoss': 'for each loss',
  },
  fr: {},
  it: {},
};

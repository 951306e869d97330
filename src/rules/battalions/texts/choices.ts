import type { Dictionary } from '../../../board/dictionary.ts';

const PACES = '{paces, plural, one {# pace} other {# paces}}';
const TURN = '{by, select, 1 {right} 3 {about} other {left}}';
const FORMATION = '{formation, select, line {line} column {column} march {march} other {square}}';
const BRIGADE = '{arm, select, brigadier {Brigade: } other {}}';

/** What a player is asked, offered and refused. */
export const choices: Dictionary = {
  en: {
    paces: '{left, plural, one {Pace} other {Paces}}',
    cost: '{cost, plural, one {# pace} other {# paces}}',
    'cost.short': '{cost, plural, one {# pace} other {# paces}}',
    'phase.orders': 'Orders',
    'phase.tests': 'Order tests',
    'phase.charges': 'Charges',
    'phase.moves': 'Moves',
    'phase.fire': 'Fire',
    'phase.recovery': 'Recovery',
    'outlook.move': 'The lit ground is how far {unit} could move.',
    'outlook.charge': 'The lit ground is how far {unit} could move; where it is dimmer, a charge would need the die.',
    'outlook.fire': 'The lit ground is what {unit} could fire on; where it is dimmer, at half effect.',
    'outlook.routed': '{unit} will run for the rear, unless a commander in the next hex rallies them.',

    'prompt.orders':
      '{held, select, unit {{unit}: choose an order.} aiming {{unit}: choose an order, or click an enemy to charge. Red rings are in reach.} other {Give your orders, unseen. Click a brigadier to order his brigade, or a unit to order it alone. Old orders stand.}}',
    'prompt.declare':
      '{unit}, to charge {target}: contact takes {cost} paces, and the move is {paces}. {needed, plural, =0 {The charge die would leave more for a pursuit.} other {The charge die must show # or more, or the unit ends disorganised.}}',
    'prompt.receive': '{unit} kept their nerve as {target} came on. Form square, or fire at point-blank?',
    'prompt.pursue':
      '{unit} may pursue {target} into a melee, and be disorganised. A failed reaction test does the opposite of what you choose.',
    'prompt.pick':
      'Click a glowing unit to move it{brigades, select, true {, or take a whole brigade in hand} other {}}.',
    'prompt.move':
      '{leaves, select, true {{unit}: click a lit hex to move.} other {{unit}, under Hold, may only turn or change formation.}}',
    'prompt.brigade':
      '{leaves, select, true {The brigade of {unit}: click a lit hex for {target}, ringed in gold. The rest keep their places.} other {The brigade of {unit} may only change formation.}}',
    'prompt.aim':
      '{held, select, none {Click a glowing unit, and then its target. Losses are taken once both sides have fired.} other {{unit}: click a target.}}',

    'heading.turn': 'Turn',
    'heading.form': 'Form',
    'heading.wheel': 'Wheel',
    'heading.deploy': 'All form',
    'verb.seal': 'Seal the orders',
    'verb.order-hold': `${BRIGADE}Hold`,
    'verb.order-move': `${BRIGADE}Move`,
    'verb.order-charge': `${BRIGADE}Charge {target}`,
    'verb.take-back': 'Take the order back',
    'verb.spurt': 'Charge, with the die',
    'verb.charge': 'Charge without it',
    'verb.forgo': 'Move instead',
    'verb.square': 'Form square',
    'verb.volley': 'Fire',
    'verb.pursue': 'Pursue',
    'verb.rein-in': 'Stop',
    'verb.select': 'Move {unit}',
    'verb.select-brigade': 'Brigade: {unit}',
    'verb.move': 'Move here',
    'verb.turn': TURN,
    'verb.form': `{arm, select, artillery {{formation, select, line {Unlimber} other {Limber up}}} other {${FORMATION}}}`,
    'verb.reform': 'Re-form',
    'verb.exit': 'Leave the map',
    'verb.advance': 'Move the brigade here',
    'verb.wheel': TURN,
    'verb.deploy': `${FORMATION}{all, select, true {} other { ({count} of {of})}}`,
    'verb.put-down': 'Done',
    'verb.halt': 'Halt',
    'verb.end': 'End all moves',
    'verb.fire': 'Fire on {target}',
    'verb.fire-at-will': 'All fire on the nearest',
    'verb.cease': 'Cease fire',

    'note.outOfReach': 'Out of reach this turn: the order is then as good as Move',
    'note.inReach': '{needed, plural, =0 {In reach} other {Needs # or more on the charge die}}',
    'note.brigadeInReach':
      '{count, plural, one {# unit} other {# units}} {needed, plural, =0 {could reach it} other {could reach it with the charge die}}',
    'note.upset': 'The ground will disorganise {of, plural, one {it} other {{count} of # units}}',
    'note.noDrill': 'Too far to change formation afterwards',
    'note.deploy': '{all, select, true {takes half a move} other {only {count} of {of} have half a move left}}',
    'note.losses': '{mean} losses on average{pending, plural, =0 {} other {, on top of #}}',
    'note.pacesLeft': `half a move, leaving ${PACES}`,
    'note.laggards': '{count, plural, one {# unit} other {# units}} will hesitate',

    'outcome.obeys': 'Takes the order',
    'outcome.oldOrder': 'Keeps the old order',
    'outcome.follows': 'Follows',
    'outcome.halts': 'Stops',
    'outcome.wins': 'Wins the impact',
    'outcome.stands': 'Stands',
    'outcome.melee': 'Melee',
    'outcome.stopped': 'Stops short',
    'outcome.recoilsHesitant': 'Recoils, hesitant',
    'outcome.recoilsShaken': 'Recoils, shaken',
    'outcome.unhurt': 'No loss',
    'outcome.losses': 'Losses only',
    'outcome.steady': 'Loses an element, holds',
    'outcome.hesitant': 'Hesitant',
    'outcome.shaken': 'Shaken',
    'outcome.routed': 'Routs',
    'outcome.destroyed': 'Destroyed',
    'assume.spurt': 'The charge die is taken to be thrown, and other orders to change nothing.',
    'assume.square': 'Infantry that keeps its nerve is taken to form square.',
    'assume.impactOnly': 'The odds stop at the impact, and count no other charge.',
    'assume.noMelee': 'They count no melee.',

    'refusal.routed': '{unit} is routed, and takes no orders.',
    'refusal.noSuchTarget': 'That is no enemy unit within range.',
    'refusal.cannotCharge':
      '{unit} cannot charge: {bar, select, arm {only infantry and cavalry do} morale {a shaken unit does not} formation {only a line or an assault column does} other {the brigade is broken}}.',
    'refusal.cannotFire':
      '{unit} cannot fire: {bar, select, unarmed {only infantry and guns do} limbered {the guns are limbered} routed {the unit is routed} fired {a unit fires once a turn} engaged {the unit has charged or fought this turn} range {the target is out of range} arc {the target is not to the front} other {the target is out of sight}}.',
    'refusal.cannotMove':
      '{unit} cannot move there: {bar, select, hold {the order is to hold} ground {the ground is closed to it} occupied {another unit is in the way} contact {only a charge may come next to the enemy} far {it is too far} broken {a broken brigade may only retire} other {the path does not lead there}}.',
  },
  fr: {},
  it: {},
};

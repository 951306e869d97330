import type { Dictionary } from '../../../board/dictionary.ts';

const ORDER = '{order, select, hold {Hold} move {Move} other {Charge {target}}}';
const FORMATION = '{formation, select, line {Line} column {Assault column} march {March column} other {Square}}';

/** The key to the counters, and the cards of units and of ground. */
export const cards: Dictionary = {
  en: {
    'formation.line': 'Line',
    'formation.column': 'Assault column',
    'formation.march': 'March column',
    'formation.square': 'Square',
    'mark.cavalry': 'Cavalry',
    'mark.artillery': 'Battery',
    'mark.brigadier': 'Brigadier',
    'mark.divisional': 'Divisional commander',
    'mark.green': 'Hesitant',
    'mark.yellow': 'Shaken',
    'mark.red': 'Routed',
    'mark.disorder': 'Disorganised',
    'chit.hold': 'Hold order',
    'chit.move': 'Move order',
    'chit.charge': 'Charge order',
    'chit.sealed': 'Not yet shown',

    'card.troops': 'Troops',
    'card.troopsIs':
      '{cohesion, select, mediocre {Mediocre} ordinary {Ordinary} other {Superior}} {type}{light, select, true { with light infantry} other {}}; reacts on {needs}',
    'card.formation': 'Formation',
    'card.formationIs': `{arm, select, artillery {{formation, select, line {Unlimbered} other {Limbered}}} other {${FORMATION}}}{disorganised, select, true {, disorganised} other {}}; moves {paces}`,
    'card.strength': 'Elements',
    'card.strengthIs':
      '{left} of {full}; {next, plural, one {# more loss costs} other {# more losses cost}} one{pending, plural, =0 {} other {. # to take}}',
    'card.morale': 'Morale',
    'card.moraleIs':
      '{morale, select, steady {Steady} hesitant {Hesitant: slow to obey, and fires weakly} shaken {Shaken: will not charge, and is one step from a rout} other {Routed: runs, unless a commander in the next hex rallies it}}',
    'card.order': 'Order',
    'card.orderIs': `${ORDER} ({whose, select, brigade {brigade} other {specific}}){asMove, select, true {; it cannot charge, so moves} other {}}`,
    'card.chit': 'New order',
    'card.chitIs': ORDER,
    'card.brigade': 'Brigade',
    'card.brigadeIs': '{unit}{distant, select, true {, too far off for his orders to be sure} other {}}',
    'card.broken': 'Broken',
    'card.brokenIs': 'The brigade may only hold or retire',
    'card.fire': 'Fire',
    'card.fireIs': 'Range {range}{first, select, true {; first fire in hand} other {}}',
    'card.rank': 'Commander',
    'card.rankIs':
      '{quality, select, poor {Poor} average {Average} other {Good}} {type, select, brigadier {brigadier, with {units, plural, one {# unit} other {# units}}; his orders need a {needs}} other {divisional commander; helps his brigadiers within {reach} paces}}',
    'card.division': 'Division',
    'card.divisionIs': '{unit}, {near, select, true {near enough to help} other {too far off to help}}',
    'card.move': 'Move',
    'card.moveIs': '{paces} paces',

    'card.going': 'Going',
    'card.goingIs':
      '{going, select, easy {easy} difficult {difficult} infantryonly {difficult, and closed to horse and guns} other {impassable}}{road, select, true {; a road} other {}}',
    'card.cover': 'Cover',
    'card.coverIs': '{screens, select, true {yes, and it blocks sight} other {yes}}',
    'card.height': 'Height',
    'card.heightIs': '{height}',
  },
  fr: {},
  it: {},
};

import type { Dictionary } from '../../../board/dictionary.ts';

const ORDER = '{order, select, hold {Hold} move {Move} other {Charge {target}}}';
const FORMATION = '{formation, select, line {Line} column {Assault column} march {March column} other {Square}}';

const ORDER_FR = '{order, select, hold {Tenir} move {Mouvement} other {Charger {target}}}';
const ORDER_IT = '{order, select, hold {Tenere} move {Muovere} other {Caricare {target}}}';
const FORMATION_FR =
  '{formation, select, line {Ligne} column {Colonne d’assaut} march {Colonne de marche} other {Carré}}';
const FORMATION_IT =
  '{formation, select, line {Linea} column {Colonna d’attacco} march {Colonna di marcia} other {Quadrato}}';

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
  fr: {
    'formation.line': 'Ligne',
    'formation.column': 'Colonne d’assaut',
    'formation.march': 'Colonne de marche',
    'formation.square': 'Carré',
    'mark.cavalry': 'Cavalerie',
    'mark.artillery': 'Batterie',
    'mark.brigadier': 'Brigadier',
    'mark.divisional': 'Divisionnaire',
    'mark.green': 'Hésitante',
    'mark.yellow': 'Ébranlée',
    'mark.red': 'En déroute',
    'mark.disorder': 'Désorganisée',
    'chit.hold': 'Ordre Tenir',
    'chit.move': 'Ordre Mouvement',
    'chit.charge': 'Ordre Charger',
    'chit.sealed': 'Pas encore révélé',

    'card.troops': 'Troupe',
    'card.troopsIs':
      '{type, select, infantry {Infanterie} cavalry {Cavalerie} other {Artillerie}} de cohésion {cohesion, select, mediocre {médiocre} ordinary {ordinaire} other {supérieure}}{light, select, true {, avec infanterie légère} other {}} ; réagit sur {needs}',
    'card.formation': 'Formation',
    'card.formationIs': `{arm, select, artillery {{formation, select, line {En batterie} other {Attelée}}} other {${FORMATION_FR}}}{disorganised, select, true {, unité désorganisée} other {}} ; avance de {paces} pas`,
    'card.strength': 'Éléments',
    'card.strengthIs':
      '{left} sur {full} ; un de moins dans {next, plural, one {# perte} other {# pertes}}{pending, plural, =0 {} other {. # à subir}}',
    'card.morale': 'Moral',
    'card.moraleIs':
      '{morale, select, steady {Ferme} hesitant {Hésitante : obéit lentement et tire mal} shaken {Ébranlée : refuse de charger, au bord de la déroute} other {En déroute : fuit, sauf si un commandant adjacent la rallie}}',
    'card.order': 'Ordre',
    'card.orderIs': `${ORDER_FR} ({whose, select, brigade {de brigade} other {spécifique}}){asMove, select, true { ; faute de pouvoir charger, l’unité fait mouvement} other {}}`,
    'card.chit': 'Nouvel ordre',
    'card.chitIs': ORDER_FR,
    'card.brigade': 'Brigade',
    'card.brigadeIs': '{unit}{distant, select, true {, trop loin pour que ses ordres soient sûrs d’arriver} other {}}',
    'card.broken': 'Brisée',
    'card.brokenIs': 'La brigade ne peut que tenir ou se replier',
    'card.fire': 'Tir',
    'card.fireIs': 'Portée {range}{first, select, true { ; premier feu en réserve} other {}}',
    'card.rank': 'Commandant',
    'card.rankIs':
      '{type, select, brigadier {Brigadier} other {Divisionnaire}} {quality, select, poor {médiocre} average {moyen} other {de valeur}}{type, select, brigadier {, avec {units, plural, one {# unité} other {# unités}} ; ses ordres passent sur {needs}} other { ; aide ses brigadiers jusqu’à {reach} pas}}',
    'card.division': 'Division',
    'card.divisionIs': '{unit}, {near, select, true {assez près pour aider} other {trop loin pour aider}}',
    'card.move': 'Mouvement',
    'card.moveIs': '{paces} pas',

    'card.going': 'Difficulté',
    'card.goingIs':
      '{going, select, easy {facile} difficult {difficile} infantryonly {difficile, interdit à la cavalerie et aux canons} other {infranchissable}}{road, select, true { ; une route} other {}}',
    'card.cover': 'Couvert',
    'card.coverIs': '{screens, select, true {oui, et il masque la vue} other {oui}}',
    'card.height': 'Hauteur',
    'card.heightIs': '{height}',
  },
  it: {
    'formation.line': 'Linea',
    'formation.column': 'Colonna d’attacco',
    'formation.march': 'Colonna di marcia',
    'formation.square': 'Quadrato',
    'mark.cavalry': 'Cavalleria',
    'mark.artillery': 'Batteria',
    'mark.brigadier': 'Generale di brigata',
    'mark.divisional': 'Generale di divisione',
    'mark.green': 'Esitante',
    'mark.yellow': 'Scossa',
    'mark.red': 'In rotta',
    'mark.disorder': 'Disorganizzata',
    'chit.hold': 'Ordine Tenere',
    'chit.move': 'Ordine Muovere',
    'chit.charge': 'Ordine Caricare',
    'chit.sealed': 'Non ancora rivelato',

    'card.troops': 'Truppa',
    'card.troopsIs':
      '{type, select, infantry {Fanteria} cavalry {Cavalleria} other {Artiglieria}} di coesione {cohesion, select, mediocre {mediocre} ordinary {ordinaria} other {superiore}}{light, select, true {, con fanteria leggera} other {}}; reagisce con {needs}',
    'card.formation': 'Formazione',
    'card.formationIs': `{arm, select, artillery {{formation, select, line {In batteria} other {Al traino}}} other {${FORMATION_IT}}}{disorganised, select, true {, unità disorganizzata} other {}}; muove di {paces}`,
    'card.strength': 'Elementi',
    'card.strengthIs':
      '{left} su {full}; uno in meno fra {next, plural, one {# perdita} other {# perdite}}{pending, plural, =0 {} other {. # da subire}}',
    'card.morale': 'Morale',
    'card.moraleIs':
      '{morale, select, steady {Salda} hesitant {Esitante: obbedisce a rilento e spara male} shaken {Scossa: non carica ed è a un passo dalla rotta} other {In rotta: fugge, se un comandante adiacente non la raduna}}',
    'card.order': 'Ordine',
    'card.orderIs': `${ORDER_IT} ({whose, select, brigade {di brigata} other {specifico}}){asMove, select, true {; non potendo caricare, l’unità muove} other {}}`,
    'card.chit': 'Nuovo ordine',
    'card.chitIs': ORDER_IT,
    'card.brigade': 'Brigata',
    'card.brigadeIs':
      '{unit}{distant, select, true {, troppo lontano perché i suoi ordini arrivino con certezza} other {}}',
    'card.broken': 'Spezzata',
    'card.brokenIs': 'La brigata può solo tenere o ritirarsi',
    'card.fire': 'Fuoco',
    'card.fireIs': 'Gittata {range}{first, select, true {; prima scarica disponibile} other {}}',
    'card.rank': 'Comandante',
    'card.rankIs':
      'Generale di {type, select, brigadier {brigata} other {divisione}} {quality, select, poor {scadente} average {medio} other {valido}}{type, select, brigadier {, con {units} unità; i suoi ordini passano con {needs}} other {; aiuta i suoi generali di brigata entro {reach} passi}}',
    'card.division': 'Divisione',
    'card.divisionIs':
      '{unit}, {near, select, true {abbastanza vicino per aiutare} other {troppo lontano per aiutare}}',
    'card.move': 'Movimento',
    'card.moveIs': '{paces, plural, one {# passo} other {# passi}}',

    'card.going': 'Percorribilità',
    'card.goingIs':
      '{going, select, easy {facile} difficult {difficile} infantryonly {difficile, vietato a cavalleria e cannoni} other {intransitabile}}{road, select, true {; una strada} other {}}',
    'card.cover': 'Copertura',
    'card.coverIs': '{screens, select, true {sì, e blocca la visuale} other {sì}}',
    'card.height': 'Quota',
    'card.heightIs': '{height}',
  },
};

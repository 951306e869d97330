import type { Dictionary } from '../../../board/dictionary.ts';

const PACES = '{paces, plural, one {# pace} other {# paces}}';
const TURN = '{by, select, 1 {right} 3 {about} other {left}}';
const FORMATION = '{formation, select, line {line} column {column} march {march} other {square}}';
const BRIGADE = '{arm, select, brigadier {Brigade: } other {}}';

const TURN_FR = '{by, select, 1 {à droite} 3 {demi-tour} other {à gauche}}';
const TURN_IT = '{by, select, 1 {a destra} 3 {dietrofront} other {a sinistra}}';
const FORMATION_FR = '{formation, select, line {ligne} column {colonne} march {marche} other {carré}}';
const FORMATION_IT = '{formation, select, line {linea} column {colonna} march {marcia} other {quadrato}}';
const BRIGADE_FR = '{arm, select, brigadier {Brigade : } other {}}';
const BRIGADE_IT = '{arm, select, brigadier {Brigata: } other {}}';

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
      '{held, select, unit {{unit}: choose an order.} aiming {{unit}: choose an order, or click an enemy to charge. One in reach is ringed in red, the rest in purple.} other {Give your orders, unseen. Click a brigadier to order his brigade, or a unit to order it alone. Old orders stand.}}',
    'prompt.declare':
      '{unit}, to charge {target}: contact takes {cost, plural, one {# pace} other {# paces}}, and the move is {paces}. {needed, plural, =0 {The charge die would leave more for a pursuit.} other {The charge die must show # or more, or the unit ends disorganised.}}',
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
    'setUp.take-formation': 'Brigade: {unit}',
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
      '{unit} cannot fire: {bar, select, unarmed {only infantry and guns do} limbered {the guns are limbered} routed {the unit is routed} fired {a unit fires once a turn} engaged {the unit has charged or fought this turn} range {the target is out of range} arc {the target is not to the front} smoke {smoke is in the way} gloom {the target is beyond the limit of sight} other {the target is out of sight}}.',
    'refusal.cannotMove':
      '{unit} cannot move there: {bar, select, hold {the order is to hold} ground {the ground is closed to it} occupied {another unit is in the way} contact {only a charge may come next to the enemy} far {it is too far} broken {a broken brigade may only retire} other {the path does not lead there}}.',
  },
  fr: {
    paces: '{left, plural, other {Pas}}',
    cost: '{cost, number} pas',
    'cost.short': '{cost, number} pas',
    'phase.orders': 'Ordres',
    'phase.tests': 'Tests d’ordres',
    'phase.charges': 'Charges',
    'phase.moves': 'Mouvements',
    'phase.fire': 'Tirs',
    'phase.recovery': 'Ralliement',
    'outlook.move': '{unit} : le terrain éclairé montre son mouvement possible.',
    'outlook.charge':
      '{unit} : le terrain éclairé montre son mouvement possible ; là où il est plus pâle, il faudrait le dé de charge.',
    'outlook.fire':
      '{unit} : le terrain éclairé est son champ de tir ; là où il est plus pâle, l’effet est réduit de moitié.',
    'outlook.routed': '{unit} : l’unité fuira vers l’arrière, sauf si un commandant adjacent la rallie.',

    'prompt.orders':
      '{held, select, unit {{unit} : choisissez un ordre.} aiming {{unit} : choisissez un ordre, ou cliquez sur un ennemi à charger. À portée, il est cerclé de rouge ; sinon, de violet.} other {Donnez vos ordres en secret. Cliquez sur un brigadier pour un ordre de brigade, ou sur une unité pour un ordre spécifique. Les anciens ordres restent en vigueur.}}',
    'prompt.declare':
      '{unit}, pour charger {target} : le contact est à {cost} pas, pour un mouvement de {paces}. {needed, plural, =0 {Le dé de charge en laisserait davantage pour la poursuite.} other {Il faut # ou plus au dé de charge, sinon l’unité finit désorganisée.}}',
    'prompt.receive':
      '{unit} : l’unité garde son sang-froid devant {target}. Former le carré, ou tirer à bout portant ?',
    'prompt.pursue':
      '{unit} : l’unité peut poursuivre {target} jusqu’à la mêlée, mais sera désorganisée. Si elle rate son test de réaction, elle fera l’inverse de votre choix.',
    'prompt.pick':
      'Cliquez sur une unité en surbrillance pour la déplacer{brigades, select, true {, ou prenez toute une brigade en main} other {}}.',
    'prompt.move':
      '{leaves, select, true {{unit} : cliquez sur un hexagone éclairé pour y aller.} other {{unit} : avec l’ordre Tenir, l’unité ne peut que pivoter ou changer de formation.}}',
    'prompt.brigade':
      '{leaves, select, true {Brigade {unit} : cliquez sur un hexagone éclairé pour l’unité cerclée d’or ({target}). Les autres gardent leur place dans le dispositif.} other {La brigade {unit} ne peut que changer de formation.}}',
    'prompt.aim':
      '{held, select, none {Cliquez sur une unité en surbrillance, puis sur sa cible. Les pertes s’appliquent quand les deux camps ont tiré.} other {{unit} : cliquez sur une cible.}}',

    'heading.turn': 'Pivoter',
    'heading.form': 'Formation',
    'heading.wheel': 'Conversion',
    'heading.deploy': 'Tous en',
    'verb.seal': 'Sceller les ordres',
    'verb.order-hold': `${BRIGADE_FR}Tenir`,
    'verb.order-move': `${BRIGADE_FR}Mouvement`,
    'verb.order-charge': `${BRIGADE_FR}Charger {target}`,
    'verb.take-back': 'Retirer l’ordre',
    'verb.spurt': 'Charger, avec le dé',
    'verb.charge': 'Charger sans le dé',
    'verb.forgo': 'Renoncer à charger',
    'verb.square': 'Former le carré',
    'verb.volley': 'Feu',
    'verb.pursue': 'Poursuivre',
    'verb.rein-in': 'S’arrêter',
    'verb.select': 'Déplacer {unit}',
    'verb.select-brigade': 'Brigade {unit}',
    'setUp.take-formation': 'Brigade {unit}',
    'verb.move': 'Aller ici',
    'verb.turn': TURN_FR,
    'verb.form': `{arm, select, artillery {{formation, select, line {Mettre en batterie} other {Atteler}}} other {${FORMATION_FR}}}`,
    'verb.reform': 'Se reformer',
    'verb.exit': 'Quitter la carte',
    'verb.advance': 'Amener la brigade ici',
    'verb.wheel': TURN_FR,
    'verb.deploy': `${FORMATION_FR}{all, select, true {} other { ({count} sur {of})}}`,
    'verb.put-down': 'Terminé',
    'verb.halt': 'Halte',
    'verb.end': 'Fin des mouvements',
    'verb.fire': 'Tirer sur {target}',
    'verb.fire-at-will': 'Tous sur le plus proche',
    'verb.cease': 'Halte au feu',

    'note.outOfReach': 'Hors d’atteinte à ce tour : l’ordre équivaut alors à Mouvement',
    'note.inReach': '{needed, plural, =0 {À portée de charge} other {Il faut # ou plus au dé de charge}}',
    'note.brigadeInReach':
      '{count, plural, one {# unité peut} other {# unités peuvent}} l’atteindre{needed, plural, =0 {} other { avec le dé de charge}}',
    'note.upset':
      'Le terrain désorganisera {of, plural, one {l’unité} other {{count, plural, one {# unité} other {# unités}} sur #}}',
    'note.noDrill': 'Trop loin pour changer de formation ensuite',
    'note.deploy':
      '{all, select, true {coûte un demi-mouvement} other {il ne reste un demi-mouvement qu’à {count} sur {of}}}',
    'note.losses': 'Pertes moyennes : {mean, number, ::.0}{pending, plural, =0 {} other {, en plus de #}}',
    'note.pacesLeft': 'un demi-mouvement ; il restera {paces, number} pas',
    'note.laggards': '{count, plural, one {# unité deviendra hésitante} other {# unités deviendront hésitantes}}',

    'outcome.obeys': 'Applique l’ordre',
    'outcome.oldOrder': 'Garde l’ancien ordre',
    'outcome.follows': 'Poursuit',
    'outcome.halts': 'S’arrête',
    'outcome.wins': 'Remporte le choc',
    'outcome.stands': 'Tient bon',
    'outcome.melee': 'Mêlée',
    'outcome.stopped': 'S’arrête net',
    'outcome.recoilsHesitant': 'Recule, hésitante',
    'outcome.recoilsShaken': 'Recule, ébranlée',
    'outcome.unhurt': 'Aucune perte',
    'outcome.losses': 'Pertes seulement',
    'outcome.steady': 'Perd un élément, tient',
    'outcome.hesitant': 'Hésitante',
    'outcome.shaken': 'Ébranlée',
    'outcome.routed': 'En déroute',
    'outcome.destroyed': 'Détruite',
    'assume.spurt': 'On suppose que le dé de charge est lancé, et que les autres ordres ne changent rien.',
    'assume.square': 'On suppose que l’infanterie qui garde son sang-froid forme le carré.',
    'assume.impactOnly': 'Le calcul s’arrête au choc, et ne compte aucune autre charge.',
    'assume.noMelee': 'Il ne compte pas la mêlée.',

    'refusal.routed': '{unit} : l’unité est en déroute et ne reçoit plus d’ordres.',
    'refusal.noSuchTarget': 'Ce n’est pas une unité ennemie à portée.',
    'refusal.cannotCharge':
      '{unit} : charge impossible, car {bar, select, arm {seules l’infanterie et la cavalerie chargent} morale {l’unité est ébranlée} formation {il faut être en ligne ou en colonne d’assaut} other {la brigade est brisée}}.',
    'refusal.cannotFire':
      '{unit} : tir impossible, car {bar, select, unarmed {seules l’infanterie et l’artillerie tirent} limbered {les pièces sont attelées} routed {l’unité est en déroute} fired {une unité ne tire qu’une fois par tour} engaged {l’unité a chargé ou combattu à ce tour} range {la cible est hors de portée} arc {la cible n’est pas devant son front} smoke {la fumée bouche la vue} gloom {la cible est au-delà de la limite de visibilité} other {la cible est hors de vue}}.',
    'refusal.cannotMove':
      '{unit} : mouvement impossible, car {bar, select, hold {l’ordre est de tenir} ground {ce terrain lui est interdit} occupied {une autre unité barre le passage} contact {seule une charge peut venir au contact de l’ennemi} far {c’est trop loin} broken {une brigade brisée ne peut que se replier} other {le chemin n’y mène pas}}.',
  },
  it: {
    paces: '{left, plural, one {Passo} other {Passi}}',
    cost: '{cost, plural, one {# passo} other {# passi}}',
    'cost.short': '{cost, plural, one {# passo} other {# passi}}',
    'phase.orders': 'Ordini',
    'phase.tests': 'Test degli ordini',
    'phase.charges': 'Cariche',
    'phase.moves': 'Movimento',
    'phase.fire': 'Fuoco',
    'phase.recovery': 'Recupero',
    'outlook.move': '{unit}: il terreno illuminato mostra fin dove può muovere.',
    'outlook.charge':
      '{unit}: il terreno illuminato mostra fin dove può muovere; dove è più tenue servirebbe il dado di carica.',
    'outlook.fire': '{unit}: il terreno illuminato è il suo campo di tiro; dove è più tenue l’effetto è dimezzato.',
    'outlook.routed': '{unit}: l’unità fuggirà verso le retrovie, se un comandante adiacente non la raduna.',

    'prompt.orders':
      '{held, select, unit {{unit}: scegli un ordine.} aiming {{unit}: scegli un ordine, o clicca un nemico da caricare. Se è a portata è cerchiato di rosso, altrimenti di viola.} other {Dai gli ordini in segreto. Clicca un generale per un ordine di brigata, o un’unità per un ordine specifico. I vecchi ordini restano validi.}}',
    'prompt.declare':
      '{unit}, per caricare {target}: il contatto è a {cost, plural, one {# passo} other {# passi}} e il movimento è di {paces}. {needed, plural, =0 {Il dado di carica ne lascerebbe di più per l’inseguimento.} other {Serve # o più al dado di carica, altrimenti l’unità finisce disorganizzata.}}',
    'prompt.receive':
      '{unit}: l’unità mantiene il sangue freddo contro {target}. Formare il quadrato o sparare a bruciapelo?',
    'prompt.pursue':
      '{unit}: l’unità può inseguire {target} fino alla mischia, ma sarà disorganizzata. Se fallisce il test di reazione, farà il contrario di ciò che scegli.',
    'prompt.pick':
      'Clicca un’unità evidenziata per muoverla{brigades, select, true {, o prendi in mano un’intera brigata} other {}}.',
    'prompt.move':
      '{leaves, select, true {{unit}: clicca un esagono illuminato per muovere.} other {{unit}: con l’ordine Tenere, l’unità può solo ruotare o cambiare formazione.}}',
    'prompt.brigade':
      '{leaves, select, true {Brigata {unit}: clicca un esagono illuminato per l’unità cerchiata d’oro ({target}). Le altre mantengono il loro posto nello schieramento.} other {La brigata {unit} può solo cambiare formazione.}}',
    'prompt.aim':
      '{held, select, none {Clicca un’unità evidenziata, poi il suo bersaglio. Le perdite si applicano quando entrambe le parti hanno sparato.} other {{unit}: clicca un bersaglio.}}',

    'heading.turn': 'Ruota',
    'heading.form': 'Forma',
    'heading.wheel': 'Conversione',
    'heading.deploy': 'Tutti in',
    'verb.seal': 'Sigilla gli ordini',
    'verb.order-hold': `${BRIGADE_IT}Tenere`,
    'verb.order-move': `${BRIGADE_IT}Muovere`,
    'verb.order-charge': `${BRIGADE_IT}Caricare {target}`,
    'verb.take-back': 'Ritira l’ordine',
    'verb.spurt': 'Carica con il dado',
    'verb.charge': 'Carica senza dado',
    'verb.forgo': 'Rinuncia alla carica',
    'verb.square': 'Forma il quadrato',
    'verb.volley': 'Fuoco',
    'verb.pursue': 'Insegui',
    'verb.rein-in': 'Fermati',
    'verb.select': 'Muovi {unit}',
    'verb.select-brigade': 'Brigata {unit}',
    'setUp.take-formation': 'Brigata {unit}',
    'verb.move': 'Muovi qui',
    'verb.turn': TURN_IT,
    'verb.form': `{arm, select, artillery {{formation, select, line {Metti in batteria} other {Metti al traino}}} other {${FORMATION_IT}}}`,
    'verb.reform': 'Riordina',
    'verb.exit': 'Esci dalla mappa',
    'verb.advance': 'Porta qui la brigata',
    'verb.wheel': TURN_IT,
    'verb.deploy': `${FORMATION_IT}{all, select, true {} other { ({count} su {of})}}`,
    'verb.put-down': 'Fatto',
    'verb.halt': 'Alt',
    'verb.end': 'Fine del movimento',
    'verb.fire': 'Fuoco contro {target}',
    'verb.fire-at-will': 'Tutti sul più vicino',
    'verb.cease': 'Cessate il fuoco',

    'note.outOfReach': 'Fuori portata in questo turno: l’ordine equivale a Muovere',
    'note.inReach': '{needed, plural, =0 {A portata di carica} other {Serve # o più al dado di carica}}',
    'note.brigadeInReach':
      '{count, plural, one {# unità può} other {# unità possono}} arrivarci{needed, plural, =0 {} other { con il dado di carica}}',
    'note.upset': 'Il terreno disorganizzerà {of, plural, one {l’unità} other {{count} unità su #}}',
    'note.noDrill': 'Troppo lontano per poi cambiare formazione',
    'note.deploy': '{all, select, true {costa mezzo movimento} other {resta mezzo movimento solo a {count} su {of}}}',
    'note.losses': 'Perdite medie: {mean, number, ::.0}{pending, plural, =0 {} other {, oltre a #}}',
    'note.pacesLeft': 'mezzo movimento; {paces, plural, one {resterà # passo} other {resteranno # passi}}',
    'note.laggards': '{count, plural, one {# unità diventerà esitante} other {# unità diventeranno esitanti}}',

    'outcome.obeys': 'Esegue l’ordine',
    'outcome.oldOrder': 'Mantiene il vecchio ordine',
    'outcome.follows': 'Insegue',
    'outcome.halts': 'Si ferma',
    'outcome.wins': 'Vince l’urto',
    'outcome.stands': 'Resiste',
    'outcome.melee': 'Mischia',
    'outcome.stopped': 'Si arresta prima',
    'outcome.recoilsHesitant': 'Arretra, esitante',
    'outcome.recoilsShaken': 'Arretra, scossa',
    'outcome.unhurt': 'Nessuna perdita',
    'outcome.losses': 'Solo perdite',
    'outcome.steady': 'Perde un elemento, tiene',
    'outcome.hesitant': 'Esitante',
    'outcome.shaken': 'Scossa',
    'outcome.routed': 'In rotta',
    'outcome.destroyed': 'Distrutta',
    'assume.spurt': 'Si suppone che il dado di carica venga tirato e che gli altri ordini non cambino nulla.',
    'assume.square': 'Si suppone che la fanteria che mantiene il sangue freddo formi il quadrato.',
    'assume.impactOnly': 'Il calcolo si ferma all’urto e non conta altre cariche.',
    'assume.noMelee': 'Non conta la mischia.',

    'refusal.routed': '{unit}: l’unità è in rotta e non riceve ordini.',
    'refusal.noSuchTarget': 'Non è un’unità nemica a portata.',
    'refusal.cannotCharge':
      '{unit}: carica impossibile, perché {bar, select, arm {caricano solo fanteria e cavalleria} morale {l’unità è scossa} formation {bisogna essere in linea o in colonna d’attacco} other {la brigata è spezzata}}.',
    'refusal.cannotFire':
      '{unit}: fuoco impossibile, perché {bar, select, unarmed {sparano solo fanteria e artiglieria} limbered {i pezzi sono al traino} routed {l’unità è in rotta} fired {un’unità spara una sola volta per turno} engaged {l’unità ha caricato o combattuto in questo turno} range {il bersaglio è fuori gittata} arc {il bersaglio non è nell’arco frontale} smoke {il fumo blocca la vista} gloom {il bersaglio è oltre il limite di visibilità} other {il bersaglio non è in vista}}.',
    'refusal.cannotMove':
      '{unit}: movimento impossibile, perché {bar, select, hold {l’ordine è di tenere} ground {il terreno non lo consente} occupied {un’altra unità sbarra la strada} contact {solo una carica può arrivare a contatto del nemico} far {è troppo lontano} broken {una brigata spezzata può solo ritirarsi} other {il percorso non porta lì}}.',
  },
};

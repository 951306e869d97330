import { type Chapter, count, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const command: Chapter = {
  title: worded('Command', 'Le commandement', 'Il comando'),
  articles: [
    {
      id: 'turn',
      title: worded('The turn and the initiative', 'Le tour et l’initiative', 'Il turno e l’iniziativa'),
      keywords: worded(
        'sequence of play, phase, pass, alternate, first player',
        'séquence de jeu, phase, passer, alternance, premier joueur',
        'sequenza di gioco, fase, passare, alternanza, primo giocatore',
      ),
      rules: [
        inferred(
          `Each side throws ${count('dice_initiative', 'die', 'dice')} and adds the bonus of its commander in chief. The higher has the initiative; a tie is thrown again.`,
          `Chaque camp lance ${count('dice_initiative', 'dé')} et ajoute le bonus de son général en chef. Le plus haut a l’initiative ; une égalité se rejoue.`,
          `Ogni parte tira ${count('dice_initiative', 'dado', 'dadi')} e aggiunge il bonus del comandante in capo. Il più alto ha l’iniziativa; un pareggio si ritira.`,
        ),
        inferred(
          `The sides then take turns to try one formation, or to pass. That ends at ${count('command_passes', 'pass', 'passes')} in a row, or when no formation is left. The turn closes with recovery.`,
          `Les camps tentent ensuite à tour de rôle d’activer une formation, ou passent. Cela prend fin après ${count('command_passes', 'passe')} de suite, ou quand il ne reste aucune formation. Le tour s’achève par la récupération.`,
          `Le parti poi tentano a turno una formazione, o passano. Si finisce dopo ${count('command_passes', 'passo', 'passi')} di fila, o quando non resta alcuna formazione. Il turno si chiude col recupero.`,
        ),
        house(
          'The side with the initiative goes first. Each formation has one try a turn. A side with none left counts as passing, so the other’s next pass ends the activations.',
          'Le camp qui a l’initiative commence. Chaque formation a une tentative par tour. Un camp qui n’en a plus est censé passer, et la prochaine passe de l’autre clôt les activations.',
          'Comincia la parte con l’iniziativa. Ogni formazione ha un tentativo per turno. Una parte che non ne ha più conta come se passasse, e il passo seguente dell’altra chiude le attivazioni.',
        ),
      ],
      tables: { 'dice.initiative': 'dice', 'command.passes': 'plain' },
      events: ['event.turn', 'act.initiative', 'roll.initiative', 'effect.rollAgain', 'effect.initiative', 'act.pass'],
      procedures: ['initiative'],
    },
    {
      id: 'commanders',
      title: worded('Commanders and their range', 'Les chefs et leur rayon', 'I comandanti e il loro raggio'),
      keywords: worded(
        'out of command, leader, general, commander in chief, formation, radius, isolated',
        'hors commandement, général, général en chef, formation, portée, isolée',
        'fuori comando, generale, comandante in capo, formazione, isolata',
      ),
      rules: [
        printed(
          'Units belong to formations. Each formation has a commander, with a command value and a range; above them is a commander in chief, with a bonus and a range.',
          'Les unités appartiennent à des formations. Chacune a un chef, avec une valeur de commandement et un rayon ; au-dessus vient le général en chef, avec un bonus et un rayon.',
          'Le unità appartengono a formazioni. Ognuna ha un comandante, con un valore di comando e un raggio; sopra di loro c’è il comandante in capo, con un bonus e un raggio.',
        ),
        inferred(
          'A unit that is beyond its commander’s range once the initiative is settled is out of command for the turn, and does not act with its formation. When the activations are over, it may move toward him instead of recovering.',
          'Une unité hors du rayon de son chef, une fois l’initiative décidée, est hors commandement pour le tour, et n’agit pas avec sa formation. Les activations finies, elle peut aller vers lui au lieu de récupérer.',
          'Un’unità che, decisa l’iniziativa, è oltre il raggio del suo comandante è fuori comando per il turno, e non agisce con la formazione. Finite le attivazioni, può muovere verso di lui invece di recuperare.',
        ),
        house(
          'That move must end nearer to him, and keep out of enemy zones. The commander in chief moves at the same time.',
          'Ce mouvement doit finir plus près de lui, et éviter les zones ennemies. Le général en chef bouge au même moment.',
          'Quel movimento deve finire più vicino a lui, ed evitare le zone nemiche. Il comandante in capo muove nello stesso momento.',
        ),
        house(
          'Ranges are counted in hexes, over any ground: usually {command_range} for a commander and {command_chiefRange} for the chief. A unit with no commander on the map is a formation by itself, with a command value of {command_alone}.',
          'Les rayons se comptent en hexagones, sur tout terrain : d’ordinaire {command_range} pour un chef et {command_chiefRange} pour le général en chef. Une unité sans chef sur la carte est une formation à elle seule, de valeur de commandement {command_alone}.',
          'I raggi si contano in esagoni, su qualsiasi terreno: di norma {command_range} per un comandante e {command_chiefRange} per il comandante in capo. Un’unità senza comandante sulla mappa è una formazione a sé, con valore di comando {command_alone}.',
        ),
        house(
          'Commanders do not fight and are never lost. They ride at the road rate, and enter an enemy zone only to join their own troops. One whose hex the enemy takes goes to the nearest of his units. He leaves the field with the last of them.',
          'Les chefs ne combattent pas et ne sont jamais perdus. Ils vont au tarif de la route, et n’entrent dans une zone ennemie que pour rejoindre leurs troupes. Celui dont l’ennemi prend l’hexagone gagne la plus proche de ses unités. Il quitte le terrain avec la dernière.',
          'I comandanti non combattono e non si perdono mai. Vanno al costo della strada, ed entrano in una zona nemica solo per unirsi alle proprie truppe. Se il nemico prende il suo esagono, un comandante raggiunge la più vicina delle sue unità. Lascia il campo con l’ultima.',
        ),
      ],
      tables: { 'command.range': 'plain', 'command.chiefRange': 'plain', 'command.alone': 'plain' },
      events: ['act.astray', 'effect.escapes'],
    },
    {
      id: 'activation',
      title: worded('Activation', 'L’activation', 'L’attivazione'),
      keywords: worded(
        'orders, marker, command roll, activate, obey',
        'ordres, marqueur, jet de commandement, activer, obéir',
        'ordini, segnalino, tiro di comando, attivare, obbedire',
      ),
      rules: [
        printed(
          `Throw ${count('dice_activation', 'die', 'dice')}. A natural {activation_personal} is a personal initiative. Otherwise the formation is activated if the roll is no more than its commander’s value, plus the chief’s bonus if the chief has him in range.`,
          `Lancez ${count('dice_activation', 'dé')}. Un {activation_personal} naturel est une initiative personnelle. Sinon, la formation est activée si le jet ne dépasse pas la valeur de son chef, plus le bonus du général en chef s’il est dans son rayon.`,
          `Tira ${count('dice_activation', 'dado', 'dadi')}. Un {activation_personal} naturale è un’iniziativa personale. Altrimenti la formazione è attivata se il tiro non supera il valore del comandante, più il bonus del comandante in capo se è nel suo raggio.`,
        ),
        printed(
          `A formation that fails gets a marker, worth ${plus('activation_marker')} on its next roll.`,
          `Une formation qui échoue reçoit un marqueur, qui vaut ${plus('activation_marker')} à son prochain jet.`,
          `Una formazione che fallisce riceve un segnalino, che vale ${plus('activation_marker')} al prossimo tiro.`,
        ),
        inferred(
          'Markers add up, and all go when the formation acts, whether activated or on its own initiative.',
          'Les marqueurs s’additionnent, et disparaissent tous quand la formation agit, de quelque façon que ce soit.',
          'I segnalini si sommano, e se ne vanno tutti quando la formazione agisce, in un modo o nell’altro.',
        ),
        house(
          'An activated formation first marks its assaults and charges. Then each unit moves or fires. Last, the marked assaults are fought.',
          'Une formation activée désigne d’abord ses assauts et ses charges. Puis chaque unité bouge ou tire. Enfin, les assauts désignés sont livrés.',
          'Una formazione attivata dichiara prima assalti e cariche. Poi ogni unità muove o spara. Infine si combattono gli assalti dichiarati.',
        ),
      ],
      tables: {
        activation: 'plain',
        'activation.marker': 'signed',
        'dice.activation': 'dice',
        'command.alone': 'plain',
      },
      events: ['act.activate', 'roll.activation', 'effect.marker'],
      procedures: ['activation'],
    },
    {
      id: 'personal',
      title: worded('Personal initiative', 'L’initiative personnelle', 'L’iniziativa personale'),
      keywords: worded(
        'surrender, retreat, defence, attack, formation morale, disobey, natural 6',
        'reddition, retraite, défense, attaque, moral de la formation, désobéir, 6 naturel',
        'resa, ritirata, difesa, attacco, morale della formazione, disobbedire, 6 naturale',
      ),
      rules: [
        printed(
          `Throw ${count('dice_personal', 'die', 'dice')} and add the formation’s morale. Under {personal_defence} is Retreat; {personal_attack} or more is Attack; between them is Defence.`,
          `Lancez ${count('dice_personal', 'dé')} et ajoutez le moral de la formation. Sous {personal_defence}, c’est Retraite ; à {personal_attack} ou plus, Attaque ; entre les deux, Défense.`,
          `Tira ${count('dice_personal', 'dado', 'dadi')} e aggiungi il morale della formazione. Sotto {personal_defence} è Ritirata; con {personal_attack} o più, Attacco; in mezzo, Difesa.`,
        ),
        house(
          `Morale is ${plus('morale_high')} while no unit has routed or is worse than shaken, ${plus('morale_low')} once {routedFor_low}% have routed or surrendered, and ${plus('morale_broken')} at {routedFor_broken}%.`,
          `Le moral vaut ${plus('morale_high')} tant qu’aucune unité n’est en déroute ni pire qu’ébranlée, ${plus('morale_low')} dès que {routedFor_low} % sont en déroute ou rendues, et ${plus('morale_broken')} à {routedFor_broken} %.`,
          `Il morale vale ${plus('morale_high')} finché nessuna unità è in rotta o peggio che scossa, ${plus('morale_low')} quando il {routedFor_low}% è in rotta o arreso, e ${plus('morale_broken')} al {routedFor_broken}%.`,
        ),
        printed(
          `Retreat: each unit must get ${count('personal_retreatBy', 'hex', 'hexes')} further from the nearest enemy. One that cannot, surrenders.`,
          `Retraite : chaque unité doit s’éloigner de ${count('personal_retreatBy', 'hexagone')} de l’ennemi le plus proche. Celle qui ne le peut pas se rend.`,
          `Ritirata: ogni unità deve allontanarsi di ${count('personal_retreatBy', 'esagono', 'esagoni')} dal nemico più vicino. Chi non può, si arrende.`,
        ),
        printed(
          'Defence: the commander stays where he is. Units may move or fire, but enter no enemy reaction zone and no hex marked for assault, and do not leave his range. So they mark no assault.',
          'Défense : le chef reste sur place. Les unités peuvent bouger ou tirer, mais n’entrent ni dans une zone de réaction ennemie ni dans un hexagone désigné pour un assaut, et ne quittent pas son rayon. Elles ne désignent donc aucun assaut.',
          'Difesa: il comandante resta dov’è. Le unità possono muovere o sparare, ma non entrano in zone di reazione nemiche né in esagoni contro cui è dichiarato un assalto, e non escono dal suo raggio. Quindi non dichiarano assalti.',
        ),
        printed(
          `Attack: all move freely, but the formation must mark and make ${count('personal_assaults', 'assault')} or charges, if it can. If it cannot, each unit moves ${count('personal_advanceBy', 'hex', 'hexes')} toward the nearest enemy.`,
          `Attaque : tous bougent librement, mais la formation doit désigner et livrer ${count('personal_assaults', 'assaut')} ou charges, si elle le peut. Sinon, chaque unité avance de ${count('personal_advanceBy', 'hexagone')} vers l’ennemi le plus proche.`,
          `Attacco: tutti muovono liberamente, ma la formazione deve dichiarare e compiere ${count('personal_assaults', 'assalto', 'assalti')} o cariche, se può. Se non può, ogni unità avanza di ${count('personal_advanceBy', 'esagono', 'esagoni')} verso il nemico più vicino.`,
        ),
        house(
          'Under Attack every mark binds its units to go in, and the hexes beside the enemy are kept for them. A unit that cannot advance the whole distance goes as near as it can. Units out of command take no part in a personal initiative.',
          'En Attaque, tout assaut désigné oblige ses unités à aborder l’ennemi, et les hexagones voisins leur sont réservés. Une unité qui ne peut pas avancer de toute la distance s’approche autant qu’elle peut. Les unités hors commandement échappent à l’initiative personnelle.',
          'In Attacco ogni assalto dichiarato obbliga le sue unità ad avanzare, e gli esagoni accanto al nemico sono riservati a loro. Un’unità che non può coprire tutta la distanza si avvicina quanto può. Le unità fuori comando non partecipano all’iniziativa personale.',
        ),
      ],
      tables: { personal: 'plain', morale: 'signed', routedFor: 'plain', 'dice.personal': 'dice' },
      events: ['roll.personal', 'effect.stance', 'effect.mustAdvance', 'act.comply', 'act.surrender'],
      procedures: ['personal'],
    },
  ],
};

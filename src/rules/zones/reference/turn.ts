import { type Chapter, count, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const turn: Chapter = {
  title: worded('The turn', 'Le tour', 'Il turno'),
  articles: [
    {
      id: 'turn',
      title: worded('Sequence of play', 'Séquence de jeu', 'Sequenza di gioco'),
      keywords: worded(
        'turn, turn order, turn sequence, phase, round, initiative, who goes first, pass',
        'tour, ordre du tour, phase, initiative, qui commence, passer',
        'turno, ordine del turno, fase, iniziativa, chi comincia, passare',
      ),
      rules: [
        house(
          'The sides take it in turns to activate one group. No group is activated twice in a turn.',
          'Les camps activent un groupe à tour de rôle. Aucun groupe n’est activé deux fois dans le tour.',
          'Gli schieramenti attivano un gruppo a vicenda. Nessun gruppo si attiva due volte nello stesso turno.',
        ),
        house(
          'A side may pass, and then activates nothing more this turn. When one side has finished the other carries on, and the turn ends when both have.',
          'Un camp peut passer : il n’active plus rien de tout le tour. Quand un camp a fini, l’autre continue, et le tour s’achève quand tous deux ont fini.',
          'Uno schieramento può passare, e allora non attiva più nulla in questo turno. Quando uno ha finito l’altro prosegue, e il turno termina quando hanno finito entrambi.',
        ),
        house(
          'The scenario says who opens the first turn. After that the sides open alternately.',
          'Le scénario dit qui ouvre le premier tour. Ensuite, les camps ouvrent en alternance.',
          'Lo scenario dice chi apre il primo turno. Poi gli schieramenti aprono alternandosi.',
        ),
      ],
      events: ['event.turn', 'act.pass'],
    },
    {
      id: 'activation',
      title: worded('Activation and command', 'Activation et commandement', 'Attivazione e comando'),
      keywords: worded(
        'command radius, command range, out of command, leader, officer, HQ, activate, pips',
        'rayon de commandement, hors commandement, chef, officier, QG, activer',
        'raggio di comando, fuori comando, capo, ufficiale, QG, attivare',
      ),
      rules: [
        inferred(
          'An activated group throws its dice on its side’s command. The best die is the number of orders that it may spend.',
          'Un groupe activé lance ses dés au commandement de son camp. Le meilleur dé donne le nombre d’ordres qu’il peut dépenser.',
          'Un gruppo attivato tira i suoi dadi sul comando del suo schieramento. Il dado migliore è il numero di ordini che può spendere.',
        ),
        printed(
          `A leader commands out to ${count('command_radius', 'zone')}. For each zone further from the nearest leader, apply ${plus('command_beyond')} to the orders.`,
          `Un leader commande jusqu’à ${count('command_radius', 'zone')}. Pour chaque zone de plus jusqu’au leader le plus proche, appliquez ${plus('command_beyond')} aux ordres.`,
          `Un comandante comanda fino a ${count('command_radius', 'zona', 'zone')}. Per ogni zona in più dal comandante più vicino, applica ${plus('command_beyond')} agli ordini.`,
        ),
        house(
          `That penalty stops at ${plus('command_worst')}. A side whose leaders have all left the map takes ${plus('command_leaderless')} everywhere; one that has had none takes nothing.`,
          `Ce malus s’arrête à ${plus('command_worst')}. Un camp dont tous les leaders ont quitté la carte subit ${plus('command_leaderless')} partout ; un camp qui n’en a jamais eu ne subit rien.`,
          `La penalità si ferma a ${plus('command_worst')}. Uno schieramento rimasto senza comandanti sulla mappa subisce ${plus('command_leaderless')} ovunque; uno che non ne ha mai avuti non subisce nulla.`,
        ),
        house(
          'A group with no orders may still move one zone, toward a leader or away from the enemy. Nobody reacts to that.',
          'Un groupe sans ordre peut tout de même avancer d’une zone, vers un leader ou en s’éloignant de l’ennemi. Personne n’y réagit.',
          'Un gruppo senza ordini può comunque muovere di una zona, verso un comandante o lontano dal nemico. Nessuno vi reagisce.',
        ),
      ],
      tables: { command: 'signed', 'command.radius': 'plain' },
      events: ['act.activate', 'roll.command'],
      procedures: ['activation'],
    },
    {
      id: 'orders',
      title: worded('Spending orders', 'Dépenser les ordres', 'Spendere gli ordini'),
      keywords: worded(
        'action, action points, AP, cost',
        'action, points d’action, PA, coût',
        'azione, punti azione, PA, costo',
      ),
      rules: [
        printed(
          'The group spends its orders on actions, one after another, at the costs in the table.',
          'Le groupe dépense ses ordres en actions, l’une après l’autre, aux coûts du tableau.',
          'Il gruppo spende i suoi ordini in azioni, una dopo l’altra, ai costi della tabella.',
        ),
        printed(
          `One activation allows ${count('limit_moves', 'move')} and a single shot. Nothing can follow a charge or a bribe.`,
          `Une activation permet ${count('limit_moves', 'mouvement')} et un seul tir. Rien ne peut suivre une charge ou une corruption.`,
          `Un’attivazione consente ${count('limit_moves', 'movimento', 'movimenti')} e un solo tiro. Nulla può seguire una carica o una corruzione.`,
        ),
        house(
          'Crawling, infiltrating, boarding, getting off and leaving by an exit each count as a move. Adjusting fire counts as the shot.',
          'Ramper, s’infiltrer, embarquer, débarquer ou sortir de la carte compte pour un mouvement. Régler un tir compte pour le tir.',
          'Strisciare, infiltrarsi, salire a bordo, scendere o uscire dalla mappa conta come un movimento. Aggiustare il tiro conta come il tiro.',
        ),
        house(
          'A group that drops a state, or has to take a survival test, loses the orders that it has left.',
          'Un groupe dont l’état empire, ou qui doit tester sa survie, perd les ordres qui lui restent.',
          'Un gruppo il cui stato peggiora, o che deve fare un test di sopravvivenza, perde gli ordini che gli restano.',
        ),
      ],
      tables: { cost: 'plain', limit: 'plain' },
      events: ['effect.halted'],
    },
    {
      id: 'reaction',
      title: worded('Reactions', 'Réactions', 'Reazioni'),
      keywords: worded(
        'overwatch, opportunity fire, op fire, defensive fire, return fire, interrupt, react',
        'tir d’opportunité, tir de réaction, tir défensif, riposte, vigilance, interruption, réagir',
        'fuoco di opportunità, fuoco di reazione, fuoco difensivo, risposta, guardia, interruzione, reagire',
      ),
      rules: [
        house(
          'The enemy may react when the active group ends an action with orders in hand, and in each zone that it enters by moving, crawling or charging. On the way, the order being carried out counts as unspent.',
          'L’ennemi peut réagir quand le groupe actif termine une action avec des ordres en main, et dans chaque zone où il entre en se déplaçant, en rampant ou en chargeant. En chemin, l’ordre en cours compte comme non dépensé.',
          'Il nemico può reagire quando il gruppo attivo conclude un’azione con ordini in mano, e in ogni zona in cui entra muovendo, strisciando o caricando. Lungo il percorso, l’ordine in corso conta come non speso.',
        ),
        printed(
          'A reacting group must see the active one, and be neither shocked nor prone.',
          'Pour réagir, un groupe doit voir le groupe actif, et n’être ni choqué ni plaqué au sol.',
          'Per reagire un gruppo deve vedere quello attivo, e non essere né scosso né a terra.',
        ),
        house(
          'Only one group takes each chance, and each group tries once a turn. Passengers and dummies cannot. Trying does not use up its own activation.',
          'Un seul groupe saisit chaque occasion, et chaque groupe n’essaie qu’une fois par tour. Ni les passagers ni les leurres ne le peuvent. L’essai ne consomme pas sa propre activation.',
          'Un solo gruppo coglie ogni occasione, e ogni gruppo prova una volta per turno. Passeggeri ed esche non possono. Il tentativo non consuma la sua attivazione.',
        ),
        printed(
          'It takes an experience test, which needs {reaction_orders} for each order that the active group has left. If it passes, it gets as many orders as that group has left.',
          'Il fait un test d’expérience, dont le seuil est de {reaction_orders} par ordre restant au groupe actif. S’il réussit, il reçoit autant d’ordres qu’il en reste à ce groupe.',
          'Fa un test di esperienza, che richiede {reaction_orders} per ogni ordine rimasto al gruppo attivo. Se riesce, riceve tanti ordini quanti ne restano a quel gruppo.',
        ),
        house(
          'They can buy only a shot at the active group, going prone, and one move.',
          'Ils ne servent qu’à tirer sur le groupe actif, à se plaquer au sol et à faire un mouvement.',
          'Servono solo a sparare al gruppo attivo, gettarsi a terra e fare un movimento.',
        ),
        house(
          'Nobody reacts to a reaction, to a fall-back or to a face-down marker.',
          'On ne réagit ni à une réaction, ni à un décrochage, ni à un marqueur face cachée.',
          'Non si reagisce a una reazione, a un ripiegamento o a un segnalino a faccia in giù.',
        ),
      ],
      tables: { reaction: 'plain', 'reaction.cavalry': 'moreDice' },
      events: ['act.react', 'act.carryOn', 'roll.reaction'],
      procedures: ['reaction'],
    },
  ],
};

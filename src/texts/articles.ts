import { type Chapter, house, worded } from '../engine/contracts/reference.ts';

/** The rules that the engine plays itself, which close every ruleset's reference. */
export const SCENARIO_CHAPTER: Chapter = {
  title: worded('Playing a scenario', 'Jouer un scénario', 'Giocare uno scenario'),
  articles: [
    {
      id: 'set-up',
      title: worded('Setting up', 'La mise en place', 'Lo schieramento iniziale'),
      keywords: worded(
        'setup, deployment, deploy, starting positions',
        'déploiement, déployer, placement, positions de départ',
        'schierare, piazzamento, preparazione, posizioni iniziali',
      ),
      rules: [
        house(
          'Units start where the scenario puts them. If it has alternative set-ups, each side draws its own by lot, in secret.',
          'Les unités commencent là où le scénario les place. S’il prévoit des variantes de mise en place, chaque camp tire la sienne au sort, en secret.',
          'Le unità cominciano dove le mette lo scenario. Se prevede schieramenti alternativi, ogni parte estrae il proprio, in segreto.',
        ),
        house(
          'A side with a deployment area may rearrange its units inside it before the first turn. The enemy sees them only when it has finished.',
          'Un camp doté d’une aire de déploiement peut y redisposer ses unités avant le premier tour. L’ennemi ne les voit que lorsqu’il a fini.',
          'Una parte con un’area di schieramento può ridisporvi le sue unità prima del primo turno. Il nemico le vede solo quando ha finito.',
        ),
      ],
      events: ['event.setUp'],
    },
    {
      id: 'happenings',
      title: worded('Reinforcements and other events', 'Renforts et autres événements', 'Rinforzi e altri eventi'),
      keywords: worded(
        'reinforcements, reserves, event, special rules, demolition',
        'renforts, réserves, événement, règles spéciales, démolition',
        'rinforzi, riserve, evento, regole speciali, demolizione',
      ),
      rules: [
        house(
          'A scenario may make something happen on a given turn, or when its conditions are met: a message, points, the end of the battle, or any of the events below.',
          'Un scénario peut déclencher quelque chose à un tour donné, ou quand ses conditions sont réunies : un message, des points, la fin de la bataille, ou l’un des événements ci-dessous.',
          'Uno scenario può far accadere qualcosa a un dato turno, o quando le sue condizioni si avverano: un messaggio, punti, la fine della battaglia, o uno degli eventi qui sotto.',
        ),
        house(
          'Reinforcements arrive at their place, or as near to it as there is room, and may act that turn. A unit that is withdrawn does not count as lost.',
          'Les renforts arrivent à l’endroit prévu, ou aussi près que la place le permet, et peuvent agir dès ce tour. Une unité retirée ne compte pas comme perdue.',
          'I rinforzi arrivano nel punto previsto, o il più vicino possibile, e possono agire in quel turno. Un’unità ritirata non conta come perduta.',
        ),
        house(
          'A unit may be revealed, or changed. A change that the rules would not allow where it stands is not made.',
          'Une unité peut être révélée, ou modifiée. Une modification que les règles interdiraient là où elle se trouve n’a pas lieu.',
          'Un’unità può essere rivelata, o modificata. Una modifica che le regole non ammetterebbero dove si trova non avviene.',
        ),
        house(
          'The ground may change, as when a bridge is blown. A unit that can no longer stand there moves aside, and is lost if it has nowhere to go.',
          'Le terrain peut changer, comme lorsqu’un pont saute. Une unité qui ne peut plus y tenir s’écarte, et est perdue si elle n’a nulle part où aller.',
          'Il terreno può cambiare, come quando salta un ponte. Un’unità che non può più starvi si sposta, ed è perduta se non ha dove andare.',
        ),
      ],
      events: [
        ...['text', 'event.arrives', 'event.withdrawn', 'event.revealed', 'event.changed', 'event.unchanged'],
        ...['event.becomes', 'event.ceases', 'event.upheaval', 'event.ground', 'event.roadCut'],
        ...['event.displaced', 'event.engulfed'],
      ],
    },
    {
      id: 'veils',
      title: worded('Night, fog and smoke', 'Nuit, brouillard et fumée', 'Notte, nebbia e fumo'),
      keywords: worded(
        'weather, darkness, mist, smoke screen, dusk',
        'météo, obscurité, brume, fumigène, crépuscule',
        'meteo, buio, foschia, fumogeno, crepuscolo',
      ),
      rules: [
        house(
          'In night or fog, nobody sees beyond the distance that the scenario gives. Of several limits, the latest holds.',
          'De nuit ou par brouillard, nul ne voit au-delà de la distance fixée par le scénario. Entre plusieurs limites, la plus récente l’emporte.',
          'Di notte o con la nebbia nessuno vede oltre la distanza data dallo scenario. Tra più limiti vale il più recente.',
        ),
        house(
          'Smoke blocks sight into it, out of it and through it, at any height.',
          'La fumée bloque la vue vers elle, depuis elle et à travers elle, à toute hauteur.',
          'Il fumo blocca la vista verso di esso, da esso e attraverso di esso, a qualsiasi quota.',
        ),
        house(
          'Neighbours still see each other. No counter is hidden: only what needs a line of sight is stopped.',
          'Les voisins se voient toujours. Aucun pion n’est caché : seul ce qui exige une ligne de vue est empêché.',
          'Chi è adiacente si vede comunque. Nessuna pedina è nascosta: è impedito solo ciò che richiede una linea di vista.',
        ),
      ],
      events: ['event.smoke', 'event.smokeClears', 'event.gloom', 'event.gloomLifts'],
    },
    {
      id: 'victory',
      title: worded('Objectives and victory', 'Objectifs et victoire', 'Obiettivi e vittoria'),
      keywords: worded(
        'win, winner, victory points, VP, victory conditions, score, game length, end of the game, capture',
        'gagner, vainqueur, points de victoire, PV, conditions de victoire, score, fin de partie, capturer',
        'vincere, vincitore, punti vittoria, PV, condizioni di vittoria, punteggio, fine della partita, conquistare',
      ),
      rules: [
        house(
          'An objective goes to the side that alone has face-up units in it, and stays with that side until the other does.',
          'Un objectif revient au camp qui est seul à y avoir des unités face visible, et lui reste jusqu’à ce que l’autre en fasse autant.',
          'Un obiettivo va alla parte che è la sola ad avervi unità a faccia in su, e le resta finché l’altra non fa altrettanto.',
        ),
        house(
          'The scenario gives points for objectives held at the end, for enemy units lost, and for units that leave by its exits.',
          'Le scénario attribue des points pour les objectifs tenus à la fin, les unités ennemies perdues et les unités sorties par ses issues.',
          'Lo scenario assegna punti per gli obiettivi tenuti alla fine, per le unità nemiche perdute e per le unità uscite dai suoi varchi.',
        ),
        house(
          'After the last turn, the lead in points makes a marginal, clear or decisive victory, by the scenario’s margins. A smaller lead is a draw.',
          'Après le dernier tour, l’avance aux points donne une victoire marginale, nette ou décisive, selon les écarts du scénario. En deçà, c’est un match nul.',
          'Dopo l’ultimo turno, il vantaggio in punti dà una vittoria marginale, netta o decisiva, secondo gli scarti dello scenario. Un vantaggio minore è un pareggio.',
        ),
        house(
          'The battle ends early if a side has no units left and none to come. The other then takes every objective, and its units count as having left by their exits. A side that concedes loses decisively.',
          'La bataille s’arrête plus tôt si un camp n’a plus d’unités, ni présentes ni à venir. L’autre prend alors tous les objectifs, et ses unités comptent comme sorties. Un camp qui abandonne subit une défaite décisive.',
          'La battaglia finisce prima se una parte non ha più unità, né in campo né in arrivo. L’altra prende allora tutti gli obiettivi, e le sue unità contano come uscite. Chi si arrende subisce una sconfitta decisiva.',
        ),
      ],
      events: ['act.exit', 'event.objectiveTaken', 'event.scores', 'result'],
    },
    {
      id: 'umpire',
      title: worded('The umpire', 'L’arbitre', 'L’arbitro'),
      keywords: worded(
        'referee, game master, GM, dispute, ruling, override',
        'maître de jeu, MJ, litige, arbitrage',
        'master, giudice, disputa, arbitraggio',
      ),
      rules: [
        house(
          'When the miniatures and the program disagree, the table is right. The umpire may place, move, change or remove any unit or obstacle, set the turn, and make a unit act out of sequence.',
          'Quand les figurines et le programme se contredisent, la table a raison. L’arbitre peut placer, déplacer, modifier ou retirer toute unité ou tout obstacle, fixer le tour, et faire agir une unité hors séquence.',
          'Quando le miniature e il programma non concordano, ha ragione il tavolo. L’arbitro può piazzare, spostare, modificare o togliere qualsiasi unità od ostacolo, fissare il turno, e far agire un’unità fuori sequenza.',
        ),
        house(
          'The umpire may also overrule sight, range or cover between two units, or the result of a roll. The log records each ruling, and play goes on from it by the usual rules.',
          'L’arbitre peut aussi trancher la ligne de vue, la portée ou le couvert entre deux unités, ou le résultat d’un jet. Le journal note chaque décision, et le jeu reprend de là selon les règles ordinaires.',
          'L’arbitro può anche decidere linea di vista, gittata o copertura tra due unità, o l’esito di un tiro. Il diario annota ogni decisione, e il gioco riprende da lì con le regole consuete.',
        ),
        house(
          'A battle saved under an earlier version of the rules keeps its log. If its last turn would now go differently, that turn is played again.',
          'Une bataille enregistrée sous une version antérieure des règles garde son journal. Si son dernier tour devait se dérouler autrement, ce tour est rejoué.',
          'Una battaglia salvata con una versione precedente delle regole conserva il suo diario. Se il suo ultimo turno ora andrebbe diversamente, quel turno si rigioca.',
        ),
      ],
      events: ['ruling', 'umpire', 'freeTable', 'event.replayed'],
    },
  ],
};

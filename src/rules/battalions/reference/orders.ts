import { type Chapter, house, printed, worded } from '../../../engine/contracts/reference.ts';
import { paces, pas, passi } from './paces.ts';

export const orders: Chapter = {
  title: worded('Command', 'Le commandement', 'Il comando'),
  articles: [
    {
      id: 'brigade-orders',
      title: worded('Orders to a brigade', 'Les ordres de brigade', 'Gli ordini di brigata'),
      keywords: worded(
        'command, command radius, command range, out of command, activation, change orders, chit',
        'commandement, rayon de commandement, hors commandement, activation, changer d’ordre',
        'comando, raggio di comando, fuori comando, attivazione, cambiare ordine',
      ),
      rules: [
        printed(
          'There are three orders: Hold (T), Move (M) and Charge (C). A brigade’s order applies to all its units, and lasts until it is changed.',
          'Il y a trois ordres : Tenir (T), Mouvement (M) et Charger (C). L’ordre d’une brigade vaut pour toutes ses unités, et dure tant qu’il n’est pas changé.',
          'Gli ordini sono tre: Tenere (T), Muovere (M) e Caricare (C). L’ordine di una brigata vale per tutte le sue unità, e dura finché non viene cambiato.',
        ),
        printed(
          'To change it, the brigadier takes an order test. If he fails, the old order stands.',
          'Pour le changer, le brigadier fait un test d’ordre. S’il échoue, l’ancien ordre demeure.',
          'Per cambiarlo, il generale di brigata fa un test d’ordine. Se fallisce, resta il vecchio ordine.',
        ),
        printed(
          'Even when it gets through, a hesitant unit must pass a reaction test to take it.',
          'Même quand il passe, une unité hésitante doit réussir un test de réaction pour l’appliquer.',
          'Anche quando arriva, un’unità esitante deve superare un test di reazione per eseguirlo.',
        ),
        house(
          `So must a shaken unit, and one more than ${paces('within_brigadier')} from the brigadier. A unit that fails keeps its old order as a specific one.`,
          `De même une unité ébranlée, ou à plus de ${pas('within_brigadier')} du brigadier. L’unité qui échoue garde son ancien ordre, comme ordre spécifique.`,
          `Lo stesso vale per un’unità scossa, o a più di ${passi('within_brigadier')} dal generale. L’unità che fallisce conserva il vecchio ordine, come ordine specifico.`,
        ),
        house(
          'A brigade’s new order replaces the specific orders of earlier turns.',
          'Le nouvel ordre d’une brigade remplace les ordres spécifiques des tours précédents.',
          'Il nuovo ordine di una brigata sostituisce gli ordini specifici dei turni precedenti.',
        ),
      ],
      tables: { orderTest: 'needs', 'orderTest.divisional': 'signed', within: 'plain' },
      events: ['act.brigadeOrder', 'roll.order', 'effect.oldOrder'],
      procedures: ['order'],
    },
    {
      id: 'specific-orders',
      title: worded('Orders to one unit', 'Les ordres spécifiques', 'Gli ordini specifici'),
      keywords: worded(
        'specific order, individual order, detached, independent',
        'ordre individuel, détaché, indépendant',
        'ordine individuale, distaccato, indipendente',
      ),
      rules: [
        printed(
          'A unit may be given a specific order of its own. It needs a reaction test, unless the unit is doing that already. On a failure the old order stands.',
          'Une unité peut recevoir un ordre spécifique. Il exige un test de réaction, sauf si elle fait déjà cela. En cas d’échec, l’ancien ordre demeure.',
          'Un’unità può ricevere un ordine specifico. Richiede un test di reazione, a meno che lo stia già eseguendo. Se fallisce, resta il vecchio ordine.',
        ),
        printed(
          'A specific order comes off as soon as it is the same as the brigade’s.',
          'Un ordre spécifique est retiré dès qu’il est identique à celui de la brigade.',
          'Un ordine specifico si toglie appena coincide con quello della brigata.',
        ),
        printed(
          'A hesitant unit that kept its hex last turn takes a Hold order with no test.',
          'Une unité hésitante restée sur place au tour précédent prend l’ordre Tenir sans test.',
          'Un’unità esitante rimasta ferma nel turno precedente prende l’ordine Tenere senza test.',
        ),
        printed(
          'A steady unit that fails to take an order while it is being charged becomes hesitant.',
          'Une unité ferme qui rate son ordre alors qu’on la charge devient hésitante.',
          'Un’unità salda che non riesce a prendere un ordine mentre viene caricata diventa esitante.',
        ),
        house(
          'It is being charged if an enemy has the order to charge it, and could reach it with the best charge die.',
          'On la charge si un ennemi a l’ordre de la charger et pourrait l’atteindre avec le meilleur dé de charge.',
          'Viene caricata se un nemico ha l’ordine di caricarla e potrebbe raggiungerla con il miglior dado di carica.',
        ),
        house(
          'A shaken unit takes a Hold order as a hesitant one does. The routed take no orders. A unit with no brigadier on the map keeps its order, Hold at first, and takes only specific ones.',
          'Une unité ébranlée prend l’ordre Tenir comme une hésitante. En déroute, elle ne prend aucun ordre. Sans brigadier sur la carte, elle garde son ordre, Tenir au départ, et n’en reçoit que de spécifiques.',
          'Un’unità scossa prende l’ordine Tenere come una esitante. In rotta non prende ordini. Senza generale di brigata sulla mappa conserva il suo ordine, Tenere all’inizio, e ne riceve solo di specifici.',
        ),
      ],
      tables: { 'reactionTest.superior': 'needs', 'reactionTest.ordinary': 'needs', 'reactionTest.mediocre': 'needs' },
      events: [
        'act.order',
        'act.flustered',
        'roll.heed',
        'effect.sameOrder',
        'effect.brigadesOrder',
        'effect.staysPut',
      ],
      procedures: ['reaction'],
    },
    {
      id: 'obeying',
      title: worded('What each order allows', 'Ce que permet chaque ordre', 'Che cosa consente ogni ordine'),
      keywords: worded(
        'hold, defend, advance, obey, disobey, broken brigade, brigade morale',
        'tenir, défendre, avancer, obéir, désobéir, moral de brigade',
        'tenere, difendere, avanzare, obbedire, disobbedire, morale di brigata',
      ),
      rules: [
        house(
          'Under Hold a unit stays in its hex. It may turn, change formation, re-form and fire.',
          'Avec l’ordre Tenir, une unité reste dans son hexagone. Elle peut pivoter, changer de formation, se reformer et tirer.',
          'Con l’ordine Tenere un’unità resta nel suo esagono. Può ruotare, cambiare formazione, riordinarsi e sparare.',
        ),
        printed(
          'Under Move it may still stay where it is, but then becomes hesitant.',
          'Avec l’ordre Mouvement, elle peut tout de même rester sur place, mais devient alors hésitante.',
          'Con l’ordine Muovere può comunque restare ferma, ma allora diventa esitante.',
        ),
        house(
          `It is excused if it is within ${paces('move_nearEnemy')} of enemy troops, has nowhere to go, changed formation or re-formed, or is an unlimbered battery. Turning is no excuse.`,
          `Elle en est dispensée si elle est à ${pas('move_nearEnemy')} ou moins de troupes ennemies, n’a nulle part où aller, a changé de formation, s’est reformée, ou est en batterie. Pivoter ne suffit pas.`,
          `È scusata se è entro ${passi('move_nearEnemy')} da truppe nemiche, non ha dove andare, ha cambiato formazione, si è riordinata, o è in batteria. Ruotare non basta.`,
        ),
        house(
          `A Charge order names enemy troops within ${paces('within_chargeOrder')} of a unit that could obey it. A unit under it that makes no charge is treated as under Move.`,
          `Un ordre Charger désigne des troupes ennemies à ${pas('within_chargeOrder')} ou moins d’une unité capable d’y obéir. L’unité qui ne charge pas est traitée comme sous l’ordre Mouvement.`,
          `Un ordine Caricare indica truppe nemiche entro ${passi('within_chargeOrder')} da un’unità in grado di eseguirlo. L’unità che non carica è trattata come sotto l’ordine Muovere.`,
        ),
        house(
          'At the end of a turn, Charge lapses into Hold if its target is routed or gone, if the unit had to recoil, or if its brigade is broken.',
          'En fin de tour, Charger redevient Tenir si la cible est en déroute ou a disparu, si l’unité a dû reculer, ou si sa brigade est brisée.',
          'A fine turno, Caricare torna Tenere se il bersaglio è in rotta o sparito, se l’unità ha dovuto arretrare, o se la sua brigata è spezzata.',
        ),
        house(
          'A brigade is broken while {brigade_breaksAt}% or more of its units are routed or lost. It cannot charge, and its units must end each move nearer to their own edge.',
          'Une brigade est brisée tant que {brigade_breaksAt} % ou plus de ses unités sont en déroute ou perdues. Elle ne charge pas, et ses unités doivent finir chaque mouvement plus près de leur bord.',
          'Una brigata è spezzata finché il {brigade_breaksAt}% o più delle sue unità è in rotta o perduto. Non può caricare, e le sue unità devono finire ogni movimento più vicine al proprio lato.',
        ),
      ],
      tables: { 'move.nearEnemy': 'plain', 'within.chargeOrder': 'plain', brigade: 'plain' },
      events: ['act.staysPut', 'act.lapse'],
    },
  ],
};

import { type Chapter, count, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const basics: Chapter = {
  title: worded('The basics', 'Les bases', 'Le basi'),
  articles: [
    {
      id: 'units',
      title: worded(
        'Units, facing and stacking',
        'Unités, orientation et empilement',
        'Unità, orientamento e impilamento',
      ),
      keywords: worded(
        'counter, strength points, stack, front, flank, rear, scale, regiment, battery',
        'pion, points de force, pile, front, flanc, dos, échelle, régiment, batterie',
        'pedina, punti forza, pila, fronte, fianco, spalle, scala, reggimento, batteria',
      ),
      rules: [
        inferred(
          'A unit of infantry, cavalry or artillery has a strength, a cohesion value and a movement allowance. It faces a corner of its hex, which is about 250 metres across.',
          'Une unité d’infanterie, de cavalerie ou d’artillerie a une force, une valeur de cohésion et une capacité de mouvement. Elle fait face à un sommet de son hexagone, large d’environ 250 mètres.',
          'Un’unità di fanteria, cavalleria o artiglieria ha una forza, un valore di coesione e una capacità di movimento. È rivolta a un vertice del suo esagono, largo circa 250 metri.',
        ),
        house(
          'The two hexes beside that corner are its front hexes. The other four are its flanks and rear.',
          'Les deux hexagones qui bordent ce sommet sont son front. Les quatre autres sont ses flancs et son dos.',
          'I due esagoni accanto a quel vertice sono il suo fronte. Gli altri quattro sono i fianchi e le spalle.',
        ),
        house(
          `A hex holds ${count('move_stack', 'unit')} of one side, each with its own facing, and any number of that side’s commanders.`,
          `Un hexagone accueille ${count('move_stack', 'unité')} d’un même camp, chacune avec son orientation, et autant de chefs de ce camp qu’on veut.`,
          `Un esagono ospita ${count('move_stack', 'unità', 'unità')} della stessa parte, ognuna col suo orientamento, e quanti comandanti di quella parte si vuole.`,
        ),
      ],
      tables: { 'move.stack': 'plain', allowance: 'plain' },
    },
    {
      id: 'status',
      title: worded('Status', 'L’état', 'Lo status'),
      keywords: worded(
        'shaken, disordered, disorganised, routed, good order, level, losses, casualties',
        'ébranlée, désordre, désorganisée, déroute, bon ordre, niveau, pertes',
        'scossa, disordinata, disorganizzata, rotta, buon ordine, livello, perdite',
      ),
      rules: [
        printed(
          'A unit is in good order, shaken, disordered or disorganised, and its cohesion value falls with each level, as the table shows.',
          'Une unité est en bon ordre, ébranlée, en désordre ou désorganisée, et sa valeur de cohésion baisse à chaque niveau, comme l’indique la table.',
          'Un’unità è in buon ordine, scossa, disordinata o disorganizzata, e il suo valore di coesione cala a ogni livello, come mostra la tabella.',
        ),
        printed(
          'A unit that falls any further is routed, and is taken off the map.',
          'Une unité qui tombe plus bas est en déroute, et quitte la carte.',
          'Un’unità che scende ancora è in rotta, ed è tolta dalla mappa.',
        ),
      ],
      tables: { status: 'signed' },
      events: ['effect.levels', 'effect.status'],
    },
    {
      id: 'check',
      title: worded('Cohesion checks', 'Les tests de cohésion', 'I controlli di coesione'),
      keywords: worded(
        'cc, cc1, cc2, morale check, test, 2d6, modifier',
        'cc, cc1, cc2, test de moral, 2d6, modificateur',
        'cc, cc1, cc2, test di morale, 2d6, modificatore',
      ),
      rules: [
        inferred(
          `Throw ${count('dice_check', 'die', 'dice')} and add the modifiers. The check fails if the total is over the unit’s present cohesion value.`,
          `Lancez ${count('dice_check', 'dé')} et ajoutez les modificateurs. Le test est raté si le total dépasse la valeur de cohésion actuelle de l’unité.`,
          `Tira ${count('dice_check', 'dado', 'dadi')} e aggiungi i modificatori. Il controllo fallisce se il totale supera il valore di coesione attuale dell’unità.`,
        ),
        printed(
          'A failure by {failure_one} or more costs a level; by {failure_two} or more, two; by {failure_three} or more, three.',
          'Un échec de {failure_one} ou plus coûte un niveau ; de {failure_two} ou plus, deux ; de {failure_three} ou plus, trois.',
          'Un fallimento di {failure_one} o più costa un livello; di {failure_two} o più, due; di {failure_three} o più, tre.',
        ),
        printed(
          `A result of cc1 adds ${plus('check_cc1')}, and cc2 ${plus('check_cc2')}. A unit in march column adds ${plus('check_column')}, an exhausted one ${plus('check_exhausted')}, and infantry that cavalry is charging ${plus('check_charged')}.`,
          `Un résultat cc1 ajoute ${plus('check_cc1')}, et cc2 ${plus('check_cc2')}. Une unité en colonne de marche ajoute ${plus('check_column')}, une unité épuisée ${plus('check_exhausted')}, et l’infanterie chargée par la cavalerie ${plus('check_charged')}.`,
          `Un risultato cc1 aggiunge ${plus('check_cc1')}, e cc2 ${plus('check_cc2')}. Un’unità in colonna di marcia aggiunge ${plus('check_column')}, una esausta ${plus('check_exhausted')}, e la fanteria caricata dalla cavalleria ${plus('check_charged')}.`,
        ),
      ],
      tables: { check: 'signed', failure: 'plain', status: 'signed', 'dice.check': 'dice' },
      events: ['roll.check', 'effect.holds', 'effect.failedBy'],
      procedures: ['check'],
    },
    {
      id: 'recovery',
      title: worded('Exhaustion and recovery', 'Épuisement et récupération', 'Sfinimento e recupero'),
      keywords: worded(
        'rest, rally, exhausted, tired, fatigue, reorganise',
        'repos, rallier, épuisée, fatigue, réorganiser',
        'riposo, riordinare, esausta, stanchezza, riorganizzare',
      ),
      rules: [
        house(
          'A unit becomes exhausted by any assault that it began disordered or worse, on either side, and by any charge that it makes. This comes after that assault’s checks.',
          'Une unité s’épuise dans tout assaut qu’elle commence en désordre ou pire, en attaque comme en défense, et dans toute charge qu’elle mène. Cela vient après les tests de cet assaut.',
          'Un’unità diventa esausta in ogni assalto che inizia disordinata o peggio, in attacco o in difesa, e in ogni carica che compie. Ciò avviene dopo i controlli di quell’assalto.',
        ),
        inferred(
          'When the activations are over, a unit that has not acted this turn recovers one status level, or else its exhaustion. It must stay still, and be in no enemy’s reaction zone.',
          'Les activations finies, une unité qui n’a pas agi à ce tour récupère un niveau d’état, ou bien son épuisement. Elle doit rester immobile, hors de toute zone de réaction ennemie.',
          'Finite le attivazioni, un’unità che non ha agito nel turno recupera un livello di status, oppure si riprende dallo sfinimento. Deve restare ferma, fuori da ogni zona di reazione nemica.',
        ),
        house(
          'A formation whose try failed has not acted. Reacting is not acting.',
          'Une formation dont la tentative a échoué n’a pas agi. Réagir n’est pas agir.',
          'Una formazione il cui tentativo è fallito non ha agito. Reagire non è agire.',
        ),
      ],
      events: ['act.recover', 'effect.exhausted'],
    },
  ],
};

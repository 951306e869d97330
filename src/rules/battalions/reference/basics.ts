import { type Chapter, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';
import { paces, pas, passi } from './paces.ts';

export const basics: Chapter = {
  title: worded('The basics', 'Les bases', 'Le basi'),
  articles: [
    {
      id: 'units',
      title: worded('Units, elements and losses', 'Unités, éléments et pertes', 'Unità, elementi e perdite'),
      keywords: worded(
        'casualties, strength, stand, base, figures, facing, scale, stacking, order of battle, regiment, skirmishers',
        'effectif, socle, figurines, orientation, échelle, empilement, ordre de bataille, régiment, tirailleurs',
        'effettivi, basetta, miniature, orientamento, scala, ordine di battaglia, reggimento, schermagliatori',
      ),
      rules: [
        house(
          'A hex is one pace across, and holds one unit. A unit faces a corner of its hex; its front is all that lies within 60 degrees of that.',
          'Un hexagone mesure un pas et contient une seule unité. Une unité fait face à un sommet de son hexagone ; son front est tout ce qui se trouve à 60 degrés ou moins de cette direction.',
          'Un esagono misura un passo e contiene una sola unità. Un’unità guarda un vertice del suo esagono; il suo fronte è tutto ciò che sta entro 60 gradi da quella direzione.',
        ),
        printed(
          'Battalions, with or without light infantry, form brigades. Each brigade has a brigadier, who answers to a divisional commander.',
          'Les bataillons, avec ou sans infanterie légère, forment des brigades. Chacune a son brigadier, qui relève d’un divisionnaire.',
          'I battaglioni, con o senza fanteria leggera, formano brigate. Ognuna ha un generale di brigata, che risponde a un generale di divisione.',
        ),
        house(
          'Cavalry and batteries join brigades too. “Troops” are all units but commanders.',
          'La cavalerie et les batteries s’y rattachent aussi. Les « troupes » sont toutes les unités sauf les commandants.',
          'Anche cavalleria e batterie fanno parte delle brigate. Le «truppe» sono tutte le unità tranne i comandanti.',
        ),
        printed(
          'A unit’s strength is counted in elements. Its losses add up through the whole battle, and each full lot of them costs an element.',
          'L’effectif d’une unité se compte en éléments. Ses pertes s’additionnent pendant toute la bataille, et chaque tranche complète lui coûte un élément.',
          'La forza di un’unità si conta in elementi. Le sue perdite si sommano per tutta la battaglia, e ogni quota completa le costa un elemento.',
        ),
        house(
          'A unit is removed with its last element.',
          'Une unité disparaît avec son dernier élément.',
          'Un’unità è rimossa con il suo ultimo elemento.',
        ),
      ],
      tables: { elements: 'plain', lossesPerElement: 'plain' },
      events: ['effect.losses', 'effect.suffers', 'effect.destroyed'],
      procedures: ['losses'],
    },
    {
      id: 'tests',
      title: worded('Tests and morale rolls', 'Tests et jets de moral', 'Test e tiri di morale'),
      keywords: worded(
        'd6, dice, die, check, modifier, quality, elite, veteran, militia, reaction test',
        'd6, dé, modificateur, qualité, élite, vétéran, milice, test de réaction',
        'd6, dado, prova, modificatore, qualità, élite, veterano, milizia, test di reazione',
      ),
      rules: [
        printed(
          'A test is one die, which with its modifiers must reach the number needed. A commander’s order test goes by his quality; a unit’s reaction test goes by its cohesion.',
          'Un test se fait avec un dé qui, modificateurs compris, doit atteindre le seuil. Le test d’ordre d’un commandant dépend de sa qualité ; le test de réaction d’une unité, de sa cohésion.',
          'Un test è un dado che, con i suoi modificatori, deve raggiungere il valore richiesto. Il test d’ordine di un comandante dipende dalla sua qualità; il test di reazione di un’unità, dalla sua coesione.',
        ),
        printed(
          `A brigadier tests at ${plus('orderTest_divisional')} if his own divisional commander is near.`,
          `Un brigadier teste à ${plus('orderTest_divisional')} si son propre divisionnaire est proche.`,
          `Un generale di brigata tira con ${plus('orderTest_divisional')} se il suo generale di divisione è vicino.`,
        ),
        house(
          `Near means within ${paces('within_divisional')}.`,
          `Proche veut dire à ${pas('within_divisional')} au plus.`,
          `Vicino significa entro ${passi('within_divisional')}.`,
        ),
        printed(
          'A morale roll is one die less another, with the modifiers for the unit’s cohesion, morale and order. It settles impacts and cohesion tests.',
          'Un jet de moral est un dé moins un autre, avec les modificateurs de cohésion, de moral et d’ordre de l’unité. Il tranche les impacts et les tests de cohésion.',
          'Un tiro di morale è un dado meno un altro, con i modificatori per coesione, morale e ordine dell’unità. Decide gli urti e i test di coesione.',
        ),
      ],
      tables: {
        ...{ orderTest: 'needs', 'orderTest.divisional': 'signed' },
        ...{ reactionTest: 'needs', 'reactionTest.lightInfantry': 'signed', 'reactionTest.commander': 'signed' },
        ...{ morale: 'signed', 'morale.holds': 'needs', dice: 'dice' },
      },
      procedures: ['order', 'reaction'],
    },
    {
      id: 'markers',
      title: worded('Morale and disorder', 'Moral et désordre', 'Morale e disordine'),
      keywords: worded(
        'disordered, disorganised, disorganized, disrupted, wavering, shaken, hesitant, status, marker',
        'désorganisé, ébranlé, hésitant, état, marqueur',
        'disorganizzato, scosso, esitante, stato, segnalino',
      ),
      rules: [
        printed(
          'Morale falls by steps: from steady to hesitant, with a green marker, and then to shaken, with a yellow one.',
          'Le moral baisse par crans : de ferme à hésitante, avec un marqueur vert, puis à ébranlée, avec un jaune.',
          'Il morale scende per gradi: da salda a esitante, con un segnalino verde, e poi a scossa, con uno giallo.',
        ),
        house(
          'The last step is the rout, with a red marker.',
          'Le dernier cran est la déroute, avec un marqueur rouge.',
          'L’ultimo grado è la rotta, con un segnalino rosso.',
        ),
        inferred(
          'Whatever its morale, a unit may be disorganised. It then gets no benefit from its formation.',
          'Quel que soit son moral, une unité peut être désorganisée. Elle ne tire alors aucun avantage de sa formation.',
          'Qualunque sia il suo morale, un’unità può essere disorganizzata. Allora non trae alcun vantaggio dalla sua formazione.',
        ),
        house(
          'It keeps that formation’s speed, is as easy to hit, and stays disorganised until it re-forms.',
          'Elle en garde la vitesse, reste aussi facile à toucher, et demeure désorganisée tant qu’elle ne s’est pas reformée.',
          'Ne conserva la velocità, resta altrettanto facile da colpire, e rimane disorganizzata finché non si riordina.',
        ),
      ],
      events: ['effect.morale', 'effect.disorganised'],
    },
    {
      id: 'turn',
      title: worded('Sequence of play', 'Séquence de jeu', 'Sequenza di gioco'),
      keywords: worded(
        'turn, turn order, turn sequence, phase, round, initiative, who goes first',
        'tour, ordre du tour, phase, initiative, qui commence',
        'turno, ordine del turno, fase, iniziativa, chi comincia',
      ),
      rules: [
        house(
          'First, both sides give orders in secret. They are shown together, and tested: brigades, then chargers, then the rest.',
          'D’abord, les deux camps donnent leurs ordres en secret. On les révèle ensemble, puis on les teste : les brigades, les unités qui chargent, puis les autres.',
          'Per prima cosa le due parti danno gli ordini in segreto. Si rivelano insieme e si verificano: le brigate, poi chi carica, poi gli altri.',
        ),
        house('Then come the charges.', 'Viennent ensuite les charges.', 'Poi vengono le cariche.'),
        house(
          'Each side throws a die for the initiative, and again on a tie. The loser makes all its moves, and then the winner.',
          'Chaque camp lance un dé d’initiative, et relance en cas d’égalité. Le perdant fait tous ses mouvements, puis le gagnant.',
          'Ogni parte tira un dado per l’iniziativa, e ritira in caso di parità. Chi perde fa tutti i suoi movimenti, poi chi vince.',
        ),
        house(
          'The sides fire in the same order. Losses are taken only when both have fired.',
          'Les camps tirent dans le même ordre. Les pertes ne s’appliquent que lorsque tous deux ont tiré.',
          'Le parti sparano nello stesso ordine. Le perdite si applicano solo quando hanno sparato entrambe.',
        ),
        house(
          'Last, units recover, rally or flee.',
          'Enfin, les unités se remettent, se rallient ou fuient.',
          'Infine le unità si riprendono, si radunano o fuggono.',
        ),
      ],
      events: ['event.turn', 'act.initiative', 'roll.initiative', 'effect.rollAgain', 'effect.initiative'],
      procedures: ['initiative'],
    },
  ],
};

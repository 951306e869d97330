import { type Chapter, count, house, worded } from '../../../engine/contracts/reference.ts';
import { paces, pas, passi } from './paces.ts';

export const movement: Chapter = {
  title: worded('Movement', 'Le mouvement', 'Il movimento'),
  articles: [
    {
      id: 'moves',
      title: worded('Moves and formations', 'Mouvements et formations', 'Movimenti e formazioni'),
      keywords: worded(
        'movement, movement allowance, allowance, movement rate, speed, how far, wheel, pivot, about face, limber, unlimber, interpenetration, square, column, line',
        'déplacement, capacité de mouvement, potentiel, vitesse, conversion, pivot, demi-tour, atteler, dételer, interpénétration, carré, colonne, ligne',
        'capacità di movimento, muovere, velocità, conversione, rotazione, dietrofront, traino, interpenetrazione, quadrato, colonna, linea',
      ),
      rules: [
        house(
          `Each turn a unit has the paces of its formation. A step goes to either hex in front of it, and turning by 60 degrees costs ${paces('move_turn')}.`,
          `À chaque tour, une unité dispose des pas de sa formation. Elle avance dans l’un des deux hexagones de son front, et pivoter de 60 degrés coûte ${pas('move_turn')}.`,
          `In ogni turno un’unità ha i passi della sua formazione. Avanza in uno dei due esagoni di fronte, e ruotare di 60 gradi costa ${passi('move_turn')}.`,
        ),
        house(
          'Changing formation takes {move_drill}% of a move, and so does re-forming, which ends disorder. What is left carries over to the new formation in proportion, rounded down.',
          'Changer de formation prend {move_drill} % du mouvement, tout comme se reformer, ce qui met fin au désordre. Le reste se reporte en proportion sur la nouvelle formation, arrondi en dessous.',
          'Cambiare formazione richiede il {move_drill}% del movimento, come pure riordinarsi, che pone fine al disordine. Il resto passa in proporzione alla nuova formazione, arrotondato per difetto.',
        ),
        house(
          'Infantry forms line, assault column, march column or square. Cavalry forms line or march column. Guns are limbered or unlimbered.',
          'L’infanterie se forme en ligne, en colonne d’assaut, en colonne de marche ou en carré. La cavalerie, en ligne ou en colonne de marche. Les pièces sont attelées ou en batterie.',
          'La fanteria si dispone in linea, in colonna d’attacco, in colonna di marcia o in quadrato. La cavalleria, in linea o in colonna di marcia. I pezzi sono al traino o in batteria.',
        ),
        house(
          'A unit may pass through friends, but not stop on one. Only a charge may enter a hex next to enemy troops, even routed ones.',
          'Une unité peut traverser des amis, mais pas s’arrêter sur eux. Seule une charge peut entrer dans un hexagone voisin de troupes ennemies, même en déroute.',
          'Un’unità può attraversare gli amici, ma non fermarsi su di loro. Solo una carica può entrare in un esagono adiacente a truppe nemiche, anche se in rotta.',
        ),
        house(
          'A move may be made in parts. A unit that has charged, been struck or formed square against a charge has no move that turn.',
          'Un mouvement peut se faire en plusieurs fois. Une unité qui a chargé, subi un impact ou formé le carré face à une charge n’a pas de mouvement à ce tour.',
          'Un movimento si può fare a più riprese. Un’unità che ha caricato, subito un urto o formato il quadrato contro una carica non muove in quel turno.',
        ),
        house(
          'A brigade may advance, wheel or deploy as one, keeping its shape. Each unit pays as if it had moved alone; those under Hold, and unlimbered guns, stay behind.',
          'Une brigade peut avancer, converser ou se déployer d’un bloc, en gardant sa disposition. Chaque unité paie comme si elle bougeait seule ; celles qui ont l’ordre Tenir et les pièces en batterie restent en arrière.',
          'Una brigata può avanzare, convergere o spiegarsi in blocco, mantenendo la sua forma. Ogni unità paga come se muovesse da sola; quelle con l’ordine Tenere e i pezzi in batteria restano indietro.',
        ),
      ],
      tables: { paces: 'plain', move: 'plain' },
      events: [
        ...['act.move', 'act.turn', 'act.form', 'act.reform', 'act.advance', 'act.wheel', 'act.deploy'],
        ...['event.reaches', 'event.turns'],
      ],
    },
    {
      id: 'commanders',
      title: worded('Commanders', 'Les commandants', 'I comandanti'),
      keywords: worded(
        'general, leader, officer, brigadier, HQ, CinC, staff',
        'général, chef, officier, brigadier, QG, état-major',
        'generale, capo, ufficiale, QG, stato maggiore',
      ),
      rules: [
        house(
          `A commander needs no order, moves ${paces('paces_commander')} and turns for nothing. He hinders no enemy, takes no objective and cannot be harmed.`,
          `Un commandant n’a pas besoin d’ordre, fait ${pas('paces_commander')} et pivote gratuitement. Il ne gêne pas l’ennemi, ne prend aucun objectif et ne peut être atteint.`,
          `Un comandante non ha bisogno di ordini, fa ${passi('paces_commander')} e ruota gratis. Non ostacola il nemico, non prende obiettivi e non può essere colpito.`,
        ),
        house(
          'If enemy troops, or any that recoil, charge or flee, stop in his hex, he gives way to the nearest free one, toward his own edge.',
          'Si des troupes ennemies, ou toute troupe qui recule, charge ou fuit, s’arrêtent dans son hexagone, il passe dans l’hexagone libre le plus proche, vers son bord.',
          'Se truppe nemiche, o truppe qualsiasi che arretrano, caricano o fuggono, si fermano nel suo esagono, si sposta in quello libero più vicino, verso il proprio lato.',
        ),
        house(
          'A brigadier leaves the battle with his last unit, and a divisional commander with his side’s last.',
          'Un brigadier quitte la bataille avec sa dernière unité, et un divisionnaire avec la dernière de son camp.',
          'Un generale di brigata lascia la battaglia con la sua ultima unità, e un generale di divisione con l’ultima della sua parte.',
        ),
      ],
    },
    {
      id: 'ground',
      title: worded('Ground and cover', 'Terrain et couvert', 'Terreno e copertura'),
      keywords: worded(
        'terrain, going, rough, woods, forest, town, village, river, stream, road, obstacle',
        'abri, terrain difficile, bois, forêt, village, rivière, ruisseau, route, obstacle',
        'riparo, terreno difficile, bosco, foresta, villaggio, fiume, ruscello, strada, ostacolo',
      ),
      rules: [
        house(
          `A difficult hex or hexside costs ${paces('move_difficult')}, and disorganises infantry in line and all cavalry. Where several goings combine the worst counts, once.`,
          `Un hexagone ou un côté difficile coûte ${pas('move_difficult')}, et désorganise l’infanterie en ligne et toute cavalerie. Quand plusieurs difficultés se combinent, la pire compte, une seule fois.`,
          `Un esagono o un lato difficile costa ${passi('move_difficult')}, e disorganizza la fanteria in linea e ogni cavalleria. Se più difficoltà si sommano conta la peggiore, una sola volta.`,
        ),
        house(
          'Ground for infantry only is difficult, and closed to horse and guns.',
          'Un terrain réservé à l’infanterie est difficile, et fermé à la cavalerie et aux canons.',
          'Un terreno per sola fanteria è difficile, e chiuso a cavalleria e cannoni.',
        ),
        house(
          'Along a road, all ground but water is easy for a march column, limbered guns and commanders, and anyone crosses a hedge, wall or stream freely.',
          'Le long d’une route, tout terrain sauf l’eau est facile pour une colonne de marche, des pièces attelées ou un commandant, et chacun franchit librement haies, murs et ruisseaux.',
          'Lungo una strada ogni terreno tranne l’acqua è facile per una colonna di marcia, pezzi al traino e comandanti, e chiunque supera liberamente siepi, muri e ruscelli.',
        ),
        house(
          'Cover helps against fire and in an impact. A hedge or wall covers the hex behind it, from that side only.',
          'Le couvert aide contre le tir et à l’impact. Une haie ou un mur couvre l’hexagone situé derrière, de ce côté seulement.',
          'La copertura aiuta contro il fuoco e nell’urto. Una siepe o un muro copre l’esagono retrostante, solo da quel lato.',
        ),
      ],
      tables: { terrain: 'plain', obstacle: 'plain', hexside: 'plain' },
    },
    {
      id: 'sight',
      title: worded('Line of sight', 'Ligne de vue', 'Linea di vista'),
      keywords: worded(
        'LOS, LOF, line of fire, visibility, see, blocked, masked, height, elevation, hill, overhead fire',
        'LDV, LOS, ligne de tir, visibilité, voir, masqué, hauteur, altitude, colline',
        'LDV, LOS, linea di tiro, visibilità, visuale, vedere, altezza, quota, collina',
      ),
      rules: [
        house(
          `Sight is blocked by ground higher than both ends. A hill stands ${count('sight_hill', 'level')} above its hex.`,
          `La vue est bloquée par un terrain plus haut que les deux extrémités. Une colline s’élève de ${count('sight_hill', 'niveau', 'niveaux')} au-dessus de son hexagone.`,
          `La vista è bloccata da un terreno più alto di entrambe le estremità. Una collina si alza di ${count('sight_hill', 'livello', 'livelli')} sul suo esagono.`,
        ),
        house(
          'Some cover blocks it too, unless either end stands above that hex. Troops of both sides mask fire in the same way.',
          'Certains couverts la bloquent aussi, sauf si une extrémité domine leur hexagone. Les troupes des deux camps masquent le tir de la même façon.',
          'Anche certe coperture la bloccano, a meno che un’estremità sia più alta del loro esagono. Le truppe delle due parti mascherano il fuoco allo stesso modo.',
        ),
        house(
          'A line that runs along a hexside needs only one of the two hexes clear.',
          'Pour une ligne qui longe un côté d’hexagone, il suffit que l’un des deux hexagones soit dégagé.',
          'Per una linea che corre lungo un lato basta che sia libero uno dei due esagoni.',
        ),
      ],
      tables: { sight: 'plain' },
    },
  ],
};

import { type Chapter, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const basics: Chapter = {
  title: worded('The basics', 'Les bases', 'Le basi'),
  articles: [
    {
      id: 'tests',
      title: worded('Figures and tests', 'Figurines et jets', 'Figure e prove'),
      keywords: worded(
        'D10, die, values, characteristics, scale, centimetres, zero',
        'D10, dé, valeurs, caractéristiques, échelle, centimètres, zéro',
        'D10, dado, valori, caratteristiche, scala, centimetri, zero',
      ),
      rules: [
        inferred(
          'A figure has five values: agility, close combat, shooting, defence and morale. A test is a D10 at or under one of them.',
          'Une figurine a cinq valeurs : agilité, corps à corps, tir, défense et moral. Un jet réussit si le D10 ne dépasse pas la valeur.',
          'Una figura ha cinque valori: agilità, corpo a corpo, tiro, difesa e morale. Una prova riesce se il D10 non supera il valore.',
        ),
        inferred(
          'In a test the face 0 counts as ten, and always fails. In shooting or close combat it is a fumble. On a table the die reads 0 to 9, and less counts as 0.',
          'Dans un jet, la face 0 vaut dix et rate toujours. Au tir ou au corps à corps, c’est un échec critique. Sur une table le dé se lit de 0 à 9, et moins vaut 0.',
          'In una prova la faccia 0 vale dieci e fallisce sempre. Nel tiro o nel corpo a corpo è un fallimento critico. Su una tabella il dado va da 0 a 9, e meno vale 0.',
        ),
        house(
          'A regular soldier has {values_regular} in each value. A hex is 2.5 cm across and holds one figure or vehicle. Distances are rounded down to hexes.',
          'Un soldat ordinaire a {values_regular} dans chaque valeur. Un hexagone fait 2,5 cm et contient une figurine ou un véhicule. Les distances s’arrondissent à l’hexagone inférieur.',
          'Un soldato comune ha {values_regular} in ogni valore. Un esagono misura 2,5 cm e contiene una figura o un veicolo. Le distanze si arrotondano per difetto agli esagoni.',
        ),
      ],
      tables: { values: 'plain', dice: 'dice' },
    },
    {
      id: 'turn',
      title: worded('The turn and action points', 'Le tour et les points d’action', 'Il turno e i punti azione'),
      keywords: worded(
        'activation, sequence of play, AP, initiative, pass',
        'activation, séquence de jeu, PA, initiative, passer',
        'attivazione, sequenza di gioco, PA, iniziativa, passare',
      ),
      rules: [
        house(
          'The sides alternate, each activating one figure or vehicle that has not yet acted. The turn ends when all have. The sides take it in turns to begin.',
          'Les camps alternent, chacun activant une figurine ou un véhicule qui n’a pas encore agi. Le tour finit quand tous ont agi. Les camps commencent à tour de rôle.',
          'Le parti si alternano, attivando ciascuna una figura o un veicolo che non ha ancora agito. Il turno finisce quando tutti hanno agito. Le parti cominciano a turno.',
        ),
        inferred(
          'An activation has {points_activation} action points.',
          'Une activation donne {points_activation} points d’action.',
          'Un’attivazione dà {points_activation} punti azione.',
        ),
        house(
          'A side may leave all the rest where they are, and each figure then keeps a point. Those who must run for cover or out of a fire still do.',
          'Un camp peut laisser tous les autres sur place, et chaque figurine garde alors un point. Ceux qui doivent courir à couvert ou fuir un incendie le font quand même.',
          'Una parte può lasciare tutti gli altri dove sono, e ogni figura tiene allora un punto. Chi deve correre al riparo o fuggire da un incendio lo fa comunque.',
        ),
      ],
      tables: { points: 'plain' },
      events: ['event.turn', 'act.pass', 'act.end', 'act.marker'],
    },
    {
      id: 'movement',
      title: worded('Movement', 'Mouvement', 'Movimento'),
      keywords: worded(
        'allowance, walk, run, crawl, prone, lie down, stand up',
        'allure, marcher, courir, ramper, se coucher, se relever',
        'andatura, camminare, correre, strisciare, stendersi, alzarsi',
      ),
      rules: [
        printed(
          'A move is {move_foot} cm if all of it is in the clear, and otherwise as many centimetres as the figure’s agility.',
          'Un mouvement fait {move_foot} cm s’il reste en terrain clair, sinon autant de centimètres que l’agilité de la figurine.',
          'Un movimento è di {move_foot} cm se resta su terreno sgombro, altrimenti di tanti centimetri quanta è l’agilità della figura.',
        ),
        house(
          'A figure makes up to {move_moves} moves in an activation, each of at least one hex. He passes through friends, but not through enemies or markers.',
          'Une figurine fait jusqu’à {move_moves} mouvements par activation, chacun d’un hexagone au moins. Elle traverse ses amis, mais ni les ennemis ni les marqueurs.',
          'Una figura fa fino a {move_moves} movimenti per attivazione, ciascuno di almeno un esagono. Attraversa gli amici, ma non i nemici né i segnalini.',
        ),
        house(
          'A man who lies down crawls one hex a move. One who is wounded, stunned or knocked down on his way stops there.',
          'Un homme couché rampe d’un hexagone par mouvement. Blessé, sonné ou jeté à terre en chemin, il s’arrête là.',
          'Un uomo a terra striscia di un esagono per movimento. Ferito, stordito o buttato a terra lungo la via, si ferma lì.',
        ),
      ],
      tables: { move: 'plain' },
      events: [
        'act.move',
        'act.carryOn',
        'act.lie',
        'act.stand',
        'event.reaches',
        'effect.arrives',
        'effect.stopsShort',
      ],
    },
    {
      id: 'horses',
      title: worded('Horses', 'Chevaux', 'Cavalli'),
      keywords: worded(
        'cavalry, rider, mount, dismount',
        'cavalerie, cavalier, monté, pied à terre',
        'cavalleria, cavaliere, montare, smontare',
      ),
      rules: [
        printed(
          'A rider’s move is {move_mounted} cm in the clear, and otherwise {move_horse} times his agility. His shots are hampered.',
          'Un cavalier avance de {move_mounted} cm en terrain clair, sinon de {move_horse} fois son agilité. Il est gêné pour tirer.',
          'Un cavaliere avanza di {move_mounted} cm su terreno sgombro, altrimenti di {move_horse} volte la sua agilità. È impacciato nel tiro.',
        ),
        house(
          'He enters no building, cannot hide, and is never more than half hidden. His horse waits where he gets off or is knocked off, and he may mount it from the next hex.',
          'Il n’entre dans aucun bâtiment, ne peut pas se tapir, et n’est jamais caché à plus de moitié. Son cheval attend là où il en descend ou en tombe, et il peut y remonter depuis l’hexagone voisin.',
          'Non entra negli edifici, non può nascondersi, e non è mai nascosto per più di metà. Il cavallo aspetta dove ne scende o ne cade, e può rimontarvi dall’esagono accanto.',
        ),
      ],
      events: ['act.mount', 'act.dismount'],
    },
    {
      id: 'terrain',
      title: worded('Terrain, sight and cover', 'Terrain, vue et couvert', 'Terreno, vista e riparo'),
      keywords: worded(
        'LOS, line of sight, trench, hedge, wall, road, elevation',
        'LdV, ligne de vue, tranchée, haie, mur, route, altitude',
        'LdV, linea di vista, trincea, siepe, muro, strada, quota',
      ),
      rules: [
        house(
          'Of a hex’s terrain and obstacles, the worst going and the best cover count. A road is clear going, and opens the terrain that it crosses to all. Nobody enters water.',
          'Du terrain et des obstacles d’un hexagone, on retient la pire marche et le meilleur couvert. Une route est du terrain clair, et ouvre à tous le terrain qu’elle traverse. Personne n’entre dans l’eau.',
          'Tra terreno e ostacoli di un esagono contano la marcia peggiore e il riparo migliore. Una strada è terreno sgombro, e apre a tutti il terreno che attraversa. Nessuno entra in acqua.',
        ),
        house(
          'Any cover makes a target hard to see. Heavy cover hides more than half of him, and so does light cover if he lies down. A hedge or a wall counts if the fire crosses it into his hex.',
          'Tout couvert rend la cible peu visible. Un couvert solide la cache à plus de moitié, comme un couvert léger si elle est couchée. Une haie ou un mur compte si le tir le franchit pour entrer dans son hexagone.',
          'Ogni riparo rende il bersaglio poco visibile. Un riparo solido lo nasconde per più di metà, come uno leggero se è a terra. Una siepe o un muro conta se il fuoco lo attraversa per entrare nel suo esagono.',
        ),
        house(
          'Ground that is higher than both ends blocks sight. So do woods and buildings, even in ruins, unless one end stands above them. Figures and vehicles do not.',
          'Un terrain plus haut que les deux extrémités bloque la vue. De même les bois et les bâtiments, même en ruine, sauf si une extrémité les domine. Ni les figurines ni les véhicules ne la bloquent.',
          'Un terreno più alto di entrambi gli estremi blocca la vista. Così boschi ed edifici, anche in rovina, a meno che un estremo li domini. Figure e veicoli no.',
        ),
      ],
      tables: { terrain: 'plain', obstacle: 'plain', hexside: 'plain' },
    },
    {
      id: 'hiding',
      title: worded('Hiding and spotting', 'Se tapir et scruter', 'Nascondersi e avvistare'),
      keywords: worded(
        'marker, hidden, ambush, detect, night, dummy, concealment',
        'marqueur, caché, embuscade, repérer, nuit, leurre, scrutateur',
        'segnalino, nascosto, agguato, scoprire, notte, finto',
      ),
      rules: [
        house(
          'A figure in cover may hide, unless an enemy within {spot_watched} cm sees him, or he has fired in this activation. The enemy then sees a marker, which cannot be shot at and takes no objective.',
          'Une figurine à couvert peut se tapir, sauf si un ennemi la voit à {spot_watched} cm ou moins, ou si elle a tiré pendant cette activation. L’ennemi ne voit alors qu’un marqueur, sur lequel on ne tire pas et qui ne prend aucun objectif.',
          'Una figura al riparo può nascondersi, a meno che un nemico la veda entro {spot_watched} cm o abbia sparato in questa attivazione. Il nemico vede allora un segnalino, a cui non si spara e che non prende obiettivi.',
        ),
        printed(
          'To spot it, a D10 must be at or under the difficulty. At night {spot_night} is added to the die.',
          'Pour le repérer, le D10 ne doit pas dépasser la difficulté. La nuit, on ajoute {spot_night} au dé.',
          'Per avvistarlo il D10 non deve superare la difficoltà. Di notte si aggiunge {spot_night} al dado.',
        ),
        inferred(
          'The difficulty is the lowest line that applies. A marker is near within {spot_within} cm.',
          'La difficulté est la plus basse des lignes qui s’appliquent. Un marqueur est proche jusqu’à {spot_within} cm.',
          'La difficoltà è la riga più bassa che si applica. Un segnalino è vicino entro {spot_within} cm.',
        ),
        house(
          'A marker is revealed when it attacks, moves in the open in an enemy’s sight, has an enemy beside it, is caught in a blast, or shows itself. It is night whenever a scenario limits sight.',
          'Un marqueur est révélé quand il attaque, bouge à découvert en vue d’un ennemi, a un ennemi au contact, est pris dans une explosion, ou se montre. Il fait nuit dès qu’un scénario limite la vue.',
          'Un segnalino è rivelato quando attacca, muove allo scoperto in vista di un nemico, ha un nemico accanto, è preso in un’esplosione, o si mostra. È notte ogni volta che uno scenario limita la vista.',
        ),
      ],
      tables: { spot: 'plain' },
      events: ['act.hide', 'act.emerge', 'act.spot', 'roll.spot', 'event.dummy'],
      procedures: ['spot'],
    },
    {
      id: 'morale',
      title: worded('Morale', 'Moral', 'Morale'),
      keywords: worded(
        'panic, nerve, flee, rout, withdrawal, break point',
        'panique, flancher, fuite, déroute, retraite',
        'panico, paura, fuga, rotta, ritirata',
      ),
      rules: [
        house(
          'A figure tests morale when a friend within {morale_witness} cm goes out, or when a table says so. On a failure he loses any point that he kept, and spends his next activation running for cover.',
          'Une figurine teste son moral quand un ami à {morale_witness} cm ou moins est mis hors de combat, ou quand une table le demande. En cas d’échec elle perd le point gardé, et passe sa prochaine activation à courir à couvert.',
          'Una figura prova il morale quando un amico entro {morale_witness} cm va fuori combattimento, o quando lo dice una tabella. Se fallisce perde il punto tenuto, e passa la prossima attivazione a correre al riparo.',
        ),
        house(
          'He runs to cover that is no nearer to the enemy and has none beside it, or stays if he is in such cover. With none in reach, he gets as far away as he can. Until then he holds no objective.',
          'Elle court vers un couvert qui n’est pas plus près de l’ennemi et n’en a aucun au contact, ou reste si elle y est déjà. Faute de couvert, elle s’éloigne au plus loin. D’ici là elle ne tient aucun objectif.',
          'Corre a un riparo che non sia più vicino al nemico e non ne abbia accanto, o resta se vi si trova già. Se non ce n’è, si allontana il più possibile. Fino ad allora non tiene obiettivi.',
        ),
        house(
          'A side that has lost {morale_losses} per cent of its figures and vehicles tests its best morale as each turn begins, and withdraws on a failure.',
          'Un camp qui a perdu {morale_losses} pour cent de ses figurines et véhicules teste son meilleur moral au début de chaque tour, et se retire en cas d’échec.',
          'Una parte che ha perso il {morale_losses} per cento di figure e veicoli prova il suo miglior morale all’inizio di ogni turno, e si ritira se fallisce.',
        ),
      ],
      tables: { morale: 'plain' },
      events: ['roll.morale', 'roll.resolve', 'act.flee', 'act.resolve', 'effect.shaken', 'effect.withdraws'],
      procedures: ['morale'],
    },
    {
      id: 'prices',
      title: worded('Buying a force', 'Acheter une force', 'Comprare una forza'),
      keywords: worded(
        'cost, points value, army list, budget',
        'coût, budget, liste d’armée',
        'costo, punteggio, lista d’armata',
      ),
      rules: [
        printed(
          'Each weapon and vehicle has its price in the lists. A mine costs {price_mine}.',
          'Chaque arme et chaque véhicule a son prix dans les listes. Une mine coûte {price_mine}.',
          'Ogni arma e ogni veicolo ha il suo prezzo nelle liste. Una mina costa {price_mine}.',
        ),
        house(
          'A figure costs {price_figure}, and {price_value} for each point of a value above a regular’s, up to 7. A horse costs {price_horse}.',
          'Une figurine coûte {price_figure}, plus {price_value} par point de valeur au-dessus de l’ordinaire, jusqu’à 7. Un cheval coûte {price_horse}.',
          'Una figura costa {price_figure}, più {price_value} per ogni punto di valore sopra la norma, fino a 7. Un cavallo costa {price_horse}.',
        ),
        inferred(
          'A vehicle comes with its crew. Its weapons are bought as well.',
          'Un véhicule vient avec son équipage. Ses armes s’achètent en plus.',
          'Un veicolo arriva col suo equipaggio. Le sue armi si comprano a parte.',
        ),
      ],
      tables: { price: 'plain' },
    },
  ],
};

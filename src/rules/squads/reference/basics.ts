import { type Chapter, count, house, inferred, worded } from '../../../engine/contracts/reference.ts';

export const basics: Chapter = {
  title: worded('The basics', 'Les bases', 'Le basi'),
  articles: [
    {
      id: 'turn',
      title: worded('The sequence of play', 'La séquence de jeu', 'La sequenza di gioco'),
      keywords: worded(
        'phases, turn, prep fire, advancing fire, order of play',
        'phases, tour, tir de préparation, tir avancé, ordre du jeu',
        'fasi, turno, fuoco preparatorio, ordine di gioco',
      ),
      rules: [
        inferred(
          'Each side’s turn runs: rally, preparatory fire, movement, the enemy’s defensive fire, advancing fire, rout, advance, close combat.',
          'Le tour de chaque camp se déroule ainsi : ralliement, tir de préparation, mouvement, tir défensif de l’ennemi, tir avancé, déroute, avance, corps à corps.',
          'Il turno di ogni parte è: recupero, fuoco preparatorio, movimento, fuoco difensivo del nemico, fuoco in avanzata, fuga, avanzata, corpo a corpo.',
        ),
        inferred(
          'A unit fires once in each side’s turn. Preparatory fire forbids movement, but not the advance.',
          'Une unité tire une fois pendant le tour de chaque camp. Le tir de préparation interdit le mouvement, mais pas l’avance.',
          'Un’unità spara una volta nel turno di ogni parte. Il fuoco preparatorio vieta il movimento, ma non l’avanzata.',
        ),
        house(
          'Both sides rally and rout in each turn, the side whose turn it is first.',
          'Les deux camps se rallient et fuient à chaque tour, en commençant par celui qui joue.',
          'Entrambe le parti recuperano e fuggono in ogni turno, prima quella di turno.',
        ),
      ],
      events: ['act.turn', 'event.turn'],
    },
    {
      id: 'units',
      title: worded(
        'Squads, leaders and machine guns',
        'Groupes, chefs et mitrailleuses',
        'Squadre, comandanti e mitragliatrici',
      ),
      keywords: worded(
        'counter, half-squad, support weapon, LMG, MMG, HMG, portage, stacking, stack',
        'pion, demi-groupe, arme de soutien, portage, empilement, pile',
        'pedina, mezza squadra, arma d’appoggio, trasporto, impilamento, pila',
      ),
      rules: [
        inferred(
          'A hex is 40 metres across. A squad has a firepower, a range and a morale, and a half-squad has half the firepower.',
          'Un hexagone fait 40 mètres. Un groupe a une puissance de feu, une portée et un moral ; un demi-groupe a la moitié de la puissance.',
          'Un esagono misura 40 metri. Una squadra ha potenza di fuoco, gittata e morale; una mezza squadra ha metà della potenza.',
        ),
        inferred(
          'A leader has a morale, and a modifier that helps the others in his hex. Only the best unbroken leader counts.',
          'Un chef a un moral, et un modificateur qui aide les autres dans son hexagone. Seul compte le meilleur chef non découragé.',
          'Un comandante ha un morale, e un modificatore che aiuta gli altri nel suo esagono. Conta solo il migliore non scompaginato.',
        ),
        inferred(
          `A machine gun has its own firepower and range. A squad carries ${count('portage_foot', 'portage point')} free, and loses a movement point for each more.`,
          `Une mitrailleuse a sa propre puissance et sa propre portée. Un groupe porte ${count('portage_foot', 'point de portage', 'points de portage')} sans gêne, et perd un point de mouvement par point en plus.`,
          `Una mitragliatrice ha potenza e gittata proprie. Una squadra porta ${count('portage_foot', 'punto di trasporto', 'punti di trasporto')} senza intralcio, e perde un punto movimento per ognuno in più.`,
        ),
        house(
          'A squad has up to two machine guns. They fire when it does, and are lost with it.',
          'Un groupe a jusqu’à deux mitrailleuses. Elles tirent avec lui, et sont perdues avec lui.',
          'Una squadra ha fino a due mitragliatrici. Sparano con essa, e si perdono con essa.',
        ),
        inferred(
          `A hex holds ${count('stack_units', 'unit')} of a side, at most {stack_squads} of them squads.`,
          `Un hexagone accueille ${count('stack_units', 'unité')} d’un camp, dont au plus {stack_squads} de type groupe.`,
          `Un esagono ospita ${count('stack_units', 'unità', 'unità')} di una parte, di cui al massimo {stack_squads} di tipo squadra.`,
        ),
        house(
          'Passengers take no room, and a move may pass through a hex that is full.',
          'Les passagers ne prennent pas de place, et un mouvement peut traverser un hexagone plein.',
          'I passeggeri non occupano posto, e una mossa può attraversare un esagono pieno.',
        ),
      ],
      tables: { usual: 'plain', weapon: 'plain', portage: 'plain', stack: 'plain' },
    },
    {
      id: 'movement',
      title: worded('Movement', 'Le mouvement', 'Il movimento'),
      keywords: worded(
        'movement points, MF, MP, allowance, road, uphill, stack',
        'points de mouvement, PM, capacité, route, montée',
        'punti movimento, PM, capacità, strada, salita',
      ),
      rules: [
        inferred(
          `A squad has ${count('allowance_foot', 'point')}, or {allowance_led} if a leader goes with it all the way. A leader has {allowance_leader}.`,
          `Un groupe a ${count('allowance_foot', 'point')}, ou {allowance_led} si un chef l’accompagne tout du long. Un chef en a {allowance_leader}.`,
          `Una squadra ha ${count('allowance_foot', 'punto', 'punti')}, o {allowance_led} se un comandante la accompagna per tutta la via. Un comandante ne ha {allowance_leader}.`,
        ),
        inferred(
          `A point pays for ${count('move_road', 'hex', 'hexes')} along a road. Uphill, a hex costs {move_uphill} times as much.`,
          `Un point paie ${count('move_road', 'hexagone')} le long d’une route. En montée, un hexagone coûte {move_uphill} fois plus.`,
          `Un punto paga ${count('move_road', 'esagono', 'esagoni')} lungo una strada. In salita un esagono costa {move_uphill} volte tanto.`,
        ),
        house(
          'Units of one hex that go alike may move together. Once they have set off they stay together, and their move ends when others are taken in hand. It cannot end where it began.',
          'Les unités d’un hexagone qui vont de la même façon peuvent bouger ensemble. Une fois parties, elles restent groupées, et leur mouvement finit quand on en prend d’autres. Il ne peut pas finir là où il a commencé.',
          'Le unità di un esagono che vanno allo stesso modo possono muovere insieme. Una volta partite restano unite, e la loro mossa finisce quando se ne prendono altre. Non può finire dove è iniziata.',
        ),
        inferred(
          'Only an advance or a charge enters an enemy’s hex.',
          'Seule une avance ou une charge entre dans un hexagone ennemi.',
          'Solo un’avanzata o una carica entra in un esagono nemico.',
        ),
        house(
          'A unit with points left may leave the map from its exit. Infantry and armour, whose trail could be fired on, must begin their move there.',
          'Une unité à qui il reste des points peut quitter la carte par sa sortie. L’infanterie et les blindés, dont la trace pourrait être visée, doivent y commencer leur mouvement.',
          'Un’unità con punti rimasti può lasciare la mappa dalla sua uscita. Fanteria e blindati, la cui traccia si potrebbe colpire, devono iniziare lì la mossa.',
        ),
      ],
      tables: { allowance: 'plain', 'move.road': 'plain', 'move.uphill': 'plain' },
      events: ['act.move', 'event.reaches', 'effect.stopsShort'],
    },
    {
      id: 'terrain',
      title: worded('Terrain and sight', 'Le terrain et la vue', 'Il terreno e la vista'),
      keywords: worded(
        'cover, terrain effects, TEM, line of sight, LOS, wheat, wall, hedge, foxhole',
        'couvert, effets du terrain, ligne de vue, LdV, blé, mur, haie, trou d’homme',
        'copertura, effetti del terreno, linea di vista, LdV, grano, muro, siepe, buca',
      ),
      rules: [
        inferred(
          'The target’s hex adds its figure to the dice of fire. Against a unit that is moving there, a figure for moving takes its place.',
          'L’hexagone de la cible ajoute sa valeur aux dés du tir. Contre une unité qui y bouge, la valeur en mouvement la remplace.',
          'L’esagono del bersaglio aggiunge il suo valore ai dadi del fuoco. Contro un’unità che vi muove, lo sostituisce il valore per il movimento.',
        ),
        inferred(
          'A hedge or a wall on the target’s hexside adds too, but not for riders.',
          'Une haie ou un mur sur le côté de l’hexagone visé s’ajoute aussi, sauf pour des cavaliers.',
          'Si aggiunge anche una siepe o un muro sul lato dell’esagono colpito, ma non per i cavalieri.',
        ),
        house(
          'It counts only if every line of fire crosses one, and not for wagons. Where a road crosses a hexside there is a gap to move through.',
          'Cela ne compte que si toutes les lignes de tir en traversent un, et pas pour les chariots. Là où une route coupe un côté d’hexagone, il y a un passage.',
          'Conta solo se ogni linea di tiro ne attraversa uno, e non per i carri. Dove una strada taglia un lato d’esagono c’è un varco.',
        ),
        house(
          'Open ground is terrain that has a figure for moving, with no obstacle that gives cover. Of a hex’s terrain and obstacles, the highest cost and the best cover count. Horses and vehicles enter buildings only by road, and nobody enters water.',
          'Le découvert est un terrain qui a une valeur en mouvement, sans obstacle qui abrite. Entre le terrain et les obstacles d’un hexagone, on prend le coût le plus haut et le meilleur couvert. Chevaux et véhicules n’entrent dans le bâti que par la route, et personne dans l’eau.',
          'Lo scoperto è un terreno che ha un valore per il movimento, senza ostacoli che riparino. Tra terreno e ostacoli di un esagono contano il costo più alto e la copertura migliore. Cavalli e mezzi entrano negli edifici solo su strada, e nessuno entra in acqua.',
        ),
        house(
          'Ground higher than both ends blocks sight. So do wheat, woods and buildings, unless one end stands above them; units do not. A hill hex stands {move_hill} above its elevation.',
          'Un terrain plus haut que les deux extrémités bloque la vue. Le blé, les bois et le bâti aussi, sauf si une extrémité les domine ; pas les unités. Une colline est à {move_hill} au-dessus de son altitude.',
          'Il terreno più alto di entrambi gli estremi blocca la vista. Così grano, boschi ed edifici, a meno che un estremo li sovrasti; le unità no. Una collina sta {move_hill} sopra la sua quota.',
        ),
      ],
      tables: { terrain: 'plain', obstacle: 'plain', hexside: 'plain', 'move.hill': 'plain' },
    },
  ],
};

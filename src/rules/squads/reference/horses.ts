import { type Chapter, count, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const horses: Chapter = {
  title: worded('Cavalry and vehicles', 'La cavalerie et les véhicules', 'La cavalleria e i mezzi'),
  articles: [
    {
      id: 'cavalry',
      title: worded('Horses', 'Les chevaux', 'I cavalli'),
      keywords: worded(
        'cavalry, riders, mount, dismount, horse holders',
        'cavalerie, cavaliers, monter, descendre, garde-chevaux',
        'cavalleria, cavalieri, montare, smontare, guardacavalli',
      ),
      rules: [
        inferred(
          `A horse has ${count('allowance_horse', 'point')}. Mounting and dismounting cost {move_mount} each.`,
          `Un cheval a ${count('allowance_horse', 'point')}. Monter et descendre coûtent {move_mount} chacun.`,
          `Un cavallo ha ${count('allowance_horse', 'punto', 'punti')}. Montare e smontare costano {move_mount} ciascuno.`,
        ),
        printed(
          `A unit may mount horses that are next to it. A horse carries ${count('portage_horse', 'portage point')}.`,
          `Une unité peut monter des chevaux qui lui sont adjacents. Un cheval porte ${count('portage_horse', 'point de portage', 'points de portage')}.`,
          `Un’unità può montare i cavalli che le sono accanto. Un cavallo porta ${count('portage_horse', 'punto di trasporto', 'punti di trasporto')}.`,
        ),
        printed(
          'Riders fire at {firepower_rider}%, except in a charge, and never use support weapons.',
          'Des cavaliers tirent à {firepower_rider} %, sauf dans une charge, et n’utilisent jamais d’armes de soutien.',
          'I cavalieri sparano al {firepower_rider}%, salvo in una carica, e non usano mai armi d’appoggio.',
        ),
        printed(
          `Fire at riders has ${plus('fire_rider')} on the dice, on top of all else.`,
          `Un tir sur des cavaliers a ${plus('fire_rider')} aux dés, en plus de tout le reste.`,
          `Il fuoco sui cavalieri ha ${plus('fire_rider')} ai dadi, oltre a tutto il resto.`,
        ),
        house(
          'Mounting begins a move, and dismounting ends one. The horses are held where their riders got down, and serve nobody else. An enemy who enters that hex while it is unguarded drives them off.',
          'Monter commence un mouvement, et descendre en termine un. Les chevaux restent là où leurs cavaliers sont descendus, et ne servent à personne d’autre. Un ennemi qui entre dans cet hexagone non gardé les disperse.',
          'Montare apre una mossa, e smontare la chiude. I cavalli restano dove sono scesi i cavalieri, e non servono a nessun altro. Un nemico che entra in quell’esagono incustodito li disperde.',
        ),
      ],
      tables: { 'move.mount': 'plain' },
      events: ['act.ride', 'effect.arrives', 'act.mount', 'act.dismount', 'effect.horsesLost'],
    },
    {
      id: 'charge',
      title: worded('The charge', 'La charge', 'La carica'),
      keywords: worded(
        'overrun, sabres, straight run, blown, nerve, impact',
        'débordement, sabre, course droite, essoufflé, sang-froid, choc',
        'travolgere, sciabole, corsa dritta, sfiancati, sangue freddo, urto',
      ),
      rules: [
        printed(
          `Riders charge in their movement phase, into open ground, foxholes, shell holes, wheat or wrecks. The last ${count('move_run', 'hex', 'hexes')} before the impact are a straight line, with no wood or gully.`,
          `Les cavaliers chargent pendant leur phase de mouvement, dans un découvert, des trous d’homme ou d’obus, du blé ou des épaves. Avant le choc, il faut ${count('move_run', 'hexagone')} en ligne droite, sans bois ni ravin.`,
          `I cavalieri caricano nella loro fase di movimento, su scoperto, buche, crateri, grano o relitti. Prima dell’urto servono ${count('move_run', 'esagono', 'esagoni')} in linea retta, senza boschi né forre.`,
        ),
        printed(
          `Their firepower counts {firepower_charge}%, except into wheat, and the roll has ${plus('fire_charge')} and their leader’s modifier.`,
          `Leur puissance compte {firepower_charge} %, sauf dans le blé, et le jet a ${plus('fire_charge')} et le modificateur de leur chef.`,
          `La loro potenza conta il {firepower_charge}%, salvo nel grano, e il tiro ha ${plus('fire_charge')} e il modificatore del comandante.`,
        ),
        inferred(
          'The target has its cover. A unit that is being charged must pass a morale check before it fires on the riders. Failure breaks nobody, but forbids the shot.',
          'La cible garde son couvert. Une unité chargée doit réussir un test de moral avant de tirer sur les cavaliers. L’échec ne décourage personne, mais interdit le tir.',
          'Il bersaglio ha la sua copertura. Un’unità caricata deve superare un controllo del morale prima di sparare sui cavalieri. Il fallimento non scompagina nessuno, ma vieta il tiro.',
        ),
        printed(
          'They may charge any number of times, but never one hex twice in a phase. Riders do not charge if they carry equipment, or in a phase in which they mount or dismount.',
          'Ils peuvent charger autant de fois qu’ils veulent, mais jamais deux fois le même hexagone dans une phase. Ils ne chargent pas s’ils portent du matériel, ni dans une phase où ils montent ou descendent.',
          'Possono caricare quante volte vogliono, ma mai due volte lo stesso esagono in una fase. Non caricano se portano equipaggiamento, né in una fase in cui montano o smontano.',
        ),
        printed(
          'Armour cannot be charged. To charge troops on it or in its hex, each rider first passes a morale check. Failure breaks nobody, but forbids the hex.',
          'On ne charge pas un blindé. Pour charger des troupes sur lui ou dans son hexagone, chaque cavalier réussit d’abord un test de moral. L’échec ne décourage personne, mais interdit l’hexagone.',
          'Un blindato non si carica. Per caricare truppe su di esso o nel suo esagono, ogni cavaliere supera prima un controllo del morale. Il fallimento non scompagina nessuno, ma vieta l’esagono.',
        ),
        printed(
          `In their side’s next turn the horses are blown: they have ${count('allowance_blown', 'point')}, and cannot charge. The turn after, they are fresh.`,
          `Au tour suivant de leur camp, les chevaux sont essoufflés : ils ont ${count('allowance_blown', 'point')}, et ne peuvent pas charger. Le tour d’après, ils sont frais.`,
          `Nel turno seguente della loro parte i cavalli sono sfiancati: hanno ${count('allowance_blown', 'punto', 'punti')}, e non possono caricare. Il turno dopo sono freschi.`,
        ),
        house(
          'The run follows a row of hexes, and may begin in the hex where the riders stand. A charge is their fire for the turn. They may ride on from the hex, or stay in it for a close combat.',
          'La course suit une rangée d’hexagones, et peut commencer là où se tiennent les cavaliers. Une charge est leur tir du tour. Ils peuvent ensuite continuer, ou rester dans l’hexagone pour un corps à corps.',
          'La corsa segue una fila di esagoni, e può iniziare dove stanno i cavalieri. Una carica è il loro fuoco del turno. Poi possono proseguire, o restare nell’esagono per un corpo a corpo.',
        ),
      ],
      tables: { 'move.run': 'plain' },
      events: ['act.charge', 'act.impact', 'roll.charge', 'roll.nerve', 'roll.dare', 'effect.frozen', 'effect.balks'],
      procedures: ['charge', 'nerve'],
    },
    {
      id: 'wagons',
      title: worded('Wagons', 'Les chariots', 'I carri'),
      keywords: worded(
        'convoy, horse-drawn transport, tow, limber, passengers, cart',
        'convoi, transport hippomobile, tracter, atteler, passagers, charrette',
        'convoglio, traino animale, trainare, avantreno, passeggeri, carretta',
      ),
      rules: [
        printed(
          'Wagons move as cavalry, but cross no wall or hedge, spend all their points to enter a wood, and never enter an enemy’s hex.',
          'Les chariots bougent comme la cavalerie, mais ne franchissent ni mur ni haie, dépensent tous leurs points pour entrer dans un bois, et n’entrent jamais chez l’ennemi.',
          'I carri muovono come la cavalleria, ma non passano muri né siepi, spendono tutti i punti per entrare in un bosco, e non entrano mai in un esagono nemico.',
        ),
        printed(
          'A wagon tows a gun, or carries a squad and its weapons; never both.',
          'Un chariot tracte un canon, ou porte un groupe et ses armes ; jamais les deux.',
          'Un carro traina un cannone, o porta una squadra e le sue armi; mai entrambi.',
        ),
        house(
          `It has ${count('allowance_wagon', 'point')}, and a leader may ride too. Loading begins its move and unloading ends it, for ${count('move_load', 'point')} each. One that has not moved can always unload. Passengers do not fire.`,
          `Il a ${count('allowance_wagon', 'point')}, et un chef peut aussi y monter. Charger commence son mouvement et décharger le termine, pour ${count('move_load', 'point')} chaque fois. S’il n’a pas bougé, il peut toujours décharger. Les passagers ne tirent pas.`,
          `Ha ${count('allowance_wagon', 'punto', 'punti')}, e può salirvi anche un comandante. Caricare apre la sua mossa e scaricare la chiude, per ${count('move_load', 'punto', 'punti')} ogni volta. Se non ha mosso, può sempre scaricare. I passeggeri non sparano.`,
        ),
        printed(
          `Fire at a wagon is resolved at once, and it gives no cover. The figure for moving in the open applies neither to it nor to its passengers, but cavalry’s ${plus('fire_rider')} does.`,
          `Un tir sur un chariot se résout immédiatement, et il n’abrite personne. La valeur du mouvement à découvert ne s’applique ni à lui ni à ses passagers, mais le ${plus('fire_rider')} de la cavalerie, si.`,
          `Il fuoco su un carro si risolve subito, ed esso non ripara nessuno. Il valore per il movimento allo scoperto non vale né per esso né per i passeggeri, ma il ${plus('fire_rider')} della cavalleria sì.`,
        ),
        printed(
          `K destroys it, and its passengers roll to survive. On a morale check it tests against {morale_wagon}, and loses ${count('morale_slowed', 'movement point')} for each point of failure.`,
          `K le détruit, et ses passagers lancent les dés pour survivre. Sur un test de moral, il teste contre {morale_wagon}, et perd ${count('morale_slowed', 'point de mouvement', 'points de mouvement')} par point d’échec.`,
          `K lo distrugge, e i passeggeri tirano per sopravvivere. In un controllo del morale tira contro {morale_wagon}, e perde ${count('morale_slowed', 'punto movimento', 'punti movimento')} per ogni punto di fallimento.`,
        ),
        house(
          'A passenger survives on {morale_survival} or less, and is broken.',
          'Un passager survit sur {morale_survival} ou moins, et il est découragé.',
          'Un passeggero sopravvive con {morale_survival} o meno, ed è scompaginato.',
        ),
        printed(
          'Two wagons that spend a whole turn in one hex may become one, with its full movement.',
          'Deux chariots qui passent un tour entier dans un hexagone peuvent n’en faire qu’un, avec tout son mouvement.',
          'Due carri che passano un intero turno in un esagono possono diventare uno solo, con tutto il suo movimento.',
        ),
        house(
          'The one that is worth more is kept, or else the loaded one. The other does not count as lost.',
          'On garde celui qui vaut le plus, ou sinon celui qui est chargé. L’autre ne compte pas comme perdu.',
          'Si tiene quello che vale di più, o altrimenti quello carico. L’altro non conta come perso.',
        ),
      ],
      tables: {
        'move.load': 'plain',
        'morale.wagon': 'plain',
        'morale.slowed': 'plain',
        'morale.survival': 'plain',
        'dice.survival': 'dice',
      },
      events: ['act.load', 'act.unload', 'act.merge', 'roll.wagon', 'roll.survival', 'effect.slowed'],
      procedures: ['wagon', 'survival'],
    },
    {
      id: 'armour',
      title: worded('Guns and armour', 'Canons et blindés', 'Cannoni e blindati'),
      keywords: worded(
        'tank, armoured car, anti-tank, AFV, wreck',
        'char, automitrailleuse, antichar, engin blindé, épave',
        'carro armato, autoblindo, anticarro, corazzato, relitto',
      ),
      rules: [
        house(
          'A gun moves only behind a wagon, and fires by itself. Within its range it kills an armoured vehicle on {armour_gun} or less. Its crew checks and rallies as a leader does.',
          'Un canon ne bouge que derrière un chariot, et tire seul. À sa portée, il détruit un blindé sur {armour_gun} ou moins. Ses servants testent et se rallient comme un chef.',
          'Un cannone muove solo dietro un carro, e spara da solo. Entro la sua gittata distrugge un blindato con {armour_gun} o meno. I serventi controllano e si riprendono come un comandante.',
        ),
        house(
          `An armoured vehicle has ${count('allowance_armour', 'point')}, at mounted costs, and fires by itself. It ignores all fire but a gun’s, and dies in close combat on {armour_melee} or less. It leaves a wreck.`,
          `Un blindé a ${count('allowance_armour', 'point')}, aux coûts des chevaux, et tire seul. Il ignore tout tir sauf celui d’un canon, et meurt au corps à corps sur {armour_melee} ou moins. Il laisse une épave.`,
          `Un blindato ha ${count('allowance_armour', 'punto', 'punti')}, ai costi dei cavalli, e spara da solo. Ignora ogni fuoco tranne quello di un cannone, e muore in corpo a corpo con {armour_melee} o meno. Lascia un relitto.`,
        ),
        house(
          'It may carry a squad and a leader, as a wagon does. They are fired on as infantry, along its trail.',
          'Il peut porter un groupe et un chef, comme un chariot. On leur tire dessus comme sur de l’infanterie, le long de sa trace.',
          'Può portare una squadra e un comandante, come un carro. Si spara loro come alla fanteria, lungo la sua traccia.',
        ),
      ],
      tables: { armour: 'plain', 'dice.gun': 'dice' },
      events: ['roll.gun'],
      procedures: ['gun'],
    },
  ],
};

import { type Chapter, count, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const fire: Chapter = {
  title: worded('Fire', 'Le tir', 'Il fuoco'),
  articles: [
    {
      id: 'fire',
      title: worded('Rolling to hit', 'Le jet pour toucher', 'Il tiro per colpire'),
      keywords: worded(
        'fire, shoot, shot, range, machine gun, machinegun, MG, LMG, HMG, rifle, small arms, automatic, burst, aim, sniper, rate of fire',
        'tir, feu, portée, mitrailleuse, fusil-mitrailleur, FM, fusil, automatique, rafale, viser, tireur d’élite, cadence',
        'fuoco, sparare, gittata, portata, mitragliatrice, mitra, fucile, automatica, raffica, mirare, cecchino',
      ),
      rules: [
        house(
          'Choose a face-up enemy that is in sight and in range.',
          'Choisissez un ennemi face visible, en vue et à portée.',
          'Scegli un nemico a faccia in su, in vista ed entro la gittata.',
        ),
        printed(
          'Throw on the shooter’s experience, adding or removing dice as the table says. Each die that reaches the target’s spotting value is a hit.',
          'Lancez à l’expérience du tireur, avec les dés en plus ou en moins du tableau. Chaque dé qui atteint la valeur de repérage de la cible est une touche.',
          'Tira sull’esperienza di chi spara, con i dadi in più o in meno della tabella. Ogni dado che raggiunge il valore di avvistamento del bersaglio è un colpo.',
        ),
        printed(
          `Further orders buy aims or bursts, but not both: at most ${count('limit_aims', 'aim')} ({limit_sniperAims} for a sniper), or ${count('limit_bursts', 'burst')}.`,
          `Des ordres en plus achètent des visées ou des rafales, jamais les deux : au plus ${count('limit_aims', 'visée')} ({limit_sniperAims} pour un tireur d’élite), ou ${count('limit_bursts', 'rafale')}.`,
          `Altri ordini comprano mire o raffiche, mai entrambe: al massimo ${count('limit_aims', 'mira', 'mire')} ({limit_sniperAims} per un cecchino), oppure ${count('limit_bursts', 'raffica', 'raffiche')}.`,
        ),
        house(
          `Only an automatic weapon fires bursts. Each aim throws ${count('precision_aim', 'die', 'dice')} again, as long as a miss is left to turn into a hit.`,
          `Seule une arme automatique tire en rafales. Chaque visée relance ${count('precision_aim', 'dé')}, tant qu’il reste un échec à changer en touche.`,
          `Solo un’arma automatica spara a raffica. Ogni mira fa ritirare ${count('precision_aim', 'dado', 'dadi')}, finché resta un fallimento da trasformare in colpo.`,
        ),
        printed(
          'A medium or heavy weapon adds hits of its own.',
          'Une arme moyenne ou lourde ajoute ses propres touches.',
          'Un’arma media o pesante aggiunge colpi propri.',
        ),
        house(
          'It adds them only if at least one die has hit.',
          'Elle ne les ajoute que si au moins un dé a touché.',
          'Li aggiunge solo se almeno un dado ha colpito.',
        ),
      ],
      tables: {
        precision: 'moreDice',
        'precision.aim': 'dice',
        spotting: 'needs',
        extraHits: 'signed',
        range: 'plain',
      },
      events: ['act.fire', 'roll.precision', 'roll.aim', 'strike.shot', 'effect.extraHits', 'effect.missed'],
      procedures: ['fire'],
    },
    {
      id: 'saves',
      title: worded('The fire zone and saves', 'Zone de tir et sauvegardes', 'Zona di fuoco e tiri salvezza'),
      keywords: worded(
        'saving throw, save, armour, armor, tank, anti-tank, AT, bazooka, penetration, damage, wound, casualties',
        'sauvegarde, jet de sauvegarde, svg, blindage, char, antichar, bazooka, pénétration, dégâts, blessure, pertes',
        'tiro salvezza, salvare, TS, corazza, carro armato, anticarro, bazooka, penetrazione, danni, ferita, perdite',
      ),
      rules: [
        printed(
          'Every group in the target’s zone takes all the hits. They are not shared out.',
          'Chaque groupe de la zone visée subit toutes les touches. Elles ne se répartissent pas.',
          'Ogni gruppo nella zona del bersaglio subisce tutti i colpi. Non si ripartiscono.',
        ),
        house(
          'An armoured vehicle ignores them, unless the weapon is anti-tank, or is heavy and not automatic. Fired at armour, an anti-tank weapon adds hits as a heavy one does.',
          'Un véhicule blindé les ignore, sauf si l’arme est antichar, ou lourde sans être automatique. Contre un blindé, une arme antichar ajoute les touches d’une arme lourde.',
          'Un veicolo corazzato li ignora, a meno che l’arma sia anticarro, oppure pesante e non automatica. Contro un corazzato, un’arma anticarro aggiunge i colpi di un’arma pesante.',
        ),
        printed(
          'Each group then throws on its own experience. Each die that reaches its save cancels one hit.',
          'Chaque groupe lance ensuite à sa propre expérience. Chaque dé qui atteint sa sauvegarde annule une touche.',
          'Ogni gruppo tira poi sulla propria esperienza. Ogni dado che raggiunge il suo valore di salvezza annulla un colpo.',
        ),
        inferred(
          'Infantry, characters and light weapons save on {save_inCover} in any cover. Medium and heavy weapons and soft vehicles get no better save from it.',
          'Fantassins, personnages et armes légères sauvegardent sur {save_inCover} sous toute couverture. Les armes moyennes et lourdes et les véhicules non blindés n’en sauvegardent pas mieux.',
          'Fanteria, personaggi e armi leggere si salvano con {save_inCover} in qualsiasi copertura. Armi medie e pesanti e veicoli non corazzati non ne traggono un tiro salvezza migliore.',
        ),
        printed(
          'Cavalry saves on {save_cavalry} in buildings, or among obstacles other than a wreck.',
          'Les cavaliers sauvegardent sur {save_cavalry} dans des bâtiments, ou parmi des obstacles autres qu’une épave.',
          'La cavalleria si salva con {save_cavalry} tra gli edifici, o tra ostacoli diversi da un relitto.',
        ),
        inferred(
          'An armoured vehicle, a group in a bunker, and one whose obstacle gives heavy armour have a second save: if hits remain, the dice that failed are thrown once more.',
          'Un blindé, un groupe dans un bunker ou sous le blindage lourd d’un obstacle ont une seconde sauvegarde : s’il reste des touches, les dés ratés sont relancés une fois.',
          'Un corazzato, un gruppo in un bunker o con la corazza pesante di un ostacolo hanno un secondo tiro salvezza: se restano colpi, i dadi falliti si ritirano una volta.',
        ),
        printed(
          'Read the hits that are left against the group’s state in the table of results.',
          'Croisez les touches restantes avec l’état du groupe dans le tableau des résultats.',
          'Incrocia i colpi rimasti con lo stato del gruppo nella tabella degli esiti.',
        ),
      ],
      tables: { save: 'needs', 'save.shield': 'moreDice', 'save.again': 'dice', result: 'plain' },
      events: ['effect.hits', 'effect.armourProof', 'roll.save', 'roll.saveAgain', 'effect.saved', 'effect.unsaved'],
      procedures: ['fire'],
    },
    {
      id: 'survival',
      title: worded('Survival tests', 'Tests de survie', 'Test di sopravvivenza'),
      keywords: worded(
        'morale check, morale test, break test, killed, destroyed, eliminated, knocked out, KIA',
        'test de moral, tué, détruit, éliminé, hors de combat',
        'test di morale, ucciso, distrutto, eliminato, fuori combattimento',
      ),
      rules: [
        printed(
          'A survival test is on morale. After fire it needs {survival_hits} for each unsaved hit; after a melee, {survival_melee} for each hit of the difference.',
          'Le test de survie se fait au moral. Après un tir, le seuil est de {survival_hits} par touche non sauvegardée ; après une mêlée, de {survival_melee} par touche d’écart.',
          'Il test di sopravvivenza è sul morale. Dopo il fuoco richiede {survival_hits} per ogni colpo non salvato; dopo una mischia, {survival_melee} per ogni colpo di scarto.',
        ),
        printed(
          'A group that fails is out of action, as is one that needs more than 3. A group that passes is shocked and must fall back; if it scored a 3, its owner may let it stand.',
          'Un groupe qui échoue est hors de combat, tout comme celui à qui il faudrait plus de 3. Un groupe qui réussit est choqué et doit décrocher ; s’il a fait un 3, son joueur peut le laisser en place.',
          'Un gruppo che fallisce è eliminato, come quello a cui servirebbe più di 3. Un gruppo che riesce è scosso e deve ripiegare; se ha fatto 3, il suo giocatore può lasciarlo dov’è.',
        ),
        inferred(
          'A vehicle that is put out of action leaves a wreck in its zone.',
          'Un véhicule mis hors de combat laisse une épave dans sa zone.',
          'Un veicolo eliminato lascia un relitto nella sua zona.',
        ),
      ],
      tables: { survival: 'plain' },
      events: ['roll.survival', 'effect.survived', 'effect.out', 'effect.wrecked', 'effect.stands'],
      procedures: ['survival'],
    },
    {
      id: 'fall-back',
      title: worded('Falling back', 'Décrocher', 'Ripiegare'),
      keywords: worded(
        'retreat, fall back, fallback, withdraw, retire, rout, flee, run away, cut off, surrender',
        'retraite, repli, se replier, recul, décrochage, déroute, fuite, fuir, encerclé, reddition',
        'ritirata, ritirarsi, ripiegamento, arretrare, rotta, fuga, fuggire, accerchiato, resa',
      ),
      rules: [
        house(
          'Groups fall back one by one, once every save has been made.',
          'Les groupes décrochent un par un, une fois toutes les sauvegardes faites.',
          'I gruppi ripiegano uno alla volta, dopo che sono stati fatti tutti i tiri salvezza.',
        ),
        printed(
          'Throw average dice, as many as the table gives. The best is the most zones that the group may cover.',
          'Lancez autant de dés moyens que l’indique le tableau. Le meilleur donne le nombre de zones que le groupe peut parcourir.',
          'Tira tanti dadi medi quanti ne dà la tabella. Il migliore è il numero massimo di zone che il gruppo può percorrere.',
        ),
        house(
          'Its owner must move it at least one zone if he can, and never closer to the enemy. Going does not slow it and roads do not help, but it keeps to zones that it could enter in a move, and tests any mines.',
          'Son joueur doit le déplacer d’au moins une zone s’il le peut, sans jamais le rapprocher de l’ennemi. Le terrain ne le ralentit pas et la route ne l’aide pas, mais il s’en tient aux zones où un mouvement pourrait entrer, et teste les mines.',
          'Il suo giocatore deve muoverlo di almeno una zona se può, mai più vicino al nemico. Il terreno non lo rallenta e le strade non lo aiutano, ma resta nelle zone in cui potrebbe entrare muovendo, e fa il test per le mine.',
        ),
        printed(
          'If it ends next to an enemy, with no unharmed friend in its zone, it is lost.',
          'S’il finit à côté d’un ennemi, sans ami indemne dans sa zone, il est perdu.',
          'Se finisce accanto a un nemico, senza un amico illeso nella sua zona, è perduto.',
        ),
      ],
      tables: { fallBack: 'dice' },
      events: ['roll.fallBack', 'effect.fallsBack', 'effect.cutOff'],
      procedures: ['fall-back'],
    },
    {
      id: 'artillery',
      title: worded('Mortars and artillery', 'Mortiers et artillerie', 'Mortai e artiglieria'),
      keywords: worded(
        'indirect fire, barrage, bombardment, shelling, off-table, howitzer, forward observer, FOO, spotter, scatter, HE',
        'tir indirect, barrage, bombardement, pilonnage, hors table, obusier, observateur, dispersion',
        'tiro indiretto, sbarramento, bombardamento, fuori tavolo, obice, osservatore, deviazione',
      ),
      rules: [
        house(
          'An indirect weapon may shell a zone within its range. An observer with a mission left may call a battery onto any zone. The zone must hold an enemy or a marker, or touch one that does.',
          'Une arme à tir indirect peut bombarder une zone à sa portée. Un observateur à qui il reste une mission peut demander un tir sur toute zone. Celle-ci doit contenir un ennemi ou un marqueur, ou toucher une zone qui en contient.',
          'Un’arma a tiro indiretto può battere una zona entro la sua gittata. Un osservatore con una missione può chiamare una batteria su qualsiasi zona. La zona deve contenere un nemico o un segnalino, o toccarne una che ne contiene.',
        ),
        printed(
          'It adjusts the fire by an experience test, which needs {adjust_building} against buildings and {adjust_other} elsewhere.',
          'Le réglage est un test d’expérience, au seuil de {adjust_building} sur des bâtiments et de {adjust_other} ailleurs.',
          'L’aggiustamento è un test di esperienza, che richiede {adjust_building} contro edifici e {adjust_other} altrove.',
        ),
        inferred(
          'The test is harder if the zone is out of sight. It cannot be aimed, nor be a burst.',
          'Le test est plus dur si la zone n’est pas en vue. Il n’admet ni visée ni rafale.',
          'Il test è più difficile se la zona non è in vista. Non ammette mira né raffica.',
        ),
        printed(
          'On a pass, throw the salvo on average dice. Each {adjust_target} or more is a hit on every group in the zone, and each {adjust_around} or more on every group in the zones around, friend or foe.',
          'En cas de réussite, lancez la salve avec des dés moyens. Chaque {adjust_target} ou plus touche tous les groupes de la zone, et chaque {adjust_around} ou plus tous ceux des zones voisines, amis ou ennemis.',
          'Se riesce, tira la salva con dadi medi. Ogni {adjust_target} o più colpisce tutti i gruppi nella zona, e ogni {adjust_around} o più tutti quelli nelle zone adiacenti, amici o nemici.',
        ),
        house(
          'Saves and results are as for fire, with no extra hits and no cover from hedges or walls. A battery hurts armour. A mission is spent only if the salvo falls.',
          'Sauvegardes et résultats sont ceux du tir, sans touches supplémentaires ni couverture des haies et des murs. Une batterie atteint les blindés. La mission n’est dépensée que si la salve tombe.',
          'Tiri salvezza ed esiti sono quelli del fuoco, senza colpi aggiuntivi né copertura da siepi o muri. Una batteria danneggia i corazzati. La missione si spende solo se la salva cade.',
        ),
        house(
          'A scenario’s bombardment is a battery’s salvo on each of its zones, with its own number of dice. It needs no test and spares the zones around. Groups fall back when all the zones have been shelled.',
          'Le bombardement d’un scénario est une salve de batterie sur chacune de ses zones, avec son propre nombre de dés. Il se passe de test et épargne les zones voisines. Les groupes décrochent quand toutes les zones ont été battues.',
          'Il bombardamento di uno scenario è una salva di batteria su ciascuna delle sue zone, con un proprio numero di dadi. Non richiede test e risparmia le zone adiacenti. I gruppi ripiegano quando tutte le zone sono state battute.',
        ),
      ],
      tables: { adjust: 'needs', 'adjust.unseen': 'moreDice', 'adjust.salvo': 'dice', bombard: 'dice' },
      events: [
        ...['act.adjust', 'act.call', 'roll.adjust', 'roll.salvo', 'strike.shell', 'effect.salvo'],
        ...['event.bombard', 'event.burst', 'event.nobodyThere', 'act.bombard', 'roll.bombard'],
      ],
      procedures: ['adjust', 'bombard'],
    },
  ],
};

import { type Chapter, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const fighting: Chapter = {
  title: worded('Fighting', 'Le combat', 'Il combattimento'),
  articles: [
    {
      id: 'shooting',
      title: worded('Shooting', 'Le tir', 'Il tiro'),
      keywords: worded(
        'to hit, burst, rate of fire, aim, modifiers, hampered',
        'toucher, rafale, cadence, CDT, tir précis, modificateurs, gêné',
        'colpire, raffica, cadenza, mirare, modificatori, impacciato',
      ),
      rules: [
        printed(
          'Throw a D10 for each shot, at or under the figure’s shooting. The rate of fire gives the points, the dice and a penalty.',
          'On lance un D10 par coup, sans dépasser le tir de la figurine. La cadence donne les points, les dés et un malus.',
          'Si tira un D10 per colpo, senza superare il tiro della figura. La cadenza dà i punti, i dadi e una penalità.',
        ),
        printed(
          'A shooter who has moved, is mounted, is reacting or fires two pistols is hampered, for {shot_hampered}. A target in cover or on the ground is hard to see, for {shot_obscured}, unless the shooter aims. These add up.',
          'Un tireur qui a bougé, est monté, réagit ou tire avec deux pistolets est gêné : {shot_hampered}. Une cible à couvert ou au sol est peu visible : {shot_obscured}, sauf tir ajusté. Ces malus se cumulent.',
          'Un tiratore che ha mosso, è a cavallo, reagisce o spara con due pistole è impacciato: {shot_hampered}. Un bersaglio al riparo o a terra è poco visibile: {shot_obscured}, a meno che si miri. Le penalità si sommano.',
        ),
        printed(
          'A long burst may spread to enemies within {shot_spread} cm of its target. The best die goes to the first target, the others as the shooter likes, and any 0 comes last.',
          'Une rafale longue peut s’étendre aux ennemis à {shot_spread} cm de sa cible. Le meilleur dé va à la première cible, les autres au gré du tireur, et les 0 passent en dernier.',
          'Una raffica lunga può estendersi ai nemici entro {shot_spread} cm dal bersaglio. Il dado migliore va al primo bersaglio, gli altri a scelta del tiratore, e ogni 0 viene per ultimo.',
        ),
        house(
          'A figure fires once in an activation. Two pistols double the dice. With an enemy beside him who can fight, he fires nothing but a pistol.',
          'Une figurine tire une fois par activation. Deux pistolets doublent les dés. Avec un ennemi valide au contact, elle ne tire qu’au pistolet.',
          'Una figura spara una volta per attivazione. Due pistole raddoppiano i dadi. Con accanto un nemico in grado di combattere, spara solo con la pistola.',
        ),
      ],
      tables: { rate: 'plain', shot: 'plain' },
      events: ['act.fire', 'roll.shot', 'effect.fires', 'effect.assigned'],
      procedures: ['shoot'],
    },
    {
      id: 'weapons',
      title: worded('Weapons and reloading', 'Armes et rechargement', 'Armi e ricarica'),
      keywords: worded(
        'ammunition, range, rifle, machine gun, bazooka, cumbersome, towed, pick up',
        'munitions, portée, fusil, mitrailleuse, bazooka, encombrante, tractée, ramasser',
        'munizioni, gittata, fucile, mitragliatrice, bazooka, ingombrante, traino, raccogliere',
      ),
      rules: [
        inferred(
          'A weapon may be fired at any rate up to its own.',
          'Une arme peut tirer à toute cadence jusqu’à la sienne.',
          'Un’arma può sparare a ogni cadenza fino alla propria.',
        ),
        house(
          'It must be reloaded after each shot if its rate is 1, after a long burst, and otherwise when it has fired {shot_magazine} times.',
          'Il faut la recharger après chaque coup si sa cadence est 1, après une rafale longue, et sinon quand elle a tiré {shot_magazine} fois.',
          'Va ricaricata dopo ogni colpo se la cadenza è 1, dopo una raffica lunga, e altrimenti quando ha sparato {shot_magazine} volte.',
        ),
        printed(
          'A bazooka is reloaded only with a friend beside it. A Panzerfaust fires once. A heavy gun reaches any distance.',
          'Un bazooka ne se recharge qu’avec un pourvoyeur au contact. Un Panzerfaust ne sert qu’une fois. Un canon lourd porte à toute distance.',
          'Un bazooka si ricarica solo con un amico accanto. Un Panzerfaust spara una volta sola. Un cannone pesante arriva a ogni distanza.',
        ),
        printed(
          'Anti-tank weapons, the flame-thrower, the machine gun and mortars are cumbersome. Guns, the heavy flame-thrower and the heavy machine gun are towed.',
          'Les armes antichars, le lance-flammes, la mitrailleuse et les mortiers sont encombrants. Les canons, le lance-flammes lourd et la mitrailleuse lourde sont tractés.',
          'Le armi anticarro, il lanciafiamme, la mitragliatrice e i mortai sono ingombranti. I cannoni, il lanciafiamme pesante e la mitragliatrice pesante sono al traino.',
        ),
        house(
          'Neither kind moves and fires in one activation. A towed weapon moves only behind a vehicle, and its man leaves it if he walks away.',
          'Ni les unes ni les autres ne peuvent bouger et tirer dans la même activation. Une arme tractée ne bouge que derrière un véhicule, et son servant l’abandonne s’il s’en va.',
          'Né le une né le altre possono muovere e sparare nella stessa attivazione. Un’arma al traino muove solo dietro un veicolo, e il servente la lascia se si allontana.',
        ),
        house(
          'A man who falls leaves his main weapon. Anyone may pick a weapon up from his own hex or the next, or a towed one from his own.',
          'Un homme qui tombe laisse son arme principale. Chacun peut ramasser une arme dans son hexagone ou le voisin, ou une arme tractée dans le sien.',
          'Un uomo che cade lascia l’arma principale. Chiunque può raccogliere un’arma nel proprio esagono o in quello accanto, o una al traino nel proprio.',
        ),
      ],
      tables: { weapon: 'plain' },
      events: ['act.reload', 'act.prime', 'act.pickUp', 'effect.leavesGun'],
    },
    {
      id: 'reactions',
      title: worded('Defensive actions', 'Actions défensives', 'Azioni difensive'),
      keywords: worded(
        'overwatch, reaction, opportunity fire, keep a point, defensive shot',
        'guet, réaction, AD, tir d’opportunité, tir défensif',
        'guardia, reazione, fuoco di opportunità, tiro difensivo',
      ),
      rules: [
        house(
          'A figure that ends his activation with a point unspent may make one defensive action before his next. Grenades and mortars are not used for it.',
          'Une figurine qui finit son activation avec un point peut faire une action défensive avant la suivante. Ni les grenades ni les mortiers n’y servent.',
          'Una figura che termina l’attivazione con un punto può fare un’azione difensiva prima della successiva. Bombe a mano e mortai non vi si usano.',
        ),
        printed(
          'A reaction shot, at an enemy who moves in his sight, is hampered and has a rate of {shot_reaction} at most.',
          'Un tir de réaction, sur un ennemi qui bouge en vue, est gêné et a une cadence de {shot_reaction} au plus.',
          'Un tiro di reazione, a un nemico che muove in vista, è impacciato e ha cadenza {shot_reaction} al massimo.',
        ),
        printed(
          'A defensive shot, at an enemy who comes into contact, is hampered only if an agility test fails.',
          'Un tir défensif, sur un ennemi qui vient au contact, n’est gêné que si un jet d’agilité est raté.',
          'Un tiro difensivo, a un nemico che viene a contatto, è impacciato solo se fallisce una prova di agilità.',
        ),
        house(
          'A side that holds its fire is asked again in that move only when another figure has a shot, or one has a better shot.',
          'Un camp qui ne tire pas n’est réinterrogé pendant ce mouvement que si une autre figurine a un tir, ou si un tir devient meilleur.',
          'Una parte che non spara è interpellata di nuovo, in quel movimento, solo se un’altra figura ha un tiro, o se un tiro migliora.',
        ),
      ],
      events: ['act.react', 'act.defend', 'roll.agility'],
      procedures: ['agility'],
    },
    {
      id: 'fumbles',
      title: worded('Fumbles in shooting', 'Échecs critiques au tir', 'Fallimenti critici nel tiro'),
      keywords: worded(
        'jam, misfire, friendly fire, repair, critical',
        'enrayage, tir fratricide, réparer, désenrayer',
        'inceppamento, fuoco amico, riparare',
      ),
      rules: [
        printed(
          'Each 0 is thrown for on this table, with {shot_hot} at rates 3 and 4.',
          'Chaque 0 se résout sur cette table, avec {shot_hot} aux cadences 3 et 4.',
          'Ogni 0 si risolve su questa tabella, con {shot_hot} a cadenza 3 e 4.',
        ),
        printed(
          'The wrong target is a friend within {shot_stray} cm of the target, and a stray shot hits one as near to the shooter. He rolls for damage.',
          'La mauvaise cible est un ami à {shot_stray} cm de la cible, et un tir perdu en touche un aussi près du tireur. Il fait un jet de dégâts.',
          'Il bersaglio sbagliato è un amico entro {shot_stray} cm dal bersaglio, e un colpo vagante ne colpisce uno altrettanto vicino al tiratore. Tira per i danni.',
        ),
        printed(
          'A grenade or a shell that goes astray, or is dropped, explodes there, and calls for defence tests in place of that roll.',
          'Une grenade ou un obus qui s’égare, ou qui tombe, explose là, et impose des jets de défense au lieu de ce jet.',
          'Una bomba o una granata che va fuori bersaglio, o che cade, esplode lì, e impone prove di difesa al posto di quel tiro.',
        ),
        house(
          'The nearest friend is the one hit. A grenade that jams is a dud, and one that hurts no friend is a plain miss. A weapon of a rate of 1 must be reloaded after its repair.',
          'L’ami le plus proche est celui qui est touché. Une grenade enrayée n’explose pas, et celle qui ne touche aucun ami dévie comme tout tir manqué. Une arme de cadence 1 doit être rechargée après sa réparation.',
          'È colpito l’amico più vicino. Una bomba inceppata non esplode, e quella che non colpisce amici devia come ogni tiro mancato. Un’arma di cadenza 1 va ricaricata dopo la riparazione.',
        ),
      ],
      tables: { fumble: 'plain' },
      events: [
        'roll.fumble',
        'act.repair',
        'effect.mishap',
        'effect.noGrenades',
        'effect.dud',
        'effect.nobodyNear',
        'effect.astray',
      ],
      procedures: ['fumble'],
    },
    {
      id: 'damage',
      title: worded('Defence and damage', 'Défense et dégâts', 'Difesa e danni'),
      keywords: worded(
        'wounds, save, stunned, out of action, casualty, knocked down',
        'blessure, sauvegarde, sonné, hors de combat, HdC, JD',
        'ferita, salvezza, stordito, fuori combattimento',
      ),
      rules: [
        printed(
          'Each hit calls for a defence test, which is rolled again if it fails and the target is more than half hidden. Each failure is a roll for damage.',
          'Chaque touche impose un jet de défense, relancé s’il rate et que la cible est cachée à plus de moitié. Chaque échec donne un jet de dégâts.',
          'Ogni colpo impone una prova di difesa, ripetuta se fallisce e il bersaglio è nascosto per più di metà. Ogni fallimento dà un tiro per i danni.',
        ),
        house(
          'A wounded figure has {values_wounded} to all his values, and is out if he is wounded again. A stunned one loses his next activation and any point that he kept. One who is knocked down lies down.',
          'Une figurine blessée a {values_wounded} à toutes ses valeurs, et une autre blessure la met hors de combat. Sonnée, elle perd sa prochaine activation et le point gardé. Jetée à terre, elle est couchée.',
          'Una figura ferita ha {values_wounded} a tutti i valori, e un’altra ferita la mette fuori combattimento. Stordita, perde la prossima attivazione e il punto tenuto. Buttata giù, resta a terra.',
        ),
        house(
          'Heavier weapons lower the defence. A flame-thrower ignores cover.',
          'Les armes lourdes abaissent la défense. Un lance-flammes ignore le couvert.',
          'Le armi pesanti abbassano la difesa. Un lanciafiamme ignora il riparo.',
        ),
      ],
      tables: { damage: 'plain', punch: 'signed' },
      events: [
        'roll.defence',
        'roll.shelter',
        'roll.damage',
        'act.comesTo',
        'effect.line',
        'effect.hit',
        'effect.out',
        'effect.wounded',
        'effect.stunned',
        'effect.down',
      ],
      procedures: ['defence', 'damage'],
    },
    {
      id: 'blasts',
      title: worded(
        'Grenades, mortars, shells and mines',
        'Grenades, mortiers, obus et mines',
        'Bombe a mano, mortai, granate e mine',
      ),
      keywords: worded(
        'explosion, blast, scatter, radius, indirect fire, artillery, bombardment',
        'explosion, aire d’effet, déviation, tir indirect, artillerie, bombardement',
        'esplosione, raggio, deviazione, tiro indiretto, artiglieria, bombardamento',
      ),
      rules: [
        printed(
          'A grenade carries as many centimetres as the thrower’s agility and a D10. Each kind of blast has its radius.',
          'Une grenade porte à autant de centimètres que l’agilité du lanceur plus un D10. Chaque explosion a son aire d’effet.',
          'Una bomba a mano arriva a tanti centimetri quanti l’agilità di chi la lancia più un D10. Ogni esplosione ha il suo raggio.',
        ),
        inferred(
          'Guns and the heavy mortar fire shells. A D10 that is thrown for a distance counts its 0 as ten.',
          'Les canons et le mortier lourd tirent des obus. Un D10 lancé pour une distance compte son 0 pour dix.',
          'I cannoni e il mortaio pesante sparano granate. Un D10 tirato per una distanza conta lo 0 come dieci.',
        ),
        house(
          'A grenade is aimed at a hex in sight, and a mortar at the hex of an enemy or a building that any friend sees; cover does not spoil their aim. A miss lands a D10 of centimetres off, to the nearest hex, toward a side drawn with a D6.',
          'Une grenade vise un hexagone en vue, et un mortier celui d’un ennemi ou d’un bâtiment que voit un ami ; le couvert ne gêne pas leur visée. Un raté tombe à un D10 de centimètres, à l’hexagone le plus proche, vers un côté tiré au D6.',
          'Una bomba a mano mira a un esagono in vista, e un mortaio a quello di un nemico o di un edificio visto da un amico; il riparo non ne guasta la mira. Se manca cade a un D10 di centimetri, all’esagono più vicino, verso un lato scelto col D6.',
        ),
        house(
          'All within the radius test defence. The hex that is struck takes the weapon’s whole penalty, with no second test for cover. The rest take {punch_splash}, which does nothing to armour.',
          'Tous ceux dans le rayon testent leur défense. L’hexagone frappé subit tout le malus de l’arme, sans relance pour le couvert. Les autres subissent {punch_splash}, sans effet sur un blindage.',
          'Tutti entro il raggio provano la difesa. L’esagono colpito subisce tutta la penalità dell’arma, senza ripetere per il riparo. Gli altri subiscono {punch_splash}, che non fa nulla a una corazza.',
        ),
        house(
          'A mine is laid hidden in the next hex, and bursts once, when an enemy enters. A scenario’s traps are such mines, and its open minefields burst under anyone. Its bombardments strike each hex that they name, and no other.',
          'Une mine se pose cachée dans l’hexagone voisin, et saute une fois, quand un ennemi y entre. Les pièges d’un scénario sont de telles mines, et ses champs de mines visibles sautent sous n’importe qui. Ses bombardements frappent chaque hexagone désigné, et aucun autre.',
          'Una mina si posa nascosta nell’esagono accanto, e scoppia una volta, quando vi entra un nemico. Le trappole di uno scenario sono mine così, e i suoi campi minati visibili scoppiano sotto chiunque. I suoi bombardamenti colpiscono ogni esagono indicato, e nessun altro.',
        ),
      ],
      tables: { blast: 'plain', bombard: 'signed' },
      events: [
        'act.throw',
        'act.shell',
        'act.lay',
        'act.bombard',
        'roll.range',
        'roll.scatter',
        'roll.direction',
        'effect.boom',
        'effect.burst',
        'effect.laid',
        'effect.mine',
        'event.bombard',
        'event.burst',
        'event.nobodyThere',
      ],
      procedures: ['range', 'scatter'],
    },
    {
      id: 'melee',
      title: worded('Close combat', 'Corps à corps', 'Corpo a corpo'),
      keywords: worded(
        'melee, hand to hand, bayonet, knife, strike',
        'mêlée, contact, baïonnette, couteau, frapper',
        'mischia, baionetta, coltello, colpire',
      ),
      rules: [
        house(
          'A figure may strike an enemy figure beside him, as often as he has points. Both test close combat, and each success makes the other test defence. A stunned man does not strike back.',
          'Une figurine peut frapper une figurine ennemie au contact, autant de fois qu’elle a de points. Toutes deux testent leur corps à corps, et chaque réussite impose à l’autre un jet de défense. Un homme sonné ne riposte pas.',
          'Una figura può colpire una figura nemica accanto, finché ha punti. Entrambe provano il corpo a corpo, e ogni successo impone all’altra una prova di difesa. Un uomo stordito non reagisce.',
        ),
        house(
          'If only one has a weapon that strikes first, his blow is settled before the other’s. A weapon that stuns turns a wound into a stun.',
          'Si une seule a une arme à avantage, son coup se résout avant l’autre. Une arme qui assomme sonne au lieu de blesser.',
          'Se una sola ha un’arma che colpisce per prima, il suo colpo si risolve prima dell’altro. Un’arma che stordisce muta una ferita in stordimento.',
        ),
        printed(
          'Bare hands have {melee_hands}, and a pistol may shoot. A 0 is thrown for on the table of fumbles, whose effects add up, concern the main weapon, and are ignored if they are impossible.',
          'Les mains nues ont {melee_hands}, et un pistolet peut tirer. Un 0 se résout sur la table des échecs critiques, dont les effets se cumulent, concernent l’arme principale, et sont ignorés s’ils sont impossibles.',
          'Le mani nude hanno {melee_hands}, e una pistola può sparare. Uno 0 si risolve sulla tabella dei fallimenti critici, i cui effetti si sommano, riguardano l’arma principale, e si ignorano se impossibili.',
        ),
        inferred(
          'A fumble that lays a man open calls for a defence test of its own. A feint cancels the enemy’s blow in that exchange.',
          'Un échec critique qui découvre un homme impose son propre jet de défense. Une feinte annule le coup de l’ennemi dans cet échange.',
          'Un fallimento critico che scopre un uomo impone una prova di difesa a sé. Una finta annulla il colpo del nemico in quello scambio.',
        ),
      ],
      tables: { blade: 'plain', slip: 'plain', melee: 'signed' },
      events: ['act.strike', 'roll.swing', 'roll.slip', 'effect.clash', 'effect.feint', 'effect.bothMiss'],
      procedures: ['melee'],
    },
  ],
};

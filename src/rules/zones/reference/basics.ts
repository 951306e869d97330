import { type Chapter, count, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const basics: Chapter = {
  title: worded('The basics', 'Les bases', 'Le basi'),
  articles: [
    {
      id: 'groups',
      title: worded('Groups and their states', 'Les groupes et leurs états', 'I gruppi e i loro stati'),
      keywords: worded(
        'unit, squad, section, team, stand, troop types, quality, suppressed, pinned, suppression, casualties, morale',
        'unité, escouade, section, équipe, socle, types de troupes, qualité, cloué, neutralisé, pertes, moral',
        'unità, squadra, sezione, basetta, tipi di truppa, qualità, inchiodato, soppressione, perdite, morale',
      ),
      rules: [
        printed(
          'Each counter or base is a group: infantry, a character, cavalry, a crew-served weapon (light, medium or heavy), or a vehicle on tracks or wheels. Only a vehicle can be armoured.',
          'Chaque pion ou socle est un groupe : fantassins, personnage, cavaliers, arme collective (légère, moyenne ou lourde), véhicule à chenilles ou à roues. Seul un véhicule peut être blindé.',
          'Ogni pedina o basetta è un gruppo: fanteria, personaggio, cavalleria, arma di squadra (leggera, media o pesante), veicolo cingolato o ruotato. Solo un veicolo può essere corazzato.',
        ),
        house(
          'Where a rule says “on foot”, it means infantry, characters and crew-served weapons.',
          'Quand une règle dit « à pied », elle vise les fantassins, les personnages et les armes collectives.',
          'Quando una regola dice «a piedi», intende fanteria, personaggi e armi di squadra.',
        ),
        printed(
          'A group starts unharmed. As it suffers it becomes stressed, then shocked, and at last is out of action.',
          'Un groupe commence indemne. À mesure qu’il souffre, il devient stressé, puis choqué, et finit hors de combat.',
          'Un gruppo comincia illeso. Man mano che subisce diventa stressato, poi scosso, e infine è eliminato.',
        ),
        printed(
          'Its morale is hesitant, motivated or fanatic.',
          'Son moral est hésitant, motivé ou fanatique.',
          'Il suo morale è esitante, motivato o fanatico.',
        ),
        house(
          'Its experience is green, regular or veteran. Its side’s command is poor, average or good.',
          'Son expérience est novice, aguerri ou vétéran. Le commandement de son camp est médiocre, moyen ou bon.',
          'La sua esperienza è inesperto, regolare o veterano. Il comando del suo schieramento è scadente, medio o buono.',
        ),
        house(
          'Unless the scenario says otherwise, a crew-served weapon fires as its own class, an armoured vehicle as a medium weapon, a soft vehicle not at all, and the rest with small arms.',
          'Sauf mention du scénario, une arme collective tire selon sa classe, un blindé comme une arme moyenne, un véhicule non blindé pas du tout, et les autres à l’arme individuelle.',
          'Salvo diversa indicazione dello scenario, un’arma di squadra spara secondo la sua classe, un corazzato come un’arma media, un veicolo non corazzato non spara, e gli altri usano armi individuali.',
        ),
        house(
          'A shocked group can do no more than fire, rally, go prone, and move or crawl without any step bringing it closer to the enemy.',
          'Un groupe choqué ne peut que tirer, se rallier, se plaquer au sol, et se déplacer ou ramper sans qu’aucun pas le rapproche de l’ennemi.',
          'Un gruppo scosso può solo sparare, riorganizzarsi, gettarsi a terra, e muovere o strisciare senza che alcun passo lo avvicini al nemico.',
        ),
      ],
      events: ['effect.stressed', 'effect.shocked'],
    },
    {
      id: 'dice',
      title: worded('Dice and tests', 'Dés et tests', 'Dadi e test'),
      keywords: worded(
        'd6, die, roll, throw, check, modifier, target number, dice pool',
        'd6, dé, jet, lancer, modificateur, seuil, bonus, malus',
        'd6, dado, lancio, prova, modificatore, soglia, bonus, malus',
      ),
      rules: [
        inferred('A die scores 0, 1, 2 or 3.', 'Un dé vaut 0, 1, 2 ou 3.', 'Un dado vale 0, 1, 2 o 3.'),
        house(
          'With ordinary dice, read each face on the row for the quality being tested: weak for green, hesitant or poor; strong for veteran, fanatic or good; average for the rest.',
          'Avec des dés ordinaires, lisez chaque face sur la ligne de la qualité testée : dés faibles pour novice, hésitant ou médiocre ; dés forts pour vétéran, fanatique ou bon ; dés moyens pour le reste.',
          'Con dadi comuni, leggi ogni faccia sulla riga della qualità messa alla prova: dadi deboli per inesperto, esitante o scadente; forti per veterano, fanatico o buono; medi per il resto.',
        ),
        printed(
          'How many dice a group throws depends on its state.',
          'Le nombre de dés que lance un groupe dépend de son état.',
          'Il numero di dadi che un gruppo tira dipende dal suo stato.',
        ),
        house(
          `Modifiers add or remove dice, but the group never throws fewer than ${count('dice_least', 'die', 'dice')} nor more than {dice_most}.`,
          `Les modificateurs ajoutent ou retirent des dés, mais le groupe ne lance jamais moins de ${count('dice_least', 'dé')} ni plus de {dice_most}.`,
          `I modificatori aggiungono o tolgono dadi, ma il gruppo non tira mai meno di ${count('dice_least', 'dado', 'dadi')} né più di {dice_most}.`,
        ),
        inferred(
          'In a test only the best die counts. The test is passed if that die equals or beats the number needed.',
          'Dans un test, seul le meilleur dé compte. Le test est réussi si ce dé égale ou dépasse le seuil.',
          'In un test conta solo il dado migliore. Il test è superato se quel dado eguaglia o supera il valore richiesto.',
        ),
      ],
      tables: { die: 'plain', dice: 'dice' },
    },
    {
      id: 'terrain',
      title: worded('Zones, terrain and cover', 'Zones, terrain et couverture', 'Zone, terreno e copertura'),
      keywords: worded(
        'cover, ground, area, stacking, woods, forest, town, house, soft cover, hard cover, distance, measuring',
        'couvert, abri, empilement, bois, forêt, village, maison, distance, mesurer',
        'copertura, riparo, raggruppamento, bosco, foresta, villaggio, casa, distanza, misurare',
      ),
      rules: [
        house(
          'The ground is divided into zones, each of one terrain. A distance is the fewest borders that must be crossed. A hex outside every zone is a zone by itself.',
          'Le terrain est découpé en zones, chacune d’une seule nature. Une distance est le plus petit nombre de limites à franchir. Un hexagone hors de toute zone en forme une à lui seul.',
          'Il campo è diviso in zone, ciascuna di un solo terreno. Una distanza è il minor numero di confini da attraversare. Un esagono fuori da ogni zona fa zona a sé.',
        ),
        house(
          `A zone holds one side at a time: at most ${count('stacking_groups', 'group')}, not counting characters and passengers.`,
          `Une zone n’accueille qu’un camp à la fois : au plus ${count('stacking_groups', 'groupe')}, sans compter les personnages ni les passagers.`,
          `Una zona ospita un solo schieramento alla volta: al massimo ${count('stacking_groups', 'gruppo', 'gruppi')}, senza contare personaggi e passeggeri.`,
        ),
        inferred(
          'Each terrain has a going, which limits moves, and a cover, which tells against fire.',
          'Chaque terrain a une difficulté, qui limite les mouvements, et une couverture, qui protège des tirs.',
          'Ogni terreno ha una difficoltà, che limita i movimenti, e una copertura, che protegge dal fuoco.',
        ),
        house(
          'When terrain, obstacles and borders combine, use the hardest going and the thickest cover among them.',
          'Quand terrain, obstacles et limites se combinent, retenez la pire difficulté et la meilleure couverture.',
          'Quando terreno, ostacoli e confini si sommano, vale la difficoltà peggiore e la copertura migliore.',
        ),
      ],
      tables: { terrain: 'plain', stacking: 'plain' },
    },
    {
      id: 'obstacles',
      title: worded('Obstacles and hedges', 'Obstacles et haies', 'Ostacoli e siepi'),
      keywords: worded(
        'barbed wire, trench, foxhole, entrenchment, fortification, wall, fence, bocage, wreck',
        'barbelés, tranchée, retranchement, fortification, mur, clôture, bocage, épave',
        'filo spinato, trincea, buca, fortificazione, muro, recinto, relitto',
      ),
      rules: [
        house(
          'An obstacle anywhere in a zone counts for the whole of it.',
          'Un obstacle placé n’importe où dans une zone vaut pour toute la zone.',
          'Un ostacolo in un punto qualsiasi di una zona vale per tutta la zona.',
        ),
        printed(
          'An obstacle’s shield or heavy armour improves the saves of groups on foot only. A wreck’s serves every group.',
          'Le bouclier ou le blindage lourd d’un obstacle n’améliore que les sauvegardes des groupes à pied. Celui d’une épave sert à tous.',
          'Lo scudo o la corazza pesante di un ostacolo migliora solo i tiri salvezza dei gruppi a piedi. Quello di un relitto serve a tutti.',
        ),
        printed(
          'Wire does not hinder a tracked vehicle.',
          'Les barbelés ne gênent pas un véhicule à chenilles.',
          'I reticolati non ostacolano un veicolo cingolato.',
        ),
        inferred(
          'A vehicle shelters the other groups in its zone just as a wreck would.',
          'Un véhicule abrite les autres groupes de sa zone comme le ferait une épave.',
          'Un veicolo ripara gli altri gruppi della sua zona come farebbe un relitto.',
        ),
        house(
          'It does not shelter itself, slows nobody, and gives no shelter while it is face down.',
          'Il ne s’abrite pas lui-même, ne ralentit personne, et n’abrite pas tant qu’il est face cachée.',
          'Non ripara sé stesso, non rallenta nessuno, e non dà riparo finché è a faccia in giù.',
        ),
        house(
          'A hedge, wall or stream counts if it lines at least half of a border. It hinders whoever crosses off the road. A hedge or wall also gives cover, but only from shots that come into the zone over it.',
          'Une haie, un mur ou un ruisseau compte s’il borde au moins la moitié d’une limite. Il gêne qui le franchit hors de la route. Une haie ou un mur couvre aussi, mais seulement des tirs qui entrent dans la zone par-dessus.',
          'Una siepe, un muro o un ruscello conta se corre lungo almeno metà di un confine. Ostacola chi lo attraversa fuori strada. Una siepe o un muro dà anche copertura, ma solo dai tiri che entrano nella zona scavalcandolo.',
        ),
      ],
      tables: { obstacle: 'plain', border: 'plain' },
    },
    {
      id: 'sight',
      title: worded('Line of sight', 'Ligne de vue', 'Linea di vista'),
      keywords: worded(
        'LOS, LOF, line of fire, visibility, see, blocked, height, elevation, hill',
        'LDV, LOS, ligne de tir, visibilité, voir, masqué, hauteur, altitude, colline',
        'LDV, LOS, linea di tiro, visibilità, visuale, vedere, altezza, quota, collina',
      ),
      rules: [
        house(
          'Neighbouring zones always see each other, and sight always works both ways.',
          'Deux zones voisines se voient toujours, et la vue est toujours réciproque.',
          'Due zone adiacenti si vedono sempre, e la vista è sempre reciproca.',
        ),
        house(
          'Further off, stretch a thread between the middles of the two zones. If it could be laid in several ways, one clear way is enough.',
          'Plus loin, tendez un fil entre les centres des deux zones. S’il peut se poser de plusieurs façons, une seule ligne dégagée suffit.',
          'Più lontano, tendi un filo tra i centri delle due zone. Se lo si può posare in più modi, basta una linea libera.',
        ),
        house(
          `A zone is as high as its highest hex, and a hill ${count('sight_hill', 'level')} more. A zone under the thread always blocks if it is higher than both ends, and never if it is lower than either.`,
          `Une zone a la hauteur de son plus haut hexagone, et une colline ${count('sight_hill', 'niveau', 'niveaux')} de plus. Une zone sous le fil bloque toujours si elle domine les deux extrémités, et jamais si l’une d’elles la domine.`,
          `Una zona è alta quanto il suo esagono più alto, e una collina ${count('sight_hill', 'livello', 'livelli')} in più. Una zona sotto il filo blocca sempre se è più alta di entrambe le estremità, e mai se è più bassa di una delle due.`,
        ),
        house(
          `Level with the higher end, it takes one zone of dense terrain to block, or ${count('sight_lightZones', 'zone')} of light.`,
          `Au niveau de l’extrémité la plus haute, il faut pour bloquer une zone de terrain dense, ou ${count('sight_lightZones', 'zone')} de couverture légère.`,
          `Alla quota dell’estremità più alta, per bloccare serve una zona di terreno fitto, oppure ${count('sight_lightZones', 'zona', 'zone')} di copertura leggera.`,
        ),
        house(
          'Groups, obstacles and hedges never block sight.',
          'Les groupes, les obstacles et les haies ne bloquent jamais la vue.',
          'Gruppi, ostacoli e siepi non bloccano mai la vista.',
        ),
      ],
      tables: { sight: 'plain' },
    },
  ],
};

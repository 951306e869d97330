import { type Chapter, house, printed, worded } from '../../../engine/contracts/reference.ts';

export const machines: Chapter = {
  title: worded('Vehicles and buildings', 'Véhicules et bâtiments', 'Veicoli ed edifici'),
  articles: [
    {
      id: 'driving',
      title: worded('Vehicles', 'Véhicules', 'Veicoli'),
      keywords: worded(
        'tank, drive, heading, turn, reverse, jeep, truck',
        'char, conduire, cap, tourner, reculer, jeep, camion',
        'carro armato, guidare, direzione, girare, retromarcia, jeep, autocarro',
      ),
      rules: [
        printed(
          'A vehicle spends its points on this table. It turns 45° at a time, after going {drive_turn_field} cm straight on.',
          'Un véhicule dépense ses points selon cette table. Il tourne de 45° à la fois, après {drive_turn_field} cm en ligne droite.',
          'Un veicolo spende i punti secondo questa tabella. Gira di 45° alla volta, dopo {drive_turn_field} cm in linea retta.',
        ),
        house(
          'It has one of eight headings, and follows that true line across the hexes. It has the road distance if it stays on a road, whose bends it follows. It may stop short, but not before a turn.',
          'Il a l’un de huit caps, et suit cette ligne vraie à travers les hexagones. Il a la distance sur route s’il y reste, en suivant ses virages. Il peut s’arrêter plus tôt, sauf avant de tourner.',
          'Ha una di otto direzioni, e segue quella linea vera attraverso gli esagoni. Ha la distanza su strada se vi resta, seguendone le curve. Può fermarsi prima, ma non prima di girare.',
        ),
        house(
          'It has a driver, and a gunner for each weapon, all regulars. Each gunner fires once in an activation, at any rate, and reloads as he goes. It makes no defensive action, but may unjam a weapon.',
          'Il a un pilote, et un servant par arme, tous ordinaires. Chaque servant tire une fois par activation, à toute cadence, et recharge de lui-même. Il ne fait pas d’action défensive, mais peut désenrayer une arme.',
          'Ha un pilota, e un servente per arma, tutti soldati comuni. Ogni servente spara una volta per attivazione, a qualsiasi cadenza, e ricarica da sé. Non fa azioni difensive, ma può disinceppare un’arma.',
        ),
        house(
          'A figure boards from the next hex, and leaves into one, in his own activation. Passengers neither fire nor are fired on. Any vehicle with seats but a motorcycle tows one weapon. A truck holds no objective.',
          'Une figurine embarque depuis l’hexagone voisin, et y débarque, pendant sa propre activation. Les passagers ne tirent pas et ne sont pas visés. Tout véhicule à places, sauf un side-car, remorque une arme. Un camion ne tient aucun objectif.',
          'Una figura sale dall’esagono accanto, e vi scende, nella propria attivazione. I passeggeri non sparano né sono bersagli. Ogni veicolo con posti, tranne una motocarrozzetta, traina un’arma. Un autocarro non tiene obiettivi.',
        ),
      ],
      tables: { drive: 'plain', vehicle: 'plain' },
      events: ['act.drive', 'act.about', 'act.board', 'act.alight', 'event.turns'],
    },
    {
      id: 'wrecks',
      title: worded('Damage to vehicles', 'Dégâts des véhicules', 'Danni ai veicoli'),
      keywords: worded(
        'armour, anti-tank, flank, crew, turret, immobilised, wreck',
        'blindage, antichar, flanc, équipage, tourelle, immobilisé, épave',
        'corazza, anticarro, fianco, equipaggio, torretta, immobilizzato, relitto',
      ),
      rules: [
        house(
          'Its front and its rear each cover 45° either way. What comes from above or below meets the rear’s defence. Small arms do nothing to a defence of {armour_proof} or more.',
          'Son avant et son arrière couvrent chacun 45° de part et d’autre. Ce qui vient d’en haut ou d’en bas rencontre la défense arrière. Les armes légères ne font rien à une défense de {armour_proof} ou plus.',
          'Il fronte e il retro coprono ciascuno 45° per parte. Ciò che viene dall’alto o dal basso incontra la difesa posteriore. Le armi leggere non fanno nulla a una difesa di {armour_proof} o più.',
        ),
        printed(
          'If the fuel tank explodes, all aboard are out, and every figure within {blast_fuel} cm rolls for damage. A driver or a gunner who is hit tests defence.',
          'Si le réservoir explose, tous à bord sont hors de combat, et chaque figurine à {blast_fuel} cm fait un jet de dégâts. Un pilote ou un servant touché teste sa défense.',
          'Se il serbatoio esplode, tutti a bordo sono fuori combattimento, e ogni figura entro {blast_fuel} cm tira per i danni. Un pilota o un servente colpito prova la difesa.',
        ),
        printed(
          'A broken wheel or track immobilises it. A damaged turret sticks in a random direction. A side that is hit stops it turning that way. Damaged armour is {armour_lost} to its defence.',
          'Une roue ou une chenille brisée l’immobilise. Une tourelle endommagée se bloque dans une direction au hasard. Un flanc touché l’empêche de tourner de ce côté. Un blindage endommagé donne {armour_lost} à sa défense.',
          'Una ruota o un cingolo rotto lo immobilizza. Una torretta danneggiata si blocca in una direzione a caso. Un fianco colpito gli impedisce di girare da quel lato. Una corazza danneggiata dà {armour_lost} alla sua difesa.',
        ),
        house(
          'A stuck turret fires within 45° of its direction. Of two weapons, the main one is hit on 0 to 4. A vehicle that will neither move nor fire again is lost, and its passengers test defence as they jump clear.',
          'Une tourelle bloquée tire à 45° de sa direction. De deux armes, la principale est touchée de 0 à 4. Un véhicule qui ne bougera ni ne tirera plus est perdu, et ses passagers testent leur défense en sautant.',
          'Una torretta bloccata spara entro 45° dalla sua direzione. Di due armi, la principale è colpita da 0 a 4. Un veicolo che non muoverà né sparerà più è perduto, e i passeggeri provano la difesa saltando giù.',
        ),
      ],
      tables: { wreck: 'plain', armour: 'plain' },
      events: [
        'roll.wreck',
        'roll.which',
        'roll.turret',
        'roll.crew',
        'effect.destroyed',
        'effect.damaged',
        'effect.turret',
        'effect.dented',
        'effect.ignored',
        'effect.dazed',
        'effect.fuel',
        'effect.bailsOut',
      ],
      procedures: ['vehicle'],
    },
    {
      id: 'buildings',
      title: worded('Buildings', 'Bâtiments', 'Edifici'),
      keywords: worded(
        'house, structure, collapse, burning, ruin, flame-thrower, bunker',
        'maison, structure, effondrement, incendie, ruine, lance-flammes, bunker',
        'casa, struttura, crollo, incendio, rudere, lanciafiamme, bunker',
      ),
      rules: [
        house(
          'A building is a connected set of hexes of one material, and a bunker is of concrete. It tests its defence when anything but small arms strikes one of its hexes. Its walls are no shelter from a blast inside it.',
          'Un bâtiment est un ensemble d’hexagones contigus d’un même matériau, et un bunker est en béton. Il teste sa défense quand autre chose qu’une arme légère frappe l’un de ses hexagones. Ses murs ne protègent pas d’une explosion à l’intérieur.',
          'Un edificio è un insieme di esagoni contigui dello stesso materiale, e un bunker è di cemento. Prova la sua difesa quando qualcosa di diverso da un’arma leggera colpisce un suo esagono. I suoi muri non riparano da un’esplosione all’interno.',
        ),
        printed(
          'If it is destroyed its occupants roll for damage; if it collapses, so do all figures within {blast_collapse} cm. If it shakes they test morale.',
          'S’il est détruit, ses occupants font un jet de dégâts ; s’il s’effondre, toutes les figurines à {blast_collapse} cm aussi. S’il s’ébranle, ils testent leur moral.',
          'Se è distrutto gli occupanti tirano per i danni; se crolla, anche tutte le figure entro {blast_collapse} cm. Se trema provano il morale.',
        ),
        printed(
          'If it catches fire they test morale at {morale_fire}, and must leave at their next activation. A flame-thrower sets fire to a wooden building that it would only have shaken.',
          'S’il s’enflamme, ils testent leur moral à {morale_fire}, et doivent sortir à leur prochaine activation. Un lance-flammes enflamme un bâtiment en bois qu’il n’aurait fait qu’ébranler.',
          'Se prende fuoco provano il morale a {morale_fire}, e devono uscire alla prossima attivazione. Un lanciafiamme incendia un edificio di legno che avrebbe solo fatto tremare.',
        ),
        house(
          'Nobody enters a fire. It burns for {blaze_turns} more turns, and the building is then destroyed. A ruin gives the cover that its building did.',
          'Personne n’entre dans un incendie. Il dure encore {blaze_turns} tours, puis le bâtiment est détruit. Une ruine donne le même couvert que son bâtiment.',
          'Nessuno entra in un incendio. Brucia per altri {blaze_turns} turni, poi l’edificio è distrutto. Un rudere dà lo stesso riparo del suo edificio.',
        ),
      ],
      tables: { structure: 'plain', building: 'plain', blaze: 'plain' },
      events: ['roll.walls', 'roll.building', 'act.burntOut', 'effect.building'],
      procedures: ['walls', 'building'],
    },
  ],
};

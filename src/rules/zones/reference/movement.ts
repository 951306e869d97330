import { type Chapter, count, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const movement: Chapter = {
  title: worded('Movement', 'Le mouvement', 'Il movimento'),
  articles: [
    {
      id: 'movement',
      title: worded(
        'Moving, and the road bonus',
        'Se déplacer, et le bonus de route',
        'Muovere, e il bonus della strada',
      ),
      keywords: worded(
        'movement, move, movement allowance, allowance, movement rate, speed, how far, run, drive, road, difficult ground',
        'mouvement, déplacement, capacité de mouvement, potentiel, vitesse, bouger, courir, route, terrain difficile',
        'movimento, muovere, capacità di movimento, velocità, spostamento, correre, strada, terreno difficile',
      ),
      rules: [
        inferred(
          'Find the hardest going of the whole move, counting the zone that the group leaves. Entering a zone next to an enemy has a going of its own.',
          'Cherchez la pire difficulté de tout le mouvement, zone de départ comprise. Entrer dans une zone voisine d’un ennemi a sa propre difficulté.',
          'Trova la difficoltà peggiore di tutto il movimento, compresa la zona di partenza. Entrare in una zona adiacente a un nemico ha una difficoltà propria.',
        ),
        printed(
          'That column of the table gives the most zones that one move may enter. A 0 forbids the move, whatever the bonuses.',
          'Cette colonne du tableau donne le nombre de zones où un mouvement peut entrer. Un 0 interdit le mouvement, quels que soient les bonus.',
          'Quella colonna della tabella dà il numero di zone in cui un movimento può entrare. Uno 0 vieta il movimento, qualunque sia il bonus.',
        ),
        printed(
          `In each move, entering ${count('movement_road', 'zone')} with a road is free.`,
          `À chaque mouvement, entrer dans ${count('movement_road', 'zone')} où passe une route est gratuit.`,
          `In ogni movimento, entrare in ${count('movement_road', 'zona', 'zone')} con una strada è gratuito.`,
        ),
        house(
          'A step along a road ignores the border and the terrain on both sides of it. Obstacles, wrecks and a nearby enemy still count.',
          'Un pas le long d’une route ignore la limite et le terrain des deux côtés. Obstacles, épaves et ennemi voisin comptent toujours.',
          'Un passo lungo una strada ignora il confine e il terreno ai due lati. Ostacoli, relitti e un nemico vicino contano comunque.',
        ),
        inferred(
          `An all-terrain group reads the table ${count('movement_allTerrain', 'column')} to the left. A fast group that reads the first column adds ${count('movement_fast', 'zone')}.`,
          `Un groupe tout-terrain lit le tableau ${count('movement_allTerrain', 'colonne')} plus à gauche. Un groupe rapide qui lit la première colonne ajoute ${count('movement_fast', 'zone')}.`,
          `Un gruppo fuoristrada legge la tabella ${count('movement_allTerrain', 'colonna', 'colonne')} più a sinistra. Un gruppo veloce che legge la prima colonna aggiunge ${count('movement_fast', 'zona', 'zone')}.`,
        ),
        printed(
          'Buildings and bunkers are closed to vehicles.',
          'Bâtiments et bunkers sont fermés aux véhicules.',
          'Edifici e bunker sono chiusi ai veicoli.',
        ),
        house(
          'A vehicle may still enter and leave them along a road. No move crosses a zone that is full or held by the enemy, or enters the same zone twice.',
          'Un véhicule peut toutefois y entrer et en sortir par la route. Aucun mouvement ne traverse une zone pleine ou tenue par l’ennemi, ni n’entre deux fois dans la même.',
          'Un veicolo può però entrarvi e uscirne lungo una strada. Nessun movimento attraversa una zona piena o tenuta dal nemico, né entra due volte nella stessa.',
        ),
      ],
      tables: { allowance: 'plain', movement: 'plain', nearEnemy: 'plain' },
      events: ['act.move', 'event.enters', 'effect.legalMove'],
      procedures: ['move'],
    },
    {
      id: 'prone',
      title: worded('Going prone and crawling', 'Se plaquer au sol et ramper', 'Gettarsi a terra e strisciare'),
      keywords: worded(
        'go to ground, lie down, take cover, duck, hit the dirt, stand up',
        'couché, à terre, à plat ventre, se coucher, se relever',
        'prono, sdraiato, a terra, sdraiarsi, rialzarsi',
      ),
      rules: [
        printed(
          'A prone group is harder to hit, but cannot react.',
          'Un groupe plaqué au sol est plus dur à toucher, mais ne peut pas réagir.',
          'Un gruppo a terra è più difficile da colpire, ma non può reagire.',
        ),
        house(
          'Only a group on foot can go prone. It may then crawl one zone at a time, and stay prone.',
          'Seul un groupe à pied peut se plaquer au sol. Il peut alors ramper d’une zone à la fois, sans se relever.',
          'Solo un gruppo a piedi può gettarsi a terra. Può poi strisciare di una zona alla volta, restando a terra.',
        ),
        house(
          'Any other move gets it up at no extra cost, as does a charge that passes its test.',
          'Tout autre mouvement le relève sans surcoût, de même qu’une charge dont le test est réussi.',
          'Ogni altro movimento lo fa rialzare senza costi aggiuntivi, come una carica che supera il suo test.',
        ),
      ],
      tables: { 'cost.prone': 'plain', 'cost.crawl': 'plain', 'precision.prone': 'moreDice' },
      events: ['act.prone', 'act.crawl'],
    },
    {
      id: 'transport',
      title: worded('Transport', 'Transport', 'Trasporto'),
      keywords: worded(
        'embark, disembark, mount, dismount, load, unload, truck, lorry, half-track, APC, passenger, tow',
        'embarquer, débarquer, monter, descendre, camion, semi-chenillé, passager, remorquer',
        'imbarcare, sbarcare, salire, scendere, camion, autocarro, semicingolato, passeggero, traino',
      ),
      rules: [
        house(
          'A transport carries one group on foot. Boarding in its zone, or getting off, is a move of the passenger’s.',
          'Un transport emporte un groupe à pied. Embarquer dans sa zone, ou débarquer, est un mouvement du passager.',
          'Un trasporto porta un gruppo a piedi. Salire nella sua zona, o scendere, è un movimento del passeggero.',
        ),
        house(
          'A passenger cannot be hit or charged, does not react and holds no objective. It can only rally or get off.',
          'Un passager ne peut être ni touché ni chargé, ne réagit pas et ne tient aucun objectif. Il ne peut que se rallier ou débarquer.',
          'Un passeggero non può essere colpito né caricato, non reagisce e non tiene obiettivi. Può solo riorganizzarsi o scendere.',
        ),
        house(
          'If the vehicle is knocked out, the passenger lands in its zone and takes a survival test against {survival_passenger}. If it is bribed or withdrawn, the passenger lands unhurt.',
          'Si le véhicule est détruit, le passager débarque dans sa zone et teste sa survie à {survival_passenger}. S’il est soudoyé ou retiré, le passager débarque sans dommage.',
          'Se il veicolo è distrutto, il passeggero scende nella sua zona e fa un test di sopravvivenza contro {survival_passenger}. Se è corrotto o ritirato, il passeggero scende illeso.',
        ),
        printed(
          'A heavy weapon has to be carried to cross difficult ground. Very difficult ground is closed to it even then.',
          'Une arme lourde doit être transportée pour passer en terrain difficile. Le terrain très difficile lui reste fermé même ainsi.',
          'Un’arma pesante deve essere trasportata per attraversare terreno difficile. Quello molto difficile le resta chiuso anche così.',
        ),
      ],
      events: ['act.embark', 'act.disembark', 'effect.setDown'],
    },
    {
      id: 'mines',
      title: worded('Mines and traps', 'Mines et pièges', 'Mine e trappole'),
      keywords: worded(
        'minefield, booby trap, IED',
        'champ de mines, piégé, engin explosif',
        'campo minato, trappola esplosiva, ordigno',
      ),
      rules: [
        printed(
          'A group that enters mines, or traps laid by the enemy, takes an experience test against the number in the table.',
          'Un groupe qui entre dans des mines, ou dans des pièges posés par l’ennemi, fait un test d’expérience au seuil du tableau.',
          'Un gruppo che entra tra mine, o tra trappole posate dal nemico, fa un test di esperienza contro il valore della tabella.',
        ),
        printed(
          'If it fails, it drops a state and its activation ends.',
          'S’il échoue, son état empire d’un cran et son activation prend fin.',
          'Se fallisce, il suo stato peggiora di un grado e l’attivazione finisce.',
        ),
        house(
          'It stops in that zone. If it was already shocked, it takes a survival test against {survival_mines}.',
          'Il s’arrête dans cette zone. S’il était déjà choqué, il teste sa survie à {survival_mines}.',
          'Si ferma in quella zona. Se era già scosso, fa un test di sopravvivenza contro {survival_mines}.',
        ),
        house(
          'Traps are secret until an enemy walks into them, and until then count for nothing in a save or a tie. Mines and traps are never used up.',
          'Les pièges restent secrets jusqu’à ce qu’un ennemi y entre, et ne comptent d’ici là ni pour une sauvegarde ni pour une égalité. Mines et pièges ne s’épuisent jamais.',
          'Le trappole restano segrete finché un nemico non vi entra, e fino ad allora non contano per un tiro salvezza o una parità. Mine e trappole non si esauriscono mai.',
        ),
      ],
      tables: { mines: 'needs' },
      events: ['roll.mines', 'roll.traps', 'strike.mine', 'effect.blownUp', 'effect.traps'],
      procedures: ['mines'],
    },
  ],
};

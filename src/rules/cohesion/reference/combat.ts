import { type Chapter, count, house, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const combat: Chapter = {
  title: worded('Fire and assault', 'Le tir et l’assaut', 'Il fuoco e l’assalto'),
  articles: [
    {
      id: 'sight',
      title: worded('Sight and cover', 'Vue et couvert', 'Vista e copertura'),
      keywords: worded(
        'LOS, line of sight, height, hill, elevation, wall, hedge, trench, protection',
        'LdV, ligne de vue, hauteur, colline, altitude, mur, haie, tranchée, protection',
        'LdV, linea di vista, quota, collina, altezza, muro, siepe, trincea, protezione',
      ),
      rules: [
        house(
          'Sight runs from centre to centre. Ground that is higher than both ends blocks it. So do troops, and the terrain that the table marks, unless one end stands above them. Along a hexside, one clear side is enough.',
          'La vue va de centre à centre. Un terrain plus haut que les deux bouts la bloque. De même les troupes, et les terrains que marque la table, sauf si l’un des bouts les domine. Le long d’un côté d’hexagone, un seul bord dégagé suffit.',
          'La vista va da centro a centro. La blocca il terreno più alto di entrambi i capi. La bloccano anche le truppe, e i terreni indicati in tabella, a meno che un capo li domini. Lungo un lato d’esagono basta un bordo libero.',
        ),
        house(
          `A hill stands ${count('move_hill', 'level')} above the elevation of its hex.`,
          `Une colline domine de ${count('move_hill', 'niveau', 'niveaux')} l’altitude de son hexagone.`,
          `Una collina sta ${count('move_hill', 'livello', 'livelli')} sopra la quota del suo esagono.`,
        ),
        house(
          'A unit has the best cover of its hex, its obstacles, and a hedge or a wall that the enemy’s line crosses as it comes in. Covers do not add up.',
          'Une unité a le meilleur couvert entre son hexagone, ses obstacles, et une haie ou un mur que la ligne de l’ennemi franchit en y entrant. Les couverts ne s’additionnent pas.',
          'Un’unità ha la copertura migliore tra il suo esagono, i suoi ostacoli, e una siepe o un muro che la linea del nemico attraversa entrandovi. Le coperture non si sommano.',
        ),
      ],
      tables: { 'move.hill': 'plain', terrain: 'plain', obstacle: 'plain', hexside: 'plain' },
    },
    {
      id: 'fire',
      title: worded('Fire', 'Le tir', 'Il fuoco'),
      keywords: worded(
        'shoot, volley, musketry, range, arc, artillery, cannon, canister',
        'feu, salve, mousqueterie, portée, secteur, artillerie, canon, mitraille',
        'sparare, salva, fucileria, gittata, settore, artiglieria, cannone, mitraglia',
      ),
      rules: [
        house(
          'Infantry and artillery may fire instead of moving, at a hex in range, in sight, and within 60 degrees of their facing. Each unit fires by itself. One that has marked an assault does not.',
          'L’infanterie et l’artillerie peuvent tirer au lieu de bouger, sur un hexagone à portée, en vue, et à 60 degrés au plus de leur orientation. Chaque unité tire seule. Celle qui a désigné un assaut ne tire pas.',
          'Fanteria e artiglieria possono sparare invece di muovere, su un esagono entro gittata, in vista, ed entro 60 gradi dal loro orientamento. Ogni unità spara da sola. Chi ha dichiarato un assalto non spara.',
        ),
        house(
          `Throw ${count('dice_fire', 'die', 'dice')}, at ${plus('fire_strength')} for each full {fireTable_per} strength points, ${plus('fire_status')} for each level that the firer has lost, and ${plus('fire_cover')} for each point of cover. Guns have ${plus('fire_close')} within ${count('range_close', 'hex', 'hexes')}, and all fire has ${plus('fire_long')} beyond {range_effective}.`,
          `Lancez ${count('dice_fire', 'dé')}, à ${plus('fire_strength')} par tranche complète de {fireTable_per} points de force, ${plus('fire_status')} par niveau perdu par le tireur, et ${plus('fire_cover')} par point de couvert. Les canons ont ${plus('fire_close')} jusqu’à ${count('range_close', 'hexagone')}, et tout tir a ${plus('fire_long')} au-delà de {range_effective}.`,
          `Tira ${count('dice_fire', 'dado', 'dadi')}, con ${plus('fire_strength')} ogni {fireTable_per} punti forza interi, ${plus('fire_status')} per ogni livello perso da chi spara, e ${plus('fire_cover')} per ogni punto di copertura. I cannoni hanno ${plus('fire_close')} entro ${count('range_close', 'esagono', 'esagoni')}, e ogni fuoco ha ${plus('fire_long')} oltre {range_effective}.`,
        ),
        house(
          'From {fireTable_cc} the result is cc, from {fireTable_cc1} it is cc1, and from {fireTable_cc2} it is cc2. Each unit in the hex takes that check.',
          'À partir de {fireTable_cc} le résultat est cc, de {fireTable_cc1} c’est cc1, et de {fireTable_cc2} c’est cc2. Chaque unité de l’hexagone passe ce test.',
          'Da {fireTable_cc} il risultato è cc, da {fireTable_cc1} è cc1, e da {fireTable_cc2} è cc2. Ogni unità nell’esagono fa quel controllo.',
        ),
      ],
      tables: {
        fire: 'signed',
        fireTable: 'plain',
        'dice.fire': 'dice',
        ...Object.fromEntries(
          ['infantry', 'artillery', 'close', 'effective'].map((cell) => [`range.${cell}`, 'plain']),
        ),
      },
      events: ['act.fire', 'roll.fire', 'effect.fires', 'effect.told'],
      procedures: ['fire'],
    },
    {
      id: 'marks',
      title: worded('Marking assaults and charges', 'Désigner assauts et charges', 'Segnare assalti e cariche'),
      keywords: worded(
        'declare, arrow, cavalry charge, lapse, go in',
        'déclarer, flèche, charge de cavalerie, annulation, aborder',
        'dichiarare, freccia, carica di cavalleria, decadere, attaccare',
      ),
      rules: [
        house(
          'Before anyone moves, a hex of infantry or cavalry may mark one enemy hex that it could move next to. The mark is for both its units, if both could get there together. Several hexes may mark the same enemy.',
          'Avant tout mouvement, un hexagone d’infanterie ou de cavalerie peut désigner un hexagone ennemi qu’il pourrait aborder. La désignation vaut pour ses deux unités, si elles peuvent y arriver ensemble. Plusieurs hexagones peuvent désigner le même ennemi.',
          'Prima di ogni movimento, un esagono di fanteria o cavalleria può dichiarare un assalto contro un esagono nemico accanto al quale potrebbe arrivare. La dichiarazione vale per entrambe le sue unità, se possono arrivarci insieme. Più esagoni possono dichiararlo contro lo stesso nemico.',
        ),
        house(
          'The mark lapses unless, after the moves, the enemy is still in that hex and the unit has it as a front hex.',
          'La désignation est annulée si, après les mouvements, l’ennemi n’est plus dans cet hexagone ou si l’unité ne l’a pas sur son front.',
          'La dichiarazione decade se, dopo i movimenti, il nemico non è più in quell’esagono o l’unità non lo ha sul suo fronte.',
        ),
        house(
          `Cavalry may mark a charge instead, from {range_leastCharge} to ${count('range_mostCharge', 'hex', 'hexes')} away and in sight. It must go in by a shortest way on which every step costs 1, the last into the enemy’s hex included. If it moves any other way, it makes a plain assault.`,
          `La cavalerie peut à la place désigner une charge, de {range_leastCharge} à ${count('range_mostCharge', 'hexagone')} et en vue. Elle doit y aller par un plus court chemin dont chaque pas coûte 1, y compris le dernier, dans l’hexagone ennemi. Si elle bouge autrement, ce n’est qu’un assaut.`,
          `La cavalleria può invece dichiarare una carica, da {range_leastCharge} a ${count('range_mostCharge', 'esagono', 'esagoni')} e in vista. Deve arrivarci per una via più breve in cui ogni passo costa 1, compreso l’ultimo, nell’esagono nemico. Se muove altrimenti, è un semplice assalto.`,
        ),
      ],
      tables: { 'range.leastCharge': 'plain', 'range.mostCharge': 'plain' },
      events: ['act.assault', 'act.charge', 'act.close', 'act.lapse', 'effect.joins'],
    },
    {
      id: 'assault',
      title: worded('The assault', 'L’assaut', 'L’assalto'),
      keywords: worded(
        'melee, close combat, bayonet, CRT, odds, ratio, combat results table',
        'mêlée, corps à corps, baïonnette, table de combat, rapport de force',
        'mischia, corpo a corpo, baionetta, tabella di combattimento, rapporto di forze',
      ),
      rules: [
        house(
          `The attacker fights his assaults in any order. Marked units in one hex fight together, against all the troops in the enemy’s. Throw ${count('dice_assault', 'die', 'dice')}, and add the modifier for the odds of strength, rounded for the defender.`,
          `L’attaquant livre ses assauts dans l’ordre qu’il veut. Les unités désignées d’un même hexagone combattent ensemble, contre toutes les troupes de l’hexagone ennemi. Lancez ${count('dice_assault', 'dé')}, et ajoutez le modificateur du rapport de force, arrondi en faveur du défenseur.`,
          `L’attaccante combatte gli assalti nell’ordine che vuole. Le unità di un esagono con la stessa dichiarazione combattono insieme, contro tutte le truppe dell’esagono nemico. Tira ${count('dice_assault', 'dado', 'dadi')}, e aggiungi il modificatore del rapporto di forze, arrotondato a favore del difensore.`,
        ),
        house(
          `Add the difference between the two sides’ best present cohesion, up to {assault_cohesion} either way; ${plus('assault_flank')} if no defender has the attacker to its front; ${plus('assault_charge')} for a charge; ${plus('assault_cover')} for each point of cover; and ${plus('assault_uphill')} uphill.`,
          `Ajoutez l’écart entre les meilleures cohésions actuelles des deux camps, jusqu’à {assault_cohesion} dans un sens ou dans l’autre ; ${plus('assault_flank')} si aucun défenseur n’a l’attaquant sur son front ; ${plus('assault_charge')} pour une charge ; ${plus('assault_cover')} par point de couvert ; et ${plus('assault_uphill')} en montée.`,
          `Aggiungi la differenza tra le migliori coesioni attuali delle due parti, fino a {assault_cohesion} in un senso o nell’altro; ${plus('assault_flank')} se nessun difensore ha l’attaccante sul fronte; ${plus('assault_charge')} per una carica; ${plus('assault_cover')} per ogni punto di copertura; e ${plus('assault_uphill')} in salita.`,
        ),
        printed(
          'The table gives each side a result: a cohesion check (cc, cc1 or cc2), one or two levels lost outright, or nothing. It also gives one of four outcomes: the attacker wins, the defender wins, a draw, or uncertain.',
          'La table donne à chaque camp un résultat : un test de cohésion (cc, cc1 ou cc2), un ou deux niveaux perdus d’office, ou rien. Elle donne aussi l’une de quatre issues : l’attaquant gagne, le défenseur gagne, nul, ou incertain.',
          'La tabella dà a ogni parte un risultato: un controllo di coesione (cc, cc1 o cc2), uno o due livelli persi senz’altro, o nulla. Dà anche uno di quattro esiti: vince l’attaccante, vince il difensore, pareggio, o incerto.',
        ),
        house(
          'The result falls on each unit of that side. An uncertain assault is lost by the side that lost more levels in all, or else is a draw, in which both stay. A side that has all routed has lost.',
          'Le résultat frappe chaque unité de ce camp. Un assaut incertain est perdu par le camp qui a perdu le plus de niveaux au total ; sinon il est nul, et chacun reste en place. Un camp tout entier en déroute a perdu.',
          'Il risultato colpisce ogni unità di quella parte. Un assalto incerto è perso dalla parte che ha perso più livelli in tutto; altrimenti è un pareggio, ed entrambi restano. Una parte tutta in rotta ha perso.',
        ),
      ],
      tables: {
        assaultTable: 'plain',
        odds: 'signed',
        assault: 'signed',
        'assault.cohesion': 'plain',
        'dice.assault': 'dice',
      },
      events: ['act.fight', 'roll.assault', 'effect.clash', 'effect.table', 'effect.verdict'],
      procedures: ['assault'],
    },
    {
      id: 'aftermath',
      title: worded('Falling back and advancing', 'Recul et avance', 'Arretramento e avanzata'),
      keywords: worded(
        'advance after combat, retreat, blocked, surrounded, loser, winner',
        'avance après combat, retraite, bloqué, encerclé, perdant, vainqueur',
        'avanzata dopo il combattimento, ritirata, bloccato, circondato, perdente, vincitore',
      ),
      rules: [
        house(
          `Each losing unit falls back ${count('move_retreat', 'hex', 'hexes')}, by its owner’s choice, and keeps its facing. Every hex must be further from the winner, and in no enemy zone unless a friend stands there. It loses a level for each hex that it cannot go.`,
          `Chaque unité perdante recule de ${count('move_retreat', 'hexagone')}, au choix de son propriétaire, sans changer d’orientation. Chaque hexagone doit l’éloigner du vainqueur, et être hors des zones ennemies, sauf si un ami s’y tient. Elle perd un niveau par hexagone qu’elle ne peut pas faire.`,
          `Ogni unità sconfitta arretra di ${count('move_retreat', 'esagono', 'esagoni')}, a scelta del proprietario, senza cambiare orientamento. Ogni esagono deve allontanarla dal vincitore, ed essere fuori dalle zone nemiche, a meno che vi sia un amico. Perde un livello per ogni esagono che non può percorrere.`,
        ),
        house(
          'A winning attacker advances into the hex, if it is empty. Nobody reacts to that.',
          'Un attaquant vainqueur avance dans l’hexagone, s’il est vide. Nul ne réagit à cette avance.',
          'Un attaccante vittorioso avanza nell’esagono, se è vuoto. Nessuno reagisce a questa avanzata.',
        ),
      ],
      tables: { 'move.retreat': 'plain' },
      events: ['effect.retreats', 'effect.blocked', 'effect.advances'],
    },
    {
      id: 'bombardment',
      title: worded('Bombardment', 'Bombardement', 'Bombardamento'),
      keywords: worded(
        'barrage, shelling, off-table, siege guns',
        'barrage, pilonnage, hors table, pièces de siège',
        'sbarramento, cannoneggiamento, fuori tavolo, pezzi d’assedio',
      ),
      rules: [
        house(
          'A scenario’s bombardment is read on the fire table, for each hex of troops under it, with its own modifier and the cover of the hex. A hedge or a wall does not count.',
          'Le bombardement d’un scénario se lit sur la table de tir, pour chaque hexagone de troupes qu’il frappe, avec son propre modificateur et le couvert de l’hexagone. Une haie ou un mur ne compte pas.',
          'Il bombardamento di uno scenario si legge sulla tabella del fuoco, per ogni esagono di truppe colpito, col suo modificatore e la copertura dell’esagono. Una siepe o un muro non conta.',
        ),
      ],
      tables: { bombard: 'signed', 'fire.cover': 'signed', fireTable: 'plain', 'dice.fire': 'dice' },
      events: ['event.bombard', 'event.burst', 'event.nobodyThere', 'act.bombard', 'roll.bombard'],
      procedures: ['bombard'],
    },
  ],
};

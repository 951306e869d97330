import { type Chapter, count, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const fire: Chapter = {
  title: worded('Fire and morale', 'Le tir et le moral', 'Il fuoco e il morale'),
  articles: [
    {
      id: 'fire',
      title: worded('Fire', 'Le tir', 'Il fuoco'),
      keywords: worded(
        'fire group, firepower, fire table, IFT, KIA, shooting, point-blank, long range',
        'groupe de tir, puissance de feu, table de tir, KIA, bout portant, longue portée',
        'gruppo di fuoco, potenza di fuoco, tabella del fuoco, sparare, bruciapelo, lunga gittata',
      ),
      rules: [
        inferred(
          'The units of one hex, or of a chain of hexes that touch, add their firepower. Each must see the target.',
          'Les unités d’un hexagone, ou d’une chaîne d’hexagones contigus, additionnent leur puissance. Chacune doit voir la cible.',
          'Le unità di un esagono, o di una catena di esagoni contigui, sommano la potenza. Ognuna deve vedere il bersaglio.',
        ),
        inferred(
          'A weapon counts {firepower_adjacent}% at one hex, {firepower_long}% beyond its range and up to {reach_long} times that, and {firepower_moved}% after moving.',
          'Une arme compte {firepower_adjacent} % à un hexagone, {firepower_long} % au-delà de sa portée et jusqu’à {reach_long} fois celle-ci, et {firepower_moved} % après un mouvement.',
          'Un’arma conta il {firepower_adjacent}% a un esagono, il {firepower_long}% oltre la sua gittata e fino a {reach_long} volte questa, e il {firepower_moved}% dopo aver mosso.',
        ),
        inferred(
          'Two dice and their modifiers are read in the highest column that is not above the firepower. Under 1 there is no effect. K kills all in the hex; M is a morale check; a number is a check with that much added.',
          'Deux dés et leurs modificateurs se lisent dans la plus haute colonne qui ne dépasse pas la puissance. Sous 1, aucun effet. K élimine tout l’hexagone ; M est un test de moral ; un nombre, un test augmenté d’autant.',
          'Due dadi e i loro modificatori si leggono nella colonna più alta che non supera la potenza. Sotto 1 non c’è effetto. K elimina tutto l’esagono; M è un controllo del morale; un numero, un controllo aumentato di tanto.',
        ),
        house(
          'A leader who directs fire has fired. A group of several hexes has the modifier of the worst led of them.',
          'Un chef qui dirige un tir a tiré. Un groupe de plusieurs hexagones a le modificateur du moins bien commandé.',
          'Un comandante che dirige il fuoco ha sparato. Un gruppo di più esagoni ha il modificatore di quello peggio comandato.',
        ),
        house(
          'Units in one hex that have different cover each read the same dice with their own. Nobody fires into a close combat, or out of one.',
          'Des unités d’un même hexagone différemment abritées lisent les mêmes dés, chacune avec son couvert. On ne tire ni dans un corps à corps, ni depuis celui-ci.',
          'Unità dello stesso esagono con coperture diverse leggono gli stessi dadi, ognuna con la sua. Non si spara in un corpo a corpo, né da esso.',
        ),
      ],
      tables: { fireTable: 'plain', firepower: 'factor', fire: 'signed', reach: 'plain', 'dice.fire': 'dice' },
      events: [
        'act.fire',
        'roll.fire',
        'effect.fires',
        'effect.firepower',
        'effect.factor',
        'effect.table',
        'effect.missed',
      ],
      procedures: ['fire'],
    },
    {
      id: 'defensive',
      title: worded('Defensive fire', 'Le tir défensif', 'Il fuoco difensivo'),
      keywords: worded(
        'trail, opportunity fire, moving target, first fire, reaction',
        'trace, tir d’opportunité, cible en mouvement, réaction',
        'traccia, fuoco d’opportunità, bersaglio in movimento, reazione',
      ),
      rules: [
        printed(
          `A unit that has moved may be hit in the hex where its spending first reached ${count('move_exposed', 'point')}, and in every later one. It is never hit in the hex where it started.`,
          `Une unité qui a bougé peut être touchée dans l’hexagone où sa dépense a atteint ${count('move_exposed', 'point')}, et dans tous les suivants. Jamais dans celui d’où elle est partie.`,
          `Un’unità che ha mosso può essere colpita nell’esagono in cui la sua spesa ha raggiunto ${count('move_exposed', 'punto', 'punti')}, e in tutti i successivi. Mai in quello da cui è partita.`,
        ),
        inferred(
          'One that is broken or killed goes back to that hex.',
          'Celle qui est découragée ou tuée revient dans cet hexagone.',
          'Quella scompaginata o uccisa torna in quell’esagono.',
        ),
        house(
          'However little it has spent, it may be hit where it stops. A shot at a trail hits those who made it together, and whoever is in that hex now. If the hex is full, a broken unit stops short of it.',
          'Si peu qu’elle ait dépensé, elle peut être touchée là où elle s’arrête. Un tir sur une trace touche ceux qui l’ont faite ensemble, et ceux qui sont maintenant dans cet hexagone. S’il est plein, une unité découragée s’arrête avant.',
          'Per poco che abbia speso, può essere colpita dove si ferma. Un tiro su una traccia colpisce chi l’ha fatta insieme, e chi ora è in quell’esagono. Se è pieno, un’unità scompaginata si ferma prima.',
        ),
        inferred(
          'Riders and wagons are fired on at once, hex by hex. In the defensive fire phase they can be hit only where they have stopped.',
          'On tire sur les cavaliers et les chariots immédiatement, hexagone par hexagone. À la phase de tir défensif, on ne les touche que là où ils se sont arrêtés.',
          'Su cavalieri e carri si spara subito, esagono per esagono. Nella fase del fuoco difensivo si colpiscono solo dove si sono fermati.',
        ),
      ],
      tables: { 'move.exposed': 'plain' },
      events: ['effect.goesBack'],
    },
    {
      id: 'morale',
      title: worded('Morale checks', 'Les tests de moral', 'I controlli del morale'),
      keywords: worded(
        'broken, MC, break, eliminated, leader loss',
        'découragé, MC, découragement, éliminé, perte du chef',
        'scompaginata, MC, cedere, eliminata, perdita del comandante',
      ),
      rules: [
        inferred(
          'A check is passed by two dice that are not over the unit’s morale. Failure breaks a unit, or eliminates a broken one.',
          'Un test est réussi si deux dés ne dépassent pas le moral de l’unité. L’échec la décourage, ou l’élimine si elle l’est déjà.',
          'Un controllo è superato se due dadi non superano il morale dell’unità. Il fallimento la scompagina, o la elimina se lo è già.',
        ),
        inferred(
          'Leaders check first. One who fails makes the others in his hex check again, with nothing added.',
          'Les chefs testent d’abord. Celui qui échoue fait refaire un test aux autres de son hexagone, sans rien y ajouter.',
          'Prima controllano i comandanti. Chi fallisce fa ripetere il controllo agli altri del suo esagono, senza aggiunte.',
        ),
        house(
          'A broken unit neither fires nor moves, and holds no objective. Broken riders and passengers get down where they are.',
          'Une unité découragée ne tire pas, ne bouge pas et ne tient aucun objectif. Cavaliers et passagers découragés mettent pied à terre sur place.',
          'Un’unità scompaginata non spara, non muove e non tiene obiettivi. Cavalieri e passeggeri scompaginati scendono dove sono.',
        ),
      ],
      tables: { 'dice.check': 'dice' },
      events: ['roll.check', 'effect.hit', 'effect.broken', 'effect.eliminated', 'effect.dismay', 'effect.allStood'],
      procedures: ['check'],
    },
    {
      id: 'rout',
      title: worded('Rout', 'La déroute', 'La fuga'),
      keywords: worded(
        'retreat, flee, run away, failure to rout',
        'retraite, fuir, fuite, sans issue',
        'ritirata, fuggire, rotta, senza scampo',
      ),
      rules: [
        inferred(
          `A broken unit must rout if it is beside an enemy, or in the open within an enemy’s sight and range. It goes up to ${count('allowance_rout', 'point')} toward the nearest wood or building.`,
          `Une unité découragée doit fuir si elle touche un ennemi, ou si elle est à découvert, en vue et à portée d’un ennemi. Elle fait jusqu’à ${count('allowance_rout', 'point')} vers le bois ou le bâtiment le plus proche.`,
          `Un’unità scompaginata deve fuggire se è accanto a un nemico, o allo scoperto in vista e a tiro di un nemico. Fa fino a ${count('allowance_rout', 'punto', 'punti')} verso il bosco o l’edificio più vicino.`,
        ),
        inferred(
          'It never goes nearer to a known enemy, nor over open ground in an enemy’s sight and range. If it has no such way, it is eliminated.',
          'Elle ne s’approche jamais d’un ennemi connu, et ne traverse pas de découvert en vue et à portée d’un ennemi. Sans un tel chemin, elle est éliminée.',
          'Non si avvicina mai a un nemico noto, né attraversa lo scoperto in vista e a tiro di un nemico. Senza una via simile, è eliminata.',
        ),
        house(
          'The known enemies are the unbroken ones that it sees as it starts. It does not stop beside one. With no wood or building within three routs, it goes to the nearest hex that is safe. A gun’s crew does not rout.',
          'Les ennemis connus sont ceux, non découragés, qu’elle voit en partant. Elle ne s’arrête pas à côté d’un ennemi. Sans bois ni bâtiment à trois déroutes, elle gagne l’hexagone sûr le plus proche. Les servants d’un canon ne fuient pas.',
          'I nemici noti sono quelli non scompaginati che vede partendo. Non si ferma accanto a un nemico. Senza boschi o edifici entro tre fughe, va all’esagono sicuro più vicino. I serventi di un cannone non fuggono.',
        ),
      ],
      events: ['act.rout', 'act.trapped'],
    },
    {
      id: 'rally',
      title: worded('Rally and desperation', 'Ralliement et désespoir', 'Recupero e disperazione'),
      keywords: worded(
        'DM, desperation morale, recover, American',
        'DM, moral de désespoir, encouragement, américain',
        'DM, morale disperato, riprendersi, americani',
      ),
      rules: [
        inferred(
          'A broken unit rallies by passing a morale check. A squad needs an unbroken leader in its hex. A natural {morale_fatal} eliminates it.',
          'Une unité découragée se rallie en réussissant un test de moral. Il faut à un groupe un chef non découragé dans son hexagone. Un {morale_fatal} naturel l’élimine.',
          'Un’unità scompaginata si riprende superando un controllo del morale. A una squadra serve un comandante non scompaginato nel suo esagono. Un {morale_fatal} naturale la elimina.',
        ),
        printed(
          `It is desperate if it has been fired on with a firepower of 1 or more since the last rally phase, whatever the result. The shot that broke it counts. It then adds ${plus('morale_desperate')} to its morale, and the marker goes in that rally phase.`,
          `Elle est désespérée si elle a subi un tir de puissance 1 ou plus depuis la dernière phase de ralliement, quel qu’en soit le résultat. Le tir qui l’a découragée compte. Elle ajoute alors ${plus('morale_desperate')} à son moral, et le marqueur part à cette phase de ralliement.`,
          `È disperata se ha subito un fuoco di potenza 1 o più dall’ultima fase di recupero, qualunque sia l’esito. Conta anche il tiro che l’ha scompaginata. Aggiunge allora ${plus('morale_desperate')} al morale, e il segnalino si toglie in quella fase di recupero.`,
        ),
        printed(
          'American squads and half-squads are never desperate.',
          'Les groupes et demi-groupes américains ne sont jamais désespérés.',
          'Le squadre e le mezze squadre americane non sono mai disperate.',
        ),
        house(
          'Nobody has to try. Leaders try first, and nobody does in a hex with the enemy.',
          'Personne n’est obligé de tenter. Les chefs tentent d’abord, et personne dans un hexagone où est l’ennemi.',
          'Nessuno è obbligato a tentare. Prima tentano i comandanti, e nessuno in un esagono col nemico.',
        ),
      ],
      tables: { 'morale.desperate': 'signed', 'morale.fatal': 'plain' },
      events: ['act.rally', 'roll.rally', 'effect.rallied', 'effect.stillBroken'],
      procedures: ['rally'],
    },
    {
      id: 'melee',
      title: worded('Advance and close combat', 'L’avance et le corps à corps', 'L’avanzata e il corpo a corpo'),
      keywords: worded(
        'melee, CC, hand to hand, assault, odds',
        'mêlée, combat rapproché, assaut, rapport de force',
        'mischia, combattimento ravvicinato, assalto, rapporto di forze',
      ),
      rules: [
        inferred(
          'In the advance phase a unit may go one hex, even into the enemy’s. Nobody fires on it.',
          'À la phase d’avance, une unité peut faire un hexagone, même chez l’ennemi. Personne ne lui tire dessus.',
          'Nella fase di avanzata un’unità può fare un esagono, anche in quello nemico. Nessuno le spara.',
        ),
        inferred(
          'Both sides in a hex then throw at once, at the odds of their firepower, rounded for the defender. Two dice that are not over the table’s figure kill.',
          'Les deux camps d’un hexagone lancent alors en même temps, au rapport de leurs puissances, arrondi en faveur du défenseur. Deux dés qui ne dépassent pas la valeur de la table tuent.',
          'Le due parti in un esagono tirano poi insieme, al rapporto delle loro potenze, arrotondato a favore del difensore. Due dadi che non superano il valore della tabella uccidono.',
        ),
        house(
          'Infantry and riders advance; guns and vehicles do not. All fight all, and the best leader’s modifier counts. Machine guns, wagons and the broken add nothing. A gun’s crew counts {strength_crew}, and a leader by himself {strength_leader}.',
          'L’infanterie et les cavaliers avancent, pas les canons ni les véhicules. Tous combattent tous, et le modificateur du meilleur chef compte. Mitrailleuses, chariots et découragés n’ajoutent rien. Les servants d’un canon comptent {strength_crew}, et un chef seul {strength_leader}.',
          'Avanzano fanteria e cavalieri, non cannoni e mezzi. Tutti combattono contro tutti, e conta il modificatore del miglior comandante. Mitragliatrici, carri e scompaginati non aggiungono nulla. I serventi di un cannone contano {strength_crew}, e un comandante da solo {strength_leader}.',
        ),
        house(
          'A side with nobody to fight is eliminated with no roll. If both survive, they fight again in the next turn; riders and vehicles may leave first, but troops on foot may not.',
          'Un camp sans combattant est éliminé sans jet. Si les deux survivent, ils recommencent au tour suivant ; cavaliers et véhicules peuvent partir avant, pas les troupes à pied.',
          'Una parte senza combattenti è eliminata senza tiro. Se sopravvivono entrambe, combattono ancora nel turno seguente; cavalieri e mezzi possono andarsene prima, le truppe a piedi no.',
        ),
      ],
      tables: { odds: 'plain', strength: 'plain', 'dice.melee': 'dice' },
      events: ['act.advance', 'act.melee', 'roll.melee', 'effect.clash', 'effect.fightsOn'],
      procedures: ['melee'],
    },
    {
      id: 'bombardment',
      title: worded('Bombardment', 'Le bombardement', 'Il bombardamento'),
      keywords: worded(
        'artillery, barrage, shelling, off-board',
        'artillerie, barrage, pilonnage, hors carte',
        'artiglieria, sbarramento, cannoneggiamento, fuori mappa',
      ),
      rules: [
        house(
          'A scenario’s bombardment is fire on each hex, at the firepower of its strength, with the hex’s cover. It falls on both sides, and does nothing to armour.',
          'Le bombardement d’un scénario est un tir sur chaque hexagone, à la puissance de sa force, avec le couvert de l’hexagone. Il frappe les deux camps, et ne fait rien aux blindés.',
          'Il bombardamento di uno scenario è un fuoco su ogni esagono, alla potenza della sua forza, con la copertura dell’esagono. Colpisce entrambe le parti, e non fa nulla ai blindati.',
        ),
      ],
      tables: { bombard: 'plain' },
      events: ['act.bombard', 'roll.bombard', 'event.bombard', 'event.burst', 'event.nobodyThere'],
      procedures: ['bombard'],
    },
  ],
};

import { type Chapter, count, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const otherActions: Chapter = {
  title: worded('Other actions', 'Les autres actions', 'Le altre azioni'),
  articles: [
    {
      id: 'rally',
      title: worded('Rallying', 'Se rallier', 'Riorganizzarsi'),
      keywords: worded(
        'recover, recovery, regroup, unpin, remove stress',
        'ralliement, rallier, récupérer, se remettre, regrouper',
        'raduno, radunare, recuperare, riprendersi, riorganizzazione',
      ),
      rules: [
        printed(
          'A group that passes a morale test wins back one state. It needs {rally_leader} with a leader in its zone, {rally_inspiring} in sight of an inspiring friend, and otherwise {rally_other}.',
          'Un groupe qui réussit un test de moral regagne un état. Le seuil est de {rally_leader} avec un leader dans sa zone, de {rally_inspiring} en vue d’un ami charismatique, et sinon de {rally_other}.',
          'Un gruppo che supera un test di morale recupera uno stato. Serve {rally_leader} con un comandante nella sua zona, {rally_inspiring} in vista di un amico carismatico, altrimenti {rally_other}.',
        ),
        inferred(
          'Each further order spent on the test adds dice to it, and so does armour or a bunker.',
          'Chaque ordre de plus consacré au test lui ajoute des dés, de même qu’un blindage ou un bunker.',
          'Ogni ordine in più speso nel test gli aggiunge dadi, come pure una corazza o un bunker.',
        ),
        house(
          'A leader helps his own test. An inspiring group does not.',
          'Un leader aide son propre test. Un groupe charismatique, non.',
          'Un comandante aiuta il proprio test. Un gruppo carismatico no.',
        ),
      ],
      tables: { rally: 'needs', 'rally.extra': 'moreDice', 'rally.sheltered': 'moreDice' },
      events: ['act.rally', 'roll.rally', 'effect.rallied'],
      procedures: ['rally'],
    },
    {
      id: 'ambush',
      title: worded('Ambush and detection', 'Embuscade et détection', 'Imboscata e individuazione'),
      keywords: worded(
        'hidden, concealed, concealment, spotting, blind, dummy, decoy, recon, scout, stealth, camouflage',
        'caché, dissimulé, repérage, repérer, leurre, reconnaissance, éclaireur, camouflage',
        'nascosto, occultato, avvistamento, avvistare, esca, ricognizione, esploratore, mimetismo, agguato',
      ),
      rules: [
        house(
          'A group with cover from its terrain or an obstacle, and no enemy in the next zone, may turn face down. A loaded transport may not.',
          'Un groupe couvert par son terrain ou un obstacle, sans ennemi dans une zone voisine, peut se retourner face cachée. Un transport chargé ne le peut pas.',
          'Un gruppo coperto dal terreno o da un ostacolo, senza nemici nelle zone adiacenti, può girarsi a faccia in giù. Un trasporto carico non può.',
        ),
        house(
          'The enemy sees only a marker. It hinders his moves like any group, but cannot be shot at, charged or bribed, and takes no objective. A scenario may add dummies, which are activated too and can only infiltrate.',
          'L’ennemi ne voit qu’un marqueur. Il gêne ses mouvements comme tout groupe, mais ne peut être ni visé, ni chargé, ni soudoyé, et ne prend aucun objectif. Un scénario peut ajouter des leurres, activés eux aussi, qui ne peuvent que s’infiltrer.',
          'Il nemico vede solo un segnalino. Ne ostacola i movimenti come ogni gruppo, ma non può essere bersagliato, caricato o corrotto, e non prende obiettivi. Uno scenario può aggiungere esche, che si attivano anch’esse e possono solo infiltrarsi.',
        ),
        inferred(
          'To infiltrate is to move one zone, into cover, and stay hidden. A shot from ambush is more accurate.',
          'S’infiltrer, c’est avancer d’une zone, à couvert, en restant caché. Un tir en embuscade est plus précis.',
          'Infiltrarsi è muovere di una zona, al coperto, restando nascosti. Un tiro da un’imboscata è più preciso.',
        ),
        house(
          'A hidden group may also rally, go prone, detect or call a battery. Any other action reveals it, and so does being hit, being boarded or setting off a mine.',
          'Un groupe caché peut aussi se rallier, se plaquer au sol, détecter ou demander l’artillerie. Toute autre action le révèle, de même qu’être touché, prendre un passager ou sauter sur une mine.',
          'Un gruppo nascosto può anche riorganizzarsi, gettarsi a terra, individuare o chiamare una batteria. Ogni altra azione lo rivela, come pure essere colpito, prendere un passeggero o far scattare una mina.',
        ),
        house(
          'Trying to enter a marker’s zone turns it over. A dummy is removed and the move goes on; a real group stops the mover in the zone before.',
          'Tenter d’entrer dans la zone d’un marqueur le retourne. Un leurre est retiré et le mouvement continue ; un vrai groupe arrête l’arrivant dans la zone précédente.',
          'Tentare di entrare nella zona di un segnalino lo scopre. Un’esca viene tolta e il movimento prosegue; un gruppo vero ferma chi muove nella zona precedente.',
        ),
        printed(
          'To detect a marker in sight, take an experience test against its spotting value. A pass reveals it.',
          'Pour détecter un marqueur en vue, faites un test d’expérience contre sa valeur de repérage. Une réussite le révèle.',
          'Per individuare un segnalino in vista, fai un test di esperienza contro il suo valore di avvistamento. Se riesce, lo rivela.',
        ),
        house(
          'A dummy’s spotting value is {spotting_other}. After a failure, the owner need not say what the number was.',
          'La valeur de repérage d’un leurre est {spotting_other}. Après un échec, son joueur n’a pas à dire quel était le seuil.',
          'Il valore di avvistamento di un’esca è {spotting_other}. Dopo un fallimento, il suo giocatore non deve dire quale fosse il valore.',
        ),
        printed(
          'Scouts have their own costs to set an ambush, to infiltrate and to detect.',
          'Les éclaireurs ont leurs propres coûts pour s’embusquer, s’infiltrer et détecter.',
          'Gli esploratori hanno costi propri per tendere un’imboscata, infiltrarsi e individuare.',
        ),
      ],
      tables: {
        ...{ 'cost.ambush': 'plain', 'cost.scoutAmbush': 'plain', 'cost.infiltrate': 'plain' },
        ...{ 'cost.scoutInfiltrate': 'plain', 'cost.detect': 'plain', 'cost.scoutDetect': 'plain' },
        spotting: 'needs',
      },
      events: [
        ...['act.ambush', 'act.infiltrate', 'act.detect', 'roll.detect'],
        ...['event.revealed', 'event.dummy', 'effect.stopsShort'],
      ],
      procedures: ['detect'],
    },
    {
      id: 'bribes',
      title: worded('Bribes', 'Corruption', 'Corruzione'),
      keywords: worded(
        'bribery, corruption, money, buy off, desertion',
        'pot-de-vin, soudoyer, corrompre, argent, désertion',
        'corrompere, tangente, denaro, diserzione',
      ),
      rules: [
        house(
          `A briber spends a purse on an enemy that it can see, at most ${count('bribe_range', 'zone')} away.`,
          `Un corrupteur dépense une bourse pour un ennemi qu’il voit, à ${count('bribe_range', 'zone')} au plus.`,
          `Un corruttore spende una borsa per un nemico che vede, a non più di ${count('bribe_range', 'zona', 'zone')}.`,
        ),
        printed(
          'It takes a test on average dice. The target’s state gives the number of dice, and its morale the number needed. If the offer succeeds, the target must take a rally test.',
          'Il fait un test avec des dés moyens. L’état de la cible donne le nombre de dés, et son moral le seuil. Si l’offre porte, la cible doit faire un test de ralliement.',
          'Fa un test con dadi medi. Lo stato del bersaglio dà il numero di dadi, e il suo morale il valore richiesto. Se l’offerta riesce, il bersaglio deve fare un test di raduno.',
        ),
        house(
          'Passing gains the target nothing. If it fails it deserts: it counts as lost, and leaves no wreck.',
          'La cible ne gagne rien à réussir. Si elle échoue, elle déserte : elle compte comme perdue, sans laisser d’épave.',
          'Superarlo non dà nulla al bersaglio. Se fallisce diserta: conta come perduto, e non lascia relitti.',
        ),
      ],
      tables: {
        ...{ bribe: 'needs', 'bribe.range': 'plain' },
        ...{ 'bribe.unharmed': 'dice', 'bribe.stressed': 'dice', 'bribe.shocked': 'dice' },
      },
      events: ['act.bribe', 'roll.bribe', 'roll.loyalty', 'effect.quits'],
      procedures: ['bribe'],
    },
    {
      id: 'works',
      title: worded('Laying and clearing obstacles', 'Poser et retirer des obstacles', 'Posare e rimuovere ostacoli'),
      keywords: worded(
        'engineer, sapper, pioneer, dig in, entrench, demolition, breach, mine clearing',
        'génie, sapeur, pionnier, creuser, se retrancher, démolition, brèche, déminage',
        'genio, geniere, guastatore, scavare, trincerarsi, demolizione, breccia, sminamento',
      ),
      rules: [
        house(
          'Infantry may work on its own zone, or on a neighbouring one with no enemy in it. It clears wire, a barricade, mines or traps that it knows of, or lays one of them from its side’s stock.',
          'Des fantassins peuvent travailler dans leur zone, ou dans une zone voisine sans ennemi. Ils retirent des barbelés, une barricade, des mines ou des pièges qu’ils connaissent, ou en posent sur la réserve de leur camp.',
          'La fanteria può lavorare nella propria zona, o in una adiacente senza nemici. Rimuove reticolati, una barricata, mine o trappole che conosce, oppure ne posa dalla scorta del suo schieramento.',
        ),
        printed(
          `The work costs ${count('cost_sap', 'order')}; for traps it costs {cost_unskilledTraps}, unless done by sappers.`,
          `Le travail coûte ${count('cost_sap', 'ordre')} ; pour des pièges il en coûte {cost_unskilledTraps}, sauf à des sapeurs.`,
          `Il lavoro costa ${count('cost_sap', 'ordine', 'ordini')}; per le trappole ne costa {cost_unskilledTraps}, salvo che ai genieri.`,
        ),
        house(
          'Only sappers lay or clear mines. Nothing is laid in water, or where there is one of its kind already. Trenches, shell holes and wrecks are permanent.',
          'Seuls les sapeurs posent ou retirent des mines. On ne pose rien dans l’eau, ni là où le même obstacle existe déjà. Tranchées, trous d’obus et épaves sont permanents.',
          'Solo i genieri posano o rimuovono mine. Non si posa nulla in acqua, né dove c’è già lo stesso ostacolo. Trincee, crateri e relitti sono permanenti.',
        ),
      ],
      tables: { 'cost.sap': 'plain', 'cost.unskilledTraps': 'plain' },
      events: ['act.lay', 'act.clear'],
    },
  ],
};

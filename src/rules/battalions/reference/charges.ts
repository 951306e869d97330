import { type Chapter, count, house, inferred, plus, printed, worded } from '../../../engine/contracts/reference.ts';
import { paces, pas, passi } from './paces.ts';

export const charges: Chapter = {
  title: worded('Charges', 'Les charges', 'Le cariche'),
  articles: [
    {
      id: 'run-up',
      title: worded('The run-up', 'L’approche', 'L’avvicinamento'),
      keywords: worded(
        'charge, declare a charge, charge range, charge distance, charge bonus, assault, attack, fall short',
        'charge, déclarer une charge, distance de charge, bonus de charge, assaut, attaque',
        'carica, dichiarare una carica, distanza di carica, bonus di carica, assalto, attacco',
      ),
      rules: [
        house(
          'Under a Charge order, infantry in line or assault column and cavalry in line may charge, unless shaken or routed. The target must be in sight, troops aside, and on ground that the charger could enter.',
          'Avec l’ordre Charger, l’infanterie en ligne ou en colonne d’assaut et la cavalerie en ligne peuvent charger, sauf ébranlées ou en déroute. La cible doit être en vue, troupes mises à part, et sur un terrain où l’assaillant pourrait entrer.',
          'Con l’ordine Caricare possono farlo la fanteria in linea o in colonna d’attacco e la cavalleria in linea, se non sono scosse o in rotta. Il bersaglio deve essere in vista, truppe a parte, e su un terreno in cui chi carica potrebbe entrare.',
        ),
        house(
          'The charge takes the cheapest way, paying for turns and ground. It passes through no troops, and touches no enemy before its last hex.',
          'La charge prend le chemin le moins coûteux, pivots et terrain compris. Elle ne traverse aucune troupe, et ne touche aucun ennemi avant son dernier hexagone.',
          'La carica prende la via meno costosa, pagando rotazioni e terreno. Non attraversa truppe, e non tocca nemici prima del suo ultimo esagono.',
        ),
        inferred(
          'Its owner may throw a die, and add that many paces to the move. A marker shows how far the charge could go.',
          'Son joueur peut lancer un dé et ajouter autant de pas au mouvement. Un marqueur montre jusqu’où la charge pourrait aller.',
          'Il suo giocatore può tirare un dado e aggiungere altrettanti passi al movimento. Un segnalino mostra fin dove la carica potrebbe arrivare.',
        ),
        house(
          'If the die is needed he may give the charge up. A unit that throws and falls short goes as far as it can, and is disorganised.',
          'Si le dé est nécessaire, il peut renoncer à la charge. L’unité qui le lance et n’arrive pas va aussi loin qu’elle peut, et se désorganise.',
          'Se il dado è necessario può rinunciare alla carica. L’unità che lo tira e non arriva va fin dove può, e si disorganizza.',
        ),
        house(
          'Every charge first stops two paces from its target, the shortest first; the sides lead ties in alternate turns. They then go in, in that order.',
          'Chaque charge s’arrête d’abord à deux pas de sa cible, la plus courte en premier ; à égalité, la priorité change de camp à chaque tour. Elles aboutissent ensuite dans cet ordre.',
          'Ogni carica si ferma dapprima a due passi dal bersaglio, a cominciare dalla più corta; a parità, la precedenza cambia parte a ogni turno. Poi vanno a segno in quell’ordine.',
        ),
        house(
          'A charge whose target has moved follows it if it has the paces, and otherwise pulls up. A unit that is struck first loses its own charge.',
          'Une charge dont la cible a bougé la suit si elle a les pas voulus, et sinon s’arrête. Une unité heurtée la première perd sa propre charge.',
          'Una carica il cui bersaglio si è mosso lo segue se ha i passi, altrimenti si arresta. Un’unità urtata per prima perde la propria carica.',
        ),
      ],
      tables: { 'paces.line': 'plain', 'paces.column': 'plain', 'paces.cavalry': 'plain', 'dice.charge': 'dice' },
      events: [
        'act.charge',
        'act.outOfReach',
        'act.forgo',
        'act.eluded',
        'roll.spurt',
        'effect.reach',
        'effect.fallsShort',
      ],
      procedures: ['charge'],
    },
    {
      id: 'reception',
      title: worded('Receiving a charge', 'Recevoir une charge', 'Ricevere una carica'),
      keywords: worded(
        'defensive fire, closing fire, stand and shoot, charge reaction, emergency square, form square, opportunity fire',
        'tir défensif, feu défensif, réaction à la charge, former le carré, tir d’opportunité',
        'fuoco difensivo, reazione alla carica, formare il quadrato, fuoco di opportunità',
      ),
      rules: [
        printed(
          `At two paces the target takes a reaction test, at ${plus('reactionTest_lightInfantry')} if the charger has light infantry and it has none. If it fails, it fires at once, with normal effect.`,
          `À deux pas, la cible fait un test de réaction, à ${plus('reactionTest_lightInfantry')} si l’assaillant a de l’infanterie légère et qu’elle n’en a pas. Si elle échoue, elle tire aussitôt, à effet normal.`,
          `A due passi il bersaglio fa un test di reazione, con ${plus('reactionTest_lightInfantry')} se chi carica ha fanteria leggera e lui no. Se fallisce spara subito, con effetto normale.`,
        ),
        inferred(
          'If it passes, it waits and fires at point-blank.',
          'Si elle réussit, elle attend et tire à bout portant.',
          'Se riesce, aspetta e spara a bruciapelo.',
        ),
        house(
          'Instead, infantry that passes may form square against cavalry from any side, unless it is disorganised or is itself charging.',
          'À la place, l’infanterie qui réussit peut former le carré contre une cavalerie venue de n’importe où, sauf si elle est désorganisée ou charge elle-même.',
          'In alternativa, la fanteria che riesce può formare il quadrato contro cavalleria da qualsiasi lato, se non è disorganizzata e non sta caricando.',
        ),
        house(
          'This fire needs the charger to the front, but no line of sight. Guns that fire too soon lose their point-blank bonus. A unit that could neither fire nor form square takes no test.',
          'Ce tir exige que l’assaillant soit sur le front, mais pas de ligne de vue. Les canons qui tirent trop tôt perdent le bout portant. Une unité qui ne pourrait ni tirer ni former le carré ne teste pas.',
          'Questo fuoco richiede che chi carica sia sul fronte, ma non la linea di vista. I cannoni che sparano troppo presto perdono il bruciapelo. Un’unità che non potrebbe né sparare né formare il quadrato non fa il test.',
        ),
        inferred(
          'The charger takes its losses at once. If they bring a cohesion test and it fails, the charge stops there.',
          'L’assaillant subit ses pertes aussitôt. Si elles entraînent un test de cohésion et qu’il échoue, la charge s’arrête là.',
          'Chi carica subisce subito le perdite. Se comportano un test di coesione e lo fallisce, la carica si ferma lì.',
        ),
      ],
      tables: {
        ...{ 'reactionTest.superior': 'needs', 'reactionTest.ordinary': 'needs', 'reactionTest.mediocre': 'needs' },
        'reactionTest.lightInfantry': 'signed',
      },
      events: ['act.close', 'roll.nerve', 'effect.receives', 'effect.square', 'effect.stopped'],
      procedures: ['nerve', 'fire'],
    },
    {
      id: 'impact',
      title: worded('Impact and recoil', 'Impact et recul', 'Urto e arretramento'),
      keywords: worded(
        'shock, contact, push back, retreat, fall back, flank, rear, support, countercharge, counter-charge',
        'choc, contact, repousser, retraite, repli, flanc, revers, soutien, contre-charge',
        'impatto, contatto, respingere, ritirata, ripiegare, fianco, retro, supporto, controcarica',
      ),
      rules: [
        printed(
          'The target and then the charger each make a morale roll, with the modifiers of the impact. The lower score loses: it is disorganised, and recoils a pace for each point of the difference.',
          'La cible puis l’assaillant font chacun un jet de moral, avec les modificateurs de l’impact. Le plus bas perd : il est désorganisé et recule d’un pas par point d’écart.',
          'Il bersaglio e poi chi carica fanno ciascuno un tiro di morale, con i modificatori dell’urto. Il più basso perde: è disorganizzato e arretra di un passo per ogni punto di scarto.',
        ),
        house(
          'The loser also falls a step, to shaken at worst. By {defeat_shaken} or more it is shaken outright, and by {defeat_routed} or more it routs. A tie, or a target that is already routed, means a melee at once.',
          'Le perdant baisse aussi d’un cran, au pire jusqu’à ébranlé. À {defeat_shaken} d’écart ou plus il est ébranlé d’emblée, et à {defeat_routed} ou plus il part en déroute. Une égalité, ou une cible déjà en déroute, mène droit à la mêlée.',
          'Chi perde scende anche di un grado, al peggio fino a scosso. Con {defeat_shaken} o più di scarto è subito scosso, e con {defeat_routed} o più va in rotta. Una parità, o un bersaglio già in rotta, porta subito alla mischia.',
        ),
        house(
          'A disorganised column, square or cavalry unit does not get its modifier. Cover and height count once between them, and only for a unit that is not charging.',
          'Une colonne, un carré ou une cavalerie désorganisés n’ont pas leur modificateur. Couvert et hauteur ne comptent qu’une fois à eux deux, et seulement pour une unité qui ne charge pas.',
          'Una colonna, un quadrato o una cavalleria disorganizzati non hanno il loro modificatore. Copertura e quota contano una volta sola in tutto, e solo per un’unità che non carica.',
        ),
        house(
          `A unit is taken in flank or rear if the charge both began and ended off its front. A friend gives support if it is steady, within ${paces('within_support')} and under the same kind of order.`,
          `Une unité est prise de flanc ou à revers si la charge a commencé et fini hors de son front. Une unité amie soutient si elle est ferme, à ${pas('within_support')} au plus et sous le même type d’ordre.`,
          `Un’unità è presa sul fianco o alle spalle se la carica è cominciata e finita fuori dal suo fronte. Un’unità amica dà sostegno se è salda, entro ${passi('within_support')} e sotto lo stesso tipo di ordine.`,
        ),
        house(
          'Two units that charge each other meet face to face, without firing. Both count as chargers, and either may pursue.',
          'Deux unités qui se chargent se rencontrent de face, sans tirer. Toutes deux comptent comme assaillantes, et chacune peut poursuivre.',
          'Due unità che si caricano a vicenda si scontrano di fronte, senza sparare. Entrambe contano come cariche, e ciascuna può inseguire.',
        ),
        house(
          `A recoil follows the line of the charge, a hex a pace, with no change of facing. Troops, closed ground and the map’s edge stop it, and each pace not taken costs ${count('recoil_blocked', 'loss', 'losses')}.`,
          `Le recul suit l’axe de la charge, un hexagone par pas, sans changer d’orientation. Des troupes, un terrain fermé ou le bord de la carte l’arrêtent, et chaque pas manquant coûte ${count('recoil_blocked', 'perte')}.`,
          `L’arretramento segue la linea della carica, un esagono per passo, senza cambiare fronte. Truppe, terreno chiuso e il bordo della mappa lo fermano, e ogni passo mancato costa ${count('recoil_blocked', 'perdita', 'perdite')}.`,
        ),
      ],
      tables: {
        ...{ impact: 'signed', 'morale.superior': 'signed', 'morale.mediocre': 'signed', 'morale.hesitant': 'signed' },
        ...{ 'morale.shaken': 'signed', 'morale.chargeOrder': 'signed', defeat: 'plain', 'recoil.blocked': 'plain' },
      },
      events: [
        ...['act.strike', 'effect.impact', 'roll.impact', 'effect.tie', 'effect.noStand'],
        ...['effect.beaten', 'effect.margin', 'effect.blocked'],
      ],
      procedures: ['impact'],
    },
    {
      id: 'pursuit',
      title: worded('Pursuit', 'La poursuite', 'L’inseguimento'),
      keywords: worded(
        'pursue, follow up, chase, breakthrough, advance after combat',
        'poursuivre, percée, exploitation, avance après combat',
        'inseguire, sfondamento, avanzata dopo il combattimento',
      ),
      rules: [
        printed(
          'A charger that won the impact may follow the loser, if it has enough paces left.',
          'L’assaillant vainqueur à l’impact peut suivre le perdant, s’il lui reste assez de pas.',
          'Chi ha caricato e vinto l’urto può seguire il perdente, se gli restano abbastanza passi.',
        ),
        house(
          'It pays for the ground, and the loser must stand in a hex that it could enter.',
          'Il paie le terrain, et le perdant doit se trouver dans un hexagone où il pourrait entrer.',
          'Paga il terreno, e il perdente deve trovarsi in un esagono in cui potrebbe entrare.',
        ),
        inferred(
          'Its owner says whether he means to follow, and it takes a reaction test. If it fails, it does the opposite.',
          'Son joueur annonce s’il compte poursuivre, puis l’unité fait un test de réaction. Si elle échoue, elle fait le contraire.',
          'Il suo giocatore dichiara se intende inseguire, e l’unità fa un test di reazione. Se fallisce, fa il contrario.',
        ),
        printed(
          'Following disorganises it, and brings a melee.',
          'Poursuivre la désorganise, et entraîne une mêlée.',
          'Inseguire la disorganizza, e porta a una mischia.',
        ),
      ],
      tables: { 'reactionTest.superior': 'needs', 'reactionTest.ordinary': 'needs', 'reactionTest.mediocre': 'needs' },
      events: ['act.pursue', 'act.reinIn', 'roll.pursuit', 'effect.blown', 'effect.follows', 'effect.halts'],
      procedures: ['pursuit'],
    },
    {
      id: 'melee',
      title: worded('Melee', 'La mêlée', 'La mischia'),
      keywords: worded(
        'close combat, hand to hand, fight, bayonet, sabre, break off',
        'corps à corps, combat rapproché, baïonnette, sabre, rompre le combat',
        'corpo a corpo, combattimento ravvicinato, baionetta, sciabola, disimpegno',
      ),
      rules: [
        printed(
          `Each unit throws ${count('melee_dice', 'die', 'dice')} for each element and adds them up. Unless it is shaken, it multiplies the total as the table says. Each full {melee_perLoss} is a loss for the enemy.`,
          `Chaque unité lance ${count('melee_dice', 'dé')} par élément et fait le total. À moins d’être ébranlée, elle le multiplie comme l’indique le tableau. Chaque tranche complète de {melee_perLoss} est une perte pour l’ennemi.`,
          `Ogni unità tira ${count('melee_dice', 'dado', 'dadi')} per elemento e fa la somma. Se non è scossa, la moltiplica come dice la tabella. Ogni {melee_perLoss} interi sono una perdita per il nemico.`,
        ),
        printed(
          'Both take their losses together, and then any cohesion tests.',
          'Toutes deux subissent leurs pertes ensemble, puis font les éventuels tests de cohésion.',
          'Entrambe subiscono le perdite insieme, e poi fanno gli eventuali test di coesione.',
        ),
        house(
          `A routed unit strikes no blows. If neither has routed or been destroyed, the one that took more losses recoils ${paces('recoil_afterMelee')}; on equal losses, the charger does.`,
          `Une unité en déroute ne frappe pas. Si aucune n’est en déroute ni détruite, celle qui a le plus de pertes recule de ${pas('recoil_afterMelee')} ; à pertes égales, c’est l’assaillant.`,
          `Un’unità in rotta non colpisce. Se nessuna è in rotta o distrutta, quella con più perdite arretra di ${passi('recoil_afterMelee')}; a perdite pari, arretra chi ha caricato.`,
        ),
      ],
      tables: { melee: 'dice', 'melee.unshaken': 'factor', 'melee.perLoss': 'divisor', recoil: 'plain' },
      events: ['act.melee', 'effect.melee', 'roll.melee', 'effect.breaksOff'],
      procedures: ['melee'],
    },
  ],
};

import { type Chapter, house, plus, printed, worded } from '../../../engine/contracts/reference.ts';
import { paces, pas, passi } from './paces.ts';

export const morale: Chapter = {
  title: worded('Morale', 'Le moral', 'Il morale'),
  articles: [
    {
      id: 'cohesion',
      title: worded('Cohesion tests', 'Tests de cohésion', 'Test di coesione'),
      keywords: worded(
        'morale check, morale test, break test, casualty test, saving throw',
        'test de moral, test de pertes, sauvegarde',
        'test di morale, test per le perdite, tiro salvezza',
      ),
      rules: [
        printed(
          `A unit that loses an element makes a morale roll, at ${plus('morale_elementLost')} for each element lost. It holds on {morale_holds, number} or more, and otherwise falls a step; so a shaken unit routs.`,
          `Une unité qui perd un élément fait un jet de moral, à ${plus('morale_elementLost')} par élément perdu. Elle tient sur {morale_holds, number} ou plus, et sinon baisse d’un cran : ébranlée, elle part en déroute.`,
          `Un’unità che perde un elemento fa un tiro di morale, con ${plus('morale_elementLost')} per ogni elemento perso. Tiene con {morale_holds, number} o più, altrimenti scende di un grado: se è scossa va in rotta.`,
        ),
        house(
          'Count all the elements that it has lost in the battle. One test covers a whole melee, or a whole turn’s fire. The routed take none.',
          'Comptez tous les éléments perdus dans la bataille. Un seul test vaut pour toute une mêlée, ou pour tous les tirs d’un tour. Une unité en déroute n’en fait pas.',
          'Conta tutti gli elementi persi nella battaglia. Un solo test vale per un’intera mischia, o per tutto il fuoco di un turno. Chi è in rotta non ne fa.',
        ),
      ],
      tables: { morale: 'signed', 'morale.holds': 'needs', lossesPerElement: 'plain' },
      events: ['act.toll', 'roll.cohesion', 'effect.holds'],
      procedures: ['losses', 'cohesion'],
    },
    {
      id: 'recovery',
      title: worded('Recovering', 'Se remettre', 'Riprendersi'),
      keywords: worded(
        'recovery, regroup, rest, remove a marker, regain morale',
        'récupération, récupérer, repos, retirer un marqueur, remonter le moral',
        'recupero, recuperare, riposo, togliere un segnalino, risalire di morale',
      ),
      rules: [
        house(
          `At the end of the turn, a hesitant or shaken unit rises one step if it passes a reaction test. Any commander of its side within ${paces('within_commander')} gives ${plus('reactionTest_commander')}.`,
          `En fin de tour, une unité hésitante ou ébranlée remonte d’un cran si elle réussit un test de réaction. Tout commandant de son camp à ${pas('within_commander')} au plus donne ${plus('reactionTest_commander')}.`,
          `A fine turno un’unità esitante o scossa risale di un grado se supera un test di reazione. Un comandante della sua parte entro ${passi('within_commander')} dà ${plus('reactionTest_commander')}.`,
        ),
        house(
          'It has no test if, this turn, it left its hex, was in an impact, took a loss or got its marker. Firing, turning and changing formation do not count against it.',
          'Elle ne teste pas si, à ce tour, elle a quitté son hexagone, connu un impact, subi une perte ou reçu son marqueur. Tirer, pivoter ou changer de formation ne l’en prive pas.',
          'Non fa il test se in questo turno ha lasciato il suo esagono, è stata in un urto, ha subito una perdita o ha ricevuto il segnalino. Sparare, ruotare o cambiare formazione non glielo toglie.',
        ),
      ],
      tables: {
        ...{ 'reactionTest.superior': 'needs', 'reactionTest.ordinary': 'needs', 'reactionTest.mediocre': 'needs' },
        'reactionTest.commander': 'signed',
      },
      events: ['act.recover', 'roll.recover', 'effect.recovers'],
      procedures: ['recovery'],
    },
    {
      id: 'rout',
      title: worded('Rout and rally', 'Déroute et ralliement', 'Rotta e raduno'),
      keywords: worded(
        'retreat, flee, flight, run away, panic, broken, surrender',
        'retraite, fuite, fuir, panique, débandade, reddition, rallier',
        'ritirata, fuga, fuggire, panico, sbandamento, resa, radunare',
      ),
      rules: [
        house(
          'A unit that routs is disorganised. Infantry falls into column, and guns limber. It holds no objective.',
          'Une unité qui part en déroute est désorganisée. L’infanterie passe en colonne, et les pièces s’attellent. Elle ne tient aucun objectif.',
          'Un’unità che va in rotta è disorganizzata. La fanteria passa in colonna, e i pezzi vanno al traino. Non tiene obiettivi.',
        ),
        house(
          'At the end of each turn, that one included, the best commander next to it may rally it by an order test. It is then shaken, and under Hold.',
          'À la fin de chaque tour, celui-là compris, le meilleur commandant adjacent peut la rallier par un test d’ordre. Elle est alors ébranlée, avec l’ordre Tenir.',
          'Alla fine di ogni turno, compreso quello, il miglior comandante adiacente può radunarla con un test d’ordine. Allora è scossa, con l’ordine Tenere.',
        ),
        house(
          'Otherwise it runs a whole move toward its own edge, turning for nothing, and is lost on reaching it. If it can get no nearer, it surrenders.',
          'Sinon, elle fuit d’un mouvement entier vers son bord, en pivotant gratuitement, et est perdue en l’atteignant. Si elle ne peut s’en rapprocher, elle se rend.',
          'Altrimenti fugge di un intero movimento verso il proprio lato, ruotando gratis, ed è perduta quando lo raggiunge. Se non può avvicinarvisi, si arrende.',
        ),
      ],
      tables: { orderTest: 'needs', 'orderTest.divisional': 'signed' },
      events: ['act.rally', 'roll.rally', 'act.flee', 'act.surrender', 'effect.fled'],
      procedures: ['rally'],
    },
  ],
};

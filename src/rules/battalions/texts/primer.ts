import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Battalions',
    'ruleset.about': 'Napoleonic orders, nerve and shock',
    'ruleset.primer':
      'Each turn both sides give orders unseen: Hold, Move or Charge, to a brigade or to one unit. A new order must pass a test, or the old one stands. ' +
      'Then come the charges, the moves, and fire from both sides at once. ' +
      'A line fires best; an assault column is quicker and hits harder, but takes double losses; a square stops cavalry. ' +
      'Losses and lost charges take a unit from steady to hesitant, shaken and routed, so wear the enemy down before you go in.',
    'ruleset.counters':
      'One hex is one pace. A counter shows its formation, its facing and its elements, with a stripe for its brigade and a chevron for each level of cohesion. ' +
      '“LI” is light infantry, and “2/4” is two losses toward the four that cost an element. A brigadier (X) carries his brigade’s order; a divisional commander (XX) helps him to pass it on.',
  },
  fr: {
    'ruleset.name': 'Bataillons',
    'ruleset.about': 'Ordres, sang-froid et choc sous l’Empire',
    'ruleset.primer':
      'À chaque tour, les deux camps donnent leurs ordres en secret : Tenir, Mouvement ou Charger, à une brigade ou à une seule unité. Un nouvel ordre doit réussir un test, sinon l’ancien reste en vigueur. Viennent ensuite les charges, les mouvements, puis les tirs, simultanés. La ligne tire le mieux ; la colonne d’assaut va plus vite et frappe plus fort, mais subit des pertes doubles ; le carré arrête la cavalerie. À force de pertes et de chocs perdus, une unité ferme devient hésitante, puis ébranlée, et part en déroute : usez l’ennemi avant de charger.',
    'ruleset.counters':
      'Un hexagone vaut un pas. Un pion montre sa formation, son orientation et ses éléments, avec une bande pour sa brigade et un chevron par niveau de cohésion. « LI » désigne l’infanterie légère, et « 2/4 » deux pertes sur les quatre qui coûtent un élément. Un brigadier (X) porte l’ordre de sa brigade ; un divisionnaire (XX) l’aide à le transmettre.',
  },
  it: {
    'ruleset.name': 'Battaglioni',
    'ruleset.about': 'Ordini, sangue freddo e urto nell’età napoleonica',
    'ruleset.primer':
      'A ogni turno le due parti danno gli ordini in segreto: Tenere, Muovere o Caricare, a una brigata o a una sola unità. Un nuovo ordine deve superare un test, altrimenti resta valido il vecchio. Seguono le cariche, il movimento e il fuoco, che è simultaneo. La linea spara meglio; la colonna d’attacco è più rapida e colpisce più forte, ma subisce perdite doppie; il quadrato ferma la cavalleria. Perdite e urti persi rendono un’unità salda prima esitante, poi scossa, e infine la mandano in rotta: logora il nemico prima di caricare.',
    'ruleset.counters':
      'Un esagono è un passo. Una pedina mostra formazione, orientamento ed elementi, con una banda per la brigata e un gallone per ogni livello di coesione. «LI» indica la fanteria leggera, e «2/4» due perdite sulle quattro che costano un elemento. Un generale di brigata (X) porta l’ordine della sua brigata; un generale di divisione (XX) lo aiuta a trasmetterlo.',
  },
};

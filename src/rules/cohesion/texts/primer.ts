import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Cohesion',
    'ruleset.about': 'The wars of Italian unification: command, assault and disorder',
    'ruleset.primer':
      'The sides take turns to try one formation. A low die activates it; a 6 leaves its commander to his own ideas. It marks its assaults, each unit moves or fires, and then the assaults are fought. Units take no losses: they lose order, from shaken to disordered, disorganised and routed. A formation that stays idle recovers, so know when to pass. Two units in a hex add their strength, and a flank is worth as much as two to one.',
    'ruleset.counters':
      'A hex is about 250 metres. “5·8·5” is strength, cohesion and movement. The gilt point shows the facing, and the hatched hexes before it are the unit’s reaction zone. The stripe is its formation’s colour. A commander shows his command value, and the commander in chief, ringed in gold, his bonus; “R4” is a range.',
  },
  fr: {
    'ruleset.name': 'Cohésion',
    'ruleset.about': 'Les guerres de l’unité italienne : commandement, assaut et désordre',
    'ruleset.primer':
      'Les camps tentent tour à tour d’activer une formation. Un petit dé l’active ; un 6 laisse son chef à ses propres idées. Elle désigne ses assauts, chaque unité bouge ou tire, puis les assauts sont livrés. Les unités ne subissent pas de pertes : elles perdent leur ordre, d’ébranlées à en désordre, désorganisées puis en déroute. Une formation inactive récupère : sachez passer. Deux unités dans un hexagone additionnent leur force, et un flanc vaut autant qu’un rapport de deux contre un.',
    'ruleset.counters':
      'Un hexagone fait environ 250 mètres. « 5·8·5 » donne la force, la cohésion et le mouvement. La pointe dorée montre l’orientation, et les hexagones hachurés devant elle sont la zone de réaction. La bande est la couleur de la formation. Un chef montre sa valeur de commandement, et le général en chef, cerclé d’or, son bonus ; « R4 » est un rayon.',
  },
  it: {
    'ruleset.name': 'Coesione',
    'ruleset.about': 'Le guerre del Risorgimento: comando, assalto e disordine',
    'ruleset.primer':
      'Le parti tentano a turno di attivare una formazione. Un dado basso la attiva; un 6 lascia il comandante alle sue idee. La formazione dichiara gli assalti, ogni unità muove o spara, poi gli assalti si combattono. Le unità non subiscono perdite: perdono l’ordine, da scosse a disordinate, disorganizzate e in rotta. Una formazione che resta ferma recupera: sappi quando passare. Due unità in un esagono sommano la forza, e un fianco vale quanto un rapporto di due a uno.',
    'ruleset.counters':
      'Un esagono misura circa 250 metri. «5·8·5» indica forza, coesione e movimento. La punta dorata mostra l’orientamento, e gli esagoni tratteggiati davanti sono la zona di reazione. La fascia è il colore della formazione. Un comandante mostra il valore di comando, e il comandante in capo, cerchiato d’oro, il bonus; «R4» è un raggio.',
  },
};

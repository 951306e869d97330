import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Zones',
    'ruleset.about': 'Platoon combat, 1914–1954',
    'ruleset.primer':
      'The sides take turns to activate one group, which rolls for up to three orders: to move, fire, charge or rally. ' +
      'Dice score 0 to 3. A shot hits every group in the target’s zone, and cover helps each to save. ' +
      'Hits leave a group stressed, then shocked, then out. An enemy that sees the active group may react, once a turn.',
    'ruleset.counters':
      'A counter shows its extra hits, its range and its move, in zones, and a chevron for each level of experience. On a button, each dot is an order.',
  },
  fr: {
    'ruleset.name': 'Zones',
    'ruleset.about': 'Combats de section, 1914–1954',
    'ruleset.primer':
      'Les camps activent à tour de rôle un groupe, qui obtient aux dés jusqu’à trois ordres pour faire mouvement, tirer, charger ou se rallier. Les dés valent de 0 à 3. Un tir touche tous les groupes de la zone visée, et la couverture aide chacun à réussir sa sauvegarde. Sous les touches, un groupe devient stressé, puis choqué, puis il est hors de combat. Un ennemi qui voit le groupe actif peut réagir, une fois par tour.',
    'ruleset.counters':
      'Un pion indique ses touches supplémentaires, sa portée et son mouvement, en zones, et porte un chevron par niveau d’expérience. Sur un bouton, chaque point est un ordre.',
  },
  it: {
    'ruleset.name': 'Zone',
    'ruleset.about': 'Scontri di plotone, 1914–1954',
    'ruleset.primer':
      'Le due parti attivano a turno un gruppo, che ottiene ai dadi fino a tre ordini per muovere, sparare, caricare o riorganizzarsi. I dadi valgono da 0 a 3. Il fuoco colpisce tutti i gruppi nella zona del bersaglio, e la copertura aiuta ciascuno nel tiro salvezza. I colpi rendono un gruppo stressato, poi scosso, e infine lo eliminano. Un nemico che vede il gruppo attivo può reagire, una volta per turno.',
    'ruleset.counters':
      'Una pedina riporta i colpi aggiuntivi, la gittata e il movimento, in zone, e un gallone per ogni livello di esperienza. Su un pulsante, ogni pallino è un ordine.',
  },
};

import type { Dictionary } from '../../../board/dictionary.ts';

/** What the coach says, the standing answers, the warnings, and the tables that the log quotes. */
export const guide: Dictionary = {
  en: {
    'coach.prompt.prep':
      'A unit that fires now has its full firepower, but gives up its move. One that moves fires later, at half.',
    'coach.prompt.aim': 'Units in hexes that touch add their firepower in one roll. Click a neighbour to bring it in.',
    'coach.prompt.movers': 'A click takes a whole stack in hand. A leader with it gives its squads two more points.',
    'coach.prompt.move':
      'The way to a hatched hex crosses open ground under fire. To choose your own way, go a few hexes at a time. Red hexes can be charged.',
    'coach.prompt.defensive':
      'Fire now costs you nothing. Look along the trails for a hex where the enemy was moving in the open.',
    'coach.prompt.intercept':
      'Each unit has one shot in the enemy’s turn, and its firepower is doubled at one hex. It may pay to wait.',
    'coach.prompt.advancers':
      'Nobody fires on an advance. Use it to cross a street, to reach cover, or to close with a weak enemy.',
    'coach.prompt.rally':
      'A unit that has been fired on since the last rally is desperate, and seldom rallies. The marker then goes.',
    'coach.effect.broken':
      'A broken unit neither fires nor moves, and dies if it fails again. In the open it must rout, and may have no way out.',
    'coach.roll.charge': 'Riders who have points left may charge again, or ride on. Next turn their horses are blown.',
    'habit.intercept': 'Fire on riders and wagons as they pass',
    'habit.intercept.always': 'Always fire',
    'habit.intercept.never': 'Always hold',
    'habit.rally': 'Try to rally the broken',
    'habit.rally.always': 'Always try',
    'habit.rally.never': 'Always wait',
    'habit.merge': 'Make one wagon of two',
    'habit.merge.always': 'Always make one',
    'habit.merge.never': 'Always keep both',
    'unused.end': '{count, plural, one {# unit} other {# units}} could still fire',
    'chart.cover': 'The target’s cover',
    'chart.needs': 'The most that passes',
    'chart.fire': 'Fire table, by firepower: a roll of {roll}{roll, plural, =1 { or less} other {}}',
  },
  fr: {
    'coach.prompt.prep':
      'Une unité qui tire maintenant a toute sa puissance, mais renonce à bouger. Celle qui bouge tire plus tard, à demi-puissance.',
    'coach.prompt.aim':
      'Des unités en hexagones contigus additionnent leur puissance en un seul jet. Cliquez sur une voisine pour l’ajouter.',
    'coach.prompt.movers':
      'Un clic prend toute une pile en main. Un chef avec elle donne deux points de plus à ses groupes.',
    'coach.prompt.move':
      'Le chemin vers un hexagone hachuré traverse un découvert sous le feu. Pour choisir le vôtre, avancez par étapes. Les hexagones rouges peuvent être chargés.',
    'coach.prompt.defensive':
      'Tirer maintenant ne coûte rien. Cherchez sur les traces un hexagone où l’ennemi bougeait à découvert.',
    'coach.prompt.intercept':
      'Chaque unité a un seul tir pendant le tour ennemi, et sa puissance double à un hexagone. Attendre peut payer.',
    'coach.prompt.advancers':
      'Personne ne tire sur une avance. Servez-vous-en pour franchir une rue, gagner un couvert ou aborder un ennemi faible.',
    'coach.prompt.rally':
      'Une unité prise pour cible depuis le dernier ralliement est désespérée, et se rallie rarement. Le marqueur part ensuite.',
    'coach.effect.broken':
      'Une unité découragée ne tire ni ne bouge, et meurt si elle échoue encore. À découvert elle doit fuir, et n’en a pas toujours le moyen.',
    'coach.roll.charge':
      'Des cavaliers à qui il reste des points peuvent charger encore, ou continuer. Au tour suivant, leurs chevaux sont essoufflés.',
    'habit.intercept': 'Tirer au passage sur cavaliers et chariots',
    'habit.intercept.always': 'Toujours tirer',
    'habit.intercept.never': 'Toujours attendre',
    'habit.rally': 'Tenter de rallier les unités découragées',
    'habit.rally.always': 'Toujours tenter',
    'habit.rally.never': 'Toujours attendre',
    'habit.merge': 'Faire un chariot de deux',
    'habit.merge.always': 'Toujours en faire un',
    'habit.merge.never': 'Toujours garder les deux',
    'unused.end': '{count, plural, one {# unité} other {# unités}} encore en mesure de tirer',
    'chart.cover': 'Le couvert de la cible',
    'chart.needs': 'Le plus haut jet qui réussit',
    'chart.fire': 'Table de tir, par puissance : un jet de {roll}{roll, plural, =1 { ou moins} other {}}',
  },
  it: {
    'coach.prompt.prep':
      'Un’unità che spara ora ha tutta la sua potenza, ma rinuncia a muovere. Una che muove spara dopo, a metà.',
    'coach.prompt.aim':
      'Le unità in esagoni contigui sommano la potenza in un solo tiro. Clicca una vicina per aggiungerla.',
    'coach.prompt.movers':
      'Un clic prende in mano tutta la pila. Un comandante con essa dà due punti in più alle squadre.',
    'coach.prompt.move':
      'La via per un esagono tratteggiato attraversa lo scoperto sotto tiro. Per scegliere la tua, muovi a tappe. Gli esagoni rossi si possono caricare.',
    'coach.prompt.defensive':
      'Sparare ora non costa nulla. Cerca sulle tracce un esagono dove il nemico muoveva allo scoperto.',
    'coach.prompt.intercept':
      'Ogni unità ha un solo tiro nel turno nemico, e la sua potenza raddoppia a un esagono. Aspettare può convenire.',
    'coach.prompt.advancers':
      'Nessuno spara su un’avanzata. Usala per passare una strada, raggiungere un riparo o assalire un nemico debole.',
    'coach.prompt.rally':
      'Un’unità presa di mira dall’ultimo recupero è disperata, e di rado si riprende. Poi il segnalino si toglie.',
    'coach.effect.broken':
      'Un’unità scompaginata non spara né muove, e muore se fallisce ancora. Allo scoperto deve fuggire, e non sempre può.',
    'coach.roll.charge':
      'I cavalieri con punti rimasti possono caricare ancora, o proseguire. Al turno dopo i cavalli sono sfiancati.',
    'habit.intercept': 'Sparare a cavalieri e carri che passano',
    'habit.intercept.always': 'Spara sempre',
    'habit.intercept.never': 'Aspetta sempre',
    'habit.rally': 'Tentare di recuperare le unità scompaginate',
    'habit.rally.always': 'Tenta sempre',
    'habit.rally.never': 'Aspetta sempre',
    'habit.merge': 'Fare un carro di due',
    'habit.merge.always': 'Fanne sempre uno',
    'habit.merge.never': 'Tienili sempre entrambi',
    'unused.end': '{count, plural, other {# unità}} ancora in grado di sparare',
    'chart.cover': 'La copertura del bersaglio',
    'chart.needs': 'Il tiro più alto che riesce',
    'chart.fire': 'Tabella del fuoco, per potenza: un tiro di {roll}{roll, plural, =1 { o meno} other {}}',
  },
};

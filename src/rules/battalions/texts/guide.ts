import type { Dictionary } from '../../../board/dictionary.ts';

/** What the coach says, the standing answers, the warnings, and the tables that the log quotes. */
export const guide: Dictionary = {
  en: {
    'coach.prompt.orders':
      'Each brigade keeps its order until you give it another, so click a brigadier only to change it, and then seal the orders.',
    'coach.prompt.pick':
      'A Brigade button moves all its units at once; one that is ordered to move and stays put becomes hesitant.',
    'coach.prompt.brigade':
      'Columns march quickly but take double losses, so form line before you come within six hexes of the enemy.',
    'coach.prompt.move': 'A hex costs a pace, or more on difficult ground, and changing formation takes half a move.',
    'coach.prompt.aim':
      'A unit’s first volley is its best, and fire beyond half range counts half, so it may pay to wait.',
    'coach.prompt.declare':
      'The charge die only ever adds paces; the risk is in a charge that cannot reach without it.',
    'coach.prompt.receive': 'A square all but stops cavalry, but is a fine target for muskets and guns afterwards.',
    'coach.prompt.pursue':
      'A pursuit can finish off a beaten enemy, but leaves your unit disorganised and far forward.',
    'coach.roll.order':
      'A new order must pass its brigadier’s test, which is easier with the divisional commander near.',
    'coach.effect.suffers': 'Losses add up until they cost an element, and then the unit must test its cohesion.',
    'coach.effect.morale':
      'Morale falls from hesitant (green) through shaken (yellow) to routed (red), and a quiet turn may raise it again.',
    'coach.roll.impact':
      'In a charge each side rolls one die less another, with its modifiers, and the lower is thrown back.',
    'coach.effect.disorganised': 'A disorganised unit fires at half effect until it spends half a move to re-form.',

    'habit.declare': 'Throw the charge die',
    'habit.declare.always': 'Always throw it',
    'habit.declare.never': 'Never throw it',
    'habit.receive': 'Form square, and not fire, against cavalry',
    'habit.receive.always': 'Always square',
    'habit.receive.never': 'Always fire',
    'habit.pursue': 'Pursue',
    'habit.pursue.always': 'Always pursue',
    'habit.pursue.never': 'Never pursue',
    'unused.end': '{count, plural, one {# unit has} other {# units have}} not moved',
    'unused.cease': '{count, plural, one {# unit} other {# units}} could still fire',

    'chart.orderTest': 'Order test',
    'chart.reactionTest': 'Reaction test',
    'chart.defeat': 'The least difference for the loser to',
    'defeat.hesitant': 'fall a step',
    'defeat.shaken': 'be shaken',
    'defeat.routed': 'rout',
    'effect.margin': 'The scores were {paces} apart.',
  },
  fr: {
    'coach.prompt.orders':
      'Une brigade garde son ordre tant qu’elle n’en reçoit pas d’autre : ne cliquez sur un brigadier que pour le changer, puis scellez les ordres.',
    'coach.prompt.pick':
      'Un bouton Brigade déplace toutes ses unités d’un coup ; celle qui reste sur place malgré un ordre de mouvement devient hésitante.',
    'coach.prompt.brigade':
      'Les colonnes vont vite mais subissent des pertes doubles : formez la ligne avant d’être à six hexagones de l’ennemi.',
    'coach.prompt.move':
      'Un hexagone coûte un pas, davantage en terrain difficile, et changer de formation prend un demi-mouvement.',
    'coach.prompt.aim':
      'La première salve d’une unité est sa meilleure, et au-delà de mi-portée le feu compte moitié : attendre peut payer.',
    'coach.prompt.declare':
      'Le dé de charge ne fait qu’ajouter des pas ; le risque est dans une charge qui n’arrive pas sans lui.',
    'coach.prompt.receive':
      'Un carré arrête presque toujours la cavalerie, mais fait ensuite une belle cible pour les fusils et les canons.',
    'coach.prompt.pursue':
      'Une poursuite peut achever un ennemi battu, mais laisse votre unité désorganisée et très en pointe.',
    'coach.roll.order':
      'Un nouvel ordre doit réussir le test de son brigadier, plus facile si le divisionnaire est proche.',
    'coach.effect.suffers':
      'Les pertes s’accumulent jusqu’à coûter un élément ; l’unité doit alors tester sa cohésion.',
    'coach.effect.morale':
      'Le moral descend du marqueur vert au jaune, puis au rouge, qui est la déroute ; un tour de calme peut le faire remonter.',
    'coach.roll.impact':
      'Dans une charge, chaque camp lance un dé moins un autre, avec ses modificateurs, et le plus bas recule.',
    'coach.effect.disorganised':
      'Une unité désorganisée tire à demi-effet tant qu’elle n’a pas pris un demi-mouvement pour se reformer.',

    'habit.declare': 'Lancer le dé de charge',
    'habit.declare.always': 'Toujours le lancer',
    'habit.declare.never': 'Ne jamais le lancer',
    'habit.receive': 'Former le carré plutôt que tirer, contre la cavalerie',
    'habit.receive.always': 'Toujours le carré',
    'habit.receive.never': 'Toujours tirer',
    'habit.pursue': 'Poursuivre',
    'habit.pursue.always': 'Toujours poursuivre',
    'habit.pursue.never': 'Ne jamais poursuivre',
    'unused.end': '{count, plural, one {# unité n’a} other {# unités n’ont}} pas bougé',
    'unused.cease': '{count, plural, one {# unité peut} other {# unités peuvent}} encore tirer',

    'chart.orderTest': 'Test d’ordre',
    'chart.reactionTest': 'Test de réaction',
    'chart.defeat': 'Écart minimal pour que le perdant',
    'defeat.hesitant': 'baisse d’un cran',
    'defeat.shaken': 'soit ébranlé',
    'defeat.routed': 'parte en déroute',
    'effect.margin': 'L’écart est de {paces}.',
  },
  it: {
    'coach.prompt.orders':
      'Una brigata tiene il suo ordine finché non ne riceve un altro: clicca un generale di brigata solo per cambiarlo, poi sigilla gli ordini.',
    'coach.prompt.pick':
      'Un pulsante Brigata muove tutte le sue unità insieme; quella che resta ferma nonostante l’ordine di muovere diventa esitante.',
    'coach.prompt.brigade':
      'Le colonne sono veloci ma subiscono perdite doppie: forma la linea prima di arrivare a sei esagoni dal nemico.',
    'coach.prompt.move':
      'Un esagono costa un passo, di più su terreno difficile, e cambiare formazione richiede mezzo movimento.',
    'coach.prompt.aim':
      'La prima scarica di un’unità è la migliore, e oltre metà gittata il fuoco vale la metà: può convenire aspettare.',
    'coach.prompt.declare':
      'Il dado di carica può solo aggiungere passi; il rischio è in una carica che senza di esso non arriva.',
    'coach.prompt.receive':
      'Un quadrato ferma quasi sempre la cavalleria, ma poi è un ottimo bersaglio per fucili e cannoni.',
    'coach.prompt.pursue':
      'Un inseguimento può finire un nemico battuto, ma lascia la tua unità disorganizzata e molto avanti.',
    'coach.roll.order':
      'Un nuovo ordine deve superare il test del generale di brigata, più facile se il comandante di divisione è vicino.',
    'coach.effect.suffers':
      'Le perdite si sommano fino a costare un elemento; allora l’unità deve fare un test di coesione.',
    'coach.effect.morale':
      'Il morale scende dal segnalino verde al giallo e poi al rosso, che è la rotta; un turno di calma può farlo risalire.',
    'coach.roll.impact':
      'In una carica ogni parte tira un dado meno un altro, con i suoi modificatori, e chi fa meno arretra.',
    'coach.effect.disorganised':
      'Un’unità disorganizzata spara a metà effetto finché non spende mezzo movimento per riordinarsi.',

    'habit.declare': 'Tira il dado di carica',
    'habit.declare.always': 'Tiralo sempre',
    'habit.declare.never': 'Non tirarlo mai',
    'habit.receive': 'Forma il quadrato invece di sparare, contro la cavalleria',
    'habit.receive.always': 'Sempre il quadrato',
    'habit.receive.never': 'Spara sempre',
    'habit.pursue': 'Insegui',
    'habit.pursue.always': 'Insegui sempre',
    'habit.pursue.never': 'Non inseguire mai',
    'unused.end': '{count, plural, one {# unità non ha} other {# unità non hanno}} mosso',
    'unused.cease': '{count, plural, one {# unità può} other {# unità possono}} ancora sparare',

    'chart.orderTest': 'Test di comando',
    'chart.reactionTest': 'Test di reazione',
    'chart.defeat': 'Scarto minimo perché il perdente',
    'defeat.hesitant': 'scenda di un grado',
    'defeat.shaken': 'sia scosso',
    'defeat.routed': 'vada in rotta',
    'effect.margin': 'Lo scarto è di {paces}.',
  },
};

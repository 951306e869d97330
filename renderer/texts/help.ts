import type { Dictionary } from '../../src/board/dictionary.ts';

/** Hints, and what the coach says in every ruleset. */
export const help: Dictionary = {
  en: {
    'thinking.opponent': 'The computer is thinking…',
    'thinking.hint': 'Looking for a hint…',
    'thinking.moveNow': 'Have it play the best that it has found',
    'hint.play': 'Play it',
    'hint.dismiss': 'Dismiss the hint',
    'hint.notNow': 'A hint can be given only when you have a choice to make in a battle.',
    'coach.label': 'Coach',
    'coach.wanted': 'Coach me',
    'coach.next': 'More',
    'coach.stop': 'Stop coaching',
    'coach.quiet': 'Play on. I will speak when something new comes up.',
    'coach.goal':
      'Your side is {side}: take the places marked by pennants, and have more points when turn {turns} ends.',
    'coach.odds': 'These are the chances. Yellow is bad for the unit named, red worse, and black the worst.',
    'coach.log': 'Click any line of the log, on the right, to see where it happened, and every die and modifier.',
    'coach.undo': 'If you did not mean a move, the curved arrow at the top takes it back.',
    'coach.overlays': 'The buttons at the map’s edge shade it by cover or by enemy fire, and check a line of sight.',
    'coach.keys': 'Space skips the opponent’s animation, N goes to your next unit, and F1 lists every key.',
    'coach.lastTurn': 'This is the last turn, so an objective taken now is as good as one held all day.',
    'coach.event.objectiveTaken':
      'An objective stays with the last side that had it alone, so you need not leave anyone in it.',
  },
  fr: {
    'thinking.opponent': 'L’ordinateur réfléchit…',
    'thinking.hint': 'Recherche d’une suggestion…',
    'thinking.moveNow': 'Lui faire jouer ce qu’il a trouvé de mieux',
    'hint.play': 'Jouer',
    'hint.dismiss': 'Fermer la suggestion',
    'hint.notNow': 'Une suggestion n’est possible que lorsque vous avez un choix à faire dans une bataille.',
    'coach.label': 'Conseil',
    'coach.wanted': 'Me conseiller',
    'coach.next': 'Suite',
    'coach.stop': 'Arrêter les conseils',
    'coach.quiet': 'Continuez. Je reprendrai la parole s’il se passe du nouveau.',
    'coach.goal':
      'Votre camp : {side}. Prenez les lieux marqués d’un fanion pour avoir le plus de points à la fin du tour {turns}.',
    'coach.odds':
      'Voici les chances. Le jaune est mauvais pour l’unité nommée, le rouge plus encore, le noir est le pire.',
    'coach.log': 'Cliquez sur une ligne du journal, à droite, pour en voir le lieu, les dés et les modificateurs.',
    'coach.undo': 'Un coup vous a échappé ? La flèche courbe, en haut, l’annule.',
    'coach.overlays':
      'Les boutons au bord de la carte la colorent selon la couverture ou le feu ennemi, et vérifient une ligne de vue.',
    'coach.keys':
      'Espace passe l’animation de l’adversaire, N va à votre unité suivante, et F1 donne toutes les touches.',
    'coach.lastTurn':
      'C’est le dernier tour : un objectif pris maintenant vaut autant qu’un objectif tenu depuis le matin.',
    'coach.event.objectiveTaken':
      'Un objectif reste au dernier camp qui l’a occupé seul : inutile d’y laisser quelqu’un.',
  },
  it: {
    'thinking.opponent': 'Il computer sta pensando…',
    'thinking.hint': 'Cerco un suggerimento…',
    'thinking.moveNow': 'Fagli giocare il meglio che ha trovato',
    'hint.play': 'Gioca',
    'hint.dismiss': 'Chiudi il suggerimento',
    'hint.notNow': 'Un suggerimento è possibile solo quando hai una scelta da fare in una battaglia.',
    'coach.label': 'Consiglio',
    'coach.wanted': 'Consigliami',
    'coach.next': 'Avanti',
    'coach.stop': 'Basta consigli',
    'coach.quiet': 'Continua. Parlerò quando succede qualcosa di nuovo.',
    'coach.goal':
      'Il tuo schieramento: {side}. Prendi i luoghi con la bandierina per avere più punti alla fine del turno {turns}.',
    'coach.odds':
      'Ecco le probabilità. Il giallo è un male per l’unità indicata, il rosso è peggio, il nero è il peggiore.',
    'coach.log': 'Clicca una riga del diario, a destra, per vederne il luogo, i dadi e i modificatori.',
    'coach.undo': 'Se hai sbagliato mossa, la freccia curva in alto la annulla.',
    'coach.overlays':
      'I pulsanti sul bordo della mappa la colorano secondo la copertura o il fuoco nemico, e verificano una linea di vista.',
    'coach.keys':
      'Spazio salta l’animazione dell’avversario, N passa alla tua prossima unità e F1 elenca tutti i tasti.',
    'coach.lastTurn': 'È l’ultimo turno: un obiettivo preso ora vale quanto uno tenuto tutto il giorno.',
    'coach.event.objectiveTaken':
      'Un obiettivo resta all’ultimo schieramento che lo ha occupato da solo: non serve lasciarvi qualcuno.',
  },
};

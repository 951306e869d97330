import type { Dictionary } from '../board/dictionary.ts';

/** The computer players that the app offers, from the weakest. Their words are `seat.NAME` and `seat.NAME.about`. */
export const LEVELS = ['scripted', 'search', 'deep'] as const;
export type Level = (typeof LEVELS)[number];

export const seats: Dictionary = {
  en: {
    'seat.human': 'Player',
    'seat.computer': 'Computer',
    'seat.random': 'Random',
    'seat.scripted': 'Cadet',
    'seat.search': 'Captain',
    'seat.deep': 'General',
    'seat.scripted.about': 'Plays by the drill book, at once.',
    'seat.search.about': 'Tries its best moves out first, for up to a second.',
    'seat.deep.about': 'Thinks ten times as long as the Captain.',
    'seat.fair': 'No level sees hidden units or the dice to come.',
    'seat.level': '{side}: the computer’s level',
    'record.against': 'opponent: {level}',
    'setting.level': 'Computer’s level in new battles',
  },
  fr: {
    'seat.human': 'Joueur',
    'seat.computer': 'Ordinateur',
    'seat.random': 'Au hasard',
    'seat.scripted': 'Aspirant',
    'seat.search': 'Capitaine',
    'seat.deep': 'Général',
    'seat.scripted.about': 'Applique le règlement, sur-le-champ.',
    'seat.search.about': 'Essaie d’abord ses meilleurs coups, une seconde au plus.',
    'seat.deep.about': 'Réfléchit dix fois plus que le Capitaine.',
    'seat.fair': 'Aucun niveau ne voit les unités cachées ni les dés à venir.',
    'seat.level': '{side} : niveau de l’ordinateur',
    'record.against': 'adversaire : {level}',
    'setting.level': 'Niveau de l’ordinateur (nouvelles batailles)',
  },
  it: {
    'seat.human': 'Giocatore',
    'seat.computer': 'Computer',
    'seat.random': 'A caso',
    'seat.scripted': 'Cadetto',
    'seat.search': 'Capitano',
    'seat.deep': 'Generale',
    'seat.scripted.about': 'Gioca secondo il manuale, all’istante.',
    'seat.search.about': 'Prova prima le sue mosse migliori, per un secondo al massimo.',
    'seat.deep.about': 'Riflette dieci volte più a lungo del Capitano.',
    'seat.fair': 'Nessun livello vede le unità nascoste o i dadi futuri.',
    'seat.level': '{side}: livello del computer',
    'record.against': 'avversario: {level}',
    'setting.level': 'Livello del computer (nuove battaglie)',
  },
};

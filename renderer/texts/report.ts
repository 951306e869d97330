import type { Dictionary } from '../../src/board/dictionary.ts';

/** The report after a battle. */
export const report: Dictionary = {
  en: {
    'report.swap': 'Swap sides',
    'report.swap.hint': 'The same battle from the other side, with fresh dice',
    'report.again.hint': 'The same battle, with fresh dice',
    'report.alternative': 'Plan drawn by lot: {name}',
    'report.toll': '{lost, number} of {fielded, plural, one {# unit} other {# units}} lost',
    'report.shaken': 'Shaken at the end: {names}',
    'report.exited': 'Got through: {names}',
    'report.withdrawn': 'Withdrew: {names}',

    'report.objectives': 'Objectives',
    'report.turn': 'Held at the end of turn',
    'report.start': 'Start',
    'report.nobody': 'Nobody',
    'report.spell': '{side}: {turns, plural, one {turn {to}} other {turns {from} to {to}}}',
    'report.spell.start': '{side}: at the start',
    'report.spell.until': '{side}: from the start to turn {to}',

    'report.luck': 'Luck',
    'luck.level': 'The dice favoured neither side by much.',
    'luck.favoured': 'The dice favoured {side}.',
    'luck.of': 'Luck: {side}',
    'luck.kind': 'Kind of roll',
    'luck.rolls': '{rolls, plural, one {# roll} other {# rolls}}',
    'luck.even': 'About what the odds promised',
    'luck.good': 'Luckier than {count, number} battles in {of, number}',
    'luck.bad': 'Unluckier than {count, number} battles in {of, number}',
    'luck.noDice': 'No dice were thrown.',
    'luck.bare':
      'The columns count each die’s bare face, before the rules score it. High faces are not luck in themselves: what counts is what each roll needed.',
    'luck.faces': 'Faces thrown',
    'luck.face': 'Face {face}: {count, plural, one {once} other {# times}}',
    'luck.mean':
      '{dice, plural, one {# die} other {# dice}}, averaging {mean, number, ::.00} ({fairMean, number, ::.00} expected).',
    'luck.tooFew': 'That is too few to say whether they fell evenly.',
    'luck.smooth': 'Fair dice seldom fall more evenly than this.',
    'luck.usual':
      'Nothing odd: fair dice are at least this uneven in {count, plural, one {# battle} other {# battles}} in 10.',
    'luck.uneven': 'Fair dice are at least this uneven in about 1 battle in {of, number}.',
    'luck.freakish': 'Fair dice are this uneven in fewer than 1 battle in 1,000.',
    'luck.loaded': 'Fair dice are this uneven in fewer than 1 battle in 1,000. These look loaded.',
    'luck.unrated':
      '{rolls, plural, one {# roll was} other {# rolls were}} saved without the odds, so only the faces are counted.',
    'luck.method':
      'Each result is compared with all that the same roll could have given. Every roll counts, whether or not it mattered. Among so many kinds of roll, one or two usually stand out by chance alone.',
  },
  fr: {
    'report.swap': 'Changer de camp',
    'report.swap.hint': 'La même bataille dans l’autre camp, avec de nouveaux dés',
    'report.again.hint': 'La même bataille, avec de nouveaux dés',
    'report.alternative': 'Plan tiré au sort : {name}',
    'report.toll':
      '{lost, plural, one {# perte} other {# pertes}} sur {fielded, plural, one {# unité} other {# unités}}',
    'report.shaken': 'Unités ébranlées à la fin : {names}',
    'report.exited': 'Unités passées : {names}',
    'report.withdrawn': 'Unités retirées : {names}',

    'report.objectives': 'Objectifs',
    'report.turn': 'Contrôle en fin de tour',
    'report.start': 'Début',
    'report.nobody': 'Personne',
    'report.spell': '{side} : {turns, plural, one {tour {to}} other {tours {from} à {to}}}',
    'report.spell.start': '{side} : au début',
    'report.spell.until': '{side} : du début au tour {to}',

    'report.luck': 'La chance',
    'luck.level': 'Les dés n’ont vraiment favorisé aucun camp.',
    'luck.favoured': 'Camp favorisé par les dés : {side}.',
    'luck.of': 'Chance : {side}',
    'luck.kind': 'Type de jet',
    'luck.rolls': '{rolls, plural, one {# jet} other {# jets}}',
    'luck.even': 'À peu près dans la moyenne',
    'luck.good': 'Mieux que dans {count, number} batailles sur {of, number}',
    'luck.bad': 'Pire que dans {count, number} batailles sur {of, number}',
    'luck.noDice': 'Aucun dé n’a été lancé.',
    'luck.bare':
      'Les colonnes comptent la face brute de chaque dé, avant que les règles ne la lisent. Une face haute n’est pas une chance en soi : tout dépend de ce que le jet demandait.',
    'luck.faces': 'Faces obtenues',
    'luck.face': 'Face {face} : {count, number} fois',
    'luck.mean':
      '{dice, plural, one {# dé} other {# dés}}, moyenne de {mean, number, ::.00} (attendue : {fairMean, number, ::.00}).',
    'luck.tooFew': 'C’est trop peu pour juger de leur répartition.',
    'luck.smooth': 'Des dés équilibrés se répartissent rarement mieux.',
    'luck.usual':
      'Rien d’anormal : des dés équilibrés sont au moins aussi irréguliers dans {count, plural, one {# bataille} other {# batailles}} sur 10.',
    'luck.uneven': 'Des dés équilibrés sont au moins aussi irréguliers dans environ 1 bataille sur {of, number}.',
    'luck.freakish': 'Des dés équilibrés sont aussi irréguliers dans moins d’une bataille sur 1 000.',
    'luck.loaded':
      'Des dés équilibrés sont aussi irréguliers dans moins d’une bataille sur 1 000. Ceux-ci semblent pipés.',
    'luck.unrated':
      '{rolls, plural, one {# jet a été enregistré sans ses} other {# jets ont été enregistrés sans leurs}} probabilités : seules les faces sont comptées.',
    'luck.method':
      'Chaque résultat est comparé à tout ce que le même jet aurait pu donner. Tous les jets comptent, décisifs ou non. Sur tant de types de jets, il est normal qu’un ou deux sortent du lot par pur hasard.',
  },
  it: {
    'report.swap': 'Cambia schieramento',
    'report.swap.hint': 'La stessa battaglia dall’altra parte, con nuovi dadi',
    'report.again.hint': 'La stessa battaglia, con nuovi dadi',
    'report.alternative': 'Piano estratto a sorte: {name}',
    'report.toll': '{lost, plural, one {# perdita} other {# perdite}} su {fielded, number} unità',
    'report.shaken': 'Unità scosse alla fine: {names}',
    'report.exited': 'Unità passate: {names}',
    'report.withdrawn': 'Unità ritirate: {names}',

    'report.objectives': 'Obiettivi',
    'report.turn': 'Controllo a fine turno',
    'report.start': 'Inizio',
    'report.nobody': 'Nessuno',
    'report.spell': '{side}: {turns, plural, one {turno {to}} other {dal turno {from} al turno {to}}}',
    'report.spell.start': '{side}: all’inizio',
    'report.spell.until': '{side}: dall’inizio al turno {to}',

    'report.luck': 'La fortuna',
    'luck.level': 'I dadi non hanno davvero favorito nessuno.',
    'luck.favoured': 'Schieramento favorito dai dadi: {side}.',
    'luck.of': 'Fortuna: {side}',
    'luck.kind': 'Tipo di tiro',
    'luck.rolls': '{rolls, plural, one {# tiro} other {# tiri}}',
    'luck.even': 'Più o meno nella media',
    'luck.good': 'Meglio che in {count, number} battaglie su {of, number}',
    'luck.bad': 'Peggio che in {count, number} battaglie su {of, number}',
    'luck.noDice': 'Non è stato tirato alcun dado.',
    'luck.bare':
      'Le colonne contano la faccia di ogni dado, prima che le regole la leggano. Una faccia alta non è fortuna in sé: conta ciò che il tiro richiedeva.',
    'luck.faces': 'Facce uscite',
    'luck.face': 'Faccia {face}: {count, plural, one {# volta} other {# volte}}',
    'luck.mean':
      '{dice, plural, one {# dado} other {# dadi}}, media di {mean, number, ::.00} (attesa: {fairMean, number, ::.00}).',
    'luck.tooFew': 'Troppo pochi per giudicarne la distribuzione.',
    'luck.smooth': 'Di rado dei dadi regolari si distribuiscono meglio.',
    'luck.usual':
      'Niente di strano: con dadi regolari uno squilibrio almeno pari capita in {count, plural, one {# battaglia} other {# battaglie}} su 10.',
    'luck.uneven': 'Con dadi regolari uno squilibrio almeno pari capita in circa 1 battaglia su {of, number}.',
    'luck.freakish': 'Con dadi regolari un tale squilibrio capita in meno di una battaglia su 1000.',
    'luck.loaded':
      'Con dadi regolari un tale squilibrio capita in meno di una battaglia su 1000. Questi sembrano truccati.',
    'luck.unrated':
      '{rolls, plural, one {# tiro è stato salvato} other {# tiri sono stati salvati}} senza le probabilità: si contano solo le facce.',
    'luck.method':
      'Ogni risultato è confrontato con tutti quelli che lo stesso tiro avrebbe potuto dare. Contano tutti i tiri, decisivi o no. Fra tanti tipi di tiro, è normale che uno o due spicchino per puro caso.',
  },
};

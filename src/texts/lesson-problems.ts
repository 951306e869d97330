import type { Dictionary } from '../board/dictionary.ts';

/** What can be wrong with a lesson's file. */
export const lessonProblems: Dictionary = {
  en: {
    'lesson.noStep': 'A step needs one of these keys: {known}.',
    'lesson.silent': 'A lesson needs at least one "say" or "ask".',
    'lesson.grammar':
      '{move} is not a move. Write VERB UNIT at TARGET to PLACE OPTION=VALUE, less what does not apply.',
    'lesson.illegal': '{move} does not name exactly one legal move here.',
    'lesson.noMistake': '{move} is no legal move here, or is the right one, or is already explained.',
    'lesson.notBarred': '{move} is legal here.',
    'lesson.notLearners': 'This move is the other side’s, not the learner’s.',
    'lesson.noRoll': 'No roll is due here.',
    'lesson.noChoice': 'No choice is due here.',
    'lesson.over': 'The battle is over.',
    'lesson.diceDue': 'The battle waits for {count, plural, one {# die} other {# dice}}, for "{roll}".',
    'lesson.choiceDue': 'The battle waits for a move, such as {move}.',
    'lesson.untrue': 'The lesson says {claim}, but the rules give {found}.',
  },
  fr: {
    'lesson.noStep': 'Une étape doit avoir l’une de ces clés : {known}.',
    'lesson.silent': 'Une leçon doit avoir au moins un "say" ou un "ask".',
    'lesson.grammar':
      '{move} n’est pas un coup. Écrivez VERBE UNITÉ at CIBLE to LIEU OPTION=VALEUR, en omettant ce qui ne sert pas.',
    'lesson.illegal': '{move} ne désigne pas ici un coup permis et un seul.',
    'lesson.noMistake': '{move} n’est pas permis ici, ou c’est le bon coup, ou il est déjà expliqué.',
    'lesson.notBarred': '{move} est permis ici.',
    'lesson.notLearners': 'Ce coup revient à l’autre camp, et non à l’élève.',
    'lesson.noRoll': 'Aucun jet n’est attendu ici.',
    'lesson.noChoice': 'Aucun choix n’est attendu ici.',
    'lesson.over': 'La bataille est finie.',
    'lesson.diceDue': 'La bataille attend {count, plural, one {# dé} other {# dés}}, pour "{roll}".',
    'lesson.choiceDue': 'La bataille attend un coup, par exemple {move}.',
    'lesson.untrue': 'La leçon annonce {claim}, mais les règles donnent {found}.',
  },
  it: {
    'lesson.noStep': 'Un passo deve avere una di queste chiavi: {known}.',
    'lesson.silent': 'Una lezione deve avere almeno un "say" o un "ask".',
    'lesson.grammar':
      '{move} non è una mossa. Scrivi VERBO UNITÀ at BERSAGLIO to LUOGO OPZIONE=VALORE, omettendo ciò che non serve.',
    'lesson.illegal': '{move} non indica qui una e una sola mossa lecita.',
    'lesson.noMistake': '{move} qui non è lecita, oppure è la mossa giusta, oppure è già spiegata.',
    'lesson.notBarred': '{move} qui è lecita.',
    'lesson.notLearners': 'Questa mossa spetta all’altra parte, non all’allievo.',
    'lesson.noRoll': 'Qui non è previsto nessun tiro.',
    'lesson.noChoice': 'Qui non è prevista nessuna scelta.',
    'lesson.over': 'La battaglia è finita.',
    'lesson.diceDue': 'La battaglia attende {count, plural, one {# dado} other {# dadi}}, per "{roll}".',
    'lesson.choiceDue': 'La battaglia attende una mossa, per esempio {move}.',
    'lesson.untrue': 'La lezione dice {claim}, ma le regole danno {found}.',
  },
};

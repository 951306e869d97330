import type { Dictionary } from '../../../board/dictionary.ts';

/** The coach, standing answers and warnings. */
export const guide: Dictionary = {
  en: {
    'coach.prompt.pick':
      'The sides take turns, one figure at a time. Those who have a good shot should go first, and those on watch can wait.',
    'coach.prompt.figure':
      'A dim hex takes two moves, and the way to a hatched one passes an enemy on watch. Fire before you move, since a move hampers the shot.',
    'coach.prompt.vehicle':
      'A vehicle that fires first may advance a short way and fire again. Keep its front to the enemy.',
    'coach.prompt.react':
      'Each figure on watch has one shot before his next activation, and a rifle must then be reloaded. A hit may stop the mover.',
    'coach.roll.shelter':
      'Solid cover gives a second defence. A grenade in the target’s own hex does not, and nor does close combat.',
    'coach.roll.fumble': 'Each die that shows 0 is a fumble, so long bursts jam often.',
    'coach.effect.wounded':
      'A wounded man is worse at everything and slow in rough going, and a second wound puts him out.',
    'habit.react': 'Fire on an enemy who moves',
    'habit.react.always': 'Always fire',
    'habit.react.never': 'Always hold',
    'unused.pass': '{count, plural, one {# unit has} other {# units have}} yet to act',
  },
  fr: {
    'coach.prompt.pick':
      'Les camps jouent à tour de rôle, une figurine à la fois. Ceux qui ont un bon tir passent d’abord, et les guetteurs peuvent attendre.',
    'coach.prompt.figure':
      'Un hexagone terne demande deux mouvements, et le chemin d’un hexagone hachuré passe devant un guetteur. Tirez avant de bouger, car un mouvement gêne le tir.',
    'coach.prompt.vehicle':
      'Un véhicule qui tire d’abord peut avancer un peu et tirer encore. Présentez l’avant à l’ennemi.',
    'coach.prompt.react':
      'Chaque guetteur a un tir avant sa prochaine activation, et un fusil doit ensuite être rechargé. Une touche peut arrêter celui qui bouge.',
    'coach.roll.shelter':
      'Un couvert solide donne une seconde défense. Pas contre une grenade dans l’hexagone de la cible, ni au corps à corps.',
    'coach.roll.fumble': 'Chaque dé qui montre 0 est un échec critique : les rafales longues s’enrayent souvent.',
    'coach.effect.wounded':
      'Un blessé est moins bon en tout et lent en terrain difficile, et une seconde blessure le met hors de combat.',
    'habit.react': 'Tirer sur un ennemi qui bouge',
    'habit.react.always': 'Toujours tirer',
    'habit.react.never': 'Ne jamais tirer',
    'unused.pass': '{count, plural, one {# unité n’a} other {# unités n’ont}} pas encore agi',
  },
  it: {
    'coach.prompt.pick':
      'Le parti si alternano, una figura alla volta. Chi ha un buon tiro vada per primo, e chi è in guardia può aspettare.',
    'coach.prompt.figure':
      'Un esagono più scuro richiede due movimenti, e la via per uno tratteggiato passa davanti a un nemico in guardia. Spara prima di muovere, perché muovere impaccia il tiro.',
    'coach.prompt.vehicle':
      'Un veicolo che spara per primo può avanzare un poco e sparare ancora. Tieni il muso verso il nemico.',
    'coach.prompt.react':
      'Ogni figura in guardia ha un tiro prima della sua prossima attivazione, e un fucile va poi ricaricato. Un colpo può fermare chi muove.',
    'coach.roll.shelter':
      'Un riparo solido dà una seconda difesa. Non contro una bomba nell’esagono del bersaglio, né nel corpo a corpo.',
    'coach.roll.fumble': 'Ogni dado che mostra 0 è un fallimento critico: le raffiche lunghe si inceppano spesso.',
    'coach.effect.wounded':
      'Un ferito è peggiore in tutto e lento su terreno difficile, e una seconda ferita lo mette fuori combattimento.',
    'habit.react': 'Sparare a un nemico che muove',
    'habit.react.always': 'Spara sempre',
    'habit.react.never': 'Non sparare mai',
    'unused.pass': '{count, plural, one {# unità deve} other {# unità devono}} ancora agire',
  },
};

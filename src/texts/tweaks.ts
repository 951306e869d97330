import type { Dictionary } from '../board/dictionary.ts';

/** The small changes that the lab offers to balance a scenario. */
export const tweakWords: Dictionary = {
  en: {
    'tweak.others': '{count} other units',
    'tweak.turns': 'Play {to, plural, one {# turn} other {# turns}} instead of {from}.',
    'tweak.arrival': '{side}: bring on {units} from turn {to} instead of turn {from}.',
    'tweak.remove': '{side}: take out {units}.',
    'tweak.add': '{side}: add one more unit like {units}.',
    'tweak.experience': '{side}: change {field} from {from} to {to} for {units}.',
  },
  fr: {
    'tweak.others': '{count} autres unités',
    'tweak.turns': 'Jouer {to, plural, one {# tour} other {# tours}} au lieu de {from}.',
    'tweak.arrival': '{side} : faire entrer {units} à partir du tour {to} au lieu du tour {from}.',
    'tweak.remove': '{side} : retirer {units}.',
    'tweak.add': '{side} : ajouter une unité semblable à {units}.',
    'tweak.experience': '{side} : pour {units}, {field} « {to} » au lieu de « {from} ».',
  },
  it: {
    'tweak.others': 'altre {count} unità',
    'tweak.turns': 'Giocare {to, plural, one {# turno} other {# turni}} invece di {from}.',
    'tweak.arrival': '{side}: far entrare {units} dal turno {to} invece che dal turno {from}.',
    'tweak.remove': '{side}: togliere {units}.',
    'tweak.add': '{side}: aggiungere un’unità come {units}.',
    'tweak.experience': '{side}: per {units}, {field} «{to}» invece di «{from}».',
  },
};

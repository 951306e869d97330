import type { Dictionary } from '../board/dictionary.ts';

const party = (and: string, one: string, others: string) =>
  `{unit}{more, plural, =0 {} one { ${and} ${one}} other { ${and} ${others}}}`;
const EN = party('and', 'one other unit', '# other units');
const FR = party('et', 'une autre unité', '# autres unités');
const IT = party('e', 'un’altra unità', 'altre # unità');

/** The small changes that the lab offers to balance a scenario. */
export const tweakWords: Dictionary = {
  en: {
    'tweak.turns': 'Play {to, plural, one {# turn} other {# turns}} instead of {from}.',
    'tweak.arrival': `{side}: bring on ${EN} from turn {to} instead of turn {from}.`,
    'tweak.remove': `{side}: take out ${EN}.`,
    'tweak.add': '{side}: add one more unit like {unit}.',
    'tweak.experience': `{side}: change {field} from {from} to {to} for ${EN}.`,
  },
  fr: {
    'tweak.turns': 'Jouer {to, plural, one {# tour} other {# tours}} au lieu de {from}.',
    'tweak.arrival': `{side} : faire entrer ${FR} dès le tour {to} au lieu du tour {from}.`,
    'tweak.remove': `{side} : retirer ${FR}.`,
    'tweak.add': '{side} : ajouter une unité semblable à {unit}.',
    'tweak.experience': `{side} : faire passer {field} de {from} à {to} pour ${FR}.`,
  },
  it: {
    'tweak.turns': 'Giocare {to, plural, one {# turno} other {# turni}} invece di {from}.',
    'tweak.arrival': `{side}: far entrare ${IT} dal turno {to} invece che dal turno {from}.`,
    'tweak.remove': `{side}: togliere ${IT}.`,
    'tweak.add': '{side}: aggiungere un’unità come {unit}.',
    'tweak.experience': `{side}: portare {field} da {from} a {to} per ${IT}.`,
  },
};

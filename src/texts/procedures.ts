import type { Dictionary } from '../board/dictionary.ts';

/** The words that the calculators of all rulesets share. */
export const procedures: Dictionary = {
  en: {
    'field.strength': 'Bombardment',
    'field.strength.light': 'Light',
    'field.strength.medium': 'Medium',
    'field.strength.heavy': 'Heavy',
    'role.situation': 'Situation',
    'procedure.bombard': 'Bombardment',
    'refusal.at': '{where}: {cause}',
  },
  fr: {
    'field.strength': 'Bombardement',
    'field.strength.light': 'Léger',
    'field.strength.medium': 'Moyen',
    'field.strength.heavy': 'Lourd',
    'role.situation': 'Situation',
    'procedure.bombard': 'Bombardement',
    'refusal.at': '{where} : {cause}',
  },
  it: {
    'field.strength': 'Bombardamento',
    'field.strength.light': 'Leggero',
    'field.strength.medium': 'Medio',
    'field.strength.heavy': 'Pesante',
    'role.situation': 'Situazione',
    'procedure.bombard': 'Bombardamento',
    'refusal.at': '{where}: {cause}',
  },
};

import type { Dictionary } from '../board/dictionary.ts';

/** Setting up before turn 1. */
export const setUpWords: Dictionary = {
  en: {
    'setUp.title': 'Set-up',
    'prompt.setUp': 'Set up your forces: click a glowing unit to move it within the marked area, and then press Ready.',
    'prompt.setUp.unit': '{unit}: click a lit place to set it up there, or click another unit.',
    'prompt.setUp.formation': '{unit} and his units move as one: click a lit place for him.',
    'coach.prompt.setUp':
      'You need not move anyone: Ready takes your forces as they stand. The enemy sees them only then.',
    'setUp.ready': 'Ready',
    'setUp.take': 'Move {unit}',
    'setUp.take-formation': 'Formation: {unit}',
    'setUp.place': 'Set up in {at}',
    'setUp.swap': 'Change places',
    'setUp.facing': 'Turn',
    'setUp.face': '{by, plural, =1 {right} =3 {about} other {left}}',
    'setUp.leave': 'Done',
    'setUp.open': 'It may be set up here.',
    'setUp.outside': 'This is outside its area.',
    'setUp.noRoom': 'It cannot stand here, or has no room.',
    'event.setUp': '{side} set up.',
  },
  fr: {
    'setUp.title': 'Mise en place',
    'prompt.setUp':
      'Placez vos forces : cliquez sur une unité qui brille pour la déplacer dans le secteur marqué, puis sur Prêt.',
    'prompt.setUp.unit': '{unit} : cliquez sur un lieu éclairé pour l’y placer, ou sur une autre unité.',
    'prompt.setUp.formation': '{unit} et ses unités se déplacent d’un bloc : cliquez sur un lieu éclairé pour lui.',
    'coach.prompt.setUp':
      'Rien ne vous oblige à déplacer vos forces : Prêt les laisse où elles sont. L’ennemi ne les verra qu’alors.',
    'setUp.ready': 'Prêt',
    'setUp.take': 'Déplacer {unit}',
    'setUp.take-formation': 'Formation : {unit}',
    'setUp.place': 'Placer ici : {at}',
    'setUp.swap': 'Permuter',
    'setUp.facing': 'Pivoter',
    'setUp.face': '{by, plural, =1 {à droite} =3 {demi-tour} other {à gauche}}',
    'setUp.leave': 'Terminé',
    'setUp.open': 'L’unité peut être placée ici.',
    'setUp.outside': 'C’est hors de son secteur.',
    'setUp.noRoom': 'L’unité ne peut pas se tenir ici, ou la place manque.',
    'event.setUp': '{side} : mise en place terminée.',
  },
  it: {
    'setUp.title': 'Piazzamento',
    'prompt.setUp':
      'Piazza le tue forze: clicca un’unità che brilla per spostarla nel settore segnato, poi premi Pronto.',
    'prompt.setUp.unit': '{unit}: clicca un luogo illuminato per il piazzamento, oppure un’altra unità.',
    'prompt.setUp.formation': '{unit} e le sue unità si spostano insieme: clicca un luogo illuminato per lui.',
    'coach.prompt.setUp':
      'Non occorre spostare nessuno: Pronto lascia le tue forze dove sono. Il nemico le vedrà solo allora.',
    'setUp.ready': 'Pronto',
    'setUp.take': 'Sposta {unit}',
    'setUp.take-formation': 'Formazione: {unit}',
    'setUp.place': 'Piazza qui: {at}',
    'setUp.swap': 'Scambia di posto',
    'setUp.facing': 'Ruota',
    'setUp.face': '{by, plural, =1 {a destra} =3 {dietrofront} other {a sinistra}}',
    'setUp.leave': 'Fatto',
    'setUp.open': 'L’unità può essere piazzata qui.',
    'setUp.outside': 'È fuori dal suo settore.',
    'setUp.noRoom': 'L’unità non può stare qui, o manca lo spazio.',
    'event.setUp': '{side}: piazzamento concluso.',
  },
};

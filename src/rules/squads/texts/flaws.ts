import type { Dictionary } from '../../../board/dictionary.ts';

/** What can be wrong with the forces of a scenario. */
export const flaws: Dictionary = {
  en: {
    'flaw.impassable': 'This unit cannot stand in {terrain}.',
    'flaw.enemyThere': 'An enemy, {other}, is in this hex.',
    'flaw.full':
      'A hex holds {units, plural, one {# unit} other {# units}} of a side, at most {squads} of them squads.',
    'flaw.carrier': 'Its carrier, {carrier}, must be a wagon or an armoured vehicle of its side, listed before it.',
    'flaw.carrierAway': 'A passenger must be in its vehicle’s hex.',
    'flaw.overloaded': 'A vehicle carries one squad and one leader, on foot; or a wagon tows one gun.',
    'flaw.weapons': 'A squad works at most {most} machine guns.',
    'flaw.tooHeavy': 'Its weapons weigh {load}, and a horse carries {most}.',
    'flaw.squadsOnly': 'Only a squad or a half-squad has this.',
    'flaw.infantryOnly': 'Only squads and leaders have horses.',
    'flaw.notVehicles': 'A vehicle does not have this.',
    'flaw.unarmed': 'Leaders and wagons have no fire of their own.',
    'flaw.leadersOnly': 'Only a leader has this.',
    'flaw.brokenOnly': 'Only a broken unit is desperate.',
    'flaw.horsesOnly': 'It has no horses to be blown.',
    'flaw.wagonsOnly': 'Only a wagon loses movement points.',
  },
  fr: {
    'flaw.impassable': 'Cette unité ne peut pas occuper ce terrain ({terrain}).',
    'flaw.enemyThere': 'Un ennemi, {other}, occupe cet hexagone.',
    'flaw.full':
      'Un hexagone accueille {units, plural, one {# unité} other {# unités}} d’un camp, dont au plus {squads} de type groupe.',
    'flaw.carrier': 'Son transport, {carrier}, doit être un chariot ou un blindé de son camp, cité avant elle.',
    'flaw.carrierAway': 'Un passager doit être dans l’hexagone de son véhicule.',
    'flaw.overloaded': 'Un véhicule porte un groupe et un chef, à pied ; ou un chariot tracte un canon.',
    'flaw.weapons': 'Un groupe sert au plus {most} mitrailleuses.',
    'flaw.tooHeavy': 'Ses armes pèsent {load}, et un cheval porte {most}.',
    'flaw.squadsOnly': 'Seul un groupe ou un demi-groupe a cela.',
    'flaw.infantryOnly': 'Seuls les groupes et les chefs ont des chevaux.',
    'flaw.notVehicles': 'Un véhicule n’a pas cela.',
    'flaw.unarmed': 'Les chefs et les chariots n’ont pas de tir propre.',
    'flaw.leadersOnly': 'Seul un chef a cela.',
    'flaw.brokenOnly': 'Seule une unité découragée est désespérée.',
    'flaw.horsesOnly': 'Elle n’a pas de chevaux à essouffler.',
    'flaw.wagonsOnly': 'Seul un chariot perd des points de mouvement.',
  },
  it: {
    'flaw.impassable': 'Questa unità non può occupare questo terreno ({terrain}).',
    'flaw.enemyThere': 'Un nemico, {other}, occupa questo esagono.',
    'flaw.full':
      'Un esagono ospita {units, plural, other {# unità}} di una parte, di cui al massimo {squads} di tipo squadra.',
    'flaw.carrier':
      'Il suo mezzo, {carrier}, deve essere un carro o un blindato della sua parte, elencato prima di essa.',
    'flaw.carrierAway': 'Un passeggero deve stare nell’esagono del suo mezzo.',
    'flaw.overloaded': 'Un mezzo porta una squadra e un comandante, a piedi; oppure un carro traina un cannone.',
    'flaw.weapons': 'Una squadra usa al massimo {most} mitragliatrici.',
    'flaw.tooHeavy': 'Le sue armi pesano {load}, e un cavallo porta {most}.',
    'flaw.squadsOnly': 'Lo ha solo una squadra o una mezza squadra.',
    'flaw.infantryOnly': 'Solo squadre e comandanti hanno cavalli.',
    'flaw.notVehicles': 'Un mezzo non lo ha.',
    'flaw.unarmed': 'Comandanti e carri non hanno fuoco proprio.',
    'flaw.leadersOnly': 'Lo ha solo un comandante.',
    'flaw.brokenOnly': 'Solo un’unità scompaginata è disperata.',
    'flaw.horsesOnly': 'Non ha cavalli da sfiancare.',
    'flaw.wagonsOnly': 'Solo un carro perde punti movimento.',
  },
};

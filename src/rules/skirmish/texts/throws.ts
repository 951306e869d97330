import type { Dictionary } from '../../../board/dictionary.ts';

/** The name of each roll, and how it went. */
export const throws: Dictionary = {
  en: {
    'die.d10': 'D10',
    'die.d10-high': 'D10, with 0 as ten',
    'unit.offMap': 'The building',
    'roll.shot.title': 'Shooting',
    'roll.shot':
      '{hits, plural, =0 {No hit} one {# hit} other {# hits}}{spare, plural, =0 {} other {, # more for a target in plainer view}}{fumbles, plural, =0 {} one {, and a fumble} other {, and # fumbles}}.',
    'roll.range.title': 'Length of the throw',
    'roll.range':
      '{short, plural, =0 {It carried all the way.} one {It fell a hex short.} other {It fell # hexes short.}}',
    'roll.scatter.title': 'Scatter',
    'roll.scatter':
      '{result, plural, =0 {It stayed in the same hex.} one {It landed a hex off.} other {It landed # hexes off.}}',
    'roll.direction.title': 'Direction',
    'roll.direction':
      'To the {bearing, select, north {north} northeast {north-east} east {east} southeast {south-east} south {south} southwest {south-west} west {west} other {north-west}}.',
    'roll.fumble.title': 'Fumble',
    'roll.fumble':
      '{effect, select, noammunition {No more ammunition.} wrongtarget {The wrong target: any friend near it is hit.} stray {A stray shot: any friend near the shooter is hit.} jammed {A jam.} dropped {It slipped from his hands.} other {Nothing, this time.}}',
    'roll.defence.title': 'Defence',
    'roll.defence': '{result, plural, =0 {{unit} failed.} other {{unit} came to no harm.}}',
    'roll.shelter.title': 'Defence again, for cover',
    'roll.shelter': '{result, plural, =0 {{unit} failed again.} other {Cover saved {unit}.}}',
    'roll.damage.title': 'Damage',
    'roll.damage':
      '{effect, select, out {Out of action.} wounded {A wound.} stunned {Stunned.} down {Knocked down.} other {Only a scratch.}}',
    'roll.wreck.title': 'Vehicle damage',
    'roll.wreck':
      '{effect, select, explodes {The fuel tank exploded.} driver {The driver was hit.} tracks {A wheel or a track was broken.} turret {The turret was hit.} disarmed {A weapon was hit.} gunner {A gunner was hit.} left {The left side was hit.} right {The right side was hit.} other {The armour was damaged.}}',
    'roll.which.title': 'Which weapon',
    'roll.which': '{result, plural, =0 {The main one.} other {The second.}}',
    'roll.turret.title': 'The turret’s direction',
    'roll.turret': '{degrees}° to the right of its front.',
    'roll.crew.title': 'A crewman’s defence',
    'roll.crew': '{result, plural, =0 {He failed.} other {He came to no harm.}}',
    'roll.walls.title': 'Structure',
    'roll.walls': '{result, plural, =0 {The walls gave.} other {The walls stood it.}}',
    'roll.building.title': 'Building damage',
    'roll.building':
      '{effect, select, collapses {A collapse.} destroyed {Destroyed.} burns {Fire.} shaken {Shaken; or set alight, if flames struck wood.} other {It holds.}}',
    'roll.swing.title': 'Close combat',
    'roll.swing': '{unit} {result, plural, =0 {fumbled} =1 {missed} other {landed a blow}}.',
    'roll.slip.title': 'Fumble in close combat',
    'roll.slip':
      '{effect, select, out {Out of action.} stunned {Stunned.} wounded {A wound.} down {He fell.} vitals {He laid a vital part open.} parry {He parried with his arm.} toes {His weapon fell on his feet.} damaged {His weapon was damaged.} dropped {His weapon slipped.} other {A feint: the enemy misses.}}',
    'roll.morale.title': 'Morale',
    'roll.morale': '{unit} {result, plural, =0 {failed} other {kept his nerve}}.',
    'roll.resolve.title': 'The side’s morale',
    'roll.resolve': '{result, plural, =0 {Failed.} other {They fought on.}}',
    'roll.spot.title': 'Spotting',
    'roll.spot': '{unit} {result, plural, =0 {saw nothing} other {saw what was there}}.',
    'roll.agility.title': 'Agility',
    'roll.agility': '{unit} {result, plural, =0 {was flurried} other {was quick enough}}.',
  },
  fr: {
    'die.d10': 'D10',
    'die.d10-high': 'D10, le 0 valant dix',
    'unit.offMap': 'Le bâtiment',
    'roll.shot.title': 'Tir',
    'roll.shot':
      '{hits, plural, =0 {Aucune touche} one {# touche} other {# touches}}{spare, plural, =0 {} other {, # de plus pour une cible plus visible}}{fumbles, plural, =0 {} one {, et un échec critique} other {, et # échecs critiques}}.',
    'roll.range.title': 'Portée du lancer',
    'roll.range':
      '{short, plural, =0 {Elle a porté jusqu’au bout.} one {Trop court d’un hexagone.} other {Trop court de # hexagones.}}',
    'roll.scatter.title': 'Déviation',
    'roll.scatter': '{result, plural, =0 {Même hexagone.} one {Un hexagone d’écart.} other {# hexagones d’écart.}}',
    'roll.direction.title': 'Direction',
    'roll.direction':
      'Vers {bearing, select, north {le nord} northeast {le nord-est} east {l’est} southeast {le sud-est} south {le sud} southwest {le sud-ouest} west {l’ouest} other {le nord-ouest}}.',
    'roll.fumble.title': 'Échec critique au tir',
    'roll.fumble':
      '{effect, select, noammunition {Plus de munitions.} wrongtarget {Mauvaise cible : un ami proche d’elle est touché.} stray {Tir perdu : un ami proche du tireur est touché.} jammed {Enrayage.} dropped {L’arme glisse.} other {Rien, pour cette fois.}}',
    'roll.defence.title': 'Défense',
    'roll.defence': '{result, plural, =0 {{unit} a raté.} other {{unit} n’a rien eu.}}',
    'roll.shelter.title': 'Défense relancée, pour le couvert',
    'roll.shelter': '{result, plural, =0 {{unit} a encore raté.} other {Le couvert a sauvé {unit}.}}',
    'roll.damage.title': 'Dégâts',
    'roll.damage':
      '{effect, select, out {Hors de combat.} wounded {Une blessure.} stunned {Sonné.} down {À terre.} other {Une simple égratignure.}}',
    'roll.wreck.title': 'Dégâts du véhicule',
    'roll.wreck':
      '{effect, select, explodes {Le réservoir a explosé.} driver {Le pilote est touché.} tracks {Une roue ou une chenille est brisée.} turret {La tourelle est touchée.} disarmed {Une arme est touchée.} gunner {Un servant est touché.} left {Le flanc gauche est touché.} right {Le flanc droit est touché.} other {Le blindage est endommagé.}}',
    'roll.which.title': 'Quelle arme',
    'roll.which': '{result, plural, =0 {La principale.} other {La seconde.}}',
    'roll.turret.title': 'Direction de la tourelle',
    'roll.turret': '{degrees}° à droite de l’avant.',
    'roll.crew.title': 'Défense d’un homme d’équipage',
    'roll.crew': '{result, plural, =0 {Il a raté.} other {Il n’a rien eu.}}',
    'roll.walls.title': 'Structure',
    'roll.walls': '{result, plural, =0 {Les murs ont cédé.} other {Les murs ont résisté.}}',
    'roll.building.title': 'Dégâts du bâtiment',
    'roll.building':
      '{effect, select, collapses {Effondrement.} destroyed {Détruit.} burns {Incendie.} shaken {Ébranlé ; ou incendié, si des flammes ont touché du bois.} other {Il résiste.}}',
    'roll.swing.title': 'Corps à corps',
    'roll.swing':
      '{unit} {result, plural, =0 {a fait un échec critique} =1 {a manqué son coup} other {a porté un coup}}.',
    'roll.slip.title': 'Échec critique au corps à corps',
    'roll.slip':
      '{effect, select, out {Hors de combat.} stunned {Sonné.} wounded {Une blessure.} down {Il est tombé.} vitals {Il a découvert une partie vitale.} parry {Il a paré avec le bras.} toes {Son arme lui est tombée sur les pieds.} damaged {Son arme est détériorée.} dropped {Son arme a glissé.} other {Une feinte : l’ennemi le rate.}}',
    'roll.morale.title': 'Moral',
    'roll.morale': '{unit} {result, plural, =0 {a raté} other {a gardé son sang-froid}}.',
    'roll.resolve.title': 'Moral du camp',
    'roll.resolve': '{result, plural, =0 {Raté.} other {Ils ont continué le combat.}}',
    'roll.spot.title': 'Scrutation',
    'roll.spot': '{unit} {result, plural, =0 {n’a rien vu} other {a vu ce qu’il y avait}}.',
    'roll.agility.title': 'Agilité',
    'roll.agility': '{unit} {result, plural, =0 {a été pris de court} other {a été assez vif}}.',
  },
  it: {
    'die.d10': 'D10',
    'die.d10-high': 'D10, con lo 0 che vale dieci',
    'unit.offMap': 'L’edificio',
    'roll.shot.title': 'Tiro',
    'roll.shot':
      '{hits, plural, =0 {Nessun colpo a segno} one {# colpo a segno} other {# colpi a segno}}{spare, plural, =0 {} other {, # in più per un bersaglio più visibile}}{fumbles, plural, =0 {} one {, e un fallimento critico} other {, e # fallimenti critici}}.',
    'roll.range.title': 'Lunghezza del lancio',
    'roll.range':
      '{short, plural, =0 {È arrivata fino in fondo.} one {Corta di un esagono.} other {Corta di # esagoni.}}',
    'roll.scatter.title': 'Deviazione',
    'roll.scatter': '{result, plural, =0 {Stesso esagono.} one {Un esagono di scarto.} other {# esagoni di scarto.}}',
    'roll.direction.title': 'Direzione',
    'roll.direction':
      'Verso {bearing, select, north {nord} northeast {nord-est} east {est} southeast {sud-est} south {sud} southwest {sud-ovest} west {ovest} other {nord-ovest}}.',
    'roll.fumble.title': 'Fallimento critico',
    'roll.fumble':
      '{effect, select, noammunition {Munizioni finite.} wrongtarget {Bersaglio sbagliato: è colpito un amico lì vicino.} stray {Colpo vagante: è colpito un amico vicino al tiratore.} jammed {Inceppamento.} dropped {L’arma scivola.} other {Niente, per questa volta.}}',
    'roll.defence.title': 'Difesa',
    'roll.defence': '{result, plural, =0 {{unit} ha fallito.} other {{unit} non ha subìto nulla.}}',
    'roll.shelter.title': 'Difesa ripetuta, per il riparo',
    'roll.shelter': '{result, plural, =0 {{unit} ha fallito ancora.} other {Il riparo ha salvato {unit}.}}',
    'roll.damage.title': 'Danno',
    'roll.damage':
      '{effect, select, out {Fuori combattimento.} wounded {Una ferita.} stunned {Stordito.} down {A terra.} other {Solo un graffio.}}',
    'roll.wreck.title': 'Danno al veicolo',
    'roll.wreck':
      '{effect, select, explodes {Il serbatoio è esploso.} driver {Il pilota è colpito.} tracks {Una ruota o un cingolo è rotto.} turret {La torretta è colpita.} disarmed {Un’arma è colpita.} gunner {Un servente è colpito.} left {Il fianco sinistro è colpito.} right {Il fianco destro è colpito.} other {La corazza è danneggiata.}}',
    'roll.which.title': 'Quale arma',
    'roll.which': '{result, plural, =0 {La principale.} other {La seconda.}}',
    'roll.turret.title': 'Direzione della torretta',
    'roll.turret': '{degrees}° a destra del muso.',
    'roll.crew.title': 'Difesa di un uomo dell’equipaggio',
    'roll.crew': '{result, plural, =0 {Ha fallito.} other {Non ha subìto nulla.}}',
    'roll.walls.title': 'Struttura',
    'roll.walls': '{result, plural, =0 {I muri hanno ceduto.} other {I muri hanno resistito.}}',
    'roll.building.title': 'Danno all’edificio',
    'roll.building':
      '{effect, select, collapses {Crollo.} destroyed {Distrutto.} burns {Incendio.} shaken {Scosso; o incendiato, se le fiamme hanno colpito il legno.} other {Regge.}}',
    'roll.swing.title': 'Corpo a corpo',
    'roll.swing':
      '{unit} {result, plural, =0 {ha fatto un fallimento critico} =1 {ha mancato il colpo} other {ha messo a segno un colpo}}.',
    'roll.slip.title': 'Fallimento critico nel corpo a corpo',
    'roll.slip':
      '{effect, select, out {Fuori combattimento.} stunned {Stordito.} wounded {Una ferita.} down {È caduto.} vitals {Ha scoperto una parte vitale.} parry {Ha parato col braccio.} toes {L’arma gli è caduta sui piedi.} damaged {L’arma si è guastata.} dropped {L’arma gli è scivolata.} other {Una finta: il nemico lo manca.}}',
    'roll.morale.title': 'Morale',
    'roll.morale': '{unit} {result, plural, =0 {ha fallito} other {ha mantenuto il sangue freddo}}.',
    'roll.resolve.title': 'Morale della parte',
    'roll.resolve': '{result, plural, =0 {Fallita.} other {Hanno continuato a combattere.}}',
    'roll.spot.title': 'Avvistamento',
    'roll.spot': '{unit} {result, plural, =0 {non ha visto nulla} other {ha visto cosa c’era}}.',
    'roll.agility.title': 'Agilità',
    'roll.agility': '{unit} {result, plural, =0 {è stato colto alla sprovvista} other {è stato abbastanza svelto}}.',
  },
};

import type { Dictionary } from '../../../board/dictionary.ts';

/** The overlays, and the reasons for what a move costs or why it is barred. */
export const survey: Dictionary = {
  en: {
    'survey.zones': '{count, plural, one {# zone} other {# zones}}',
    'survey.move':
      '{zones, plural, one {# zone} other {# zones}} in one move{cost, plural, =0 {} other {, for {cost, plural, one {# order} other {# orders}}}}',
    'survey.moves': 'Not in one move. Moving again, it takes {orders, plural, one {# order} other {# orders}} in all.',
    'survey.tooFar': 'Too far for one move: {zones, plural, one {# zone} other {# zones}} away.',
    'survey.barredOnTheWay': 'It is {zones, plural, one {# zone} other {# zones}} away, and the way is barred.',
    'survey.followUpOnly': 'The group may only take the ground that it won: {at}.',
    'survey.hasActed': 'It has acted: this must wait for the next turn.',
    'survey.step': '{step, plural, =0 {Start} other {Zone #}}',
    'survey.cause.road': 'along the road',
    'survey.cause.vehicle': 'a vehicle, off the road, among walls',
    'survey.cause.enemy': 'next to the enemy',
    'survey.roadBonus': 'road bonus',
    'survey.free': 'This zone is free',
    'survey.worst': 'Worst',
    'survey.allows': 'Allows {count, plural, one {# zone} other {# zones}}',
    'survey.eased': 'Easier',
    'survey.moreZones': '+{count, plural, one {# zone} other {# zones}}',
    'survey.counted': 'zones counted',
    'survey.outOf': '{counted} of {allowed}',
    'survey.limit': 'the most for such a move',

    'survey.bears': 'In range and in sight.',
    'survey.range': 'It is {distance, plural, one {# zone} other {# zones}} away, and the weapon reaches {range}.',
    'survey.marker': 'A hidden group cannot be singled out: it must first be detected.',
    'survey.neighbours': 'Neighbouring zones always see each other.',
    'survey.screened': 'A hedge or a wall covers the far end.',
    'survey.blocks.height': 'Higher than both ends',
    'survey.blocks.dense': 'Dense cover',
    'survey.blocks.light': 'Light cover, {count} zones deep',

    'survey.reach.now': '{unit}: this move, by the worst going on the way.',
    'survey.reach.later': '{unit}: the orders that it would take to get there.',
    'survey.fire.note': '{unit}: range {range, plural, one {# zone} other {# zones}}.',
    'survey.fire.direct': 'In range and in sight',
    'survey.fire.indirect': 'Indirect fire only',
    'survey.difficulty.note':
      'The worst ground on a move sets its length. A lined border is {border, select, 0 {practicable} 1 {difficult} 2 {very difficult} other {impassable}}, and bare ground practicable.',
    'survey.cover.note':
      'Cover makes a group harder to hit and to hurt. A hedge or a wall covers against fire that crosses it.',
    'survey.command.note':
      '{side}: a leader commands within {radius, plural, one {# zone} other {# zones}}.{bare, plural, =0 {} other { On unshaded ground a group loses {bare, plural, one {# order} other {# orders}}.}}',
    'survey.command.loses':
      '{penalty, plural, =0 {In command} other {{penalty, plural, one {# order} other {# orders}} fewer}}',
  },
  fr: {
    'survey.zones': '{count, plural, one {# zone} other {# zones}}',
    'survey.move':
      '{zones, plural, one {# zone} other {# zones}} en un mouvement{cost, plural, =0 {} other {, pour {cost, plural, one {# ordre} other {# ordres}}}}',
    'survey.moves':
      'Pas en un seul mouvement. En repartant, il faut {orders, plural, one {# ordre} other {# ordres}} en tout.',
    'survey.tooFar': 'Trop loin pour un mouvement : à {zones, plural, one {# zone} other {# zones}}.',
    'survey.barredOnTheWay': 'C’est à {zones, plural, one {# zone} other {# zones}}, et le chemin est barré.',
    'survey.followUpOnly': 'Le groupe ne peut qu’occuper le terrain conquis : {at}.',
    'survey.hasActed': 'Le groupe a déjà agi : ce sera pour le tour suivant.',
    'survey.step': '{step, plural, =0 {Départ} other {Zone #}}',
    'survey.cause.road': 'par la route',
    'survey.cause.vehicle': 'un véhicule hors route dans le bâti',
    'survey.cause.enemy': 'à côté de l’ennemi',
    'survey.roadBonus': 'bonus de route',
    'survey.free': 'Zone gratuite',
    'survey.worst': 'Le pire',
    'survey.allows': 'Permet {count, plural, one {# zone} other {# zones}}',
    'survey.eased': 'Plus facile',
    'survey.moreZones': '+{count, plural, one {# zone} other {# zones}}',
    'survey.counted': 'zones décomptées',
    'survey.outOf': '{counted} sur {allowed}',
    'survey.limit': 'au plus, pour un tel mouvement',

    'survey.bears': 'À portée et en vue.',
    'survey.range': 'La cible est à {distance, plural, one {# zone} other {# zones}}, et l’arme porte à {range}.',
    'survey.marker': 'On ne peut viser un groupe caché : il faut d’abord le détecter.',
    'survey.neighbours': 'Des zones voisines se voient toujours.',
    'survey.screened': 'Une haie ou un mur couvre la zone visée.',
    'survey.blocks.height': 'Domine les deux extrémités',
    'survey.blocks.dense': 'Couverture dense',
    'survey.blocks.light': 'Couverture légère, sur {count} zones de profondeur',

    'survey.reach.now': '{unit} : ce mouvement, selon le pire terrain du trajet.',
    'survey.reach.later': '{unit} : les ordres nécessaires pour s’y rendre.',
    'survey.fire.note': '{unit} : portée de {range, plural, one {# zone} other {# zones}}.',
    'survey.fire.direct': 'À portée et en vue',
    'survey.fire.indirect': 'Tir indirect seulement',
    'survey.difficulty.note':
      'Le pire terrain du trajet fixe sa longueur. Haies, murs et ruisseaux : {border, select, 0 {praticable} 1 {difficile} 2 {très difficile} other {infranchissable}} ; le reste est praticable.',
    'survey.cover.note':
      'À couvert, un groupe est plus dur à toucher et résiste mieux. Haies et murs protègent des tirs qui les franchissent.',
    'survey.command.note':
      '{side} : un leader commande à {radius, plural, one {# zone} other {# zones}}.{bare, plural, =0 {} other { Hors des trames, un groupe perd {bare, plural, one {# ordre} other {# ordres}}.}}',
    'survey.command.loses':
      '{penalty, plural, =0 {Sous commandement} other {{penalty, plural, one {# ordre} other {# ordres}} en moins}}',
  },
  it: {
    'survey.zones': '{count, plural, one {# zona} other {# zone}}',
    'survey.move':
      '{zones, plural, one {# zona} other {# zone}} in un movimento{cost, plural, =0 {} other {, per {cost, plural, one {# ordine} other {# ordini}}}}',
    'survey.moves':
      'Non in un solo movimento. Muovendo ancora, servono {orders, plural, one {# ordine} other {# ordini}} in tutto.',
    'survey.tooFar': 'Troppo lontano per un movimento: a {zones, plural, one {# zona} other {# zone}}.',
    'survey.barredOnTheWay': 'È a {zones, plural, one {# zona} other {# zone}}, e la via è sbarrata.',
    'survey.followUpOnly': 'Il gruppo può solo occupare il terreno conquistato: {at}.',
    'survey.hasActed': 'Il gruppo ha già agito: se ne riparla al prossimo turno.',
    'survey.step': '{step, plural, =0 {Partenza} other {Zona #}}',
    'survey.cause.road': 'lungo la strada',
    'survey.cause.vehicle': 'un veicolo fuori strada tra i muri',
    'survey.cause.enemy': 'accanto al nemico',
    'survey.roadBonus': 'bonus della strada',
    'survey.free': 'Zona gratuita',
    'survey.worst': 'Il peggio',
    'survey.allows': 'Consente {count, plural, one {# zona} other {# zone}}',
    'survey.eased': 'Più facile',
    'survey.moreZones': '+{count, plural, one {# zona} other {# zone}}',
    'survey.counted': 'zone contate',
    'survey.outOf': '{counted} su {allowed}',
    'survey.limit': 'il massimo per un movimento simile',

    'survey.bears': 'A tiro e in vista.',
    'survey.range': 'Il bersaglio è a {distance, plural, one {# zona} other {# zone}}, e l’arma arriva a {range}.',
    'survey.marker': 'Non si può mirare a un gruppo nascosto: va prima individuato.',
    'survey.neighbours': 'Le zone adiacenti si vedono sempre.',
    'survey.screened': 'Una siepe o un muro copre la zona di arrivo.',
    'survey.blocks.height': 'Più in alto dei due estremi',
    'survey.blocks.dense': 'Copertura fitta',
    'survey.blocks.light': 'Copertura leggera, profonda {count} zone',

    'survey.reach.now': '{unit}: questo movimento, secondo il terreno peggiore del percorso.',
    'survey.reach.later': '{unit}: gli ordini necessari per arrivarci.',
    'survey.fire.note': '{unit}: gittata di {range, plural, one {# zona} other {# zone}}.',
    'survey.fire.direct': 'A tiro e in vista',
    'survey.fire.indirect': 'Solo tiro indiretto',
    'survey.difficulty.note':
      'Il terreno peggiore del percorso ne fissa la lunghezza. Siepi, muri e ruscelli: {border, select, 0 {praticabile} 1 {difficile} 2 {molto difficile} other {intransitabile}}; il resto è praticabile.',
    'survey.cover.note':
      'Al coperto un gruppo è più difficile da colpire e resiste meglio. Siepi e muri riparano dal fuoco che li attraversa.',
    'survey.command.note':
      '{side}: un comandante comanda entro {radius, plural, one {# zona} other {# zone}}.{bare, plural, =0 {} other { Fuori dal tratteggio un gruppo perde {bare, plural, one {# ordine} other {# ordini}}.}}',
    'survey.command.loses':
      '{penalty, plural, =0 {In comando} other {{penalty, plural, one {# ordine} other {# ordini}} in meno}}',
  },
};

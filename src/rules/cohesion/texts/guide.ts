import type { Dictionary } from '../../../board/dictionary.ts';

const UNITS = {
  en: '{count, plural, one {# unit} other {# units}}',
  fr: '{count, plural, one {# unité} other {# unités}}',
  it: '{count, plural, other {# unità}}',
};

/** What the coach says, the standing answers, the warnings, and the tables that the log quotes. */
export const guide: Dictionary = {
  en: {
    'coach.prompt.choose':
      'A formation’s button gives its chance to obey. One that fails earns a marker, which makes its next try easier.',
    'coach.prompt.marking':
      'Only a marked unit may assault. Point at an enemy to see the odds: +2 or better is a good attack.',
    'coach.prompt.pick':
      'The gold line is your commander’s range. Move him last, so that all his units begin the next turn inside it.',
    'coach.prompt.move':
      'Hatched hexes are enemy reaction zones: a unit stops in one, and may be fired on. To win a flank, start beside or behind the enemy, or pin him with another unit.',
    'coach.prompt.formation':
      'A march column goes twice as fast by road, but cannot fight: deploy before the enemy can reach it.',
    'coach.prompt.react':
      'Fire costs you nothing. Withdrawing escapes an assault, but takes a cohesion check, and a hard one against cavalry.',
    'coach.prompt.stragglers':
      'Keep the commander in chief within range of the commanders whom you will need next turn.',
    'coach.roll.personal':
      'On a natural 6 the commander does as he thinks best, and you are offered only the moves that fit.',
    'coach.roll.check':
      'Two dice must not be over the unit’s cohesion. Each level that it loses makes the next check harder.',
    'coach.effect.status':
      'A unit recovers one level in each turn that its formation does not act, if it is outside enemy zones.',
    'coach.effect.exhausted': 'An exhausted unit checks its cohesion at a penalty until it has rested.',
    'habit.react': 'Fire on an enemy that enters a zone',
    'habit.react.always': 'Always fire',
    'habit.react.never': 'Always stand',
    'habit.mend': 'Recover a level before exhaustion',
    'habit.mend.always': 'Always a level',
    'habit.mend.never': 'Always exhaustion',
    'unused.end': `${UNITS.en} {stance, select, retreat {would surrender} other {could still fire, or go in}}`,
    'chart.assault': 'Assault table: {total}',
    'chart.failure': 'The least failure that costs',
    'chart.least': 'The least total for',
  },
  fr: {
    'coach.prompt.choose':
      'Le bouton d’une formation donne sa chance d’obéir. Un échec lui vaut un marqueur, qui facilite la tentative suivante.',
    'coach.prompt.marking':
      'Seule une unité désignée peut donner l’assaut. Pointez un ennemi pour voir les chances : +2 ou mieux est une bonne attaque.',
    'coach.prompt.pick':
      'La ligne dorée est le rayon de votre chef. Déplacez-le en dernier, pour que toutes ses unités y commencent le prochain tour.',
    'coach.prompt.move':
      'Les hexagones hachurés sont des zones de réaction ennemies : on s’y arrête, et l’on peut y essuyer un tir. Pour gagner un flanc, partez à côté de l’ennemi ou derrière lui, ou fixez-le avec une autre unité.',
    'coach.prompt.formation':
      'Une colonne de marche va deux fois plus vite sur route, mais ne combat pas : déployez-la avant que l’ennemi puisse l’atteindre.',
    'coach.prompt.react':
      'Tirer ne coûte rien. Se replier évite l’assaut, mais demande un test de cohésion, difficile face à la cavalerie.',
    'coach.prompt.stragglers': 'Gardez le général en chef à portée des chefs dont vous aurez besoin au prochain tour.',
    'coach.roll.personal':
      'Sur un 6 naturel, le chef n’en fait qu’à sa tête, et seuls les mouvements conformes vous sont proposés.',
    'coach.roll.check':
      'Deux dés ne doivent pas dépasser la cohésion de l’unité. Chaque niveau perdu rend le test suivant plus dur.',
    'coach.effect.status':
      'Une unité récupère un niveau à chaque tour où sa formation n’agit pas, si elle est hors des zones ennemies.',
    'coach.effect.exhausted': 'Une unité épuisée teste sa cohésion avec un malus, jusqu’à ce qu’elle se repose.',
    'habit.react': 'Tirer sur l’ennemi qui entre dans une zone',
    'habit.react.always': 'Toujours tirer',
    'habit.react.never': 'Toujours tenir',
    'habit.mend': 'Récupérer un niveau avant l’épuisement',
    'habit.mend.always': 'Toujours un niveau',
    'habit.mend.never': 'Toujours l’épuisement',
    'unused.end': `${UNITS.fr} {stance, select, retreat {sur le point de se rendre} other {encore en mesure de tirer ou d’aborder l’ennemi}}`,
    'chart.assault': 'Table d’assaut : {total}',
    'chart.failure': 'Le plus petit échec qui coûte',
    'chart.least': 'Le plus petit total pour',
  },
  it: {
    'coach.prompt.choose':
      'Il pulsante di una formazione dà la probabilità che obbedisca. Un fallimento le vale un segnalino, che facilita il tentativo seguente.',
    'coach.prompt.marking':
      'Assalta solo l’unità che lo ha dichiarato. Punta un nemico per vedere le probabilità: +2 o più è un buon attacco.',
    'coach.prompt.pick':
      'La linea dorata è il raggio del comandante. Muovilo per ultimo, così tutte le sue unità vi inizieranno il prossimo turno.',
    'coach.prompt.move':
      'Gli esagoni tratteggiati sono zone di reazione nemiche: ci si ferma, e si può subire il fuoco. Per prendere un fianco, parti di lato o dietro al nemico, o impegnalo con un’altra unità.',
    'coach.prompt.formation':
      'Una colonna di marcia va al doppio su strada, ma non combatte: schierala prima che il nemico possa raggiungerla.',
    'coach.prompt.react':
      'Sparare non costa nulla. Ripiegare evita l’assalto, ma richiede un controllo di coesione, difficile contro la cavalleria.',
    'coach.prompt.stragglers':
      'Tieni il comandante in capo nel raggio dei comandanti che ti serviranno al prossimo turno.',
    'coach.roll.personal':
      'Con un 6 naturale il comandante fa di testa sua, e ti vengono offerte solo le mosse conformi.',
    'coach.roll.check':
      'Due dadi non devono superare la coesione dell’unità. Ogni livello perso rende più difficile il controllo seguente.',
    'coach.effect.status':
      'Un’unità recupera un livello in ogni turno in cui la sua formazione non agisce, se è fuori dalle zone nemiche.',
    'coach.effect.exhausted': 'Un’unità esausta controlla la coesione con un malus, finché non riposa.',
    'habit.react': 'Sparare al nemico che entra in una zona',
    'habit.react.always': 'Spara sempre',
    'habit.react.never': 'Resta sempre fermo',
    'habit.mend': 'Recuperare un livello prima dello sfinimento',
    'habit.mend.always': 'Sempre un livello',
    'habit.mend.never': 'Sempre lo sfinimento',
    'unused.end': `${UNITS.it} {stance, select, retreat {sul punto di arrendersi} other {ancora in grado di sparare o attaccare}}`,
    'chart.assault': 'Tabella degli assalti: {total}',
    'chart.failure': 'Il minimo fallimento che costa',
    'chart.least': 'Il minimo totale per',
  },
};

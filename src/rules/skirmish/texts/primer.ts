import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Skirmish',
    'ruleset.about': 'The Second World War, man to man',
    'ruleset.primer':
      'The sides take turns to activate one figure or vehicle, which has three points to move, fire, reload or hide. A figure that keeps a point may fire on an enemy who moves. A shot must hit, then beat the target’s defence, and only then does damage. Trenches and walls give a second defence, which a grenade at his feet does not.',
    'ruleset.counters':
      'A hex is 2.5 cm, and holds one man, drawn with his weapon as he stands or lies. A test is a ten-sided die at or under a value, which is 5 for a regular. The face 0 counts as ten, and in a fight it is a fumble. A vehicle’s “8/7/6” is its defence to front, side and rear.',
  },
  fr: {
    'ruleset.name': 'Escarmouche',
    'ruleset.about': 'La Seconde Guerre mondiale, homme à homme',
    'ruleset.primer':
      'Les camps activent à tour de rôle une figurine ou un véhicule, qui a trois points pour bouger, tirer, recharger ou se tapir. Une figurine qui garde un point peut tirer sur un ennemi qui bouge. Un tir doit toucher, puis vaincre la défense de la cible, avant de faire des dégâts. Tranchées et murs donnent une seconde défense, mais pas contre une grenade à ses pieds.',
    'ruleset.counters':
      'Un hexagone fait 2,5 cm et contient un homme, dessiné avec son arme, debout ou couché. Un jet réussit si le dé à dix faces ne dépasse pas une valeur, 5 pour un soldat ordinaire. La face 0 vaut dix, et au combat c’est un échec critique. Le « 8/7/6 » d’un véhicule est sa défense avant, de flanc et arrière.',
  },
  it: {
    'ruleset.name': 'Schermaglia',
    'ruleset.about': 'La seconda guerra mondiale, uomo contro uomo',
    'ruleset.primer':
      'Le parti attivano a turno una figura o un veicolo, che ha tre punti per muovere, sparare, ricaricare o nascondersi. Una figura che tiene un punto può sparare a un nemico che muove. Un colpo deve andare a segno, poi battere la difesa del bersaglio, e solo allora fa danno. Trincee e muri danno una seconda difesa, ma non contro una bomba ai suoi piedi.',
    'ruleset.counters':
      'Un esagono misura 2,5 cm e contiene un uomo, disegnato con la sua arma, in piedi o a terra. Una prova riesce se il dado a dieci facce non supera un valore, 5 per un soldato comune. La faccia 0 vale dieci, e in combattimento è un fallimento critico. L’«8/7/6» di un veicolo è la sua difesa frontale, laterale e posteriore.',
  },
};

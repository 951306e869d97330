import type { Dictionary } from '../../../board/dictionary.ts';

/** What may be wrong with a scenario’s units. */
export const flaws: Dictionary = {
  en: {
    'flaw.impassable': 'This unit cannot stand in {terrain}, or among what lies there.',
    'flaw.occupied': 'A hex holds one figure or vehicle, and {other} is there.',
    'flaw.carrier': 'Its carrier, {carrier}, must be a vehicle of its side, listed before it.',
    'flaw.carrierAway': 'A passenger must be in his vehicle’s hex.',
    'flaw.hiddenAboard': 'Neither a passenger nor his vehicle can be hidden.',
    'flaw.overloaded': 'The vehicle has no seat left, or cannot tow that.',
    'flaw.figuresOnly': 'Only a figure has this.',
    'flaw.vehiclesOnly': 'Only a vehicle has this.',
    'flaw.mounting': 'The list of vehicles does not give this one such a weapon.',
    'flaw.twoTowed': 'A figure serves only one towed weapon.',
    'flaw.noHorse': 'A passenger, or a man with a towed weapon, is not on a horse.',
  },
  fr: {
    'flaw.impassable': 'Cette unité ne peut pas occuper ce terrain ({terrain}), ou ce qui s’y trouve.',
    'flaw.occupied': 'Un hexagone contient une figurine ou un véhicule, et {other} s’y trouve.',
    'flaw.carrier': 'Son transport, {carrier}, doit être un véhicule de son camp, cité avant lui.',
    'flaw.carrierAway': 'Un passager doit être dans l’hexagone de son véhicule.',
    'flaw.hiddenAboard': 'Ni un passager ni son véhicule ne peuvent être cachés.',
    'flaw.overloaded': 'Le véhicule n’a plus de place, ou ne peut pas remorquer cela.',
    'flaw.figuresOnly': 'Seule une figurine a cela.',
    'flaw.vehiclesOnly': 'Seul un véhicule a cela.',
    'flaw.mounting': 'La liste des véhicules ne donne pas une telle arme à celui-ci.',
    'flaw.twoTowed': 'Une figurine ne sert qu’une arme tractée.',
    'flaw.noHorse': 'Un passager, ou le servant d’une arme tractée, n’est pas à cheval.',
  },
  it: {
    'flaw.impassable': 'Questa unità non può occupare questo terreno ({terrain}), o ciò che vi si trova.',
    'flaw.occupied': 'Un esagono contiene una figura o un veicolo, e c’è già {other}.',
    'flaw.carrier': 'Il suo trasporto, {carrier}, deve essere un veicolo della sua parte, elencato prima.',
    'flaw.carrierAway': 'Un passeggero deve stare nell’esagono del suo veicolo.',
    'flaw.hiddenAboard': 'Né un passeggero né il suo veicolo possono essere nascosti.',
    'flaw.overloaded': 'Il veicolo non ha più posti, o non può trainarlo.',
    'flaw.figuresOnly': 'Solo una figura lo ha.',
    'flaw.vehiclesOnly': 'Solo un veicolo lo ha.',
    'flaw.mounting': 'La lista dei veicoli non dà a questo un’arma simile.',
    'flaw.twoTowed': 'Una figura serve una sola arma al traino.',
    'flaw.noHorse': 'Un passeggero, o chi serve un’arma al traino, non sta a cavallo.',
  },
};

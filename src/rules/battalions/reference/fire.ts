import { type Chapter, count, house, plus, printed, worded } from '../../../engine/contracts/reference.ts';
import { paces, pas, passi } from './paces.ts';

export const fire: Chapter = {
  title: worded('Fire', 'Le tir', 'Il fuoco'),
  articles: [
    {
      id: 'fire',
      title: worded('Muskets and guns', 'Fusils et canons', 'Fucili e cannoni'),
      keywords: worded(
        'fire, shoot, shot, volley, musketry, range, arc of fire, artillery, cannon, battery, canister, grapeshot, to hit',
        'tir, feu, salve, mousqueterie, portée, arc de tir, artillerie, batterie, mitraille, boulet, toucher',
        'fuoco, sparare, tiro, salva, scarica, moschetto, gittata, arco di tiro, artiglieria, batteria, mitraglia, colpire',
      ),
      rules: [
        house(
          'Infantry and unlimbered guns fire once a turn, at troops in range, in sight and to their front. A formed square has a front all round. The routed do not fire, nor does a unit that charged or was struck this turn.',
          'L’infanterie et les pièces en batterie tirent une fois par tour, sur des troupes à portée, en vue et sur leur front. Un carré en ordre fait front de tous côtés. Une unité en déroute ne tire pas, ni celle qui a chargé ou subi un impact à ce tour.',
          'Fanteria e pezzi in batteria sparano una volta per turno, a truppe entro gittata, in vista e sul loro fronte. Un quadrato in ordine ha il fronte su ogni lato. Non spara chi è in rotta, né chi ha caricato o subito un urto in questo turno.',
        ),
        printed(
          `Throw ${count('fire_muskets', 'die', 'dice')} for each element, and add them up. A unit’s first fire of the battle is at ${plus('fire_first')} on each die.`,
          `Lancez ${count('fire_muskets', 'dé')} par élément et faites le total. Le premier feu d’une unité dans la bataille vaut ${plus('fire_first')} par dé.`,
          `Tira ${count('fire_muskets', 'dado', 'dadi')} per elemento e fai la somma. La prima scarica di un’unità nella battaglia vale ${plus('fire_first')} per dado.`,
        ),
        house(
          `Guns throw ${count('fire_guns', 'die', 'dice')} for each element. A column or square fires with {fire_narrowFront}% of its elements, rounded up.`,
          `Les canons lancent ${count('fire_guns', 'dé')} par élément. Une colonne ou un carré tire avec {fire_narrowFront} % de ses éléments, arrondis au-dessus.`,
          `I cannoni tirano ${count('fire_guns', 'dado', 'dadi')} per elemento. Una colonna o un quadrato spara con il {fire_narrowFront}% dei suoi elementi, arrotondato per eccesso.`,
        ),
        house(
          `Point-blank fire is at ${plus('fire_pointBlank')} on each die. Guns have it within ${paces('range_canister')}; muskets only against a charge.`,
          `Le tir à bout portant vaut ${plus('fire_pointBlank')} par dé. Les canons l’ont jusqu’à ${pas('range_canister')} ; les fusils, seulement contre une charge.`,
          `Il fuoco a bruciapelo vale ${plus('fire_pointBlank')} per dado. I cannoni lo hanno entro ${passi('range_canister')}; i fucili solo contro una carica.`,
        ),
        printed(
          'Multiply the total by every factor of the table that applies, with no rounding. Each full {fire_perLoss} is then a loss.',
          'Multipliez le total par chaque facteur du tableau qui s’applique, sans arrondir. Chaque tranche complète de {fire_perLoss} est alors une perte.',
          'Moltiplica il totale per ogni fattore della tabella che si applica, senza arrotondare. Ogni {fire_perLoss} interi sono poi una perdita.',
        ),
        house(
          'Anything but a line is a dense target: either column, a square, or limbered guns.',
          'Tout ce qui n’est pas en ligne est une cible dense : les deux colonnes, le carré, les pièces attelées.',
          'Tutto ciò che non è in linea è un bersaglio denso: le due colonne, il quadrato, i pezzi al traino.',
        ),
      ],
      tables: {
        ...{ fire: 'factor', 'fire.muskets': 'dice', 'fire.guns': 'dice', 'fire.perLoss': 'divisor' },
        ...{ 'fire.first': 'signed', 'fire.pointBlank': 'signed', range: 'plain' },
      },
      events: ['act.fire', 'roll.fire', 'effect.fires'],
      procedures: ['fire'],
    },
    {
      id: 'bombardment',
      title: worded('Bombardment', 'Bombardement', 'Bombardamento'),
      keywords: worded(
        'barrage, shelling, off-table, indirect fire, grand battery, howitzer',
        'barrage, pilonnage, hors table, tir indirect, grande batterie, obusier',
        'sbarramento, cannoneggiamento, fuori tavolo, tiro indiretto, grande batteria, obice',
      ),
      rules: [
        house(
          'A scenario’s bombardment fires its dice at each unit of troops in its hexes. Cover in the hex and a dense formation count as for any fire; a hedge or wall does not.',
          'Le bombardement d’un scénario lance ses dés contre chaque troupe de ses hexagones. Le couvert de l’hexagone et une formation dense comptent comme pour tout tir ; une haie ou un mur, non.',
          'Il bombardamento di uno scenario tira i suoi dadi contro ogni unità di truppe nei suoi esagoni. La copertura dell’esagono e una formazione densa contano come per ogni fuoco; una siepe o un muro no.',
        ),
        house(
          'The losses are taken at once, and so is any cohesion test.',
          'Les pertes s’appliquent aussitôt, de même que l’éventuel test de cohésion.',
          'Le perdite si applicano subito, come pure l’eventuale test di coesione.',
        ),
      ],
      tables: { bombard: 'dice', 'fire.cover': 'factor', 'fire.dense': 'factor', 'fire.perLoss': 'divisor' },
      events: ['event.bombard', 'event.burst', 'event.nobodyThere', 'act.bombard', 'roll.bombard'],
      procedures: ['bombard'],
    },
  ],
};

import type { Dictionary } from '../../../board/dictionary.ts';

/** The game in a few sentences. */
export const primer: Dictionary = {
  en: {
    'ruleset.name': 'Squads',
    'ruleset.about': 'The Second World War: infantry, cavalry and wagons',
    'ruleset.primer':
      'Each side’s turn has eight phases, and those with nothing to do go by. A unit fires before the moves and stays put, or moves and fires afterwards at half strength. The enemy fires on it in any hex of its trail, and the open is deadly. Fire breaks more than it kills, and a broken squad needs a leader to rally. Cavalry that has a straight run charges at double firepower.',
    'ruleset.counters':
      'A hex is 40 metres. “4-6-7” is firepower, range and morale; a leader’s “8-1” is his morale and what he takes off the dice. A black tab is a machine gun. Low rolls are good. A dotted line is a move’s trail, with a target wherever it can be fired on, and a horseshoe marks horses that wait for their riders.',
  },
  fr: {
    'ruleset.name': 'Groupes',
    'ruleset.about': 'La Seconde Guerre mondiale : infanterie, cavalerie et chariots',
    'ruleset.primer':
      'Le tour de chaque camp compte huit phases, et celles où il n’y a rien à faire sont sautées. Une unité tire avant les mouvements et reste sur place, ou bouge et tire ensuite à demi-puissance. L’ennemi peut tirer sur tout hexagone de sa trace, et le découvert est mortel. Le tir décourage plus qu’il ne tue, et un groupe découragé a besoin d’un chef pour se rallier. La cavalerie qui a une course en ligne droite charge à puissance double.',
    'ruleset.counters':
      'Un hexagone fait 40 mètres. « 4-6-7 » donne la puissance de feu, la portée et le moral ; le « 8-1 » d’un chef, son moral et ce qu’il retire aux dés. Un onglet noir est une mitrailleuse. Les petits jets sont les bons. Un pointillé est la trace d’un mouvement, avec une cible là où l’on peut tirer, et un fer à cheval marque des chevaux qui attendent leurs cavaliers.',
  },
  it: {
    'ruleset.name': 'Squadre',
    'ruleset.about': 'La seconda guerra mondiale: fanteria, cavalleria e carri',
    'ruleset.primer':
      'Il turno di ogni parte ha otto fasi, e quelle vuote si saltano. Un’unità spara prima dei movimenti e resta ferma, oppure muove e spara dopo a metà potenza. Il nemico può colpirla in ogni esagono della sua traccia, e lo scoperto è mortale. Il fuoco scompagina più di quanto uccida, e una squadra scompaginata ha bisogno di un comandante per riprendersi. La cavalleria che ha una corsa dritta carica a potenza doppia.',
    'ruleset.counters':
      'Un esagono misura 40 metri. «4-6-7» indica potenza di fuoco, gittata e morale; l’«8-1» di un comandante, il morale e quanto toglie ai dadi. Una linguetta nera è una mitragliatrice. I tiri bassi sono buoni. Una linea punteggiata è la traccia di una mossa, con un bersaglio dove si può sparare, e un ferro di cavallo segna i cavalli che aspettano i cavalieri.',
  },
};

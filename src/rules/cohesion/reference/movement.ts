import { type Chapter, count, house, plus, printed, worded } from '../../../engine/contracts/reference.ts';

export const movement: Chapter = {
  title: worded('Movement', 'Le mouvement', 'Il movimento'),
  articles: [
    {
      id: 'moves',
      title: worded('Moving and turning', 'Bouger et pivoter', 'Muovere e girarsi'),
      keywords: worded(
        'allowance, movement points, MP, terrain, cost, uphill, river, bridge, wheel',
        'capacité, points de mouvement, PM, terrain, coût, montée, rivière, pont, conversion',
        'capacità, punti movimento, PM, terreno, costo, salita, fiume, ponte, conversione',
      ),
      rules: [
        house(
          `Each hex costs what the tables say for its terrain, its obstacles and the hexside crossed, and ${count('move_uphill', 'point')} more uphill. Water is crossed only by a bridge or a ford. A road bridges a stream.`,
          `Chaque hexagone coûte ce que disent les tables pour son terrain, ses obstacles et le côté franchi, et ${count('move_uphill', 'point')} de plus en montée. L’eau ne se passe que par un pont ou un gué. Une route enjambe un ruisseau.`,
          `Ogni esagono costa quanto dicono le tabelle per il terreno, gli ostacoli e il lato attraversato, e ${count('move_uphill', 'punto', 'punti')} in più in salita. L’acqua si passa solo per un ponte o un guado. Una strada scavalca un ruscello.`,
        ),
        house(
          'A unit passes through friends, but must end where there is room. It may spend its points a few at a time, between other units’ moves.',
          'Une unité traverse les amis, mais doit finir là où il y a de la place. Elle peut dépenser ses points en plusieurs fois, entre les mouvements des autres.',
          'Un’unità attraversa gli amici, ma deve finire dove c’è posto. Può spendere i suoi punti un po’ alla volta, tra i movimenti delle altre.',
        ),
        house(
          `A unit that has moved faces any way that it likes. To turn on the spot, by any amount, costs ${count('move_turn', 'point')}, and counts as moving.`,
          `Une unité qui a bougé s’oriente comme elle veut. Pivoter sur place, de quelque angle que ce soit, coûte ${count('move_turn', 'point')}, et compte comme un mouvement.`,
          `Un’unità che ha mosso si orienta come vuole. Girarsi sul posto, di qualsiasi angolo, costa ${count('move_turn', 'punto', 'punti')}, e conta come movimento.`,
        ),
        house(
          'Moving a whole formation is only a convenience: each unit makes a move that it could have made alone.',
          'Déplacer toute une formation n’est qu’une commodité : chaque unité fait un mouvement qu’elle aurait pu faire seule.',
          'Muovere un’intera formazione è solo una comodità: ogni unità fa un movimento che avrebbe potuto fare da sola.',
        ),
      ],
      tables: { terrain: 'plain', obstacle: 'plain', hexside: 'plain', 'move.uphill': 'plain', 'move.turn': 'plain' },
      events: ['act.move', 'act.turn', 'act.advance', 'act.all-turn', 'event.reaches', 'event.turns'],
    },
    {
      id: 'column',
      title: worded('March column', 'La colonne de marche', 'La colonna di marcia'),
      keywords: worded(
        'road, track, deploy, limber, strategic movement',
        'route, chemin, se déployer, atteler, mouvement stratégique',
        'strada, sentiero, schierarsi, traino, movimento strategico',
      ),
      rules: [
        house(
          `It costs ${count('move_column', 'point')} to form march column, and the same to leave it. In column a point pays for ${count('move_road', 'hex', 'hexes')} along a road or a track, whatever the ground.`,
          `Former la colonne de marche coûte ${count('move_column', 'point')}, et la quitter autant. En colonne, un point paie ${count('move_road', 'hexagone')} de route ou de chemin, quel que soit le terrain.`,
          `Formare la colonna di marcia costa ${count('move_column', 'punto', 'punti')}, e lasciarla altrettanto. In colonna un punto paga ${count('move_road', 'esagono', 'esagoni')} di strada o sentiero, qualunque sia il terreno.`,
        ),
        house(
          'A unit in column does not fire, assault or countercharge.',
          'Une unité en colonne ne tire pas, ne donne pas l’assaut et ne contre-charge pas.',
          'Un’unità in colonna non spara, non assalta e non controcarica.',
        ),
        printed(
          `Its cohesion checks are at ${plus('check_column')}.`,
          `Ses tests de cohésion sont à ${plus('check_column')}.`,
          `I suoi controlli di coesione sono a ${plus('check_column')}.`,
        ),
      ],
      tables: { 'move.column': 'plain', 'move.road': 'plain' },
      events: ['act.column', 'act.deploy', 'act.all-column', 'act.all-deploy'],
    },
    {
      id: 'reaction',
      title: worded('Reaction zones', 'Les zones de réaction', 'Le zone di reazione'),
      keywords: worded(
        'ZOC, zone of control, pin, flank, opportunity fire, withdraw, countercharge, defensive fire',
        'ZdC, zone de contrôle, tir d’opportunité, repli, contre-charge, tir défensif',
        'ZdC, zona di controllo, fuoco d’opportunità, ripiegare, controcarica, fuoco difensivo',
      ),
      rules: [
        house(
          'A unit’s reaction zone is its two front hexes. An enemy that enters it stops, and the unit may react, once in each activation. To stand does not use the reaction up.',
          'La zone de réaction d’une unité, ce sont ses deux hexagones de front. L’ennemi qui y entre s’arrête, et l’unité peut réagir, une fois par activation. Tenir n’use pas la réaction.',
          'La zona di reazione di un’unità sono i suoi due esagoni frontali. Il nemico che vi entra si ferma, e l’unità può reagire, una volta per attivazione. Restare fermi non consuma la reazione.',
        ),
        house(
          'When a unit comes beside the hex that it has marked and no defender faces it, those turn to meet it that had its starting hex forward of the line of their flanks. It is then in their zone. A unit in march column does not turn, nor one that is pinned by an enemy in its zone.',
          'Quand une unité arrive à côté de l’hexagone qu’elle a désigné et qu’aucun défenseur ne lui fait face, ceux qui avaient son hexagone de départ en avant de la ligne de leurs flancs pivotent vers elle. Elle est alors dans leur zone. Une colonne de marche ne pivote pas, ni une unité fixée par un ennemi dans sa zone.',
          'Quando un’unità arriva accanto all’esagono del suo assalto e nessun difensore la fronteggia, le fanno fronte quelli che avevano il suo esagono di partenza davanti alla linea dei fianchi. Si trova allora nella loro zona. Non si gira una colonna di marcia, né un’unità impegnata da un nemico nella sua zona.',
        ),
        house(
          'In reaction it may fire on that hex. Or it may withdraw one hex, away from the enemy and into no enemy zone unless a friend is there, and then take a cohesion check; it gets away even if that fails.',
          'En réaction, elle peut tirer sur cet hexagone. Ou se replier d’un hexagone, en s’éloignant de l’ennemi et hors des zones ennemies où nul ami ne se tient, puis passer un test de cohésion ; elle s’éloigne même s’il est raté.',
          'Come reazione può sparare su quell’esagono. Oppure ripiegare di un esagono, lontano dal nemico e fuori dalle zone nemiche in cui non c’è un amico, e poi fare un controllo di coesione; si allontana anche se lo fallisce.',
        ),
        printed(
          'That check adds the enemy’s movement allowance, and takes off the unit’s own.',
          'Ce test ajoute la capacité de mouvement de l’ennemi, et retranche celle de l’unité.',
          'Quel controllo aggiunge la capacità di movimento del nemico, e toglie quella dell’unità.',
        ),
        house(
          'Cavalry may instead countercharge from where it stands, if the step into that hex costs 1. It is at once the attacker in a charge, with any other cavalry in its hex that could react, and an assault that the comer had marked on it is spent.',
          'La cavalerie peut à la place contre-charger d’où elle est, si le pas vers cet hexagone coûte 1. Elle devient aussitôt l’attaquante d’une charge, avec toute cavalerie de son hexagone qui pouvait réagir, et l’assaut que l’arrivant avait désigné contre elle est annulé.',
          'La cavalleria può invece controcaricare da dov’è, se il passo in quell’esagono costa 1. Diventa subito l’attaccante di una carica, con l’altra cavalleria del suo esagono che poteva reagire, e l’assalto che il nuovo arrivato aveva dichiarato contro di lei decade.',
        ),
      ],
      tables: { 'check.enemyPace': 'signed', 'check.ownPace': 'signed' },
      events: ['effect.meets', 'act.volley', 'act.withdraw', 'act.countercharge'],
      procedures: ['withdrawal'],
    },
  ],
};

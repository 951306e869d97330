import { type Chapter, count, house, inferred, printed, worded } from '../../../engine/contracts/reference.ts';

export const closeCombat: Chapter = {
  title: worded('Close combat', 'Le corps à corps', 'Il corpo a corpo'),
  articles: [
    {
      id: 'charge',
      title: worded('Charging', 'Charger', 'Caricare'),
      keywords: worded(
        'assault, attack, rush, close assault, follow up, advance after combat',
        'assaut, attaque, charge, avance après combat',
        'assalto, attacco, carica, avanzata dopo il combattimento',
      ),
      rules: [
        house(
          'Any group but a crew-served weapon may charge a face-up enemy whose zone it could enter in one move. Being next to the enemy does not slow it.',
          'Tout groupe, sauf une arme collective, peut charger un ennemi face visible dont il pourrait atteindre la zone en un mouvement. Le voisinage de l’ennemi ne le ralentit pas.',
          'Ogni gruppo, tranne un’arma di squadra, può caricare un nemico a faccia in su nella cui zona potrebbe entrare con un movimento. La vicinanza del nemico non lo rallenta.',
        ),
        printed(
          'It first takes a morale test. The number needed goes by the unharmed groups in the target’s zone.',
          'Il fait d’abord un test de moral. Le seuil dépend du nombre de groupes indemnes dans la zone visée.',
          'Per prima cosa fa un test di morale. Il valore richiesto dipende dai gruppi illesi nella zona del bersaglio.',
        ),
        house(
          'Face-down markers are not counted. On a failure the charger stays where it is, and its activation is over.',
          'Les marqueurs face cachée ne comptent pas. En cas d’échec, l’assaillant reste sur place et son activation est finie.',
          'I segnalini a faccia in giù non contano. Se fallisce, chi carica resta dov’è e la sua attivazione è finita.',
        ),
        printed(
          'If the test scores a 3, the target drops a state at once.',
          'Si le test donne un 3, l’état de la cible empire aussitôt d’un cran.',
          'Se il test dà un 3, lo stato del bersaglio peggiora subito di un grado.',
        ),
        inferred(
          'That never puts it out of action, and does not affect an armoured vehicle or a group in a bunker.',
          'Cela ne la met jamais hors de combat, et reste sans effet sur un blindé ou un groupe dans un bunker.',
          'Questo non lo elimina mai, e non ha effetto su un corazzato o su un gruppo in un bunker.',
        ),
        house(
          'The charger advances to the zone before the target’s, through any mines and reactions, and fights the target alone across the border.',
          'L’assaillant avance jusqu’à la zone qui précède celle de la cible, en subissant mines et réactions, et combat la cible seule par-dessus la limite.',
          'Chi carica avanza fino alla zona che precede quella del bersaglio, affrontando mine e reazioni, e combatte il solo bersaglio attraverso il confine.',
        ),
        house(
          'If the enemy’s zone is then empty, even because the target slipped away, the charger may enter it.',
          'Si la zone ennemie est ensuite vide, même parce que la cible s’est dérobée, l’assaillant peut y entrer.',
          'Se poi la zona nemica è vuota, anche perché il bersaglio si è sottratto, chi carica può entrarvi.',
        ),
      ],
      tables: { charge: 'needs' },
      events: ['act.charge', 'roll.charge', 'effect.closes', 'effect.noContact', 'effect.followsUp'],
      procedures: ['charge'],
    },
    {
      id: 'melee',
      title: worded('Melee and ties', 'Mêlée et égalités', 'Mischia e parità'),
      keywords: worded(
        'close combat, hand to hand, fight, bayonet, grenade, draw, flamethrower, CC',
        'corps à corps, combat rapproché, baïonnette, grenade, lance-flammes, CàC',
        'corpo a corpo, combattimento ravvicinato, baionetta, granata, pareggio, lanciafiamme',
      ),
      rules: [
        printed(
          'Both groups throw on their experience. Infantry and cavalry hit on {melee_troops}, all others on {melee_other}.',
          'Les deux groupes lancent à leur expérience. Fantassins et cavaliers touchent sur {melee_troops}, tous les autres sur {melee_other}.',
          'Entrambi i gruppi tirano sulla propria esperienza. Fanteria e cavalleria colpiscono con {melee_troops}, tutti gli altri con {melee_other}.',
        ),
        inferred(
          `Shock troops, and so all cavalry, add ${count('melee_shock', 'hit')} to a throw with a 3 in it. A flamethrower adds ${count('melee_flamethrower', 'hit')} to any throw.`,
          `Les troupes de choc, dont tous les cavaliers, ajoutent ${count('melee_shock', 'touche')} à un jet qui comporte un 3. Un lance-flammes ajoute ${count('melee_flamethrower', 'touche')} à tout jet.`,
          `Le truppe d’assalto, e quindi tutta la cavalleria, aggiungono ${count('melee_shock', 'colpo', 'colpi')} a un tiro che contiene un 3. Un lanciafiamme aggiunge ${count('melee_flamethrower', 'colpo', 'colpi')} a ogni tiro.`,
        ),
        printed(
          'Only an armoured vehicle or a group in a bunker has a save, on {melee_save}.',
          'Seuls un blindé ou un groupe dans un bunker ont une sauvegarde, sur {melee_save}.',
          'Solo un corazzato o un gruppo in un bunker ha un tiro salvezza, con {melee_save}.',
        ),
        inferred(
          'A flamethrower allows no save, and an anti-tank weapon none for armour. The group left with more hits on it loses, and tests for survival against the difference.',
          'Un lance-flammes interdit toute sauvegarde, et une arme antichar celle du blindage. Le groupe qui garde le plus de touches perd, et teste sa survie contre l’écart.',
          'Un lanciafiamme non concede salvezza, e un’arma anticarro non la concede alla corazza. Il gruppo a cui restano più colpi perde, e fa un test di sopravvivenza contro lo scarto.',
        ),
        printed(
          'On equal hits, the charger loses if the target is in a bunker, unless it has a flamethrower or is a sapper.',
          'À égalité de touches, l’assaillant perd si la cible est dans un bunker, à moins d’avoir un lance-flammes ou d’être sapeur.',
          'A parità di colpi, chi carica perde se il bersaglio è in un bunker, a meno che abbia un lanciafiamme o sia geniere.',
        ),
        printed(
          'Failing that, it loses if the target is infantry or a crew-served weapon, in buildings or among obstacles other than a wreck.',
          'À défaut, il perd si la cible est faite de fantassins ou d’une arme collective, dans des bâtiments ou parmi des obstacles autres qu’une épave.',
          'Altrimenti perde se il bersaglio è fanteria o un’arma di squadra, tra edifici o tra ostacoli diversi da un relitto.',
        ),
        printed(
          'Failing that, a vehicle or a crew-served weapon loses to a group that is neither. If nothing decides, both stay where they are, shocked.',
          'À défaut, un véhicule ou une arme collective perd contre un groupe qui n’est ni l’un ni l’autre. Si rien ne tranche, tous deux restent sur place, choqués.',
          'Altrimenti un veicolo o un’arma di squadra perde contro un gruppo che non è né l’uno né l’altra. Se nulla decide, entrambi restano dove sono, scossi.',
        ),
        house(
          'The loser of a tie tests for survival against {survival_tie}.',
          'Le perdant d’une égalité teste sa survie à {survival_tie}.',
          'Chi perde una parità fa un test di sopravvivenza contro {survival_tie}.',
        ),
      ],
      tables: { melee: 'needs', 'melee.shock': 'signed', 'melee.flamethrower': 'signed' },
      events: ['strike.melee', 'roll.blows', 'roll.shockBlows', 'effect.meleeLost', 'effect.tie'],
      procedures: ['charge'],
    },
  ],
};

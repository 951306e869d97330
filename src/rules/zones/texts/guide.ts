import type { Dictionary } from '../../../board/dictionary.ts';

/** What the coach says, the standing answers, the warnings, and the tables that the log quotes. */
export const guide: Dictionary = {
  en: {
    'coach.selected':
      'The numbers are the orders that it would need to get there; press Activate, and the best of its dice says how many it has.',
    'coach.prompt.pick':
      'The sides take turns to activate one group, until all have acted: click one of yours that glows.',
    'coach.prompt.activation':
      'A move or a shot costs one order: point at a lit zone or at an enemy to see what would happen before you click.',
    'coach.prompt.straggle': 'Groups far from their leader lose orders, and stressed ones roll fewer dice for them.',
    'coach.prompt.react':
      'You may interrupt an enemy in sight, and still activate later; the fewer orders it has left, the easier that is.',
    'coach.prompt.reaction': 'A reaction that stresses or shocks the enemy stops it where it stands.',
    'coach.prompt.fallBack':
      'Fall back into cover if you can, or toward your leader, who will help the group to rally.',
    'coach.roll.precision':
      'Dice score 0 to 3, and each that reaches the number needed hits every group in the target’s zone.',
    'coach.roll.save':
      'A group that is hit rolls to cancel the hits, which is much easier in woods, fields or buildings.',
    'coach.effect.stressed':
      'A yellow triangle means stressed: that group rolls a die fewer for everything, until it rallies.',
    'coach.effect.shocked':
      'A red burst means shocked: that group rolls one die, cannot advance or react, and may not survive another hit.',
    'coach.act.react':
      'A group that acts in sight of the enemy can be interrupted, so approach behind woods and buildings.',
    'coach.act.charge': 'A charge ignores cover, and is surest against a group that is already stressed or shocked.',
    'coach.roll.survival':
      'A group that is badly hit tests to survive: it is out if it fails, and usually falls back if it passes.',

    'habit.react': 'React, with the nearest group that has a shot',
    'habit.react.always': 'Always react',
    'habit.react.never': 'Never react',
    'habit.standOrFallBack': 'Stand fast, when allowed',
    'habit.standOrFallBack.always': 'Always stand',
    'habit.standOrFallBack.never': 'Never stand',
    'habit.followUp': 'Take the ground after a charge',
    'habit.followUp.always': 'Always take it',
    'habit.followUp.never': 'Never take it',
    'unused.pass': '{count, plural, one {# group has} other {# groups have}} not acted',

    'chart.spotting': 'To hit',
    'chart.save': 'To save',
    'chart.result':
      '{hits, plural, one {# unsaved hit} =4 {# or more unsaved hits} other {# unsaved hits}}, on a group that is',
    'chart.charge': 'To charge',
    'chart.melee': 'To hit in melee',
    'chart.rally': 'To rally',
    'chart.adjust': 'To adjust fire',
    'chart.bribe': 'To bribe',
    'chart.mines': 'To get through',
    'chart.fallBack': 'Dice to fall back',
    'cell.unharmed': 'unharmed',
    'cell.stressed': 'stressed',
    'cell.shocked': 'shocked',
    'cell.survival': 'survival test',
    'cell.out': 'out',
  },
  fr: {
    'coach.selected':
      'Les nombres sont les ordres qu’il lui faudrait pour y aller ; activez-le, et son meilleur dé dira combien il en a.',
    'coach.prompt.pick':
      'Les camps activent un groupe à tour de rôle, jusqu’au dernier : cliquez sur l’un des vôtres, en surbrillance.',
    'coach.prompt.activation':
      'Un mouvement ou un tir coûte un ordre : survolez une zone éclairée ou un ennemi pour voir ce qui arriverait, avant de cliquer.',
    'coach.prompt.straggle':
      'Loin de son leader, un groupe perd des ordres ; stressé, il lance moins de dés pour en obtenir.',
    'coach.prompt.react':
      'Vous pouvez interrompre un ennemi en vue sans perdre votre activation ; moins il lui reste d’ordres, plus c’est facile.',
    'coach.prompt.reaction': 'Une réaction qui stresse ou choque l’ennemi l’arrête sur place.',
    'coach.prompt.fallBack':
      'Décrochez à couvert si possible, ou vers votre leader, qui aidera le groupe à se rallier.',
    'coach.roll.precision':
      'Les dés valent de 0 à 3, et chacun de ceux qui atteignent le seuil touche tous les groupes de la zone visée.',
    'coach.roll.save':
      'Un groupe touché lance les dés pour annuler les touches : c’est bien plus facile dans un bois, un champ ou un bâtiment.',
    'coach.effect.stressed':
      'Un triangle jaune signale un groupe stressé : il lance un dé de moins pour tout, jusqu’à son ralliement.',
    'coach.effect.shocked':
      'Un éclat rouge signale un groupe choqué : un seul dé, ni avance ni réaction, et la prochaine touche peut l’achever.',
    'coach.act.react':
      'Un groupe qui agit à la vue de l’ennemi peut être interrompu : approchez derrière les bois et les bâtiments.',
    'coach.act.charge': 'Une charge se moque du couvert, et réussit surtout contre un groupe déjà stressé ou choqué.',
    'coach.roll.survival':
      'Un groupe durement touché teste sa survie : hors de combat s’il échoue, il décroche le plus souvent s’il réussit.',

    'habit.react': 'Réagir, avec le plus proche groupe qui peut tirer',
    'habit.react.always': 'Toujours réagir',
    'habit.react.never': 'Ne jamais réagir',
    'habit.standOrFallBack': 'Tenir bon, si c’est permis',
    'habit.standOrFallBack.always': 'Toujours tenir',
    'habit.standOrFallBack.never': 'Ne jamais tenir',
    'habit.followUp': 'Occuper la zone après une charge',
    'habit.followUp.always': 'Toujours l’occuper',
    'habit.followUp.never': 'Ne jamais l’occuper',
    'unused.pass': '{count, plural, one {# groupe n’a} other {# groupes n’ont}} pas agi',

    'chart.spotting': 'Valeur de repérage',
    'chart.save': 'Sauvegarde',
    'chart.result':
      '{hits, plural, one {# touche non sauvegardée} =4 {# touches ou plus non sauvegardées} other {# touches non sauvegardées}}, sur un groupe',
    'chart.charge': 'Test de charge',
    'chart.melee': 'Test de corps à corps',
    'chart.rally': 'Test de ralliement',
    'chart.adjust': 'Réglage du tir',
    'chart.bribe': 'Pour soudoyer',
    'chart.mines': 'Pour traverser',
    'chart.fallBack': 'Dés de décrochage',
    'cell.unharmed': 'indemne',
    'cell.stressed': 'stressé',
    'cell.shocked': 'choqué',
    'cell.survival': 'test de survie',
    'cell.out': 'hors de combat',
  },
  it: {
    'coach.selected':
      'I numeri sono gli ordini che servirebbero per arrivarci; attivalo, e il suo dado migliore dirà quanti ne ha.',
    'coach.prompt.pick':
      'Gli schieramenti attivano un gruppo a turno, fino all’ultimo: clicca uno dei tuoi, tra quelli evidenziati.',
    'coach.prompt.activation':
      'Un movimento o un tiro costa un ordine: punta una zona illuminata o un nemico per vedere che cosa accadrebbe, prima di cliccare.',
    'coach.prompt.straggle':
      'Lontano dal comandante un gruppo perde ordini; se è stressato, tira meno dadi per ottenerli.',
    'coach.prompt.react':
      'Puoi interrompere un nemico in vista senza perdere la tua attivazione; meno ordini gli restano, più è facile.',
    'coach.prompt.reaction': 'Una reazione che lascia il nemico stressato o scosso lo ferma dov’è.',
    'coach.prompt.fallBack':
      'Ripiega al coperto se puoi, o verso il tuo comandante, che aiuterà il gruppo a riorganizzarsi.',
    'coach.roll.precision':
      'I dadi valgono da 0 a 3, e ognuno che raggiunge il valore richiesto colpisce tutti i gruppi nella zona del bersaglio.',
    'coach.roll.save':
      'Un gruppo colpito tira per annullare i colpi: è molto più facile in un bosco, in un campo o in un edificio.',
    'coach.effect.stressed':
      'Un triangolo giallo indica un gruppo stressato: tira un dado in meno per tutto, finché non si riorganizza.',
    'coach.effect.shocked':
      'Uno scoppio rosso indica un gruppo scosso: un solo dado, niente avanzata né reazione, e un altro colpo può eliminarlo.',
    'coach.act.react':
      'Un gruppo che agisce in vista del nemico può essere interrotto: avvicinati dietro boschi ed edifici.',
    'coach.act.charge': 'Una carica ignora la copertura, e riesce meglio contro un gruppo già stressato o scosso.',
    'coach.roll.survival':
      'Un gruppo colpito duramente fa un test di sopravvivenza: se fallisce è eliminato, se lo supera di solito ripiega.',

    'habit.react': 'Reagisci, con il gruppo più vicino che può sparare',
    'habit.react.always': 'Reagisci sempre',
    'habit.react.never': 'Non reagire mai',
    'habit.standOrFallBack': 'Resisti, quando è permesso',
    'habit.standOrFallBack.always': 'Resisti sempre',
    'habit.standOrFallBack.never': 'Non resistere mai',
    'habit.followUp': 'Occupa la zona dopo una carica',
    'habit.followUp.always': 'Occupala sempre',
    'habit.followUp.never': 'Non occuparla mai',
    'unused.pass': '{count, plural, one {# gruppo non ha} other {# gruppi non hanno}} agito',

    'chart.spotting': 'Per colpire',
    'chart.save': 'Tiro salvezza',
    'chart.result':
      '{hits, plural, one {# colpo non annullato} =4 {# o più colpi non annullati} other {# colpi non annullati}}, su un gruppo',
    'chart.charge': 'Per caricare',
    'chart.melee': 'Per colpire in mischia',
    'chart.rally': 'Per riorganizzarsi',
    'chart.adjust': 'Per aggiustare il tiro',
    'chart.bribe': 'Per corrompere',
    'chart.mines': 'Per passare',
    'chart.fallBack': 'Dadi per ripiegare',
    'cell.unharmed': 'illeso',
    'cell.stressed': 'stressato',
    'cell.shocked': 'scosso',
    'cell.survival': 'test di sopravvivenza',
    'cell.out': 'eliminato',
  },
};

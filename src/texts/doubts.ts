import type { Dictionary } from '../board/dictionary.ts';

/** What a designer is unlikely to have meant. */
export const doubts: Dictionary = {
  en: {
    'flaw.change': 'This change does not suit {word}. {cause}',
    'doubt.changeSkips': 'This change will leave out {word}{more, plural, =0 {} other { and # more}}. {cause}',
    'doubt.emptyChange': 'This changes nothing yet. Choose what is to change.',
    'doubt.noUnits': 'No unit is chosen, so this concerns nobody.',
    'doubt.no.objective': 'No objective is chosen, so this will never be true.',
    'doubt.no.trigger': 'No trigger is chosen, so this will never be true.',
    'doubt.noEffects': 'This trigger does nothing yet. Give it an effect.',
    'doubt.noRecruits': 'These reinforcements have no units yet.',
    'doubt.blankMessage': 'This message has no words yet.',
    'doubt.waitsForItself': 'This trigger waits for itself, so it can never fire.',
    'doubt.waitsInVain':
      'This trigger waits for {word}, which can never fire: somewhere, triggers wait for each other.',
    'doubt.lining':
      'This has no effect. A hedge, a wall or a stream counts only where it lines at least half of the border between two zones.',
    'doubt.nothingHidden': 'This ruleset has no hidden units, so there is nothing to reveal.',
    'doubt.sameTerrain': 'The ground here is already of that kind, so nothing will change in play.',
    'doubt.roadStays': 'The bridge turns to water, but its road stays. To blow it, cut the roads too.',
    'doubt.cutOff': 'The side {word} could score here, but the ground bars the way to its units.',
    'doubt.tooFar':
      'The side {word} can score here, but its units are too far away to get here in {last, plural, one {# turn} other {# turns}}.',
    'doubt.noWay': '{word} has no way to get to this place of its plan.',
    'doubt.ignored':
      '{feature, select, trench {Trenches} shellhole {Shell holes} barricade {Barricades} mines {Mines} traps {Traps} wire {Wire entanglements} wreck {Wrecks} hedge {Hedges} wall {Walls} stream {Streams} road {Roads} track {Tracks} other {Heights}} have no effect in this ruleset.',
    'doubt.blankReason': 'Give a reason, for the players to read.',
    'doubt.tooFew': 'Only {count, plural, one {# unit is} other {# units are}} chosen, so this will never be true.',
  },
  fr: {
    'flaw.change': 'Ce changement ne convient pas à {word}. {cause}',
    'doubt.changeSkips':
      'Ce changement ne touchera pas {word}{more, plural, =0 {} one { ni # autre unité} other { ni # autres unités}}. {cause}',
    'doubt.emptyChange': 'Rien ne change pour l’instant. Choisissez ce qui doit changer.',
    'doubt.noUnits': 'Aucune unité n’est choisie : cela ne concerne personne.',
    'doubt.no.objective': 'Aucun objectif n’est choisi : ce ne sera jamais vrai.',
    'doubt.no.trigger': 'Aucun déclencheur n’est choisi : ce ne sera jamais vrai.',
    'doubt.noEffects': 'Ce déclencheur ne fait encore rien. Donnez-lui un effet.',
    'doubt.noRecruits': 'Ces renforts n’ont pas encore d’unités.',
    'doubt.blankMessage': 'Ce message est encore vide.',
    'doubt.waitsForItself': 'Ce déclencheur s’attend lui-même : il n’agira jamais.',
    'doubt.waitsInVain':
      'Ce déclencheur attend {word}, qui n’agira jamais : des déclencheurs s’attendent l’un l’autre.',
    'doubt.lining':
      'Cela n’a aucun effet. Une haie, un mur ou un ruisseau ne compte que s’il borde au moins la moitié de la limite entre deux zones.',
    'doubt.nothingHidden': 'Ces règles n’ont pas d’unités cachées : il n’y a rien à révéler.',
    'doubt.sameTerrain': 'Le terrain est déjà de ce type : rien ne changera en jeu.',
    'doubt.roadStays': 'Le pont disparaît, mais sa route reste. Pour le faire sauter, coupez aussi les routes.',
    'doubt.cutOff': 'Le camp {word} pourrait marquer ici, mais le terrain barre la route à ses unités.',
    'doubt.tooFar':
      'Le camp {word} peut marquer ici, mais ses unités sont trop loin pour y arriver en {last, plural, one {# tour} other {# tours}}.',
    'doubt.noWay': '{word} n’a aucun chemin vers ce lieu de son plan.',
    'doubt.ignored':
      '{feature, select, trench {Les tranchées} shellhole {Les trous d’obus} barricade {Les barricades} mines {Les mines} traps {Les pièges} wire {Les barbelés} wreck {Les épaves} hedge {Les haies} wall {Les murs} stream {Les ruisseaux} road {Les routes} track {Les pistes} other {Les hauteurs}} n’ont aucun effet avec ces règles.',
    'doubt.blankReason': 'Donnez un motif, que les joueurs liront.',
    'doubt.tooFew':
      '{count, plural, one {Une seule unité est choisie} other {Seules # unités sont choisies}} : ce ne sera jamais vrai.',
  },
  it: {
    'flaw.change': 'Questo cambiamento non si addice a {word}. {cause}',
    'doubt.changeSkips':
      'Questo cambiamento non toccherà {word}{more, plural, =0 {} one { né un’altra unità} other { né altre # unità}}. {cause}',
    'doubt.emptyChange': 'Per ora non cambia nulla. Scegli che cosa deve cambiare.',
    'doubt.noUnits': 'Non è stata scelta alcuna unità, quindi non riguarda nessuno.',
    'doubt.no.objective': 'Non è stato scelto alcun obiettivo, quindi non sarà mai vero.',
    'doubt.no.trigger': 'Non è stato scelto alcun evento, quindi non sarà mai vero.',
    'doubt.noEffects': 'Questo evento non fa ancora nulla. Assegnagli un effetto.',
    'doubt.noRecruits': 'Questi rinforzi non hanno ancora unità.',
    'doubt.blankMessage': 'Questo messaggio è ancora vuoto.',
    'doubt.waitsForItself': 'Questo evento attende sé stesso, quindi non scatterà mai.',
    'doubt.waitsInVain': 'Questo evento attende {word}, che non scatterà mai: alcuni eventi si attendono a vicenda.',
    'doubt.lining':
      'Non ha alcun effetto. Una siepe, un muro o un ruscello conta solo se copre almeno metà del confine tra due zone.',
    'doubt.nothingHidden': 'Questo regolamento non ha unità nascoste, quindi non c’è nulla da rivelare.',
    'doubt.sameTerrain': 'Il terreno è già di quel tipo, quindi in gioco non cambierà nulla.',
    'doubt.roadStays': 'Il ponte scompare, ma la sua strada resta. Per farlo saltare, interrompi anche le strade.',
    'doubt.cutOff': 'La parte {word} potrebbe fare punti qui, ma il terreno sbarra la strada alle sue unità.',
    'doubt.tooFar':
      'La parte {word} può fare punti qui, ma le sue unità sono troppo lontane per arrivarci in {last, plural, one {# turno} other {# turni}}.',
    'doubt.noWay': '{word} non ha modo di raggiungere questo luogo del suo piano.',
    'doubt.ignored':
      '{feature, select, trench {Le trincee} shellhole {I crateri} barricade {Le barricate} mines {Le mine} traps {Le trappole} wire {I reticolati} wreck {I relitti} hedge {Le siepi} wall {I muri} stream {I ruscelli} road {Le strade} track {Le piste} other {Le quote}} non hanno effetto in questo regolamento.',
    'doubt.blankReason': 'Indica un motivo, che i giocatori leggeranno.',
    'doubt.tooFew':
      '{count, plural, one {È scelta una sola unità} other {Sono scelte solo # unità}}: non sarà mai vero.',
  },
};

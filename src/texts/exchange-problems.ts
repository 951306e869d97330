import type { Dictionary } from '../board/dictionary.ts';

/** What can be wrong with a map that is brought in, or with an export. */
export const exchangeProblems: Dictionary = {
  en: {
    'import.foreign': 'This is not a Tiled, Wesnoth or MegaMek map.',
    'import.ours': 'This is a Sandtable file. It can be opened as it is.',
    'import.tooLarge': 'The map is larger than the limit of {limit} x {limit} hexes.',
    'unknown.line': 'Lines of the class {word} are left out.',
    'import.unused': 'The mapping names tiles that this map does not have: {keys}.',
    'import.unpacked': 'Once unpacked, the map would take more than the limit of {limit} MB.',
    'import.tooManyTiles': 'The map has more kinds of tile than the limit of {limit, number}.',
    'import.unknown':
      'Unknown terrain {tile}, in {count, plural, one {# hex} other {# hexes}}. Until a mapping gives it a meaning it adds nothing, and a hex with nothing else is open ground.',
    'import.guessed':
      'The terrain {tile}, in {count, plural, one {# hex} other {# hexes}}, is only guessed to be: {guess}.',
    'import.more': '{count, plural, one {# more tile is} other {# more tiles are}} unknown or only guessed.',
    'import.stranded':
      '{count, plural, one {The road at {hex} meets} other {# hexes of road, the first at {hex}, meet}} no other road. Such a road is led into a neighbouring hex, if there is a dry one.',
    'import.tooHigh': 'Some heights or depths were cut to the limit of {limit}.',

    'tiled.notHexagonal':
      'This Tiled map has {orientation, select, orthogonal {a square grid (orthogonal)} isometric {a grid of diamonds (isometric)} staggered {a grid of diamonds (staggered isometric)} other {the orientation "{orientation}"}}. Only hexagonal maps can be imported.',
    'tiled.isTileset': 'This is a tileset. Import the map that uses it.',
    'tiled.missingTileset':
      'The tileset {source} is missing. Put it at that path, counted from the map’s folder, or embed it in the map in Tiled.',
    'tiled.unusedTileset': 'The tileset {source} is missing, but the map uses none of its tiles.',
    'tiled.notTileset': '{source} is not a tileset, or is damaged at its line {line}.',
    'tiled.noTileset': 'The tileset for tile {gid} is missing: the map names none that has it.',
    'tiled.noTiles': 'The map has no tiles in any tile layer.',
    'tiled.xml': 'This is not well-formed XML.',
    'tiled.whole': '"{name}" must be a whole number, but is {word}.',
    'tiled.packing': 'The layer’s encoding or compression, {word}, is none of csv, base64, zlib, gzip and zstd.',
    'tiled.unpacking':
      'The layer’s data is damaged, or unpacks to a size other than its {count, number} tiles, which is its limit.',
    'tiled.count': 'The layer’s data does not hold the {count, number} tiles that its size calls for.',
    'tiled.gid': 'Item {index} of the layer’s data, {word}, is not a tile’s number.',
    'tiled.line':
      'This line cannot be laid on the map: it is far too long, or its points or the tiles’ size are not numbers.',
    'tiled.original':
      'The zones, areas, names and obstacles that Sandtable kept in this map no longer fit it, and were left out.',
    'wesnoth.cell': 'Cell {cell} of this row, {word}, is not a terrain code such as Gg or Hh^Fp.',
    'megamek.size': 'A board needs one line such as "size 16 17", before its first hex.',
    'megamek.hex': 'A hex is written as: hex 0101 0 "woods:1" "".',
    'megamek.terrain': '{word} is not a terrain such as woods:1 or road:1:9.',
    'megamek.extra': 'The board lists more hexes than the {count} of its size.',
    'megamek.labels': 'The hexes’ numbers repeat or lie off the board, so the hexes were laid row by row.',
    'megamek.missing': '{count, plural, one {# hex is} other {# hexes are}} not listed, and taken as clear and level.',

    'export.needsBattle': 'A report tells a saved battle, and this is a scenario.',
    'export.tooManyPixels':
      '{width, number} x {height, number} pixels is past the limit. This map can be up to {widest, number} wide.',
    'export.tooManySheets':
      'The map would take {count, number} sheets; the limit is {limit}. Choose a smaller hex, or leave the map out.',
    'export.noFont':
      'No font on this computer has these letters, so they show as boxes: {letters}. Install one that has, such as Noto Sans CJK.',
    'export.noReplay': 'Under today’s rules the battle cannot be played again to its end, so some turns have no map.',
  },
  fr: {
    'import.foreign': 'Ce n’est pas une carte Tiled, Wesnoth ou MegaMek.',
    'import.ours': 'C’est un fichier Sandtable. Il s’ouvre tel quel.',
    'import.tooLarge': 'La carte dépasse la limite de {limit} × {limit} hexagones.',
    'unknown.line': 'Les lignes de la classe {word} sont ignorées.',
    'import.unused': 'La table nomme des tuiles absentes de cette carte : {keys}.',
    'import.unpacked': 'Une fois décompressée, la carte dépasserait la limite de {limit} Mo.',
    'import.tooManyTiles': 'La carte a plus de sortes de tuiles que la limite de {limit, number}.',
    'import.unknown':
      'Terrain inconnu {tile}, dans {count, plural, one {# hexagone} other {# hexagones}}. Tant qu’une correspondance ne lui donne pas de sens, il n’ajoute rien, et un hexagone sans rien d’autre est dégagé.',
    'import.guessed':
      'Le terrain {tile}, dans {count, plural, one {# hexagone} other {# hexagones}}, est seulement deviné : {guess}.',
    'import.more':
      '{count, plural, one {# autre tuile est inconnue ou seulement devinée} other {# autres tuiles sont inconnues ou seulement devinées}}.',
    'import.stranded':
      '{count, plural, one {La route en {hex} ne rejoint} other {# hexagones de route, le premier en {hex}, ne rejoignent}} aucune autre route. Une telle route est prolongée dans un hexagone voisin, s’il y en a un au sec.',
    'import.tooHigh': 'Des hauteurs ou des profondeurs ont été ramenées à la limite de {limit}.',

    'tiled.notHexagonal':
      'Cette carte Tiled a {orientation, select, orthogonal {une grille carrée (orthogonale)} isometric {une grille de losanges (isométrique)} staggered {une grille de losanges (isométrique décalée)} other {l’orientation "{orientation}"}}. Seules les cartes hexagonales peuvent être importées.',
    'tiled.isTileset': 'C’est un jeu de tuiles. Importez la carte qui l’utilise.',
    'tiled.missingTileset':
      'Le jeu de tuiles {source} est introuvable. Placez-le à ce chemin, compté depuis le dossier de la carte, ou intégrez-le à la carte dans Tiled.',
    'tiled.unusedTileset': 'Le jeu de tuiles {source} est introuvable, mais la carte n’en utilise aucune.',
    'tiled.notTileset': '{source} n’est pas un jeu de tuiles, ou est abîmé à sa ligne {line}.',
    'tiled.noTileset': 'Le jeu de tuiles de la tuile {gid} manque : la carte n’en nomme aucun qui la contienne.',
    'tiled.noTiles': 'La carte n’a de tuiles dans aucun calque de tuiles.',
    'tiled.xml': 'Ce n’est pas du XML bien formé.',
    'tiled.whole': '"{name}" doit être un nombre entier, mais vaut {word}.',
    'tiled.packing':
      'Le codage ou la compression du calque, {word}, n’est ni csv, ni base64, ni zlib, ni gzip, ni zstd.',
    'tiled.unpacking':
      'Les données du calque sont abîmées, ou n’ont pas une fois décompressées la taille de ses {count, number} tuiles, qui est sa limite.',
    'tiled.count': 'Les données du calque ne contiennent pas les {count, number} tuiles que demande sa taille.',
    'tiled.gid': 'L’élément {index} des données du calque, {word}, n’est pas un numéro de tuile.',
    'tiled.line':
      'Cette ligne ne peut être posée sur la carte : elle est bien trop longue, ou ses points ou la taille des tuiles ne sont pas des nombres.',
    'tiled.original':
      'Les zones, aires, noms et obstacles que Sandtable avait gardés dans cette carte ne lui correspondent plus, et ont été omis.',
    'wesnoth.cell': 'La case {cell} de cette rangée, {word}, n’est pas un code de terrain comme Gg ou Hh^Fp.',
    'megamek.size': 'Il faut une seule ligne comme "size 16 17", avant le premier hexagone.',
    'megamek.hex': 'Un hexagone s’écrit ainsi : hex 0101 0 "woods:1" "".',
    'megamek.terrain': '{word} n’est pas un terrain comme woods:1 ou road:1:9.',
    'megamek.extra': 'Le plateau énumère plus d’hexagones que les {count} de sa taille.',
    'megamek.labels':
      'Les numéros des hexagones se répètent ou sortent du plateau : ils ont donc été posés rangée par rangée.',
    'megamek.missing':
      '{count, plural, one {# hexagone absent de la liste est tenu pour dégagé et plat} other {# hexagones absents de la liste sont tenus pour dégagés et plats}}.',

    'export.needsBattle': 'Un compte rendu raconte une bataille enregistrée, et ceci est un scénario.',
    'export.tooManyPixels':
      '{width, number} × {height, number} pixels dépassent la limite. Cette carte peut en faire jusqu’à {widest, number} de large.',
    'export.tooManySheets':
      'La carte prendrait {count, number} feuilles ; la limite est de {limit}. Choisissez un hexagone plus petit, ou omettez la carte.',
    'export.noFont':
      'Aucune police de cet ordinateur n’a ces caractères, qui paraissent donc comme des cases : {letters}. Installez-en une qui les a, comme Noto Sans CJK.',
    'export.noReplay':
      'Avec les règles actuelles, la bataille ne peut être rejouée jusqu’au bout : certains tours n’ont donc pas de carte.',
  },
  it: {
    'import.foreign': 'Questa non è una mappa di Tiled, Wesnoth o MegaMek.',
    'import.ours': 'Questo è un file di Sandtable. Si apre così com’è.',
    'import.tooLarge': 'La mappa supera il limite di {limit} × {limit} esagoni.',
    'unknown.line': 'Le linee della classe {word} vengono ignorate.',
    'import.unused': 'La tabella nomina tessere che questa mappa non ha: {keys}.',
    'import.unpacked': 'Una volta decompressa, la mappa supererebbe il limite di {limit} MB.',
    'import.tooManyTiles': 'La mappa ha più tipi di tessere del limite di {limit, number}.',
    'import.unknown':
      'Terreno sconosciuto {tile}, in {count, plural, one {# esagono} other {# esagoni}}. Finché una corrispondenza non gli dà un significato non aggiunge nulla, e un esagono senza altro è terreno aperto.',
    'import.guessed':
      'Il terreno {tile}, in {count, plural, one {# esagono} other {# esagoni}}, è solo ipotizzato: {guess}.',
    'import.more':
      '{count, plural, one {# altra tessera è sconosciuta o solo ipotizzata} other {Altre # tessere sono sconosciute o solo ipotizzate}}.',
    'import.stranded':
      '{count, plural, one {La strada in {hex} non incontra} other {# esagoni di strada, il primo in {hex}, non incontrano}} altre strade. Una strada così viene prolungata in un esagono vicino, se ce n’è uno asciutto.',
    'import.tooHigh': 'Alcune altezze o profondità sono state ridotte al limite di {limit}.',

    'tiled.notHexagonal':
      'Questa mappa di Tiled ha {orientation, select, orthogonal {una griglia quadrata (ortogonale)} isometric {una griglia a rombi (isometrica)} staggered {una griglia a rombi (isometrica sfalsata)} other {l’orientamento "{orientation}"}}. Si possono importare solo mappe esagonali.',
    'tiled.isTileset': 'Questo è un set di tessere. Importa la mappa che lo usa.',
    'tiled.missingTileset':
      'Manca il set di tessere {source}. Mettilo in quel percorso, a partire dalla cartella della mappa, oppure incorporalo nella mappa in Tiled.',
    'tiled.unusedTileset': 'Manca il set di tessere {source}, ma la mappa non ne usa nessuna.',
    'tiled.notTileset': '{source} non è un set di tessere, oppure è danneggiato alla sua riga {line}.',
    'tiled.noTileset': 'Manca il set della tessera {gid}: la mappa non ne nomina nessuno che la contenga.',
    'tiled.noTiles': 'La mappa non ha tessere in nessun livello.',
    'tiled.xml': 'Questo non è XML ben formato.',
    'tiled.whole': '"{name}" deve essere un numero intero, ma è {word}.',
    'tiled.packing': 'La codifica o compressione del livello, {word}, non è csv, base64, zlib, gzip né zstd.',
    'tiled.unpacking':
      'I dati del livello sono danneggiati, oppure decompressi non hanno la misura delle sue {count, number} tessere, che è il suo limite.',
    'tiled.count': 'I dati del livello non contengono le {count, number} tessere richieste dalla sua misura.',
    'tiled.gid': 'L’elemento {index} dei dati del livello, {word}, non è il numero di una tessera.',
    'tiled.line':
      'Questa linea non si può posare sulla mappa: è davvero troppo lunga, oppure i suoi punti o la misura delle tessere non sono numeri.',
    'tiled.original':
      'Le zone, le aree, i nomi e gli ostacoli che Sandtable aveva conservato in questa mappa non le corrispondono più, e sono stati omessi.',
    'wesnoth.cell': 'La casella {cell} di questa riga, {word}, non è un codice di terreno come Gg o Hh^Fp.',
    'megamek.size': 'Serve una sola riga come "size 16 17", prima del primo esagono.',
    'megamek.hex': 'Un esagono si scrive così: hex 0101 0 "woods:1" "".',
    'megamek.terrain': '{word} non è un terreno come woods:1 o road:1:9.',
    'megamek.extra': 'Il tabellone elenca più esagoni dei {count} della sua misura.',
    'megamek.labels':
      'I numeri degli esagoni si ripetono o escono dal tabellone, quindi sono stati posati riga per riga.',
    'megamek.missing':
      '{count, plural, one {# esagono non elencato è considerato aperto e piano} other {# esagoni non elencati sono considerati aperti e piani}}.',

    'export.needsBattle': 'Un resoconto racconta una battaglia salvata, e questo è uno scenario.',
    'export.tooManyPixels':
      '{width, number} × {height, number} pixel superano il limite. Questa mappa può essere larga fino a {widest, number}.',
    'export.tooManySheets':
      'La mappa occuperebbe {count, number} fogli; il limite è {limit}. Scegli un esagono più piccolo, oppure ometti la mappa.',
    'export.noFont':
      'Nessun carattere di questo computer ha questi segni, che appaiono quindi come riquadri: {letters}. Installane uno che li abbia, come Noto Sans CJK.',
    'export.noReplay':
      'Con le regole attuali la battaglia non si può rigiocare fino in fondo, quindi alcuni turni non hanno la mappa.',
  },
};

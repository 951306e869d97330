import { inLanguage, type Language, type Text } from '../src/board/basics.ts';
import type { Dictionary } from '../src/board/dictionary.ts';
import { EndlessTurn } from '../src/engine/endless.ts';
import { causeOf } from '../src/scenario/files/files.ts';
import { causeInWords, FileError, linesOf } from '../src/scenario/files/findings.ts';
import { commands } from '../src/texts/commands.ts';
import { Wording } from '../src/texts/wording.ts';
import type { Trouble } from './profile/kept-file.ts';

/** The words of the menus and the system's dialogs, and of trouble with the app's own files. */
export const system: Dictionary = {
  en: {
    'menu.file': '&File',
    'menu.edit': '&Edit',
    'menu.battle': '&Battle',
    'menu.view': '&View',
    'menu.club': '&Club',
    'menu.help': '&Help',
    'menu.quit': 'Quit',
    'menu.cut': 'Cut',
    'menu.copy': 'Copy',
    'menu.paste': 'Paste',
    'menu.selectAll': 'Select all',
    'menu.togglefullscreen': 'Full screen',

    'dialog.openable': 'Battles and scenarios',
    'dialog.anyFile': 'All files',
    'dialog.files.battle': 'Saved battles',
    'dialog.unsaved.battle': 'This battle could not be kept automatically. Save it before leaving?',
    'dialog.unsaved.notes': 'Save this battle’s captions and bookmarks before leaving?',
    'dialog.save': 'Save',
    'dialog.discard': 'Don’t save',
    'dialog.cancel': 'Cancel',
    'dialog.notSaved.battle': 'The battle was not saved',

    'trouble.newer': '{file} is from a newer release of Sandtable. It is left untouched, so changes will not be kept.',
    'trouble.setAside': 'A file could not be read. It was set aside as {file}, and a new one will be started. {cause}',
    'trouble.unread': '{file} could not be read. It is left untouched, so changes will not be kept. {cause}',
    'trouble.notKept': 'A change could not be kept in {file}. {cause}',
    'trouble.ignored': 'Something in one of Sandtable’s own files is wrong, and is ignored. {cause}',
    'trouble.crash': 'The window crashed, and has been opened again. Your battle or scenario is as you left it.',
    'trouble.relapse':
      'The window crashed again, so this is the start screen. An unfinished battle can be taken up from here.',
    'trouble.projector': 'The projector’s window crashed. Switch it on again from the Club menu.',
    'dialog.fault': 'Sandtable has met a fault',
    'dialog.crashes': 'The window keeps crashing, so Sandtable will close. Your battles and drafts are kept.',
    'error.fault': 'This could not be done, because of a fault in Sandtable. Your work is kept. ({message})',
    'error.memory': 'This could not be done, because it ran out of memory. Your work is kept.',
    'menu.recent': 'Open recent',
    'menu.forget': 'Clear this list',
    'menu.about': 'About Sandtable',
    'trouble.thinking':
      'The computer’s thinking broke down. Whenever it does, it plays and advises as the Cadet. {cause}',
    'trouble.autosave': 'The battle is not being kept automatically. Save it yourself, to another folder. {cause}',
    'menu.scenario': '&Scenario',
    'dialog.files.scenario': 'Scenarios',
    'dialog.files.table': 'Tables for a spreadsheet',
    'dialog.files.map': 'Tiled, Wesnoth and MegaMek maps',
    'dialog.files.mapping': 'Tables of tiles',
    'table.battles': 'battles',
    'table.units': 'units',
    'dialog.unsaved.scenario': 'Save the changes to this scenario before leaving?',
    'dialog.notSaved.scenario': 'The scenario was not saved',
    'trouble.recovery': 'Your changes are not being kept against a crash, so save often. {cause}',
  },
  fr: {
    'menu.file': '&Fichier',
    'menu.edit': 'É&dition',
    'menu.battle': '&Bataille',
    'menu.view': '&Affichage',
    'menu.club': '&Club',
    'menu.help': 'Aid&e',
    'menu.quit': 'Quitter',
    'menu.cut': 'Couper',
    'menu.copy': 'Copier',
    'menu.paste': 'Coller',
    'menu.selectAll': 'Tout sélectionner',
    'menu.togglefullscreen': 'Plein écran',

    'dialog.openable': 'Batailles et scénarios',
    'dialog.anyFile': 'Tous les fichiers',
    'dialog.files.battle': 'Batailles enregistrées',
    'dialog.unsaved.battle':
      'La sauvegarde automatique de cette bataille a échoué. L’enregistrer avant de la quitter ?',
    'dialog.unsaved.notes': 'Enregistrer les commentaires et les signets de cette bataille avant de la quitter ?',
    'dialog.save': 'Enregistrer',
    'dialog.discard': 'Ne pas enregistrer',
    'dialog.cancel': 'Annuler',
    'dialog.notSaved.battle': 'La bataille n’a pas été enregistrée',

    'trouble.newer':
      '{file} vient d’une version plus récente de Sandtable. Ce fichier reste intact : les changements ne seront pas conservés.',
    'trouble.setAside':
      'Un fichier est illisible. Il a été mis de côté sous le nom {file}, et un nouveau sera créé. {cause}',
    'trouble.unread':
      '{file} est illisible. Ce fichier reste intact : les changements ne seront pas conservés. {cause}',
    'trouble.notKept': 'Un changement n’a pas pu être conservé dans {file}. {cause}',
    'trouble.ignored': 'Une erreur dans un fichier interne de Sandtable est ignorée. {cause}',
    'trouble.crash': 'La fenêtre a planté, et a été rouverte. Votre bataille ou votre scénario est intact.',
    'trouble.relapse':
      'La fenêtre a de nouveau planté : voici l’écran d’accueil. Une bataille en cours se reprend d’ici.',
    'trouble.projector': 'La fenêtre du projecteur a planté. Rallumez-le depuis le menu Club.',
    'dialog.fault': 'Sandtable a rencontré une anomalie',
    'dialog.crashes':
      'La fenêtre ne cesse de planter : Sandtable va se fermer. Vos batailles et vos brouillons sont conservés.',
    'error.fault': 'Une anomalie de Sandtable a empêché cette opération. Votre travail est conservé. ({message})',
    'error.memory': 'La mémoire a manqué pour cette opération. Votre travail est conservé.',
    'menu.recent': 'Fichiers récents',
    'menu.forget': 'Vider cette liste',
    'menu.about': 'À propos de Sandtable',
    'trouble.thinking':
      'La réflexion de l’ordinateur a échoué. Chaque fois que cela arrive, il joue et conseille comme l’Aspirant. {cause}',
    'trouble.autosave':
      'La sauvegarde automatique ne fonctionne pas. Enregistrez la bataille vous-même, dans un autre dossier. {cause}',
    'menu.scenario': '&Scénario',
    'dialog.files.scenario': 'Scénarios',
    'dialog.files.table': 'Tableaux pour un tableur',
    'dialog.files.map': 'Cartes Tiled, Wesnoth et MegaMek',
    'dialog.files.mapping': 'Tables de tuiles',
    'table.battles': 'batailles',
    'table.units': 'unités',
    'dialog.unsaved.scenario': 'Enregistrer les modifications de ce scénario avant de quitter ?',
    'dialog.notSaved.scenario': 'Le scénario n’a pas été enregistré',
    'trouble.recovery': 'Vos modifications ne sont pas protégées contre un plantage : enregistrez souvent. {cause}',
  },
  it: {
    'menu.file': '&File',
    'menu.edit': '&Modifica',
    'menu.battle': '&Battaglia',
    'menu.view': '&Visualizza',
    'menu.club': '&Circolo',
    'menu.help': '&Aiuto',
    'menu.quit': 'Esci',
    'menu.cut': 'Taglia',
    'menu.copy': 'Copia',
    'menu.paste': 'Incolla',
    'menu.selectAll': 'Seleziona tutto',
    'menu.togglefullscreen': 'Schermo intero',

    'dialog.openable': 'Battaglie e scenari',
    'dialog.anyFile': 'Tutti i file',
    'dialog.files.battle': 'Battaglie salvate',
    'dialog.unsaved.battle': 'Il salvataggio automatico di questa battaglia non è riuscito. Salvarla prima di uscire?',
    'dialog.unsaved.notes': 'Salvare le didascalie e i segnalibri di questa battaglia prima di uscire?',
    'dialog.save': 'Salva',
    'dialog.discard': 'Non salvare',
    'dialog.cancel': 'Annulla',
    'dialog.notSaved.battle': 'La battaglia non è stata salvata',

    'trouble.newer':
      '{file} viene da una versione più recente di Sandtable. Il file resta intatto: le modifiche non saranno conservate.',
    'trouble.setAside':
      'Un file è illeggibile. È stato messo da parte come {file}, e ne sarà creato uno nuovo. {cause}',
    'trouble.unread': '{file} è illeggibile. Il file resta intatto: le modifiche non saranno conservate. {cause}',
    'trouble.notKept': 'Non è stato possibile conservare una modifica in {file}. {cause}',
    'trouble.ignored': 'Un errore in un file interno di Sandtable viene ignorato. {cause}',
    'trouble.crash': 'La finestra si è bloccata ed è stata riaperta. La tua battaglia o il tuo scenario è intatto.',
    'trouble.relapse':
      'La finestra si è bloccata di nuovo: ecco la schermata iniziale. Una battaglia in corso si riprende da qui.',
    'trouble.projector': 'La finestra del proiettore si è bloccata. Riaccendilo dal menu Circolo.',
    'dialog.fault': 'Sandtable ha incontrato un’anomalia',
    'dialog.crashes':
      'La finestra continua a bloccarsi: Sandtable verrà chiuso. Le tue battaglie e le tue bozze sono conservate.',
    'error.fault': 'Un’anomalia di Sandtable ha impedito questa operazione. Il tuo lavoro è conservato. ({message})',
    'error.memory': 'La memoria non è bastata per questa operazione. Il tuo lavoro è conservato.',
    'menu.recent': 'File recenti',
    'menu.forget': 'Svuota questo elenco',
    'menu.about': 'Informazioni su Sandtable',
    'trouble.thinking':
      'La riflessione del computer si è interrotta. Quando accade, gioca e consiglia come il Cadetto. {cause}',
    'trouble.autosave': 'Il salvataggio automatico non funziona. Salva tu la battaglia, in un’altra cartella. {cause}',
    'menu.scenario': '&Scenario',
    'dialog.files.scenario': 'Scenari',
    'dialog.files.table': 'Tabelle per un foglio di calcolo',
    'dialog.files.map': 'Mappe di Tiled, Wesnoth e MegaMek',
    'dialog.files.mapping': 'Tabelle di tessere',
    'table.battles': 'battaglie',
    'table.units': 'unità',
    'dialog.unsaved.scenario': 'Salvare le modifiche a questo scenario prima di uscire?',
    'dialog.notSaved.scenario': 'Lo scenario non è stato salvato',
    'trouble.recovery': 'Le tue modifiche non sono protette da un arresto improvviso: salva spesso. {cause}',
  },
};

export const wordsIn = (language: Language): Wording => new Wording(language, [system, commands]);

/** A title, less what no file's name may hold. */
export const fileNameFor = (title: Text, language: Language): string =>
  inLanguage(title, language)
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, ' ')
    .slice(0, 60)
    .trim() || 'Sandtable';

/** Undefined for a fault of the program's own. */
function knownErrorInWords(error: Error, language: Language): string | undefined {
  if (error instanceof FileError) return linesOf(error.file, error.errors, language).join('\n');
  if (error instanceof EndlessTurn) return causeInWords(error, language);
  const { syscall, path, code } = error as NodeJS.ErrnoException;
  if (syscall && path) return `${causeInWords({ cause: causeOf(error) }, language)} (${path})`;
  return code === 'ERR_WORKER_OUT_OF_MEMORY' ? wordsIn(language).word('error.memory') : undefined;
}

export function errorInWords(error: unknown, language: Language): string {
  if (!(error instanceof Error)) return String(error);
  return knownErrorInWords(error, language) ?? wordsIn(language).word('error.fault', { message: error.message });
}

export function troubleInWords({ key, file = '', cause = '' }: Trouble, language: Language): string {
  const said = cause instanceof Error ? (knownErrorInWords(cause, language) ?? cause.message) : String(cause);
  return wordsIn(language).word(key, { file, cause: said }).trim();
}

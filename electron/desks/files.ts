import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { z } from 'zod';
import { Problems } from '../../src/board/problems.ts';
import { readAnyFile } from '../../src/match/saving/loading.ts';
import type { Opening } from '../../src/match/sitting.ts';
import { readBytes, readDocument } from '../../src/scenario/files/files.ts';
import { FileError, linesOf } from '../../src/scenario/files/findings.ts';
import { locate } from '../../src/scenario/files/locate.ts';
import { findFile } from '../../src/scenario/library.ts';
import { readDraft } from '../../src/scenario/scenario.ts';
import { BattleInHand } from '../host/battle-in-hand.ts';
import type { Host } from '../host/host.ts';
import type { Listing } from '../host/library.ts';
import { keptName } from '../profile/kept-folder.ts';
import { fileNameFor } from '../texts.ts';
import { draft, type InputOf, index, nothing } from './desk.ts';
import type { Design } from './workshop.ts';

export type OpenedFile = { warnings: string[] } & (
  | { listing: Listing }
  | { opening: Opening }
  | { design: Design; trial?: Opening }
);

export const FILE_REQUESTS = {
  /** The file that the command line, the system or the list of recent files has named. */
  launched: nothing,
  open: nothing,
  resume: keptName,
  design: z.union([
    z.strictObject({ scenario: index }),
    z.strictObject({ draft }),
    z.strictObject({ recover: keptName }),
  ]),
  /** The scenario that last failed to open, if the editor could mend it. */
  mendable: nothing,
  save: z.strictObject({ rename: z.boolean() }),
  /** From a battle that was started in the editor, it leads back there. */
  leave: nothing,
};
type Input<Name extends keyof typeof FILE_REQUESTS> = InputOf<typeof FILE_REQUESTS, Name>;

/** Opens files in place of what is in hand, and saves battles. Null or false is a dialog that the user cancelled. */
export class FilesDesk {
  private faulty: string | null = null;

  constructor(private readonly host: Host) {}

  /** A window that was reloaded takes up its draft or its battle again. */
  async launched(): Promise<OpenedFile | null> {
    const file = this.host.launchFile;
    this.host.launchFile = null;
    if (file) return this.load(isAbsolute(file) ? file : findFile(file));
    this.host.lab.labShown(false);
    const [design, opening] = [this.host.workshop.resumed(), this.host.current?.open()];
    return design ? { design, trial: opening, warnings: [] } : opening ? { opening, warnings: [] } : null;
  }

  async open(): Promise<OpenedFile | null> {
    const file = await this.host.dialogs.fileToOpen();
    return file === null ? null : this.load(file);
  }

  resume(battle: string): Promise<OpenedFile | null> {
    return this.load(this.host.profile.autosaves.fileOf(battle), battle);
  }

  async design(from: Input<'design'>) {
    if (!(await this.host.leaveAll())) return null;
    if ('draft' in from) return this.host.workshop.begin(from.draft);
    return 'recover' in from
      ? this.host.workshop.recover(from.recover)
      : this.host.workshop.open(this.host.library().fileOf(from.scenario));
  }

  mendable() {
    const { faulty } = this;
    this.faulty = null;
    return faulty === null ? null : this.host.library().add(faulty);
  }

  /** Gives the name that it was saved under. */
  async save({ rename }: Input<'save'>, current = this.host.current): Promise<string | null> {
    if (!current) return null;
    const { match } = current;
    const suggestion =
      current.file ?? `${fileNameFor(match.terms.scenario.file.title, this.host.profile.language)}.battle`;
    const file = (!rename && current.file) || (await this.host.dialogs.fileToSave(suggestion, 'battle'));
    if (file === null) return null;
    current.saveAs(file);
    this.host.profile.recent.note(file);
    return basename(file);
  }

  leave(): Promise<boolean> {
    return this.host.leave();
  }

  /** The file is read first, so that a broken one costs the player nothing. `autosave` is its name, if it is one. */
  async load(file: string, autosave?: string): Promise<OpenedFile | null> {
    this.faulty = null;
    if (!existsSync(file)) this.host.profile.recent.forget(file);
    const [bytes, document] = [readBytes(file), readDocument(file)];
    const problems = new Problems();
    const read = readAnyFile(document.value, problems);
    const findings = locate(document, problems.found);
    if (!read || problems.hasErrors) {
      const isMendable = readDraft(document.value, new Problems()) !== undefined;
      // The user's own unfinished work goes straight back to the editor.
      if (isMendable && this.host.library().wasMade(file))
        return (await this.host.leaveAll()) ? { warnings: [], design: this.host.workshop.open(file) } : null;
      if (isMendable) this.faulty = file;
      throw new FileError(file, findings);
    }
    if (!(await this.host.leaveAll())) return null;
    // What was in hand may just have been saved in this very file.
    if (!readBytes(file).equals(bytes)) return this.load(file, autosave);
    if (autosave === undefined) this.host.profile.recent.note(file);
    const warnings = linesOf(file, findings, this.host.profile.language);
    if (read.kind === 'scenario')
      return { warnings, listing: this.host.library().listing(this.host.library().add(file, read.scenario)) };
    if (read.kind === 'lesson') return { warnings, opening: this.host.replays.give(read.lesson, file) };
    this.host.current = new BattleInHand(read.match, this.host.profile, autosave, read.notes);
    // A file with captions is a lesson. An autosave is a battle to go on with.
    if (autosave === undefined && read.notes.captions.length > 0) this.host.current.replay().teach(true);
    // A battle that did not open cleanly is never saved over without asking.
    if (autosave === undefined && warnings.length === 0) this.host.current.file = file;
    return { warnings, opening: this.host.current.open() };
  }
}

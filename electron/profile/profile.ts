import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/board/basics.ts';
import type { FileKind } from '../../src/scenario/files/formats.ts';
import { Autosaves } from './autosaves.ts';
import { FinishedLessons } from './finished-lessons.ts';
import { HouseRuleSets } from './house-rules.ts';
import { KeptFile, type Trouble } from './kept-file.ts';
import { sweep } from './kept-folder.ts';
import { MyUnits } from './my-units.ts';
import { RecentFiles } from './recent-files.ts';
import { Recovery } from './recovery.ts';
import { Results } from './results.ts';
import { readSettings, type Settings } from './settings.ts';

/** What the app keeps for its user from one run to the next, all in one folder. */
export class Profile {
  settings: Settings;
  readonly results: Results;
  readonly lessons: FinishedLessons;
  readonly autosaves: Autosaves;
  readonly recovery: Recovery;
  readonly myUnits: MyUnits;
  readonly houseRules: HouseRuleSets;
  readonly recent: RecentFiles;
  /** Lists the user's own scenarios. */
  readonly shelf: KeptFile;
  /** Those that the user has not been told of. */
  readonly troubles: Trouble[] = [];
  private readonly reported = new Set<string>();
  private readonly settingsFile: KeptFile;

  /** `locales` are the system's, the most wanted first. */
  constructor(
    private readonly folder: string,
    private readonly locales: readonly string[],
  ) {
    const kept = (kind: FileKind, name: string = kind) =>
      new KeptFile(join(folder, `${name}.json`), kind, (trouble) => this.report(trouble));
    this.settingsFile = kept('settings');
    this.results = new Results(kept('results'));
    this.lessons = new FinishedLessons(kept('lessons'));
    this.autosaves = new Autosaves(join(folder, 'unfinished'));
    this.recovery = new Recovery(join(folder, 'drafts'));
    this.myUnits = new MyUnits(kept('units'));
    this.houseRules = new HouseRuleSets(kept('house-rules'));
    this.shelf = kept('shelf', 'scenarios');
    this.recent = new RecentFiles(kept('recent'));
    this.settings = this.settingsFile.read(readSettings);
  }

  sweep(): void {
    for (const folder of [this.folder, this.autosaves.folder, this.recovery.folder]) sweep(folder);
  }

  get language(): Language {
    const wanted = [this.settings.language, ...this.locales.map((locale) => locale.toLowerCase().split(/[-_.]/)[0])];
    return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
  }

  change(some: Partial<Settings>): void {
    this.settings = { ...this.settings, ...some };
    this.settingsFile.change(some);
  }

  /** Each kind of trouble with a file is told once. */
  report(trouble: Trouble): void {
    const kind = `${trouble.key} ${trouble.file}`;
    if (!this.reported.has(kind)) this.troubles.push(trouble);
    this.reported.add(kind);
  }
}

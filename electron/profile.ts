import { join } from 'node:path';
import { LANGUAGES, type Language } from '../src/board/basics.ts';
import { Autosaves } from './autosaves.ts';
import { FinishedLessons, LESSONS_FORMAT } from './finished-lessons.ts';
import { HOUSE_RULES_FORMAT, HouseRuleSets } from './house-rules.ts';
import { KeptFile, type Trouble } from './kept-file.ts';
import { SHELF_FORMAT } from './library.ts';
import { MyUnits, UNITS_FORMAT } from './my-units.ts';
import { Recovery } from './recovery.ts';
import { RESULTS_FORMAT, Results } from './results.ts';
import { readSettings, SETTINGS_FORMAT, type Settings } from './settings.ts';

/** What the app keeps for its user from one run to the next, all in one folder. */
export class Profile {
  settings: Settings;
  readonly results: Results;
  readonly lessons: FinishedLessons;
  readonly autosaves: Autosaves;
  readonly recovery: Recovery;
  readonly myUnits: MyUnits;
  readonly houseRules: HouseRuleSets;
  /** Lists the user's own scenarios. */
  readonly shelf: KeptFile;
  /** Those that the user has not been told of. */
  readonly troubles: Trouble[] = [];
  private readonly reported = new Set<string>();
  private readonly settingsFile: KeptFile;

  /** `locales` are the system's, the most wanted first. */
  constructor(
    folder: string,
    private readonly locales: readonly string[],
  ) {
    const report = (trouble: Trouble) => this.report(trouble);
    this.settingsFile = new KeptFile(join(folder, 'settings.json'), SETTINGS_FORMAT, report);
    this.results = new Results(new KeptFile(join(folder, 'results.json'), RESULTS_FORMAT, report));
    this.lessons = new FinishedLessons(new KeptFile(join(folder, 'lessons.json'), LESSONS_FORMAT, report));
    this.autosaves = new Autosaves(join(folder, 'unfinished'));
    this.recovery = new Recovery(join(folder, 'drafts'));
    this.myUnits = new MyUnits(new KeptFile(join(folder, 'units.json'), UNITS_FORMAT, report));
    this.houseRules = new HouseRuleSets(new KeptFile(join(folder, 'house-rules.json'), HOUSE_RULES_FORMAT, report));
    this.shelf = new KeptFile(join(folder, 'scenarios.json'), SHELF_FORMAT, report);
    const { settings, faulty } = readSettings(this.settingsFile.read());
    this.settings = settings;
    if (faulty.length > 0) report({ key: 'trouble.settings', file: this.settingsFile.file, cause: faulty.join(', ') });
  }

  get language(): Language {
    const wanted = [this.settings.language, ...this.locales.map((locale) => locale.toLowerCase().split(/[-_.]/)[0])];
    return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
  }

  /** Only what changes is written, so the rest of the file stays as another copy of the app, or a person, left it. */
  change(some: Partial<Settings>): void {
    this.settings = { ...this.settings, ...some };
    this.settingsFile.write({ ...this.settingsFile.read(), ...some });
  }

  /** Each kind of trouble with a file is told once. */
  report(trouble: Trouble): void {
    const kind = `${trouble.key} ${trouble.file}`;
    if (!this.reported.has(kind)) this.troubles.push(trouble);
    this.reported.add(kind);
  }
}

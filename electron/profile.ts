import type { Language } from '../src/board/basics.ts';
import { LANGUAGES } from '../src/board/basics.ts';
import { type Settings, settingsSchema } from './settings.ts';

/** What the app keeps for its user from one run to the next. */
export class Profile {
  settings = settingsSchema.parse({});

  /** `locales` are the system's, the most wanted first. */
  constructor(
    readonly folder: string,
    private readonly locales: readonly string[],
  ) {}

  get language(): Language {
    const wanted = [this.settings.language, ...this.locales.map((locale) => locale.slice(0, 2).toLowerCase())];
    return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
  }

  change(settings: Settings): void {
    this.settings = settings;
  }
}

import type { Language } from '../../src/board/basics.ts';
import { catalogue } from '../host/catalogue.ts';
import type { Host } from '../host/host.ts';
import type { OwnScenario } from '../host/library.ts';
import type { Unfinished } from '../profile/autosaves.ts';
import { type NamedRules, namedRules } from '../profile/house-rules.ts';
import { keptName } from '../profile/kept-folder.ts';
import type { Recoverable } from '../profile/recovery.ts';
import type { PastResult } from '../profile/results.ts';
import { type Settings, settingsSchema } from '../profile/settings.ts';
import { type InputOf, index, nothing } from './desk.ts';

export interface Preferences {
  settings: Settings;
  language: Language;
}

export interface Past {
  results: PastResult[];
  unfinished: Unfinished[];
  own: OwnScenario[];
  drafts: Recoverable[];
  houseRules: NamedRules[];
}

export const HOME_REQUESTS = {
  preferences: nothing,
  prefer: settingsSchema.omit({ habits: true, window: true }).partial(),
  catalogue: nothing,
  past: nothing,
  discard: keptName,
  discardDraft: keptName,
  forget: index,
  keepRules: namedRules,
};
type Input<Name extends keyof typeof HOME_REQUESTS> = InputOf<typeof HOME_REQUESTS, Name>;

/** The settings, and what the start screen offers. */
export class HomeDesk {
  constructor(private readonly host: Host) {}

  preferences(): Preferences {
    const { settings, language } = this.host.profile;
    return { settings, language };
  }

  prefer(some: Input<'prefer'>) {
    this.host.profile.change(some);
    return this.preferences();
  }

  /** In one reply, so that a ruleset's texts, which both hold, are sent once. */
  catalogue() {
    return { listings: this.host.library().shipped(), outfits: catalogue().outfits };
  }

  past(): Past {
    const { results, autosaves, recovery, houseRules } = this.host.profile;
    return {
      results: results.all(),
      unfinished: autosaves.all(),
      own: this.host.library().own(),
      drafts: recovery.all(),
      houseRules: houseRules.all(),
    };
  }

  discard(battle: string) {
    this.host.profile.autosaves.discard(battle);
    return this.past();
  }

  discardDraft(name: string) {
    this.host.profile.recovery.discard(name);
    return this.past();
  }

  forget(scenario: number) {
    this.host.library().forget(scenario);
    return this.past();
  }

  keepRules(set: Input<'keepRules'>) {
    this.host.profile.houseRules.keep(set);
    return this.past();
  }
}

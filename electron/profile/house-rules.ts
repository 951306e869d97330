import { z } from 'zod';
import { key } from '../../src/engine/fields.ts';
import { readChecked, readScenario, type Scenario } from '../../src/scenario/scenario.ts';
import { houseRules } from '../../src/scenario/schema.ts';
import type { KeptFile } from './kept-file.ts';

export const namedRules = z.strictObject({ ruleset: key, name: z.string().min(1).max(200), figures: houseRules });
export type NamedRules = z.output<typeof namedRules>;

/** The sets of house rules that the user has named, for use with any scenario. */
export class HouseRuleSets {
  constructor(private readonly kept: KeptFile) {}

  all(): NamedRules[] {
    return this.kept.items('sets', namedRules);
  }

  /** It takes the place of one with the same name. One with no figures only takes that out. */
  keep(set: NamedRules): void {
    const others = this.kept.without(
      'sets',
      namedRules,
      ({ ruleset, name }) => ruleset === set.ruleset && name === set.name,
    );
    this.kept.change({ sets: Object.keys(set.figures).length > 0 ? [...others, set] : others });
  }

  /** The scenario under a set as well as its own house rules, which give way to it. */
  applied(scenario: Scenario, name: string): Scenario {
    const { ruleset, houseRules: own } = scenario.file;
    const set = this.all().find((one) => one.ruleset === ruleset && one.name === name);
    const value = { ...(scenario.source as object), houseRulesName: name, houseRules: { ...own, ...set?.figures } };
    return readChecked({ file: name, text: '', value }, readScenario).read;
  }
}

import { z } from 'zod';
import { key } from '../../src/engine/fields.ts';
import { rulingSchema } from '../../src/engine/umpire/rulings.ts';
import type { Outturn } from '../../src/engine/umpire/throws.ts';
import { type Docket, docketOf } from '../../src/match/docket.ts';
import { freeTableOn, readFreeTable } from '../../src/match/free-table.ts';
import { overruling, reopening } from '../../src/match/reopening.ts';
import type { Opening, Sitting } from '../../src/match/sitting.ts';
import { rulesetCalled } from '../../src/rules/registry.ts';
import { readChecked } from '../../src/scenario/scenario.ts';
import { mapSchema } from '../../src/scenario/schema.ts';
import type { Host } from '../host/host.ts';
import type { InputOf, Outcome } from './desk.ts';

const index = z.int().min(0);

export const UMPIRE_REQUESTS = {
  docket: z.undefined(),
  ruling: rulingSchema,
  /** A roll goes by its place in the whole log. */
  reopenRoll: index,
  overruleRoll: z.strictObject({ event: index, result: z.int() }),
  freeTable: z.strictObject({
    ruleset: key,
    /** A scenario's, by its number, or a new one. */
    map: z.union([index, mapSchema]),
    houseRules: z.string().optional(),
  }),
};
type Input<Name extends keyof typeof UMPIRE_REQUESTS> = InputOf<typeof UMPIRE_REQUESTS, Name>;

/** The umpire's rulings, and the free table. */
export class UmpireDesk {
  constructor(private readonly host: Host) {}

  docket(): Docket | null {
    const sitting = this.sitting();
    return sitting && docketOf(sitting.match);
  }

  ruling(ruling: Input<'ruling'>): Outcome {
    return this.host.kept(this.sitting()?.intervene({ ruling }) ?? { refusal: { key: 'refusal.notNow' } });
  }

  reopenRoll(event: Input<'reopenRoll'>): Outturn[] | null {
    const sitting = this.sitting();
    return (sitting && reopening(sitting.match, event)?.outturns) ?? null;
  }

  overruleRoll({ event, result }: Input<'overruleRoll'>): Outcome {
    const sitting = this.sitting();
    const way = sitting && overruling(sitting.match, event, result);
    return this.host.kept(way ? sitting.rewrite(way.count, way.answers) : { refusal: { key: 'umpire.closedRoll' } });
  }

  /** Null if the user would rather stay where they are. */
  async freeTable({ ruleset: id, map, houseRules }: Input<'freeTable'>): Promise<Opening | null> {
    const { host } = this;
    const ruleset = rulesetCalled(id);
    if (!ruleset) throw new Error(`There is no ruleset "${id}".`);
    const set = host.profile.houseRules.all().find((one) => one.ruleset === id && one.name === houseRules);
    const value = {
      ...freeTableOn(ruleset, typeof map === 'number' ? host.library().scenario(map).file : { map, pictures: {} }),
      ...(set && { houseRulesName: set.name, houseRules: set.figures }),
    };
    const scenario = readChecked({ file: set?.name ?? id, text: '', value }, readFreeTable).read;
    if (!(await host.leaveAll())) return null;
    return host.begin({ scenario, seats: ['human', 'human'], seed: host.freshSeed(), dice: 'seeded' });
  }

  /** Even a refusal could give a secret away, so only whoever sees everything is answered. A replay is a mere record. */
  private sitting(): Sitting | null {
    const { current } = this.host;
    return current?.sitting.viewer === 'all' && !current.showing ? current.sitting : null;
  }
}

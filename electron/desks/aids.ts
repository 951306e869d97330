import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { luckFrom } from '../../src/engine/dice/chance.ts';
import { key } from '../../src/engine/fields.ts';
import { forecast, reckon } from '../../src/match/reckoning.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { handbookOf } from '../../src/scenario/forms/handbook.ts';
import { houseRules } from '../../src/scenario/schema.ts';
import type { InputOf } from './desk.ts';

const situation = z.strictObject({ ruleset: key, procedure: key, houseRules, input: z.looseObject({}) });
const thrown = z.strictObject({ name: z.string().max(200), faces: z.array(z.int()).max(100).readonly() });

export const AIDS_REQUESTS = {
  handbooks: z.undefined(),
  forecast: situation,
  /** `computer` throws the next roll that has no dice, or all of them. */
  reckon: z.strictObject({ situation, thrown: z.array(thrown).max(200), computer: z.enum(['none', 'next', 'all']) }),
};
type Input<Name extends keyof typeof AIDS_REQUESTS> = InputOf<typeof AIDS_REQUESTS, Name>;

const ROLLS = { none: 0, next: 1, all: Infinity };

/** The rules reference and the calculator. They know nothing of the battle in hand, and never draw on its dice. */
export class AidsDesk {
  handbooks() {
    return RULESETS.map(handbookOf);
  }

  forecast(asked: Input<'forecast'>) {
    return forecast(asked);
  }

  reckon({ situation, thrown, computer }: Input<'reckon'>) {
    return reckon(situation, thrown, ROLLS[computer], luckFrom(computer === 'none' ? 0 : randomInt(2 ** 47)));
  }
}

import { item, type Pair } from '../../src/board/basics.ts';
import type { Action, Decision } from '../../src/engine/actions.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { DiceWanted } from '../../src/engine/dice/dice.ts';
import type { Ruleset } from '../../src/engine/ruleset.ts';
import { type Answer, Match, type Seat, type Terms } from '../../src/match/match.ts';
import { resumeBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { shippedScenarios } from '../../src/scenario/library.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { BATTALIONS_SINK, faultsOfBattalions } from './battalions-sink.ts';
import { COHESION_SINK, faultsOfCohesion } from './cohesion-sink.ts';
import { faultsOfZones, KITCHEN_SINK } from './kitchen-sink.ts';
import { mustRead, scenarioOf } from './sketch.ts';
import { faultsOfSkirmish, SKIRMISH_FIREFIGHT, SKIRMISH_SINK } from './skirmish-sink.ts';
import { faultsOfSquads, SQUADS_SINK } from './squads-sink.ts';

/**
 * Every ruleset needs a small scenario that uses all of it, and a list of what is wrong with a position. If its plain unit
 * cannot fire at four spaces, `gun` has the traits of one that can. If random play of it throws too few dice to
 * judge them by, `firefight` is a scenario that throws more.
 */
export const SINKS = {
  zones: { sketch: KITCHEN_SINK, faultsOf: faultsOfZones },
  battalions: { sketch: BATTALIONS_SINK, faultsOf: faultsOfBattalions },
  cohesion: { sketch: COHESION_SINK, faultsOf: faultsOfCohesion, gun: { type: 'artillery' } },
  skirmish: { sketch: SKIRMISH_SINK, faultsOf: faultsOfSkirmish, firefight: SKIRMISH_FIREFIGHT },
  squads: { sketch: SQUADS_SINK, faultsOf: faultsOfSquads },
};

export const sinkOf = ({ id }: Ruleset): Scenario => scenarioOf(SINKS[id].sketch);

/** Each ruleset's kitchen sink, and then every shipped scenario. */
export const everyScenario = (): { id: string; scenario: Scenario }[] => [
  ...RULESETS.map((ruleset) => ({ id: `the ${ruleset.id} kitchen sink`, scenario: sinkOf(ruleset) })),
  ...shippedScenarios(),
];

export const matchOf = (
  scenario: Scenario,
  seed: number,
  dice: Terms['dice'] = 'seeded',
  seats: Pair<Seat> = ['human', 'human'],
): Match => new Match({ scenario, seed, seats, dice });

const GIVING_UP = ['pass', 'end'];

/** Draws a verb and then one of its actions, so that rare verbs get their turn. It seldom gives up a go. */
export function whimOf({ actions }: Decision, seed: number): Action {
  const verbs = [...new Set(actions.map(({ verb }) => verb))];
  const eager = verbs.filter((verb) => !GIVING_UP.includes(verb));
  const pool = eager.length === 0 || stir(seed, 0) % 20 === 0 ? verbs : eager;
  const verb = item(pool, stir(seed, 1) % pool.length);
  const ways = actions.filter((action) => action.verb === verb);
  return item(ways, stir(seed, 2) % ways.length);
}

/** An answer to whatever is due, fixed by the seed and the number of answers so far. Typed dice may come in parts. */
export function whimsicalAnswer({ awaited, terms, answers }: Match): Answer {
  const seed = stir(terms.seed, answers.length);
  if (!awaited) throw new Error('The battle is over');
  if (!(awaited instanceof DiceWanted)) return { side: awaited.side, action: whimOf(awaited, seed) };
  const { faces } = awaited.roll.die;
  const length = seed % 4 === 0 ? 1 : awaited.missing;
  return { faces: Array.from({ length }, (_, die) => item(faces, stir(seed, die) % faces.length)) };
}

export function give(match: Match, answer: Answer): void {
  const refusal = match.give(answer);
  if (refusal) throw new Error(`${JSON.stringify(answer)} was refused: ${refusal.key}`);
}

/** Answers at whim until the battle ends, or until `stop` says so before an answer. */
export function playOn(match: Match, stop: (match: Match) => unknown = () => false): Match {
  while (match.awaited && !stop(match)) give(match, whimsicalAnswer(match));
  return match;
}

export const reloaded = (match: Match): Match => mustRead(resumeBattle, JSON.parse(battleText(match)));

export const range = (count: number, from = 0): number[] => Array.from({ length: count }, (_, index) => from + index);

import { describe, expect, it } from 'vitest';
import { SIDES } from '../../src/board/basics.ts';
import { termsOf } from '../../src/engine/battle.ts';
import { captionOf, choiceOf, refusalOf } from '../../src/engine/course.ts';
import { DiceWanted } from '../../src/engine/dice/dice.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import type { Phrase } from '../../src/engine/events.ts';
import { sum } from '../../src/engine/figures.ts';
import { isPresent, type Position } from '../../src/engine/position.ts';
import { standingOf } from '../../src/engine/script/victory.ts';
import { isFaceDown } from '../../src/engine/view.ts';
import type { Match } from '../../src/match/match.ts';
import { namesKnownTo } from '../../src/match/shown/scene.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { shippedExamples, shippedScenarios } from '../../src/scenario/library.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { eventInWords, termsInWords } from '../../src/texts/story.ts';
import { Wording } from '../../src/texts/wording.ts';
import { give, matchOf, range, reloaded, SINKS, sinkOf, whimOf, whimsicalAnswer } from '../support/battles.ts';

/** For each ruleset: half are fought on its kitchen sink, and half shared among its scenarios. */
const BATTLES = Number(process.env.SANDTABLE_BATTLES ?? 0);
const NO_TIME_LIMIT = 0;

function faultsOf(position: Position): string[] {
  const { ruleset, units, turn, script } = position;
  const faults = SINKS[ruleset.id].faultsOf(position);
  if (turn > script.lastTurn) faults.push('the last turn is past');
  for (const unit of units.filter(isPresent)) {
    for (const { cause, doubt } of ruleset.flawsOf(unit, position))
      if (!doubt) faults.push(`${unit.key}: ${cause.key}`);
    const objection = ruleset.objectionTo(position, unit, unit.at);
    if (objection) faults.push(`${unit.key}: ${objection.key}`);
  }
  return faults;
}

const verbsOf = ({ texts }) => Object.keys(texts.en).flatMap((key) => /^verb\.(.*)/.exec(key)?.[1] ?? []);

/** All that a player could be shown at a decision: the prompt, the offers, some cards, refusals and odds. */
function phrasesAt({ decision, answers }: Match, verbs: string[]): Phrase[] {
  if (!decision) return [];
  const { view, step, actions } = decision;
  const { presenter } = view.ruleset;
  const whim = whimOf(decision, answers.length);
  const unit = view.units[answers.length % view.units.length];
  const shown = unit && isPresent(unit) && !isFaceDown(unit);
  const facts = shown ? [...presenter.unitCard(view, unit), ...presenter.groundCard(view, unit.at)] : [];
  const wrong = [
    ...verbs.map((verb) => Object.assign({}, whim, { verb })),
    ...verbs.map((verb) => ({ verb, unit: whim.unit, target: unit?.id, to: unit?.at, path: [unit?.at ?? 0] })),
  ];
  const odds = answers.length % 5 === 0 ? oddsOf(decision, whim) : null;
  return [
    choiceOf(decision).prompt(view, step),
    ...[whim, ...actions.slice(0, 1), ...actions.slice(-3)].flatMap((action) => {
      const { label, heading, note } = captionOf(decision, action);
      return [label, heading ?? [], note ?? []].flat();
    }),
    ...[presenter.phase?.(view) ?? [], presenter.allowance(view)?.label ?? []].flat(),
    ...(shown && answers.length % 10 === 0 ? [presenter.outlook(view, unit).legend] : []),
    ...facts.flatMap(({ label, value }) => [label, value]),
    ...wrong.map((action) => refusalOf(decision, action)).filter((refusal) => refusal !== null),
    ...(odds?.assumes ?? []),
    ...(odds?.units.flatMap(({ chances }) => chances.map(({ outcome }) => ({ key: outcome }))) ?? []),
  ];
}

/** Fights one battle, with typed dice on odd seeds and the scripted player on every fourth. Returns the verbs used. */
function fight(scenario: Scenario, seed: number): string[] {
  const match = matchOf(scenario, seed, seed % 2 ? 'typed' : 'seeded', [seed % 4 ? 'human' : 'scripted', 'human']);
  const { position } = match;
  const cast = {
    board: position.board,
    sides: ['Blue', 'Red'] as [string, string],
    units: namesKnownTo(position, 'all'),
  };
  const words = new Wording('en', [position.ruleset.texts], cast);
  const verbs = verbsOf(position.ruleset);
  const faults = new Set<string>();
  const read = (line: string) => /\[[\w-]+\.[\w.-]+\]|undefined|NaN/.test(line) && faults.add(`no words: ${line}`);

  match.onStep = () => {
    for (const fault of faultsOf(position)) faults.add(`after answer ${match.answers.length}: ${fault}`);
  };
  while (match.awaited && faults.size === 0) {
    for (const phrase of phrasesAt(match, verbs)) read(words.say(phrase));
    if (match.awaited instanceof DiceWanted) read(termsInWords(termsOf(match.awaited.roll), words));
    if (match.checkpoint.position.agenda.length > 0) faults.add('a turn began with steps on the agenda');
    if (!match.playComputer()) give(match, whimsicalAnswer(match));
  }
  for (const event of match.events) {
    read(eventInWords(event, words));
    if (event.type === 'roll' && sum(event.dice) !== event.faces.length) faults.add(`${event.key}: dice do not add up`);
  }
  for (const { reason } of standingOf(position).lines) read(words.say(reason));

  expect([...faults], `seed ${seed}`).toEqual([]);
  expect([...SIDES, null]).toContain(position.result?.winner);
  expect(reloaded(match).summary(), `seed ${seed}`).toEqual(match.summary());
  return match.answers.flatMap((answer) => ('action' in answer ? answer.action.verb : []));
}

describe.each(RULESETS)(
  'random battles of $id keep the invariants after every step, and have words for everything',
  (ruleset) => {
    const ofRuleset = ({ scenario }) => scenario.setup.ruleset === ruleset;
    const shipped = shippedScenarios().filter(ofRuleset);

    it(
      'on its kitchen sink, which uses every verb',
      () => {
        const sink = sinkOf(ruleset);
        const used = new Set(range(Math.max(30, Math.ceil(BATTLES / 2))).flatMap((seed) => fight(sink, seed)));
        expect([...used].sort()).toEqual(verbsOf(ruleset).sort());
      },
      NO_TIME_LIMIT,
    );

    for (const entry of [...shipped, ...shippedExamples().filter(ofRuleset)]) {
      const seeds = range(Math.max(2, shipped.includes(entry) ? Math.ceil(BATTLES / 2 / shipped.length) : 0));
      it(
        `on ${entry.id}`,
        () => expect(seeds.flatMap((seed) => fight(entry.scenario, seed))).not.toEqual([]),
        NO_TIME_LIMIT,
      );
    }
  },
);

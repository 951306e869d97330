import { describe, expect, it } from 'vitest';
import { SIDES } from '../../src/board/basics.ts';
import { termsOf } from '../../src/engine/battle.ts';
import { choiceOf, refusalOf } from '../../src/engine/course.ts';
import { DiceWanted } from '../../src/engine/dice.ts';
import type { Phrase } from '../../src/engine/events.ts';
import { sum } from '../../src/engine/figures.ts';
import { oddsOf } from '../../src/engine/odds.ts';
import { isPresent, type Position } from '../../src/engine/position.ts';
import { standingOf } from '../../src/engine/victory.ts';
import { isFaceDown } from '../../src/engine/view.ts';
import type { Match } from '../../src/match/match.ts';
import { namesKnownTo } from '../../src/match/scene.ts';
import { VERBS } from '../../src/rules/zones/orders.ts';
import type { ZonePosition } from '../../src/rules/zones/state.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { eventInWords, termsInWords } from '../../src/texts/story.ts';
import { Wording } from '../../src/texts/wording.ts';
import { everyScenario, give, matchOf, range, reloaded, whimOf, whimsicalAnswer } from '../support/battles.ts';

const [sink, ...shipped] = everyScenario();
/** Half are fought on the kitchen sink, and half shared among the shipped scenarios. */
const BATTLES = Number(process.env.SANDTABLE_BATTLES ?? 0);
const NO_TIME_LIMIT = 0;

function faultsOfZones({ units, state, tables, agenda }: ZonePosition): string[] {
  const present = units.filter(isPresent);
  const faults = present.flatMap((group) => {
    const here = present.filter(({ at }) => at === group.at);
    const standing = here.filter(({ type, carrier }) => type !== 'character' && carrier === null);
    const riders = here.filter(({ carrier }) => carrier === group.key);
    return [
      here.some(({ side }) => side !== group.side) && `${group.key} shares a zone with the enemy`,
      standing.length > tables.stacking.groups.value && `${group.key} is in an overfull zone`,
      group.carrier !== null && !here.some(({ key }) => key === group.carrier) && `${group.key} is off its carrier`,
      riders.length > 1 && `${group.key} carries two groups`,
      group.dummy && !group.hidden && `${group.key} is a face-up dummy`,
      (group.purses < 0 || group.missions < 0) && `${group.key} has overspent`,
    ];
  });
  const unfinished = state.activation || state.reaction || units.some(({ fallBack }) => fallBack !== 'no');
  return [
    ...faults,
    [state.activation, state.reaction].some((stint) => stint && stint.orders < 0) && 'orders are negative',
    state.sides.some(({ stock }) => Object.values(stock).some((count) => count < 0)) && 'a stock is negative',
    agenda.length === 0 && Boolean(unfinished) && 'something is left over between turns',
  ].filter((fault) => typeof fault === 'string');
}

function faultsOf(position: Position): string[] {
  const { ruleset, units, turn, script } = position;
  const misplaced = units
    .filter(isPresent)
    .flatMap((unit) => [
      ...ruleset.flawsOf(unit).map(({ message }) => `${unit.key}: ${message}`),
      ...[ruleset.objectionTo(position, unit, unit.at) ?? []].flat().map((message) => `${unit.key}: ${message}`),
    ]);
  return [
    ...misplaced,
    ...(turn > script.lastTurn ? ['the last turn is past'] : []),
    ...(ruleset.id === 'zones' ? faultsOfZones(position as ZonePosition) : []),
  ];
}

/** All that a player could be shown at a decision: the prompt, the offers, some cards, refusals and odds. */
function phrasesAt({ decision, answers }: Match): Phrase[] {
  if (!decision) return [];
  const { view, step, actions } = decision;
  const { presenter } = view.ruleset;
  const whim = whimOf(decision, answers.length);
  const unit = view.units[answers.length % view.units.length];
  const shown = unit && isPresent(unit) && !isFaceDown(unit);
  const facts = shown ? [...presenter.unitCard(view, unit), ...presenter.groundCard(view, unit.at)] : [];
  const wrong = [...VERBS.keys(), 'activate', 'react'].flatMap((verb) => [
    { ...whim, verb },
    { verb, unit: whim.unit, target: unit?.id, to: unit?.at, path: [unit?.at ?? 0] },
  ]);
  const odds = answers.length % 5 === 0 ? oddsOf(decision, whim) : null;
  return [
    choiceOf(decision).prompt(view, step),
    ...[whim, ...actions.slice(-3)].map((action) => presenter.caption(view, action).label),
    ...facts.flatMap(({ label, value }) => [label, value]),
    ...wrong.flatMap((action) => refusalOf(decision, action) ?? []),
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
  const faults = new Set<string>();
  const read = (line: string) => /\[[\w-]+\.[\w.-]+\]|undefined|NaN/.test(line) && faults.add(`no words: ${line}`);

  match.onStep = () => {
    for (const fault of faultsOf(position)) faults.add(`after answer ${match.answers.length}: ${fault}`);
  };
  while (match.awaited && faults.size === 0) {
    for (const phrase of phrasesAt(match)) read(words.say(phrase));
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

describe('random battles keep the invariants after every step, and have words for everything', () => {
  it(
    'on the kitchen sink, which uses every verb',
    () => {
      if (!sink) throw new Error('There is no kitchen sink');
      const used = new Set(range(Math.max(30, Math.ceil(BATTLES / 2))).flatMap((seed) => fight(sink.scenario, seed)));
      const verbs = Object.keys(sink.scenario.setup.ruleset.texts.en).filter((key) => key.startsWith('verb.'));
      expect([...used].map((verb) => `verb.${verb}`).sort()).toEqual(verbs.sort());
    },
    NO_TIME_LIMIT,
  );

  for (const { id, scenario } of shipped) {
    const seeds = range(Math.max(2, Math.ceil(BATTLES / 2 / shipped.length)));
    it(`on ${id}`, () => expect(seeds.flatMap((seed) => fight(scenario, seed))).not.toEqual([]), NO_TIME_LIMIT);
  }
});

import { Problems } from '../../src/board/problems.ts';
import { Battle } from '../../src/engine/battle.ts';
import { advance, answer } from '../../src/engine/course.ts';
import { luckFrom, stir } from '../../src/engine/dice/chance.ts';
import { SeededDice } from '../../src/engine/dice/dice.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { outlookOf } from '../../src/opponent/forecast/forecast.ts';
import { guessAt } from '../../src/opponent/guesses.ts';
import { DEFAULT_BUDGET, PLAYERS } from '../../src/opponent/players.ts';
import { think } from '../../src/opponent/search.ts';
import { playOut } from '../../src/opponent/simulation.ts';
import { findFile, loadScenario } from '../../src/scenario/library.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { quantile, ratesOf, WARM_UP } from './timing.ts';

// An action is a choice that had more than one answer, as on the command line.

const { random, scripted } = PLAYERS;
const PLAYOUT = 50;

const setupOf = (id: string) => loadScenario(findFile(id)).setup;

const actionsIn = (setup, player, seed) => playOut(setup, [PLAYERS[player], PLAYERS[player]], seed).actions;

export function play({ id, player }) {
  const setup = setupOf(id);
  return ratesOf((seed) => ({ actions: actionsIn(setup, player, seed), games: 1 }));
}

/** Ten units a side assault each other over 30 x 20 hexes with some cover, in so many copies side by side. */
function sideBySide(ruleset: string, copies: number) {
  const cover = (column, row) => ['wo', 'fi'][stir(column % 30, row) % 10] ?? '..';
  const line = (length, item) => Array.from({ length }, (_, index) => item(index));
  const force = (id, row) => ({
    id,
    name: id,
    units: line(10 * copies, (file) => ({
      id: `${id}-${file}`,
      at: `${3 * file + 1},${row}`,
      plan: { do: 'assault', at: `${3 * file + 1},${19 - row}` },
    })),
  });
  const terrain = line(20, (row) => line(30 * copies, (column) => cover(column, row)).join(' '));
  const map = { orientation: 'flat', shifted: 'odd', terrain };
  const sides = [force('north', 4), force('south', 15)];
  const source = { format: 'sandtable-scenario', version: 1, ruleset, title: 'Copies', turns: 6, map, sides };
  return readScenario(source, new Problems()).setup;
}

/** Microseconds an action, for one copy and for ten. Each battle has a new map, so neither starts with anything worked out. */
export function costsAtScale({ ruleset, player }) {
  const costWith = (copies: number, forMs: number) => {
    let [ms, actions] = [0, 0];
    for (let seed = 0; ms < forMs; seed++) {
      const [setup, start] = [sideBySide(ruleset, copies), performance.now()];
      actions += actionsIn(setup, player, seed);
      ms += performance.now() - start;
    }
    return (1000 * ms) / actions;
  };
  costWith(1, WARM_UP);
  return { one: costWith(1, 1000), ten: costWith(10, 1000) };
}

/** Those of some scripted battles. */
function decisionsOf(setup, games: number) {
  const decisions = [];
  const noting = (decision, seed) => {
    decisions.push(decision);
    return scripted(decision, seed);
  };
  for (let seed = 0; seed < games; seed++) playOut(setup, [noting, noting], seed);
  return decisions;
}

/** As the baseline's are: a guess at the position, fifty actions at random, and a score. Shorter ones count for their share. */
export function randomPlayouts({ id }) {
  const decisions = decisionsOf(setupOf(id), 3);
  return ratesOf((seed) => {
    let decision = decisions[seed % decisions.length];
    const guess = guessAt(decision, (matter, below) => stir(seed, matter) % below);
    const battle = new Battle(guess, new SeededDice({ luck: luckFrom(seed) }), null);
    let actions = 0;
    for (; decision && actions < PLAYOUT; decision = advance(battle))
      answer(battle, decision, random(decision, stir(seed, actions++)));
    outlookOf(guess);
    return { playouts: actions / PLAYOUT };
  });
}

/** The same battles, with a count of the real choices that are answered in them. */
function counting(setup, count: () => void) {
  const open = new WeakSet();
  const counted = (rule) => ({
    ...rule,
    actions(view, step) {
      const actions = rule.actions(view, step);
      if (actions.length > 1) for (const action of actions) open.add(action);
      return actions;
    },
    answer(battle, step, action) {
      if (open.has(action)) count();
      rule.answer(battle, step, action);
    },
  });
  const steps = Object.entries(setup.ruleset.steps).map(([kind, rule]) => [kind, rule.answer ? counted(rule) : rule]);
  return { ...setup, ruleset: { ...setup.ruleset, steps: Object.fromEntries(steps) } };
}

/** The search's own, which follow the scripted tactics, counted in fifties of actions. The counting is not timed. */
export async function searchPlayouts({ id }) {
  const thinkThrough = (decisions) => {
    for (const [seed, decision] of decisions.entries()) think(decision, seed, DEFAULT_BUDGET);
    return { battles: 1 };
  };
  const { battles } = await ratesOf(() => thinkThrough(decisionsOf(setupOf(id), 1)));
  let actions = 0;
  const decisions = decisionsOf(
    counting(setupOf(id), () => actions++),
    1,
  );
  actions = 0;
  thinkThrough(decisions);
  return { playouts: (battles * actions) / PLAYOUT };
}

/** A player points at a few of the attacks on offer at each decision. Nothing is warmed up, since the app is not. */
export function previews({ ids }) {
  const times = [];
  let estimates = 0;
  const pointing = (decision, seed) => {
    const { view, actions } = decision;
    const attacks =
      view.turn === 0 ? [] : actions.filter((one) => view.ruleset.presenter.atStake(view, one).length > 0);
    for (const action of attacks
      .sort((a, b) => stir(seed, actions.indexOf(a)) - stir(seed, actions.indexOf(b)))
      .slice(0, 4)) {
      const start = performance.now();
      estimates += Number(!oddsOf(decision, action).exact);
      times.push(performance.now() - start);
    }
    return scripted(decision, seed);
  };
  for (const setup of ids.map(setupOf)) for (const seed of [1, 2]) playOut(setup, [pointing, pointing], seed);
  return { count: times.length, estimates, late: quantile(times, 0.99), longest: Math.max(...times) };
}

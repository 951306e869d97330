import { createRequire } from 'node:module';
import { ratesOf } from './timing.ts';

// The baseline: a toy on boardgame.io. Twelve units a side, on 20 x 14 bare hexes, take turns to move or to fire. It has no
// terrain, no secrets and no events, and its reach is a table, so what is timed is that engine's own work.

const [COLUMNS, ROWS, FORCE, TURNS] = [20, 14, 12, 40];
const [MOVE, RANGE, STRENGTH] = [3, 5, 4];
const PLAYOUT = { iterations: 100, playoutDepth: 50 };

const HEXES = Array.from({ length: COLUMNS * ROWS }, (_, hex) => {
  const row = Math.floor(hex / COLUMNS);
  return { q: (hex % COLUMNS) - Math.floor(row / 2), r: row };
});

function distance(from, to) {
  const q = HEXES[from].q - HEXES[to].q;
  const r = HEXES[from].r - HEXES[to].r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

const REACH = HEXES.map((_, from) => [...HEXES.keys()].filter((to) => distance(from, to) <= MOVE));

function choicesIn({ units, active }) {
  const { side, hex } = units[active];
  const [choices, taken] = [[{}], new Set()];
  units.forEach((other, target) => {
    if (other.strength <= 0) return;
    taken.add(other.hex);
    if (other.side !== side && distance(hex, other.hex) <= RANGE) choices.push({ target });
  });
  for (const to of REACH[hex]) if (!taken.has(to)) choices.push({ to });
  return choices;
}

/** The first of a side's units from some place in the list that still stands; -1 if none does. */
function nextOf(units, side, from = side * FORCE) {
  for (let id = from; id < (side + 1) * FORCE; id++) if (units[id].strength > 0) return id;
  return -1;
}

function act({ G: state, random, events }, { to, target }) {
  if (to !== undefined) state.units[state.active].hex = to;
  if (target !== undefined) state.units[target].strength -= random.D6(3).filter((face) => face >= 5).length;
  state.active = nextOf(state.units, state.turn % 2, state.active + 1);
  if (state.active >= 0) return;
  state.active = nextOf(state.units, ++state.turn % 2);
  if (state.active >= 0 && state.turn < TURNS) events.endTurn();
}

const lineOf = (side, column) =>
  Array.from({ length: FORCE }, (_, rank) => ({ side, hex: (rank + 1) * COLUMNS + column, strength: STRENGTH }));

const game = {
  setup: () => ({ turn: 0, active: 0, units: [...lineOf(0, 6), ...lineOf(1, 13)] }),
  moves: { act },
  endIf: ({ G: { active, turn } }) => (active < 0 || turn >= TURNS ? { draw: true } : undefined),
};

/** Outside production it checks every state for being plain data, which would flatter us. */
function library(part: string) {
  process.env.NODE_ENV = 'production';
  return createRequire(import.meta.url)(`boardgame.io/${part}`);
}

export function toyPlay() {
  const { Client } = library('client');
  return ratesOf(() => {
    const client = Client({ game, numPlayers: 2, debug: false });
    let actions = 0;
    client.start();
    for (let state = client.getState(); !state.ctx.gameover; state = client.getState(), actions++) {
      const choices = choicesIn(state.G);
      client.moves.act(choices[Math.floor(Math.random() * choices.length)]);
    }
    client.stop();
    return { actions, games: 1 };
  });
}

export function toySearch() {
  const [{ MCTSBot }, { InitializeGame }] = [library('ai'), library('internal')];
  const enumerate = (state) => choicesIn(state).map((choice) => ({ move: 'act', args: [choice] }));
  return ratesOf(async () => {
    await new MCTSBot({ game, enumerate, ...PLAYOUT }).play(InitializeGame({ game, numPlayers: 2 }), '0');
    return { playouts: PLAYOUT.iterations };
  });
}

import { z } from 'zod';
import type { Side } from '../../../board/basics.ts';
import { Board } from '../../../board/board.ts';
import { codeOf, OBSTACLES, TERRAINS } from '../../../board/map.ts';
import { unknownWord } from '../../../board/problems.ts';
import { groundOf } from '../../../board/read-map.ts';
import type { Action } from '../../../engine/actions.ts';
import { type Exercise, Impossible, proceduresOf, type Rules } from '../../../engine/calculator.ts';
import { startPosition } from '../../../engine/course.ts';
import { asMessage } from '../../../engine/fields.ts';
import { BLANK_SCRIPT, NO_PLAN } from '../../../engine/script.ts';
import { unitFrom } from '../../../engine/units.ts';
import { flawsOf, type Group, traitsSchema } from '../group.ts';
import { goOf, orderRefusal, VERBS } from '../orders.ts';
import { TOP_SCORE } from '../rolls.ts';
import { newStint, type ZoneBattle, type ZonePosition, type Zones } from '../state.ts';

const GROUND_WORDS = [...TERRAINS, 'road', 'track', ...OBSTACLES];

/** One zone, written "terrain+road+obstacle". */
function readPatch(written: string, complain: (message: string) => void) {
  const parts = written.split('+').map((part) => part.trim().toLowerCase());
  for (const part of parts)
    if (!GROUND_WORDS.includes(part)) complain(asMessage(unknownWord('ground', part, GROUND_WORDS)));
  const terrains = TERRAINS.filter((terrain) => parts.includes(terrain));
  if (terrains.length > 1) complain(`A zone has one terrain, not ${terrains.join(' and ')}.`);
  return {
    terrain: terrains[0] ?? 'open',
    road: parts.includes('road') || parts.includes('track'),
    obstacles: OBSTACLES.filter((kind) => parts.includes(kind)),
  };
}
export type Patch = ReturnType<typeof readPatch>;
export const OPEN_GROUND: Patch = { terrain: 'open', road: false, obstacles: [] };

export const patch = z
  .string()
  .transform((written, context) => readPatch(written, (message) => context.addIssue(message)))
  .prefault('open');

/** Zones in a row, with commas between them. */
export const patches = z
  .string()
  .transform((written, context) =>
    written.split(',').map((one) => readPatch(one, (message) => context.addIssue(message))),
  )
  .refine((row) => row.length >= 2 && row.length <= 100, 'Give from 2 to 100 zones, the start first.');

export type Figurant = Partial<z.input<typeof traitsSchema>> & {
  name: string;
  side: Side;
  at: number;
  hidden?: boolean;
};

/**
 * A position with one zone for each patch, in a row and numbered from 0, and the groups numbered as they are given.
 * Traps are side 1's. Below the row lies water, into which runs a road that joins no neighbour.
 */
export function stage(rules: Rules<Zones>, row: readonly Patch[], groups: readonly Figurant[]): ZonePosition {
  const ground = groundOf({
    orientation: 'pointy',
    shifted: 'odd',
    terrain: [row.map(({ terrain }) => codeOf(terrain)).join(' '), row.map(() => codeOf('water')).join(' ')],
    roads: row.flatMap(({ road }, at) =>
      road ? [{ kind: 'road', path: `${at},0 ${row[at + 1]?.road ? `${at + 1},0` : `${at},1`}` }] : [],
    ),
  });
  const obstacles = row.flatMap(({ obstacles: kinds }, hex) =>
    kinds.map((kind) => ({ kind, hex, side: kind === 'traps' ? (1 as const) : null, secret: false })),
  );
  const board = new Board(ground, 'zones');
  const position = startPosition<Zones>(
    { ...rules, board, script: BLANK_SCRIPT, sides: [{}, {}], recruits: [], obstacles },
    0,
  );
  position.units = groups.map(({ name, side, at, hidden = false, ...fields }, id) => {
    const recruit = { key: name, name, side, spaces: [at], hidden, dummy: false, worth: 1, plan: NO_PLAN };
    return unitFrom(rules.ruleset, { ...recruit, traits: traitsSchema.parse(fields) }, id) as Group;
  });
  const flaw = position.units.flatMap(flawsOf).find(({ field }) => field === 'armoured');
  if (flaw) throw new Impossible(flaw.cause);
  return position;
}

/** Gives group 0 all the orders that it could have, and says why it still could not take the action. */
export function objectionToOrder(position: ZonePosition, action: Omit<Action, 'unit'>): string | null {
  position.state.activation = newStint(0, 'activation', TOP_SCORE);
  return orderRefusal(goOf(position, 0), { ...action, unit: 0 });
}

/** An exercise in which group 0 takes an action. */
export function ordered(
  position: ZonePosition,
  action: Omit<Action, 'unit'>,
  verdict: Exercise<Zones>['verdict'],
): Exercise<Zones> {
  const refusal = objectionToOrder(position, action);
  if (refusal) throw new Impossible({ key: refusal });
  const begin = (battle: ZoneBattle) =>
    VERBS.get(action.verb)?.perform(battle, goOf(battle.position, 0).group, { ...action, unit: 0 });
  return { position, begin, verdict };
}

export const procedure = proceduresOf<Zones>();

import type { z } from 'zod';
import type { Side } from '../../../board/basics.ts';
import { Board } from '../../../board/board.ts';
import { inEveryLanguage } from '../../../board/dictionary.ts';
import { codeOf } from '../../../board/map.ts';
import { groundOf } from '../../../board/read-map.ts';
import type { Action } from '../../../engine/actions.ts';
import { type Exercise, Impossible, proceduresOf, type Rules } from '../../../engine/calculator/calculator.ts';
import type { Sequel } from '../../../engine/calculator/layout.ts';
import { startPosition } from '../../../engine/course.ts';
import { BLANK_SCRIPT, NO_PLAN } from '../../../engine/script/script.ts';
import { unitFrom } from '../../../engine/units.ts';
import { hasRoom } from '../ground.ts';
import { flawsOf, type Group, traitsSchema } from '../group.ts';
import { kit } from '../kit.ts';
import { goOf, orderRefusal, VERBS } from '../orders.ts';
import { objectionTo } from '../placing.ts';
import { TOP_SCORE } from '../rolls.ts';
import { newStint, type ZoneBattle, type ZonePosition, type Zones } from '../state.ts';
import { GROUND, groundUnder, type Patch } from './ground.ts';

/** Its name is `role.ROLE`, and its number if it has one. */
export type Figurant = Partial<z.input<typeof traitsSchema>> & {
  role: string;
  number?: number;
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
    edges: row.flatMap(({ edge }, at) => (edge && at > 0 ? [{ kind: edge, between: `${at - 1},0/${at},0` }] : [])),
  });
  const obstacles = row.flatMap(({ obstacles: kinds }, hex) =>
    kinds.map((kind) => ({ kind, hex, side: kind === 'traps' ? (1 as const) : null, secret: false })),
  );
  const board = new Board(ground, 'zones');
  const position = startPosition<Zones>(
    { ...rules, board, script: BLANK_SCRIPT, sides: [{}, {}], recruits: [], obstacles },
    0,
  );
  position.units = groups.map(({ role, number, side, at, hidden = false, ...fields }, id) => {
    const name = inEveryLanguage(rules.ruleset.texts, `role.${role}`, number ? ` ${number}` : '');
    const recruit = { key: String(id), name, side, spaces: [at], hidden, dummy: false, worth: 1, plan: NO_PLAN };
    return unitFrom(rules.ruleset, { ...recruit, traits: traitsSchema.parse(fields) }, id) as Group;
  });
  for (const group of position.units) {
    const flaw = flawsOf(group).find(({ field }) => field === 'armoured')?.cause;
    const objection = flaw ?? (hasRoom(position, group, group.at) ? null : objectionTo(position, group, group.at));
    if (objection) throw new Impossible(objection);
  }
  return position;
}

/** Gives group 0 all the orders that it could have, and says why it still could not take the action. */
export function objectionToOrder(position: ZonePosition, action: Omit<Action, 'unit'>): string | null {
  position.state.activation = newStint(0, 'activation', TOP_SCORE);
  return orderRefusal(goOf(position, 0), { ...action, unit: 0 });
}

/** The fall-backs that survival tests have left to be made. */
export const fallBacksOf = ({ units }: ZonePosition): Sequel[] =>
  units
    .filter(({ fallBack }) => fallBack !== 'no')
    .map(({ id, fallBack }) => ({
      procedure: 'fall-back',
      units: [id],
      proviso: fallBack === 'may' ? 'sequel.mayStand' : undefined,
    }));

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
  return { position, begin, verdict, sequels: fallBacksOf };
}

export const procedure = proceduresOf<Zones>(
  (position, { state, prone, hidden, at }) => ({ state, prone, ambush: hidden, ground: groundUnder(position, at) }),
  { ...kit.notes, ground: GROUND },
);

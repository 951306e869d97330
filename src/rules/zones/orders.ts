import { type Action, actionOf } from '../../engine/actions.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { isPassenger } from '../../engine/toolbox/passengers.ts';
import { adjust } from './adjust.ts';
import { ambush, detect, infiltrate } from './ambush.ts';
import { bribe } from './bribe.ts';
import { charge } from './charge.ts';
import { fire } from './fire.ts';
import { crawl, exit, move, prone } from './moves.ts';
import { rally } from './rally.ts';
import { clear, lay } from './sap.ts';
import { stintOf, type ZonePosition, type ZoneSteps } from './state.ts';
import { disembark, embark } from './transport.ts';
import type { Constraint, Go, Verb } from './verb.ts';

export const VERBS: ReadonlyMap<string, Verb> = new Map(
  Object.entries({
    ...{ move, fire, charge, rally, prone, crawl },
    ...{ ambush, infiltrate, detect, adjust, bribe, clear, lay },
    ...{ embark, disembark, exit },
  }),
);

export function goOf(position: ZonePosition, unit: number): Go {
  const stint = stintOf(position, unit);
  if (!stint) throw new Error(`Group ${unit} has no orders to spend`);
  return { position, group: unitOf(position, unit), stint };
}

function constraintAgainst({ despite }: Verb, { group, stint }: Go): Constraint | null {
  if (stint.kind !== 'activation' && !despite.includes(stint.kind)) return stint.kind;
  if (group.dummy && !despite.includes('dummy')) return 'dummy';
  if (isPassenger(group) && !despite.includes('passenger')) return 'passenger';
  return group.state === 'shocked' && !despite.includes('shocked') ? 'shocked' : null;
}

function barred(go: Go, verb: Verb): string | null {
  const { position, stint } = go;
  const constraint = constraintAgainst(verb, go);
  if (constraint) return `refusal.${constraint}`;
  const moves = stint.kind === 'reaction' ? 1 : position.tables.limit.moves.value;
  if (verb.uses === 'move' && stint.moves >= moves) return 'refusal.moves';
  if (verb.uses === 'shot' && stint.fired) return 'refusal.fired';
  return verb.barred?.(go) ?? null;
}

const refused = (go: Go, verb: Verb, action: Action): string | null =>
  verb.cost(go, action) > go.stint.orders ? 'refusal.orders' : (verb.refusal?.(go, action) ?? null);

/** The key of the reason why a group cannot spend its orders so. */
export function orderRefusal(go: Go, action: Action): string | null {
  const verb = VERBS.get(action.verb);
  if (!verb || action.unit !== go.group.id) return 'refusal.notNow';
  if (action.to !== undefined && !go.position.board.isSpace(action.to)) return 'refusal.path';
  return barred(go, verb) ?? refused(go, verb, action) ?? verb.pathRefusal?.(go, action) ?? null;
}

/** Every legal way to spend an order on one verb. */
export function waysTo(go: Go, name: string): Action[] {
  const verb = VERBS.get(name);
  if (!verb || barred(go, verb)) return [];
  const actions: Action[] = [];
  for (const aim of verb.candidates(go)) {
    const action = actionOf(name, go.group.id, aim);
    if (!refused(go, verb, action)) actions.push(action);
  }
  return actions;
}

export const orderSteps: ZoneSteps<'resume' | 'orders' | 'afterAction'> = {
  resume: {
    outsideOdds: true,
    run(battle, { unit }) {
      const { group, stint } = goOf(battle.position, unit);
      if (isPresent(group) && !stint.halted && stint.orders > 0)
        battle.next({ kind: 'orders', side: group.side, unit });
    },
  },

  orders: {
    prompt(view, { unit }) {
      const go = goOf(view, unit);
      const { kind, orders } = go.stint;
      const may = (...names: string[]) => names.some((name) => waysTo(go, name).length > 0);
      const [moves, attacks] = [may('move'), may('fire', 'charge', 'adjust')];
      const onMap = moves ? (attacks ? 'both' : 'move') : attacks ? 'attack' : 'nothing';
      return { key: `prompt.${kind}`, unit, values: { orders, onMap } };
    },
    actions(view, { unit }) {
      const go = goOf(view, unit);
      const actions: Action[] = [];
      for (const name of VERBS.keys()) for (const action of waysTo(go, name)) actions.push(action);
      actions.push({ verb: 'end', unit });
      return actions;
    },
    refusal(view, { unit }, action) {
      const key = orderRefusal(goOf(view, unit), action);
      return key === null ? null : { key };
    },
    answer(battle, { unit }, action) {
      const verb = VERBS.get(action.verb);
      if (!verb) return;
      const go = goOf(battle.position, unit);
      const { stint } = go;
      stint.orders -= verb.cost(go, action);
      if (verb.uses === 'move') stint.moves++;
      if (verb.uses === 'shot') stint.fired = true;
      if (verb.uses !== 'everything') battle.next({ kind: 'afterAction', unit });
      verb.perform(battle, go.group, action);
    },
  },

  afterAction: {
    outsideOdds: true,
    run(battle, { unit }) {
      battle.next({ kind: 'resume', unit });
      if (!battle.position.state.reaction) battle.next({ kind: 'watch', moving: false, charging: false });
    },
  },
};

import { otherSide, SIDES, type Side } from '../../board/basics.ts';
import { D6, SUMMED } from '../../engine/dice/dice.ts';
import { isPresent } from '../../engine/position.ts';
import { HOLD, isBroken, orderOf, setOrder } from './brigade.ts';
import { type Field, type Fight, type Steps, unitCalled } from './state.ts';
import { allowanceOf, type Body, hasHadItsMove, isCommander, isRouted, isTroops, NEW_TURN } from './unit.ts';

export function beginTurn(battle: Fight): void {
  const { state, script } = battle.position;
  state.phase = 'orders';
  state.initiative = null;
  battle.next(
    { kind: 'giveOrders', side: script.first },
    { kind: 'giveOrders', side: otherSide(script.first) },
    { kind: 'showOrders' },
    { kind: 'ordersStand' },
    { kind: 'charges' },
    { kind: 'chargesOver' },
    { kind: 'initiative' },
    { kind: 'settle' },
    { kind: 'firefight' },
    { kind: 'fireOver' },
    { kind: 'recovery' },
    { kind: 'wipe' },
  );
}

/** Why a Charge order lapses into Hold. */
function lapseOf(position: Field, unit: Body): 'target' | 'broken' | 'beaten' | null {
  const order = orderOf(position, unit);
  const target = unitCalled(position, order.target);
  if (order.kind !== 'charge') return null;
  if (!target || isRouted(target)) return 'target';
  return isBroken(position, unit) ? 'broken' : unit.beaten ? 'beaten' : null;
}

/** A brigadier leaves with the last of his units, and a divisional commander with the last of his side's. */
function isLeftAlone({ units }: Field, commander: Body): boolean {
  const command = units.filter((unit) =>
    commander.type === 'brigadier' ? unit.commander === commander.key : unit.side === commander.side && isTroops(unit),
  );
  return command.length > 0 && !command.some(isPresent);
}

/** The side with the initiative goes second. */
const inOrder = ({ state: { initiative } }: Field): Side[] => (initiative === 0 ? [1, 0] : [0, 1]);

const endOfPhase = { run() {} };

export const turnSteps: Steps<'ordersStand' | 'chargesOver' | 'initiative' | 'firefight' | 'fireOver' | 'wipe'> = {
  ordersStand: endOfPhase,
  fireOver: endOfPhase,

  chargesOver: {
    run({ position }, { aside }) {
      if (aside) return;
      position.state.phase = 'moves';
      for (const unit of position.units)
        unit.paces = hasHadItsMove(unit) ? 0 : allowanceOf(position.tables, unit).value;
    },
  },

  initiative: {
    run(battle) {
      const { position, log } = battle;
      log?.add({ type: 'action', key: 'act.initiative' });
      const [first, second] = SIDES.map((side) =>
        battle.roll({ key: 'roll.initiative', side, die: D6, dice: [position.tables.dice.initiative], ...SUMMED }),
      );
      if (first === second) {
        log?.add({ type: 'effect', key: 'effect.rollAgain' });
        battle.next({ kind: 'initiative' });
        return;
      }
      const winner = Number(first) > Number(second) ? 0 : 1;
      position.state.initiative = winner;
      log?.add({ type: 'effect', key: 'effect.initiative', side: winner });
      battle.next(
        ...inOrder(position).flatMap((side) => [
          { kind: 'manoeuvre' as const, side, unit: null, whole: false },
          { kind: 'movesOver' as const, side },
        ]),
      );
    },
  },

  firefight: {
    run(battle) {
      battle.position.state.phase = 'fire';
      battle.next(...inOrder(battle.position).map((side) => ({ kind: 'aim' as const, side })));
    },
  },

  wipe: {
    run({ position, log }) {
      const present = position.units.filter(isPresent);
      for (const commander of present.filter((unit) => isCommander(unit) && isLeftAlone(position, unit))) {
        log?.add({ type: 'message', key: 'event.withdrawn', unit: commander.id, at: commander.at });
        commander.fate = 'withdrawn';
      }
      for (const unit of present) {
        const why = lapseOf(position, unit);
        // A unit that follows its brigade has no line of its own, unless it alone is concerned.
        if (why && !isRouted(unit) && (unit.order !== null || why === 'beaten'))
          log?.add({ type: 'action', key: 'act.lapse', unit: unit.id, at: unit.at, values: { why }, origin: 'house' });
      }
      const orders = present.map((unit) => ({
        unit,
        order: lapseOf(position, unit) ? HOLD : orderOf(position, unit),
      }));
      for (const rank of [({ type }: Body) => type === 'brigadier', isTroops]) {
        for (const { unit, order } of orders) if (rank(unit)) setOrder(position, unit, order);
      }
      for (const unit of position.units) Object.assign(unit, NEW_TURN, { stayedPut: !unit.moved });
    },
  },
};

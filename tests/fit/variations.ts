import { stir } from '../../src/engine/dice/chance.ts';

/**
 * One in so many: sides that have no plans, objectives that start as nobody's, battles for one or two of the objectives
 * alone, units that stay away, and battles from which most do.
 */
const ONE_IN = { planless: 3, unheld: 4, narrow: 3, absent: 12, sparse: 3 };

/** Draws whole numbers from 0, each below the limit that it is given. */
export function lotsFrom(seed: number) {
  let drawn = 0;
  return (below: number) => stir(seed, drawn++, below) % below;
}

/** Plans and triggers may name the objectives that are left out, so they go too. */
function narrowed({ victory, plans, ...script }, lot) {
  const objectives = victory.objectives.slice(lot(victory.objectives.length)).slice(0, 1 + lot(2));
  return { ...script, plans: plans.map((own) => own.map(() => [])), triggers: [], victory: { ...victory, objectives } };
}

/** A shorter or longer battle, so that the networks learn the game and not the scenario. */
export function varied({ script, ...setup }, lot) {
  const lastTurn = Math.max(2, script.lastTurn + 1 - lot(1 + Math.floor(script.lastTurn * 0.6)));
  const plans = script.plans.map((own) => (lot(ONE_IN.planless) === 0 ? own.map(() => []) : own));
  const objectives = script.victory.objectives.map((one) =>
    lot(ONE_IN.unheld) === 0 ? { ...one, firstHolder: null } : one,
  );
  const whole = { ...script, lastTurn, plans, victory: { ...script.victory, objectives } };
  return { ...setup, script: lot(ONE_IN.narrow) === 0 ? narrowed(whole, lot) : whole };
}

/** Says of each unit in turn whether it stays away. */
export const absences = (lot) => (lot(ONE_IN.sparse) === 0 ? () => lot(4) > 0 : () => lot(ONE_IN.absent) === 0);

import { item, otherSide, type Pair, SIDES, type Side } from '../../board/basics.ts';
import { both, Problems, quoted, type Remark, remark } from '../../board/problems.ts';
import type { Setup } from '../../engine/course.ts';
import type { Unit } from '../../engine/position.ts';
import { asChangedBy } from '../../engine/script/alternatives.ts';
import type { Alternative } from '../../engine/script/script.ts';
import type { ScenarioFile } from '../schema.ts';
import { batchesOf, type Fault, musterOf, standUp } from './forces.ts';
import { type Names, rosterOf } from './names.ts';
import type { ScriptWriter } from './script-writer.ts';

/** A side's alternatives, each with the units that it changes described afresh. */
export function alternativesOf(
  file: ScenarioFile,
  side: Side,
  names: Names,
  writer: ScriptWriter,
  problems: Problems,
): Alternative[] {
  const roster = new Map(rosterOf(file, problems).map(({ unit }) => [unit.id, unit]));
  return file.sides[side].alternatives.map(({ name, weight, units }, index) => {
    const list = problems.at('sides', side, 'alternatives', index, 'units');
    if (!units.some(({ at, plan, set = {} }) => at !== undefined || plan || Object.keys(set).length > 0))
      list.warn(remark('flaw.alternative.empty'));
    const recruits = units.flatMap(({ id, at, plan, set }, order) => {
      const here = list.at(order);
      const unit = names.isUnitOf(id, side, here.at('id')) && roster.get(id);
      if (units.findIndex((other) => other.id === id) < order)
        here.at('id').error(remark('flaw.alternative.twice', { word: quoted(id) }));
      if (!unit) return [];
      // A plan that it keeps has been checked where it was written.
      if (!plan && at !== undefined) names.spaces(at, here.at('at'));
      const changed = { ...unit, ...set, at: at ?? unit.at, plan: plan ?? unit.plan };
      return [writer.recruit(changed, side, plan ? here : new Problems())];
    });
    return { name, weight, recruits };
  });
}

/** One of the ways in which a side may start. */
interface Variant {
  side: Side;
  /** Among the side's alternatives; -1 for its main set-up. */
  index: number;
  alternative: Alternative | null;
}

const nameOf = ({ unit, field, cause }: Fault) => JSON.stringify([unit.key, field, cause]);

/**
 * Sets each alternative up by itself, and together with each way of the enemy's that takes some of the same places.
 * The main set-ups must be sound. Gives each side's starting units, in every place that they may have.
 */
export function checkAlternatives(setup: Setup, problems: Problems): Pair<Unit[]> {
  const batches = batchesOf(setup);
  const starts: Pair<Unit[]> = [[], []];
  const tryOut = (variants: Variant[], count = batches.length) => {
    const changed = batches.map((batch) =>
      batch.map((recruit) => variants.reduce((made, { alternative }) => asChangedBy(alternative, made), recruit)),
    );
    const muster = musterOf(setup, changed.flat());
    const stood = changed.slice(0, count).map((batch, index) => {
      const own = batch.filter((recruit) => variants.some(({ side }) => side === recruit.side));
      return standUp(setup, own, muster, index > 0);
    });
    const { units } = item(stood, 0);
    for (const unit of units) starts[unit.side].push(unit);
    return { units, faults: stood.flatMap(({ faults }) => faults) };
  };

  const tried = SIDES.map((side) => {
    const variants = [null, ...setup.script.alternatives[side]].map((alternative, order) => {
      const variant = { side, index: order - 1, alternative };
      return { ...variant, ...tryOut([variant]) };
    });
    const usual = new Set(item(variants, 0).faults.map(nameOf));
    for (const variant of variants) {
      for (const fault of variant.faults.filter((one) => !usual.has(nameOf(one))))
        blame(setup, variant, fault, variant.units, problems);
    }
    return variants.filter(({ faults }) => faults.every(({ doubt }) => doubt));
  });

  for (const one of item(tried, 0)) {
    const taken = new Set(one.units.map(({ at }) => at));
    for (const other of item(tried, 1).filter(({ units }) => units.some(({ at }) => taken.has(at)))) {
      const pair = [one, other];
      const { units, faults } = tryOut(pair, 1);
      for (const fault of faults.filter(({ field }) => field === 'at')) {
        const culprit = pair.findLast((variant) => changeBehind(variant, fault, units) >= 0) ?? other;
        const against = item(pair, otherSide(culprit.side)).index + 1;
        const cause = both(fault.cause, remark('flaw.alternative.against', { against }));
        blame(setup, culprit, { ...fault, cause }, units, problems);
      }
    }
  }
  return starts;
}

/** The index of the change to the unit at fault, or else to a unit that has taken its place; or -1. */
function changeBehind({ alternative }: Variant, { unit, field }: Fault, units: readonly Unit[]): number {
  const indexOf = ({ key }: Unit) => alternative?.recruits.findIndex((recruit) => recruit.key === key) ?? -1;
  const suspects = [unit, ...units.filter(({ at }) => field === 'at' && at === unit.at)];
  return suspects.map(indexOf).find((index) => index >= 0) ?? -1;
}

function blame(setup: Setup, variant: Variant, fault: Fault, units: readonly Unit[], problems: Problems): void {
  const { unit, field, doubt } = fault;
  const change = changeBehind(variant, fault, units);
  const within =
    change < 0 ? [] : ['units', change, ...(field === 'at' || field === 'plan' ? [field] : ['set', field])];
  const cause: Remark =
    variant.alternative?.recruits[change]?.key === unit.key
      ? fault.cause
      : remark('flaw.alternative.upsets', { word: quoted(unit.key), cause: fault.cause });
  const here = problems.at('sides', variant.side, 'alternatives', variant.index, ...within);
  here.on(setup.board.grid, unit.at)[doubt ? 'warn' : 'error'](cause);
}

import type { Pair, Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { type Problems, remark } from '../../board/problems.ts';
import {
  type Condition,
  type Effect,
  NO_PLAN,
  type Plan,
  type Recruit,
  type Selection,
  type Stage,
} from '../../engine/script/script.ts';
import type { EffectFile, UnitFile } from '../schema.ts';
import type { ConditionFile, StageFile } from '../script-schema.ts';
import type { Names } from './names.ts';

const NOBODY_NAMED = remark('flaw.nobody');

/** Turns a file's units, plans, conditions and effects into the engine's, collecting the plans as it goes. */
export class ScriptWriter {
  readonly plans: Pair<Plan[]> = [[], []];
  /** The draws so far in each side's plans, and in the triggers. */
  private readonly lots: [number, number, number] = [0, 0, 0];

  constructor(
    private readonly names: Names,
    private readonly lastTurn: number,
  ) {}

  recruit(unit: UnitFile, side: Side, problems: Problems): Recruit {
    const { id, name, symbol, picture, at, hidden, dummy, worth, plan, ...traits } = unit;
    const spaces = this.names.spaces(at, problems.at('at'));
    return {
      key: id,
      side,
      name: name ?? id,
      spaces,
      hidden: hidden || dummy,
      dummy,
      worth: dummy ? 0 : worth,
      plan: this.plan(plan, side, spaces, problems.at('plan')),
      traits,
    };
  }

  /** `planner` is the side whose plan holds it, if any. There, a condition that names nobody is about the plan's unit. */
  condition(file: ConditionFile, planner: Side | null, problems: Problems): Condition {
    const { names } = this;
    const who = (named: { side?: string; units?: string[] }) => {
      const selection = this.selection(named, problems);
      if (!selection && planner === null) problems.error(NOBODY_NAMED);
      return selection;
    };
    const unfinished = (field: string): Condition => {
      problems.at(field).warn(remark(`doubt.no.${field}`));
      return { is: 'any', of: [] };
    };
    switch (file.is) {
      case 'turn':
        if (file.from > this.lastTurn) problems.at('from').warn(remark('flaw.tooLate', { last: this.lastTurn }));
        return file;
      case 'present':
        return { is: file.is, who: who(file), spaces: names.spaces(file.in, problems.at('in')), count: file.count };
      case 'lost':
      case 'exited':
      case 'shaken':
        return { is: file.is, who: who(file), count: file.count };
      case 'near':
        return { is: file.is, who: who(file), within: file.within };
      case 'held':
        if (file.objective === '') return unfinished('objective');
        return {
          is: file.is,
          objective: names.objective(file.objective, problems.at('objective')),
          side: names.side(file.side, problems.at('side')),
        };
      case 'fired':
        if (file.trigger === '') return unfinished('trigger');
        return { is: file.is, trigger: names.trigger(file.trigger, problems.at('trigger')) };
      case 'chance': {
        // Each owner has its own run of numbers, so that a side's draws tell nothing of the other's plans.
        const owner = planner ?? 2;
        return { ...file, lot: owner + this.lots.length * this.lots[owner]++ };
      }
      case 'all':
      case 'any':
        return {
          is: file.is,
          of: file.of.map((part, index) => this.condition(part, planner, problems.at('of', index))),
        };
      case 'not':
        return { is: file.is, of: this.condition(file.of, planner, problems.at('of')) };
    }
  }

  effect(file: EffectFile, problems: Problems): Effect {
    const { names } = this;
    const who = (named: { side?: string; units?: string[] }) => {
      const selection = this.selection(named, problems);
      if (!selection) problems.error(NOBODY_NAMED);
      return selection ?? { side: null, keys: [] };
    };
    switch (file.do) {
      case 'reinforce': {
        const side = names.side(file.side, problems.at('side'));
        return {
          do: file.do,
          recruits: file.units.map((unit, index) => this.recruit(unit, side, problems.at('units', index))),
        };
      }
      case 'message':
        return { ...file, side: names.optionalSide(file.side, problems.at('side')) };
      case 'plan': {
        const selection = who(file);
        const side = selection.side ?? names.sideOfUnits(selection.keys ?? [], problems.at('units'));
        const plan = this.plan(file.plan, side, [], problems.at('plan'));
        return { do: file.do, who: selection, plan };
      }
      case 'reveal':
      case 'withdraw':
        return { do: file.do, who: who(file) };
      case 'change':
        return {
          do: file.do,
          who: who(file),
          traits: Object.fromEntries(Object.entries(file.set).filter(([, value]) => value !== undefined)),
        };
      case 'bombard':
        return { do: file.do, spaces: names.spaces(file.at, problems.at('at')), strength: file.strength };
      case 'sight':
        return { ...file, turns: file.turns ?? null };
      case 'smoke':
        return { do: file.do, spaces: names.spaces(file.at, problems.at('at')), turns: file.turns ?? null };
      case 'terrain':
        return {
          do: file.do,
          spaces: names.spaces(file.at, problems.at('at')),
          to: file.to,
          cutsRoads: file.cutsRoads,
        };
      case 'score':
        return { ...file, side: names.side(file.side, problems.at('side')) };
      case 'end':
        return { ...file, winner: names.optionalSide(file.winner, problems.at('winner')) };
    }
  }

  private selection(named: { side?: string; units?: string[]; count?: number }, problems: Problems): Selection | null {
    const { units, count = 1 } = named;
    if (units?.length === 0) problems.at('units').warn(remark('doubt.noUnits'));
    else if (units && units.length < count) problems.at('count').warn(remark('doubt.tooFew', { count: units.length }));
    return this.names.selection(named, problems);
  }

  private plan(stages: StageFile[], side: Side, home: Space[], problems: Problems): number {
    if (stages.length === 0) return NO_PLAN;
    if (stages[0]?.when) problems.at(0, 'when').error(remark('flaw.plan.firstStage'));
    const plan = stages.map((stage, index) => this.stage(stage, side, index === 0 ? home : [], problems.at(index)));
    return this.plans[side].push(plan) - 1;
  }

  /** A unit that starts by holding or lying in ambush does so where it is set up, and returns there if driven off. */
  private stage(file: StageFile, side: Side, home: Space[], problems: Problems): Stage {
    const { names } = this;
    const waypoints = file.via.map((places, index) => names.spaces(places, problems.at('via', index)));
    if (file.at !== undefined) waypoints.push(names.spaces(file.at, problems.at('at')));
    const atStart = waypoints.length === 0 && home.length > 0 && (file.do === 'hold' || file.do === 'ambush');
    if (atStart) waypoints.push(home);
    if (file.do === 'support' && file.units.length === 0) problems.error(remark('flaw.plan.support'));
    if (file.do === 'advance' && waypoints.length === 0) problems.error(remark('flaw.plan.advance'));
    return {
      posture: file.do,
      waypoints,
      atStart,
      wards: names.unitKeys(file.units, side, problems.at('units')),
      within: file.within,
      when: file.when ? this.condition(file.when, side, problems.at('when')) : null,
    };
  }
}

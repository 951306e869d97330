import { SIDES } from '../board/basics.ts';
import { Board } from '../board/board.ts';
import type { Obstacle } from '../board/pieces.ts';
import { readPlaces } from '../board/places.ts';
import { both, type Problems, remark } from '../board/problems.ts';
import { readMap } from '../board/read-map.ts';
import { type Setup, startPosition } from '../engine/course.ts';
import { checkHouseRules, compileTables } from '../engine/figures.ts';
import type { Flaw, Ruleset } from '../engine/ruleset.ts';
import type { Victory } from '../engine/script.ts';
import { unitFrom } from '../engine/units.ts';
import { exitsFor } from '../engine/victory.ts';
import { Names, rosterOf } from './names.ts';
import { MOST_UNITS, type ScenarioFile } from './schema.ts';
import { ScriptWriter } from './script-writer.ts';

/** Resolves every name of a well-shaped scenario and checks its sense. Undefined after an error. */
export function compile(file: ScenarioFile, ruleset: Ruleset, problems: Problems): Setup | undefined {
  const roster = rosterOf(file, problems);
  if (roster.length > MOST_UNITS)
    problems.at('sides').error(remark('flaw.tooManyUnits', { count: roster.length, limit: MOST_UNITS }));
  checkHouseRules(ruleset.tables, file.houseRules, problems.at('houseRules'));
  const ground = roster.length > MOST_UNITS ? null : readMap(file.map, problems.at('map'));
  if (!ground) return undefined;

  const board = new Board(ground, ruleset.scale);
  const names = new Names(file, board, problems);
  const writer = new ScriptWriter(names, file.turns);
  const sideFields = ({ id, name, colour, briefing, units, ...fields }: ScenarioFile['sides'][0]) => fields;
  const setup: Setup = {
    ruleset,
    board,
    tables: compileTables(ruleset.tables, file.houseRules),
    sides: [sideFields(file.sides[0]), sideFields(file.sides[1])],
    recruits: SIDES.flatMap((side) =>
      file.sides[side].units.map((unit, index) =>
        writer.recruit(unit, side, problems.at('sides', side, 'units', index)),
      ),
    ),
    obstacles: obstaclesOf(file, board, names, problems.at('map', 'obstacles')),
    script: {
      lastTurn: file.turns,
      first: names.optionalSide(file.first, problems.at('first')) ?? 0,
      victory: victoryOf(file, board, names, problems.at('victory')),
      triggers: file.triggers.map(({ id, when, effects }, index) => {
        const here = problems.at('triggers', index);
        return {
          id,
          when: writer.condition(when, null, here.at('when')),
          effects: effects.map((effect, order) => writer.effect(effect, here.at('effects', order))),
        };
      }),
      plans: writer.plans,
    },
  };
  if (!problems.hasErrors) checkForces(file, setup, problems);
  return problems.hasErrors ? undefined : setup;
}

function obstaclesOf(file: ScenarioFile, board: Board, names: Names, problems: Problems): Obstacle[] {
  return (file.map.obstacles ?? []).flatMap(({ kind, at, side: owner }, index) => {
    const here = problems.at(index);
    const side = names.optionalSide(owner, here.at('side'));
    const secret = kind === 'traps';
    if (secret && side === null) here.error(remark('flaw.traps.noSide'));
    if (!secret && side !== null) here.at('side').error(remark('flaw.traps.only'));
    return readPlaces(board.ground, at, here.at('at')).map((hex) => ({ kind, hex, side, secret }));
  });
}

function victoryOf({ victory }: ScenarioFile, board: Board, names: Names, problems: Problems): Victory {
  const { margins } = victory;
  if (margins.marginal > margins.clear || margins.clear > margins.decisive) {
    problems.at('margins').error(remark('flaw.margins'));
  }
  return {
    objectives: victory.objectives.map(({ id, name, at, points, heldBy }, index) => {
      const here = problems.at('objectives', index);
      const spaces = names.spaces(at, here.at('at'));
      return {
        name: name ?? board.name(spaces[0] ?? -1) ?? id,
        spaces,
        points: names.perSide(points, here.at('points')),
        firstHolder: names.optionalSide(heldBy, here.at('heldBy')),
      };
    }),
    exits: victory.exits.map(({ name, side: owner, at, points, units }, index) => {
      const here = problems.at('exits', index);
      const side = names.side(owner, here.at('side'));
      const keys = units ? names.unitKeys(units, side, here.at('units')) : null;
      return { name, side, points, keys, spaces: names.spaces(at, here.at('at')) };
    }),
    losses: names.perSide(victory.losses, problems.at('losses')),
    headStart: names.perSide(victory.headStart, problems.at('headStart')),
    margins,
  };
}

function report(flaws: readonly Flaw[], problems: Problems): void {
  for (const { field, cause, doubt } of flaws) problems.at(field)[doubt ? 'warn' : 'error'](cause);
}

/** Sets the starting forces up, as a battle would, and each batch of reinforcements by itself on the empty map. */
function checkForces(file: ScenarioFile, setup: Setup, problems: Problems): void {
  const { ruleset, script, board } = setup;
  const entries = new Map(rosterOf(file, problems).map((entry) => [entry.unit.id, entry.problems]));
  const arrivals = script.triggers.flatMap(({ effects }) => effects.filter((effect) => effect.do === 'reinforce'));
  const batches = [setup.recruits, ...arrivals.map((effect) => effect.recruits)];
  const empty = () => startPosition({ ...setup, recruits: [] }, 0);
  const muster = { ...empty(), units: batches.flat().map((recruit, id) => unitFrom(ruleset, recruit, id)) };
  for (const recruits of batches) {
    const position = empty();
    for (const recruit of recruits) {
      const unit = unitFrom(ruleset, recruit, position.units.length);
      const here = (entries.get(recruit.key) ?? problems).on(board.grid, unit.at);
      report(ruleset.flawsOf(unit, muster), here);
      if (unit.hidden && !ruleset.faceDown) here.at(unit.dummy ? 'dummy' : 'hidden').error(remark('flaw.noHiding'));
      const at = recruit.spaces.find((space) => ruleset.objectionTo(position, unit, space) === null);
      const objection = at === undefined ? ruleset.objectionTo(position, unit, unit.at) : null;
      const fitsElsewhere = () => board.spaces.some((space) => ruleset.objectionTo(position, unit, space) === null);
      if (objection && (recruits === setup.recruits || !fitsElsewhere())) here.at('at').error(objection);
      else if (objection) here.at('at').warn(both(objection, remark('flaw.arrivesNear')));
      position.units.push({ ...unit, at: at ?? unit.at });
      const leaves = script.plans[unit.side][unit.plan]?.some(({ posture }) => posture === 'exit');
      if (leaves && exitsFor(position, unit).length === 0) here.at('plan').warn(remark('flaw.plan.noExit'));
    }
  }
  for (const side of SIDES) {
    report(
      ruleset.flawsOfSide?.(side, { ...muster, units: muster.units.slice(0, setup.recruits.length) }) ?? [],
      problems.at('sides', side),
    );
    const fields = (recruits: Setup['recruits']) => recruits.some((recruit) => recruit.side === side);
    if (!fields(setup.recruits) && !arrivals.some(({ recruits }) => fields(recruits))) {
      problems.at('sides', side).warn(remark('flaw.noUnits'));
    }
  }
}

import { SIDES } from '../../board/basics.ts';
import { Board } from '../../board/board.ts';
import type { Obstacle } from '../../board/pieces.ts';
import { readPlaces } from '../../board/places.ts';
import { type Problem, type Problems, remark } from '../../board/problems.ts';
import { readMap } from '../../board/read-map.ts';
import type { Setup } from '../../engine/course.ts';
import { checkHouseRules, compileTables } from '../../engine/figures.ts';
import type { Flaw, Ruleset } from '../../engine/ruleset.ts';
import type { Recruit, Victory } from '../../engine/script/script.ts';
import { checkDoubts } from '../doubts/index.ts';
import { checkPictures } from '../pictures.ts';
import type { ScenarioFile, SideFile } from '../schema.ts';
import { alternativesOf, checkAlternatives } from './alternatives.ts';
import { areasOf, checkAreas } from './deployment.ts';
import { batchesOf, musterOf, standUp } from './forces.ts';
import { checkKeys, Names, rosterOf } from './names.ts';
import { ScriptWriter } from './script-writer.ts';

/** Resolves every name of a well-shaped scenario and checks its sense. Undefined after an error. */
export function compile(file: ScenarioFile, ruleset: Ruleset, problems: Problems): Setup | undefined {
  checkHouseRules(ruleset.tables, file.houseRules, problems.at('houseRules'));
  checkPictures(file, problems);
  checkKeys(file.map.names, problems.at('map', 'names'));
  const ground = readMap(file.map, problems.at('map'));
  if (!ground) return undefined;

  const board = new Board(ground, ruleset.scale);
  const names = new Names(file, board, problems);
  const writer = new ScriptWriter(names, file.turns);
  const sideFields = ({ id, name, colour, briefing, deployment, units, alternatives, ...fields }: SideFile) => fields;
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
      deployment: [areasOf(file, 0, names, problems), areasOf(file, 1, names, problems)],
      alternatives: [
        alternativesOf(file, 0, names, writer, problems),
        alternativesOf(file, 1, names, writer, problems),
      ],
      plans: writer.plans,
    },
  };
  const sound = !problems.found.some(misleads) && checkForces(file, setup, problems);
  checkDoubts(file, setup, sound, problems);
  if (!problems.hasErrors && file.sides.some((side) => side.deployment.length + side.alternatives.length > 0))
    checkAreas(file, setup, checkAlternatives(setup, problems), problems);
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
      if (units?.length === 0) here.at('units').warn(remark('doubt.noUnits'));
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

/** An error after which sound units could seem to be at fault. */
const misleads = ({ severity, path }: Problem): boolean =>
  severity === 'error' &&
  (path.includes('houseRules') || path.includes('roads') || ['id', 'side'].includes(String(path.at(-1))));

/**
 * Sets the starting forces up, as a battle would, and each batch of reinforcements by itself on the empty map. A unit
 * with no place is left out, with those that name it. True if every unit can stand.
 */
function checkForces(file: ScenarioFile, setup: Setup, problems: Problems): boolean {
  const { ruleset, board } = setup;
  const entries = new Map(rosterOf(file, problems).map((entry) => [entry.unit.id, entry.problems]));
  const batches = batchesOf(setup);
  const muster = musterOf(setup, batches.flat());
  const placeless = new Set(batches.flat().flatMap(({ key, spaces }) => (spaces.length > 0 ? [] : key)));
  const hasPlace = ({ key, traits }: Recruit) => ![key, ...Object.values(traits)].some((name) => placeless.has(name));
  const faults = batches.flatMap((batch, index) => standUp(setup, batch.filter(hasPlace), muster, index > 0).faults);
  for (const fault of faults) report([fault], (entries.get(fault.unit.key) ?? problems).on(board.grid, fault.unit.at));
  if (placeless.size > 0) return false;
  for (const side of SIDES) {
    report(
      ruleset.flawsOfSide?.(side, { ...muster, units: muster.units.slice(0, setup.recruits.length) }) ?? [],
      problems.at('sides', side),
    );
    if (!muster.units.some((unit) => unit.side === side)) problems.at('sides', side).warn(remark('flaw.noUnits'));
  }
  return faults.every(({ doubt }) => doubt);
}

import type { Space } from '../../board/board.ts';
import { readPlaces, words } from '../../board/places.ts';
import { type Problems, quoted, remark } from '../../board/problems.ts';
import { type Action, type Decision, sameAim } from '../../engine/actions.ts';
import type { Position, Unit } from '../../engine/position.ts';

// A move is written VERB [UNIT] [at TARGET] [to PLACE] [OPTION=VALUE ...], with units by their ids.

const GRAMMAR = /^(\S+)(?: (?!at |to )([^\s=]+))?(?: at (\S+))?(?: to (\S+))?((?: [^\s=]+=\S+)*)$/;

export const verbOf = (move: string): string | undefined => words(move)[0];

export function unitCalled({ units }: Position, id: string, problems: Problems): Unit | undefined {
  const unit = units.find(({ key }) => key === id);
  const known = units.map(({ key }) => key);
  if (!unit) problems.unknown('unit', id, known);
  return unit;
}

export const placeCalled = ({ board }: Position, place: string, problems: Problems): Space | undefined =>
  board.spacesOf(readPlaces(board.ground, place, problems))[0];

/** As much of an action as is written. Undefined after an error. */
export function readMove(position: Position, move: string, problems: Problems): Action | undefined {
  const [, verb, unit, target, place, options = ''] = GRAMMAR.exec(words(move).join(' ')) ?? [];
  if (verb === undefined) return void problems.error(remark('lesson.grammar', { move: quoted(move) }));
  const settings = words(options).map((pair) => {
    const [name, value = ''] = pair.split('=');
    return [name, /^-?\d+$/.test(value) ? Number(value) : value];
  });
  const action = {
    verb,
    ...(unit && { unit: unitCalled(position, unit, problems)?.id }),
    ...(target && { target: unitCalled(position, target, problems)?.id }),
    ...(place && { to: placeCalled(position, place, problems) }),
    ...(settings.length > 0 && { options: Object.fromEntries(settings) }),
  };
  return problems.hasErrors ? undefined : action;
}

/** The legal actions that have all that is written. An option that an action lacks counts as 0. */
export const actionsLike = ({ actions }: Decision, written: Action): Action[] =>
  actions.filter(
    (action) =>
      (['verb', 'unit', 'target', 'to'] as const).every((part) => (written[part] ?? action[part]) === action[part]) &&
      Object.entries(written.options ?? {}).every(([name, value]) => (action.options?.[name] ?? 0) === value),
  );

/** The one legal action that is meant, if there is just one. */
export function actionMeant(decision: Decision, written: Action): Action | undefined {
  const like = actionsLike(decision, written);
  return like.length === 1 ? like[0] : like.find((action) => sameAim(action, written));
}

/** An action as a lesson would write it. */
export function moveText({ units, board }: Position, { verb, unit, target, to, options = {} }: Action): string {
  const zone = [...board.ground.zones].find(([, hexes]) => to !== undefined && hexes.includes(to))?.[0];
  return [
    verb,
    unit !== undefined && units[unit]?.key,
    target !== undefined && `at ${units[target]?.key}`,
    to !== undefined && `to ${(board.scale === 'zones' && zone) || board.grid.label(to)}`,
    ...Object.entries(options).map(([name, value]) => `${name}=${value}`),
  ]
    .filter(Boolean)
    .join(' ');
}

import { inLanguage, item, LANGUAGES, type Side, type Text } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { type Bearing, type Corner, cornerNames, offsetOf, shifted } from '../../board/facing.ts';
import { type Hex, NOWHERE } from '../../board/grid.ts';
import type { Field } from '../forms/forms.ts';
import type { EffectFile } from '../schema.ts';
import { appendAt, type Draft, freshKey, rewrite, setAt } from './draft.ts';
import { placesOf, spacesIn } from './reading.ts';
import { type DraftUnit, type Enrolled, enrolledAs, rosterIn } from './roster.ts';

// `fields` are always those that the ruleset adds to a unit.

const idsIn = (draft: Draft) => rosterIn(draft).map(({ unit }) => unit.id);
const carrierField = (fields: readonly Field[]) => fields.find(({ names }) => names?.role === 'carrier')?.name;

/** "Squad", or else "Squad 2", and so on: the first that no unit has, so that the log tells them apart. */
function freshName(draft: Draft, name: Text): Text {
  const used = new Set(rosterIn(draft).map(({ unit }) => inLanguage(unit.name ?? '', 'en')));
  const numbered = (text: string, number: number) => (number < 2 ? text : `${text.replace(/ \d+$/, '')} ${number}`);
  let number = 1;
  while (used.has(numbered(inLanguage(name, 'en'), number))) number++;
  if (typeof name === 'string') return numbered(name, number);
  return Object.fromEntries(
    LANGUAGES.flatMap((tongue) => (name[tongue] ? [[tongue, numbered(name[tongue], number)]] : [])),
  );
}

const copyOf = (draft: Draft, unit: DraftUnit): DraftUnit => ({
  ...unit,
  id: freshKey(unit.id, idsIn(draft)),
  ...(unit.name && { name: freshName(draft, unit.name) }),
});

/** Adds a unit like this one to a side's starting force, as its last. */
export const withUnit = (draft: Draft, side: Side, unit: DraftUnit, at: string): Draft =>
  appendAt(draft, ['sides', side, 'units'], { ...copyOf(draft, unit), at });

/**
 * Adds a twin of a unit, last in the same list. It may set up and leave wherever the unit may, and triggers act on it
 * alike; but no condition counts it that names the unit.
 */
export function reinforced(draft: Draft, id: string, at: string): Draft {
  const found = enrolledAs(draft, id);
  if (!found) return draft;
  const twin = { ...copyOf(draft, found.unit), at };
  const included = rewrite(draft, (value, path) => {
    const isOrder = path[0] === 'triggers' && path.at(-3) === 'effects';
    const isLeave = ['deployment', 'exits'].includes(String(path.at(-3)));
    const isList = path.at(-1) === 'units' && (isOrder || isLeave) && Array.isArray(value);
    return isList && value.includes(id) ? [...value, twin.id] : value;
  });
  return appendAt(included, found.path.slice(0, -1), twin);
}

export const changeUnits = (draft: Draft, ids: readonly string[], change: (unit: DraftUnit) => DraftUnit): Draft =>
  rosterIn(draft).reduce((so, { unit, path }) => (ids.includes(unit.id) ? setAt(so, path, change(unit)) : so), draft);

/** Takes a unit out of its list, and puts it last in that of a side or of a trigger's reinforcements. */
function relisted(draft: Draft, { unit, path }: Enrolled, side: Side, trigger: number | null): Draft {
  const without = setAt(draft, path, undefined);
  if (trigger === null) return appendAt(without, ['sides', side, 'units'], unit);
  const { id } = draft.sides[side];
  const effects = ['triggers', trigger, 'effects'];
  const index = item(draft.triggers, trigger).effects.findIndex((one) => one.do === 'reinforce' && one.side === id);
  if (index >= 0) return appendAt(without, [...effects, index, 'units'], unit);
  return appendAt(without, effects, { do: 'reinforce', side: id, units: [unit] });
}

/** Puts each passenger where its carrier is, and after it in the same list, so that they are set down in that order. */
export function seated(draft: Draft, fields: readonly Field[]): Draft {
  const field = carrierField(fields);
  const riders = rosterIn(draft).filter(({ unit }) => field !== undefined && typeof unit[field] === 'string');
  return riders.reduce((so, { unit }) => {
    const [rider, carrier] = [enrolledAs(so, unit.id), enrolledAs(so, String(unit[field ?? '']))];
    if (!rider || carrier?.side !== rider.side) return so;
    const aboard = setAt(so, [...rider.path, 'at'], carrier.unit.at);
    const follows = rider.trigger === carrier.trigger && rosterIn(so).indexOf(rider) >= rosterIn(so).indexOf(carrier);
    return follows
      ? aboard
      : relisted(aboard, { ...rider, unit: { ...unit, at: carrier.unit.at } }, rider.side, carrier.trigger);
  }, draft);
}

/** Has units start on the map, or come with a trigger; with `side`, they go over to that side. */
export function reassigned(draft: Draft, ids: readonly string[], to: { side?: Side; trigger?: number | null }): Draft {
  return ids.reduce((so, id) => {
    const found = enrolledAs(so, id);
    const { side = found?.side ?? 0, trigger = found?.trigger ?? null } = to;
    return !found || (side === found.side && trigger === found.trigger) ? so : relisted(so, found, side, trigger);
  }, draft);
}

export const withoutEmptyBatches = (draft: Draft): Draft =>
  rewrite(draft, (value, path) => {
    const effect = path[0] === 'triggers' && path.at(-2) === 'effects' && (value as EffectFile);
    return effect && effect.do === 'reinforce' && effect.units.length === 0 ? undefined : value;
  });

/**
 * Moves units together, each from the space that it stands in and as far as from one hex to another. Passengers go with
 * their carrier, or get off if they go alone. Nothing moves if one would leave the map.
 */
export function movedUnits(
  draft: Draft,
  board: Board,
  stands: ReadonlyMap<string, Space>,
  [from, to]: [Hex, Hex],
  fields: readonly Field[],
): Draft {
  if (to === NOWHERE) return draft;
  const offset = offsetOf(board.grid, from, to);
  const goals = new Map([...stands].map(([id, at]) => [id, board.spaceOf(shifted(board.grid, at, offset))]));
  if ([...goals.values()].includes(NOWHERE) || [...goals].every(([id, at]) => stands.get(id) === at)) return draft;
  const field = carrierField(fields);
  const moved = changeUnits(draft, [...goals.keys()], (unit) => ({
    ...unit,
    at: placesOf(board, [goals.get(unit.id) ?? NOWHERE]),
    ...(field !== undefined && !goals.has(String(unit[field])) && { [field]: null }),
  }));
  return seated(moved, fields);
}

/** `facings` are the ways that the units face now, as indices into `names`. */
export function turnedUnits(
  draft: Draft,
  { grid }: Board,
  facings: ReadonlyMap<string, Corner>,
  steps: number,
  field: string,
  names = cornerNames(grid),
): Draft {
  return changeUnits(draft, [...facings.keys()], (unit) => {
    const given = names.indexOf(unit[field] as Bearing);
    const now = given < 0 ? (facings.get(unit.id) ?? 0) : given;
    return { ...unit, [field]: names.at((now + steps) % names.length) };
  });
}

/** Copies units, in their shape, into the nearest empty spaces. Those that named each other name each other's copies. */
export function duplicated(draft: Draft, board: Board, ids: readonly string[], fields: readonly Field[]): Draft {
  const standOf = ({ unit }: Enrolled) => spacesIn(board, unit.at).slice(0, 1);
  const twins = new Map<string, string>();
  const originals = rosterIn(draft).filter(({ unit }) => ids.includes(unit.id));
  const aside = wayAside(board, originals.flatMap(standOf), new Set(rosterIn(draft).flatMap(standOf)));
  const copied = originals.reduce((so, original) => {
    const { unit, path } = original;
    const copy = { ...copyOf(so, unit), at: placesOf(board, standOf(original).map(aside)) };
    twins.set(unit.id, copy.id);
    return appendAt(so, path.slice(0, -1), copy);
  }, draft);
  const relinked = (unit: DraftUnit) =>
    rewrite(unit, (value, path) => {
      const role = fields.find(({ name }) => path.length === 1 && name === path[0])?.names?.role;
      if (!role && path.at(-2) !== 'units') return value;
      return twins.get(String(value)) ?? (role === 'carrier' ? null : value);
    });
  return seated(changeUnits(copied, [...twins.values()], relinked), fields);
}

/** The shortest move that takes each of some spaces to dry ground that is not taken; or none, if there is no such move. */
function wayAside(board: Board, spaces: readonly Space[], taken: ReadonlySet<Space>): (space: Space) => Space {
  const { grid } = board;
  const isFree = (space: Space) => space !== NOWHERE && !taken.has(space) && board.terrain(space) !== 'water';
  const nearby = new Set(spaces.slice(0, 1));
  for (const goal of nearby) {
    const move = (space: Space) => board.spaceOf(shifted(grid, space, offsetOf(grid, item(spaces, 0), goal)));
    if (spaces.every((space) => isFree(move(space)))) return move;
    for (const { to } of board.links(goal)) nearby.add(to);
  }
  return (space) => space;
}

/** The editor tells units apart by their ids, which a file may give twice. The first keeps its own. */
export function withDistinctIds(draft: Draft): Draft {
  const seen = new Set<string>();
  return rosterIn(draft).reduce((so, { unit: { id }, path }) => {
    const isTwin = seen.has(id);
    seen.add(id);
    return isTwin ? setAt(so, [...path, 'id'], freshKey(id, idsIn(so))) : so;
  }, draft);
}

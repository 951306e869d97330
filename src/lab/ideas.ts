import { cached, item, otherSide, type Side } from '../board/basics.ts';
import type { Path } from '../board/problems.ts';
import { type Setup, startPosition } from '../engine/course.ts';
import { distanceToEnemy } from '../engine/position.ts';
import { unitFrom } from '../engine/units.ts';
import { batchesOf } from '../scenario/compile/forces.ts';
import type { Draft } from '../scenario/edit/draft.ts';
import { placesOf } from '../scenario/edit/reading.ts';
import { type Enrolled, isLike, rosterIn } from '../scenario/edit/roster.ts';
import { MOST_NAMED, type Tweak } from '../scenario/edit/tweaks.ts';
import type { Field } from '../scenario/forms/forms.ts';
import { type ConditionFile, MOST_TURNS } from '../scenario/script-schema.ts';

/** A scenario that one side wins too often. */
export interface Imbalance {
  draft: Draft;
  setup: Setup;
  fields: readonly Field[];
  favoured: Side;
}

/** One change, and any other ways of making it in case the checks refuse the first. */
export type Idea = Tweak[];

const PLACES_TRIED = 4;

const forceOf = ({ draft }: Imbalance, side: Side) =>
  rosterIn(draft).filter((one) => one.side === side && !one.unit.dummy);

const partyOf = ({ sides }: Draft, members: readonly Enrolled[]) => ({
  units: members.map(({ unit }) => unit.id),
  side: sides[item(members, 0).side].name,
  names: members.map(({ unit }) => unit.name ?? unit.id),
});

function groupsOf<T>(all: readonly T[], likeness: (one: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const one of all) cached(groups, JSON.stringify(likeness(one)), () => []).push(one);
  return [...groups.values()];
}

/** The first of each list, then the second of each, and so on. */
export function inTurn<T>(lists: readonly (readonly T[])[]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, rank) => lists.flatMap((list) => list.slice(rank, rank + 1))).flat();
}

/** One of each kind of unit comes before a second of any. */
const varied = ({ fields }: Imbalance, force: readonly Enrolled[]): Enrolled[] =>
  inTurn(groupsOf(force, ({ unit }) => fields.map(({ name, names, facing }) => !names && !facing && unit[name])));

/** The units that lead or carry no other, and that none is sent against. */
function unattached(imbalance: Imbalance, side: Side): Enrolled[] {
  const links = imbalance.fields.filter(({ names }) => names);
  const named = new Set(rosterIn(imbalance.draft).flatMap(({ unit }) => links.map(({ name }) => unit[name])));
  return varied(imbalance, forceOf(imbalance, side)).filter(({ unit }) => !named.has(unit.id));
}

/** Which side gains by time cannot be told without playing. */
function lengths({ draft: { turns } }: Imbalance): Idea[] {
  const stride = Math.max(2, Math.round(turns / 4));
  return [-1, 1, -stride, stride]
    .map((more) => turns + more)
    .filter((to) => to > turns / 2 && to <= MOST_TURNS)
    .map((to) => [{ do: 'turns', from: turns, to }]);
}

function turnsAwaited(condition: ConditionFile, path: Path = []): { path: Path; from: number }[] {
  if (condition.is === 'turn') return [{ path: [...path, 'from'], from: condition.from }];
  if (condition.is !== 'all' && condition.is !== 'any') return [];
  return condition.of.flatMap((part, index) => turnsAwaited(part, [...path, 'of', index]));
}

function arrivals({ draft, favoured }: Imbalance): Idea[] {
  return [1, 2].flatMap((delay) =>
    draft.triggers.flatMap(({ id, when }, index) => {
      const members = rosterIn(draft).filter(({ trigger, unit }) => trigger === index && !unit.dummy);
      if (new Set(members.map(({ side }) => side)).size !== 1) return [];
      return turnsAwaited(when).flatMap(({ path, from }): Idea[] => {
        const to = from + (item(members, 0).side === favoured ? delay : -delay);
        const tweak = { do: 'arrival', trigger: id, path, from, to, ...partyOf(draft, members) } as const;
        return to >= 1 && to <= draft.turns ? [[tweak]] : [];
      });
    }),
  );
}

function removals(imbalance: Imbalance): Idea[] {
  const { draft, favoured } = imbalance;
  if (forceOf(imbalance, favoured).length < 2) return [];
  return unattached(imbalance, favoured).map((one) => [{ do: 'remove', ...partyOf(draft, [one]) }]);
}

/** A twin stands with its model if there is room, or else near by and as far from the enemy as it can. */
function additions(imbalance: Imbalance): Idea[] {
  const { draft, setup, favoured } = imbalance;
  const { board, ruleset } = setup;
  const start = startPosition(setup, 0);
  const recruits = new Map(batchesOf(setup).flatMap((batch) => batch.map((recruit) => [recruit.key, recruit])));
  return unattached(imbalance, otherSide(favoured)).flatMap((model): Idea[] => {
    const recruit = recruits.get(model.unit.id);
    if (!recruit) return [];
    const twin = unitFrom(ruleset, recruit, start.units.length);
    const around = (space: number) => [space, ...board.links(space).map(({ to }) => to)];
    const safety = (space: number) => Math.min(distanceToEnemy(start, twin.side, space), board.spaces.length);
    const nearby = [...new Set(around(twin.at).flatMap(around))]
      .filter((space) => space !== twin.at && ruleset.objectionTo(start, twin, space) === null)
      .sort((a, b) => board.distance(twin.at, a) - board.distance(twin.at, b) || safety(b) - safety(a));
    const places = [model.unit.at, ...nearby.map((space) => placesOf(board, [space]))].slice(0, PLACES_TRIED);
    return [places.map((at) => ({ do: 'add', at, ...partyOf(draft, [model]) }))];
  });
}

/** From worst to best; none if the field is no ladder. */
function rungsOf(field: Field): (string | number)[] {
  if (field.ladder && field.kind === 'whole')
    return Array.from({ length: field.most - field.least + 1 }, (_, rung) => field.least + rung);
  return field.ladder && field.kind === 'word' ? field.choices : [];
}

/** A rung up or down for all of a side's units that stand on the same one, for a few of them, or for one. */
function promotions(imbalance: Imbalance, side: Side): Idea[] {
  const { draft, fields, favoured } = imbalance;
  const rungs = fields.flatMap((ladder) => {
    const { name: field, for: likeness } = ladder;
    const choices = rungsOf(ladder);
    const force = forceOf(imbalance, side).filter(({ unit }) => isLike(unit, likeness));
    return groupsOf(force, ({ unit }) => unit[field]).map((peers) => {
      const from = item(peers, 0).unit[field] as string | number;
      const to = choices[choices.indexOf(from) + (side === favoured ? -1 : 1)];
      if (to === undefined) return [];
      const several = [peers, peers.slice(0, Math.min(MOST_NAMED, peers.length / 2))].filter(
        ({ length }) => length > 1,
      );
      const parties = [...several, ...varied(imbalance, peers).map((one) => [one])];
      return parties.map((members): Idea => [{ do: 'experience', field, from, to, ...partyOf(draft, members) }]);
    });
  });
  return inTurn(rungs);
}

/** Small changes that may help the other side, in a list for each kind, each with the most telling first. */
export const ideasFor = (imbalance: Imbalance): Idea[][] => [
  lengths(imbalance),
  arrivals(imbalance),
  removals(imbalance),
  additions(imbalance),
  promotions(imbalance, imbalance.favoured),
  promotions(imbalance, otherSide(imbalance.favoured)),
];

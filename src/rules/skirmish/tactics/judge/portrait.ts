import { bySide, gather, item, otherSide, SIDES, type Side } from '../../../../board/basics.ts';
import type { Subject } from '../../../../engine/contracts/tactics.ts';
import type { Field } from '../../state.ts';
import { type Neighbour, signsOfMan } from './figures.ts';
import { menaceOf } from './menace.ts';
import { DASH, Muster } from './muster.ts';
import { inNumbers, nearness } from './scales.ts';
import { settingFor, signsOfClaim, signsOfSide } from './sides.ts';

// How the judge sees a position. None of it names a place or a scenario. After any change in this folder, fit it again.

/** A unit by itself, and then among its neighbours; a claim; a side by itself, and then against the other. */
const KIND = { man: 0, placed: 1, claim: 2, side: 3, matched: 4 };
/** The sorts of tie that each kind has. Where there are two of a name, the side's own comes first. */
const TIE = {
  placed: { self: 0, fire: 1, enemy: 2, friend: 3 },
  claim: { inside: 0, coming: 2 },
  side: { men: 0, claims: 2 },
  matched: { self: 0, enemy: 1 },
};
/** Beyond so many hexes, or moves from an objective, a unit has no tie. */
const LIMIT = { enemy: 9, friend: 5, march: 8 };

function neighboursIn({ position, men }: Muster): Neighbour[][] {
  const menaces = men.map(({ unit }) =>
    men.map(({ unit: other }) => (other.side === unit.side ? 0 : menaceOf(position, unit, other))),
  );
  return men.map(({ unit }, one) =>
    men.map((man, other) => ({
      man,
      gap: position.board.distance(unit.at, man.unit.at),
      incoming: item(item(menaces, other), one),
      outgoing: item(item(menaces, one), other),
    })),
  );
}

function tiesOfMan(side: Side, index: number, neighbours: readonly Neighbour[]): number[] {
  const ties = [TIE.placed.self, index, 1];
  neighbours.forEach(({ man, gap, incoming }, other) => {
    if (incoming > 0) ties.push(TIE.placed.fire, other, incoming);
    if (man.unit.side !== side && gap < LIMIT.enemy) ties.push(TIE.placed.enemy, other, nearness(gap, LIMIT.enemy));
    if (man.unit.side === side && gap < LIMIT.friend && other !== index)
      ties.push(TIE.placed.friend, other, nearness(gap, LIMIT.friend + 1));
  });
  return ties;
}

function tiesOfClaim({ men }: Muster, objective: number, side: Side): number[] {
  const ties: number[] = [];
  men.forEach(({ unit, marches, moves }, index) => {
    const [march, whose, placed] = [item(marches, objective), Number(unit.side !== side), men.length + index];
    if (march === 0) ties.push(TIE.claim.inside + whose, placed, 1);
    else if (march <= Math.min(moves, LIMIT.march))
      ties.push(TIE.claim.coming + whose, placed, march <= DASH ? 0.6 - 0.1 * march : 0.3 / (march - 1));
  });
  return ties;
}

/** They add up to much the same in a large battle as in a small one. */
function tiesOfSide({ position, men, stakes }: Muster, side: Side): number[] {
  const share = 4 / Math.max(6, position.units.length);
  const ties: number[] = [];
  for (const [index, { unit }] of men.entries())
    ties.push(TIE.side.men + Number(unit.side !== side), men.length + index, share);
  let claim = 2 * men.length;
  for (const { points } of position.script.victory.objectives)
    for (const one of SIDES) ties.push(TIE.side.claims + Number(one !== side), claim++, (2 * points[one]) / stakes);
  return ties;
}

export function portray(position: Field): Subject[] {
  const muster = new Muster(position);
  const [settings, neighbours] = [bySide((side) => settingFor(muster, side)), neighboursIn(muster)];
  const men = muster.men.map((man, index) => {
    const { side } = man.unit;
    const friends = item(neighbours, index).filter((other) => other.man.unit.side === side && other.man !== man);
    const enemies = item(neighbours, index).filter((other) => other.man.unit.side !== side);
    return { kind: KIND.man, signs: inNumbers(settings[side], ...signsOfMan(muster, man, friends, enemies)), ties: [] };
  });
  const placed = muster.men.map(({ unit }, index) => ({
    kind: KIND.placed,
    signs: [],
    ties: tiesOfMan(unit.side, index, item(neighbours, index)),
  }));
  const claims = gather(muster.claims.keys(), (objective) =>
    bySide((side) => ({
      kind: KIND.claim,
      signs: inNumbers(settings[side], ...signsOfClaim(muster, objective, side)),
      ties: tiesOfClaim(muster, objective, side),
    })),
  );
  const sides = bySide((side) => ({
    kind: KIND.side,
    signs: inNumbers(settings[side], ...signsOfSide(muster, side)),
    ties: tiesOfSide(muster, side),
  }));
  const first = men.length + placed.length + claims.length;
  const matched = bySide((side) => ({
    kind: KIND.matched,
    signs: [],
    ties: [TIE.matched.self, first + side, 1, TIE.matched.enemy, first + otherSide(side), 1],
  }));
  return [...men, ...placed, ...claims, ...sides, ...matched];
}

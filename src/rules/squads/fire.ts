import { gather, item, SIDES } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { applying, type Figure, sum } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import type { Strength } from '../../engine/script/script.ts';
import { coverOf } from './cover.ts';
import { firepowerOf, type Share, sharesOf, worthOf } from './firepower.ts';
import { directionOf, firersOf } from './groups.ts';
import { eliminate } from './losses.ts';
import { checksFor } from './morale.ts';
import { type Field, type Fight, type Steps, stackIn, unitsWith } from './state.ts';
import { type Code, cellAt, codeAt, columnFor } from './tables.ts';
import { isArmour, type Piece } from './unit.ts';

/** One roll on the fire table. */
export interface Attack {
  readonly key: string;
  readonly unit?: number;
  readonly at: Space;
  readonly firepower: number;
  /** Those that hold for all the victims. */
  readonly modifiers: readonly Figure[];
  /** The first is the one aimed at, whose cover the roll shows. The others read the same dice with their own. */
  readonly victims: readonly { unit: Piece; cover: readonly Figure[] }[];
}

export const isExposedIn = ({ exposed }: Piece, space: Space): boolean => exposed?.includes(space) ?? false;

/** The target; those that went through the hex with it; and whoever of its side is there now. Armour is not hit. */
export function victimsOf({ units }: Field, target: Piece, space: Space): Piece[] {
  const wentWith = (unit: Piece) => target.at !== space && unit.wave === target.wave && isExposedIn(unit, space);
  const isHit = (unit: Piece) => unit.side === target.side && (unit.at === space || wentWith(unit));
  return [target, ...units.filter((unit) => unit !== target && isHit(unit))].filter(
    (unit) => isPresent(unit) && !isArmour(unit),
  );
}

export function attackBy(position: Field, firers: readonly Piece[], target: Piece, at: Space): Attack {
  const froms = [...new Set(firers.map((unit) => unit.at))];
  return {
    key: 'roll.fire',
    unit: firers[0]?.id,
    at,
    firepower: firepowerOf(gather(firers, (unit) => sharesOf(position, unit, at))),
    modifiers: applying(directionOf(firers)),
    victims: victimsOf(position, target, at).map((unit) => ({
      unit,
      cover: coverOf(position, unit, at, froms, isExposedIn(unit, at)),
    })),
  };
}

/** All that is added to the dice against the unit aimed at. */
export const modifiersOf = ({ modifiers, victims }: Attack): Figure[] => [...modifiers, ...item(victims, 0).cover];

/** Throws for an attack, and gives each victim's result. */
export function readTable(battle: Fight, attack: Attack): Code[] {
  const { key, unit, firepower, victims } = attack;
  const { position, log } = battle;
  const { tables } = position;
  const column = columnFor(firepower);
  const shifts = victims.map(({ cover }) => sum(cover) - sum(item(victims, 0).cover));
  const rows = Object.keys(tables.fireTable).map(Number);
  const isLike = (row: number, total: number) =>
    shifts.every((shift) => codeAt(tables, column, row + shift) === codeAt(tables, column, total + shift));
  const most = rows.findLast((row) => codeAt(tables, column, row) !== 'none');
  const needs: Roll['needs'] = most === undefined ? most : { id: 'fire.tells', value: most, origin: 'inferred' };
  const total = battle.roll({
    ...{ key, unit, die: D6, dice: [tables.dice.fire], ...SUMMED },
    ...{ modifiers: modifiersOf(attack), needs, atMost: true },
    tells: (result) => ({ column: String(column), code: codeAt(tables, column, result) }),
    merit: (result) => -Math.min(Math.max(result, 1), (most ?? 0) + 1),
    roughly: (result) => rows.find((row) => isLike(row, result)) ?? result,
  });
  for (const [index, shift] of shifts.entries()) {
    const figure = shifts.indexOf(shift) === index && cellAt(tables, column, total + shift);
    const values = figure && { column, roll: total + shift, code: figure.value, others: String(index > 0) };
    if (values) log?.add({ type: 'effect', key: 'effect.table', unit: item(victims, index).unit.id, figure, values });
  }
  return shifts.map((shift) => codeAt(tables, column, total + shift));
}

/** Makes an attack. Kills fall at once, and the morale checks follow. */
export function strike(battle: Fight, attack: Attack): void {
  const codes = readTable(battle, attack);
  const hit = attack.victims.map(({ unit }, index) => ({ unit, code: item(codes, index) }));
  if (codes.every((code) => code === 'none')) battle.log?.add({ type: 'effect', key: 'effect.missed' });
  for (const { unit } of hit) unit.desperate ||= unit.broken && attack.firepower >= 1;
  battle.next(...checksFor(hit, attack.at));
  eliminate(
    battle,
    hit.filter(({ code }) => code === 'k').map(({ unit }) => unit),
    attack.at,
  );
}

/** Sets out what each weapon adds, and why. */
export function tellFirepower({ log }: Fight, shares: readonly Share[]): void {
  if (!log) return;
  for (const share of shares) {
    const { unit, weapon, factors } = share;
    const values = { weapon: weapon.name, firepower: weapon.firepower, worth: worthOf(share) };
    const figure: Figure = { id: 'firepower.own', value: weapon.firepower, origin: 'inferred' };
    log.add({ type: 'effect', key: 'effect.firepower', unit: unit.id, figure, values });
    for (const factor of factors) {
      const fact = { label: { key: factor.id }, value: { key: 'times', values: { times: factor.value / 100 } } };
      log.add({ type: 'effect', key: 'effect.factor', figure: factor, fact });
    }
  }
}

function gunRoll({ tables }: Field, gun: Piece): Roll {
  const needs = tables.armour.gun;
  const read = (total: number) => Number(total <= needs.value);
  return { key: 'roll.gun', unit: gun.id, die: D6, dice: [tables.dice.gun], ...SUMMED, needs, atMost: true, read };
}

export function bombard(battle: Fight, hexes: readonly Space[], strength: Strength): void {
  battle.next(...hexes.map((at) => ({ kind: 'bombard' as const, at, strength })));
}

/** It falls on both sides, and on nobody as moving. */
export const shellsOn = (position: Field, at: Space, strength: Strength): Attack => ({
  key: 'roll.bombard',
  at,
  firepower: position.tables.bombard[strength].value,
  modifiers: [],
  victims: SIDES.flatMap((side) => stackIn(position, at, side))
    .filter((unit) => !isArmour(unit))
    .map((unit) => ({ unit, cover: coverOf(position, unit, at, [], false) })),
});

export const fireSteps: Steps<'shot' | 'bombard'> = {
  shot: {
    run(battle, { group, at, ...step }) {
      const { position, log } = battle;
      const target = unitOf(position, step.target);
      const firers = firersOf(position, unitsWith(position, group), target, at);
      const [first] = firers;
      if (!first || !isPresent(target)) return;
      const blow = first.type === 'gun' || isArmour(first) ? 'shell' : 'shot';
      for (const { id } of firers.filter(({ type }) => type !== 'leader'))
        log?.add({ type: 'strike', key: 'effect.fires', blow, unit: id, target: target.id, at });
      if (isArmour(target)) {
        if (battle.roll(gunRoll(position, first))) eliminate(battle, [target], at);
      } else {
        if (log)
          tellFirepower(
            battle,
            firers.flatMap((unit) => sharesOf(position, unit, at)),
          );
        strike(battle, attackBy(position, firers, target, at));
      }
      for (const unit of firers) {
        unit.fired = true;
        unit.done ||= position.state.phase === 'prep';
      }
    },
  },

  bombard: {
    run(battle, { at, strength }) {
      const attack = shellsOn(battle.position, at, strength);
      const target = attack.victims[0]?.unit.id;
      if (target === undefined) return;
      battle.log?.add({ type: 'action', key: 'act.bombard', target, at, values: { firepower: attack.firepower } });
      strike(battle, attack);
    },
  },
};

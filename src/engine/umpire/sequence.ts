import type { Battle } from '../battle.ts';
import type { Phrase } from '../events.ts';
import { isPresent, type Unit } from '../position.ts';
import { covers, keepOverrulings, verdictInWords, verdictOn } from './overrulings.ts';
import type { RulingTo } from './rulings.ts';

// Rulings about the course of a turn. There is none while the sides set up.

export function turn({ position, log }: Battle, { turn: to }: RulingTo<'turn'>): Phrase | null {
  const last = position.script.lastTurn;
  if (to < 1 || to > last) return { key: 'umpire.noTurn', values: { last } };
  if (to === position.turn) return { key: 'umpire.noChange' };
  position.turn = to;
  log?.add({ type: 'message', key: 'ruling.turn', values: { turn: to } });
  return null;
}

export function allow({ position, log }: Battle, unit: Unit, { left }: RulingTo<'allow'>): Phrase | null {
  const { allowance } = position.ruleset.umpire;
  if (allowance.of(position, unit) === null) return { key: 'umpire.notActing', unit: unit.id };
  if (left > allowance.most) return { key: 'umpire.tooMuch', values: { most: allowance.most } };
  allowance.set(position, unit, left);
  const fact = { label: { key: 'umpire.allowance' }, value: { key: 'umpire.number', values: { left } } };
  log?.add({ type: 'message', key: 'ruling.allow', unit: unit.id, at: unit.at, fact });
  return null;
}

export function act({ position, log }: Battle, unit: Unit, { way, target: id }: RulingTo<'act'>): Phrase | null {
  const { umpire } = position.ruleset;
  const target = position.units[id ?? -1];
  if (!Object.hasOwn(umpire.ways, way)) return { key: 'umpire.unknown' };
  const fits = umpire.ways[way]?.aimed ? target && isPresent(target) && target.side !== unit.side : id === undefined;
  if (!fits) return { key: 'umpire.noTarget' };
  const fact = { label: { key: `way.${way}` }, value: { key: `way.${way}.is`, ...(target && { target: target.id }) } };
  log?.add({ type: 'message', key: 'ruling.act', unit: unit.id, at: unit.at, fact });
  return umpire.interject(position, unit, way, target);
}

export function overrule({ position, log }: Battle, unit: Unit, ruling: RulingTo<'overrule'>): Phrase | null {
  const { matter, verdict } = ruling;
  const { matters } = position.ruleset.umpire;
  const target = position.units[ruling.target];
  if (!target || !isPresent(target)) return { key: 'umpire.noUnit' };
  if (target.at === unit.at) return { key: 'umpire.samePlace' };
  const known = Object.hasOwn(matters, matter) && (verdict === null || matters[matter]?.includes(verdict));
  if (!known) return { key: 'umpire.unknown' };
  const [from, to, pair] = [unit.at, target.at, { unit: unit.id, target: target.id }];
  if (verdict === null && !verdictOn(position, matter, from, to)) return { key: 'umpire.noChange' };
  keepOverrulings(
    position,
    (one) =>
      !(covers(one, matter, from, to) && [one.unit, one.target].every((id) => id === unit.id || id === target.id)),
  );
  if (verdict !== null) position.overruled = [...(position.overruled ?? []), { ...pair, from, to, matter, verdict }];
  log?.add({ type: 'message', key: 'ruling.overrule', ...pair, at: to, fact: verdictInWords(matter, verdict) });
  return null;
}

import { z } from 'zod';
import { otherSide } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../battle.ts';
import type { Phrase } from '../events.ts';
import { isPresent, type Position, type Unit } from '../position.ts';
import type { Ruleset } from '../ruleset.ts';
import { isStillToSetUp, ridersOf } from '../script/deployment.ts';
import { passWaypoints } from '../script/plans.ts';
import { MOST_UNITS, NO_PLAN } from '../script/script.ts';
import { reveal, unitFrom } from '../units.ts';
import type { RulingTo } from './rulings.ts';

// Rulings about units. Each is made on a copy of the position, so a refusal need put nothing back.

/** Reads a ruling's traits over those that a unit has. A name is that of the field at fault. */
function readTraits({ schemas, umpire }: Ruleset, given: object, unit?: Unit): object | string {
  const marks = unit ? umpire.marks.map((name) => [name, z.boolean()]) : [];
  const shape: z.ZodRawShape = { ...schemas.unit, ...Object.fromEntries(marks) };
  const present = Object.entries(unit ?? {}).filter(([name]) => Object.hasOwn(shape, name));
  const { data, error } = z.strictObject(shape).safeParse({ ...Object.fromEntries(present), ...given });
  const [issue] = error?.issues ?? [];
  return data ?? String(issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0]);
}

const unfit = (field: string): Phrase => ({ key: 'umpire.badField', values: { field } });

function placeRefusal(position: Position, { side }: Pick<Unit, 'side'>, at: Space): Phrase | null {
  if (!position.board.isSpace(at)) return { key: 'umpire.noPlace' };
  // The enemy might not see it there, and set up on top of it.
  const areas = isStillToSetUp(position, otherSide(side)) ? position.script.deployment[otherSide(side)] : [];
  return areas.some(({ spaces }) => spaces.includes(at)) ? { key: 'umpire.enemyArea' } : null;
}

/** Those on the map and those that may yet come. */
const keysIn = ({ units, script }: Position): Set<string> =>
  new Set(
    [
      ...units,
      ...script.triggers.flatMap(({ effects }) =>
        effects.flatMap((one) => (one.do === 'reinforce' ? one.recruits : [])),
      ),
    ].map(({ key }) => key),
  );

/** It takes the next id, so a hidden unit's tells only what the enemy has seen: when its marker came. */
export function add({ position, log }: Battle, { do: _, symbol, at, ...recruit }: RulingTo<'add'>): Phrase | null {
  const { ruleset, units } = position;
  const [taken, traits] = [keysIn(position), readTraits(ruleset, recruit.traits)];
  const hidden = recruit.hidden || recruit.dummy;
  if (typeof traits === 'string') return unfit(traits);
  if (taken.size >= MOST_UNITS) return { key: 'umpire.tooMany', values: { limit: MOST_UNITS } };
  const refusal = (hidden ? hidingRefusal(position, recruit) : null) ?? placeRefusal(position, recruit, at);
  if (refusal) return refusal;
  let key = `umpire-${units.length}`;
  while (taken.has(key)) key += '+';
  const id = units.length;
  units.push(unitFrom(ruleset, { ...recruit, key, hidden, traits, spaces: [at], plan: NO_PLAN }, id));
  log?.addOvert({ type: 'message', key: 'ruling.add', unit: id, at, side: recruit.side });
  return null;
}

/** A side's hidden units are numbered again when it has set up, so until then no line of the log could name one. */
export function hidingRefusal(position: Position, { side }: Pick<Unit, 'side'>): Phrase | null {
  if (!position.ruleset.faceDown) return { key: 'umpire.noHiding' };
  return isStillToSetUp(position, side) ? { key: 'umpire.settingUp' } : null;
}

/** Its riders go with it, and it gets down from whatever it rides on. */
function put({ position, log }: Battle, unit: Unit, at: Space, key: string): Phrase | null {
  const refusal = placeRefusal(position, unit, at);
  if (refusal) return refusal;
  for (const [field, { names }] of Object.entries(position.ruleset.kit.notes)) {
    if (names?.role === 'carrier') Object.assign(unit, { [field]: null });
  }
  for (const one of [unit, ...ridersOf(position, unit)]) {
    one.at = at;
    passWaypoints(position, one);
  }
  log?.addOvert({ type: 'message', key, unit: unit.id, at });
  return null;
}

export const move = (battle: Battle, unit: Unit, { at }: RulingTo<'move'>): Phrase | null =>
  at === unit.at ? { key: 'umpire.noChange' } : put(battle, unit, at, 'ruling.move');

export function restore(battle: Battle, unit: Unit, { at }: RulingTo<'restore'>): Phrase | null {
  if (isPresent(unit)) return { key: 'umpire.onTheMap', unit: unit.id };
  // Its id would say that the marker is a dummy.
  if (unit.dummy) return { key: 'umpire.spentDummy' };
  unit.fate = 'present';
  battle.position.ruleset.umpire.restore(battle.position, unit);
  return put(battle, unit, at, 'ruling.restore');
}

export function face({ position, log }: Battle, unit: Unit, { sixths }: RulingTo<'face'>): Phrase | null {
  const turned = position.ruleset.deployer.turned?.(position, unit, sixths);
  if (!turned) return { key: 'umpire.noFacing', unit: unit.id };
  if (sixths === 0) return { key: 'umpire.noChange' };
  Object.assign(unit, turned);
  log?.addOvert({ type: 'message', key: 'ruling.face', unit: unit.id, at: unit.at });
  return null;
}

export function change({ position, log }: Battle, unit: Unit, ruling: RulingTo<'change'>): Phrase | null {
  const traits = readTraits(position.ruleset, ruling.traits, unit);
  if (typeof traits === 'string') return unfit(traits);
  const was = JSON.stringify(unit);
  Object.assign(unit, traits, { name: ruling.name ?? unit.name });
  if (JSON.stringify(unit) === was) return { key: 'umpire.noChange' };
  log?.add({ type: 'message', key: 'ruling.change', unit: unit.id, at: unit.at });
  return null;
}

/** A loss counts in the score, which is no secret, so a hidden unit is shown first. */
export function remove(battle: Battle, unit: Unit, { fate }: RulingTo<'remove'>): null {
  battle.log?.addOvert({ type: 'message', key: 'ruling.remove', unit: unit.id, at: unit.at, values: { fate } });
  if (fate === 'lost') reveal(battle, unit);
  if (!isPresent(unit)) return null;
  battle.position.ruleset.withdraw(battle, unit);
  unit.fate = fate;
  return null;
}

export function hide(battle: Battle, unit: Unit, { hidden }: RulingTo<'hide'>): Phrase | null {
  const refusal = hidden === unit.hidden ? { key: 'umpire.noChange' } : hidingRefusal(battle.position, unit);
  if (refusal) return refusal;
  battle.log?.addOvert({ type: 'message', key: hidden ? 'ruling.hide' : 'ruling.reveal', unit: unit.id, at: unit.at });
  if (hidden) unit.hidden = true;
  else reveal(battle, unit);
  return null;
}

import { item, type Side } from '../../src/board/basics.ts';
import { OBSTACLES } from '../../src/board/map.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { isPresent, type Position } from '../../src/engine/position.ts';
import type { Ruleset } from '../../src/engine/ruleset.ts';
import type { Ruling } from '../../src/engine/umpire/rulings.ts';
import { outturnsOf } from '../../src/engine/umpire/throws.ts';
import type { Answer, Match } from '../../src/match/match.ts';
import { type Field, fieldsOf } from '../../src/scenario/forms/forms.ts';
import { give, whimsicalAnswer } from './battles.ts';

/** Each must stand. */
export function rule(match: Match, ...rulings: Ruling[]): void {
  for (const ruling of rulings) give(match, { ruling });
}

/** Adds a unit of the palette; by default, its first. */
export function recruitFor(
  { kit }: Ruleset,
  side: Side,
  at: number,
  ready = item(Object.keys(kit.palette), 0),
): Ruling {
  const { dummy = false, ...traits } = kit.palette[ready];
  return { do: 'add', side, at, name: ready, hidden: false, dummy, worth: 1, traits };
}

/** Draws from lists, one after another. */
function lots(seed: number) {
  let drawn = 0;
  return <T>(list: readonly T[]): T => item(list, stir(seed, drawn++) % list.length);
}

function valuesFor(field: Field, { units }: Position): unknown[] {
  if (field.kind === 'flag') return [true, false];
  if (field.kind === 'whole') return [field.least, field.least + 1, field.least + 3, field.most, field.most + 1];
  if (field.kind === 'word') return [...field.choices, field.usual];
  if (field.kind === 'words') return [[], ...field.choices.map((one) => [one])];
  return [null, null, ...units.map(({ key }) => key)];
}

/** A ruling that may or may not make sense. Mostly it is about a unit of the steps in hand, and the ground near one. */
export function whimsicalRuling({ position, wanted }: Match, seed: number): Ruling {
  const { ruleset, board, units, agenda, obstacles, script } = position;
  const { kit, umpire, schemas } = ruleset;
  const any = lots(seed);
  const present = [...units.filter(isPresent).map(({ id }) => id), units.length];
  const busy = agenda.slice(-4).flatMap((step) => [step.unit, step.target, step.victim].filter(Number.isInteger));
  const someone = (): number => any(busy.length > 0 && any([true, true, false]) ? busy : present);
  const [unit, target] = [someone(), someone()];
  const near = units[someone()]?.at ?? any(board.spaces);
  const at = any([any(board.spaces), near, ...board.links(near).map(({ to }) => to)]);
  const side = any([0, 1] as const);
  const field = any(fieldsOf(schemas.unit, kit.notes));
  const [matter, verdicts] = any(Object.entries(umpire.matters));
  const [way, { aimed }] = any(Object.entries(umpire.ways));
  const { dummy = false, ...traits } = any(Object.values(kit.palette));
  const kind = any(OBSTACLES);
  const lay = { kind, at, side: kind === 'traps' ? side : null, secret: kind === 'traps' };
  const { hex, ...old } = any([...obstacles, { ...lay, hex: at }]);
  const clear = { kind: old.kind, side: old.side, secret: old.secret, at: board.spaceOf(hex) };
  const result = wanted ? any(outturnsOf(wanted.roll)).result : 0;
  return any<Ruling>([
    { do: 'add', side, at, name: 'Newcomer', hidden: any([true, false, false]), dummy, worth: 1, traits },
    { do: 'move', unit, at },
    { do: 'move', unit: target, at },
    { do: 'face', unit, sixths: any([-1, 1, 3]) },
    { do: 'change', unit, traits: { [field.name]: any(valuesFor(field, position)) } },
    { do: 'change', unit: target, traits: any([traits, { [any(umpire.marks)]: any([true, false]) }]) },
    { do: 'remove', unit, fate: any(['lost', 'withdrawn'] as const) },
    { do: 'restore', unit: any([...units.filter((one) => !isPresent(one)).map(({ id }) => id), unit]), at },
    { do: 'hide', unit, hidden: !units[unit]?.hidden },
    { do: 'obstacle', ...any([{ lay }, { clear }, { clear, lay }]) },
    { do: 'turn', turn: any([position.turn - 1, position.turn + 1, script.lastTurn + 1, position.turn + 1]) },
    { do: 'allow', unit, left: any([0, 1, 2, 3, umpire.allowance.most]) },
    { do: 'act', unit: any(present), way, ...(aimed && { target: any(present) }) },
    { do: 'act', unit, way, ...(aimed && { target }) },
    { do: 'overrule', unit, target, matter, verdict: any([...verdicts, null]) },
    { do: 'overrule', unit, target: any(present), matter, verdict: any(verdicts) },
    { do: 'result', result },
  ]);
}

/** Anything that a club might do next: rule, hand the dice over, leave a roll to the computer, or just play on. */
export function clubAnswer(match: Match, seed: number, withRulings = true): Answer {
  const whim = stir(seed, -1) % 20;
  if (whim < 7 && withRulings) return { ruling: whimsicalRuling(match, seed) };
  if (whim === 7 && (match.dice === 'seeded' || stir(seed, -2) % 4 === 0))
    return { dice: match.dice === 'seeded' ? 'typed' : 'seeded' };
  return match.wanted && whim < 12 ? { thrown: 'computer' } : whimsicalAnswer(match);
}

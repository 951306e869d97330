import { item } from '../../src/board/basics.ts';
import type { Action, Decision } from '../../src/engine/actions.ts';
import { sameAim } from '../../src/engine/actions.ts';
import { refusalOf } from '../../src/engine/course.ts';
import { DiceWanted } from '../../src/engine/dice/dice.ts';
import type { BattleEvent } from '../../src/engine/events.ts';
import { type Figure, sum } from '../../src/engine/figures.ts';
import { Match } from '../../src/match/match.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { range } from './battles.ts';

/** A hex's label, or a column of the first row. */
export type Place = number | string;

/** An action's details, with units by their ids in the scenario. Without a `path`, the listed one is taken. */
export interface Details {
  unit?: string;
  target?: string;
  to?: Place;
  path?: Place[];
  by?: number;
  formation?: string;
  from?: string;
}

const byId = (figures: readonly Figure[] = []) => Object.fromEntries(figures.map(({ id, value }) => [id, value]));

/** A real match on hexes with typed-in dice, played a line at a time. Whatever does not fit throws. */
export class HexGame {
  readonly match: Match;

  constructor(scenario: Scenario) {
    this.match = new Match({ scenario, seed: 1, seats: ['human', 'human'], dice: 'typed' });
  }

  get position() {
    return this.match.position;
  }

  get decision(): Decision {
    if (this.match.decision) return this.match.decision;
    throw new Error(`No choice is due, but ${this.due}`);
  }

  /** What the match waits for: a roll such as "heed foot", a choice such as "red aim", or "the end". */
  get due(): string {
    const { awaited } = this.match;
    if (!(awaited instanceof DiceWanted))
      return awaited ? `${['blue', 'red'][awaited.side]} ${awaited.step.kind}` : 'the end';
    const { key, unit } = awaited.roll;
    return [key.replace('roll.', ''), ...(unit === undefined ? [] : [item(this.position.units, unit).key])].join(' ');
  }

  /** The terms of the throw that is due, with figures by their ids. */
  get wanted() {
    const { dice, needs, modifiers, factors } = this.dice.roll;
    return { roll: this.due, dice: sum(dice), needs: needs?.value, modifiers: byId(modifiers), factors: byId(factors) };
  }

  /** The result of the last throw. */
  get result(): number {
    return Number(this.match.events.findLast(({ type }) => type === 'roll')?.values?.result);
  }

  /** The verbs on offer, in alphabetical order. */
  get verbs(): string[] {
    return [...new Set(this.decision.actions.map(({ verb }) => verb))].sort();
  }

  unit(key: string) {
    const unit = this.position.units.find((one) => one.key === key);
    if (!unit) throw new Error(`There is no unit "${key}"`);
    return unit;
  }

  hex(place: Place): number {
    const [column = 0, row = 0] = String(place).split(',').map(Number);
    return this.position.board.grid.at(column, row);
  }

  at(key: string): string {
    return this.position.board.grid.label(this.unit(key).at);
  }

  distance(one: string, other: string): number {
    return this.position.board.distance(this.unit(one).at, this.unit(other).at);
  }

  events(key: string): BattleEvent[] {
    return this.match.events.filter((event) => event.key === key);
  }

  /** As numbers, which in the first row are columns. */
  destinations(verb = 'move'): number[] {
    return this.decision.actions.flatMap((one) => (one.verb === verb ? (one.to ?? []) : [])).sort((a, b) => a - b);
  }

  /** The units that the actions with this verb are aimed at, or else taken by; only one unit's, if it is given. */
  named(verb: string, by?: string): string[] {
    const ids = this.decision.actions
      .filter((one) => one.verb === verb && (by === undefined || one.unit === this.unit(by).id))
      .flatMap((one) => one.target ?? one.unit ?? []);
    return [...new Set(ids)].map((id) => item(this.position.units, id).key).sort();
  }

  action(verb: string, { unit, target, to, path, ...options }: Details = {}): Action {
    const { actions, step } = this.decision;
    const like = actions.find((one) => one.verb === verb);
    const held = like ? like.unit : 'unit' in step ? (step.unit ?? undefined) : undefined;
    const last = to ?? path?.at(-1);
    const end = last === undefined ? undefined : this.hex(last);
    const action = {
      verb,
      unit: unit === undefined ? held : this.unit(unit).id,
      target: target === undefined ? undefined : this.unit(target).id,
      to: end,
      ...(Object.keys(options).length > 0 && { options }),
    };
    const way = path?.map((place) => this.hex(place)) ?? actions.find((one) => sameAim(one, action))?.path;
    return JSON.parse(JSON.stringify({ ...action, path: way }));
  }

  /** Why the action would be refused: what bars it, or else the key less "refusal."; null if it would be taken. */
  refusal(verb: string, details?: Details): string | null {
    const refusal = refusalOf(this.decision, this.action(verb, details));
    return refusal && String(refusal.values?.bar ?? refusal.key.replace('refusal.', ''));
  }

  act(verb: string, details?: Details): this {
    return this.give({ side: this.decision.side, action: this.action(verb, details) });
  }

  /** Throws the whole roll that is due. */
  roll(...faces: number[]): this {
    const { missing } = this.dice;
    if (faces.length !== missing) throw new Error(`${this.due} takes ${missing} dice, not ${faces.length}`);
    return this.give({ faces });
  }

  /** Every die of the roll that is due shows the same. */
  rollAll(face: number): this {
    return this.roll(...new Array<number>(this.dice.missing).fill(face));
  }

  /** Takes a unit in hand, unless it is already. */
  select(unit: string): this {
    return this.named('select').includes(unit) ? this.act('select', { unit }) : this;
  }

  move(unit: string, to: Place): this {
    return this.select(unit).act('move', { to });
  }

  private get dice(): DiceWanted {
    if (this.match.awaited instanceof DiceWanted) return this.match.awaited;
    throw new Error(`No dice are due, but ${this.due}`);
  }

  private give(answer: Parameters<Match['give']>[0]): this {
    const refusal = this.match.give(answer);
    if (refusal) throw new Error(`${JSON.stringify(answer)} was refused at ${this.due}: ${refusal.key}`);
    return this;
  }
}

/** Open ground, but for some hexes: `{ '3,0': 'wood' }`. */
export const plain = (columns: number, rows = 1, features: Record<string, string> = {}): string[] =>
  range(rows).map((row) =>
    range(columns)
      .map((column) => features[`${column},${row}`] ?? 'open')
      .join(' '),
  );

/** A maker of one row of so many hexes, open but for some: `{ 3: 'wood' }`. */
export const rowOf = (columns: number) => (features: Record<number, string>) =>
  plain(columns, 1, Object.fromEntries(Object.entries(features).map(([column, hex]) => [`${column},0`, hex])));

import { item, type Side } from '../../src/board/basics.ts';
import type { Action, Decision } from '../../src/engine/actions.ts';
import { refusalOf } from '../../src/engine/course.ts';
import { DiceWanted } from '../../src/engine/dice/dice.ts';
import { sum } from '../../src/engine/figures.ts';
import { viewOf } from '../../src/engine/view.ts';
import { Match } from '../../src/match/match.ts';
import type { Group } from '../../src/rules/zones/group.ts';
import type { ZonePosition } from '../../src/rules/zones/state.ts';
import { type Sketch, scenarioOf } from './sketch.ts';

/** An action's details, with units by their ids in the scenario. Without a `path`, the listed one is taken. */
export interface Details {
  unit?: string;
  target?: string;
  to?: number;
  path?: number[];
  aim?: number;
  burst?: number;
  extra?: number;
  obstacle?: string;
}

/** A real match with typed-in dice, played a line at a time. Whatever does not fit throws. */
export class Game {
  constructor(
    readonly match: Match,
    private readonly reactions: boolean,
  ) {}

  get position(): ZonePosition {
    return this.match.position as ZonePosition;
  }

  get decision(): Decision {
    if (this.match.decision) return this.match.decision;
    throw new Error(`No choice is due, but ${this.due}`);
  }

  /** What the match waits for: a roll's key, a side's choice such as "red pick", or "the end". */
  get due(): string {
    const { awaited } = this.match;
    if (awaited instanceof DiceWanted) return awaited.roll.key;
    return awaited ? `${['blue', 'red'][awaited.side]} ${awaited.step.kind}` : 'the end';
  }

  /** The throw that is due. */
  get wanted() {
    const { key, unit, die, dice, needs } = this.dice.roll;
    return { key, unit: item(this.position.units, unit).key, die: die.id, dice: sum(dice), needs: needs?.value };
  }

  /** What the group that is acting has left. */
  get orders(): number | undefined {
    return this.position.ruleset.presenter.allowance(this.position)?.left ?? undefined;
  }

  /** The verbs on offer, in alphabetical order. */
  get verbs(): string[] {
    return [...new Set(this.decision.actions.map(({ verb }) => verb))].sort();
  }

  group(key: string): Group {
    const group = this.position.units.find((unit) => unit.key === key);
    if (!group) throw new Error(`There is no unit "${key}"`);
    return group;
  }

  stateOf(key: string): string {
    const { fate, state } = this.group(key);
    return fate === 'present' ? state : fate === 'lost' ? 'out' : fate;
  }

  view(side: Side): ZonePosition {
    return viewOf(this.position, side) as ZonePosition;
  }

  obstaclesIn(zone: number, position = this.position): string[] {
    return position.obstacles.filter(({ hex }) => position.board.spaceOf(hex) === zone).map(({ kind }) => kind);
  }

  events(key: string) {
    return this.match.events.filter((event) => event.key === key);
  }

  destinations(verb = 'move'): number[] {
    const zones = this.decision.actions.flatMap((action) => (action.verb === verb ? (action.to ?? []) : []));
    return [...new Set(zones)].sort((a, b) => a - b);
  }

  /** The units that the actions with this verb are aimed at, or else taken by. */
  named(verb: string): string[] {
    const ids = this.decision.actions.flatMap((one) => (one.verb === verb ? (one.target ?? one.unit ?? []) : []));
    return [...new Set(ids)].map((id) => item(this.position.units, id).key).sort();
  }

  action(verb: string, { unit, target, to, path, ...options }: Details = {}): Action {
    const { actions, step } = this.decision;
    const actor = unit === undefined ? ('unit' in step ? Number(step.unit) : undefined) : this.group(unit).id;
    const aimed = target === undefined ? undefined : this.group(target).id;
    const end = to ?? (verb === 'charge' ? undefined : path?.at(-1));
    const way = path ?? actions.find((one) => one.verb === verb && one.to === end && one.target === aimed)?.path;
    const action = { verb, unit: actor, target: aimed, to: end, path: way };
    return JSON.parse(JSON.stringify(Object.keys(options).length > 0 ? { ...action, options } : action));
  }

  /** Why the action would be refused, less "refusal."; null if it would be taken. */
  refusal(verb: string, details?: Details): string | null {
    return refusalOf(this.decision, this.action(verb, details))?.key.replace('refusal.', '') ?? null;
  }

  act(verb: string, details?: Details): this {
    return this.give({ side: this.decision.side, action: this.action(verb, details) });
  }

  /** Throws the whole roll that is due, by the faces of real dice. */
  roll(...faces: number[]): this {
    const { missing, roll } = this.dice;
    if (faces.length !== missing) throw new Error(`${roll.key} takes ${missing} dice, not ${faces.length}`);
    return this.give({ faces });
  }

  /** The same, by what the dice score, from 0 to 3. */
  score(...scores: number[]): this {
    const { faces, values } = this.dice.roll.die;
    return this.roll(...scores.map((score) => item(faces, values.indexOf(score))));
  }

  /** Every die of the roll that is due scores the same. */
  scoreAll(score: number): this {
    return this.score(...new Array<number>(this.dice.missing).fill(score));
  }

  /** Activates a group, whose best command die scores `best`. */
  activate(unit: string, best = 3): this {
    return this.act('activate', { unit }).scoreAll(best);
  }

  /** Both sides give up whatever is left of the turn. */
  endTurn(): this {
    const { turn } = this.position;
    while (this.position.turn === turn && this.match.awaited) this.act(this.verbs.includes('end') ? 'end' : 'pass');
    return this;
  }

  private get dice(): DiceWanted {
    if (this.match.awaited instanceof DiceWanted) return this.match.awaited;
    throw new Error(`No dice are due, but ${this.due}`);
  }

  private give(answer: Parameters<Match['give']>[0]): this {
    const refusal = this.match.give(answer);
    if (refusal) throw new Error(`${JSON.stringify(answer)} was refused: ${refusal.key}`);
    return !this.reactions && this.match.decision?.step.kind === 'react' ? this.act('decline') : this;
  }
}

/** Starts a sketched battle. Every reaction is declined, unless `reactions` is set. */
export function start(sketch: Sketch, { reactions = false, seed = 1 } = {}): Game {
  const match = new Match({ scenario: scenarioOf(sketch), seed, seats: ['human', 'human'], dice: 'typed' });
  return new Game(match, reactions);
}

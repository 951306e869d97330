import type { Side, Text } from '../../board/basics.ts';
import { both, type Problems, quoted, type Remark, remark } from '../../board/problems.ts';
import type { Action, Decision } from '../../engine/actions.ts';
import { choiceOf } from '../../engine/course.ts';
import { DiceWanted } from '../../engine/dice/dice.ts';
import type { Figure } from '../../engine/figures.ts';
import { figuresOf } from '../../engine/figures.ts';
import { folded } from '../../scenario/files/lenience.ts';
import { interrupts } from '../habits.ts';
import type { Match } from '../match.ts';
import type { Note } from '../replay/notes.ts';
import { actionMeant, actionsLike, moveText, placeCalled, readMove, unitCalled, verbOf } from './moves.ts';
import type { StepOf } from './schema.ts';

/** Of the moves that were open, an error lists this many. */
const MOST_LISTED = 30;

/** Plays a lesson's steps in a real match, pins its captions, and reports whatever does not come out as written. */
export class Rehearsal {
  readonly captions: Note[] = [];
  private readonly figures: Map<string, Figure<number | string>>;
  /** Throws whose result is still to be checked: a step tells of its throws only when it has made them all. */
  private thrown: { result: number | undefined; problems: Problems }[] = [];

  constructor(
    private readonly match: Match,
    private readonly learner: Side,
  ) {
    const { ruleset, tables } = match.position;
    const inForce = (id: string) => id.split('.').reduce<unknown>((table, name) => Object(table)[name], tables);
    this.figures = new Map(figuresOf(ruleset.tables).map(({ id }) => [id, inForce(id) as Figure<number | string>]));
  }

  /** Lets chances to interrupt go, until there is one that the next move in the file answers. */
  letPass(nextMove = ''): void {
    for (let { decision } = this.match; decision && interrupts(decision); { decision } = this.match) {
      const never = choiceOf(decision).habit?.(decision.actions, decision.view)[1];
      if (!never || decision.actions.some(({ verb }) => verb === verbOf(nextMove))) return;
      this.match.give({ side: decision.side, action: never });
    }
  }

  say({ say, look, slowly }: StepOf<'say'>, problems: Problems, task?: Note['task']): void {
    this.captions.push({
      at: this.match.answers.length,
      text: this.filledIn(say, problems.at(task ? 'ask' : 'say')),
      ...(look !== undefined && { look: placeCalled(this.match.position, look, problems.at('look')) }),
      ...(slowly && { slowly }),
      ...(task && { task }),
    });
  }

  ask(step: StepOf<'ask'>, problems: Problems): void {
    const right = this.chosen(step.do, problems.at('do'));
    if (!right) return;
    if (right.side !== this.learner) problems.at('do').error(remark('lesson.notLearners'));
    const explained = new Set([right.action]);
    const mistakes = step.mistakes.map(({ do: moves, why }, index) => {
      const here = problems.at('mistakes', index);
      const actions = moves.flatMap((move) => {
        const fresh = this.actionsLike(move, here.at('do')).filter((action) => !explained.has(action));
        if (fresh.length === 0 && !here.hasErrors) here.at('do').error(this.illegal('lesson.noMistake', move));
        for (const action of fresh) explained.add(action);
        return fresh.map(({ path, ...aim }) => aim);
      });
      return { actions, why: this.filledIn(why, here.at('why')) };
    });
    this.say({ ...step, say: step.ask }, problems, { hint: this.filledIn(step.hint, problems.at('hint')), mistakes });
    this.match.give(right);
  }

  do(step: StepOf<'do'>, problems: Problems): void {
    const answer = this.chosen(step.do, problems.at('do'));
    if (answer) this.match.give(answer);
  }

  roll({ roll: faces, for: name, needs, result }: StepOf<'roll'>, problems: Problems): void {
    const { match } = this;
    const { awaited, events } = match;
    if (!(awaited instanceof DiceWanted))
      return void problems.at('roll').error(both(remark('lesson.noRoll'), this.due()));
    const told = events.length;
    if (faces.length !== awaited.missing) problems.at('roll').error(this.due());
    if (name !== undefined) expectThat(nameOf(awaited).toLowerCase(), name, problems.at('for'));
    if (needs !== undefined) expectThat(awaited.roll.needs?.value, needs, problems.at('needs'));
    const refusal = problems.hasErrors ? null : match.give({ faces });
    if (refusal) problems.at('roll').error(refusal);
    this.thrown.push({ result, problems });
    for (const event of match.events.slice(told)) {
      const first = event.type === 'roll' ? this.thrown.shift() : undefined;
      if (first?.result !== undefined) expectThat(event.values?.result, first.result, first.problems.at('result'));
    }
  }

  check({ check }: StepOf<'check'>, problems: Problems): void {
    const { position } = this.match;
    for (const [id, claims] of Object.entries(check)) {
      const unit = new Map(Object.entries(unitCalled(position, id, problems.at('check', id)) ?? {}));
      for (const [written, claim] of unit.size > 0 ? Object.entries(claims) : []) {
        const here = problems.at('check', id, written);
        const field = [...unit.keys()].find((name) => folded(name) === folded(written)) ?? written;
        if (!unit.has(field)) here.unknown('key', field, unit.keys());
        else if (field !== 'at') expectThat(unit.get(field), claim, here);
        else if (placeCalled(position, String(claim), here) !== unit.get(field))
          expectThat(moveText(position, { verb: '', to: Number(unit.get(field)) }).slice('to '.length), claim, here);
      }
    }
  }

  barred({ barred }: StepOf<'barred'>, problems: Problems): void {
    for (const move of barred) {
      if (this.actionsLike(move, problems.at('barred')).length > 0)
        problems.at('barred').error(remark('lesson.notBarred', { move: quoted(move) }));
    }
  }

  private read(move: string, problems: Problems): { decision: Decision; written: Action } | undefined {
    const { decision, position } = this.match;
    const written = readMove(position, move, problems);
    if (written && !decision) problems.error(both(remark('lesson.noChoice'), this.due()));
    return written && decision ? { decision, written } : undefined;
  }

  private actionsLike(move: string, problems: Problems): Action[] {
    const read = this.read(move, problems);
    return read ? actionsLike(read.decision, read.written) : [];
  }

  private chosen(move: string, problems: Problems): { side: Side; action: Action } | undefined {
    const read = this.read(move, problems);
    const action = read && actionMeant(read.decision, read.written);
    if (read && !action) problems.error(this.illegal('lesson.illegal', move));
    return action && { side: read.decision.side, action };
  }

  /** It lists the moves with the same verb, or else all of them. */
  private illegal(key: string, move: string): Remark {
    const { decision, position } = this.match;
    const all = decision?.actions ?? [];
    const alike = all.filter(({ verb }) => verb === verbOf(move));
    const open = (alike.length > 0 ? alike : all).map((action) => moveText(position, action));
    const known = [...open.slice(0, MOST_LISTED), ...(open.length > MOST_LISTED ? ['…'] : [])].join('; ');
    return both(remark(key, { move: quoted(move) }), remark('hint.known', { known }));
  }

  private due(): Remark {
    const { awaited, position } = this.match;
    if (!awaited) return remark('lesson.over');
    if (awaited instanceof DiceWanted)
      return remark('lesson.diceDue', { count: awaited.missing, roll: nameOf(awaited) });
    return remark('lesson.choiceDue', {
      move: quoted(awaited.actions[0] ? moveText(position, awaited.actions[0]) : ''),
    });
  }

  /** With each figure that it quotes by id, as {save.inCover}. Its words give the sign. */
  private filledIn(text: Text, problems: Problems): Text {
    const fill = (line: string) =>
      line.replace(/\{([\w.-]+)\}/g, (_, id: string) => {
        const figure = this.figures.get(id);
        if (!figure) problems.unknown('figure', id, this.figures.keys());
        return String(figure?.value).replace(/^-/, '');
      });
    if (typeof text === 'string') return fill(text);
    return Object.fromEntries(Object.entries(text).map(([language, line]) => [language, fill(line)]));
  }
}

const nameOf = ({ roll }: DiceWanted) => roll.key.replace(/^roll\./, '');

function expectThat(found: unknown, claim: unknown, problems: Problems): void {
  if (found !== claim) problems.error(remark('lesson.untrue', { claim: String(claim), found: String(found) }));
}

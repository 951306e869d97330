import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { CONCEDE } from '../../src/engine/actions.ts';
import { Battle } from '../../src/engine/battle.ts';
import { choiceOf } from '../../src/engine/course.ts';
import { luckFrom } from '../../src/engine/dice/chance.ts';
import { SeededDice } from '../../src/engine/dice/dice.ts';
import { oddsOf, runWithinOdds } from '../../src/engine/dice/odds.ts';
import { clone } from '../../src/engine/position.ts';
import { habitualKinds } from '../../src/match/habits.ts';
import { playbillOf } from '../../src/match/playbill.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { replayBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { Wording } from '../../src/texts/wording.ts';
import { matchOf, playOn, range, reloaded, sinkOf, whimOf } from '../support/battles.ts';
import { mustRead } from '../support/sketch.ts';

/** A person at the screen, who waits for the computer, lifts curtains and chooses at whim. */
class Player {
  constructor(match, habits = {}) {
    this.match = match;
    this.sitting = new Sitting(match, habits);
    this.take(this.sitting.open().update);
  }

  take(reply) {
    if ('refusal' in reply) throw new Error(reply.refusal.key);
    this.update = reply;
    while (['proceed', 'curtain'].includes(this.update.cue.do)) this.update = this.sitting.proceed();
    return reply;
  }

  get question() {
    return this.update.cue.question;
  }

  get whim() {
    const actions = this.question.offers.map(({ action }) => action);
    return whimOf({ actions }, this.match.answers.length);
  }

  choose(action = this.whim) {
    return this.take(this.sitting.choose(this.question.id, action));
  }

  get situation() {
    const { position, answers, events } = this.match;
    return { hash: hashOf(position), answers: answers.length, log: [...events], asked: this.question?.id };
  }

  /** Node's comparison is the stricter, and much the quicker on a long log. Vitest's tells what differs. */
  expectToBeIn(situation) {
    const present = this.situation;
    if (!isDeepStrictEqual(present, situation)) expect(present).toEqual(situation);
  }
}

const SOLO = ['human', 'scripted'];

describe.each(RULESETS)('$id', (ruleset) => {
  const scenario = sinkOf(ruleset);
  const words = new Wording('en', [ruleset.texts]);
  const playerOf = (seed, seats = SOLO, habits = {}) => new Player(matchOf(scenario, seed, 'seeded', seats), habits);

  describe('fault 7', () => {
    it.each([[SOLO], [['human', 'human']]])('undo and redo restore every position of a whole battle: %j', (seats) => {
      const player = playerOf(3, seats);
      const passed = [player.situation];
      for (; player.question; passed.push(player.situation)) player.choose();
      expect(player.match.position.fired.length).toBeGreaterThan(0);

      for (const situation of passed.toReversed().slice(1)) {
        player.take(player.sitting.undo(false));
        player.expectToBeIn(situation);
      }
      expect(player.sitting.undo(false)).toEqual({ refusal: { key: 'refusal.nothingToUndo' } });
      for (const situation of passed.slice(1)) {
        player.take(player.sitting.redo());
        player.expectToBeIn(situation);
      }
      expect(player.sitting.redo()).toEqual({ refusal: { key: 'refusal.nothingToRedo' } });
    });

    it('the same action gets the same dice, and a new choice ends redo', () => {
      const player = playerOf(4);
      while (player.question) {
        const action = player.whim;
        player.choose(action);
        const once = player.situation;
        expect(player.take(player.sitting.undo(false)).redo).toBe(true);
        expect(player.choose(action).redo).toBe(false);
        player.expectToBeIn(once);
      }
      expect(mustRead(replayBattle, JSON.parse(battleText(player.match))).summary()).toEqual(player.match.summary());
    });

    it('a reopened battle is undone as far as the start of its turn', () => {
      const player = playerOf(5);
      const turnStarts = [];
      for (let more = 3; more > 0; more -= Number(player.match.position.turn === 2)) {
        turnStarts[player.match.position.turn] ??= player.situation;
        player.choose();
      }
      const reopened = new Player(reloaded(player.match));
      while (reopened.update.undo) reopened.take(reopened.sitting.undo(false));
      reopened.expectToBeIn(turnStarts[2]);
    });

    it('strict undo takes back a choice only if it has shown no dice, and nothing of the enemy', () => {
      const player = playerOf(6);
      const verdicts = new Set();
      while (player.question) {
        const [before, told] = [player.situation, player.match.events.length];
        player.choose();
        const seen = player.match.events.slice(told).filter(({ secret }) => secret !== 1);
        const learnt = seen.some(({ type, unit }) => type === 'roll' || player.match.position.units[unit]?.side === 1);
        const after = player.situation;
        const reply = player.sitting.undo(true);
        if (learnt || seen.length === 0) expect('refusal' in reply).toBe(learnt);
        verdicts.add(reply.refusal?.key);
        if (!reply.refusal) {
          player.take(reply);
          player.expectToBeIn(before);
          player.take(player.sitting.redo());
        }
        player.expectToBeIn(after);
      }
      expect(verdicts).toEqual(new Set([undefined, 'refusal.informed']));
    });
  });

  it('fault 6: undoing the other player’s choice drops the curtain, if there is a secret', () => {
    const player = playerOf(1, ['human', 'human']);
    const first = player.question.side;
    while (player.question.side === first) player.choose();
    expect(player.sitting.undo(true)).toEqual({ refusal: { key: 'refusal.informed' } });
    expect(player.sitting.undo(false)).toMatchObject({ viewer: 1 - first, cue: { do: 'curtain', side: first } });
  });

  it('fault 6: undo at a curtain shows nothing until the player whose choice it was has lifted it', () => {
    const player = playerOf(1, ['human', 'human']);
    const { sitting } = player;
    const { side } = player.question;
    do {
      player.update = sitting.choose(player.question.id, player.whim);
      while (player.update.cue.do === 'proceed') player.update = sitting.proceed();
    } while (player.question);
    expect(player.update.cue.do).toBe('curtain');
    expect(sitting.undo(false).cue).toEqual({ do: 'curtain', side });
    expect(sitting.proceed().cue).toMatchObject({ do: 'ask', question: { side } });
  });

  it('fault 8: a preview agrees with a seeded sample of the real steps, for every kind of action that has one', () => {
    const RUNS = 400;
    const tried = new Map();
    const compare = (decision, action) => {
      const odds = (tried.get(action.verb) ?? 0) < 2 && oddsOf(decision, action);
      if (!odds) return;
      tried.set(action.verb, (tried.get(action.verb) ?? 0) + 1);
      const { view, step } = decision;
      const choice = choiceOf(decision);
      const ends = range(RUNS).map((seed) => {
        const position = clone({ ...view, agenda: [], luck: luckFrom(seed) });
        const battle = new Battle(position, new SeededDice(position), null);
        (choice.rehearse ?? choice.answer)(battle, step, action);
        runWithinOdds(battle);
        return position;
      });
      for (const { unit, chances } of odds.units) {
        const outcomes = ends.map((end) => ruleset.presenter.outcome(end, end.units[unit], action, view.units[unit]));
        expect(chances.reduce((total, { p }) => total + p, 0)).toBeCloseTo(1, 10);
        expect(chances.map(({ outcome }) => outcome)).toEqual(expect.arrayContaining(outcomes));
        for (const { outcome, p } of chances) {
          const stray = Math.abs(outcomes.filter((one) => one === outcome).length - p * RUNS);
          expect(stray).toBeLessThan(1.5 + 4 * Math.sqrt(Math.abs(RUNS * p * (1 - p))));
        }
      }
    };
    for (const seed of range(2))
      playOn(matchOf(scenario, seed), ({ decision, answers }) => compare(decision, whimOf(decision, answers.length)));
    expect(tried.size).toBeGreaterThan(3);
  });

  it.each(['always', 'never'])('with "%s" as every standing answer, none of those questions is asked', (habit) => {
    const kinds = habitualKinds(ruleset);
    const habits = Object.fromEntries(kinds.map((kind) => [kind, habit]));
    let spared = 0;
    for (const seed of range(4)) {
      const player = playerOf(seed, SOLO, habits);
      const asked = [];
      for (; player.question; player.choose()) asked.push(player.question);
      expect(asked.filter((question) => question.habit)).toEqual([]);
      spared += player.match.decisionsOf(0) - asked.length;
      // Undo passes over what the player was not asked.
      for (const { id } of asked.toReversed()) expect(player.sitting.undo(false).cue.question.id).toBe(id);
    }
    expect(spared).toBeGreaterThan(0);
  });

  it('a standing answer is one player’s own, and undo comes back to a question in spite of it', () => {
    const player = range(9)
      .map((seed) => playerOf(seed, ['human', 'human']))
      .find((one) => {
        while (one.question && !one.question.habit) one.choose();
        return one.question;
      });
    const { id, side, habit } = player.question;
    expect(player.sitting.setHabit(habit.kind, 'never')).toEqual({ [habit.kind]: 'never' });
    player.choose();
    player.take(player.sitting.undo(false));
    expect(player.question.id).toBe(id);
    while (player.question.side === side) player.choose();
    expect(player.update.habits).toEqual({});
  });

  it('a watcher who takes several frames at once is told the same battle, in fewer updates', () => {
    const watch = (frames) => {
      const sitting = new Sitting(matchOf(scenario, 3, 'seeded', ['scripted', 'scripted']));
      const updates = [sitting.open().update];
      while (updates.at(-1).cue.do === 'proceed') updates.push(sitting.proceed(frames));
      return { count: updates.length, told: updates.flatMap((one) => one.frames).flatMap(({ events }) => events) };
    };
    const [slowly, quickly] = [watch(1), watch(16)];
    expect(quickly.told).toEqual(slowly.told);
    expect(quickly.count).toBeLessThan(slowly.count / 2);
  });

  it('a forced choice is never asked, and each warning, standing answer and table has its words', () => {
    const { habits, charts } = playbillOf(scenario);
    const keys = habits.flatMap((kind) => ['', '.always', '.never'].map((ending) => `habit.${kind}${ending}`));
    for (const { title, cells } of charts) {
      // The face of a die heads its own column.
      const named = cells.filter(({ id }) => !/\.\d+$/.test(id));
      keys.push(title.key, ...named.map(({ id }) => (words.knows(id) ? id : `cell.${id.split('.').at(-1)}`)));
      keys.push(...cells.flatMap(({ value }) => (typeof value === 'string' ? `cell.${value}` : [])));
    }
    for (const player = playerOf(2); player.question; player.choose()) {
      const { offers } = player.question;
      expect(offers.length).toBeGreaterThan(1);
      keys.push(...offers.filter(({ unused }) => unused?.length).map(({ action }) => `unused.${action.verb}`));
    }
    expect(keys.filter((key) => !words.knows(key))).toEqual([]);
    expect(keys).toContainEqual(expect.stringMatching(/^unused/));
  });

  it('the coach speaks of its first question, and only of questions and events that there are', () => {
    const topics = Object.keys(ruleset.texts.en).flatMap((key) => /^coach\.(.*)/.exec(key)?.[1] ?? []);
    expect(topics).toContain(playerOf(1).question.prompt.key);
    expect(topics.filter((topic) => topic !== 'selected' && !words.knows(topic))).toEqual([]);
  });

  it('a side that concedes loses decisively, which is saved, replayed and can be undone', () => {
    const player = playerOf(1);
    player.choose();
    const before = player.situation;
    const { ending } = player.choose(CONCEDE).frames.at(-1).scene;
    expect(ending).toMatchObject({
      winner: 1,
      verdict: { values: { grade: 'decisive' } },
      cause: { key: 'result.conceded', side: 0 },
    });
    expect(reloaded(player.match).summary()).toEqual({ ...player.match.summary(), finished: true, winner: 1 });
    player.take(player.sitting.undo(false));
    player.expectToBeIn(before);
    expect(player.match.give({ side: 1, action: CONCEDE })).toEqual({ key: 'refusal.notNow' });
  });
});

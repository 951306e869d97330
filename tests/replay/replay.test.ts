import { describe, expect, it } from 'vitest';
import { SIDES } from '../../src/board/basics.ts';
import { CONCEDE } from '../../src/engine/actions.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { Match } from '../../src/match/match.ts';
import { branchOf } from '../../src/match/replay/branch.ts';
import { Replay } from '../../src/match/replay/replay.ts';
import { Showing } from '../../src/match/replay/showing.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { replayBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { give, matchOf, playOn, range, reloaded, sinkOf, whimsicalAnswer } from '../support/battles.ts';
import { whimsicalRuling } from '../support/rulings.ts';
import { mustRead, scenarioOf } from '../support/sketch.ts';

const eventsOf = ({ history, frames }) => [...(history ?? []), ...frames.flatMap(({ events }) => events)];
const stateOf = (match) => [hashOf(match.position), match.story.length, match.dice, match.wanted?.missing];
const until = (answers) => (match) => match.answers.length >= answers;

/** A battle with every kind of answer in it, and how it stood after each. */
function motley(scenario) {
  const match = matchOf(scenario, 5, 'typed');
  const states = [stateOf(match)];
  for (let tries = 0; match.awaited && match.answers.length < 100; tries++) {
    const whim = stir(7, tries) % 20;
    const answer =
      (tries % 40 === 39 && { dice: match.dice === 'typed' ? 'seeded' : 'typed' }) ||
      (whim === 1 && { reseed: tries }) ||
      (whim === 2 && { ruling: whimsicalRuling(match, tries) }) ||
      (whim < 12 && match.wanted && { thrown: 'computer' }) ||
      whimsicalAnswer(match);
    if (match.give(answer) === null) states.push(stateOf(match));
  }
  return { match, states };
}

describe.each(RULESETS)('a replay of $id', (ruleset) => {
  const scenario = sinkOf(ruleset);
  const hasBled = ({ position: { turn, units }, answers }) =>
    turn > 1 && answers.length > 60 && units.some(({ fate }) => fate === 'lost');
  const finished = playOn(matchOf(scenario, 2), hasBled);
  if (finished.decision) give(finished, { side: finished.decision.side, action: CONCEDE });
  const unfinished = playOn(
    matchOf(scenario, 2, 'seeded', ['human', 'scripted']),
    (match) => until(40)(match) && match.answers.filter((answer) => answer.side === 1).length >= 5,
  );

  it('stands exactly where the battle stood, whatever the kinds of answer and the order of the seeks', () => {
    const { match, states } = motley(scenario);
    const kinds = new Set(match.answers.map((answer) => Object.keys(answer)[0]));
    expect([...kinds].sort()).toEqual(['dice', 'faces', 'reseed', 'ruling', 'side', 'thrown']);
    const replay = new Replay(reloaded(match));
    expect(replay.parting).toBe(null);
    for (const at of range(25).map((seek) => stir(seek) % states.length)) {
      replay.windTo(at);
      expect(stateOf(replay.match), `after ${at} answers`).toEqual(states[at]);
    }
    expect(stateOf(match)).toEqual(states.at(-1));
  });

  it.each([1, 'all'])('tells %s its whole log once, stop by stop, and steps back the same way', (viewer) => {
    const showing = new Showing(new Replay(finished));
    showing.viewAs(viewer);
    let update = showing.seek(0);
    const told = eventsOf(update);
    const lengths = [told.length];
    while (update.cue.do === 'wait') {
      update = showing.proceed();
      expect(update.bearing.stop).toBe(lengths.length);
      lengths.push(told.push(...eventsOf(update)));
    }
    expect(told).toEqual(eventsSeenBy(finished.events, viewer));
    expect(update.bearing).toMatchObject({ lastStop: lengths.length - 1, guarded: false });
    expect(range(5).map(() => showing.back().history.length)).toEqual(lengths.slice(-6, -1).reverse());
  });

  it('marks each turn where it starts, and each loss where it falls', () => {
    const showing = new Showing(new Replay(finished));
    const { marks } = showing.seek(0).bearing;
    const sceneAt = (stop) => showing.seek(stop).frames.at(-1).scene;
    const lostAt = (stop) => sceneAt(stop).gone.filter(({ fate }) => fate === 'lost').length;
    const [turns, losses] = ['turn', 'loss'].map((kind) => marks.filter((mark) => mark.kind === kind));
    expect(turns.at(-1).turn).toBe(finished.position.turn);
    for (const { stop, turn } of turns.slice(1))
      expect([sceneAt(stop - 1).turn, sceneAt(stop).turn]).toEqual([turn - 1, turn]);
    expect(losses.length).toBeGreaterThan(0);
    expect(losses).toHaveLength(lostAt(Infinity));
    for (const { stop } of losses) expect(lostAt(stop)).toBeGreaterThan(lostAt(stop - 1));
  });

  it('of an unfinished battle keeps the other side’s view and choices back, until all is asked for', () => {
    const showing = new Showing(new Replay(unfinished), undefined, { viewer: 0 });
    const choosers = () => {
      const { lastStop } = showing.seek(0).bearing;
      return new Set(range(lastStop).flatMap((stop) => showing.seek(stop).bearing.choice?.side ?? []));
    };
    expect(showing.viewAs(1)).toEqual({ refusal: { key: 'refusal.guarded' } });
    expect(choosers()).toEqual(new Set([0]));
    expect(showing.seek(Infinity)).toMatchObject({ viewer: 0, history: eventsSeenBy(unfinished.events, 0) });
    expect(showing.viewAs('all').bearing.guarded).toBe(false);
    expect(choosers()).toEqual(new Set(SIDES));
    expect(showing.viewAs(1).viewer).toBe(1);
  });

  it('cannot be changed', () => {
    const showing = new Showing(new Replay(finished));
    showing.seek(10);
    const before = stateOf(showing.match);
    for (const reply of [showing.intervene({ dice: 'typed' }), showing.undo(false), showing.redo()])
      expect(reply).toEqual({ refusal: { key: 'refusal.replay' } });
    showing.rewrite(0, []);
    expect(showing.choose('0.0', showing.match.decision.actions[0])).toHaveProperty('refusal');
    expect(stateOf(showing.match)).toEqual(before);
  });

  it('goes as far as its answers hold, says so, and keeps the captions beyond', () => {
    const { position, events } = finished;
    const answers = finished.answers.with(30, { side: 0, action: { verb: 'waltz' } });
    const notes = { bookmarks: [], captions: [{ at: 50, text: 'Later' }] };
    const showing = new Showing(new Replay(new Match(finished.terms, { position, answers, events })), notes);
    const { cue, bearing } = showing.seek(Infinity);
    expect([cue.do, showing.replay.at]).toEqual(['rest', 30]);
    expect(bearing).toMatchObject({ parting: { how: 'refused' }, page: { text: 'Later' } });
    const shorter = new Match(finished.terms, { position, answers: finished.answers.slice(0, 30), events });
    expect(new Replay(shorter).parting).toMatchObject({ how: 'elsewhere' });
  });

  it('branches with the same dice into the same battle, and with fresh ones into another that replays', () => {
    const replay = new Replay(finished);
    replay.windTo(20);
    const same = branchOf(replay.match, ['human', 'human'], 'same', 9);
    for (const answer of finished.answers.slice(20)) give(same, answer);
    expect(same.summary()).toEqual(finished.summary());

    const fresh = branchOf(replay.match, ['human', 'scripted'], 'fresh', 9);
    expect(fresh.position.units).toEqual(replay.match.position.units);
    expect(fresh.position.luck).not.toEqual(replay.match.position.luck);
    playOn(fresh, until(60));
    expect(mustRead(replayBattle, JSON.parse(battleText(fresh))).summary()).toEqual(fresh.summary());
    expect(branchOf(replay.match, ['human', 'human'], 'typed', 9).dice).toBe('typed');
    expect(replay.at).toBe(20);
  });
});

it('a timeline is the same whether or not a hidden enemy had chances to react', () => {
  const seenWith = (dummy) => {
    const red = { lurker: { at: 6, hidden: true, dummy }, far: { at: 7, prone: true } };
    const match = matchOf(scenarioOf({ blue: { squad: { at: 0, experience: 'veteran' } }, red }), 1);
    const walk = ({ actions }) => actions.find(({ verb }) => ['activate', 'move', 'decline'].includes(verb));
    const isDone = () => match.decision.side === 1 && match.decision.step.kind === 'pick';
    while (!isDone())
      give(match, { side: match.decision.side, action: walk(match.decision) ?? match.decision.actions.at(-1) });
    const showing = new Showing(new Replay(match), undefined, { viewer: 0 });
    return { answers: match.answers.length, updates: range(6).map((stop) => showing.seek(stop)) };
  };
  const [real, dummy] = [seenWith(false), seenWith(true)];
  expect(real.answers).toBeGreaterThan(dummy.answers);
  expect(real.updates).toEqual(dummy.updates);
});

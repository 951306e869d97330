import { describe, expect, it } from 'vitest';
import { draw, luckFrom } from '../../src/engine/dice/chance.ts';
import { playBatch } from '../../src/lab/games.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { playOut } from '../../src/opponent/simulation.ts';
import { everyScenario, give, matchOf, playOn, range, reloaded, whimOf, whimsicalAnswer } from '../support/battles.ts';
import { scenarioOf } from '../support/sketch.ts';

describe.each(everyScenario())('in $id', ({ scenario }) => {
  it('fault 7: the same action from the same saved position gets the same dice, and previews draw none', () => {
    const match = playOn(matchOf(scenario, 7), ({ answers }) => answers.length >= 20);
    const [untouched, saved] = [reloaded(match), match.events.length];
    const sitting = new Sitting(match);
    const rolled = () => match.events.slice(saved).some(({ type }) => type === 'roll');
    for (let step = 0; (step < 20 || !rolled()) && match.decision; step++) {
      const { decision } = match;
      const { cue } = sitting.proceed();
      const hash = hashOf(match.position);
      for (const seed of range(3)) if (cue.do === 'ask') sitting.odds(cue.question.id, whimOf(decision, seed));
      for (const { id } of match.position.units.slice(0, 3)) sitting.unit(id);
      PLAYERS.scripted(decision, step);
      expect(hashOf(match.position)).toBe(hash);
      for (const twin of [match, untouched]) give(twin, whimsicalAnswer(twin));
    }
    expect(rolled()).toBe(true);
    expect(untouched.events).toEqual(match.events);
  });

  it('fault 10: one seed ends alike in a match, in the window and in a batch', () => {
    const fresh = () => matchOf(scenario, 10, 'seeded', ['scripted', 'random']);
    const [match, watched] = [fresh(), fresh()];
    while (match.playComputer());
    const sitting = new Sitting(watched);
    for (let { cue } = sitting.open().update; cue.do !== 'rest'; ) ({ cue } = sitting.proceed());
    const { position, actions } = playOut(scenario.setup, [PLAYERS.scripted, PLAYERS.random], 10);
    expect(watched.summary()).toEqual(match.summary());
    expect(match.summary()).toMatchObject({ finished: true, hash: hashOf(position), actions });
  });

  it('typing in the dice that a seed threw gives the same battle', () => {
    const seeded = playOn(matchOf(scenario, 3));
    const throws = seeded.events.filter((event) => event.type === 'roll').map(({ faces }) => ({ faces }));
    const choices = [...seeded.answers];
    const typed = matchOf(scenario, 3, 'typed');
    while (typed.awaited) give(typed, (typed.decision ? choices : throws).shift() ?? { faces: [0] });
    expect(typed.events).toEqual(seeded.events);
  });
});

it.each([
  ['scripted', 200],
  ['search', 30],
])('fault 10: mirrored forces with sides swapped win about half each, for %s', (player, games) => {
  const force = (side: string, at: number) => ({
    [`${side}1`]: { at },
    [`${side}2`]: { at, type: 'light', skills: 'automatic' },
  });
  const records = ['blue', 'red'].flatMap((starter) => {
    const { setup } = scenarioOf({
      ground: 'wood open field open field open wood',
      turns: 4,
      first: starter,
      blue: force('b', 0),
      red: force('r', 6),
      victory: { objectives: [{ id: 'middle', at: '3,0', points: 1 }] },
    });
    const series = { players: [player, player], seed: starter === 'blue' ? 0 : 1000, swap: true, budget: 6 };
    return playBatch(setup, { ...series, from: 0, to: games, observed: false }).records;
  });
  for (const by of ['winner', 'winningPlayer']) {
    const [one, other] = [0, 1].map((index) => records.filter((record) => record[by] === index).length);
    expect(one + other).toBeGreaterThan(games);
    // Three standard deviations of a fair contest.
    expect(Math.abs(one - other)).toBeLessThan(3 * Math.sqrt(one + other));
  }
});

it('the dice are fair from the first throw of neighbouring seeds', () => {
  const firsts = range(6000).flatMap((seed) => draw(luckFrom(seed), 1, 6).drawn);
  for (const face of range(6)) expect(Math.abs(firsts.filter((one) => one === face).length - 1000)).toBeLessThan(100);
});

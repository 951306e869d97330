import { describe, expect, it } from 'vitest';
import { stir } from '../../src/engine/dice/chance.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { give, matchOf, playOn, reloaded, sinkOf } from '../support/battles.ts';
import { Game } from '../support/game.ts';
import { scenarioOf } from '../support/sketch.ts';

describe.each(RULESETS)('in $id', (ruleset) => {
  it('the dice may change hands anywhere, and those left to the computer are the seed’s own', () => {
    const seeded = playOn(matchOf(sinkOf(ruleset), 4));
    const choices = [...seeded.answers];
    let match = matchOf(sinkOf(ruleset), 4);
    while (match.awaited) {
      const whim = stir(match.answers.length) % 40;
      if (whim < 6) give(match, { dice: match.dice === 'typed' ? 'seeded' : 'typed' });
      else give(match, match.wanted ? { thrown: 'computer' } : choices.shift());
      if (whim === 0 || whim === 39) match = reloaded(match);
    }
    expect(match.answers.filter((answer) => 'thrown' in answer).length).toBeGreaterThan(10);
    expect(match.events).toEqual(seeded.events);
    expect(hashOf(match.position)).toBe(hashOf(seeded.position));
  });
});

/** Blue's rifles have fired with an aim, so the shot is two throws in one step. */
function aimedShot() {
  const scenario = scenarioOf({ blue: { rifles: { at: 0 } }, red: { post: { at: 2, experience: 'veteran' } } });
  const match = matchOf(scenario, 1, 'typed', ['human', 'scripted']);
  new Game(match, false).activate('rifles').act('fire', { target: 'post', aim: 1 });
  const sitting = new Sitting(match);
  return { match, sitting, cue: sitting.open().update.cue };
}

const keysIn = ({ frames }) => frames.flatMap(({ events }) => events.map(({ key }) => key));

describe('a throw of real dice', () => {
  it('is asked for with its terms, and each roll is shown once, as soon as it is typed', () => {
    const { sitting, cue } = aimedShot();
    expect(cue).toMatchObject({
      do: 'throw',
      throw: { key: 'roll.precision', count: 4, needs: { value: 2 }, marked: { values: [0, 1, 1, 2, 2, 3] } },
    });
    const first = sitting.throw(cue.id, [1, 1, 1, 6]);
    expect([keysIn(first), first.cue.throw.key]).toEqual([['roll.precision'], 'roll.aim']);
    const second = sitting.throw(first.cue.id, [6]);
    expect([keysIn(second), second.cue.throw.key]).toEqual([['roll.aim', 'effect.hits'], 'roll.save']);
  });

  it.each([
    [[1, 2, 3, 7], 'refusal.noSuchFace'],
    [[0, 1, 1, 1], 'refusal.noSuchFace'],
    [[1, 1, 1, 1, 1], 'refusal.tooManyDice'],
  ])('of %j is refused, and changes nothing', (faces, key) => {
    const { match, sitting, cue } = aimedShot();
    const hash = hashOf(match.position);
    expect(sitting.throw(cue.id, faces)).toMatchObject({ refusal: { key } });
    expect(hashOf(match.position)).toBe(hash);
  });

  it('is not taken for the next throw if it comes twice', () => {
    const { sitting, cue } = aimedShot();
    sitting.throw(cue.id, null);
    expect(sitting.throw(cue.id, null)).toEqual({ refusal: { key: 'refusal.stale' } });
  });

  it('can be corrected, even where undo is strict', () => {
    const { match, sitting, cue } = aimedShot();
    const hash = hashOf(match.position);
    expect(sitting.throw(cue.id, [6, 6, 6, 6])).toMatchObject({ correctable: true });
    const back = sitting.undo(true);
    expect([back.cue, hashOf(match.position)]).toEqual([cue, hash]);
    expect(back.history.map(({ key }) => key)).not.toContain('roll.precision');
  });

  it('keeps its faces when the computer is handed the rest of the step', () => {
    const { match, sitting, cue } = aimedShot();
    sitting.throw(cue.id, [1, 1, 1, 6]);
    expect(keysIn(sitting.intervene({ dice: 'seeded' }))[0]).toBe('roll.aim');
    expect(match.events.filter(({ key }) => key === 'roll.precision')).toMatchObject([{ faces: [1, 1, 1, 6] }]);
  });

  it('of a hidden enemy is left to the computer, unless the presenter sees everything', () => {
    const scenario = scenarioOf({ first: 'red', blue: { rifles: { at: 0 } }, red: { post: { at: 7, hidden: true } } });
    const [player, presenter] = [false, true].map((seesAll) => {
      const match = matchOf(scenario, 1, 'typed', ['human', 'scripted']);
      const sitting = new Sitting(match);
      let { cue } = sitting.showAll(seesAll);
      while (cue.do === 'proceed') ({ cue } = sitting.proceed());
      return { cue, thrown: match.answers.filter((answer) => 'thrown' in answer).length };
    });
    expect(player).toMatchObject({ cue: { do: 'ask' }, thrown: 1 });
    expect(presenter).toMatchObject({ cue: { do: 'throw', throw: { key: 'roll.command' } }, thrown: 0 });
  });
});

it('a presenter who sees everything answers for both players with no curtain, which falls again afterwards', () => {
  const scenario = scenarioOf({ blue: { rifles: { at: 0 } }, red: { post: { at: 7, hidden: true } } });
  const sitting = new Sitting(matchOf(scenario, 1));
  expect(sitting.open().update.cue).toEqual({ do: 'curtain', side: 0 });
  const { cue, names } = sitting.showAll(true);
  expect(Object.values(names)).toEqual(['rifles', 'post']);
  expect(sitting.choose(cue.question.id, { verb: 'pass' })).toMatchObject({
    cue: { do: 'ask', question: { side: 1 } },
  });
  expect(sitting.showAll(false).cue).toEqual({ do: 'curtain', side: 1 });
});

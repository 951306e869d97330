import { describe, expect, it } from 'vitest';
import { bestDie, D6 } from '../../src/engine/dice/dice.ts';
import { progressOf } from '../../src/engine/position.ts';
import { Playouts } from '../../src/opponent/playouts.ts';
import { rivalsTo } from '../../src/opponent/rivals.ts';
import { resultsOf, Sampler } from '../../src/opponent/sampler.ts';
import { scripted } from '../../src/opponent/scripted.ts';
import { think } from '../../src/opponent/search.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { matchOf, playOn, range, sinkOf } from '../support/battles.ts';
import { Game } from '../support/game.ts';
import { openGround, scenarioOf } from '../support/sketch.ts';

/** Every so many decisions of a battle played at whim. */
function decisionsIn(scenario, seed, stride) {
  const decisions = [];
  playOn(matchOf(scenario, seed), ({ decision, answers }) => {
    if (decision && answers.length % stride === 0) decisions.push(decision);
  });
  return decisions;
}

describe.each(RULESETS)('in $id, the search', (ruleset) => {
  const decisions = () => range(2).flatMap((seed) => decisionsIn(sinkOf(ruleset), seed, 7));
  const open = () => decisions().find((decision) => rivalsTo(scripted(decision, 1), decision).length > 3);

  it('answers any decision with one of its actions, and changes nothing', () => {
    for (const [seed, decision] of decisions().entries()) {
      const before = JSON.stringify(progressOf(decision.view));
      expect(decision.actions).toContain(think(decision, seed, 10).action);
      expect(JSON.stringify(progressOf(decision.view))).toBe(before);
    }
  });

  it('overrules the scripted tactics at times', () => {
    const overrules = ({ action, proposal }) => action !== proposal;
    expect(decisions().some((decision) => overrules(think(decision, 1, 60)))).toBe(true);
  });

  it('repeats exactly for a seed and a budget, whatever was worked out before', () => {
    const [used, fresh] = [open(), open()];
    for (const seed of range(3)) think(used, seed, 10);
    expect(think(used, 9, 30)).toEqual(think(fresh, 9, 30));
    expect(think(used, 9, 30).playouts).toBeGreaterThan(think(used, 9, 3).playouts);
  });

  it('stops when it is hurried, however large its budget', () => {
    let polls = 0;
    think(open(), 1, 1e6, () => ++polls > 50);
    expect(polls).toBe(51);
    const { action, proposal } = think(open(), 1, 1e6, () => true);
    expect(action).toBe(proposal);
  });
});

describe('the search', () => {
  const rivalsIn = ({ decision }) => rivalsTo(scripted(decision, 1), decision);
  const gameOf = (sketch) => new Game(matchOf(scenarioOf(sketch), 1, 'typed'), true);

  it('sees that only a dash for the last objective can win, where the scripted tactics would rally', () => {
    const chief = { at: 2, type: 'character', skills: 'leader', weapon: 'none', state: 'stressed', worth: 2 };
    const game = gameOf({
      ground: 'open forest wood open open open',
      turns: 1,
      blue: { chief, reserve: { at: 0, plan: { do: 'hold' } } },
      red: { post: { at: 5, type: 'medium' } },
      victory: { objectives: [{ id: 'well', at: '3,0', points: 2 }], losses: 0, headStart: { red: 1 } },
    }).activate('chief', 1);
    const { action, proposal } = think(game.decision, 1, 60);
    expect([proposal, action]).toMatchObject([{ verb: 'rally' }, { verb: 'move', to: 3 }]);
  });

  it('does not wait on an obvious choice', () => {
    const victory = { exits: [{ name: 'West', side: 'blue', at: '0,0', points: 1 }] };
    const { decision } = gameOf({ blue: { group: { at: 0 } }, red: { foe: { at: 7 } }, victory }).activate('group');
    expect(think(decision, 1, 100)).toMatchObject({ action: { verb: 'exit' }, playouts: 0 });
  });

  it('fault 6: does not pause over a marker, which would show that it is no dummy', () => {
    const playouts = [false, true].map((hidden) => {
      const game = gameOf({
        ground: `wood ${openGround(3)}`,
        blue: { group: { at: 0, hidden } },
        red: { foe: { at: 2 } },
      });
      return think(game.activate('group').decision, 1, 20).playouts;
    });
    expect(playouts.map(Boolean)).toEqual([true, false]);
  });

  it('never tries a step back from where a plan sends a unit, nor leaving a post', () => {
    const victory = { objectives: [{ id: 'behind', at: '2,0', points: 1 }] };
    const triedBy = (plan) => {
      const game = gameOf({ turns: 30, blue: { group: { at: 3, plan }, ward: { at: 6 } }, victory }).activate('group');
      return rivalsIn(game).flatMap(({ action }) => (action.verb === 'move' ? action.to : []));
    };
    expect(triedBy({ do: 'support', units: 'ward' })).toContain(2);
    expect(Math.min(...triedBy({ do: 'advance', at: '5,0' }))).toBe(4);
    expect(triedBy({ do: 'hold' })).toEqual([]);
  });

  it('takes a marker for a squad in some playouts, and for a dummy in others', () => {
    const victory = { objectives: [{ id: 'wood', at: '1,0', points: 1, heldBy: 'red' }], losses: 0 };
    const sketch = { ground: 'open wood', turns: 1, blue: { group: { at: 0 } }, red: { it: { at: 1, dummy: true } } };
    const game = gameOf({ ...sketch, victory }).activate('group');
    const playouts = new Playouts(game.decision, game.action('move', { to: 1 }), 1);
    for (const _ of range(16)) playouts.play(() => true);
    expect(new Set(playouts.outlooks.map(Math.sign))).toEqual(new Set([1, -1]));
  });
});

describe('the luck of playouts', () => {
  const roll = { key: 'roll.any', unit: 3, die: D6, dice: [{ value: 2 }], fold: bestDie };

  it('is fair, and even in every hand of eight', () => {
    const lucks = range(800).map((playout) => new Sampler(5, playout).luckOf('roll.any', 3, 1));
    for (const hand of range(100))
      expect(
        lucks
          .slice(8 * hand, 8 * hand + 8)
          .map((luck) => Math.floor(8 * luck))
          .sort(),
      ).toEqual(range(8));
    const results = resultsOf(roll);
    const sixes = range(800).filter((playout) => results[new Sampler(5, playout).pick(roll, results, 1)].outcome === 6);
    expect(sixes.length / 800).toBeCloseTo(11 / 36, 1);
  });

  it('is the same for a throw whatever came before it, and unrelated from one throw to the next', () => {
    const pairs = range(800).map((playout) => {
      const [sampler, other] = [new Sampler(5, playout), new Sampler(5, playout)];
      other.luckOf('roll.other', 3, 1);
      const first = sampler.luckOf('roll.any', 3, 1);
      expect(other.luckOf('roll.any', 3, 1)).toBe(first);
      return [first, sampler.luckOf('roll.any', 3, 1)];
    });
    expect(pairs.filter(([first, second]) => first < 0.5 === second < 0.5).length / 800).toBeCloseTo(0.5, 1);
  });
});

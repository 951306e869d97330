import { describe, expect, it } from 'vitest';
import { startPosition } from '../../src/engine/course.ts';
import { Junctions, Playouts } from '../../src/opponent/playouts.ts';
import { think } from '../../src/opponent/search.ts';
import { marchesOf } from '../../src/rules/skirmish/tactics/judge/marches.ts';
import { Walker } from '../../src/rules/skirmish/walker.ts';
import { hamletOf } from '../fit/judge/hamlets.ts';
import { matchOf, range } from '../support/battles.ts';
import { plain } from '../support/hex-game.ts';
import { battleOf, unarmed } from '../support/skirmish.ts';

const matchIn = (sketch) => matchOf(battleOf(sketch), 1, 'seeded');
const flag = (id, at, heldBy?) => ({ id, at, points: 3, heldBy });

describe('the search', () => {
  it('moves first the man who can win a race for a flag, though another has the better shot', () => {
    const { decision, position } = matchIn({
      ground: plain(16, 21, { '8,0': 'bu', '6,20': 'bu' }),
      turns: 3,
      blue: { runner: unarmed('3,0'), sniper: { at: '0,20', plan: { do: 'hold' } } },
      red: { rival: unarmed('13,0'), sentry: unarmed('2,20') },
      victory: { objectives: [flag('house', '8,0')], losses: 0 },
    });
    const { action, proposal } = think(decision, 1, 60);
    expect([proposal, action].map(({ unit }) => position.units[unit].key)).toEqual(['sniper', 'runner']);
  });

  it('shares what follows among playouts that come to one position by different throws', () => {
    const match = matchIn({ ground: plain(12, 3), turns: 6, blue: { a: { at: '0,1' } }, red: { x: { at: '9,1' } } });
    match.give({ side: 0, action: { verb: 'select', unit: 0 } });
    const shot = match.decision.actions.find(({ verb }) => verb === 'fire');
    const junctions = new Junctions();
    const workFor = (playouts, count) => {
      let answers = 0;
      for (const _ of range(count)) playouts.play(() => ++answers > 0);
      return answers;
    };
    const [shallow, deep] = [1, junctions].map((reach) => new Playouts(match.decision, shot, 1, reach));
    expect(workFor(deep, 4)).toBe(workFor(shallow, 4));
    expect(deep.outlooks).toEqual(shallow.outlooks);
    expect(junctions.size).toBeLessThan(4);
    expect(workFor(deep, 60)).toBeGreaterThan(2 * workFor(shallow, 60));
  });
});

describe('the judge', () => {
  it.each(range(6))('counts the moves to a hex as the rules do, on random ground %i', (seed) => {
    const position = startPosition(hamletOf(seed).setup, seed);
    const unit = { ...position.units.find(({ type }) => type === 'figure'), wounded: seed % 2 === 1 };
    position.units = [unit];
    const marchTo = marchesOf(position, unit);
    const journeys = new Walker(position, unit).journeys(4);
    expect(journeys.length).toBeGreaterThan(10);
    expect(journeys.map(({ to }) => marchTo([to]))).toEqual(journeys.map(({ cost }) => cost));
  });
});

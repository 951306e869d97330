import { describe, expect, it } from 'vitest';
import { Impossible } from '../../src/engine/calculator/calculator.ts';
import { zones } from '../../src/rules/zones/index.ts';
import { calculate, calculateOdds, chanceOf } from '../support/calculator.ts';

describe('the calculator', () => {
  it.each([
    ['path=open,wood,field', true],
    ['path=open,open,open,open', false],
    ['path=open,open,marsh', false],
    ['path=hill,open', true],
    ['path=open,open+road,open,open', true],
    ['path=open,marsh+road,marsh+road', true],
    ['path=open,marsh+road,marsh+road,marsh+road', false],
    ['path=open,water', false],
    ['type=cavalry path=open,open,open,open,open skills=fast', true],
    ['type=cavalry path=open,dune,open,open,open skills=fast', false],
    ['type=tracked path=open+wire,open,open,open', true],
    ['type=tracked path=open,building+road', false],
    ['type=wheeled path=forest+road,building+road,hill+road', true],
    ['type=wheeled path=open+road,open+road+barricade', false],
    ['type=wheeled path=open,forest skills=all-terrain', true],
    ['type=heavy path=open,field+road', false],
    ['type=heavy path=field+road,field+road,open+road', true],
  ])('move %s: %s', (settings, legal) => expect(calculate(`move ${settings}`)).toEqual({ legal }));

  // Each list of faces is one throw.
  it.each<[string, number[][], object]>([
    ['fire', [[1, 2, 3, 3]], { hits: 0, unsaved: 0, state: 'unharmed' }],
    [
      'fire',
      [
        [4, 5, 1, 1],
        [6, 5, 5],
      ],
      { hits: 2, unsaved: 1, state: 'stressed' },
    ],
    [
      'fire weapon=heavy ground=building',
      [
        [4, 1],
        [1, 1, 4],
      ],
      { hits: 3, unsaved: 2, state: 'shocked' },
    ],
    [
      'fire experience=green aim=1 ground=wood',
      [[4, 4, 4], [5], [1, 1, 1]],
      { hits: 1, unsaved: 1, state: 'stressed' },
    ],
    [
      'fire skills=automatic burst=2',
      [
        [4, 4, 4, 4, 1],
        [1, 1, 1],
      ],
      { hits: 4, unsaved: 4, state: 'out' },
    ],
    [
      'fire ground=open+trench targetState=stressed',
      [[4, 4, 4], [4, 1], [1], [4, 1]],
      { hits: 3, unsaved: 2, state: 'shocked' },
    ],
    [
      'fire targetState=shocked targetMorale=hesitant prone=true',
      [[6, 1, 1], [5], [2]],
      { hits: 1, unsaved: 1, state: 'out' },
    ],
    ['fire target=tracked armoured=true weapon=medium', [[6, 1, 1, 1]], { hits: 2, unsaved: 0, state: 'unharmed' }],
    [
      'fire target=wheeled armoured=true skills=anti-tank',
      [
        [4, 1, 1, 1],
        [4, 1, 1],
        [4, 1],
      ],
      { hits: 3, unsaved: 1, state: 'stressed' },
    ],
    ['activation command=good distance=3', [[3, 1, 1]], { orders: 1 }],
    ['activation state=shocked distance=9', [[2]], { orders: 0 }],
    ['reaction type=cavalry orders=3', [[1, 1, 1, 6]], { reacts: true }],
    ['reaction experience=green orders=2', [[4, 4, 4]], { reacts: false }],
    [
      'adjust ground=building',
      [
        [4, 1, 1],
        [4, 6, 1, 1],
        [1, 1, 1],
      ],
      { hits: 2, unsaved: 2, state: 'shocked' },
    ],
    [
      'adjust beside=true sight=false',
      [
        [6, 1],
        [4, 6, 1, 1],
        [1, 1, 1],
      ],
      { hits: 1, unsaved: 1, state: 'stressed' },
    ],
    ['charge friends=1', [[5, 5, 5]], { charged: false, state: 'unharmed', targetState: 'unharmed' }],
    [
      'charge',
      [
        [6, 1, 1],
        [4, 4, 1],
        [1, 1],
        [2, 2],
      ],
      { charged: true, state: 'unharmed', targetState: 'out' },
    ],
    ['survival hits=2', [[4, 1, 1]], { state: 'shocked', fallBack: 'must' }],
    ['survival hits=3 morale=fanatic', [[5, 1, 1]], { state: 'shocked', fallBack: 'may' }],
    ['fall-back type=cavalry', [[1, 2, 4]], { zones: 2 }],
    ['rally state=shocked extra=1 leader=true', [[1, 4]], { state: 'stressed' }],
    ['mines skills=sapper', [[4, 1, 1]], { passed: true, state: 'unharmed' }],
    ['mines obstacle=traps', [[3, 3, 3]], { passed: false, state: 'stressed' }],
    ['detect target=character', [[5, 5, 5]], { revealed: false }],
    ['bribe targetMorale=hesitant', [[3], [5, 5, 5]], { quits: true }],
  ])('%s with %j', (line, throws, verdict) => expect(calculate(line, throws.flat())).toEqual(verdict));

  it.each<[string, string, unknown, number]>([
    ['fire', 'hits', 0, (1 / 2) ** 4],
    ['fire experience=green target=character ground=wood aim=1', 'hits', 0, (5 / 6) ** 4],
    // One die hits on a half; three saves all fail on an eighth.
    ['fire state=shocked ground=wood', 'state', 'stressed', (1 / 2) * (1 / 8)],
    // One die hits on a half, the one save fails on a half, and so does its second try; morale then fails on a sixth.
    ['fire state=shocked ground=bunker targetState=shocked', 'state', 'out', (1 / 2) ** 3 / 6],
    ['activation', 'orders', 3, 1 - (5 / 6) ** 3],
    ['activation command=good', 'orders', 0, 0],
    ['reaction experience=veteran orders=2', 'reacts', false, (1 / 3) ** 3],
    ['adjust', 'hits', 4, (1 - (5 / 6) ** 3) / 16],
    ['charge morale=hesitant', 'charged', false, (2 / 3) ** 3],
    ['survival state=stressed hits=2', 'state', 'out', 1 / 4],
    ['fall-back', 'zones', 0, 1 / 36],
    ['rally', 'state', 'unharmed', 11 / 36],
    ['mines', 'passed', false, (5 / 6) ** 3],
    ['detect target=wheeled', 'revealed', false, 1 / 216],
    ['bribe', 'quits', true, (1 / 2) * (5 / 6) ** 3],
  ])('%s: the chance that %s is %s', (line, field, value, p) =>
    expect(chanceOf(line, field, value)).toBeCloseTo(p, 12),
  );

  it.each(Object.keys(zones.calculator).filter((name) => name !== 'move'))('%s has odds that sum to 1', (name) => {
    expect(calculateOdds(name).reduce((total, { p }) => total + p, 0)).toBeCloseTo(1, 12);
  });

  it.each([
    'fire burst=1',
    'fire aim=2',
    'fire aim=1 burst=1 skills=automatic',
    'fire armoured=true',
    'charge type=heavy',
  ])('refuses what the rules do not allow: %s', (line) => expect(() => calculateOdds(line)).toThrow(Impossible));
});
